#pragma once
#include "driver/i2s_types.h"
#include "hal/i2s_types.h"

#define I2S_PIN_NO_CHANGE (-1)
#define I2S_PDM_DEFAULT_UPSAMPLE_CONFIG(hertz) {hertz, 960, (hertz) / 100}

typedef enum {
    I2S_MODE_MASTER = 1, I2S_MODE_SLAVE = 2, I2S_MODE_TX = 4, I2S_MODE_RX = 8, I2S_MODE_PDM = 64,
} i2s_mode_t;
typedef enum {
    I2S_BITS_PER_SAMPLE_8BIT = 8, I2S_BITS_PER_SAMPLE_16BIT = 16, I2S_BITS_PER_SAMPLE_24BIT = 24,
    I2S_BITS_PER_SAMPLE_32BIT = 32,
} i2s_bits_per_sample_t;
typedef enum {
    I2S_BITS_PER_CHAN_DEFAULT, I2S_BITS_PER_CHAN_8BIT = 8, I2S_BITS_PER_CHAN_16BIT = 16,
    I2S_BITS_PER_CHAN_24BIT = 24, I2S_BITS_PER_CHAN_32BIT = 32,
} i2s_bits_per_chan_t;
typedef enum {
    I2S_CHANNEL_MONO = 1, I2S_CHANNEL_STEREO, I2S_TDM_ACTIVE_CH0 = 1 << 16,
    I2S_TDM_ACTIVE_CH1 = 1 << 17, I2S_TDM_ACTIVE_CH2 = 1 << 18, I2S_TDM_ACTIVE_CH3 = 1 << 19,
    I2S_TDM_ACTIVE_CH4 = 1 << 20, I2S_TDM_ACTIVE_CH5 = 1 << 21, I2S_TDM_ACTIVE_CH6 = 1 << 22,
    I2S_TDM_ACTIVE_CH7 = 1 << 23, I2S_TDM_ACTIVE_CH8 = 1 << 24, I2S_TDM_ACTIVE_CH9 = 1 << 25,
    I2S_TDM_ACTIVE_CH10 = 1 << 26, I2S_TDM_ACTIVE_CH11 = 1 << 27, I2S_TDM_ACTIVE_CH12 = 1 << 28,
    I2S_TDM_ACTIVE_CH13 = 1 << 29, I2S_TDM_ACTIVE_CH14 = 1 << 30, I2S_TDM_ACTIVE_CH15 = 1 << 31,
} i2s_channel_t;
typedef enum {
    I2S_CHANNEL_FMT_RIGHT_LEFT, I2S_CHANNEL_FMT_ALL_RIGHT, I2S_CHANNEL_FMT_ALL_LEFT,
    I2S_CHANNEL_FMT_ONLY_RIGHT, I2S_CHANNEL_FMT_ONLY_LEFT, I2S_CHANNEL_FMT_MULTIPLE,
} i2s_channel_fmt_t;
typedef enum {
    I2S_COMM_FORMAT_STAND_I2S = 1, I2S_COMM_FORMAT_STAND_MSB, I2S_COMM_FORMAT_STAND_PCM_SHORT = 4,
    I2S_COMM_FORMAT_STAND_PCM_LONG = 12, I2S_COMM_FORMAT_STAND_MAX,
    I2S_COMM_FORMAT_I2S __attribute__((deprecated)) = 1,
    I2S_COMM_FORMAT_I2S_MSB __attribute__((deprecated)) = 1,
    I2S_COMM_FORMAT_I2S_LSB __attribute__((deprecated)) = 2,
    I2S_COMM_FORMAT_PCM __attribute__((deprecated)) = 4,
    I2S_COMM_FORMAT_PCM_SHORT __attribute__((deprecated)) = 4,
    I2S_COMM_FORMAT_PCM_LONG __attribute__((deprecated)) = 8,
} i2s_comm_format_t;
typedef enum {
    I2S_EVENT_DMA_ERROR, I2S_EVENT_TX_DONE, I2S_EVENT_RX_DONE, I2S_EVENT_TX_Q_OVF,
    I2S_EVENT_RX_Q_OVF,
} i2s_event_type_t;

typedef struct {
    i2s_event_type_t type;
    size_t size;
} i2s_event_t;
typedef struct {
    int mck_io_num, bck_io_num, ws_io_num, data_out_num, data_in_num;
} i2s_pin_config_t;
typedef struct {
    i2s_pcm_compress_t pcm_type;
} i2s_pcm_cfg_t;
typedef struct {
    int sample_rate, fp, fs;
} i2s_pdm_tx_upsample_cfg_t;
typedef struct {
    i2s_mode_t mode;
    uint32_t sample_rate;
    i2s_bits_per_sample_t bits_per_sample;
    i2s_channel_fmt_t channel_format;
    i2s_comm_format_t communication_format;
    int intr_alloc_flags;
    union {
        int dma_desc_num, dma_buf_count __attribute__((deprecated));
    };
    union {
        int dma_frame_num, dma_buf_len __attribute__((deprecated));
    };
    bool use_apll, tx_desc_auto_clear;
    int fixed_mclk;
    i2s_mclk_multiple_t mclk_multiple;
    i2s_bits_per_chan_t bits_per_chan;
    i2s_channel_t chan_mask;
    uint32_t total_chan;
    bool left_align, big_edin, bit_order_msb, skip_msk;
} i2s_driver_config_t, i2s_config_t;
