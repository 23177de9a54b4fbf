#pragma once
#include "driver/adc_types_legacy.h"

typedef enum {
    ESP_ADC_CAL_VAL_EFUSE_VREF, ESP_ADC_CAL_VAL_EFUSE_TP, ESP_ADC_CAL_VAL_DEFAULT_VREF,
    ESP_ADC_CAL_VAL_EFUSE_TP_FIT, ESP_ADC_CAL_VAL_MAX,
    ESP_ADC_CAL_VAL_NOT_SUPPORTED = ESP_ADC_CAL_VAL_MAX,
} esp_adc_cal_value_t;

typedef struct {
    adc_unit_t adc_num;
    adc_atten_t atten;
    adc_bits_width_t bit_width;
    uint32_t coeff_a, coeff_b, vref;
    const uint32_t *low_curve, *high_curve;
    uint8_t version;
} esp_adc_cal_characteristics_t;
