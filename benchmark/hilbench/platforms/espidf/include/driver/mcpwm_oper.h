#pragma once
#include "driver/mcpwm_types.h"
#include "esp_err.h"

typedef struct {
    int group_id, intr_priority;
    struct {
        uint32_t update_gen_action_on_tez : 1, update_gen_action_on_tep : 1;
        uint32_t update_gen_action_on_sync : 1, update_dead_time_on_tez : 1;
        uint32_t update_dead_time_on_tep : 1, update_dead_time_on_sync : 1;
    } flags;
} mcpwm_operator_config_t;
typedef struct {
    mcpwm_carrier_clock_source_t clk_src;
    uint32_t frequency_hz, first_pulse_duration_us;
    float duty_cycle;
    struct {
        uint32_t invert_before_modulate : 1, invert_after_modulate : 1;
    } flags;
} mcpwm_carrier_config_t;
typedef struct {
    mcpwm_fault_handle_t fault;
    mcpwm_operator_brake_mode_t brake_mode;
    struct {
        uint32_t cbc_recover_on_tez : 1, cbc_recover_on_tep : 1;
    } flags;
} mcpwm_brake_config_t;
typedef struct {
    mcpwm_brake_event_cb_t on_brake_cbc, on_brake_ost;
} mcpwm_operator_event_callbacks_t;

esp_err_t mcpwm_new_operator(const mcpwm_operator_config_t *, mcpwm_oper_handle_t *);
esp_err_t mcpwm_del_operator(mcpwm_oper_handle_t);
esp_err_t mcpwm_operator_connect_timer(mcpwm_oper_handle_t, mcpwm_timer_handle_t);
esp_err_t mcpwm_operator_apply_carrier(mcpwm_oper_handle_t, const mcpwm_carrier_config_t *);
esp_err_t mcpwm_operator_set_brake_on_fault(mcpwm_oper_handle_t, const mcpwm_brake_config_t *);
esp_err_t mcpwm_operator_recover_from_fault(mcpwm_oper_handle_t, mcpwm_fault_handle_t);
esp_err_t mcpwm_operator_register_event_callbacks(mcpwm_oper_handle_t,
                                                  const mcpwm_operator_event_callbacks_t *, void *);
