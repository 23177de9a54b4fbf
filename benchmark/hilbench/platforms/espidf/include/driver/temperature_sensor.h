#pragma once
#include <stdint.h>
#include <stdbool.h>
#include "esp_err.h"
#include "hal/temperature_sensor_types.h"

typedef struct temperature_sensor_obj_t *temperature_sensor_handle_t;
typedef struct {
    int range_min, range_max;
    temperature_sensor_clk_src_t clk_src;
} temperature_sensor_config_t;

#define TEMPERATURE_SENSOR_CONFIG_DEFAULT(low, high) {low, high, TEMPERATURE_SENSOR_CLK_SRC_DEFAULT}

esp_err_t temperature_sensor_install(const temperature_sensor_config_t *,
                                     temperature_sensor_handle_t *);
esp_err_t temperature_sensor_uninstall(temperature_sensor_handle_t);
esp_err_t temperature_sensor_enable(temperature_sensor_handle_t);
esp_err_t temperature_sensor_disable(temperature_sensor_handle_t);
esp_err_t temperature_sensor_get_celsius(temperature_sensor_handle_t, float *);
