#pragma once
#include "driver/mcpwm_types.h"
#include "esp_err.h"

typedef struct {
    int group_id;
    soc_periph_mcpwm_capture_clk_src_t clk_src;
    uint32_t resolution_hz;
} mcpwm_capture_timer_config_t;

typedef struct {
    int gpio_num, intr_priority;
    uint32_t prescale;
    struct {
        uint32_t pos_edge : 1, neg_edge : 1, pull_up : 1, pull_down : 1;
        uint32_t invert_cap_signal : 1, io_loop_back : 1, keep_io_conf_at_exit : 1;
    } flags;
} mcpwm_capture_channel_config_t;

typedef struct {
    mcpwm_capture_event_cb_t on_cap;
} mcpwm_capture_event_callbacks_t;

esp_err_t mcpwm_new_capture_timer(const mcpwm_capture_timer_config_t *config,
                                  mcpwm_cap_timer_handle_t *created);
esp_err_t mcpwm_capture_timer_enable(mcpwm_cap_timer_handle_t timer);
esp_err_t mcpwm_capture_timer_start(mcpwm_cap_timer_handle_t timer);
esp_err_t mcpwm_capture_timer_get_resolution(mcpwm_cap_timer_handle_t timer, uint32_t *hertz);
esp_err_t mcpwm_new_capture_channel(mcpwm_cap_timer_handle_t timer,
                                    const mcpwm_capture_channel_config_t *config,
                                    mcpwm_cap_channel_handle_t *created);
esp_err_t mcpwm_capture_channel_enable(mcpwm_cap_channel_handle_t channel);
esp_err_t mcpwm_capture_channel_register_event_callbacks(
    mcpwm_cap_channel_handle_t channel, const mcpwm_capture_event_callbacks_t *callbacks,
    void *context);

esp_err_t mcpwm_capture_channel_disable(mcpwm_cap_channel_handle_t);
esp_err_t mcpwm_del_capture_channel(mcpwm_cap_channel_handle_t);
esp_err_t mcpwm_capture_timer_stop(mcpwm_cap_timer_handle_t);
esp_err_t mcpwm_capture_timer_disable(mcpwm_cap_timer_handle_t);
esp_err_t mcpwm_del_capture_timer(mcpwm_cap_timer_handle_t);
esp_err_t mcpwm_capture_channel_trigger_soft_catch(mcpwm_cap_channel_handle_t);

typedef struct {
    mcpwm_sync_handle_t sync_src;
    uint32_t count_value;
    mcpwm_timer_direction_t direction;
} mcpwm_capture_timer_sync_phase_config_t;
esp_err_t mcpwm_capture_timer_set_phase_on_sync(mcpwm_cap_timer_handle_t,
                                                const mcpwm_capture_timer_sync_phase_config_t *);
