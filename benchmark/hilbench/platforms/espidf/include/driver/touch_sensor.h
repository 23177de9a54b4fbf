#pragma once
#include "driver/touch_sensor_common.h"

esp_err_t touch_pad_config(touch_pad_t);
esp_err_t touch_pad_fsm_start(void);
esp_err_t touch_pad_fsm_stop(void);
esp_err_t touch_pad_read_raw_data(touch_pad_t, uint32_t *);
esp_err_t touch_pad_read_benchmark(touch_pad_t, uint32_t *);
esp_err_t touch_pad_filter_read_smooth(touch_pad_t, uint32_t *);
esp_err_t touch_pad_set_thresh(touch_pad_t, uint32_t);
esp_err_t touch_pad_get_thresh(touch_pad_t, uint32_t *);
esp_err_t touch_pad_sw_start(void);
esp_err_t touch_pad_reset(void);
esp_err_t touch_pad_reset_benchmark(touch_pad_t);
touch_pad_t touch_pad_get_current_meas_channel(void);

esp_err_t touch_pad_set_charge_discharge_times(uint16_t);
esp_err_t touch_pad_get_charge_discharge_times(uint16_t *);
esp_err_t touch_pad_set_measurement_interval(uint16_t);
esp_err_t touch_pad_get_measurement_interval(uint16_t *);
esp_err_t touch_pad_set_meas_time(uint16_t, uint16_t) __attribute__((deprecated));
esp_err_t touch_pad_get_meas_time(uint16_t *, uint16_t *) __attribute__((deprecated));
esp_err_t touch_pad_set_idle_channel_connect(touch_pad_conn_type_t);
esp_err_t touch_pad_get_idle_channel_connect(touch_pad_conn_type_t *);
esp_err_t touch_pad_set_channel_mask(uint16_t);
esp_err_t touch_pad_get_channel_mask(uint16_t *);
esp_err_t touch_pad_clear_channel_mask(uint16_t);
esp_err_t touch_pad_timeout_set(bool, uint32_t);
esp_err_t touch_pad_timeout_resume(void);

esp_err_t touch_pad_isr_register(intr_handler_t, void *, touch_pad_intr_mask_t);
esp_err_t touch_pad_intr_enable(touch_pad_intr_mask_t);
esp_err_t touch_pad_intr_disable(touch_pad_intr_mask_t);
esp_err_t touch_pad_intr_clear(touch_pad_intr_mask_t);
uint32_t touch_pad_read_intr_status_mask(void);

esp_err_t touch_pad_filter_set_config(const touch_filter_config_t *);
esp_err_t touch_pad_filter_get_config(touch_filter_config_t *);
esp_err_t touch_pad_filter_enable(void);
esp_err_t touch_pad_filter_disable(void);
esp_err_t touch_pad_denoise_set_config(const touch_pad_denoise_t *);
esp_err_t touch_pad_denoise_get_config(touch_pad_denoise_t *);
esp_err_t touch_pad_denoise_enable(void);
esp_err_t touch_pad_denoise_disable(void);
esp_err_t touch_pad_denoise_read_data(uint32_t *);
esp_err_t touch_pad_waterproof_set_config(const touch_pad_waterproof_t *);
esp_err_t touch_pad_waterproof_get_config(touch_pad_waterproof_t *);
esp_err_t touch_pad_waterproof_enable(void);
esp_err_t touch_pad_waterproof_disable(void);
esp_err_t touch_pad_proximity_enable(touch_pad_t, bool);
esp_err_t touch_pad_proximity_set_count(touch_pad_t, uint32_t);
esp_err_t touch_pad_proximity_get_count(touch_pad_t, uint32_t *);
esp_err_t touch_pad_proximity_get_data(touch_pad_t, uint32_t *);

esp_err_t touch_pad_sleep_set_threshold(touch_pad_t, uint32_t);
esp_err_t touch_pad_sleep_get_threshold(touch_pad_t, uint32_t *);
esp_err_t touch_pad_sleep_channel_get_info(touch_pad_sleep_channel_t *);
esp_err_t touch_pad_sleep_channel_enable(touch_pad_t, bool);
esp_err_t touch_pad_sleep_channel_enable_proximity(touch_pad_t, bool);
esp_err_t touch_pad_sleep_channel_read_benchmark(touch_pad_t, uint32_t *);
esp_err_t touch_pad_sleep_channel_read_smooth(touch_pad_t, uint32_t *);
esp_err_t touch_pad_sleep_channel_read_data(touch_pad_t, uint32_t *);
esp_err_t touch_pad_sleep_channel_read_proximity_cnt(touch_pad_t, uint32_t *);
esp_err_t touch_pad_sleep_channel_reset_benchmark(void);
esp_err_t touch_pad_sleep_channel_set_work_time(uint16_t, uint16_t);
