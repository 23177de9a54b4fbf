#pragma once
#include "driver/mcpwm_types.h"
#include "esp_err.h"

typedef struct {
    int intr_priority;
    struct {
        uint32_t update_cmp_on_tez : 1, update_cmp_on_tep : 1, update_cmp_on_sync : 1;
    } flags;
} mcpwm_comparator_config_t;

esp_err_t mcpwm_new_comparator(mcpwm_oper_handle_t, const mcpwm_comparator_config_t *,
                               mcpwm_cmpr_handle_t *);
esp_err_t mcpwm_comparator_set_compare_value(mcpwm_cmpr_handle_t, uint32_t);

esp_err_t mcpwm_del_comparator(mcpwm_cmpr_handle_t);

typedef struct {
    mcpwm_compare_event_cb_t on_reach;
} mcpwm_comparator_event_callbacks_t;
esp_err_t mcpwm_comparator_register_event_callbacks(
    mcpwm_cmpr_handle_t, const mcpwm_comparator_event_callbacks_t *, void *);
