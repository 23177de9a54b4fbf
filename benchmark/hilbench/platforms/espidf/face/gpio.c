#include "esp_rom_gpio.h"
#include "driver/gpio_filter.h"
#include "driver/rtc_io.h"
#include "pad.h"
#include "rom/gpio.h"

#define TAG "gpio"
#define ENTER(pin, cost)                                   \
    do {                                                   \
        rt_spend(cost);                                    \
        REQUIRE_ARGUMENT(pad_exists(pin), "no such GPIO"); \
    } while (0)

struct pad pads[PADS];
static bool service_installed;

void pads_reset(void) {
    static const int readable[] = {0,  1,  2,  3,  9,  10, 11, 12, 13, 14,
                                   17, 18, 38, 39, 40, 41, 42, 43, 44};
    for (size_t i = 0; i < sizeof readable / sizeof *readable; i++)
        pads[readable[i]].mode = GPIO_MODE_INPUT;
    for (int pin = 39; pin <= 42; pin++) pads[pin].function = PAD_JTAG;
    pads[43].function = pads[44].function = PAD_UART;
    static const int pulled_up[] = {0, 39, 43, 44};
    for (size_t i = 0; i < sizeof pulled_up / sizeof *pulled_up; i++) {
        pads[pulled_up[i]].pull_up = true;
        pad_apply(pulled_up[i]);
    }
}

bool pad_carries(int pin, const void *owner) {
    const struct pad *pad = &pads[pin];
    return pad->function == PAD_GPIO && pad->mode & GPIO_MODE_DEF_OUTPUT && pad->owner == owner;
}

void pad_apply(int pin) {
    const struct pad *pad = &pads[pin];
    if (pad->held || (pad->owner && pad_carries(pin, pad->owner))) return;
    bool released = pad->level && pad->mode & GPIO_MODE_DEF_OD;
    enum rt_drive drive = pad->pull_up ? RT_PULL_UP : pad->pull_down ? RT_PULL_DOWN : RT_FLOAT;
    if (pad_carries(pin, NULL) && !released) drive = pad->level ? RT_HIGH : RT_LOW;
    /* The console's transmit line, at rest. */
    if (pad->function == PAD_UART && pin == 43) drive = RT_HIGH;
    rt_pin_drive(pin, drive);
}

void pad_connect(int pin, gpio_mode_t mode, const void *owner) {
    pads[pin].function = PAD_GPIO;
    pads[pin].mode = mode;
    pads[pin].owner = NULL;
    pad_apply(pin);
    pads[pin].owner = owner;
}

bool pad_read(int pin) {
    return pads[pin].mode & GPIO_MODE_DEF_INPUT && pads[pin].function != PAD_ANALOG &&
           rt_pin_level(pin);
}

static bool interrupts(const struct pad *pad) {
    return service_installed && pad->interrupt_enabled && pad->interrupt;
}

static void dispatch(int pin) {
    struct pad *pad = &pads[pin];
    if (pad->watcher) {
        bool level = rt_pin_level(pin);
        if (level == pad->watched_level) return;
        pad->watcher(pin, pad->watched_level = level);
        if (pad->interrupt == (level ? GPIO_INTR_NEGEDGE : GPIO_INTR_POSEDGE)) return;
    }
    if (interrupts(pad) && pad->handler) {
        rt_note_pin_interrupt(pin);
        pad->handler(pad->argument);
    }
}

static esp_err_t apply_interrupt(int pin) {
    static const enum rt_trigger triggers[] = {
        RT_NEVER, RT_RISING, RT_FALLING, RT_BOTH_EDGES, RT_WHILE_LOW, RT_WHILE_HIGH,
    };
    const struct pad *pad = &pads[pin];
    enum rt_trigger trigger =
        pad->watcher ? RT_BOTH_EDGES : triggers[interrupts(pad) ? pad->interrupt : 0];
    rt_pin_interrupt(pin, pad->mode & GPIO_MODE_DEF_INPUT ? trigger : RT_NEVER, dispatch);
    return ESP_OK;
}

void pad_watch(int pin, void (*watcher)(int pin, bool level)) {
    pads[pin].watcher = watcher;
    pads[pin].watched_level = rt_pin_level(pin);
    apply_interrupt(pin);
}

