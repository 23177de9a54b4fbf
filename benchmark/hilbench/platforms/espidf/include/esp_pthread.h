#pragma once
#include <stdbool.h>
#include "esp_err.h"
#include "freertos/FreeRTOSConfig.h"

#ifndef PTHREAD_STACK_MIN
#define PTHREAD_STACK_MIN CONFIG_PTHREAD_STACK_MIN
#endif

typedef struct {
    size_t stack_size, prio;
    bool inherit_cfg;
    const char *thread_name;
    int pin_to_core;
} esp_pthread_cfg_t;

esp_pthread_cfg_t esp_pthread_get_default_config(void);
esp_err_t esp_pthread_set_cfg(const esp_pthread_cfg_t *);
esp_err_t esp_pthread_get_cfg(esp_pthread_cfg_t *);
esp_err_t esp_pthread_init(void);
