#pragma once
#include "driver/spi_common.h"
#include "freertos/FreeRTOS.h"

#define SPI_MASTER_FREQ_8M 8000000
#define SPI_MASTER_FREQ_9M 8888888
#define SPI_MASTER_FREQ_10M 10000000
#define SPI_MASTER_FREQ_11M 11428571
#define SPI_MASTER_FREQ_13M 13333333
#define SPI_MASTER_FREQ_16M 16000000
#define SPI_MASTER_FREQ_20M 20000000
#define SPI_MASTER_FREQ_26M 26666666
#define SPI_MASTER_FREQ_40M 40000000
#define SPI_MASTER_FREQ_80M 80000000

#define SPI_DEVICE_TXBIT_LSBFIRST 0x01
#define SPI_DEVICE_RXBIT_LSBFIRST 0x02
#define SPI_DEVICE_BIT_LSBFIRST 0x03
#define SPI_DEVICE_3WIRE 0x04
#define SPI_DEVICE_POSITIVE_CS 0x08
#define SPI_DEVICE_HALFDUPLEX 0x10
#define SPI_DEVICE_CLK_AS_CS 0x20
#define SPI_DEVICE_NO_DUMMY 0x40
#define SPI_DEVICE_DDRCLK 0x80
#define SPI_DEVICE_NO_RETURN_RESULT 0x100

#define SPI_TRANS_MODE_DIO 0x001
#define SPI_TRANS_MODE_QIO 0x002
#define SPI_TRANS_USE_RXDATA 0x004
#define SPI_TRANS_USE_TXDATA 0x008
#define SPI_TRANS_MODE_DIOQIO_ADDR 0x010
#define SPI_TRANS_MULTILINE_ADDR 0x010
#define SPI_TRANS_VARIABLE_CMD 0x020
#define SPI_TRANS_VARIABLE_ADDR 0x040
#define SPI_TRANS_VARIABLE_DUMMY 0x080
#define SPI_TRANS_CS_KEEP_ACTIVE 0x100
#define SPI_TRANS_MULTILINE_CMD 0x200
#define SPI_TRANS_MODE_OCT 0x400

typedef struct spi_transaction_t {
    uint32_t flags;
    uint16_t cmd;
    uint64_t addr;
    size_t length, rxlength;
    void *user;
    union {
        const void *tx_buffer;
        uint8_t tx_data[4];
    };
    union {
        void *rx_buffer;
        uint8_t rx_data[4];
    };
} spi_transaction_t;

typedef struct {
    spi_transaction_t base;
    uint8_t command_bits, address_bits, dummy_bits;
} spi_transaction_ext_t;

typedef void (*transaction_cb_t)(spi_transaction_t *transaction);

typedef struct {
    uint8_t command_bits, address_bits, dummy_bits, mode;
    spi_clock_source_t clock_source;
    uint16_t duty_cycle_pos, cs_ena_pretrans;
    uint8_t cs_ena_posttrans;
    int clock_speed_hz, input_delay_ns, spics_io_num;
    uint32_t flags;
    int queue_size;
    transaction_cb_t pre_cb, post_cb;
} spi_device_interface_config_t;

typedef struct spi_device_t *spi_device_handle_t;

esp_err_t spi_bus_add_device(spi_host_device_t host, const spi_device_interface_config_t *config,
                             spi_device_handle_t *created);
esp_err_t spi_bus_remove_device(spi_device_handle_t device);
esp_err_t spi_device_transmit(spi_device_handle_t device, spi_transaction_t *transaction);
esp_err_t spi_device_polling_transmit(spi_device_handle_t device, spi_transaction_t *transaction);
esp_err_t spi_device_queue_trans(spi_device_handle_t device, spi_transaction_t *transaction,
                                 TickType_t ticks);
esp_err_t spi_device_get_trans_result(spi_device_handle_t device, spi_transaction_t **finished,
                                      TickType_t ticks);
esp_err_t spi_device_acquire_bus(spi_device_handle_t device, TickType_t ticks);
void spi_device_release_bus(spi_device_handle_t device);
esp_err_t spi_device_polling_start(spi_device_handle_t device, spi_transaction_t *transaction,
                                   TickType_t ticks);
esp_err_t spi_device_polling_end(spi_device_handle_t device, TickType_t ticks);

esp_err_t spi_device_get_actual_freq(spi_device_handle_t, int *);
esp_err_t spi_bus_get_max_transaction_len(spi_host_device_t, size_t *);
int spi_get_actual_clock(int, int, int) __attribute__((deprecated));
int spi_get_freq_limit(bool, int);
void spi_get_timing(bool, int, int, int *, int *);
