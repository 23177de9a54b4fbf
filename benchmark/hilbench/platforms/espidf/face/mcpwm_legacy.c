/* The motor PWM's legacy driver, whose timers count microseconds. */
#include "driver/mcpwm.h"

#include "mcpwm.h"

#define TAG "mcpwm(legacy)"
#define HERTZ 1000000

static struct timer {
    struct mcpwm_counter counter;
    struct mcpwm_output outputs[MCPWM_GEN_MAX];
} timers[MCPWM_UNIT_MAX][MCPWM_TIMER_MAX];

#define ENTER(unit, number, side)                                                               \
    rt_spend(COST_DRIVER);                                                                      \
    REQUIRE_ARGUMENT(unit < MCPWM_UNIT_MAX && number < MCPWM_TIMER_MAX && side < MCPWM_GEN_MAX, \
                     "no such output");                                                         \
    struct timer *timer = &timers[unit][number]

static esp_err_t show(struct timer *timer) {
    for (int side = 0; side < MCPWM_GEN_MAX; side++) {
        timer->outputs[side].counter = &timer->counter;
        mcpwm_show(&timer->outputs[side]);
    }
    return ESP_OK;
}

esp_err_t mcpwm_gpio_init(mcpwm_unit_t unit, mcpwm_io_signals_t signal, int pin) {
    if (pin < 0) return ESP_OK;
    if (signal > MCPWM2B) rt_unmodelled("the legacy MCPWM driver's inputs");
    ENTER(unit, signal / 2, signal % 2);
    REQUIRE_ARGUMENT(pad_exists(pin), "no such GPIO");
    pad_connect(pin, GPIO_MODE_OUTPUT, &timer->outputs[signal % 2]);
    return show(timer);
}

esp_err_t mcpwm_init(mcpwm_unit_t unit, mcpwm_timer_t number, const mcpwm_config_t *config) {
    ENTER(unit, number, 0);
    if (config->counter_mode != MCPWM_UP_COUNTER)
        rt_unmodelled("an MCPWM timer that does not count up");
    timer->counter = (struct mcpwm_counter){HERTZ, HERTZ / config->frequency};
    for (int side = 0; side < MCPWM_GEN_MAX; side++) {
        mcpwm_set_duty(unit, number, side, side ? config->cmpr_b : config->cmpr_a);
        mcpwm_set_duty_type(unit, number, side, config->duty_mode);
    }
    return mcpwm_start(unit, number);
}

esp_err_t mcpwm_set_frequency(mcpwm_unit_t unit, mcpwm_timer_t number, uint32_t hertz) {
    ENTER(unit, number, 0);
    uint32_t period = HERTZ / hertz;
    for (int side = 0; side < MCPWM_GEN_MAX; side++)
        timer->outputs[side].compare *= (float)period / (timer->counter.period ?: 1);
    timer->counter.period = period;
    return show(timer);
}

esp_err_t mcpwm_set_duty_in_us(mcpwm_unit_t unit, mcpwm_timer_t number, mcpwm_generator_t side,
                               uint32_t us) {
    ENTER(unit, number, side);
    timer->outputs[side].compare = (uint16_t)us;
    return show(timer);
}

esp_err_t mcpwm_set_duty(mcpwm_unit_t unit, mcpwm_timer_t number, mcpwm_generator_t side,
                         float percent) {
    ENTER(unit, number, side);
    return mcpwm_set_duty_in_us(unit, number, side,
                                ((uint16_t)(timer->counter.period - 1) + 1) * percent / 100);
}

esp_err_t mcpwm_set_duty_type(mcpwm_unit_t unit, mcpwm_timer_t number, mcpwm_generator_t side,
                              mcpwm_duty_type_t type) {
    ENTER(unit, number, side);
    REQUIRE_ARGUMENT(type <= MCPWM_DUTY_MODE_FORCE_HIGH, "no such duty type");
    bool starts_high = type == MCPWM_DUTY_MODE_0 || type == MCPWM_DUTY_MODE_FORCE_HIGH;
    bool ends_high = type == MCPWM_DUTY_MODE_1 || type == MCPWM_DUTY_MODE_FORCE_HIGH;
    timer->outputs[side].at_start = starts_high ? MCPWM_GEN_ACTION_HIGH : MCPWM_GEN_ACTION_LOW;
    timer->outputs[side].at_compare = ends_high ? MCPWM_GEN_ACTION_HIGH : MCPWM_GEN_ACTION_LOW;
    return show(timer);
}

esp_err_t mcpwm_set_signal_high(mcpwm_unit_t unit, mcpwm_timer_t number, mcpwm_generator_t side) {
    return mcpwm_set_duty_type(unit, number, side, MCPWM_DUTY_MODE_FORCE_HIGH);
}

esp_err_t mcpwm_set_signal_low(mcpwm_unit_t unit, mcpwm_timer_t number, mcpwm_generator_t side) {
    return mcpwm_set_duty_type(unit, number, side, MCPWM_DUTY_MODE_FORCE_LOW);
}

static esp_err_t run(mcpwm_unit_t unit, mcpwm_timer_t number, bool running) {
    ENTER(unit, number, 0);
    timer->counter.ever_ran |= timer->counter.running = running && timer->counter.hertz;
    return show(timer);
}

esp_err_t mcpwm_start(mcpwm_unit_t unit, mcpwm_timer_t number) { return run(unit, number, true); }
esp_err_t mcpwm_stop(mcpwm_unit_t unit, mcpwm_timer_t number) { return run(unit, number, false); }
