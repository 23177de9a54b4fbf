#pragma once
#include <stdint.h>
#include <stdbool.h>
#include "sdkconfig.h"
#include "esp_err.h"
#include "freertos/FreeRTOS.h"
#include "freertos/ringbuf.h"
#include "driver/rmt_types_legacy.h"

#warning "driver/rmt.h is deprecated in favour of driver/rmt_tx.h and driver/rmt_rx.h"

esp_err_t rmt_config(const rmt_config_t *);
esp_err_t rmt_driver_install(rmt_channel_t, size_t, int);
esp_err_t rmt_write_items(rmt_channel_t, const rmt_item32_t *, int, bool);
esp_err_t rmt_wait_tx_done(rmt_channel_t, TickType_t);
esp_err_t rmt_get_counter_clock(rmt_channel_t, uint32_t *);
esp_err_t rmt_driver_uninstall(rmt_channel_t);
esp_err_t rmt_tx_start(rmt_channel_t, bool);
esp_err_t rmt_tx_stop(rmt_channel_t);
esp_err_t rmt_rx_start(rmt_channel_t, bool);
esp_err_t rmt_rx_stop(rmt_channel_t);
esp_err_t rmt_get_ringbuf_handle(rmt_channel_t, RingbufHandle_t *);
esp_err_t rmt_set_clk_div(rmt_channel_t, uint8_t);
esp_err_t rmt_set_tx_loop_mode(rmt_channel_t, bool);
esp_err_t rmt_set_idle_level(rmt_channel_t, bool, rmt_idle_level_t);
esp_err_t rmt_set_rx_idle_thresh(rmt_channel_t, uint16_t);
esp_err_t rmt_set_rx_filter(rmt_channel_t, bool, uint8_t);
esp_err_t rmt_set_gpio(rmt_channel_t, rmt_mode_t, gpio_num_t, bool);
esp_err_t rmt_set_tx_carrier(rmt_channel_t, bool, uint16_t, uint16_t, rmt_carrier_level_t);
esp_err_t rmt_fill_tx_items(rmt_channel_t, const rmt_item32_t *, uint16_t, uint16_t);
esp_err_t rmt_get_clk_div(rmt_channel_t, uint8_t *);
esp_err_t rmt_get_rx_idle_thresh(rmt_channel_t, uint16_t *);
esp_err_t rmt_set_mem_block_num(rmt_channel_t, uint8_t);
esp_err_t rmt_get_mem_block_num(rmt_channel_t, uint8_t *);
esp_err_t rmt_set_mem_pd(rmt_channel_t, bool);
esp_err_t rmt_get_mem_pd(rmt_channel_t, bool *);
esp_err_t rmt_tx_memory_reset(rmt_channel_t);
esp_err_t rmt_rx_memory_reset(rmt_channel_t);
esp_err_t rmt_set_memory_owner(rmt_channel_t, rmt_mem_owner_t);
esp_err_t rmt_get_memory_owner(rmt_channel_t, rmt_mem_owner_t *);
esp_err_t rmt_get_tx_loop_mode(rmt_channel_t, bool *);
esp_err_t rmt_set_tx_loop_count(rmt_channel_t, uint32_t);
esp_err_t rmt_enable_tx_loop_autostop(rmt_channel_t, bool);
esp_err_t rmt_set_source_clk(rmt_channel_t, rmt_source_clk_t);
esp_err_t rmt_get_source_clk(rmt_channel_t, rmt_source_clk_t *);
esp_err_t rmt_get_idle_level(rmt_channel_t, bool *, rmt_idle_level_t *);
esp_err_t rmt_get_status(rmt_channel_t, uint32_t *);
esp_err_t rmt_get_channel_status(rmt_channel_status_result_t *);
esp_err_t rmt_add_channel_to_group(rmt_channel_t);
esp_err_t rmt_remove_channel_from_group(rmt_channel_t);

esp_err_t rmt_set_rx_intr_en(rmt_channel_t, bool);
esp_err_t rmt_set_tx_intr_en(rmt_channel_t, bool);
esp_err_t rmt_set_err_intr_en(rmt_channel_t, bool);
esp_err_t rmt_set_rx_thr_intr_en(rmt_channel_t, bool, uint16_t);
esp_err_t rmt_set_tx_thr_intr_en(rmt_channel_t, bool, uint16_t);
esp_err_t rmt_isr_register(void (*)(void *), void *, int, rmt_isr_handle_t *);
esp_err_t rmt_isr_deregister(rmt_isr_handle_t);
rmt_tx_end_callback_t rmt_register_tx_end_callback(rmt_tx_end_fn_t, void *);

esp_err_t rmt_translator_init(rmt_channel_t, sample_to_rmt_t);
esp_err_t rmt_translator_set_context(rmt_channel_t, void *);
esp_err_t rmt_translator_get_context(const size_t *, void **);
esp_err_t rmt_write_sample(rmt_channel_t, const uint8_t *, size_t, bool);
