#pragma once
#include "sdkconfig.h"
#include "esp_err.h"
#include "driver/pcnt_types_legacy.h"

#warning "driver/pcnt.h is deprecated in favour of driver/pulse_cnt.h"

esp_err_t pcnt_unit_config(const pcnt_config_t *);
esp_err_t pcnt_set_pin(pcnt_unit_t, pcnt_channel_t, int, int);
esp_err_t pcnt_set_mode(pcnt_unit_t, pcnt_channel_t, pcnt_count_mode_t, pcnt_count_mode_t,
                        pcnt_ctrl_mode_t, pcnt_ctrl_mode_t);
esp_err_t pcnt_get_counter_value(pcnt_unit_t, int16_t *);
esp_err_t pcnt_counter_pause(pcnt_unit_t);
esp_err_t pcnt_counter_resume(pcnt_unit_t);
esp_err_t pcnt_counter_clear(pcnt_unit_t);
esp_err_t pcnt_filter_enable(pcnt_unit_t);
esp_err_t pcnt_filter_disable(pcnt_unit_t);
esp_err_t pcnt_set_filter_value(pcnt_unit_t, uint16_t);
esp_err_t pcnt_get_filter_value(pcnt_unit_t, uint16_t *);

esp_err_t pcnt_event_enable(pcnt_unit_t, pcnt_evt_type_t);
esp_err_t pcnt_event_disable(pcnt_unit_t, pcnt_evt_type_t);
esp_err_t pcnt_set_event_value(pcnt_unit_t, pcnt_evt_type_t, int16_t);
esp_err_t pcnt_get_event_value(pcnt_unit_t, pcnt_evt_type_t, int16_t *);
esp_err_t pcnt_get_event_status(pcnt_unit_t, uint32_t *);
esp_err_t pcnt_intr_enable(pcnt_unit_t);
esp_err_t pcnt_intr_disable(pcnt_unit_t);
esp_err_t pcnt_isr_register(void (*)(void *), void *, int, pcnt_isr_handle_t *);
esp_err_t pcnt_isr_unregister(pcnt_isr_handle_t);
esp_err_t pcnt_isr_service_install(int);
void pcnt_isr_service_uninstall(void);
esp_err_t pcnt_isr_handler_add(pcnt_unit_t, void (*)(void *), void *);
esp_err_t pcnt_isr_handler_remove(pcnt_unit_t);
