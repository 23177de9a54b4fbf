#pragma once
#include <stdbool.h>
#include "esp_err.h"
#include "esp_lcd_types.h"

typedef struct {
    int reset_gpio_num;
    union {
        lcd_rgb_element_order_t color_space, rgb_endian, rgb_ele_order;
    };
    lcd_rgb_data_endian_t data_endian;
    unsigned bits_per_pixel;
    struct {
        unsigned reset_active_high : 1;
    } flags;
    void *vendor_config;
} esp_lcd_panel_dev_config_t;

esp_err_t esp_lcd_new_panel_st7789(esp_lcd_panel_io_handle_t, const esp_lcd_panel_dev_config_t *,
                                   esp_lcd_panel_handle_t *);
esp_err_t esp_lcd_new_panel_nt35510(esp_lcd_panel_io_handle_t, const esp_lcd_panel_dev_config_t *,
                                    esp_lcd_panel_handle_t *);
esp_err_t esp_lcd_new_panel_ssd1306(esp_lcd_panel_io_handle_t, const esp_lcd_panel_dev_config_t *,
                                    esp_lcd_panel_handle_t *);
