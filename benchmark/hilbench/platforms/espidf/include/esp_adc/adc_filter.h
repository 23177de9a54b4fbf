#pragma once
#include "esp_adc/adc_continuous.h"

typedef struct adc_iir_filter_t *adc_iir_filter_handle_t;
typedef struct {
    adc_unit_t unit;
    adc_channel_t channel;
    adc_digi_iir_filter_coeff_t coeff;
} adc_continuous_iir_filter_config_t;

esp_err_t adc_new_continuous_iir_filter(adc_continuous_handle_t,
                                        const adc_continuous_iir_filter_config_t *,
                                        adc_iir_filter_handle_t *);
esp_err_t adc_continuous_iir_filter_enable(adc_iir_filter_handle_t);
esp_err_t adc_continuous_iir_filter_disable(adc_iir_filter_handle_t);
esp_err_t adc_del_continuous_iir_filter(adc_iir_filter_handle_t);
