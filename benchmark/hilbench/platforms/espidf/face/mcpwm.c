/* The motor PWM's outputs, and the driver that builds one from a timer, an operator, a comparator
 * and a generator. */
#include "mcpwm.h"

#include "driver/mcpwm_cmpr.h"
#include "driver/mcpwm_gen.h"
#include "driver/mcpwm_oper.h"
#include "driver/mcpwm_timer.h"

#define TAG "mcpwm"
#define GENERATORS 12

void mcpwm_show(const struct mcpwm_output *output) {
    const struct mcpwm_counter *counter = output->counter;
    bool counts = counter && counter->ever_ran;
    /* The period register has 16 bits. */
    uint32_t period = counts ? (uint16_t)(counter->period - 1) + 1 : 0;
    mcpwm_generator_action_t second = output->compare < period ? output->at_compare : 0;
    mcpwm_generator_action_t first = second && !output->compare ? second : output->at_start;
    mcpwm_generator_action_t steady = output->forced ?: !counts ? MCPWM_GEN_ACTION_LOW
        : first && second && first != second ? 0 : first ?: second ?: MCPWM_GEN_ACTION_LOW;
    for (int pin = 0; pin < PADS; pin++) {
        if (!pad_carries(pin, output)) continue;
        if (steady)
            rt_pin_drive(pin,
                         (steady == MCPWM_GEN_ACTION_HIGH) != output->inverted ? RT_HIGH : RT_LOW);
        else if (!counter->running)
            rt_unmodelled("the level at which a stopped MCPWM timer leaves its output");
        else
            rt_pwm(pin, period * RT_SECOND / counter->hertz,
                   output->compare * RT_SECOND / counter->hertz,
                   (first == MCPWM_GEN_ACTION_LOW) != output->inverted);
    }
}

struct mcpwm_timer_t {
    struct mcpwm_counter counter;
    bool enabled;
};
struct mcpwm_oper_t {
    mcpwm_timer_handle_t timer;
};
struct mcpwm_cmpr_t {
    mcpwm_oper_handle_t owner;
    uint32_t value;
};
static struct mcpwm_gen_t {
    struct mcpwm_output output;
    mcpwm_oper_handle_t owner;
    mcpwm_cmpr_handle_t comparator;
} generators[GENERATORS];
static int generator_count;

static esp_err_t show_all(void) {
    rt_spend(COST_DRIVER);
    for (mcpwm_gen_handle_t each = generators; each < generators + generator_count; each++) {
        each->output.counter = each->owner->timer ? &each->owner->timer->counter : NULL;
        each->output.compare = each->comparator ? each->comparator->value : 0;
        mcpwm_show(&each->output);
    }
    return ESP_OK;
}

/* No sync event ever comes, so a setting that waits for that alone would not take effect. */
static void refuse_sync(bool on_sync, bool each_period) {
    if (on_sync && !each_period) rt_unmodelled("an MCPWM setting that waits for a sync event");
}

esp_err_t mcpwm_new_timer(const mcpwm_timer_config_t *config, mcpwm_timer_handle_t *created) {
    REQUIRE_ARGUMENT(config && created && (unsigned)config->group_id < 2 && config->resolution_hz,
                     "invalid argument");
    uint32_t hertz = config->resolution_hz;
    if (config->count_mode != MCPWM_TIMER_COUNT_MODE_UP || MCPWM_SOURCE_HZ % hertz || hertz < 2500)
        rt_unmodelled("an MCPWM timer with this mode or resolution");
    refuse_sync(config->flags.update_period_on_sync, config->flags.update_period_on_empty);
    if (!(*created = idf_zeroed(sizeof **created))) return ESP_ERR_NO_MEM;
    (*created)->counter = (struct mcpwm_counter){hertz, config->period_ticks};
    return ESP_OK;
}

esp_err_t mcpwm_timer_enable(mcpwm_timer_handle_t timer) {
    REQUIRE_ARGUMENT(timer, "the handle is NULL");
    REQUIRE_STATE(!timer->enabled, "the timer is enabled already");
    timer->enabled = true;
    return ESP_OK;
}

esp_err_t mcpwm_timer_start_stop(mcpwm_timer_handle_t timer, mcpwm_timer_start_stop_cmd_t command) {
    REQUIRE_ARGUMENT(timer, "the handle is NULL");
    REQUIRE_STATE(timer->enabled, "the timer is not enabled");
    if (command > MCPWM_TIMER_START_NO_STOP) rt_unmodelled("an MCPWM timer that runs once");
    timer->counter.ever_ran |= timer->counter.running = command == MCPWM_TIMER_START_NO_STOP;
    return show_all();
}

esp_err_t mcpwm_new_operator(const mcpwm_operator_config_t *config, mcpwm_oper_handle_t *created) {
    REQUIRE_ARGUMENT(config && created && (unsigned)config->group_id < 2, "invalid argument");
    refuse_sync(config->flags.update_gen_action_on_sync,
                config->flags.update_gen_action_on_tez || config->flags.update_gen_action_on_tep);
    return (*created = idf_zeroed(sizeof **created)) ? ESP_OK : ESP_ERR_NO_MEM;
}

