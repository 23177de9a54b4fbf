#pragma once
#include "esp_assert.h"
#include "hal/lcd_types.h"

typedef struct esp_lcd_panel_io_t *esp_lcd_panel_io_handle_t;
typedef struct esp_lcd_panel_t *esp_lcd_panel_handle_t;
typedef enum {
    ESP_LCD_COLOR_SPACE_RGB, ESP_LCD_COLOR_SPACE_BGR, ESP_LCD_COLOR_SPACE_MONOCHROME,
} esp_lcd_color_space_t __attribute__((deprecated));
