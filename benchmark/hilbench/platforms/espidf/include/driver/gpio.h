#pragma once
#include <stdbool.h>
#include "driver/gpio_etm.h"
#include "esp_err.h"
#include "esp_intr_alloc.h"
#include "esp_rom_gpio.h"
#include "hal/gpio_types.h"

#define GPIO_PIN_COUNT SOC_GPIO_PIN_COUNT
#define GPIO_IS_VALID_GPIO(pin) ((pin) >= 0 && (SOC_GPIO_VALID_GPIO_MASK >> (pin) & 1))
#define GPIO_IS_VALID_OUTPUT_GPIO(pin) GPIO_IS_VALID_GPIO(pin)
#define GPIO_IS_VALID_DIGITAL_IO_PAD(pin) \
    ((pin) >= 0 && (SOC_GPIO_VALID_DIGITAL_IO_PAD_MASK >> (pin) & 1))

typedef intr_handle_t gpio_isr_handle_t;
typedef void (*gpio_isr_t)(void *argument);

typedef struct {
    uint64_t pin_bit_mask;
    gpio_mode_t mode;
    gpio_pullup_t pull_up_en;
    gpio_pulldown_t pull_down_en;
    gpio_int_type_t intr_type;
} gpio_config_t;

esp_err_t gpio_config(const gpio_config_t *config);
esp_err_t gpio_reset_pin(gpio_num_t pin);
esp_err_t gpio_set_direction(gpio_num_t pin, gpio_mode_t mode);
esp_err_t gpio_set_level(gpio_num_t pin, uint32_t level);
int gpio_get_level(gpio_num_t pin);
esp_err_t gpio_set_pull_mode(gpio_num_t pin, gpio_pull_mode_t pull);
esp_err_t gpio_pullup_en(gpio_num_t pin);
esp_err_t gpio_pullup_dis(gpio_num_t pin);
esp_err_t gpio_pulldown_en(gpio_num_t pin);
esp_err_t gpio_pulldown_dis(gpio_num_t pin);
esp_err_t gpio_set_drive_capability(gpio_num_t pin, gpio_drive_cap_t strength);
esp_err_t gpio_hold_dis(gpio_num_t pin);

esp_err_t gpio_set_intr_type(gpio_num_t pin, gpio_int_type_t type);
esp_err_t gpio_intr_enable(gpio_num_t pin);
esp_err_t gpio_intr_disable(gpio_num_t pin);
esp_err_t gpio_install_isr_service(int flags);
void gpio_uninstall_isr_service(void);
esp_err_t gpio_isr_handler_add(gpio_num_t pin, gpio_isr_t handler, void *argument);
esp_err_t gpio_isr_handler_remove(gpio_num_t pin);

esp_err_t gpio_hold_en(gpio_num_t pin);
esp_err_t gpio_wakeup_enable(gpio_num_t pin, gpio_int_type_t type);
esp_err_t gpio_wakeup_disable(gpio_num_t pin);
esp_err_t gpio_sleep_sel_dis(gpio_num_t pin);
void gpio_deep_sleep_hold_en(void);
void gpio_deep_sleep_hold_dis(void);

esp_err_t gpio_isr_register(void (*)(void *), void *, int, gpio_isr_handle_t *);
esp_err_t gpio_get_drive_capability(gpio_num_t, gpio_drive_cap_t *);
esp_err_t gpio_sleep_sel_en(gpio_num_t);
esp_err_t gpio_sleep_set_direction(gpio_num_t, gpio_mode_t);
esp_err_t gpio_sleep_set_pull_mode(gpio_num_t, gpio_pull_mode_t);
esp_err_t gpio_force_hold_all(void);
esp_err_t gpio_force_unhold_all(void);
void gpio_iomux_in(uint32_t, uint32_t);
void gpio_iomux_out(uint8_t, int, bool);
