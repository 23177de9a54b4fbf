#pragma once
#include <stdbool.h>
#include "esp_attr.h"
#include "esp_bit_defs.h"
#include "esp_err.h"
#include "hal/gpio_types.h"
#include "hal/touch_sensor_types.h"

typedef enum {
    ESP_EXT1_WAKEUP_ANY_LOW, ESP_EXT1_WAKEUP_ANY_HIGH,
    ESP_EXT1_WAKEUP_ALL_LOW __attribute__((deprecated)) = 0,
} esp_sleep_ext1_wakeup_mode_t;
typedef enum {
    ESP_SLEEP_WAKEUP_UNDEFINED, ESP_SLEEP_WAKEUP_ALL, ESP_SLEEP_WAKEUP_EXT0, ESP_SLEEP_WAKEUP_EXT1,
    ESP_SLEEP_WAKEUP_TIMER, ESP_SLEEP_WAKEUP_TOUCHPAD, ESP_SLEEP_WAKEUP_ULP, ESP_SLEEP_WAKEUP_GPIO,
    ESP_SLEEP_WAKEUP_UART, ESP_SLEEP_WAKEUP_WIFI, ESP_SLEEP_WAKEUP_COCPU,
    ESP_SLEEP_WAKEUP_COCPU_TRAP_TRIG, ESP_SLEEP_WAKEUP_BT,
} esp_sleep_source_t, esp_sleep_wakeup_cause_t;
typedef enum {
    ESP_PD_DOMAIN_RTC_PERIPH, ESP_PD_DOMAIN_XTAL, ESP_PD_DOMAIN_RC_FAST, ESP_PD_DOMAIN_CPU,
    ESP_PD_DOMAIN_VDDSDIO, ESP_PD_DOMAIN_MODEM, ESP_PD_DOMAIN_MAX,
} esp_sleep_pd_domain_t;
#define ESP_PD_DOMAIN_RTC8M ESP_PD_DOMAIN_RC_FAST
typedef enum { ESP_PD_OPTION_OFF, ESP_PD_OPTION_ON, ESP_PD_OPTION_AUTO } esp_sleep_pd_option_t;
typedef enum { ESP_SLEEP_MODE_LIGHT_SLEEP, ESP_SLEEP_MODE_DEEP_SLEEP } esp_sleep_mode_t;
enum {
    ESP_ERR_SLEEP_TOO_SHORT_SLEEP_DURATION = ESP_ERR_INVALID_ARG,
    ESP_ERR_SLEEP_REJECT = ESP_ERR_INVALID_STATE,
};
typedef void (*esp_deep_sleep_cb_t)(void), (*esp_deep_sleep_wake_stub_fn_t)(void);

esp_err_t esp_sleep_enable_timer_wakeup(uint64_t);
esp_err_t esp_sleep_enable_gpio_wakeup(void);
esp_err_t esp_sleep_enable_ext0_wakeup(gpio_num_t, int);
esp_err_t esp_sleep_enable_ext1_wakeup(uint64_t, esp_sleep_ext1_wakeup_mode_t);
esp_err_t esp_sleep_disable_wakeup_source(esp_sleep_source_t);
esp_sleep_wakeup_cause_t esp_sleep_get_wakeup_cause(void);
esp_err_t esp_light_sleep_start(void);
_Noreturn void esp_deep_sleep_start(void);
_Noreturn void esp_deep_sleep(uint64_t);
esp_err_t esp_deep_sleep_try_to_start(void);
esp_err_t esp_deep_sleep_try(uint64_t);

esp_err_t esp_sleep_enable_ulp_wakeup(void);
esp_err_t esp_sleep_enable_touchpad_wakeup(void);
esp_err_t esp_sleep_enable_uart_wakeup(int);
esp_err_t esp_sleep_enable_bt_wakeup(void);
esp_err_t esp_sleep_disable_bt_wakeup(void);
esp_err_t esp_sleep_enable_wifi_wakeup(void);
esp_err_t esp_sleep_disable_wifi_wakeup(void);
touch_pad_t esp_sleep_get_touchpad_wakeup_status(void);
uint64_t esp_sleep_get_ext1_wakeup_status(void);
bool esp_sleep_is_valid_wakeup_gpio(gpio_num_t);
esp_err_t esp_sleep_pd_config(esp_sleep_pd_domain_t, esp_sleep_pd_option_t);
void esp_sleep_config_gpio_isolate(void);
void esp_sleep_enable_gpio_switch(bool);
esp_err_t esp_sleep_cpu_retention_init(void);
esp_err_t esp_sleep_cpu_retention_deinit(void);
esp_err_t esp_deep_sleep_register_hook(esp_deep_sleep_cb_t);
void esp_deep_sleep_deregister_hook(esp_deep_sleep_cb_t);
void esp_deep_sleep_disable_rom_logging(void);
void esp_wake_deep_sleep(void);
void esp_default_wake_deep_sleep(void);
void esp_set_deep_sleep_wake_stub(esp_deep_sleep_wake_stub_fn_t);
esp_deep_sleep_wake_stub_fn_t esp_get_deep_sleep_wake_stub(void);
