#pragma once
#include "esp_vfs.h"
#include "esp_vfs_common.h"

void esp_vfs_dev_uart_register(void);
void esp_vfs_dev_uart_use_driver(int);
void esp_vfs_dev_uart_use_nonblocking(int);
int esp_vfs_dev_uart_port_set_rx_line_endings(int, esp_line_endings_t);
int esp_vfs_dev_uart_port_set_tx_line_endings(int, esp_line_endings_t);
void esp_vfs_dev_uart_set_rx_line_endings(esp_line_endings_t) __attribute__((deprecated));
void esp_vfs_dev_uart_set_tx_line_endings(esp_line_endings_t) __attribute__((deprecated));
void esp_vfs_usb_serial_jtag_use_driver(void);
void esp_vfs_usb_serial_jtag_use_nonblocking(void);
