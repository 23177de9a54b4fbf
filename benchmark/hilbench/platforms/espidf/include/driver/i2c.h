#pragma once
#include "driver/gpio.h"
#include "esp_types.h"
#include "freertos/FreeRTOS.h"
#include "freertos/semphr.h"
#include "hal/i2c_types.h"

#define I2C_SCLK_SRC_FLAG_FOR_NOMAL 0
#define I2C_SCLK_SRC_FLAG_AWARE_DFS 1
#define I2C_SCLK_SRC_FLAG_LIGHT_SLEEP 2
#define I2C_INTERNAL_STRUCT_SIZE 24
#define I2C_LINK_RECOMMENDED_SIZE(transactions) (48 + 120 * (transactions))

typedef struct {
    i2c_mode_t mode;
    int sda_io_num, scl_io_num;
    bool sda_pullup_en, scl_pullup_en;
    union {
        struct {
            uint32_t clk_speed;
        } master;
        struct {
            uint8_t addr_10bit_en;
            uint16_t slave_addr;
            uint32_t maximum_speed;
        } slave;
    };
    uint32_t clk_flags;
} i2c_config_t;
typedef void *i2c_cmd_handle_t;

esp_err_t i2c_param_config(i2c_port_t port, const i2c_config_t *config);
esp_err_t i2c_driver_install(i2c_port_t port, i2c_mode_t mode, size_t rx_size, size_t tx_size,
                             int flags);
esp_err_t i2c_driver_delete(i2c_port_t port);
esp_err_t i2c_set_timeout(i2c_port_t port, int timeout);
esp_err_t i2c_filter_enable(i2c_port_t port, uint8_t cycles);
esp_err_t i2c_reset_tx_fifo(i2c_port_t port);
esp_err_t i2c_reset_rx_fifo(i2c_port_t port);

i2c_cmd_handle_t i2c_cmd_link_create(void);
i2c_cmd_handle_t i2c_cmd_link_create_static(uint8_t *buffer, uint32_t size);
void i2c_cmd_link_delete(i2c_cmd_handle_t link);
void i2c_cmd_link_delete_static(i2c_cmd_handle_t link);
esp_err_t i2c_master_start(i2c_cmd_handle_t link);
esp_err_t i2c_master_write_byte(i2c_cmd_handle_t link, uint8_t byte, bool needs_ack);
esp_err_t i2c_master_write(i2c_cmd_handle_t link, const uint8_t *bytes, size_t count,
                           bool needs_ack);
esp_err_t i2c_master_read_byte(i2c_cmd_handle_t link, uint8_t *byte, i2c_ack_type_t ack);
esp_err_t i2c_master_read(i2c_cmd_handle_t link, uint8_t *bytes, size_t count, i2c_ack_type_t ack);
esp_err_t i2c_master_stop(i2c_cmd_handle_t link);
esp_err_t i2c_master_cmd_begin(i2c_port_t port, i2c_cmd_handle_t link, TickType_t ticks);

esp_err_t i2c_master_write_to_device(i2c_port_t port, uint8_t address, const uint8_t *out,
                                     size_t out_count, TickType_t ticks);
esp_err_t i2c_master_read_from_device(i2c_port_t port, uint8_t address, uint8_t *in,
                                      size_t in_count, TickType_t ticks);
esp_err_t i2c_master_write_read_device(i2c_port_t port, uint8_t address, const uint8_t *out,
                                       size_t out_count, uint8_t *in, size_t in_count,
                                       TickType_t ticks);

esp_err_t i2c_filter_disable(i2c_port_t);
esp_err_t i2c_set_pin(i2c_port_t, int, int, bool, bool, i2c_mode_t);
esp_err_t i2c_set_data_mode(i2c_port_t, i2c_trans_mode_t, i2c_trans_mode_t);
esp_err_t i2c_get_data_mode(i2c_port_t, i2c_trans_mode_t *, i2c_trans_mode_t *);
esp_err_t i2c_get_timeout(i2c_port_t, int *);
esp_err_t i2c_set_period(i2c_port_t, int, int);
esp_err_t i2c_get_period(i2c_port_t, int *, int *);
esp_err_t i2c_set_start_timing(i2c_port_t, int, int);
esp_err_t i2c_get_start_timing(i2c_port_t, int *, int *);
esp_err_t i2c_set_data_timing(i2c_port_t, int, int);
esp_err_t i2c_get_data_timing(i2c_port_t, int *, int *);
esp_err_t i2c_set_stop_timing(i2c_port_t, int, int);
esp_err_t i2c_get_stop_timing(i2c_port_t, int *, int *);
int i2c_slave_write_buffer(i2c_port_t, const uint8_t *, int, TickType_t);
int i2c_slave_read_buffer(i2c_port_t, uint8_t *, size_t, TickType_t);
