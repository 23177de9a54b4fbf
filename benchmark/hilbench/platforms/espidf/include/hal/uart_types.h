#pragma once
#include <stdbool.h>
#include <stdint.h>
#include "soc/clk_tree_defs.h"
#include "soc/soc_caps.h"

typedef int uart_port_t;
typedef enum {
    UART_DATA_5_BITS, UART_DATA_6_BITS, UART_DATA_7_BITS, UART_DATA_8_BITS, UART_DATA_BITS_MAX,
} uart_word_length_t;
typedef enum {
    UART_STOP_BITS_1 = 1, UART_STOP_BITS_1_5, UART_STOP_BITS_2, UART_STOP_BITS_MAX,
} uart_stop_bits_t;
typedef enum { UART_PARITY_DISABLE, UART_PARITY_EVEN = 2, UART_PARITY_ODD } uart_parity_t;
typedef enum {
    UART_HW_FLOWCTRL_DISABLE, UART_HW_FLOWCTRL_RTS, UART_HW_FLOWCTRL_CTS, UART_HW_FLOWCTRL_CTS_RTS,
    UART_HW_FLOWCTRL_MAX,
} uart_hw_flowcontrol_t;
typedef enum {
    UART_MODE_UART, UART_MODE_RS485_HALF_DUPLEX, UART_MODE_IRDA, UART_MODE_RS485_COLLISION_DETECT,
    UART_MODE_RS485_APP_CTRL,
} uart_mode_t;
typedef enum {
    UART_SIGNAL_INV_DISABLE, UART_SIGNAL_IRDA_TX_INV, UART_SIGNAL_IRDA_RX_INV,
    UART_SIGNAL_RXD_INV = 4, UART_SIGNAL_CTS_INV = 8, UART_SIGNAL_DSR_INV = 16,
    UART_SIGNAL_TXD_INV = 32, UART_SIGNAL_RTS_INV = 64, UART_SIGNAL_DTR_INV = 128,
} uart_signal_inv_t;
typedef soc_periph_uart_clk_src_legacy_t uart_sclk_t;

typedef struct {
    int baud_rate;
    uart_word_length_t data_bits;
    uart_parity_t parity;
    uart_stop_bits_t stop_bits;
    uart_hw_flowcontrol_t flow_ctrl;
    uint8_t rx_flow_ctrl_thresh;
    uart_sclk_t source_clk;
} uart_config_t;
typedef struct {
    uint8_t cmd_char, char_num;
    uint32_t gap_tout, pre_idle, post_idle;
} uart_at_cmd_t;
typedef struct {
    uint8_t xon_char, xoff_char, xon_thrd, xoff_thrd;
} uart_sw_flowctrl_t;
