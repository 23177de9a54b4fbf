#pragma once
#include <stdbool.h>
#include <stdint.h>
#include "hal/mcpwm_types.h"

typedef struct mcpwm_timer_t *mcpwm_timer_handle_t;
typedef struct mcpwm_oper_t *mcpwm_oper_handle_t;
typedef struct mcpwm_cmpr_t *mcpwm_cmpr_handle_t;
typedef struct mcpwm_gen_t *mcpwm_gen_handle_t;
typedef struct mcpwm_fault_t *mcpwm_fault_handle_t;
typedef struct mcpwm_sync_t *mcpwm_sync_handle_t;
typedef struct mcpwm_cap_timer_t *mcpwm_cap_timer_handle_t;
typedef struct mcpwm_cap_channel_t *mcpwm_cap_channel_handle_t;

typedef struct {
    uint32_t cap_value;
    mcpwm_capture_edge_t cap_edge;
} mcpwm_capture_event_data_t;
typedef bool (*mcpwm_capture_event_cb_t)(mcpwm_cap_channel_handle_t channel,
                                         const mcpwm_capture_event_data_t *event, void *context);

typedef struct {
    uint32_t count_value;
    mcpwm_timer_direction_t direction;
} mcpwm_timer_event_data_t;
typedef struct {
    uint32_t compare_ticks;
    mcpwm_timer_direction_t direction;
} mcpwm_compare_event_data_t;
typedef struct {
} mcpwm_brake_event_data_t;
typedef struct {
} mcpwm_fault_event_data_t;

typedef bool (*mcpwm_timer_event_cb_t)(mcpwm_timer_handle_t, const mcpwm_timer_event_data_t *,
                                       void *);
typedef bool (*mcpwm_compare_event_cb_t)(mcpwm_cmpr_handle_t, const mcpwm_compare_event_data_t *,
                                         void *);
typedef bool (*mcpwm_brake_event_cb_t)(mcpwm_oper_handle_t, const mcpwm_brake_event_data_t *,
                                       void *);
typedef bool (*mcpwm_fault_event_cb_t)(mcpwm_fault_handle_t, const mcpwm_fault_event_data_t *,
                                       void *);
