#pragma once
#include <stdarg.h>
#include "driver/mcpwm_types.h"
#include "esp_err.h"

typedef struct {
    int gen_gpio_num;
    struct {
        uint32_t invert_pwm : 1, io_loop_back : 1, io_od_mode : 1, pull_up : 1, pull_down : 1;
    } flags;
} mcpwm_generator_config_t;
typedef struct {
    mcpwm_timer_direction_t direction;
    mcpwm_timer_event_t event;
    mcpwm_generator_action_t action;
} mcpwm_gen_timer_event_action_t;
typedef struct {
    mcpwm_timer_direction_t direction;
    mcpwm_cmpr_handle_t comparator;
    mcpwm_generator_action_t action;
} mcpwm_gen_compare_event_action_t;
typedef struct {
    mcpwm_timer_direction_t direction;
    mcpwm_operator_brake_mode_t brake_mode;
    mcpwm_generator_action_t action;
} mcpwm_gen_brake_event_action_t;
typedef struct {
    uint32_t posedge_delay_ticks, negedge_delay_ticks;
    struct {
        uint32_t invert_output : 1;
    } flags;
} mcpwm_dead_time_config_t;

#define MCPWM_GEN_TIMER_EVENT_ACTION(a, b, c) ((mcpwm_gen_timer_event_action_t){a, b, c})
#define MCPWM_GEN_COMPARE_EVENT_ACTION(a, b, c) ((mcpwm_gen_compare_event_action_t){a, b, c})
#define MCPWM_GEN_BRAKE_EVENT_ACTION(a, b, c) ((mcpwm_gen_brake_event_action_t){a, b, c})
#define MCPWM_GEN_TIMER_EVENT_ACTION_END() \
    MCPWM_GEN_TIMER_EVENT_ACTION(0, MCPWM_TIMER_EVENT_INVALID, 0)
#define MCPWM_GEN_COMPARE_EVENT_ACTION_END() MCPWM_GEN_COMPARE_EVENT_ACTION(0, NULL, 0)
#define MCPWM_GEN_BRAKE_EVENT_ACTION_END() \
    MCPWM_GEN_BRAKE_EVENT_ACTION(0, MCPWM_OPER_BRAKE_MODE_INVALID, 0)

esp_err_t mcpwm_new_generator(mcpwm_oper_handle_t, const mcpwm_generator_config_t *,
                              mcpwm_gen_handle_t *);
esp_err_t mcpwm_generator_set_force_level(mcpwm_gen_handle_t, int, bool);
esp_err_t mcpwm_generator_set_action_on_timer_event(mcpwm_gen_handle_t,
                                                    mcpwm_gen_timer_event_action_t);
esp_err_t mcpwm_generator_set_action_on_compare_event(mcpwm_gen_handle_t,
                                                      mcpwm_gen_compare_event_action_t);

esp_err_t mcpwm_del_generator(mcpwm_gen_handle_t);
esp_err_t mcpwm_generator_set_actions_on_timer_event(mcpwm_gen_handle_t,
                                                     mcpwm_gen_timer_event_action_t, ...);
esp_err_t mcpwm_generator_set_actions_on_compare_event(mcpwm_gen_handle_t,
                                                       mcpwm_gen_compare_event_action_t, ...);
esp_err_t mcpwm_generator_set_action_on_brake_event(mcpwm_gen_handle_t,
                                                    mcpwm_gen_brake_event_action_t);
esp_err_t mcpwm_generator_set_actions_on_brake_event(mcpwm_gen_handle_t,
                                                     mcpwm_gen_brake_event_action_t, ...);
esp_err_t mcpwm_generator_set_dead_time(mcpwm_gen_handle_t, mcpwm_gen_handle_t,
                                        const mcpwm_dead_time_config_t *);
