#pragma once
#include "rom/ets_sys.h"

#define RX_BUFF_SIZE 1024
#define TX_BUFF_SIZE 100
typedef enum { EMPTY, UNDER_WRITE, WRITE_OVER } RcvMsgBuffState;

ETS_STATUS uart_tx_one_char(uint8_t);
ETS_STATUS uart_tx_one_char2(uint8_t);
void uart_tx_flush(uint8_t);
void uart_tx_wait_idle(uint8_t);
void uart_tx_switch(uint8_t);
ETS_STATUS uart_rx_one_char(uint8_t *);
char uart_rx_one_char_block(void);
ETS_STATUS UartRxString(uint8_t *, uint8_t);
void uart_div_modify(uint8_t, uint32_t);
