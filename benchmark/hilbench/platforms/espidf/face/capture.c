/* The motor controller's capture unit, which stamps a pin's edges with the APB clock. */
#include "driver/mcpwm_cap.h"
#include "pad.h"

#define TAG "mcpwm"

static struct mcpwm_cap_timer_t {
    bool used, enabled, running;
} timers[2];

static struct mcpwm_cap_channel_t {
    mcpwm_cap_timer_handle_t timer;
    mcpwm_capture_channel_config_t config;
    bool enabled;
    mcpwm_capture_event_cb_t callback;
    void *context;
} channels[PADS];

static void on_edge(int pin, bool level) {
    mcpwm_cap_channel_handle_t channel = &channels[pin];
    bool rose = level != channel->config.flags.invert_cap_signal;
    bool wanted = rose ? channel->config.flags.pos_edge : channel->config.flags.neg_edge;
    if (!wanted || !channel->enabled || !channel->callback) return;
    uint32_t stamp = channel->timer->running ? rt_now() * (APB_CLK_FREQ / 1000000) / RT_US : 0;
    mcpwm_capture_event_data_t event = {stamp, rose ? MCPWM_CAP_EDGE_POS : MCPWM_CAP_EDGE_NEG};
    rt_note_pin_interrupt(pin);
    __esp_yield_from_isr(channel->callback(channel, &event, channel->context));
}

esp_err_t mcpwm_new_capture_timer(const mcpwm_capture_timer_config_t *config,
                                  mcpwm_cap_timer_handle_t *created) {
    REQUIRE_ARGUMENT(config && created && (unsigned)config->group_id < 2, "no such group");
    REQUIRE(!timers[config->group_id].used, ESP_ERR_NOT_FOUND, "the group's timer is in use");
    *created = &timers[config->group_id];
    (*created)->used = true;
    return ESP_OK;
}

esp_err_t mcpwm_capture_timer_enable(mcpwm_cap_timer_handle_t timer) {
    REQUIRE_ARGUMENT(timer, "the handle is NULL");
    REQUIRE_STATE(!timer->enabled, "the timer is enabled");
    timer->enabled = true;
    return ESP_OK;
}

esp_err_t mcpwm_capture_timer_start(mcpwm_cap_timer_handle_t timer) {
    REQUIRE_ARGUMENT(timer, "the handle is NULL");
    REQUIRE_STATE(timer->enabled, "the timer is not enabled");
    timer->running = true;
    return ESP_OK;
}

esp_err_t mcpwm_capture_timer_get_resolution(mcpwm_cap_timer_handle_t timer, uint32_t *hertz) {
    REQUIRE_ARGUMENT(timer && hertz, "a pointer is NULL");
    *hertz = APB_CLK_FREQ;
    return ESP_OK;
}

esp_err_t mcpwm_new_capture_channel(mcpwm_cap_timer_handle_t timer,
                                    const mcpwm_capture_channel_config_t *config,
                                    mcpwm_cap_channel_handle_t *created) {
    REQUIRE_ARGUMENT(timer && config && created && pad_exists(config->gpio_num),
                     "invalid argument");
    REQUIRE_ARGUMENT(config->prescale && config->prescale <= 256, "the prescaler is out of range");
    int pin = config->gpio_num;
    if (config->prescale > 1 || channels[pin].timer)
        rt_unmodelled("a capture prescaler, or two capture channels on a pin");
    channels[pin] = (struct mcpwm_cap_channel_t){timer, *config};
    pads[pin].pull_up = config->flags.pull_up;
    pads[pin].pull_down = config->flags.pull_down;
    pad_connect(pin, GPIO_MODE_INPUT, NULL);
    pad_watch(pin, on_edge);
    *created = &channels[pin];
    return ESP_OK;
}

static esp_err_t enable(mcpwm_cap_channel_handle_t channel, bool enabled) {
    REQUIRE_ARGUMENT(channel, "the handle is NULL");
    REQUIRE_STATE(channel->enabled != enabled, "the channel is in that state already");
    channel->enabled = enabled;
    return ESP_OK;
}

esp_err_t mcpwm_capture_channel_enable(mcpwm_cap_channel_handle_t channel) {
    return enable(channel, true);
}

esp_err_t mcpwm_capture_channel_disable(mcpwm_cap_channel_handle_t channel) {
    return enable(channel, false);
}

esp_err_t mcpwm_capture_channel_register_event_callbacks(
    mcpwm_cap_channel_handle_t channel, const mcpwm_capture_event_callbacks_t *callbacks,
    void *context) {
    REQUIRE_ARGUMENT(channel && callbacks, "a pointer is NULL");
    REQUIRE_STATE(!channel->enabled, "the channel is enabled");
    channel->callback = callbacks->on_cap;
    channel->context = context;
    return ESP_OK;
}
