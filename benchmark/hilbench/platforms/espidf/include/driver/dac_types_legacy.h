#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include "hal/dac_types.h"
#include "sdkconfig.h"

typedef enum { DAC_CW_SCALE_1, DAC_CW_SCALE_2, DAC_CW_SCALE_4, DAC_CW_SCALE_8 } dac_cw_scale_t;
typedef enum { DAC_CW_PHASE_0 = 2, DAC_CW_PHASE_180 } dac_cw_phase_t;
typedef struct {
    dac_channel_t en_ch;
    dac_cw_scale_t scale;
    dac_cw_phase_t phase;
    uint32_t freq;
    int8_t offset;
} dac_cw_config_t;
