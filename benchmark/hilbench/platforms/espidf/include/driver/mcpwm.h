#pragma once
#include "driver/mcpwm_types_legacy.h"
#include "esp_err.h"

#warning "driver/mcpwm.h is deprecated in favour of driver/mcpwm_prelude.h"

esp_err_t mcpwm_gpio_init(mcpwm_unit_t, mcpwm_io_signals_t, int);
esp_err_t mcpwm_set_pin(mcpwm_unit_t, const mcpwm_pin_config_t *);
esp_err_t mcpwm_init(mcpwm_unit_t, mcpwm_timer_t, const mcpwm_config_t *);
esp_err_t mcpwm_group_set_resolution(mcpwm_unit_t, unsigned long);
esp_err_t mcpwm_timer_set_resolution(mcpwm_unit_t, mcpwm_timer_t, unsigned long);
esp_err_t mcpwm_set_frequency(mcpwm_unit_t, mcpwm_timer_t, uint32_t);
esp_err_t mcpwm_set_duty(mcpwm_unit_t, mcpwm_timer_t, mcpwm_generator_t, float);
esp_err_t mcpwm_set_duty_in_us(mcpwm_unit_t, mcpwm_timer_t, mcpwm_generator_t, uint32_t);
esp_err_t mcpwm_set_duty_type(mcpwm_unit_t, mcpwm_timer_t, mcpwm_generator_t, mcpwm_duty_type_t);
uint32_t mcpwm_get_frequency(mcpwm_unit_t, mcpwm_timer_t);
float mcpwm_get_duty(mcpwm_unit_t, mcpwm_timer_t, mcpwm_generator_t);
uint32_t mcpwm_get_duty_in_us(mcpwm_unit_t, mcpwm_timer_t, mcpwm_generator_t);
esp_err_t mcpwm_set_signal_high(mcpwm_unit_t, mcpwm_timer_t, mcpwm_generator_t);
esp_err_t mcpwm_set_signal_low(mcpwm_unit_t, mcpwm_timer_t, mcpwm_generator_t);
esp_err_t mcpwm_start(mcpwm_unit_t, mcpwm_timer_t);
esp_err_t mcpwm_stop(mcpwm_unit_t, mcpwm_timer_t);

esp_err_t mcpwm_carrier_init(mcpwm_unit_t, mcpwm_timer_t, const mcpwm_carrier_config_t *);
esp_err_t mcpwm_carrier_enable(mcpwm_unit_t, mcpwm_timer_t);
esp_err_t mcpwm_carrier_disable(mcpwm_unit_t, mcpwm_timer_t);
esp_err_t mcpwm_carrier_set_period(mcpwm_unit_t, mcpwm_timer_t, uint8_t);
esp_err_t mcpwm_carrier_set_duty_cycle(mcpwm_unit_t, mcpwm_timer_t, uint8_t);
esp_err_t mcpwm_carrier_oneshot_mode_enable(mcpwm_unit_t, mcpwm_timer_t, uint8_t);
esp_err_t mcpwm_carrier_output_invert(mcpwm_unit_t, mcpwm_timer_t, mcpwm_carrier_out_ivt_t);
esp_err_t mcpwm_deadtime_enable(mcpwm_unit_t, mcpwm_timer_t, mcpwm_deadtime_type_t, uint32_t,
                                uint32_t);
esp_err_t mcpwm_deadtime_disable(mcpwm_unit_t, mcpwm_timer_t);

esp_err_t mcpwm_fault_init(mcpwm_unit_t, mcpwm_fault_input_level_t, mcpwm_fault_signal_t);
esp_err_t mcpwm_fault_deinit(mcpwm_unit_t, mcpwm_fault_signal_t);
esp_err_t mcpwm_fault_set_oneshot_mode(mcpwm_unit_t, mcpwm_timer_t, mcpwm_fault_signal_t,
                                       mcpwm_output_action_t, mcpwm_output_action_t);
esp_err_t mcpwm_fault_set_cyc_mode(mcpwm_unit_t, mcpwm_timer_t, mcpwm_fault_signal_t,
                                   mcpwm_output_action_t, mcpwm_output_action_t);

esp_err_t mcpwm_capture_enable_channel(mcpwm_unit_t, mcpwm_capture_signal_t,
                                       const mcpwm_capture_config_t *);
esp_err_t mcpwm_capture_disable_channel(mcpwm_unit_t, mcpwm_capture_signal_t);
uint32_t mcpwm_capture_signal_get_value(mcpwm_unit_t, mcpwm_capture_signal_t);
uint32_t mcpwm_capture_signal_get_edge(mcpwm_unit_t, mcpwm_capture_signal_t);
uint32_t mcpwm_capture_get_resolution(mcpwm_unit_t);

esp_err_t mcpwm_sync_configure(mcpwm_unit_t, mcpwm_timer_t, const mcpwm_sync_config_t *);
esp_err_t mcpwm_sync_disable(mcpwm_unit_t, mcpwm_timer_t);
esp_err_t mcpwm_sync_invert_gpio_synchro(mcpwm_unit_t, mcpwm_sync_signal_t, bool);
esp_err_t mcpwm_set_timer_sync_output(mcpwm_unit_t, mcpwm_timer_t, mcpwm_timer_sync_trigger_t);
esp_err_t mcpwm_timer_trigger_soft_sync(mcpwm_unit_t, mcpwm_timer_t);
