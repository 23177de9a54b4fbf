#pragma once
#include <stdbool.h>
#include <stdlib.h>
#include "esp_attr.h"
#include "soc/soc.h"
#include "soc/soc_caps.h"

bool esp_ptr_in_iram(const void *);
bool esp_ptr_in_dram(const void *);
bool esp_ptr_in_drom(const void *);
bool esp_ptr_in_rtc_slow(const void *);
bool esp_ptr_in_rtc_dram_fast(const void *);
bool esp_ptr_internal(const void *);
bool esp_ptr_external_ram(const void *);
bool esp_ptr_dma_capable(const void *);
bool esp_ptr_dma_ext_capable(const void *);
bool esp_ptr_executable(const void *);
bool esp_ptr_byte_accessible(const void *);
bool esp_ptr_word_aligned(const void *);
