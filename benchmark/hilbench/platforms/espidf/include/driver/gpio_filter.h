#pragma once
#include "driver/gpio.h"
#include "hal/glitch_filter_types.h"

typedef struct gpio_glitch_filter_t *gpio_glitch_filter_handle_t;
typedef struct {
    soc_periph_glitch_filter_clk_src_t clk_src;
    gpio_num_t gpio_num;
} gpio_pin_glitch_filter_config_t;

esp_err_t gpio_new_pin_glitch_filter(const gpio_pin_glitch_filter_config_t *config,
                                     gpio_glitch_filter_handle_t *created);
esp_err_t gpio_glitch_filter_enable(gpio_glitch_filter_handle_t filter);
esp_err_t gpio_glitch_filter_disable(gpio_glitch_filter_handle_t filter);
esp_err_t gpio_del_glitch_filter(gpio_glitch_filter_handle_t filter);

/* This chip has no such filter, so it does not link. */
typedef struct {
    soc_periph_glitch_filter_clk_src_t clk_src;
    gpio_num_t gpio_num;
    uint32_t window_width_ns, window_thres_ns;
} gpio_flex_glitch_filter_config_t;
esp_err_t gpio_new_flex_glitch_filter(const gpio_flex_glitch_filter_config_t *config,
                                      gpio_glitch_filter_handle_t *created);
