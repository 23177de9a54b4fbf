#pragma once
#include <stdint.h>
#include "esp_err.h"

typedef enum {
    TSENS_DAC_L0, TSENS_DAC_L1, TSENS_DAC_L2, TSENS_DAC_L3, TSENS_DAC_L4, TSENS_DAC_MAX,
    TSENS_DAC_DEFAULT = 2,
} temp_sensor_dac_offset_t;
typedef struct {
    temp_sensor_dac_offset_t dac_offset;
    uint8_t clk_div;
} temp_sensor_config_t;

#define TSENS_CONFIG_DEFAULT() {TSENS_DAC_DEFAULT, 6}
