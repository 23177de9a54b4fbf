/* The pulse counter, behind its new and its legacy driver. Its filter, which passes anything longer
 * than 13 us, is too short to stop a bounce and so does nothing here. */
#include "driver/pcnt.h"
#include "driver/pulse_cnt.h"
#include "pad.h"

#define TAG "pcnt"
#define MOST_WATCH_POINTS 5

struct pcnt_chan_t {
    bool used;
    pcnt_chan_config_t config;
    /* Each by the level of its pin. */
    pcnt_channel_edge_action_t on_edge[2];
    pcnt_channel_level_action_t on_level[2];
};

static struct pcnt_unit_t {
    bool used, enabled, counting;
    pcnt_unit_config_t config;
    struct pcnt_chan_t channels[PCNT_CHANNEL_MAX];
    int count, accumulated, watch_points[MOST_WATCH_POINTS], watched;
    pcnt_watch_cb_t callback;
    void *context;
} units[PCNT_UNIT_MAX];

#define ENTER(handle)                                 \
    do {                                              \
        rt_spend(COST_DRIVER);                        \
        REQUIRE_ARGUMENT(handle, "invalid argument"); \
    } while (0)

static void step(pcnt_unit_handle_t unit, int change, int pin) {
    int count = unit->count += change;
    /* Whatever their names say, the last two modes give the sign of the count. */
    pcnt_watch_event_data_t event = {
        count, count > 0    ? PCNT_UNIT_ZERO_CROSS_POS_NEG
               : count < 0  ? PCNT_UNIT_ZERO_CROSS_NEG_POS
               : change > 0 ? PCNT_UNIT_ZERO_CROSS_NEG_ZERO
                            : PCNT_UNIT_ZERO_CROSS_POS_ZERO};
    bool at_limit = unit->count == unit->config.low_limit || unit->count == unit->config.high_limit;
    if (at_limit) unit->count = 0;
    for (int i = 0; i < unit->watched; i++) {
        if (unit->watch_points[i] != event.watch_point_value) continue;
        if (at_limit && unit->config.flags.accum_count)
            unit->accumulated += event.watch_point_value;
        if (!unit->callback) continue;
        rt_note_pin_interrupt(pin);
        __esp_yield_from_isr(unit->callback(unit, &event, unit->context));
    }
}

static int change_of(const struct pcnt_chan_t *channel, bool level) {
    const pcnt_chan_config_t *config = &channel->config;
    pcnt_channel_edge_action_t edge = channel->on_edge[level != config->flags.invert_edge_input];
    bool control = config->level_gpio_num < 0 ? config->flags.virt_level_io_level
                                              : rt_pin_level(config->level_gpio_num);
    pcnt_channel_level_action_t action =
        channel->on_level[control != config->flags.invert_level_input];
    if (edge == PCNT_COUNT_DIS || action == PCNT_MODE_DISABLE) return 0;
    return (edge == PCNT_COUNT_INC) == (action == PCNT_MODE_KEEP) ? 1 : -1;
}

static void on_edge(int pin, bool level) {
    for (pcnt_unit_handle_t unit = units; unit < units + PCNT_UNIT_MAX; unit++) {
        for (int i = 0; unit->counting && i < PCNT_CHANNEL_MAX; i++) {
            const struct pcnt_chan_t *channel = &unit->channels[i];
            int change = channel->used && channel->config.edge_gpio_num == pin
                             ? change_of(channel, level)
                             : 0;
            if (change) step(unit, change, pin);
        }
    }
}

static esp_err_t attach(struct pcnt_chan_t *channel, const pcnt_chan_config_t *config) {
    const int pins[] = {config->edge_gpio_num, config->level_gpio_num};
    for (int i = 0; i < 2; i++) {
        if (pins[i] < 0) continue;
        REQUIRE_ARGUMENT(pad_exists(pins[i]), "no such GPIO");
        pads[pins[i]].pull_up = true;
        pad_connect(pins[i], config->flags.io_loop_back ? GPIO_MODE_INPUT_OUTPUT : GPIO_MODE_INPUT,
                    NULL);
    }
    *channel = (struct pcnt_chan_t){true, *config};
    if (pins[0] >= 0) pad_watch(pins[0], on_edge);
    return ESP_OK;
}

esp_err_t pcnt_new_unit(const pcnt_unit_config_t *config, pcnt_unit_handle_t *created) {
    ENTER(config && created);
    REQUIRE_ARGUMENT(config->low_limit < 0 && config->low_limit >= INT16_MIN &&
                         config->high_limit > 0 && config->high_limit <= INT16_MAX,
                     "the limits are out of range");
    pcnt_unit_handle_t unit = units;
    while (unit < units + PCNT_UNIT_MAX && unit->used) unit++;
    REQUIRE(unit < units + PCNT_UNIT_MAX, ESP_ERR_NOT_FOUND, "no unit is free");
    *unit = (struct pcnt_unit_t){.used = true, .config = *config};
    *created = unit;
    return ESP_OK;
}

esp_err_t pcnt_unit_set_glitch_filter(pcnt_unit_handle_t unit,
                                      const pcnt_glitch_filter_config_t *config) {
    ENTER(unit);
    REQUIRE_STATE(!unit->enabled, "the unit is enabled");
    uint64_t cycles = config ? (uint64_t)config->max_glitch_ns * APB_CLK_FREQ / RT_SECOND : 0;
    REQUIRE_ARGUMENT(cycles < 1024, "the glitch width is out of range");
    return ESP_OK;
}

