#pragma once
#include <stdarg.h>
#include "driver/mcpwm_types.h"
#include "esp_err.h"

typedef struct {
    int group_id, intr_priority, gpio_num;
    struct {
        uint32_t active_level : 1, io_loop_back : 1, pull_up : 1, pull_down : 1;
    } flags;
} mcpwm_gpio_fault_config_t;
typedef struct {
} mcpwm_soft_fault_config_t;
typedef struct {
    mcpwm_fault_event_cb_t on_fault_enter, on_fault_exit;
} mcpwm_fault_event_callbacks_t;

esp_err_t mcpwm_new_gpio_fault(const mcpwm_gpio_fault_config_t *, mcpwm_fault_handle_t *);
esp_err_t mcpwm_new_soft_fault(const mcpwm_soft_fault_config_t *, mcpwm_fault_handle_t *);
esp_err_t mcpwm_del_fault(mcpwm_fault_handle_t);
esp_err_t mcpwm_soft_fault_activate(mcpwm_fault_handle_t);
esp_err_t mcpwm_fault_register_event_callbacks(mcpwm_fault_handle_t,
                                               const mcpwm_fault_event_callbacks_t *, void *);
