#pragma once
#include "freertos/portmacro.h"

typedef bool (*esp_freertos_idle_cb_t)(void);
typedef void (*esp_freertos_tick_cb_t)(void);

esp_err_t esp_register_freertos_idle_hook(esp_freertos_idle_cb_t);
esp_err_t esp_register_freertos_idle_hook_for_cpu(esp_freertos_idle_cb_t, UBaseType_t);
esp_err_t esp_register_freertos_tick_hook(esp_freertos_tick_cb_t);
esp_err_t esp_register_freertos_tick_hook_for_cpu(esp_freertos_tick_cb_t, UBaseType_t);
void esp_deregister_freertos_idle_hook(esp_freertos_idle_cb_t);
void esp_deregister_freertos_idle_hook_for_cpu(esp_freertos_idle_cb_t, UBaseType_t);
void esp_deregister_freertos_tick_hook(esp_freertos_tick_cb_t);
void esp_deregister_freertos_tick_hook_for_cpu(esp_freertos_tick_cb_t, UBaseType_t);