static esp_err_t move(pcnt_unit_handle_t unit, bool was_enabled, bool enabled, bool counting) {
    ENTER(unit);
    REQUIRE_STATE(unit->enabled == was_enabled,
                  was_enabled ? "the unit is not enabled" : "the unit is enabled");
    unit->enabled = enabled;
    unit->counting = counting;
    return ESP_OK;
}

esp_err_t pcnt_unit_enable(pcnt_unit_handle_t unit) { return move(unit, false, true, false); }
esp_err_t pcnt_unit_disable(pcnt_unit_handle_t unit) { return move(unit, true, false, false); }
esp_err_t pcnt_unit_start(pcnt_unit_handle_t unit) { return move(unit, true, true, true); }
esp_err_t pcnt_unit_stop(pcnt_unit_handle_t unit) { return move(unit, true, true, false); }

esp_err_t pcnt_unit_clear_count(pcnt_unit_handle_t unit) {
    ENTER(unit);
    unit->count = unit->accumulated = 0;
    return ESP_OK;
}

esp_err_t pcnt_unit_get_count(pcnt_unit_handle_t unit, int *count) {
    ENTER(unit && count);
    *count = unit->accumulated + unit->count;
    return ESP_OK;
}

esp_err_t pcnt_unit_add_watch_point(pcnt_unit_handle_t unit, int count) {
    ENTER(unit && count >= unit->config.low_limit && count <= unit->config.high_limit);
    int thresholds = 0;
    for (int i = 0; i <= unit->watched; i++) {
        int point = i < unit->watched ? unit->watch_points[i] : count;
        REQUIRE_STATE(i == unit->watched || point != count, "the watch point is there already");
        thresholds += point && point != unit->config.low_limit && point != unit->config.high_limit;
    }
    REQUIRE(thresholds <= 2, ESP_ERR_NOT_FOUND, "no watch point is free");
    unit->watch_points[unit->watched++] = count;
    return ESP_OK;
}

esp_err_t pcnt_unit_register_event_callbacks(pcnt_unit_handle_t unit,
                                             const pcnt_event_callbacks_t *callbacks,
                                             void *context) {
    ENTER(unit && callbacks);
    REQUIRE_STATE(!unit->enabled, "the unit is enabled");
    unit->callback = callbacks->on_reach;
    unit->context = context;
    return ESP_OK;
}

esp_err_t pcnt_new_channel(pcnt_unit_handle_t unit, const pcnt_chan_config_t *config,
                           pcnt_channel_handle_t *created) {
    ENTER(unit && config && created);
    REQUIRE_STATE(!unit->enabled, "the unit is enabled");
    REQUIRE(!unit->channels[1].used, ESP_ERR_NOT_FOUND, "no channel is free");
    return attach(*created = &unit->channels[unit->channels[0].used], config);
}

esp_err_t pcnt_channel_set_edge_action(pcnt_channel_handle_t channel,
                                       pcnt_channel_edge_action_t rising,
                                       pcnt_channel_edge_action_t falling) {
    ENTER(channel);
    channel->on_edge[true] = rising;
    channel->on_edge[false] = falling;
    return ESP_OK;
}

esp_err_t pcnt_channel_set_level_action(pcnt_channel_handle_t channel,
                                        pcnt_channel_level_action_t high,
                                        pcnt_channel_level_action_t low) {
    ENTER(channel);
    channel->on_level[true] = high;
    channel->on_level[false] = low;
    return ESP_OK;
}

static pcnt_unit_handle_t legacy(pcnt_unit_t unit) {
    return unit < PCNT_UNIT_MAX && units[unit].used ? &units[unit] : NULL;
}

esp_err_t pcnt_unit_config(const pcnt_config_t *config) {
    ENTER(config->unit < PCNT_UNIT_MAX && config->channel < PCNT_CHANNEL_MAX);
    pcnt_unit_handle_t unit = &units[config->unit];
    unit->used = unit->enabled = unit->counting = true;
    unit->config = (pcnt_unit_config_t){config->counter_l_lim, config->counter_h_lim};
    pcnt_channel_handle_t channel = &unit->channels[config->channel];
    return attach(channel, &(pcnt_chan_config_t){config->pulse_gpio_num, config->ctrl_gpio_num})
        ?: pcnt_channel_set_edge_action(channel, config->pos_mode, config->neg_mode)
        ?: pcnt_channel_set_level_action(channel, config->hctrl_mode, config->lctrl_mode);
}

esp_err_t pcnt_get_counter_value(pcnt_unit_t unit, int16_t *count) {
    ENTER(legacy(unit) && count);
    *count = units[unit].count;
    return ESP_OK;
}

esp_err_t pcnt_counter_pause(pcnt_unit_t unit) { return pcnt_unit_stop(legacy(unit)); }
esp_err_t pcnt_counter_resume(pcnt_unit_t unit) { return pcnt_unit_start(legacy(unit)); }
esp_err_t pcnt_counter_clear(pcnt_unit_t unit) { return pcnt_unit_clear_count(legacy(unit)); }
esp_err_t pcnt_filter_enable(pcnt_unit_t unit) { return pcnt_set_filter_value(unit, 0); }
esp_err_t pcnt_filter_disable(pcnt_unit_t unit) { return pcnt_set_filter_value(unit, 0); }

esp_err_t pcnt_set_filter_value(pcnt_unit_t unit, uint16_t cycles) {
    ENTER(legacy(unit) && cycles < 1024);
    return ESP_OK;
}
