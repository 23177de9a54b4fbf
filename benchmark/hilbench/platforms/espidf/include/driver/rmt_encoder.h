#pragma once
#include "driver/rmt_types.h"
#include "esp_err.h"

typedef enum {
    RMT_ENCODING_RESET, RMT_ENCODING_COMPLETE, RMT_ENCODING_MEM_FULL,
} rmt_encode_state_t;
typedef struct rmt_encoder_t {
    size_t (*encode)(rmt_encoder_handle_t, rmt_channel_handle_t, const void *, size_t,
                     rmt_encode_state_t *);
    esp_err_t (*reset)(rmt_encoder_handle_t), (*del)(rmt_encoder_handle_t);
} rmt_encoder_t;

typedef struct {
    rmt_symbol_word_t bit0, bit1;
    struct {
        uint32_t msb_first : 1;
    } flags;
} rmt_bytes_encoder_config_t;
typedef struct {
} rmt_copy_encoder_config_t;

esp_err_t rmt_new_bytes_encoder(const rmt_bytes_encoder_config_t *, rmt_encoder_handle_t *);
esp_err_t rmt_new_copy_encoder(const rmt_copy_encoder_config_t *, rmt_encoder_handle_t *);

esp_err_t rmt_del_encoder(rmt_encoder_handle_t);
esp_err_t rmt_encoder_reset(rmt_encoder_handle_t);
