"""The less common ways to do the tasks: registers, DMA, sleep, storage and other PWM sources."""

import zlib

import pytest

from hilbench.errors import CompileFailure, Undecided

OUTPUT = "gpio_set_direction(10, GPIO_MODE_OUTPUT);"
LEGACY_PWM = """mcpwm_gpio_init(0, MCPWM0A, 10);
    mcpwm_init(0, 0, &(mcpwm_config_t){100, 25, .counter_mode = MCPWM_UP_COUNTER});"""
NEW_PWM = """mcpwm_timer_handle_t t; mcpwm_oper_handle_t o; mcpwm_cmpr_handle_t c;
    mcpwm_gen_handle_t g;
    OK(mcpwm_new_timer(&(mcpwm_timer_config_t){.resolution_hz = 1000000, .period_ticks = 10000,
        .count_mode = MCPWM_TIMER_COUNT_MODE_UP}, &t));
    OK(mcpwm_new_operator(&(mcpwm_operator_config_t){0}, &o));
    OK(mcpwm_operator_connect_timer(o, t));
    OK(mcpwm_new_comparator(o, &(mcpwm_comparator_config_t){0}, &c));
    OK(mcpwm_new_generator(o, &(mcpwm_generator_config_t){.gen_gpio_num = 10}, &g));
    OK(mcpwm_comparator_set_compare_value(c, 2500));
    OK(mcpwm_generator_set_action_on_timer_event(g,
        MCPWM_GEN_TIMER_EVENT_ACTION(0, MCPWM_TIMER_EVENT_EMPTY, MCPWM_GEN_ACTION_HIGH)));
    OK(mcpwm_generator_set_action_on_compare_event(g,
        MCPWM_GEN_COMPARE_EVENT_ACTION(0, c, MCPWM_GEN_ACTION_LOW)));
    OK(mcpwm_timer_enable(t)); OK(mcpwm_timer_start_stop(t, MCPWM_TIMER_START_NO_STOP));"""
RMT = """rmt_channel_handle_t c; rmt_encoder_handle_t e;
    static rmt_symbol_word_t s = {.level0 = 1, .duration0 = 2500, .duration1 = 7500};
    OK(rmt_new_tx_channel(&(rmt_tx_channel_config_t){10, RMT_CLK_SRC_DEFAULT, 1000000, 64, 4}, &c));
    OK(rmt_new_copy_encoder(&(rmt_copy_encoder_config_t){}, &e)); OK(rmt_enable(c));
    OK(rmt_transmit(c, e, &s, sizeof s, &(rmt_transmit_config_t){.loop_count = -1}));"""
LEGACY_RMT = """rmt_config_t c = RMT_DEFAULT_CONFIG_TX(10, RMT_CHANNEL_0);
    rmt_item32_t item = {{{2500, 1, 7500, 0}}};
    OK(rmt_config(&c)); OK(rmt_driver_install(c.channel, 0, 0));
    for (;;) OK(rmt_write_items(c.channel, &item, 1, false));"""


def toggling(high, low):
    return f"for (;;) {{ {high}; esp_rom_delay_us(2500); {low}; esp_rom_delay_us(7500); }}"


@pytest.mark.parametrize(
    ("include", "body"),
    [
        ("driver/mcpwm.h", LEGACY_PWM),
        ("driver/mcpwm_prelude.h", NEW_PWM),
        ("driver/rmt_tx.h", RMT),
        ("driver/rmt.h", LEGACY_RMT),
        (
            "soc/gpio_struct.h",
            f"{OUTPUT} static gpio_dev_t *volatile kept = &GPIO;"
            + toggling("kept->out_w1ts = 1 << 10", "*(volatile int *)0x6000400c = 1 << 10"),
        ),
        (
            "driver/dedic_gpio.h",
            f"{OUTPUT} dedic_gpio_bundle_handle_t b; int pin = 10;"
            "OK(dedic_gpio_new_bundle(&(dedic_gpio_bundle_config_t){&pin, 1, {.out_en = 1}}, &b));"
            + toggling("dedic_gpio_bundle_write(b, 1, 1)", "dedic_gpio_bundle_write(b, 1, 0)"),
        ),
        (
            "esp_sleep.h",
            f"{OUTPUT} esp_sleep_enable_timer_wakeup(7500); gpio_set_level(10, 1);"
            + "for (;;) { esp_rom_delay_us(2500); esp_light_sleep_start(); }",
        ),
    ],
    ids=["legacy mcpwm", "mcpwm", "rmt", "legacy rmt", "registers", "bundle", "sleep frees pins"],
)
def test_each_source_makes_100_hz_at_a_quarter_duty(trace, include, body):
    wave = trace(body, include=include)["led"].between(0.5, 1.0)
    assert len(wave.rises) == pytest.approx(50, abs=1)
    assert wave.duty == pytest.approx(0.25, abs=0.01)


