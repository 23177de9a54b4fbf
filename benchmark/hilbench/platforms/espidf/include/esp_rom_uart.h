#pragma once
#include <stdint.h>

typedef enum { ESP_ROM_UART_0, ESP_ROM_UART_1, ESP_ROM_UART_USB } esp_rom_uart_num_t;

int esp_rom_uart_tx_one_char(uint8_t);
void esp_rom_uart_tx_wait_idle(uint8_t);
void esp_rom_uart_putc(char);
void esp_rom_uart_flush_tx(uint8_t);
int esp_rom_uart_rx_one_char(uint8_t *);
int esp_rom_uart_rx_string(uint8_t *, uint8_t);
void esp_rom_uart_set_clock_baudrate(uint8_t, uint32_t, uint32_t);
void esp_rom_uart_set_as_console(uint8_t);
