#pragma once
#include "esp_err.h"
#include "esp_intr_alloc.h"
#include "hal/touch_sensor_types.h"

esp_err_t touch_pad_init(void);
esp_err_t touch_pad_deinit(void);
esp_err_t touch_pad_set_fsm_mode(touch_fsm_mode_t);
esp_err_t touch_pad_get_fsm_mode(touch_fsm_mode_t *);
esp_err_t touch_pad_io_init(touch_pad_t);
esp_err_t touch_pad_set_voltage(touch_high_volt_t, touch_low_volt_t, touch_volt_atten_t);
esp_err_t touch_pad_get_voltage(touch_high_volt_t *, touch_low_volt_t *, touch_volt_atten_t *);
esp_err_t touch_pad_set_cnt_mode(touch_pad_t, touch_cnt_slope_t, touch_tie_opt_t);
esp_err_t touch_pad_get_cnt_mode(touch_pad_t, touch_cnt_slope_t *, touch_tie_opt_t *);
esp_err_t touch_pad_isr_deregister(void (*)(void *), void *);
esp_err_t touch_pad_get_wakeup_status(touch_pad_t *);
esp_err_t touch_pad_clear_status(void);
uint32_t touch_pad_get_status(void);
bool touch_pad_meas_is_done(void);
