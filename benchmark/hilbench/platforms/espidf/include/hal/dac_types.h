#pragma once
typedef enum {
    DAC_CHAN_0, DAC_CHAN_1,
    DAC_CHANNEL_1 __attribute__((deprecated)) = 0, DAC_CHANNEL_2 __attribute__((deprecated)),
} dac_channel_t;
typedef enum {
    DAC_COSINE_ATTEN_DB_0, DAC_COSINE_ATTEN_DB_6, DAC_COSINE_ATTEN_DB_12, DAC_COSINE_ATTEN_DB_18,
    DAC_COSINE_ATTEN_DEFAULT = 0,
} dac_cosine_atten_t;
typedef enum { DAC_COSINE_PHASE_0 = 2, DAC_COSINE_PHASE_180 } dac_cosine_phase_t;
