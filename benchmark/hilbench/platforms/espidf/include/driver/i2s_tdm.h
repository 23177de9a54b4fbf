#pragma once
#include "driver/i2s_common.h"
#include "hal/gpio_types.h"

typedef struct {
    uint32_t sample_rate_hz;
    i2s_clock_src_t clk_src;
    i2s_mclk_multiple_t mclk_multiple;
    uint32_t bclk_div;
} i2s_tdm_clk_config_t;
typedef struct {
    i2s_data_bit_width_t data_bit_width;
    i2s_slot_bit_width_t slot_bit_width;
    i2s_slot_mode_t slot_mode;
    i2s_tdm_slot_mask_t slot_mask;
    uint32_t ws_width;
    bool ws_pol, bit_shift, left_align, big_endian, bit_order_lsb, skip_mask;
    uint32_t total_slot;
} i2s_tdm_slot_config_t;
typedef struct {
    gpio_num_t mclk, bclk, ws, dout, din;
    struct {
        uint32_t mclk_inv : 1, bclk_inv : 1, ws_inv : 1;
    } invert_flags;
} i2s_tdm_gpio_config_t;
typedef struct {
    i2s_tdm_clk_config_t clk_cfg;
    i2s_tdm_slot_config_t slot_cfg;
    i2s_tdm_gpio_config_t gpio_cfg;
} i2s_tdm_config_t;

#define I2S_TDM_AUTO_SLOT_NUM 0
#define I2S_TDM_AUTO_WS_WIDTH 0
#define I2S_TDM_CLK_DEFAULT_CONFIG(hertz) {hertz, I2S_CLK_SRC_DEFAULT, 256, 8}
#define I2S_TDM_PHILIPS_SLOT_DEFAULT_CONFIG(bits, mode, mask) {bits, 0, mode, mask, .bit_shift = 1}
#define I2S_TDM_PHILIP_SLOT_DEFAULT_CONFIG(...) I2S_TDM_PHILIPS_SLOT_DEFAULT_CONFIG(__VA_ARGS__)
#define I2S_TDM_MSB_SLOT_DEFAULT_CONFIG(bits, mode, mask) {bits, 0, mode, .slot_mask = mask}
#define I2S_TDM_PCM_SHORT_SLOT_DEFAULT_CONFIG(bits, mode, mask) \
    {bits, 0, mode, mask, .ws_width = 1, true, true}
#define I2S_TDM_PCM_LONG_SLOT_DEFAULT_CONFIG(bits, mode, mask) \
    {bits, 0, mode, mask, .ws_width = bits, true, true}

esp_err_t i2s_channel_init_tdm_mode(i2s_chan_handle_t, const i2s_tdm_config_t *);
esp_err_t i2s_channel_reconfig_tdm_clock(i2s_chan_handle_t, const i2s_tdm_clk_config_t *);
esp_err_t i2s_channel_reconfig_tdm_slot(i2s_chan_handle_t, const i2s_tdm_slot_config_t *);
esp_err_t i2s_channel_reconfig_tdm_gpio(i2s_chan_handle_t, const i2s_tdm_gpio_config_t *);
