#pragma once
#include <stdbool.h>
#include "esp_err.h"
#include "hal/spi_types.h"
#include "intr_types.h"
#include "esp_ipc.h"

#define SPI_MAX_DMA_LEN 4092
#define SPICOMMON_BUSFLAG_SLAVE 0x00
#define SPICOMMON_BUSFLAG_MASTER 0x01
#define SPICOMMON_BUSFLAG_IOMUX_PINS 0x02
#define SPICOMMON_BUSFLAG_GPIO_PINS 0x04
#define SPICOMMON_BUSFLAG_SCLK 0x08
#define SPICOMMON_BUSFLAG_MISO 0x10
#define SPICOMMON_BUSFLAG_MOSI 0x20
#define SPICOMMON_BUSFLAG_DUAL 0x40
#define SPICOMMON_BUSFLAG_WPHD 0x80
#define SPICOMMON_BUSFLAG_QUAD 0xC0
#define SPICOMMON_BUSFLAG_IO4_IO7 0x100
#define SPICOMMON_BUSFLAG_OCTAL 0x1C0
#define SPICOMMON_BUSFLAG_NATIVE_PINS SPICOMMON_BUSFLAG_IOMUX_PINS
#define SPI_SWAP_DATA_TX(data, bits) __builtin_bswap32((uint32_t)(data) << (32 - (bits)))
#define SPI_SWAP_DATA_RX(data, bits) (__builtin_bswap32(data) >> (32 - (bits)))

typedef enum { SPI_DMA_DISABLED, SPI_DMA_CH_AUTO = 3 } spi_common_dma_t;
typedef spi_common_dma_t spi_dma_chan_t;

typedef struct {
    union { int mosi_io_num, data0_io_num; };
    union { int miso_io_num, data1_io_num; };
    int sclk_io_num;
    union { int quadwp_io_num, data2_io_num; };
    union { int quadhd_io_num, data3_io_num; };
    int data4_io_num, data5_io_num, data6_io_num, data7_io_num;
    int max_transfer_sz;
    uint32_t flags;
    intr_cpu_id_t isr_cpu_id;
    int intr_flags;
} spi_bus_config_t;

esp_err_t spi_bus_initialize(spi_host_device_t host, const spi_bus_config_t *config,
                             spi_dma_chan_t dma);
esp_err_t spi_bus_free(spi_host_device_t host);
