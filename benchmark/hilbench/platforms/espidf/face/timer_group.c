/* The legacy driver of the same counters as gptimer.c. */
#include "counter.h"
#include "driver/timer.h"

#define TAG "timer_group"

static struct group_timer {
    struct counter counter;
    bool initialised, interrupt_enabled, pending;
    timer_isr_t callback;
    void (*handler)(void *);
    void *argument;
} timers[TIMER_GROUP_MAX][TIMER_MAX];

#define TIMER_AT(group, index)                                                              \
    ({                                                                                      \
        rt_spend(COST_DRIVER);                                                              \
        REQUIRE_ARGUMENT(group < TIMER_GROUP_MAX && index < TIMER_MAX, "no such timer");    \
        REQUIRE_ARGUMENT(timers[group][index].initialised, "the timer is not initialised"); \
        &timers[group][index];                                                              \
    })

static void serve(struct group_timer *timer) {
    uint64_t alarm = timer->counter.alarm;
    timer->pending = false;
    __esp_yield_from_isr(timer->callback(timer->argument));
    counter_enable_alarm(&timer->counter, timer->counter.reloads || timer->counter.alarm != alarm);
}

static void on_interrupt(void *argument) {
    struct group_timer *timer = argument;
    timer->pending = true;
    if (!timer->interrupt_enabled || !(timer->callback || timer->handler)) return;
    rt_note_timer_interrupt();
    /* A handler of the firmware's own runs again until it clears the status. */
    while (timer->pending && timer->interrupt_enabled) {
        if (timer->callback) serve(timer);
        else timer->handler(timer->argument);
        rt_spend(COST_DRIVER);
    }
}

esp_err_t timer_init(timer_group_t group, timer_idx_t index, const timer_config_t *config) {
    REQUIRE_ARGUMENT(group < TIMER_GROUP_MAX && index < TIMER_MAX && config, "no such timer");
    REQUIRE_ARGUMENT(DIVIDER_VALID(config->divider), "the divider is outside 2 to 65536");
    REQUIRE_ARGUMENT(config->intr_type < TIMER_INTR_MAX, "no such interrupt type");
    struct group_timer *timer = &timers[group][index];
    counter_init(&timer->counter, config->clk_src, config->divider, config->counter_dir,
                 on_interrupt);
    timer->initialised = true;
    timer->interrupt_enabled = timer->pending = false;
    timer->counter.reloads = config->auto_reload;
    timer->counter.alarm_enabled = config->alarm_en;
    counter_run(&timer->counter, config->counter_en);
    return ESP_OK;
}

esp_err_t timer_deinit(timer_group_t group, timer_idx_t index) {
    struct group_timer *timer = TIMER_AT(group, index);
    counter_run(&timer->counter, false);
    timer->initialised = timer->interrupt_enabled = false;
    return ESP_OK;
}

static esp_err_t run(timer_group_t group, timer_idx_t index, bool running) {
    counter_run(&TIMER_AT(group, index)->counter, running);
    return ESP_OK;
}

esp_err_t timer_start(timer_group_t group, timer_idx_t index) { return run(group, index, true); }
esp_err_t timer_pause(timer_group_t group, timer_idx_t index) { return run(group, index, false); }

esp_err_t timer_get_counter_value(timer_group_t group, timer_idx_t index, uint64_t *count) {
    REQUIRE_ARGUMENT(count, "the pointer is NULL");
    *count = counter_read(&TIMER_AT(group, index)->counter);
    return ESP_OK;
}

esp_err_t timer_get_counter_time_sec(timer_group_t group, timer_idx_t index, double *seconds) {
    REQUIRE_ARGUMENT(seconds, "the pointer is NULL");
    const struct counter *counter = &TIMER_AT(group, index)->counter;
    *seconds = (double)(int64_t)counter_read(counter) * counter->divider / counter->source_hz;
    return ESP_OK;
}

esp_err_t timer_set_counter_value(timer_group_t group, timer_idx_t index, uint64_t count) {
    struct counter *counter = &TIMER_AT(group, index)->counter;
    counter_load(counter, counter->reload = count);
    return ESP_OK;
}

