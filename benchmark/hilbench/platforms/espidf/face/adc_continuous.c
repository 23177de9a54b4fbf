/* The continuous driver. Frames queue in a pool, and a full pool drops the newest. */
#include "esp_adc/adc_continuous.h"

#include "adc.h"
#include "esp_adc/adc_oneshot.h"

#define TAG "adc_continuous"

struct adc_continuous_ctx_t {
    bool started;
    uint32_t hertz, frame_length, pattern_length, next;
    adc_digi_pattern_config_t pattern[SOC_ADC_PATT_LEN_MAX];
    adc_continuous_evt_cbs_t callbacks;
    void *context;
    rt_timer frame_done;
    rt_queue pool;
    adc_digi_output_data_t frame[];
};

/* A frame's samples are all taken at its end. */
static void deliver(void *argument) {
    adc_continuous_handle_t adc = argument;
    bool fits = adc->pool.capacity - adc->pool.count >= adc->frame_length;
    BaseType_t woken = false;
    if (fits) port_wakes_from_isr(adc->pool.readers.first, &woken);
    for (unsigned i = 0; i < adc->frame_length; i++) {
        unsigned channel = adc->pattern[adc->next++ % adc->pattern_length].channel;
        int raw = adc_sample(ADC_UNIT_1, channel);
        adc->frame[i] = (adc_digi_output_data_t){.type2 = {.data = raw, .channel = channel}};
        if (fits) rt_queue_put(&adc->pool, &adc->frame[i], RT_NO_WAIT, false);
    }
    adc_continuous_evt_data_t event = {(uint8_t *)adc->frame,
                                       adc->frame_length * sizeof *adc->frame};
    if (adc->callbacks.on_conv_done)
        woken |= adc->callbacks.on_conv_done(adc, &event, adc->context);
    if (!fits && adc->callbacks.on_pool_ovf)
        woken |= adc->callbacks.on_pool_ovf(adc, &(adc_continuous_evt_data_t){0}, adc->context);
    __esp_yield_from_isr(woken);
}

esp_err_t adc_continuous_new_handle(const adc_continuous_handle_cfg_t *config,
                                    adc_continuous_handle_t *created) {
    const unsigned size = sizeof(adc_digi_output_data_t);
    uint32_t frame = config->conv_frame_size, pool = config->max_store_buf_size;
    REQUIRE_ARGUMENT(frame % size == 0, "conv_frame_size must be a multiple of 4");
    adc_continuous_handle_t adc = frame && pool ? idf_zeroed(sizeof *adc + frame + pool) : NULL;
    if (!adc) return ESP_ERR_NO_MEM;
    adc->frame_length = frame / size;
    adc->frame_done = (rt_timer){.expired = deliver, .argument = adc};
    adc->pool = (rt_queue){
        .buffer = (char *)adc->frame + frame, .item_size = size, .capacity = pool / size};
    *created = adc;
    return ESP_OK;
}

#define REQUIRE_STOPPED(adc) REQUIRE_STATE(adc && !adc->started, "the driver is not at rest")
#define REQUIRE_STARTED(adc) REQUIRE_STATE(adc && adc->started, "the driver is stopped")

esp_err_t adc_continuous_config(adc_continuous_handle_t adc,
                                const adc_continuous_config_t *config) {
    REQUIRE_STOPPED(adc);
    REQUIRE_ARGUMENT(config->pattern_num <= SOC_ADC_PATT_LEN_MAX, "the pattern is too long");
    const adc_digi_pattern_config_t *pattern = config->adc_pattern;
    for (unsigned i = 0; i < config->pattern_num; i++) {
        REQUIRE_ARGUMENT(pattern[i].bit_width == ADC_BITWIDTH_12, "no such bit width");
        REQUIRE_ARGUMENT(pattern[i].unit == ADC_UNIT_1, "only ADC1 has a continuous mode");
    }
    uint32_t hertz = config->sample_freq_hz;
    REQUIRE_ARGUMENT(
        hertz >= SOC_ADC_SAMPLE_FREQ_THRES_LOW && hertz <= SOC_ADC_SAMPLE_FREQ_THRES_HIGH,
        "the sampling frequency is out of range");
    REQUIRE_ARGUMENT(config->format == ADC_DIGI_OUTPUT_FORMAT_TYPE2, "the format must be type 2");
    if (config->conv_mode != ADC_CONV_SINGLE_UNIT_1) rt_unmodelled("this conversion mode");
    for (unsigned i = 0; i < config->pattern_num; i++)
        if (adc_configure(ADC_UNIT_1, pattern[i].channel, pattern[i].atten))
            rt_unmodelled("continuous conversion of a channel that does not exist");
    memcpy(adc->pattern, pattern, config->pattern_num * sizeof *pattern);
    adc->pattern_length = config->pattern_num;
    adc->hertz = hertz;
    return ESP_OK;
}

esp_err_t adc_continuous_register_event_callbacks(adc_continuous_handle_t adc,
                                                  const adc_continuous_evt_cbs_t *callbacks,
                                                  void *context) {
    REQUIRE_ARGUMENT(adc && callbacks, "a pointer is NULL");
    REQUIRE_STOPPED(adc);
    adc->callbacks = *callbacks;
    adc->context = context;
    return ESP_OK;
}

esp_err_t adc_continuous_start(adc_continuous_handle_t adc) {
    REQUIRE_STOPPED(adc);
    if (!adc->pattern_length) rt_unmodelled("continuous conversion with no pattern");
    rt_ns period = adc->frame_length * RT_SECOND / adc->hertz;
    rt_timer_start(&adc->frame_done, rt_now() + period, period);
    adc->started = true;
    return ESP_OK;
}

esp_err_t adc_continuous_read(adc_continuous_handle_t adc, uint8_t *bytes, uint32_t room,
                              uint32_t *length, uint32_t milliseconds) {
    const unsigned size = adc ? adc->pool.item_size : 0;
    rt_spend(2 * COST_KERNEL);
    REQUIRE_STARTED(adc);
    if (room % size) rt_unmodelled("reading part of a conversion result");
    rt_ns deadline = ticks_deadline(
        milliseconds == ADC_MAX_DELAY ? portMAX_DELAY : milliseconds / portTICK_PERIOD_MS);
    uint32_t read = 0;
    while (read < room &&
           !rt_queue_get(&adc->pool, bytes + read, read ? RT_NO_WAIT : deadline, false))
        read += size;
    port_await_yield();
    return (*length = read) ? ESP_OK : ESP_ERR_TIMEOUT;
}

esp_err_t adc_continuous_stop(adc_continuous_handle_t adc) {
    REQUIRE_STARTED(adc);
    rt_timer_stop(&adc->frame_done);
    adc->started = false;
    return ESP_OK;
}

esp_err_t adc_continuous_deinit(adc_continuous_handle_t adc) {
    REQUIRE_STOPPED(adc);
    rt_release(adc);
    return ESP_OK;
}

esp_err_t adc_continuous_io_to_channel(int pin, adc_unit_t *unit, adc_channel_t *channel) {
    return adc_oneshot_io_to_channel(pin, unit, channel);
}

esp_err_t adc_continuous_channel_to_io(adc_unit_t unit, adc_channel_t channel, int *pin) {
    return adc_oneshot_channel_to_io(unit, channel, pin);
}
