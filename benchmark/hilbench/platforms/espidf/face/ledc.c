#include "ledc.h"

/* A divider has 10 whole and 8 fractional bits. */
#define DIVIDER_ONE 256
#define DIVIDER_LIMIT (1024 * DIVIDER_ONE)
#define DUTY_MASK 0x7FFF

struct ledc_channel ledc_channels[LEDC_CHANNEL_MAX];
static struct {
    uint32_t divider, bits;
    bool paused;
} timers[LEDC_TIMER_MAX];
/* All timers share one clock, so the last choice wins. */
static ledc_clk_cfg_t clock_source = LEDC_USE_APB_CLK;
static bool started;

esp_err_t ledc_check(ledc_mode_t mode, unsigned index, unsigned count) {
    rt_spend(COST_KERNEL);
    REQUIRE_ARGUMENT(mode < LEDC_SPEED_MODE_MAX, "no such speed mode");
    REQUIRE_ARGUMENT(index < count, "no such channel or timer");
    REQUIRE_STATE(started, "LEDC is not initialised");
    return ESP_OK;
}

uint32_t ledc_full_duty(ledc_channel_t channel) {
    uint32_t bits = timers[ledc_channels[channel].timer].bits;
    return bits ? 1u << bits : 0;
}

rt_ns ledc_period(ledc_channel_t channel) {
    uint64_t cycles =
        (uint64_t)timers[ledc_channels[channel].timer].divider * ledc_full_duty(channel);
    return cycles * RT_SECOND / DIVIDER_ONE / idf_clock_hz(clock_source);
}

static void show(ledc_channel_t index) {
    const struct ledc_channel *channel = &ledc_channels[index];
    rt_ns period = ledc_period(index);
    uint32_t full = ledc_full_duty(index);
    for (int pin = 0; pin < PADS; pin++) {
        if (!pad_carries(pin, channel)) continue;
        if (channel->running && period && !timers[channel->timer].paused) {
            rt_pwm(pin, period, channel->duty < full ? period * channel->duty / full : period,
                   pads[pin].inverted);
        } else {
            bool frozen = channel->running && period;
            bool high = frozen ? rt_pin_level(pin)
                               : (!channel->running && channel->idle_level) != pads[pin].inverted;
            rt_pin_drive(pin, high ? RT_HIGH : RT_LOW);
        }
    }
}

static esp_err_t show_all(void) {
    for (int channel = 0; channel < LEDC_CHANNEL_MAX; channel++) show(channel);
    return ESP_OK;
}

void ledc_output(ledc_channel_t channel, uint32_t duty) {
    ledc_channels[channel].duty = ledc_channels[channel].next_duty = duty;
    ledc_channels[channel].running = true;
    show(channel);
}

static esp_err_t set_timer(ledc_timer_t timer, ledc_clk_cfg_t wanted, uint32_t hertz,
                           uint32_t bits) {
    static const ledc_clk_cfg_t sources[] = {LEDC_USE_APB_CLK, LEDC_USE_XTAL_CLK,
                                             LEDC_USE_RC_FAST_CLK};
    if (!hertz) rt_fault("division by zero in the LEDC driver: the frequency is 0 Hz");
    /* Only to refuse a clock that is not modelled. */
    idf_clock_hz(wanted);
    uint64_t counts = (uint64_t)hertz << bits;
    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++) {
        uint64_t divider = ((uint64_t)idf_clock_hz(sources[i]) * DIVIDER_ONE + counts / 2) / counts;
        if ((wanted && wanted != sources[i]) || divider < DIVIDER_ONE || divider >= DIVIDER_LIMIT)
            continue;
        clock_source = sources[i];
        timers[timer].divider = divider;
        timers[timer].bits = bits;
        return show_all();
    }
    ESP_LOGE(TAG, "no divider gives this frequency at this duty resolution");
    return ESP_FAIL;
}

esp_err_t ledc_timer_config(const ledc_timer_config_t *config) {
    REQUIRE_ARGUMENT(config && config->freq_hz, "the frequency is zero");
    REQUIRE_ARGUMENT(config->duty_resolution && config->duty_resolution < LEDC_TIMER_BIT_MAX,
                     "no such duty resolution");
    started = true;
    ENTER(config->speed_mode, config->timer_num, LEDC_TIMER_MAX);
    return set_timer(config->timer_num, config->clk_cfg, config->freq_hz, config->duty_resolution);
}

