#pragma once
#include <stdint.h>
#include <stdio.h>
#include "esp_err.h"

/* This chip has no event task matrix, so nothing that takes these handles links. */
typedef struct esp_etm_channel_t *esp_etm_channel_handle_t;
typedef struct esp_etm_event_t *esp_etm_event_handle_t;
typedef struct esp_etm_task_t *esp_etm_task_handle_t;
typedef struct {} esp_etm_channel_config_t;

esp_err_t esp_etm_new_channel(const esp_etm_channel_config_t *, esp_etm_channel_handle_t *);
esp_err_t esp_etm_channel_connect(esp_etm_channel_handle_t, esp_etm_event_handle_t,
                                  esp_etm_task_handle_t);
esp_err_t esp_etm_channel_enable(esp_etm_channel_handle_t);
esp_err_t esp_etm_channel_disable(esp_etm_channel_handle_t);
esp_err_t esp_etm_del_channel(esp_etm_channel_handle_t);
esp_err_t esp_etm_del_event(esp_etm_event_handle_t);
esp_err_t esp_etm_del_task(esp_etm_task_handle_t);
esp_err_t esp_etm_dump(FILE *);