void pad_set_mode(int pin, gpio_mode_t mode) {
    pads[pin].mode = mode;
    pads[pin].owner = NULL;
    pad_apply(pin);
    if (pads[pin].interrupt || pads[pin].watcher) apply_interrupt(pin);
}

esp_err_t gpio_config(const gpio_config_t *config) {
    rt_spend(COST_DRIVER);
    uint64_t mask = config->pin_bit_mask;
    REQUIRE_ARGUMENT(mask && !(mask & ~SOC_GPIO_VALID_GPIO_MASK), "the pin mask is wrong");
    for (int pin = 0; pin < PADS; pin++) {
        if (!(mask >> pin & 1)) continue;
        struct pad *pad = &pads[pin];
        rt_spend(4 * COST_DRIVER);
        pad->function = PAD_GPIO;
        pad->pull_up = config->pull_up_en;
        pad->pull_down = config->pull_down_en;
        pad_set_mode(pin, config->mode);
        /* The SDK's own line. It takes milliseconds, which ruins a timed protocol. */
        ESP_LOGI(TAG,
                 "GPIO[%d]| InputEn: %d| OutputEn: %d| OpenDrain: %d| Pullup: %d| Pulldown: %d| "
                 "Intr:%d ",
                 pin, pad->mode & 1, pad->mode >> 1 & 1, pad->mode >> 2 & 1, pad->pull_up,
                 pad->pull_down, config->intr_type);
        pad->interrupt_enabled = config->intr_type;
        gpio_set_intr_type(pin, config->intr_type);
    }
    return ESP_OK;
}

esp_err_t gpio_reset_pin(gpio_num_t pin) {
    ASSERT(pad_exists(pin), "no such GPIO");
    return gpio_config(&(gpio_config_t){.pin_bit_mask = BIT64(pin), .pull_up_en = true});
}

esp_err_t gpio_set_direction(gpio_num_t pin, gpio_mode_t mode) {
    ENTER(pin, 2 * COST_DRIVER);
    pad_set_mode(pin, mode);
    return ESP_OK;
}

esp_err_t gpio_set_level(gpio_num_t pin, uint32_t level) {
    ENTER(pin, 300);
    pads[pin].level = level;
    pad_apply(pin);
    return ESP_OK;
}

int gpio_get_level(gpio_num_t pin) {
    rt_spend(110);
    return pad_exists(pin) && pad_read(pin);
}

static esp_err_t set_pull(gpio_num_t pin, bool up, bool on) {
    ENTER(pin, COST_DRIVER);
    *(up ? &pads[pin].pull_up : &pads[pin].pull_down) = on;
    pad_apply(pin);
    return ESP_OK;
}

esp_err_t gpio_pullup_en(gpio_num_t pin) { return set_pull(pin, true, true); }
esp_err_t gpio_pullup_dis(gpio_num_t pin) { return set_pull(pin, true, false); }
esp_err_t gpio_pulldown_en(gpio_num_t pin) { return set_pull(pin, false, true); }
esp_err_t gpio_pulldown_dis(gpio_num_t pin) { return set_pull(pin, false, false); }

esp_err_t gpio_set_pull_mode(gpio_num_t pin, gpio_pull_mode_t pull) {
    REQUIRE_ARGUMENT(pull <= GPIO_FLOATING, "no such pull mode");
    bool both = pull == GPIO_PULLUP_PULLDOWN;
    return set_pull(pin, false, both || pull == GPIO_PULLDOWN_ONLY)
               ?: set_pull(pin, true, both || pull == GPIO_PULLUP_ONLY);
}

esp_err_t gpio_set_drive_capability(gpio_num_t pin, gpio_drive_cap_t strength) {
    ENTER(pin, COST_DRIVER);
    REQUIRE_ARGUMENT(strength < GPIO_DRIVE_CAP_MAX, "no such drive strength");
    return ESP_OK;
}

void esp_rom_gpio_pad_select_gpio(uint32_t pin) {
    if (!pad_exists(pin) || pads[pin].function == PAD_ANALOG) return;
    pads[pin].function = PAD_GPIO;
    pad_apply(pin);
}

