#pragma once
#include "esp_err.h"
#include "hal/adc_types.h"

#define ADC_MAX_DELAY UINT32_MAX

typedef struct adc_continuous_ctx_t *adc_continuous_handle_t;
typedef struct {
    uint32_t max_store_buf_size, conv_frame_size;
} adc_continuous_handle_cfg_t;
typedef struct {
    uint32_t pattern_num;
    adc_digi_pattern_config_t *adc_pattern;
    uint32_t sample_freq_hz;
    adc_digi_convert_mode_t conv_mode;
    adc_digi_output_format_t format;
} adc_continuous_config_t;
typedef struct {
    uint8_t *conv_frame_buffer;
    uint32_t size;
} adc_continuous_evt_data_t;
typedef bool (*adc_continuous_callback_t)(adc_continuous_handle_t,
                                          const adc_continuous_evt_data_t *, void *);
typedef struct {
    adc_continuous_callback_t on_conv_done, on_pool_ovf;
} adc_continuous_evt_cbs_t;

esp_err_t adc_continuous_new_handle(const adc_continuous_handle_cfg_t *, adc_continuous_handle_t *);
esp_err_t adc_continuous_config(adc_continuous_handle_t, const adc_continuous_config_t *);
esp_err_t adc_continuous_register_event_callbacks(adc_continuous_handle_t,
                                                  const adc_continuous_evt_cbs_t *, void *);
esp_err_t adc_continuous_start(adc_continuous_handle_t);
esp_err_t adc_continuous_read(adc_continuous_handle_t, uint8_t *, uint32_t, uint32_t *, uint32_t);
esp_err_t adc_continuous_stop(adc_continuous_handle_t);
esp_err_t adc_continuous_deinit(adc_continuous_handle_t);
esp_err_t adc_continuous_io_to_channel(int, adc_unit_t *, adc_channel_t *);
esp_err_t adc_continuous_channel_to_io(adc_unit_t, adc_channel_t, int *);
