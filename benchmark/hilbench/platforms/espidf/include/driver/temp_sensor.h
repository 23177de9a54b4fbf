#pragma once
#include "driver/temp_sensor_types_legacy.h"
#include "sdkconfig.h"

#warning "driver/temp_sensor.h is deprecated in favour of driver/temperature_sensor.h"

esp_err_t temp_sensor_set_config(temp_sensor_config_t);
esp_err_t temp_sensor_get_config(temp_sensor_config_t *);
esp_err_t temp_sensor_start(void);
esp_err_t temp_sensor_stop(void);
esp_err_t temp_sensor_read_raw(uint32_t *);
esp_err_t temp_sensor_read_celsius(float *);
