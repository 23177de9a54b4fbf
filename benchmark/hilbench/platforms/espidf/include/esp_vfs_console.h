#pragma once
#include "esp_err.h"

esp_err_t esp_vfs_console_register(void);
