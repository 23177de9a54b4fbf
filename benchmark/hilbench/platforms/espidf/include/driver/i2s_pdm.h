#pragma once
#include "driver/i2s_common.h"
#include "hal/gpio_types.h"

typedef struct {
    uint32_t sample_rate_hz;
    i2s_clock_src_t clk_src;
    i2s_mclk_multiple_t mclk_multiple;
    i2s_pdm_dsr_t dn_sample_mode;
} i2s_pdm_rx_clk_config_t;
typedef struct {
    i2s_data_bit_width_t data_bit_width;
    i2s_slot_bit_width_t slot_bit_width;
    i2s_slot_mode_t slot_mode;
    i2s_pdm_slot_mask_t slot_mask;
} i2s_pdm_rx_slot_config_t;
typedef struct {
    gpio_num_t clk;
    union {
        gpio_num_t din, dins[4];
    };
    struct {
        uint32_t clk_inv : 1;
    } invert_flags;
} i2s_pdm_rx_gpio_config_t;
typedef struct {
    i2s_pdm_rx_clk_config_t clk_cfg;
    i2s_pdm_rx_slot_config_t slot_cfg;
    i2s_pdm_rx_gpio_config_t gpio_cfg;
} i2s_pdm_rx_config_t;

#define I2S_PDM_RX_CLK_DEFAULT_CONFIG(hertz) {hertz, I2S_CLK_SRC_DEFAULT, 256, I2S_PDM_DSR_8S}
#define I2S_PDM_RX_SLOT_DEFAULT_CONFIG(bits, mode) \
    {bits, 0, mode, I2S_PDM_SLOT_LEFT + ((mode) != I2S_SLOT_MODE_MONO)}

esp_err_t i2s_channel_init_pdm_rx_mode(i2s_chan_handle_t, const i2s_pdm_rx_config_t *);
esp_err_t i2s_channel_reconfig_pdm_rx_clock(i2s_chan_handle_t, const i2s_pdm_rx_clk_config_t *);
esp_err_t i2s_channel_reconfig_pdm_rx_slot(i2s_chan_handle_t, const i2s_pdm_rx_slot_config_t *);
esp_err_t i2s_channel_reconfig_pdm_rx_gpio(i2s_chan_handle_t, const i2s_pdm_rx_gpio_config_t *);

typedef struct {
    uint32_t sample_rate_hz;
    i2s_clock_src_t clk_src;
    i2s_mclk_multiple_t mclk_multiple;
    uint32_t up_sample_fp, up_sample_fs;
} i2s_pdm_tx_clk_config_t;
typedef struct {
    i2s_data_bit_width_t data_bit_width;
    i2s_slot_bit_width_t slot_bit_width;
    i2s_slot_mode_t slot_mode;
    uint32_t sd_prescale;
    i2s_pdm_sig_scale_t sd_scale, hp_scale, lp_scale, sinc_scale;
    i2s_pdm_tx_line_mode_t line_mode;
    bool hp_en;
    float hp_cut_off_freq_hz;
    uint32_t sd_dither, sd_dither2;
} i2s_pdm_tx_slot_config_t;
typedef struct {
    gpio_num_t clk, dout, dout2;
    struct {
        uint32_t clk_inv : 1;
    } invert_flags;
} i2s_pdm_tx_gpio_config_t;
typedef struct {
    i2s_pdm_tx_clk_config_t clk_cfg;
    i2s_pdm_tx_slot_config_t slot_cfg;
    i2s_pdm_tx_gpio_config_t gpio_cfg;
} i2s_pdm_tx_config_t;

#define I2S_PDM_TX_CLK_DEFAULT_CONFIG(hertz) {hertz, I2S_CLK_SRC_DEFAULT, 256, 960, 480}
#define I2S_PDM_TX_SLOT_DEFAULT_CONFIG(bits, mode) \
    {bits, 0, mode, .sd_scale = 1, .lp_scale = 1, 1, .hp_en = true, 35.5, .sd_dither2 = 1}

esp_err_t i2s_channel_init_pdm_tx_mode(i2s_chan_handle_t, const i2s_pdm_tx_config_t *);
esp_err_t i2s_channel_reconfig_pdm_tx_clock(i2s_chan_handle_t, const i2s_pdm_tx_clk_config_t *);
esp_err_t i2s_channel_reconfig_pdm_tx_slot(i2s_chan_handle_t, const i2s_pdm_tx_slot_config_t *);
esp_err_t i2s_channel_reconfig_pdm_tx_gpio(i2s_chan_handle_t, const i2s_pdm_tx_gpio_config_t *);
