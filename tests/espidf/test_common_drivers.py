"""The less used parts of the GPIO, UART, I2C, SPI, ADC and timer headers."""

import pytest

from hilbench.errors import CompileFailure, Undecided

SPI = """spi_device_handle_t d; spi_bus_config_t bus = {.mosi_io_num = 13, .miso_io_num = 14,
    .sclk_io_num = 11, .quadwp_io_num = -1, .quadhd_io_num = -1};
    spi_device_interface_config_t c = {.clock_speed_hz = 1000000, .queue_size = 1};
    spi_transaction_t t = {.flags = SPI_TRANS_MODE_DIO | SPI_TRANS_USE_TXDATA, .length = 8};"""
SPI_DEVICE = "OK(spi_bus_initialize(SPI2_HOST, &bus, 0)); OK(spi_bus_add_device(1, &c, &d));"
INVALID_ARGUMENT = 0x102


def test_a_pin_follows_its_low_level_settings(shown):
    body = """gpio_hal_context_t hal = {GPIO_HAL_GET_HW(GPIO_PORT_0)};
        gpio_ll_pullup_en(&GPIO, 19); SHOW(gpio_hal_get_level(&hal, 19));
        gpio_ll_input_enable(&GPIO, 19); SHOW(gpio_hal_get_level(&hal, 19));
        gpio_ll_output_enable(&GPIO, 19); SHOW(gpio_get_level(19));
        gpio_ll_output_disable(&GPIO, 19); SHOW(gpio_get_level(19));
        gpio_ll_pullup_dis(&GPIO, 19); gpio_ll_pulldown_en(&GPIO, 19);
        gpio_ll_output_enable(&GPIO, 19); gpio_hal_set_level(&hal, 19, 1); SHOW(gpio_get_level(19));
        gpio_ll_od_enable(&GPIO, 19); SHOW(gpio_get_level(19));"""
    assert shown(body, include="hal/gpio_hal.h") == [0, 1, 0, 1, 1, 0]


def test_the_register_macros_change_only_their_bits(shown):
    body = """WRITE_PERI_REG(RTC_CNTL_BROWN_OUT_REG, 0);
        REG_WRITE(GPIO_OUT_REG, 0x0F00); SET_PERI_REG_MASK(GPIO_OUT_REG, 0x1000);
        CLEAR_PERI_REG_MASK(GPIO_OUT_REG, 0x0100); SHOW(GPIO.out);
        REG_SET_FIELD(GPIO_OUT_REG, FUN_DRV, 5); SHOW(GPIO.out);
        SHOW(REG_GET_FIELD(GPIO_OUT_REG, FUN_DRV)); SHOW(GET_PERI_REG_BITS(GPIO_OUT_REG, 11, 9));
        SHOW(GPIO_PIN_MUX_REG[21]); SHOW(GPIO_PIN_MUX_REG[48]);"""
    expected = [0x1E00, 0x1600, 1, 3, 0x60009058, 0x600090C4]
    assert shown(body, include="hal/gpio_ll.h") == expected


def test_getters_give_what_was_set(shown):
    body = """rtc_cpu_freq_config_t cpu; rtc_clk_cpu_freq_get_config(&cpu); SHOW(cpu.freq_mhz);
        uint64_t alarm; OK(timer_init(0, 0, &(timer_config_t){.divider = 80}));
        timer_set_alarm_value(0, 0, 77); OK(timer_get_alarm_value(0, 0, &alarm)); SHOW(alarm);
        gpio_num_t pad; OK(adc2_pad_get_io_num(ADC2_CHANNEL_1, &pad)); SHOW(pad);
        dedic_gpio_bundle_handle_t b; int pin = 10; gpio_set_direction(pin, GPIO_MODE_OUTPUT);
        OK(dedic_gpio_new_bundle(&(dedic_gpio_bundle_config_t){&pin, 1, {.out_en = 1}}, &b));
        dedic_gpio_bundle_write(b, 3, 3); SHOW(dedic_gpio_bundle_read_out(b));
        size_t waiting = 9; OK(uart_driver_install(0, 256, 0, 0, NULL, 0));
        OK(uart_get_buffered_data_len(0, &waiting)); SHOW(waiting);
        printf("%99s\\n", ""); int start = MS(); OK(uart_wait_tx_idle_polling(0));
        SHOW(MS() - start > 5);"""
    include = "soc/rtc.h driver/timer.h driver/adc.h driver/dedic_gpio.h driver/uart.h"
    assert shown(body, include=include) == [160, 77, 12, 1, 0, 1]


def test_spi_refuses_flags_that_its_pins_or_duplex_cannot_meet(shown):
    body = f"""{SPI}
        bus.flags = SPICOMMON_BUSFLAG_QUAD; SHOW(spi_bus_initialize(SPI2_HOST, &bus, 0));
        bus.flags = SPICOMMON_BUSFLAG_IOMUX_PINS; SHOW(spi_bus_initialize(SPI2_HOST, &bus, 0));
        bus.mosi_io_num = 11; bus.sclk_io_num = 12; bus.miso_io_num = 13;
        {SPI_DEVICE} SHOW(spi_device_transmit(d, &t));"""
    assert shown(body, include="driver/spi_master.h") == [INVALID_ARGUMENT] * 3


@pytest.mark.parametrize(
    ("include", "body", "reason"),
    [
        ("soc/gpio_struct.h", "GPIO.pin[10].pad_driver = 1;", "peripheral registers"),
        ("soc/gpio_periph.h", "PIN_INPUT_ENABLE(GPIO_PIN_MUX_REG[10]);", "0x6000902c"),
        ("driver/i2c.h", "i2c_set_period(I2C_NUM_0, 9, 9);", "i2c_set_period"),
        (
            "driver/spi_master.h",
            f"{SPI} c.flags = SPI_DEVICE_HALFDUPLEX; {SPI_DEVICE} spi_device_transmit(d, &t);",
            "several data lines",
        ),
        (
            "driver/gptimer.h",
            "gptimer_handle_t t;"
            "gptimer_new_timer(&(gptimer_config_t){SOC_MOD_CLK_PLL_F160M, 1, 1000000}, &t);",
            "clock 6",
        ),
    ],
    ids=["pin register", "multiplexer", "function", "flag", "clock"],
)
def test_what_is_declared_but_not_modelled_is_undecided(trace, include, body, reason):
    with pytest.raises(Undecided, match=reason):
        trace(body, include=include)


@pytest.mark.parametrize(
    ("include", "body"),
    [
        ("driver/uart.h", "uart_event_t e = {0}; switch (e.type) { case UART_DATA: break; }"),
        ("soc/gpio_reg.h", "MS() ? REG_WRITE(GPIO_OUT_REG, 1) : REG_WRITE(GPIO_OUT_REG, 0);"),
        ("soc/gpio_struct.h", "GPIO.out1_w1ts = 1;"),
        ("driver/dac_oneshot.h", "dac_oneshot_handle_t dac;"),
    ],
    ids=["unhandled events", "write as a value", "upper bank", "no DAC"],
)
def test_what_the_sdk_refuses_does_not_build(trace, include, body):
    with pytest.raises(CompileFailure):
        trace(body, include=include)


def test_a_header_that_we_lack_still_brings_the_chips_definitions(shown):
    assert shown("SHOW(ETS_UART0_INTR_SOURCE);", include="soc/uart_periph.h") == [27]
