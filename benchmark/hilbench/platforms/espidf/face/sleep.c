/* Light sleep, for firmware that has one task and nothing else under way. */
#include "driver/rtc_io.h"
#include "esp_pm.h"
#include "esp_sleep.h"
#include "pad.h"

#define TAG "sleep"
/* Also stands for the time that waking takes. */
#define LOOK_EVERY RT_MS

static bool sources[ESP_SLEEP_WAKEUP_GPIO + 1];
static rt_ns duration;
static uint64_t wake_pins, awake_pins;
static esp_sleep_wakeup_cause_t cause;

static esp_err_t hold(gpio_num_t pin, bool held) {
    REQUIRE(pad_exists(pin), ESP_ERR_NOT_SUPPORTED, "no such GPIO");
    if (held && pads[pin].owner) rt_unmodelled("holding a pin that a peripheral drives");
    pads[pin].held = held;
    pad_apply(pin);
    return ESP_OK;
}

esp_err_t gpio_hold_en(gpio_num_t pin) { return hold(pin, true); }
esp_err_t gpio_hold_dis(gpio_num_t pin) { return hold(pin, false); }
void gpio_deep_sleep_hold_en(void) {}

esp_err_t gpio_sleep_sel_dis(gpio_num_t pin) {
    REQUIRE_ARGUMENT(pad_exists(pin), "no such GPIO");
    awake_pins |= BIT64(pin);
    return ESP_OK;
}

esp_err_t gpio_wakeup_enable(gpio_num_t pin, gpio_int_type_t type) {
    REQUIRE_ARGUMENT(pad_exists(pin), "no such GPIO");
    REQUIRE_ARGUMENT(type == GPIO_INTR_LOW_LEVEL || type == GPIO_INTR_HIGH_LEVEL,
                     "only a level can wake the chip");
    wake_pins |= BIT64(pin);
    return gpio_sleep_sel_dis(pin) ?: gpio_set_intr_type(pin, type);
}

esp_err_t gpio_wakeup_disable(gpio_num_t pin) {
    REQUIRE_ARGUMENT(pad_exists(pin), "no such GPIO");
    wake_pins &= ~BIT64(pin);
    awake_pins &= ~BIT64(pin);
    return ESP_OK;
}

static esp_err_t enable(esp_sleep_source_t source) {
    sources[source] = true;
    return ESP_OK;
}

esp_err_t esp_sleep_enable_timer_wakeup(uint64_t us) {
    duration = us * RT_US;
    return enable(ESP_SLEEP_WAKEUP_TIMER);
}

esp_err_t esp_sleep_enable_gpio_wakeup(void) { return enable(ESP_SLEEP_WAKEUP_GPIO); }

/* Sleeping with these hands pins to the RTC domain. */
esp_err_t esp_sleep_enable_ext0_wakeup(gpio_num_t pin, int level) {
    rt_unmodelled("waking by ext0");
}
esp_err_t esp_sleep_enable_ext1_wakeup(uint64_t pins, esp_sleep_ext1_wakeup_mode_t mode) {
    rt_unmodelled("waking by ext1");
}
void esp_deep_sleep_start(void) { rt_unmodelled("deep sleep"); }
void esp_deep_sleep(uint64_t us) { esp_deep_sleep_start(); }

esp_err_t esp_sleep_disable_wakeup_source(esp_sleep_source_t source) {
    if (source == ESP_SLEEP_WAKEUP_ALL) return memset(sources, 0, sizeof sources), ESP_OK;
    REQUIRE_STATE(source < sizeof sources && sources[source], "that source is not enabled");
    sources[source] = false;
    return ESP_OK;
}

esp_sleep_wakeup_cause_t esp_sleep_get_wakeup_cause(void) { return cause; }

static bool a_pin_wakes(void) {
    for (int pin = 0; sources[ESP_SLEEP_WAKEUP_GPIO] && pin < PADS; pin++)
        if (wake_pins >> pin & 1 && pad_read(pin) == (pads[pin].interrupt == GPIO_INTR_HIGH_LEVEL))
            return true;
    return false;
}

esp_err_t esp_light_sleep_start(void) {
    static const char *const would_stop[] = {
        "xTaskCreate",
        "pthread_",
        "xTimer",
        "xTaskGetTickCount",
        "xTaskDelayUntil",
        "vTaskDelayUntil",
        "esp_timer_create",
        "gptimer_",
        "timer_",
        "gpio_isr_",
        "ledc_",
        "mcpwm_",
        "rmt_",
        "pcnt_",
        "adc_continuous_",
        "esp_event_",
    };
    for (size_t i = 0; i < sizeof would_stop / sizeof *would_stop; i++)
        if (rt_firmware_uses(would_stop[i]))
            rt_unmodelled("light sleep together with %s", would_stop[i]);
    rt_ns end = sources[ESP_SLEEP_WAKEUP_TIMER] ? rt_now() + duration : RT_FOREVER;
    if (a_pin_wakes()) return cause = ESP_SLEEP_WAKEUP_GPIO, ESP_ERR_INVALID_STATE;
    /* The default configuration lets go of every other pin. */
    for (int pin = 0; pin < PADS; pin++)
        if (pad_exists(pin) && !pads[pin].held && !(awake_pins >> pin & 1))
            rt_pin_drive(pin, RT_FLOAT);
    do {
        rt_ns look = sources[ESP_SLEEP_WAKEUP_GPIO] ? rt_now() + LOOK_EVERY : end;
        rt_sleep_until(look < end ? look : end);
    } while (rt_now() < end && !a_pin_wakes());
    cause = a_pin_wakes() ? ESP_SLEEP_WAKEUP_GPIO : ESP_SLEEP_WAKEUP_TIMER;
    for (int pin = 0; pin < PADS; pin++)
        if (pad_exists(pin)) pad_apply(pin);
    return ESP_OK;
}

static esp_err_t rtc_pull(gpio_num_t pin, bool on) {
    REQUIRE_ARGUMENT(rtc_gpio_is_valid_gpio(pin), "not an RTC GPIO");
    if (on) rt_unmodelled("the RTC domain's pull resistors");
    return ESP_OK;
}

esp_err_t rtc_gpio_pullup_en(gpio_num_t pin) { return rtc_pull(pin, true); }
esp_err_t rtc_gpio_pulldown_en(gpio_num_t pin) { return rtc_pull(pin, true); }
esp_err_t rtc_gpio_pullup_dis(gpio_num_t pin) { return rtc_pull(pin, false); }
esp_err_t rtc_gpio_pulldown_dis(gpio_num_t pin) { return rtc_pull(pin, false); }

/* The default configuration leaves power management off. */
esp_err_t esp_pm_configure(const void *config) { return ESP_ERR_NOT_SUPPORTED; }
esp_err_t esp_pm_lock_acquire(esp_pm_lock_handle_t lock) { return ESP_ERR_NOT_SUPPORTED; }
esp_err_t esp_pm_lock_release(esp_pm_lock_handle_t lock) { return ESP_ERR_NOT_SUPPORTED; }
esp_err_t esp_pm_lock_delete(esp_pm_lock_handle_t lock) { return ESP_ERR_NOT_SUPPORTED; }
esp_err_t esp_pm_lock_create(esp_pm_lock_type_t type, int argument, const char *name,
                             esp_pm_lock_handle_t *created) {
    return ESP_ERR_NOT_SUPPORTED;
}

/* Deep sleep is not modelled, so there is no hold to release. */
void gpio_deep_sleep_hold_dis(void) {}