esp_err_t timer_set_auto_reload(timer_group_t group, timer_idx_t index, timer_autoreload_t reload) {
    TIMER_AT(group, index)->counter.reloads = reload;
    return ESP_OK;
}

esp_err_t timer_set_divider(timer_group_t group, timer_idx_t index, uint32_t divider) {
    struct counter *counter = &TIMER_AT(group, index)->counter;
    REQUIRE_ARGUMENT(DIVIDER_VALID(divider), "the divider is outside 2 to 65536");
    uint64_t count = counter_read(counter);
    counter->divider = divider;
    counter_load(counter, count);
    return ESP_OK;
}

esp_err_t timer_set_alarm_value(timer_group_t group, timer_idx_t index, uint64_t count) {
    struct counter *counter = &TIMER_AT(group, index)->counter;
    counter->alarm = count;
    counter_enable_alarm(counter, counter->alarm_enabled);
    return ESP_OK;
}

esp_err_t timer_get_alarm_value(timer_group_t group, timer_idx_t index, uint64_t *count) {
    REQUIRE_ARGUMENT(count, "the pointer is NULL");
    *count = TIMER_AT(group, index)->counter.alarm;
    return ESP_OK;
}

esp_err_t timer_set_alarm(timer_group_t group, timer_idx_t index, timer_alarm_t enabled) {
    counter_enable_alarm(&TIMER_AT(group, index)->counter, enabled);
    return ESP_OK;
}

esp_err_t timer_enable_intr(timer_group_t group, timer_idx_t index) {
    struct group_timer *timer = TIMER_AT(group, index);
    timer->interrupt_enabled = true;
    if (timer->pending) rt_timer_start(&timer->counter.interrupt, rt_now(), 0);
    return ESP_OK;
}

esp_err_t timer_disable_intr(timer_group_t group, timer_idx_t index) {
    TIMER_AT(group, index)->interrupt_enabled = false;
    return ESP_OK;
}

esp_err_t timer_isr_register(timer_group_t group, timer_idx_t index, void (*handler)(void *),
                             void *argument, int flags, timer_isr_handle_t *created) {
    struct group_timer *timer = TIMER_AT(group, index);
    REQUIRE_ARGUMENT(idf_interrupt_flags_valid(flags), "the interrupt flags are wrong");
    timer->callback = NULL;
    timer->handler = handler;
    timer->argument = argument;
    if (created) *created = (timer_isr_handle_t)timer;
    return timer->interrupt_enabled ? timer_enable_intr(group, index) : ESP_OK;
}

esp_err_t timer_isr_callback_add(timer_group_t group, timer_idx_t index, timer_isr_t callback,
                                 void *argument, int flags) {
    esp_err_t refusal = timer_isr_register(group, index, NULL, argument, flags, NULL);
    if (refusal) return refusal;
    timers[group][index].callback = callback;
    return timer_enable_intr(group, index);
}

esp_err_t timer_isr_callback_remove(timer_group_t group, timer_idx_t index) {
    TIMER_AT(group, index)->callback = NULL;
    return timer_disable_intr(group, index);
}

void timer_group_clr_intr_status_in_isr(timer_group_t group, timer_idx_t index) {
    timers[group & 1][index & 1].pending = false;
}

uint32_t timer_group_get_intr_status_in_isr(timer_group_t group) {
    return timers[group & 1][0].pending | timers[group & 1][1].pending << 1;
}

void timer_group_enable_alarm_in_isr(timer_group_t group, timer_idx_t index) {
    timer_set_alarm(group, index, TIMER_ALARM_EN);
}

uint64_t timer_group_get_counter_value_in_isr(timer_group_t group, timer_idx_t index) {
    return counter_read(&timers[group & 1][index & 1].counter);
}

void timer_group_set_alarm_value_in_isr(timer_group_t group, timer_idx_t index, uint64_t count) {
    timer_set_alarm_value(group, index, count);
}

void timer_group_set_counter_enable_in_isr(timer_group_t group, timer_idx_t index,
                                           timer_start_t start) {
    run(group, index, start);
}
