"""Our headers accept and reject what ESP-IDF 5.1.2's do."""

import pytest

from hilbench.errors import CompileFailure, Undecided
from hilbench.platforms.espidf import index, simulation

RTOS = "freertos/FreeRTOS.h freertos/task.h"


def program(include, body, before=""):
    includes = "".join(f'#include "{name}"\n' for name in include.split())
    return f"{includes}{before}\nvoid app_main(void) {{\n{body}\n}}\n"


ACCEPTED = {
    "uint32_t is long": program("esp_log.h", 'uint32_t n = 1; ESP_LOGI("t", "%lu", n);'),
    "an empty log line": program("esp_log.h", 'ESP_LOGI("t", "");'),
    "the early log is unchecked": program("esp_log.h", 'ESP_EARLY_LOGI("t", "%d", 1UL);'),
    "i2c.h brings queues": program("driver/i2c.h", "xQueueCreate(1, 1);"),
    "FreeRTOS.h brings the ROM delay": program(RTOS, 'esp_rom_delay_us(1); printf("x");'),
    "legacy drivers only warn": program("driver/adc.h driver/timer.h", "adc1_get_raw(0);"),
    "unused names only warn": program("", "int unused;", "static void idle(void) {}"),
    "an alias of a header": program("esp32s3/rom/ets_sys.h", "ets_delay_us(1);"),
    "a header included in vain": program("esp_event.h esp_sleep.h", "vTaskDelay(1);"),
    "a driver's name is free without its header": program(
        "", "timer_init();", "void timer_init(void) {}"
    ),
    "a local may shadow the SDK": program(
        "esp_sleep.h", "int esp_deep_sleep; (void)esp_deep_sleep;"
    ),
    "the ROM's pad select": program("rom/gpio.h", "gpio_pad_select_gpio(1);"),
    "both yields": program(RTOS, "portYIELD_FROM_ISR(); portYIELD_FROM_ISR(pdTRUE);"),
    "esp_check.h": program(
        "esp_check.h",
        "f();",
        'int f(void) { int ret = 0; ESP_RETURN_ON_ERROR(0, "t", "a %d", 1);\n'
        'ESP_GOTO_ON_FALSE(1, ESP_FAIL, end, "t", "b"); end: return ret; }',
    ),
    "a BOM and CRLF": "\ufeff" + program("esp_event.h", "vTaskDelay(1);").replace("\n", "\r\n"),
}
REJECTED = {
    "%d": ("format", program("esp_log.h", 'uint32_t n = 1; ESP_LOGI("t", "%d", n);')),
    "%u": ("format", program(RTOS, 'printf("%u", xTaskGetTickCount());')),
    "%d when debug logs are off": ("format", program("esp_log.h", 'ESP_LOGD("t", "%d", 1L);')),
    "snprintf truncates": (
        "truncat",
        program(RTOS, 'char row[8]; snprintf(row, 8, "Count: %d", rand()); puts(row);'),
    ),
    "the I2C driver of 5.2": ("i2c_master.h", program("driver/i2c_master.h", "")),
    "12 dB": ("DB_12", program("esp_adc/adc_oneshot.h", "(void)ADC_ATTEN_DB_12;")),
    "high speed": ("HIGH_SPEED", program("driver/ledc.h", "(void)LEDC_HIGH_SPEED_MODE;")),
    "15 bits": ("15_BIT", program("driver/ledc.h", "(void)LEDC_TIMER_15_BIT;")),
    "old tick name": ("RATE_MS", program(RTOS, "vTaskDelay(1 / portTICK_RATE_MS);")),
    "old pad select": ("gpio_pad_select", program("driver/gpio.h", "gpio_pad_select_gpio(1);")),
    "VSPI": ("VSPI_HOST", program("driver/spi_master.h", "(void)VSPI_HOST;")),
    "GPIO 22": ("GPIO_NUM_22", program("driver/gpio.h", "(void)GPIO_NUM_22;")),
    "ISR dispatch": ("ESP_TIMER_ISR", program("esp_timer.h", "(void)ESP_TIMER_ISR;")),
    "task.h brings no queues": ("xQueueCreate", program(RTOS, "xQueueCreate(1, 1);")),
    "nor esp_timer": ("esp_timer_get_time", program(RTOS, "esp_timer_get_time();")),
    "nor ets_sys": ("ets_delay_us", program(f"{RTOS} driver/gpio.h", "ets_delay_us(1);")),
    "nor string.h": ("memset", program(f"{RTOS} driver/i2c.h", "char a; memset(&a, 0, 1);")),
    "nor what we do not model": ("esp_deep_sleep", program(RTOS, "esp_deep_sleep(1);")),
    "task.h first": ("FreeRTOS.h", program("freertos/task.h", "")),
    "another chip's header": ("ESP32-S3", program("esp32/rom/ets_sys.h", "")),
    "a field of 5.2": (
        "deconfigure",
        program("driver/ledc.h", "ledc_timer_config_t c = {.deconfigure = false};"),
    ),
    "a nested member without its parent": (
        "clk_speed",
        program("driver/i2c.h", "i2c_config_t c = {.clk_speed = 1};"),
    ),
    "a register's name": ("expected identifier", program(RTOS, "", "enum { RS, PS };")),
    "a name of the ROM's": ("OK", program("rom/ets_sys.h", "", "enum { OK };")),
    "a function's name as a tag": (
        "storage size",
        program("driver/gpio.h", "struct gpio_config config;"),
    ),
    "no app_main": ("app_main", "int main(void) { return 0; }\n"),
}
# Internals, which our headers are sure to go on lacking.
UNMODELLED = {
    "sha_hal_wait_idle": program("hal/sha_hal.h", "sha_hal_wait_idle();"),
    "mpu_access_t": program("stdint.h hal/mpu_hal.h", "mpu_access_t access;"),
    "esp_flash_t.host": program("esp_flash.h", "esp_flash_t chip = {.host = 0};"),
    "lldesc_s": program("hal/sha_hal.h", "struct lldesc_s descriptor;"),
    "ifreq": program("lwip/sockets.h", "struct ifreq request = {0};"),
    "unity.h": program("unity.h", ""),
    "AES_KEY_BASE": program("soc/hwcrypto_reg.h", "#ifdef AES_KEY_BASE\n#endif"),
}


@pytest.mark.parametrize("name", ACCEPTED)
def test_what_the_sdk_accepts_builds(build, name):
    assert "hilbench's headers for ESP-IDF 5.1.2" in build(ACCEPTED[name]).compiler


@pytest.mark.parametrize("name", REJECTED)
def test_what_the_sdk_rejects_is_cf(build, name):
    cause, source = REJECTED[name]
    with pytest.raises(CompileFailure, match=cause):
        build(source)


@pytest.mark.parametrize("name", UNMODELLED)
def test_what_is_real_but_not_modelled_is_error_by_name(build, name):
    with pytest.raises(Undecided, match=f"^{name} is in ESP-IDF") as error:
        build(UNMODELLED[name])
    assert not error.value.transient


def test_every_header_of_ours_is_one_of_the_sdks():
    ours = {str(path.relative_to(simulation.INCLUDE)) for path in simulation.INCLUDE.rglob("*.h")}
    assert "driver/gpio.h" in ours
    assert ours <= set(index.headers())
