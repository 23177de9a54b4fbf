#pragma once
#include <stdbool.h>
#include <stdint.h>
#include "soc/soc.h"

typedef enum { ETS_OK, ETS_FAILED, ETS_PENDING, ETS_BUSY, ETS_CANCEL } ETS_STATUS, ets_status_t;
/* The ROM claims these everyday names. */
typedef enum { OK = 0, FAIL, PENDING, BUSY, CANCEL } STATUS __attribute__((deprecated));

#define ETS_PRINTF ets_printf
#define ETS_MEM_BAR() __asm__ volatile("" ::: "memory")
#define MACSTR "%02x:%02x:%02x:%02x:%02x:%02x"
#define MAC2STR(mac) (mac)[0], (mac)[1], (mac)[2], (mac)[3], (mac)[4], (mac)[5]

int ets_printf(const char *format, ...);
void ets_write_char_uart(char);
void ets_install_putc1(void (*)(char));
void ets_install_putc2(void (*)(char));
void ets_install_uart_printf(void);
void ets_delay_us(uint32_t us);
uint32_t ets_get_cpu_frequency(void);
void ets_update_cpu_frequency(uint32_t);
uint32_t ets_get_xtal_freq(void);
uint32_t ets_get_apb_freq(void);

typedef void (*ets_isr_t)(void *);
void ets_isr_attach(int, ets_isr_t, void *);
void ets_isr_mask(uint32_t);
void ets_isr_unmask(uint32_t);
void ets_intr_lock(void);
void ets_intr_unlock(void);
void intr_matrix_set(int, uint32_t, uint32_t);

typedef void ETSTimerFunc(void *);
typedef struct _ETSTIMER_ {
    struct _ETSTIMER_ *timer_next;
    uint32_t timer_expire, timer_period;
    ETSTimerFunc *timer_func;
    void *timer_arg;
} ETSTimer;
void ets_timer_init(void);
void ets_timer_deinit(void);
void ets_timer_setfn(ETSTimer *, ETSTimerFunc *, void *);
void ets_timer_arm(ETSTimer *, uint32_t, bool);
void ets_timer_arm_us(ETSTimer *, uint32_t, bool);
void ets_timer_disarm(ETSTimer *);
void ets_timer_done(ETSTimer *);
