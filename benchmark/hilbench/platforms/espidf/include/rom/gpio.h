#pragma once
#include <stdbool.h>
#include <stdint.h>
#include "soc/gpio_reg.h"

#define GPIO_REG_READ(address) READ_PERI_REG(address)
#define GPIO_REG_WRITE(address, value) WRITE_PERI_REG(address, value)
#define GPIO_ID_PIN0 0
#define GPIO_ID_PIN(pin) (+(pin))
#define GPIO_PIN_ADDR(pin) (GPIO_PIN0_REG + 4 * (pin))
#define GPIO_FUNC_IN_HIGH 56
#define GPIO_FUNC_IN_LOW 60

typedef enum {
    GPIO_PIN_INTR_DISABLE, GPIO_PIN_INTR_POSEDGE, GPIO_PIN_INTR_NEGEDGE, GPIO_PIN_INTR_ANYEDGE,
    GPIO_PIN_INTR_LOLEVEL, GPIO_PIN_INTR_HILEVEL,
} GPIO_INT_TYPE;

void gpio_pad_select_gpio(uint32_t pad);
void gpio_pad_input_enable(uint32_t);
void gpio_pad_input_disable(uint32_t);
void gpio_pad_pullup(uint32_t);
void gpio_pad_pulldown(uint32_t);
void gpio_pad_hold(uint32_t);
void gpio_pad_unhold(uint32_t);
void gpio_pad_set_drv(uint32_t, uint32_t);
void gpio_output_set(uint32_t, uint32_t, uint32_t, uint32_t);
uint32_t gpio_input_get(void);
void gpio_matrix_in(uint32_t, uint32_t, bool);
void gpio_matrix_out(uint32_t, uint32_t, bool, bool);
void gpio_pin_wakeup_enable(uint32_t, GPIO_INT_TYPE);
void gpio_pin_wakeup_disable(void);