esp_err_t ledc_set_freq(ledc_mode_t mode, ledc_timer_t timer, uint32_t hertz) {
    ENTER(mode, timer, LEDC_TIMER_MAX);
    return set_timer(timer, clock_source, hertz, timers[timer].bits);
}

uint32_t ledc_get_freq(ledc_mode_t mode, ledc_timer_t timer) {
    ENTER(mode, timer, LEDC_TIMER_MAX);
    uint64_t cycles = (uint64_t)timers[timer].divider << timers[timer].bits;
    return cycles ? ((uint64_t)idf_clock_hz(clock_source) * DIVIDER_ONE + cycles / 2) / cycles : 0;
}

static esp_err_t pause_timer(ledc_mode_t mode, ledc_timer_t timer, bool paused) {
    ENTER(mode, timer, LEDC_TIMER_MAX);
    timers[timer].paused = paused;
    return show_all();
}

esp_err_t ledc_timer_pause(ledc_mode_t mode, ledc_timer_t timer) {
    return pause_timer(mode, timer, true);
}
esp_err_t ledc_timer_resume(ledc_mode_t mode, ledc_timer_t timer) {
    return pause_timer(mode, timer, false);
}
esp_err_t ledc_timer_rst(ledc_mode_t mode, ledc_timer_t timer) {
    return ledc_check(mode, timer, LEDC_TIMER_MAX);
}

static esp_err_t route(int pin, ledc_channel_t channel, bool inverted) {
    if (!pad_carries(pin, &ledc_channels[channel]))
        pad_connect(pin, GPIO_MODE_OUTPUT, &ledc_channels[channel]);
    pads[pin].inverted = inverted;
    show(channel);
    return ESP_OK;
}

esp_err_t ledc_set_pin(int pin, ledc_mode_t mode, ledc_channel_t channel) {
    REQUIRE_ARGUMENT(pad_exists(pin) && mode < LEDC_SPEED_MODE_MAX && channel < LEDC_CHANNEL_MAX,
                     "invalid argument");
    return route(pin, channel, false);
}

esp_err_t ledc_channel_config(const ledc_channel_config_t *config) {
    REQUIRE_ARGUMENT(config && pad_exists(config->gpio_num), "no such GPIO");
    REQUIRE_ARGUMENT(config->timer_sel < LEDC_TIMER_MAX, "no such timer");
    REQUIRE_ARGUMENT(config->intr_type < LEDC_INTR_MAX, "no such interrupt type");
    started = true;
    ENTER(config->speed_mode, config->channel, LEDC_CHANNEL_MAX);
    ledc_set_duty(config->speed_mode, config->channel, config->duty);
    ledc_channels[config->channel].timer = config->timer_sel;
    ledc_update_duty(config->speed_mode, config->channel);
    return route(config->gpio_num, config->channel, config->flags.output_invert);
}

esp_err_t ledc_bind_channel_timer(ledc_mode_t mode, ledc_channel_t channel, ledc_timer_t timer) {
    ENTER(mode, channel, LEDC_CHANNEL_MAX);
    REQUIRE_ARGUMENT(timer < LEDC_TIMER_MAX, "no such timer");
    ledc_channels[channel].timer = timer;
    return show_all();
}

esp_err_t ledc_set_duty(ledc_mode_t mode, ledc_channel_t channel, uint32_t duty) {
    ENTER(mode, channel, LEDC_CHANNEL_MAX);
    ledc_await_fade(channel);
    ledc_channels[channel].next_duty = duty & DUTY_MASK;
    return ESP_OK;
}

esp_err_t ledc_set_duty_with_hpoint(ledc_mode_t mode, ledc_channel_t channel, uint32_t duty,
                                    uint32_t hpoint) {
    return ledc_set_duty(mode, channel, duty);
}

esp_err_t ledc_update_duty(ledc_mode_t mode, ledc_channel_t channel) {
    ENTER(mode, channel, LEDC_CHANNEL_MAX);
    ledc_output(channel, ledc_channels[channel].next_duty);
    return ESP_OK;
}

uint32_t ledc_get_duty(ledc_mode_t mode, ledc_channel_t channel) {
    ENTER(mode, channel, LEDC_CHANNEL_MAX);
    return ledc_channels[channel].duty;
}

esp_err_t ledc_stop(ledc_mode_t mode, ledc_channel_t channel, uint32_t idle_level) {
    ENTER(mode, channel, LEDC_CHANNEL_MAX);
    ledc_channels[channel].running = false;
    ledc_channels[channel].idle_level = idle_level & 1;
    show(channel);
    return ESP_OK;
}
