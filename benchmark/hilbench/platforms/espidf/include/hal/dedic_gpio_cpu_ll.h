#pragma once
#include <stdint.h>
#include "esp_attr.h"
#include "esp_bit_defs.h"
#include "soc/soc_caps.h"
#include "xtensa/config/specreg.h"
#include "xtensa/hal.h"

uint32_t dedic_gpio_cpu_ll_read_in(void);
uint32_t dedic_gpio_cpu_ll_read_out(void);
void dedic_gpio_cpu_ll_write_all(uint32_t);
void dedic_gpio_cpu_ll_write_mask(uint32_t, uint32_t);