def test_a_held_pin_keeps_its_level_through_sleep_until_a_pin_wakes(trace):
    body = f"""{OUTPUT} gpio_set_level(10, 1); gpio_hold_en(10); gpio_set_level(10, 0);
        gpio_wakeup_enable(12, GPIO_INTR_HIGH_LEVEL); esp_sleep_enable_gpio_wakeup();
        esp_light_sleep_start(); gpio_hold_dis(10);"""
    wave = trace(body, include="esp_sleep.h", presses=[(0.7, 0.1)])["led"]
    assert list(wave.falls) == pytest.approx([0.7], abs=0.005)


@pytest.mark.parametrize(
    ("include", "body", "reason"),
    [
        ("esp_sleep.h", "esp_deep_sleep(1);", "deep sleep"),
        ("esp_sleep.h", "SHOW(xTaskGetTickCount()); esp_light_sleep_start();", "light sleep"),
        ("driver/sdm.h", "sdm_channel_enable(NULL);", "sdm_channel_enable"),
        ("soc/gpio_struct.h", "GPIO.out = *(volatile int *)0x60004100;", "peripheral registers"),
    ],
)
def test_what_builds_but_is_not_modelled_is_undecided(trace, include, body, reason):
    with pytest.raises(Undecided, match=reason):
        trace(body, include=include)


def test_a_full_pool_keeps_the_oldest_conversions(shown):
    body = """adc_continuous_handle_t h; adc_digi_output_data_t d[99]; uint32_t n;
        adc_digi_pattern_config_t p = {ADC_ATTEN_DB_11, ADC_CHANNEL_8, ADC_UNIT_1, 12};
        adc_continuous_config_t c = {1, &p, 100, ADC_CONV_SINGLE_UNIT_1, 1};
        OK(adc_continuous_new_handle(&(adc_continuous_handle_cfg_t){128, 64}, &h));
        SHOW(adc_continuous_config(h, &c)); c.sample_freq_hz = 1000;
        OK(adc_continuous_config(h, &c)); OK(adc_continuous_start(h)); vTaskDelay(20);
        OK(adc_continuous_read(h, (uint8_t *)d, sizeof d, &n, 0));
        SHOW(n); SHOW(d[31].type2.channel); SHOW(d[31].type2.data * 330 / 4095);"""
    assert shown(body, include="esp_adc/adc_continuous.h") == [
        0x102,
        128,
        8,
        pytest.approx(100, abs=1),
    ]


@pytest.mark.parametrize("read", ["rsr %0, ccount", "esync; rsr.ccount %0"])
def test_assembly_reads_the_cycle_counter(shown, read):
    now = f'int now(void) {{ int n; asm volatile("{read}" : "=a"(n)); return n; }}'
    body = "int start = now(); esp_rom_delay_us(100); SHOW((now() - start) / 160);"
    assert shown(body, now) == [100]


def test_storage_starts_empty_and_keeps_values(shown):
    body = """nvs_handle_t h; char text[9]; size_t size = 2; int32_t n; OK(nvs_flash_init());
        SHOW(nvs_open("a", NVS_READONLY, &h)); OK(nvs_open("a", NVS_READWRITE, &h));
        OK(nvs_set_i32(h, "n", -5)); OK(nvs_get_i32(h, "n", &n)); SHOW(n);
        OK(nvs_set_str(h, "s", "1234")); SHOW(nvs_get_str(h, "s", text, &size));
        OK(nvs_get_str(h, "s", text, &size)); SHOW(text[3]);"""
    assert shown(body, include="nvs_flash.h") == [0x1102, -5, 0x110C, ord("4")]


def test_checksums_give_their_published_check_values(shown):
    calls = ["crc32_le(0", "crc16_le(0", "crc16_be(0", "crc8_be(0xff"]
    body = "".join(f'SHOW(esp_rom_{call}, (uint8_t *)"123456789", 9));' for call in calls)
    values = [value % 2**32 for value in shown(body, include="esp_rom_crc.h")]
    assert values == [zlib.crc32(b"123456789"), 0x906E, 0xD64E, 0xF4 ^ 0xFF]


