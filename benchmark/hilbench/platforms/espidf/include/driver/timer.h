#pragma once
#include "driver/timer_types_legacy.h"

#warning "driver/timer.h is deprecated in favour of driver/gptimer.h"

esp_err_t timer_init(timer_group_t group, timer_idx_t index, const timer_config_t *config);
esp_err_t timer_deinit(timer_group_t group, timer_idx_t index);
esp_err_t timer_start(timer_group_t group, timer_idx_t index);
esp_err_t timer_pause(timer_group_t group, timer_idx_t index);
esp_err_t timer_get_counter_value(timer_group_t group, timer_idx_t index, uint64_t *count);
esp_err_t timer_get_counter_time_sec(timer_group_t group, timer_idx_t index, double *seconds);
esp_err_t timer_set_counter_value(timer_group_t group, timer_idx_t index, uint64_t count);
esp_err_t timer_set_auto_reload(timer_group_t group, timer_idx_t index, timer_autoreload_t reload);
esp_err_t timer_set_divider(timer_group_t group, timer_idx_t index, uint32_t divider);
esp_err_t timer_set_alarm_value(timer_group_t group, timer_idx_t index, uint64_t count);
esp_err_t timer_set_alarm(timer_group_t group, timer_idx_t index, timer_alarm_t enabled);
esp_err_t timer_enable_intr(timer_group_t group, timer_idx_t index);
esp_err_t timer_disable_intr(timer_group_t group, timer_idx_t index);
esp_err_t timer_isr_callback_add(timer_group_t group, timer_idx_t index, timer_isr_t callback,
                                 void *argument, int flags);
esp_err_t timer_isr_callback_remove(timer_group_t group, timer_idx_t index);
esp_err_t timer_isr_register(timer_group_t group, timer_idx_t index, void (*handler)(void *),
                             void *argument, int flags, timer_isr_handle_t *created);
void timer_group_clr_intr_status_in_isr(timer_group_t group, timer_idx_t index);
void timer_group_enable_alarm_in_isr(timer_group_t group, timer_idx_t index);
uint64_t timer_group_get_counter_value_in_isr(timer_group_t group, timer_idx_t index);
void timer_group_set_alarm_value_in_isr(timer_group_t group, timer_idx_t index, uint64_t count);
void timer_group_set_counter_enable_in_isr(timer_group_t group, timer_idx_t index,
                                           timer_start_t run);
uint32_t timer_group_get_intr_status_in_isr(timer_group_t group);
bool timer_group_get_auto_reload_in_isr(timer_group_t, timer_idx_t);
esp_err_t timer_get_alarm_value(timer_group_t, timer_idx_t, uint64_t *);
esp_err_t timer_set_counter_mode(timer_group_t, timer_idx_t, timer_count_dir_t);
esp_err_t timer_get_config(timer_group_t, timer_idx_t, timer_config_t *);
esp_err_t timer_group_intr_enable(timer_group_t, timer_intr_t);
esp_err_t timer_group_intr_disable(timer_group_t, timer_intr_t);
