"""The pulse drivers' rarer parts, and the audio, screen, CAN and network calls that only build."""

import pytest

from hilbench.errors import CompileFailure, Undecided

PWM = """mcpwm_timer_handle_t t; mcpwm_oper_handle_t o; mcpwm_cmpr_handle_t c; mcpwm_gen_handle_t g;
    OK(mcpwm_new_timer(&(mcpwm_timer_config_t){.resolution_hz = 1000000, .period_ticks = 10000,
        .count_mode = MCPWM_TIMER_COUNT_MODE_UP}, &t));
    OK(mcpwm_new_operator(&(mcpwm_operator_config_t){0}, &o));
    OK(mcpwm_operator_connect_timer(o, t)); OK(mcpwm_timer_enable(t));
    OK(mcpwm_new_generator(o, &(mcpwm_generator_config_t){.gen_gpio_num = 10}, &g));"""
TRANSMITTER = """rmt_channel_handle_t c; rmt_encoder_handle_t e; rmt_transmit_config_t once = {};
    static rmt_symbol_word_t s = {.level0 = 1, .duration0 = 2500, .duration1 = 7500};
    OK(rmt_new_tx_channel(&(rmt_tx_channel_config_t){10, RMT_CLK_SRC_DEFAULT, 1000000, 64, 4}, &c));
    OK(rmt_new_copy_encoder(&(rmt_copy_encoder_config_t){}, &e)); OK(rmt_enable(c));"""
SEND = "OK(rmt_transmit(c, e, &s, sizeof s, &once));"
NEW_I2S = """i2s_chan_config_t chan = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_AUTO, I2S_ROLE_MASTER);
    i2s_chan_handle_t h; i2s_new_channel(&chan, &h, NULL);"""


def test_lists_of_actions_shape_the_wave(trace):
    body = f"""{PWM} OK(mcpwm_new_comparator(o, &(mcpwm_comparator_config_t){{0}}, &c));
        OK(mcpwm_comparator_set_compare_value(c, 2500));
        OK(mcpwm_generator_set_actions_on_timer_event(g,
            MCPWM_GEN_TIMER_EVENT_ACTION(0, MCPWM_TIMER_EVENT_EMPTY, MCPWM_GEN_ACTION_LOW),
            MCPWM_GEN_TIMER_EVENT_ACTION(0, MCPWM_TIMER_EVENT_EMPTY, MCPWM_GEN_ACTION_HIGH),
            MCPWM_GEN_TIMER_EVENT_ACTION_END()));
        OK(mcpwm_generator_set_actions_on_compare_event(g,
            MCPWM_GEN_COMPARE_EVENT_ACTION(0, c, MCPWM_GEN_ACTION_LOW),
            MCPWM_GEN_COMPARE_EVENT_ACTION_END()));
        OK(mcpwm_timer_start_stop(t, MCPWM_TIMER_START_NO_STOP));"""
    wave = trace(body, include="driver/mcpwm_prelude.h")["led"].between(0.5, 1.0)
    assert wave.duty == pytest.approx(0.25, abs=0.01)


def test_an_idle_encoder_can_be_reset_and_deleted(trace):
    rest = "OK(rmt_tx_wait_all_done(c, -1)); OK(rmt_encoder_reset(e));"
    result = trace(
        f"{TRANSMITTER} {SEND} {rest} {SEND} {rest} OK(rmt_del_encoder(e));",
        include="driver/rmt_tx.h",
    )
    assert not result.faults
    assert len(result["led"].falls) >= 2