def test_posix_threads_and_queue_sets(shown):
    before = "void *give(void *s) { vTaskDelay(1); xSemaphoreGive(s); return (void *)7; }"
    body = """pthread_t t; void *result; SemaphoreHandle_t s = xSemaphoreCreateBinary();
        QueueSetHandle_t set = xQueueCreateSet(1); xQueueAddToSet(s, set);
        pthread_create(&t, NULL, give, s); SHOW(xQueueSelectFromSet(set, 9) == s);
        pthread_join(t, &result); SHOW(result);"""
    assert shown(body, before, include="pthread.h") == [1, 7]


@pytest.mark.parametrize(
    ("include", "body", "before", "reason"),
    [
        ("", "vTaskList(NULL);", "", "undefined reference to 'vTaskList'"),
        ("soc/rtc.h", "rtc_init();", "static void rtc_init(void) {}", "rtc_init"),
        (
            "esp_wifi.h",
            "esp_wifi_set_csi(1);\nvTaskDelay(1 / portTICK_RATE_MS);",
            "",
            "portTICK_RATE",
        ),
        ("esp_wifi.h", 'esp_wifi_set_csi(1);\nuint32_t n = 1;\nprintf("%d", n);', "", "format"),
    ],
)
def test_sure_mistakes_are_cf(trace, include, body, before, reason):
    with pytest.raises(CompileFailure, match=reason):
        trace(body, before, include=include)


@pytest.mark.parametrize(
    "body",
    [
        'wifi_phy_mode_t mode = 0;\nprintf("%s", mode);',
        "traceISR_ENTER(MINE);",
        "esp_wifi_set_csi(1);\n#ifndef WIFI_INIT_CONFIG_MAGIC\nmissing();\n#endif",
    ],
)
def test_errors_that_may_follow_from_a_gap_are_undecided(trace, body):
    with pytest.raises(Undecided):
        trace(body, include="esp_wifi.h")


def test_a_thread_takes_its_creators_configuration(shown):
    before = "void *show(void *a) { SHOW(uxTaskPriorityGet(0)); SHOW(xPortGetCoreID()); return a; }"
    body = """pthread_t t; esp_pthread_cfg_t c = esp_pthread_get_default_config();
        c.prio = 9; c.pin_to_core = 1; OK(esp_pthread_set_cfg(&c));
        pthread_create(&t, NULL, show, NULL); pthread_join(t, NULL);"""
    assert shown(body, before, include="pthread.h esp_pthread.h") == [9, 1]


def test_an_unmodelled_call_is_error_only_if_it_runs(shown):
    body = "if (gpio_get_level(12) == %d) { touch_pad_init(); } SHOW(1);"
    assert shown(body % 1, include="driver/touch_pad.h") == [1]
    with pytest.raises(Undecided, match="touch_pad_init"):
        shown(body % 0, include="driver/touch_pad.h")


def test_messages_events_and_pended_calls_arrive(shown):
    before = """ESP_EVENT_DEFINE_BASE(MINE);
        void heard(void *a, esp_event_base_t base, int32_t id, void *data) { SHOW(*(int *)data); }
        void later(void *pointer, uint32_t number) { SHOW(number); }"""
    body = """int n = 5; char text[9]; MessageBufferHandle_t m = xMessageBufferCreate(64);
        xMessageBufferSend(m, "abc", 3, 0); SHOW(xMessageBufferReceive(m, text, 9, 0));
        OK(esp_event_loop_create_default()); OK(esp_event_handler_register(MINE, 1, heard, NULL));
        OK(esp_event_post(MINE, 2, &n, 4, 0)); OK(esp_event_post(MINE, 1, &n, 4, 0));
        xTimerPendFunctionCall(later, NULL, 7, 0);"""
    include = "esp_event.h freertos/message_buffer.h freertos/timers.h esp_vfs_dev.h"
    assert shown(body, before, include=include) == [3, 5, 7]


def test_timers_and_notifications_tell_their_state(shown):
    body = """TimerHandle_t timer = xTimerCreate("t", 7, 0, NULL, nothing);
        vTaskDelay(3); xTimerStart(timer, 0);
        SHOW(xTimerGetExpiryTime(timer) - xTaskGetTickCount());
        uint32_t value; TaskHandle_t self = xTaskGetCurrentTaskHandle();
        xTaskNotifyIndexed(self, 0, 4, eSetBits); xTaskNotifyAndQuery(self, 1, eSetBits, &value);
        SHOW(value); xTaskNotifyWaitIndexed(0, 0, 0, &value, 0); SHOW(value);
        SHOW(ADC1_CHANNEL_8_GPIO_NUM);"""
    before = "static void nothing(TimerHandle_t timer) {}"
    assert shown(body, before, include="soc/adc_channel.h") == [7, 4, 5, 9]
