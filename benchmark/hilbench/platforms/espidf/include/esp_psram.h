#pragma once
#include <stdbool.h>
#include <stddef.h>
#include "esp_err.h"

/* The default configuration leaves these out, so they do not link. */
esp_err_t esp_psram_init(void);
bool esp_psram_is_initialized(void);
size_t esp_psram_get_size(void);
