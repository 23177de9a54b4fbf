#pragma once
#include <stdint.h>

#define __esp_register(...) union { struct { uint32_t __VA_ARGS__; }; uint32_t val; }

typedef volatile struct gpio_dev_s {
    uint32_t bt_select, out, out_w1ts, out_w1tc;
    __esp_register(data : 22, reserved22 : 10) out1, out1_w1ts, out1_w1tc;
    __esp_register(sel : 8, reserved8 : 24) sdio_select;
    uint32_t enable, enable_w1ts, enable_w1tc;
    __esp_register(data : 22, reserved22 : 10) enable1, enable1_w1ts, enable1_w1tc;
    __esp_register(strapping : 16, reserved16 : 16) strap;
    uint32_t in;
    __esp_register(data : 22, reserved22 : 10) in1;
    uint32_t status, status_w1ts, status_w1tc;
    __esp_register(intr_st : 22, reserved22 : 10) status1, status1_w1ts, status1_w1tc;
    uint32_t pcpu_int, pcpu_nmi_int, cpusdio_int;
    __esp_register(intr : 22, reserved22 : 10) pcpu_int1, pcpu_nmi_int1, cpusdio_int1;
    __esp_register(sync2_bypass : 2, pad_driver : 1, sync1_bypass : 2, reserved5 : 2, int_type : 3,
                   wakeup_enable : 1, config : 2, int_ena : 5, reserved18 : 14) pin[54];
    uint32_t status_next;
    __esp_register(intr_st_next : 22, reserved22 : 10) status_next1;
    __esp_register(func_sel : 6, sig_in_inv : 1, sig_in_sel : 1, reserved8 : 24)
        func_in_sel_cfg[256];
    __esp_register(func_sel : 9, inv_sel : 1, oen_sel : 1, oen_inv_sel : 1, reserved12 : 20)
        func_out_sel_cfg[54];
    __esp_register(clk_en : 1, reserved1 : 31) clock_gate;
    uint32_t __reserved[51];
    __esp_register(date : 28, reserved28 : 4) date;
} gpio_dev_t;

#define GPIO (*(gpio_dev_t *)0x60004000)
