#pragma once
#include <stdint.h>
#include "esp_attr.h"
#include "esp_bit_defs.h"
#include "soc/clk_tree_defs.h"
#include "soc/soc_caps.h"

typedef enum { SPI1_HOST, SPI2_HOST, SPI3_HOST, SPI_HOST_MAX } spi_host_device_t;
typedef soc_periph_spi_clk_src_t spi_clock_source_t;
typedef struct {
    uint8_t cmd_lines, addr_lines, data_lines;
} spi_line_mode_t;
typedef enum {
    SPI_EV_BUF_TX = 1, SPI_EV_BUF_RX, SPI_EV_SEND_DMA_READY = 4, SPI_EV_SEND = 8,
    SPI_EV_RECV_DMA_READY = 16, SPI_EV_RECV = 32, SPI_EV_CMD9 = 64, SPI_EV_CMDA = 128,
    SPI_EV_TRANS = 256,
} spi_event_t;
typedef enum {
    SPI_CMD_HD_WRBUF = 1, SPI_CMD_HD_RDBUF, SPI_CMD_HD_WRDMA = 4, SPI_CMD_HD_RDDMA = 8,
    SPI_CMD_HD_SEG_END = 16, SPI_CMD_HD_EN_QPI = 32, SPI_CMD_HD_WR_END = 64, SPI_CMD_HD_INT0 = 128,
    SPI_CMD_HD_INT1 = 256, SPI_CMD_HD_INT2 = 512,
} spi_command_t;
