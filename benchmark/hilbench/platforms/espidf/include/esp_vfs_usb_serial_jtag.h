#pragma once
#include "esp_vfs.h"
#include "esp_vfs_common.h"

esp_err_t esp_vfs_dev_usb_serial_jtag_register(void);
void esp_vfs_dev_usb_serial_jtag_set_rx_line_endings(esp_line_endings_t);
void esp_vfs_dev_usb_serial_jtag_set_tx_line_endings(esp_line_endings_t);