def test_a_disabled_capture_channel_is_silent(shown):
    before = """int edges;
        bool count(mcpwm_cap_channel_handle_t c, const mcpwm_capture_event_data_t *e, void *p) {
            return edges++, false; }"""
    body = """mcpwm_cap_timer_handle_t t; mcpwm_cap_channel_handle_t c;
        OK(mcpwm_new_capture_timer(&(mcpwm_capture_timer_config_t){0}, &t));
        OK(mcpwm_new_capture_channel(t, &(mcpwm_capture_channel_config_t){12, 0, 1, {1}}, &c));
        OK(mcpwm_capture_channel_register_event_callbacks(
            c, &(mcpwm_capture_event_callbacks_t){count}, NULL));
        OK(mcpwm_capture_channel_enable(c)); vTaskDelay(30);
        OK(mcpwm_capture_channel_disable(c)); vTaskDelay(30); SHOW(edges);"""
    presses = [(0.4, 0.1), (0.7, 0.1)]
    first_only = shown(body, before, include="driver/mcpwm_cap.h", presses=presses[:1])
    assert shown(body, before, include="driver/mcpwm_cap.h", presses=presses) == first_only != [0]


@pytest.mark.parametrize(
    ("include", "body", "reason"),
    [
        ("driver/rmt_tx.h", f"{TRANSMITTER} e = &(rmt_encoder_t){{}}; {SEND}", "firmware's own"),
        ("driver/rmt_tx.h", f"{TRANSMITTER} {SEND} rmt_del_encoder(e);", "encoder in use"),
        ("driver/mcpwm.h", "mcpwm_gpio_init(0, MCPWM_CAP_0, 12);", "inputs"),
        (
            "driver/mcpwm_prelude.h",
            f"{PWM} mcpwm_new_comparator(o, &(mcpwm_comparator_config_t){{0, {{0, 0, 1}}}}, &c);",
            "sync event",
        ),
        (
            "driver/mcpwm_prelude.h",
            f"""{PWM} mcpwm_generator_set_action_on_timer_event(
                g, MCPWM_GEN_TIMER_EVENT_ACTION(0, 0, MCPWM_GEN_ACTION_TOGGLE));""",
            "toggles",
        ),
        (
            "driver/mcpwm_prelude.h",
            f"{PWM} mcpwm_timer_start_stop(t, MCPWM_TIMER_START_STOP_FULL);",
            "runs once",
        ),
        ("driver/i2s_std.h", NEW_I2S, "i2s_new_channel"),
        ("esp_wifi.h", "wifi_init_config_t c = WIFI_INIT_CONFIG_DEFAULT();", "Wi-Fi"),
    ],
    ids=lambda value: value[-16:],
)
def test_what_is_not_modelled_builds_and_is_undecided_once_reached(trace, include, body, reason):
    with pytest.raises(Undecided, match=reason):
        trace(body, include=include)


def test_network_names_can_be_used_without_a_network(shown):
    body = """esp_ip4_addr_t a = {ESP_IP4TOADDR(10, 0, 0, 200)}; int octets[] = {IP2STR(&a)};
        SHOW(octets[0]); SHOW(octets[3]); SHOW(WIFI_EVENT[0]); SHOW(IP_EVENT[0]);"""
    assert shown(body, include="esp_wifi.h") == [10, 200, ord("W"), ord("I")]


def test_both_i2s_drivers_together_abort(trace):
    body = f"{NEW_I2S} i2s_driver_install(0, NULL, 0, NULL);"
    assert "I2S" in str(trace(body, include="driver/i2s.h driver/i2s_std.h").faults)


@pytest.mark.parametrize(
    ("include", "body", "reason"),
    [
        ("driver/touch_pad.h", "uint16_t n; touch_pad_read(1, &n);", "touch_pad_read"),
        ("driver/i2s.h", "SHOW(I2S_MODE_DAC_BUILT_IN);", "I2S_MODE_DAC_BUILT_IN"),
        ("driver/mcpwm_prelude.h", "mcpwm_timer_set_period(NULL, 1);", "mcpwm_timer_set_period"),
        ("esp_lcd_panel_io.h", "esp_lcd_panel_io_i2c_config_t c = {.scl_speed_hz = 1};", "scl_"),
        ("esp_wifi.h", "static wifi_init_config_t c = WIFI_INIT_CONFIG_DEFAULT();", "constant"),
    ],
)
def test_what_this_chip_or_version_lacks_is_cf(trace, include, body, reason):
    with pytest.raises(CompileFailure, match=reason):
        trace(body, include=include)
