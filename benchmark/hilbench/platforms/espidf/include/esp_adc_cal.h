#pragma once
#include "esp_adc_cal_types_legacy.h"
#include "esp_err.h"

#warning "esp_adc_cal.h is deprecated in favour of esp_adc/adc_cali.h"

esp_err_t esp_adc_cal_check_efuse(esp_adc_cal_value_t source);
esp_adc_cal_value_t esp_adc_cal_characterize(adc_unit_t unit, adc_atten_t attenuation,
                                             adc_bits_width_t width, uint32_t default_vref,
                                             esp_adc_cal_characteristics_t *curve);
uint32_t esp_adc_cal_raw_to_voltage(uint32_t raw, const esp_adc_cal_characteristics_t *curve);
esp_err_t esp_adc_cal_get_voltage(adc_channel_t channel, const esp_adc_cal_characteristics_t *curve,
                                  uint32_t *millivolts);
