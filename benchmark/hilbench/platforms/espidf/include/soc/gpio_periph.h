#pragma once
#include "soc/gpio_reg.h"
#include "soc/gpio_sig_map.h"
#include "soc/gpio_struct.h"
#include "soc/io_mux_reg.h"
#include "soc/soc_caps.h"

extern const uint32_t GPIO_PIN_MUX_REG[SOC_GPIO_PIN_COUNT];
