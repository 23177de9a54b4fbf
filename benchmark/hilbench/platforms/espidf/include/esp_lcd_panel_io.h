#pragma once
#include <stdbool.h>
#include "esp_err.h"
#include "esp_lcd_types.h"

typedef void *esp_lcd_spi_bus_handle_t, *esp_lcd_i2c_bus_handle_t;
typedef struct esp_lcd_i80_bus_t *esp_lcd_i80_bus_handle_t;

typedef struct {
} esp_lcd_panel_io_event_data_t;
typedef bool (*esp_lcd_panel_io_color_trans_done_cb_t)(esp_lcd_panel_io_handle_t,
                                                       esp_lcd_panel_io_event_data_t *, void *);
typedef struct {
    esp_lcd_panel_io_color_trans_done_cb_t on_color_trans_done;
} esp_lcd_panel_io_callbacks_t;

typedef struct {
    int cs_gpio_num, dc_gpio_num, spi_mode;
    unsigned pclk_hz;
    size_t trans_queue_depth;
    esp_lcd_panel_io_color_trans_done_cb_t on_color_trans_done;
    void *user_ctx;
    int lcd_cmd_bits, lcd_param_bits;
    struct {
        unsigned dc_low_on_data : 1, octal_mode : 1, quad_mode : 1, sio_mode : 1, lsb_first : 1;
        unsigned cs_high_active : 1;
    } flags;
} esp_lcd_panel_io_spi_config_t;
typedef struct {
    uint32_t dev_addr;
    esp_lcd_panel_io_color_trans_done_cb_t on_color_trans_done;
    void *user_ctx;
    size_t control_phase_bytes;
    unsigned dc_bit_offset;
    int lcd_cmd_bits, lcd_param_bits;
    struct {
        unsigned dc_low_on_data : 1, disable_control_phase : 1;
    } flags;
} esp_lcd_panel_io_i2c_config_t;
typedef struct {
    int dc_gpio_num, wr_gpio_num;
    lcd_clock_source_t clk_src;
    int data_gpio_nums[16];
    size_t bus_width, max_transfer_bytes, psram_trans_align, sram_trans_align;
} esp_lcd_i80_bus_config_t;
typedef struct {
    int cs_gpio_num;
    uint32_t pclk_hz;
    size_t trans_queue_depth;
    esp_lcd_panel_io_color_trans_done_cb_t on_color_trans_done;
    void *user_ctx;
    int lcd_cmd_bits, lcd_param_bits;
    struct {
        unsigned dc_idle_level : 1, dc_cmd_level : 1, dc_dummy_level : 1, dc_data_level : 1;
    } dc_levels;
    struct {
        unsigned cs_active_high : 1, reverse_color_bits : 1, swap_color_bytes : 1;
        unsigned pclk_active_neg : 1, pclk_idle_low : 1;
    } flags;
} esp_lcd_panel_io_i80_config_t;

esp_err_t esp_lcd_new_i80_bus(const esp_lcd_i80_bus_config_t *, esp_lcd_i80_bus_handle_t *);
esp_err_t esp_lcd_del_i80_bus(esp_lcd_i80_bus_handle_t);
esp_err_t esp_lcd_new_panel_io_i80(esp_lcd_i80_bus_handle_t, const esp_lcd_panel_io_i80_config_t *,
                                   esp_lcd_panel_io_handle_t *);
esp_err_t esp_lcd_new_panel_io_spi(esp_lcd_spi_bus_handle_t, const esp_lcd_panel_io_spi_config_t *,
                                   esp_lcd_panel_io_handle_t *);
esp_err_t esp_lcd_new_panel_io_i2c(esp_lcd_i2c_bus_handle_t, const esp_lcd_panel_io_i2c_config_t *,
                                   esp_lcd_panel_io_handle_t *);
esp_err_t esp_lcd_panel_io_del(esp_lcd_panel_io_handle_t);
esp_err_t esp_lcd_panel_io_rx_param(esp_lcd_panel_io_handle_t, int, void *, size_t);
esp_err_t esp_lcd_panel_io_tx_param(esp_lcd_panel_io_handle_t, int, const void *, size_t);
esp_err_t esp_lcd_panel_io_tx_color(esp_lcd_panel_io_handle_t, int, const void *, size_t);
esp_err_t esp_lcd_panel_io_register_event_callbacks(esp_lcd_panel_io_handle_t,
                                                    const esp_lcd_panel_io_callbacks_t *, void *);