esp_err_t mcpwm_operator_connect_timer(mcpwm_oper_handle_t owner, mcpwm_timer_handle_t timer) {
    REQUIRE_ARGUMENT(owner && timer, "a handle is NULL");
    owner->timer = timer;
    return show_all();
}

esp_err_t mcpwm_new_comparator(mcpwm_oper_handle_t owner, const mcpwm_comparator_config_t *config,
                               mcpwm_cmpr_handle_t *created) {
    REQUIRE_ARGUMENT(owner && config && created, "a pointer is NULL");
    refuse_sync(config->flags.update_cmp_on_sync,
                config->flags.update_cmp_on_tez || config->flags.update_cmp_on_tep);
    if (!(*created = idf_zeroed(sizeof **created))) return ESP_ERR_NO_MEM;
    (*created)->owner = owner;
    return ESP_OK;
}

esp_err_t mcpwm_comparator_set_compare_value(mcpwm_cmpr_handle_t comparator, uint32_t value) {
    REQUIRE_ARGUMENT(comparator, "the handle is NULL");
    REQUIRE_STATE(comparator->owner->timer, "the operator has no timer");
    REQUIRE_ARGUMENT(value <= comparator->owner->timer->counter.period,
                     "the value is beyond the period");
    comparator->value = value;
    return show_all();
}

esp_err_t mcpwm_new_generator(mcpwm_oper_handle_t owner, const mcpwm_generator_config_t *config,
                              mcpwm_gen_handle_t *created) {
    REQUIRE_ARGUMENT(owner && config && created && pad_exists(config->gen_gpio_num),
                     "invalid argument");
    REQUIRE(generator_count < GENERATORS, ESP_ERR_NOT_FOUND, "no generator is free");
    if (config->flags.io_loop_back || config->flags.io_od_mode)
        rt_unmodelled("an MCPWM output that is read back, or open-drain");
    *created = &generators[generator_count++];
    **created = (struct mcpwm_gen_t){{.inverted = config->flags.invert_pwm}, owner};
    gpio_config(&(gpio_config_t){BIT64(config->gen_gpio_num), GPIO_MODE_OUTPUT});
    pad_connect(config->gen_gpio_num, GPIO_MODE_OUTPUT, &(*created)->output);
    return show_all();
}

esp_err_t mcpwm_generator_set_force_level(mcpwm_gen_handle_t generator, int level, bool held) {
    REQUIRE_ARGUMENT(generator && level <= 1, "invalid argument");
    if (!held) rt_unmodelled("forcing an MCPWM output until its next event");
    generator->output.forced = level < 0 ? 0 : level ? MCPWM_GEN_ACTION_HIGH : MCPWM_GEN_ACTION_LOW;
    return show_all();
}

static mcpwm_generator_action_t level_of(mcpwm_generator_action_t action) {
    if (action > MCPWM_GEN_ACTION_HIGH) rt_unmodelled("an MCPWM output that toggles");
    return action;
}

esp_err_t mcpwm_generator_set_action_on_timer_event(mcpwm_gen_handle_t generator,
                                                    mcpwm_gen_timer_event_action_t rule) {
    REQUIRE_ARGUMENT(generator && rule.event != MCPWM_TIMER_EVENT_INVALID, "invalid argument");
    REQUIRE_STATE(generator->owner->timer, "the operator has no timer");
    if (rule.direction || rule.event != MCPWM_TIMER_EVENT_EMPTY)
        rt_unmodelled("this MCPWM timer event");
    generator->output.at_start = level_of(rule.action);
    return show_all();
}

esp_err_t mcpwm_generator_set_action_on_compare_event(mcpwm_gen_handle_t generator,
                                                      mcpwm_gen_compare_event_action_t rule) {
    REQUIRE_ARGUMENT(generator && rule.comparator, "a handle is NULL");
    if (rule.direction || (generator->comparator && generator->comparator != rule.comparator))
        rt_unmodelled("this MCPWM compare event");
    generator->comparator = rule.comparator;
    generator->output.at_compare = level_of(rule.action);
    return show_all();
}

esp_err_t mcpwm_generator_set_actions_on_timer_event(mcpwm_gen_handle_t generator,
                                                     mcpwm_gen_timer_event_action_t rule, ...) {
    REQUIRE_ARGUMENT(generator, "the handle is NULL");
    esp_err_t refusal = ESP_OK;
    va_list rest;
    va_start(rest, rule);
    for (; !refusal && rule.event != MCPWM_TIMER_EVENT_INVALID; rule = va_arg(rest, typeof(rule)))
        refusal = mcpwm_generator_set_action_on_timer_event(generator, rule);
    va_end(rest);
    return refusal;
}

esp_err_t mcpwm_generator_set_actions_on_compare_event(mcpwm_gen_handle_t generator,
                                                       mcpwm_gen_compare_event_action_t rule, ...) {
    REQUIRE_ARGUMENT(generator, "the handle is NULL");
    esp_err_t refusal = ESP_OK;
    va_list rest;
    va_start(rest, rule);
    for (; !refusal && rule.comparator; rule = va_arg(rest, typeof(rule)))
        refusal = mcpwm_generator_set_action_on_compare_event(generator, rule);
    va_end(rest);
    return refusal;
}
