#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include "hal/gpio_types.h"
#include "hal/rmt_types.h"

typedef struct rmt_channel_t *rmt_channel_handle_t;
typedef struct rmt_encoder_t *rmt_encoder_handle_t;

typedef struct {
    rmt_symbol_word_t *received_symbols;
    size_t num_symbols;
} rmt_rx_done_event_data_t;
typedef bool (*rmt_rx_done_callback_t)(rmt_channel_handle_t channel,
                                       const rmt_rx_done_event_data_t *event, void *context);

typedef struct rmt_sync_manager_t *rmt_sync_manager_handle_t;
typedef struct {
    size_t num_symbols;
} rmt_tx_done_event_data_t;
typedef bool (*rmt_tx_done_callback_t)(rmt_channel_handle_t, const rmt_tx_done_event_data_t *,
                                       void *);
