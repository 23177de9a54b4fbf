#pragma once
#include "driver/mcpwm_types.h"
#include "esp_err.h"

typedef struct {
    int group_id;
    soc_periph_mcpwm_timer_clk_src_t clk_src;
    uint32_t resolution_hz;
    mcpwm_timer_count_mode_t count_mode;
    uint32_t period_ticks;
    int intr_priority;
    struct {
        uint32_t update_period_on_empty : 1, update_period_on_sync : 1;
    } flags;
} mcpwm_timer_config_t;

esp_err_t mcpwm_new_timer(const mcpwm_timer_config_t *, mcpwm_timer_handle_t *);
esp_err_t mcpwm_timer_enable(mcpwm_timer_handle_t);
esp_err_t mcpwm_timer_start_stop(mcpwm_timer_handle_t, mcpwm_timer_start_stop_cmd_t);

esp_err_t mcpwm_del_timer(mcpwm_timer_handle_t);
esp_err_t mcpwm_timer_disable(mcpwm_timer_handle_t);

typedef struct {
    mcpwm_timer_event_cb_t on_full, on_empty, on_stop;
} mcpwm_timer_event_callbacks_t;
typedef struct {
    mcpwm_sync_handle_t sync_src;
    uint32_t count_value;
    mcpwm_timer_direction_t direction;
} mcpwm_timer_sync_phase_config_t;

esp_err_t mcpwm_timer_register_event_callbacks(mcpwm_timer_handle_t,
                                               const mcpwm_timer_event_callbacks_t *, void *);
esp_err_t mcpwm_timer_set_phase_on_sync(mcpwm_timer_handle_t,
                                        const mcpwm_timer_sync_phase_config_t *);
