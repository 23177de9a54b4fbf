#pragma once
#include "esp_etm.h"

typedef enum {
    GPIO_ETM_EVENT_EDGE_POS, GPIO_ETM_EVENT_EDGE_NEG, GPIO_ETM_EVENT_EDGE_ANY,
} gpio_etm_event_edge_t;
typedef enum {
    GPIO_ETM_TASK_ACTION_SET, GPIO_ETM_TASK_ACTION_CLR, GPIO_ETM_TASK_ACTION_TOG,
} gpio_etm_task_action_t;
typedef struct { gpio_etm_event_edge_t edge; } gpio_etm_event_config_t;
typedef struct { gpio_etm_task_action_t action; } gpio_etm_task_config_t;

esp_err_t gpio_new_etm_event(const gpio_etm_event_config_t *, esp_etm_event_handle_t *);
esp_err_t gpio_new_etm_task(const gpio_etm_task_config_t *, esp_etm_task_handle_t *);
esp_err_t gpio_etm_event_bind_gpio(esp_etm_event_handle_t, int);
esp_err_t gpio_etm_task_add_gpio(esp_etm_task_handle_t, int);
esp_err_t gpio_etm_task_rm_gpio(esp_etm_task_handle_t, int);
