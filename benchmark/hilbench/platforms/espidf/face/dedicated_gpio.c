/* Bundles of pins that one core reads and writes at once. */
#include "driver/dedic_gpio.h"
#include "pad.h"

#define TAG "dedic_gpio"
#define CHANNELS 8

struct dedic_gpio_bundle_t {
    dedic_gpio_bundle_config_t config;
    int core, pins[CHANNELS];
    uint32_t written;
};

esp_err_t dedic_gpio_new_bundle(const dedic_gpio_bundle_config_t *config,
                                dedic_gpio_bundle_handle_t *created) {
    REQUIRE_ARGUMENT(config && created && config->gpio_array && config->array_size,
                     "invalid argument");
    REQUIRE_ARGUMENT(config->array_size <= CHANNELS, "too many pins");
    REQUIRE_ARGUMENT(config->flags.in_en || config->flags.out_en, "neither direction is enabled");
    dedic_gpio_bundle_handle_t bundle = *created = rt_allocate(sizeof *bundle);
    if (!bundle) return ESP_ERR_NO_MEM;
    *bundle = (struct dedic_gpio_bundle_t){*config, rt_core()};
    for (size_t i = 0; i < config->array_size; i++) {
        int pin = bundle->pins[i] = config->gpio_array[i];
        gpio_mode_t needed = (config->flags.in_en ? GPIO_MODE_INPUT : 0) |
                             (config->flags.out_en ? GPIO_MODE_OUTPUT : 0);
        if (!pad_exists(pin) || (pads[pin].mode & (needed | GPIO_MODE_DEF_OD)) != needed)
            rt_unmodelled(
                "a bundle of pins that gpio_config has not set up, or that are open-drain");
        if (config->flags.out_en) pad_connect(pin, pads[pin].mode, bundle);
    }
    dedic_gpio_bundle_write(bundle, ~0UL, 0);
    return ESP_OK;
}

static void enter(dedic_gpio_bundle_handle_t bundle) {
    rt_spend(COST_REGISTER);
    if (bundle->core != rt_core()) rt_unmodelled("a bundle of pins used from the other core");
}

void dedic_gpio_bundle_write(dedic_gpio_bundle_handle_t bundle, uint32_t mask, uint32_t levels) {
    enter(bundle);
    bundle->written = (bundle->written & ~mask) | (levels & mask);
    for (size_t i = 0; i < bundle->config.array_size; i++)
        if (mask >> i & 1 && pad_carries(bundle->pins[i], bundle))
            rt_pin_drive(bundle->pins[i],
                         (levels >> i & 1) != bundle->config.flags.out_invert ? RT_HIGH : RT_LOW);
}

uint32_t dedic_gpio_bundle_read_in(dedic_gpio_bundle_handle_t bundle) {
    enter(bundle);
    uint32_t levels = 0;
    for (size_t i = 0; bundle->config.flags.in_en && i < bundle->config.array_size; i++)
        levels |= (pad_read(bundle->pins[i]) != bundle->config.flags.in_invert) << i;
    return levels;
}

uint32_t dedic_gpio_bundle_read_out(dedic_gpio_bundle_handle_t bundle) {
    enter(bundle);
    return bundle->config.flags.out_en ? bundle->written % BIT(bundle->config.array_size) : 0;
}
