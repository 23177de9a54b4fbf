#pragma once
#include "driver/rmt_common.h"
#include "driver/rmt_encoder.h"

typedef struct {
    gpio_num_t gpio_num;
    soc_periph_rmt_clk_src_t clk_src;
    uint32_t resolution_hz;
    size_t mem_block_symbols, trans_queue_depth;
    struct {
        uint32_t invert_out : 1, with_dma : 1, io_loop_back : 1, io_od_mode : 1;
    } flags;
    int intr_priority;
} rmt_tx_channel_config_t;
typedef struct {
    int loop_count;
    struct {
        uint32_t eot_level : 1;
    } flags;
} rmt_transmit_config_t;

esp_err_t rmt_new_tx_channel(const rmt_tx_channel_config_t *, rmt_channel_handle_t *);
esp_err_t rmt_transmit(rmt_channel_handle_t, rmt_encoder_handle_t, const void *, size_t,
                       const rmt_transmit_config_t *);
esp_err_t rmt_tx_wait_all_done(rmt_channel_handle_t, int);

typedef struct {
    rmt_tx_done_callback_t on_trans_done;
} rmt_tx_event_callbacks_t;
typedef struct {
    const rmt_channel_handle_t *tx_channel_array;
    size_t array_size;
} rmt_sync_manager_config_t;

esp_err_t rmt_tx_register_event_callbacks(rmt_channel_handle_t, const rmt_tx_event_callbacks_t *,
                                          void *);
esp_err_t rmt_new_sync_manager(const rmt_sync_manager_config_t *, rmt_sync_manager_handle_t *);
esp_err_t rmt_del_sync_manager(rmt_sync_manager_handle_t);
esp_err_t rmt_sync_reset(rmt_sync_manager_handle_t);
