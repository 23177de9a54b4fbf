#pragma once
#include "esp_err.h"
#include "esp_types.h"
#include "freertos/FreeRTOS.h"
#include "freertos/semphr.h"
#include "driver/i2s_types_legacy.h"

#warning "driver/i2s.h is deprecated in favour of driver/i2s_std.h, i2s_pdm.h and i2s_tdm.h"

esp_err_t i2s_driver_install(i2s_port_t, const i2s_config_t *, int, void *);
esp_err_t i2s_driver_uninstall(i2s_port_t);
esp_err_t i2s_set_pin(i2s_port_t, const i2s_pin_config_t *);
esp_err_t i2s_start(i2s_port_t);
esp_err_t i2s_stop(i2s_port_t);
esp_err_t i2s_read(i2s_port_t, void *, size_t, size_t *, TickType_t);
esp_err_t i2s_write(i2s_port_t, const void *, size_t, size_t *, TickType_t);
esp_err_t i2s_write_expand(i2s_port_t, const void *, size_t, size_t, size_t, size_t *, TickType_t);
esp_err_t i2s_zero_dma_buffer(i2s_port_t);
esp_err_t i2s_set_sample_rates(i2s_port_t, uint32_t);
esp_err_t i2s_set_clk(i2s_port_t, uint32_t, uint32_t, i2s_channel_t);
float i2s_get_clk(i2s_port_t);
esp_err_t i2s_pcm_config(i2s_port_t, const i2s_pcm_cfg_t *);
esp_err_t i2s_set_pdm_rx_down_sample(i2s_port_t, i2s_pdm_dsr_t);
esp_err_t i2s_set_pdm_tx_up_sample(i2s_port_t, const i2s_pdm_tx_upsample_cfg_t *);