bool rtc_gpio_is_valid_gpio(gpio_num_t pin) { return pin >= 0 && pin <= GPIO_NUM_21; }

esp_err_t rtc_gpio_deinit(gpio_num_t pin) {
    REQUIRE_ARGUMENT(rtc_gpio_is_valid_gpio(pin), "not an RTC GPIO");
    pads[pin].function = PAD_GPIO;
    pad_apply(pin);
    return ESP_OK;
}

void gpio_pad_select_gpio(uint32_t pin) { esp_rom_gpio_pad_select_gpio(pin); }
void esp_rom_gpio_pad_pullup_only(uint32_t pin) { gpio_set_pull_mode(pin, GPIO_PULLUP_ONLY); }

esp_err_t gpio_set_intr_type(gpio_num_t pin, gpio_int_type_t type) {
    ENTER(pin, COST_DRIVER);
    REQUIRE_ARGUMENT(type < GPIO_INTR_MAX, "no such interrupt type");
    pads[pin].interrupt = type;
    return apply_interrupt(pin);
}

static esp_err_t enable_interrupt(gpio_num_t pin, bool enabled) {
    ENTER(pin, COST_DRIVER);
    pads[pin].interrupt_enabled = enabled;
    return apply_interrupt(pin);
}

esp_err_t gpio_intr_enable(gpio_num_t pin) { return enable_interrupt(pin, true); }
esp_err_t gpio_intr_disable(gpio_num_t pin) { return enable_interrupt(pin, false); }

static void set_service(bool installed) {
    service_installed = installed;
    for (int pin = 0; pin < PADS; pin++) {
        pads[pin].handler = NULL;
        if (pads[pin].interrupt) apply_interrupt(pin);
    }
}

esp_err_t gpio_install_isr_service(int flags) {
    REQUIRE_STATE(!service_installed, "the interrupt service is already installed");
    if (!idf_interrupt_flags_valid(flags)) return ESP_ERR_INVALID_ARG;
    /* The GPIO peripheral's interrupt is a level, whatever its pins trigger on. */
    if (flags & ESP_INTR_FLAG_EDGE)
        rt_unmodelled("the GPIO service on an edge-triggered CPU interrupt");
    set_service(true);
    return ESP_OK;
}

void gpio_uninstall_isr_service(void) { set_service(false); }

esp_err_t gpio_isr_handler_add(gpio_num_t pin, gpio_isr_t handler, void *argument) {
    REQUIRE_STATE(service_installed, "the interrupt service is not installed");
    ENTER(pin, COST_DRIVER);
    pads[pin].handler = handler;
    pads[pin].argument = argument;
    return enable_interrupt(pin, handler);
}

esp_err_t gpio_isr_handler_remove(gpio_num_t pin) { return gpio_isr_handler_add(pin, NULL, NULL); }

/* The filter removes pulses of under 25 ns, and no part makes those. */
struct gpio_glitch_filter_t {
    bool enabled;
};

esp_err_t gpio_new_pin_glitch_filter(const gpio_pin_glitch_filter_config_t *config,
                                     gpio_glitch_filter_handle_t *created) {
    REQUIRE_ARGUMENT(config && created && pad_exists(config->gpio_num), "invalid argument");
    return (*created = idf_zeroed(sizeof **created)) ? ESP_OK : ESP_ERR_NO_MEM;
}

static esp_err_t enable_filter(gpio_glitch_filter_handle_t filter, bool enabled) {
    REQUIRE_ARGUMENT(filter, "the handle is NULL");
    REQUIRE_STATE(filter->enabled != enabled, "the filter is in that state already");
    filter->enabled = enabled;
    return ESP_OK;
}

esp_err_t gpio_glitch_filter_enable(gpio_glitch_filter_handle_t filter) {
    return enable_filter(filter, true);
}

esp_err_t gpio_glitch_filter_disable(gpio_glitch_filter_handle_t filter) {
    return enable_filter(filter, false);
}

esp_err_t gpio_del_glitch_filter(gpio_glitch_filter_handle_t filter) {
    REQUIRE_ARGUMENT(filter, "the handle is NULL");
    REQUIRE_STATE(!filter->enabled, "the filter is enabled");
    rt_release(filter);
    return ESP_OK;
}
