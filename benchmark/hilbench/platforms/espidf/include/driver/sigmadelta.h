#pragma once
#include "driver/sigmadelta_types_legacy.h"

#warning "driver/sigmadelta.h is deprecated in favour of driver/sdm.h"

esp_err_t sigmadelta_config(const sigmadelta_config_t *);
esp_err_t sigmadelta_set_pin(sigmadelta_channel_t, gpio_num_t);
esp_err_t sigmadelta_set_prescale(sigmadelta_channel_t, uint8_t);
esp_err_t sigmadelta_set_duty(sigmadelta_channel_t, int8_t);
