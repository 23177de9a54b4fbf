#pragma once
#include "hal/gpio_ll.h"

typedef struct {
    gpio_dev_t *dev;
    uint32_t version;
} gpio_hal_context_t;

#define GPIO_HAL_GET_HW GPIO_LL_GET_HW
#define __esp_gpio_hal(action, context, ...) gpio_ll_##action((context)->dev, __VA_ARGS__)
#define gpio_hal_set_level(...) __esp_gpio_hal(set_level, __VA_ARGS__)
#define gpio_hal_get_level(...) __esp_gpio_hal(get_level, __VA_ARGS__)
#define gpio_hal_output_enable(...) __esp_gpio_hal(output_enable, __VA_ARGS__)
#define gpio_hal_output_disable(...) __esp_gpio_hal(output_disable, __VA_ARGS__)
#define gpio_hal_input_enable(...) __esp_gpio_hal(input_enable, __VA_ARGS__)
#define gpio_hal_input_disable(...) __esp_gpio_hal(input_disable, __VA_ARGS__)
#define gpio_hal_od_enable(...) __esp_gpio_hal(od_enable, __VA_ARGS__)
#define gpio_hal_od_disable(...) __esp_gpio_hal(od_disable, __VA_ARGS__)
#define gpio_hal_pullup_en(...) __esp_gpio_hal(pullup_en, __VA_ARGS__)
#define gpio_hal_pullup_dis(...) __esp_gpio_hal(pullup_dis, __VA_ARGS__)
#define gpio_hal_pulldown_en(...) __esp_gpio_hal(pulldown_en, __VA_ARGS__)
#define gpio_hal_pulldown_dis(...) __esp_gpio_hal(pulldown_dis, __VA_ARGS__)
#define gpio_hal_func_sel(...) __esp_gpio_hal(func_sel, __VA_ARGS__)
#define gpio_hal_iomux_func_sel gpio_ll_iomux_func_sel
