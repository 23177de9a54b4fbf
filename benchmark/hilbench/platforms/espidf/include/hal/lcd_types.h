#pragma once
#include "soc/clk_tree_defs.h"
#include "soc/soc_caps.h"

typedef soc_periph_lcd_clk_src_t lcd_clock_source_t;
typedef enum {
    LCD_RGB_ELEMENT_ORDER_RGB, LCD_RGB_ELEMENT_ORDER_BGR,
} lcd_rgb_element_order_t, lcd_color_rgb_endian_t;
#define LCD_RGB_ENDIAN_RGB LCD_RGB_ELEMENT_ORDER_RGB
#define LCD_RGB_ENDIAN_BGR LCD_RGB_ELEMENT_ORDER_BGR
typedef enum { LCD_RGB_DATA_ENDIAN_BIG, LCD_RGB_DATA_ENDIAN_LITTLE } lcd_rgb_data_endian_t;
typedef enum { LCD_COLOR_SPACE_RGB, LCD_COLOR_SPACE_YUV } lcd_color_space_t;
typedef enum { LCD_COLOR_RANGE_LIMIT, LCD_COLOR_RANGE_FULL } lcd_color_range_t;
typedef enum { LCD_YUV_SAMPLE_422, LCD_YUV_SAMPLE_420, LCD_YUV_SAMPLE_411 } lcd_yuv_sample_t;
typedef enum { LCD_YUV_CONV_STD_BT601, LCD_YUV_CONV_STD_BT709 } lcd_yuv_conv_std_t;
