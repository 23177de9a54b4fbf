#pragma once
#include "driver/mcpwm_types.h"
#include "esp_err.h"

typedef struct {
    mcpwm_timer_event_t timer_event;
    struct {
        uint32_t propagate_input_sync : 1;
    } flags;
} mcpwm_timer_sync_src_config_t;
typedef struct {
    int group_id, gpio_num;
    struct {
        uint32_t active_neg : 1, io_loop_back : 1, pull_up : 1, pull_down : 1;
    } flags;
} mcpwm_gpio_sync_src_config_t;
typedef struct {
} mcpwm_soft_sync_config_t;

esp_err_t mcpwm_new_timer_sync_src(mcpwm_timer_handle_t, const mcpwm_timer_sync_src_config_t *,
                                   mcpwm_sync_handle_t *);
esp_err_t mcpwm_new_gpio_sync_src(const mcpwm_gpio_sync_src_config_t *, mcpwm_sync_handle_t *);
esp_err_t mcpwm_new_soft_sync_src(const mcpwm_soft_sync_config_t *, mcpwm_sync_handle_t *);
esp_err_t mcpwm_del_sync_src(mcpwm_sync_handle_t);
esp_err_t mcpwm_soft_sync_activate(mcpwm_sync_handle_t);
