/* The remote control peripheral's transmitter, one transmission at a time. */
#include "driver/rmt_tx.h"
#include "rmt.h"

#define TAG "rmt"
#define DURATION(half) ((half) & 0x7FFF)

/* It copies symbols, or makes one for each bit. */
struct encoder {
    rmt_encoder_t base;
    bool copies;
    rmt_bytes_encoder_config_t bits;
    rmt_channel_handle_t last_channel;
};

static void drive(rmt_channel_handle_t channel, bool level) {
    const struct pad *pad = &pads[channel->pin];
    enum rt_drive high = !(pad->mode & GPIO_MODE_DEF_OD) ? RT_HIGH
                         : pad->pull_up                  ? RT_PULL_UP
                                                         : RT_FLOAT;
    if (pad_carries(channel->pin, channel))
        rt_pin_drive(channel->pin, level != channel->inverted ? high : RT_LOW);
}

/* A duration of 0 ends a round early. */
static void send_next(void *argument) {
    rmt_channel_handle_t channel = argument;
    if (channel->count == channel->room || !DURATION(channel->halves[channel->count])) {
        bool empty = !channel->count;
        channel->count = 0;
        if (empty || (channel->rounds_left >= 0 && --channel->rounds_left <= 0)) {
            channel->busy = false;
            drive(channel, channel->final_level);
            return rt_wake_all(&channel->awaiting_end, RT_OK);
        }
    }
    uint16_t half = channel->halves[channel->count++];
    drive(channel, half >> 15);
    channel->last_edge += DURATION(half) * RT_SECOND / channel->hertz;
    rt_timer_start(&channel->timer, channel->last_edge, 0);
}

void rmt_connect(rmt_channel_handle_t channel, int pin, gpio_mode_t mode) {
    channel->pin = pin;
    channel->timer = (rt_timer){.expired = send_next, .argument = channel, .in_hardware = true};
    pad_connect(pin, mode, channel);
    drive(channel, channel->final_level);
}

esp_err_t rmt_new_tx_channel(const rmt_tx_channel_config_t *config, rmt_channel_handle_t *created) {
    REQUIRE_ARGUMENT(config && created && config->trans_queue_depth && pad_exists(config->gpio_num),
                     "invalid argument");
    rmt_channel_handle_t channel = idf_zeroed(sizeof *channel);
    if (!channel) return ESP_ERR_NO_MEM;
    esp_err_t refusal =
        rmt_set_up(channel, config->clk_src, config->resolution_hz, config->mem_block_symbols);
    if (refusal) return refusal;
    channel->inverted = config->flags.invert_out;
    gpio_mode_t mode = GPIO_MODE_OUTPUT | (config->flags.io_od_mode ? GPIO_MODE_DEF_OD : 0) |
                       (config->flags.io_loop_back ? GPIO_MODE_INPUT : 0);
    gpio_config(&(gpio_config_t){BIT64(config->gpio_num), mode, GPIO_PULLUP_ENABLE});
    rmt_connect(*created = channel, config->gpio_num, mode);
    return ESP_OK;
}

static size_t encode(rmt_encoder_handle_t encoder, rmt_channel_handle_t channel, const void *data,
                     size_t size, rmt_encode_state_t *state) {
    rt_unmodelled("calling an RMT encoder directly");
}

/* The chip encodes a long transmission as it goes, but here that is all done at its start. */
static esp_err_t reset(rmt_encoder_handle_t encoder) {
    rmt_channel_handle_t channel = ((struct encoder *)encoder)->last_channel;
    if (channel && channel->busy) rt_unmodelled("resetting or deleting an RMT encoder in use");
    return ESP_OK;
}

static esp_err_t release(rmt_encoder_handle_t encoder) {
    reset(encoder);
    rt_release(encoder);
    return ESP_OK;
}

esp_err_t rmt_encoder_reset(rmt_encoder_handle_t encoder) {
    REQUIRE_ARGUMENT(encoder, "the handle is NULL");
    return encoder->reset(encoder);
}

esp_err_t rmt_del_encoder(rmt_encoder_handle_t encoder) {
    REQUIRE_ARGUMENT(encoder, "the handle is NULL");
    return encoder->del(encoder);
}

static esp_err_t new_encoder(const void *config, struct encoder encoder,
                             rmt_encoder_handle_t *created) {
    REQUIRE_ARGUMENT(config && created, "a pointer is NULL");
    if (!(*created = rt_allocate(sizeof encoder))) return ESP_ERR_NO_MEM;
    encoder.base = (rmt_encoder_t){encode, reset, release};
    *(struct encoder *)*created = encoder;
    return ESP_OK;
}

esp_err_t rmt_new_copy_encoder(const rmt_copy_encoder_config_t *config,
                               rmt_encoder_handle_t *created) {
    return new_encoder(config, (struct encoder){.copies = true}, created);
}

esp_err_t rmt_new_bytes_encoder(const rmt_bytes_encoder_config_t *config,
                                rmt_encoder_handle_t *created) {
    REQUIRE_ARGUMENT(config, "the configuration is NULL");
    return new_encoder(config, (struct encoder){.bits = *config}, created);
}

esp_err_t rmt_transmit(rmt_channel_handle_t channel, rmt_encoder_handle_t handle,
                       const void *payload, size_t size, const rmt_transmit_config_t *config) {
    rt_spend(10 * RT_US);
    REQUIRE_ARGUMENT(channel && handle && payload && size && config, "invalid argument");
    REQUIRE_STATE(channel->enabled, "the channel is not enabled");
    if (channel->busy) rt_unmodelled("a queue of RMT transmissions");
    if (handle->encode != encode) rt_unmodelled("an RMT encoder of the firmware's own");
    struct encoder *encoder = (struct encoder *)handle;
    encoder->last_channel = channel;
    size_t count = encoder->copies ? size / sizeof(rmt_symbol_word_t) : 8 * size;
    if (channel->halves) rt_release(channel->halves);
    rmt_symbol_word_t *symbols = rt_allocate((count + 1) * sizeof *symbols);
    if (!symbols) rt_unmodelled("so long an RMT transmission");
    for (size_t i = 0; i < count; i++) {
        int shift = encoder->bits.flags.msb_first ? 7 - i % 8 : i % 8;
        if (encoder->copies) symbols[i] = ((const rmt_symbol_word_t *)payload)[i];
        else
            symbols[i] = ((const uint8_t *)payload)[i / 8] >> shift & 1 ? encoder->bits.bit1
                                                                        : encoder->bits.bit0;
    }
    channel->halves = (uint16_t *)symbols;
    channel->room = 2 * count;
    channel->count = 0;
    channel->rounds_left = config->loop_count;
    channel->final_level = config->flags.eot_level;
    channel->last_edge = rt_now();
    channel->busy = true;
    send_next(channel);
    return ESP_OK;
}

esp_err_t rmt_tx_wait_all_done(rmt_channel_handle_t channel, int milliseconds) {
    REQUIRE_ARGUMENT(channel, "the handle is NULL");
    rt_ns deadline = ticks_deadline(milliseconds < 0 ? portMAX_DELAY : pdMS_TO_TICKS(milliseconds));
    return channel->busy && rt_wait(&channel->awaiting_end, deadline, NULL) ? ESP_ERR_TIMEOUT
                                                                            : ESP_OK;
}

void rmt_abort_transmission(rmt_channel_handle_t channel) {
    if (!channel->busy || channel->timer.expired != send_next) return;
    channel->count = channel->room = 0;
    send_next(channel);
}
