#include "counter.h"

#include "soc/clk_tree_defs.h"

#define COUNT_MASK ((1ULL << 54) - 1)
/* Over a day: beyond any run, and short of overflow. */
#define FARTHEST (1ULL << 43)

static uint64_t source_mhz(const struct counter *counter) { return counter->source_hz / 1000000; }

uint64_t counter_read(const struct counter *counter) {
    if (!counter->running) return counter->count;
    uint64_t steps = (rt_now() - counter->since) * source_mhz(counter) / RT_US / counter->divider;
    return (counter->up ? counter->count + steps : counter->count - steps) & COUNT_MASK;
}

void counter_enable_alarm(struct counter *counter, bool enabled) {
    counter->alarm_enabled = enabled;
    rt_timer_stop(&counter->match);
    if (!enabled || !counter->running) return;
    /* An alarm that the count has already passed fires at once. */
    int64_t steps = counter->up ? counter->alarm - counter->count : counter->count - counter->alarm;
    if (steps > (int64_t)(FARTHEST / counter->divider)) return;
    uint64_t cycles = steps > 0 ? steps * counter->divider : 0;
    rt_ns due = counter->since + (cycles * RT_US + source_mhz(counter) - 1) / source_mhz(counter);
    rt_timer_start(&counter->match, due > rt_now() ? due : rt_now(), 0);
}

void counter_load(struct counter *counter, uint64_t count) {
    counter->count = count & COUNT_MASK;
    counter->since = rt_now();
    counter_enable_alarm(counter, counter->alarm_enabled);
}

void counter_run(struct counter *counter, bool running) {
    uint64_t count = counter_read(counter);
    counter->running = running;
    counter_load(counter, count);
}

static void on_match(void *argument) {
    struct counter *counter = argument;
    counter->alarm_enabled = false;
    if (counter->reloads) counter_load(counter, counter->reload);
    rt_timer_start(&counter->interrupt, rt_now(), 0);
}

void counter_init(struct counter *counter, int source, unsigned divider, bool up,
                  void (*interrupt)(void *counter)) {
    if (source == SOC_MOD_CLK_RC_FAST) rt_unmodelled("a timer on the RC oscillator");
    rt_timer_stop(&counter->match);
    rt_timer_stop(&counter->interrupt);
    *counter = (struct counter){
        .source_hz = idf_clock_hz(source),
        .divider = divider,
        .up = up,
        .match = {.expired = on_match, .argument = counter, .in_hardware = true},
        .interrupt = {.expired = interrupt, .argument = counter},
    };
}
