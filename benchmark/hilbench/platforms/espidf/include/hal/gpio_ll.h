#pragma once
#include <stdbool.h>
#include "hal/gpio_types.h"
#include "soc/gpio_periph.h"
#include "soc/rtc_cntl_reg.h"

#define GPIO_LL_GET_HW(port) ((port) ? NULL : &GPIO)
#define GPIO_LL_INTR_ENA 1UL
#define GPIO_LL_NMI_INTR_ENA 2UL

void gpio_ll_set_level(gpio_dev_t *, uint32_t, uint32_t);
int gpio_ll_get_level(gpio_dev_t *, uint32_t);
void gpio_ll_output_enable(gpio_dev_t *, uint32_t);
void gpio_ll_output_disable(gpio_dev_t *, uint32_t);
void gpio_ll_input_enable(gpio_dev_t *, uint32_t);
void gpio_ll_input_disable(gpio_dev_t *, uint32_t);
void gpio_ll_od_enable(gpio_dev_t *, uint32_t);
void gpio_ll_od_disable(gpio_dev_t *, uint32_t);
void gpio_ll_pullup_en(gpio_dev_t *, uint32_t);
void gpio_ll_pullup_dis(gpio_dev_t *, uint32_t);
void gpio_ll_pulldown_en(gpio_dev_t *, uint32_t);
void gpio_ll_pulldown_dis(gpio_dev_t *, uint32_t);

void gpio_ll_set_intr_type(gpio_dev_t *, uint32_t, gpio_int_type_t);
void gpio_ll_intr_enable_on_core(gpio_dev_t *, uint32_t, uint32_t);
void gpio_ll_intr_disable(gpio_dev_t *, uint32_t);
void gpio_ll_get_intr_status(gpio_dev_t *, uint32_t, uint32_t *);
void gpio_ll_get_intr_status_high(gpio_dev_t *, uint32_t, uint32_t *);
void gpio_ll_clear_intr_status(gpio_dev_t *, uint32_t);
void gpio_ll_clear_intr_status_high(gpio_dev_t *, uint32_t);

void gpio_ll_func_sel(gpio_dev_t *, uint8_t, uint32_t);
void gpio_ll_iomux_func_sel(uint32_t, uint32_t);
void gpio_ll_iomux_in(gpio_dev_t *, uint32_t, uint32_t);
void gpio_ll_iomux_out(gpio_dev_t *, uint8_t, int, uint32_t);
void gpio_ll_pin_filter_enable(gpio_dev_t *, uint32_t);
void gpio_ll_pin_filter_disable(gpio_dev_t *, uint32_t);
void gpio_ll_set_drive_capability(gpio_dev_t *, uint32_t, gpio_drive_cap_t);
void gpio_ll_get_drive_capability(gpio_dev_t *, uint32_t, gpio_drive_cap_t *);

void gpio_ll_hold_en(gpio_dev_t *, uint32_t);
void gpio_ll_hold_dis(gpio_dev_t *, uint32_t);
void gpio_ll_deep_sleep_hold_en(gpio_dev_t *);
void gpio_ll_deep_sleep_hold_dis(gpio_dev_t *);
void gpio_ll_wakeup_enable(gpio_dev_t *, uint32_t);
void gpio_ll_wakeup_disable(gpio_dev_t *, uint32_t);
void gpio_ll_sleep_sel_en(gpio_dev_t *, uint32_t);
void gpio_ll_sleep_sel_dis(gpio_dev_t *, uint32_t);
