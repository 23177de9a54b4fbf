#pragma once
#include "driver/dac_types_legacy.h"
#include "driver/gpio.h"

#warning "driver/dac.h is deprecated"

/* This chip has no DAC, so these do not link. */
esp_err_t dac_output_enable(dac_channel_t);
esp_err_t dac_output_disable(dac_channel_t);
esp_err_t dac_output_voltage(dac_channel_t, uint8_t);
esp_err_t dac_pad_get_io_num(dac_channel_t, gpio_num_t *);
esp_err_t dac_cw_generator_config(dac_cw_config_t *);
esp_err_t dac_cw_generator_enable(void);
esp_err_t dac_cw_generator_disable(void);
