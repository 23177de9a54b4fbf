#pragma once
#include "driver/adc_types_legacy.h"
#include "driver/gpio.h"

#warning "driver/adc.h is deprecated in favour of esp_adc/adc_oneshot.h"

esp_err_t adc1_config_width(adc_bits_width_t width);
esp_err_t adc1_config_channel_atten(adc1_channel_t channel, adc_atten_t attenuation);
int adc1_get_raw(adc1_channel_t channel);
esp_err_t adc1_pad_get_io_num(adc1_channel_t channel, gpio_num_t *pin);
esp_err_t adc2_config_channel_atten(adc2_channel_t channel, adc_atten_t attenuation);
esp_err_t adc2_get_raw(adc2_channel_t channel, adc_bits_width_t width, int *raw);

esp_err_t adc2_pad_get_io_num(adc2_channel_t, gpio_num_t *);
esp_err_t adc_set_data_width(adc_unit_t, adc_bits_width_t);
esp_err_t adc_set_data_inv(adc_unit_t, bool);
esp_err_t adc_set_clk_div(uint8_t);
esp_err_t adc_vref_to_gpio(adc_unit_t, gpio_num_t);
void adc1_ulp_enable(void);

esp_err_t adc_digi_initialize(const adc_digi_init_config_t *);
esp_err_t adc_digi_controller_configure(const adc_digi_configuration_t *);
esp_err_t adc_digi_start(void);
esp_err_t adc_digi_read_bytes(uint8_t *, uint32_t, uint32_t *, uint32_t);
esp_err_t adc_digi_stop(void);
esp_err_t adc_digi_deinitialize(void);
