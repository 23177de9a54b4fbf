#pragma once
#include "driver/spi_common.h"
#include "freertos/FreeRTOS.h"
#include "freertos/semphr.h"

#define SPI_SLAVE_TXBIT_LSBFIRST 1
#define SPI_SLAVE_RXBIT_LSBFIRST 2
#define SPI_SLAVE_BIT_LSBFIRST 3
#define SPI_SLAVE_NO_RETURN_RESULT 4

typedef struct spi_slave_transaction_t {
    size_t length, trans_len;
    const void *tx_buffer;
    void *rx_buffer, *user;
} spi_slave_transaction_t;
typedef void (*slave_transaction_cb_t)(spi_slave_transaction_t *);
typedef struct {
    int spics_io_num;
    uint32_t flags;
    int queue_size;
    uint8_t mode;
    slave_transaction_cb_t post_setup_cb, post_trans_cb;
} spi_slave_interface_config_t;

esp_err_t spi_slave_initialize(spi_host_device_t, const spi_bus_config_t *,
                               const spi_slave_interface_config_t *, spi_dma_chan_t);
esp_err_t spi_slave_transmit(spi_host_device_t, spi_slave_transaction_t *, TickType_t);
esp_err_t spi_slave_queue_trans(spi_host_device_t, const spi_slave_transaction_t *, TickType_t);
esp_err_t spi_slave_get_trans_result(spi_host_device_t, spi_slave_transaction_t **, TickType_t);
esp_err_t spi_slave_free(spi_host_device_t);
