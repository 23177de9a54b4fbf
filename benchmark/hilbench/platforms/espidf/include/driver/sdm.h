#pragma once
#include "esp_err.h"
#include "hal/sdm_types.h"

typedef struct sdm_channel_t *sdm_channel_handle_t;
typedef struct {
    int gpio_num;
    soc_periph_sdm_clk_src_t clk_src;
    uint32_t sample_rate_hz;
    struct {
        uint32_t invert_out : 1, io_loop_back : 1;
    } flags;
} sdm_config_t;

/* Its megahertz of edges cannot be recorded, so firmware that builds is ERROR once it calls one. */
esp_err_t sdm_new_channel(const sdm_config_t *, sdm_channel_handle_t *);
esp_err_t sdm_channel_enable(sdm_channel_handle_t);
esp_err_t sdm_channel_disable(sdm_channel_handle_t);
esp_err_t sdm_channel_set_pulse_density(sdm_channel_handle_t, int8_t);
esp_err_t sdm_channel_set_duty(sdm_channel_handle_t, int8_t);

esp_err_t sdm_del_channel(sdm_channel_handle_t);
