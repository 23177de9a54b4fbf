#pragma once
#include "driver/gpio.h"
#include "hal/ledc_types.h"

/* Of use only with soc/soc.h, which this header does not bring. */
#define LEDC_APB_CLK_HZ APB_CLK_FREQ
#define LEDC_ERR_VAL (-1)
#define LEDC_ERR_DUTY 0xFFFFFFFF

typedef struct {
    ledc_mode_t speed_mode;
    ledc_timer_bit_t duty_resolution;
    ledc_timer_t timer_num;
    uint32_t freq_hz;
    ledc_clk_cfg_t clk_cfg;
} ledc_timer_config_t;

typedef struct {
    int gpio_num;
    ledc_mode_t speed_mode;
    ledc_channel_t channel;
    ledc_intr_type_t intr_type;
    ledc_timer_t timer_sel;
    uint32_t duty;
    int hpoint;
    struct {
        unsigned output_invert : 1;
    } flags;
} ledc_channel_config_t;

typedef enum { LEDC_FADE_END_EVT } ledc_cb_event_t;
typedef struct {
    ledc_cb_event_t event;
    uint32_t speed_mode, channel, duty;
} ledc_cb_param_t;
typedef bool (*ledc_cb_t)(const ledc_cb_param_t *event, void *argument);
typedef struct {
    ledc_cb_t fade_cb;
} ledc_cbs_t;
typedef intr_handle_t ledc_isr_handle_t;

esp_err_t ledc_timer_config(const ledc_timer_config_t *config);
esp_err_t ledc_set_freq(ledc_mode_t mode, ledc_timer_t timer, uint32_t hertz);
uint32_t ledc_get_freq(ledc_mode_t mode, ledc_timer_t timer);
esp_err_t ledc_timer_rst(ledc_mode_t mode, ledc_timer_t timer);
esp_err_t ledc_timer_pause(ledc_mode_t mode, ledc_timer_t timer);
esp_err_t ledc_timer_resume(ledc_mode_t mode, ledc_timer_t timer);

esp_err_t ledc_channel_config(const ledc_channel_config_t *config);
esp_err_t ledc_set_pin(int pin, ledc_mode_t mode, ledc_channel_t channel);
esp_err_t ledc_bind_channel_timer(ledc_mode_t mode, ledc_channel_t channel, ledc_timer_t timer);
esp_err_t ledc_set_duty(ledc_mode_t mode, ledc_channel_t channel, uint32_t duty);
esp_err_t ledc_set_duty_with_hpoint(ledc_mode_t mode, ledc_channel_t channel, uint32_t duty,
                                    uint32_t hpoint);
esp_err_t ledc_update_duty(ledc_mode_t mode, ledc_channel_t channel);
uint32_t ledc_get_duty(ledc_mode_t mode, ledc_channel_t channel);
esp_err_t ledc_stop(ledc_mode_t mode, ledc_channel_t channel, uint32_t idle_level);

esp_err_t ledc_fade_func_install(int flags);
void ledc_fade_func_uninstall(void);
esp_err_t ledc_cb_register(ledc_mode_t mode, ledc_channel_t channel, ledc_cbs_t *callbacks,
                           void *argument);
esp_err_t ledc_set_duty_and_update(ledc_mode_t mode, ledc_channel_t channel, uint32_t duty,
                                   uint32_t hpoint);
esp_err_t ledc_set_fade_with_time(ledc_mode_t mode, ledc_channel_t channel, uint32_t target,
                                  int ms);
esp_err_t ledc_set_fade_with_step(ledc_mode_t mode, ledc_channel_t channel, uint32_t target,
                                  uint32_t step, uint32_t cycles);
esp_err_t ledc_fade_start(ledc_mode_t mode, ledc_channel_t channel, ledc_fade_mode_t wait);
esp_err_t ledc_fade_stop(ledc_mode_t mode, ledc_channel_t channel);
esp_err_t ledc_set_fade_time_and_start(ledc_mode_t mode, ledc_channel_t channel, uint32_t target,
                                       uint32_t ms, ledc_fade_mode_t wait);
esp_err_t ledc_set_fade_step_and_start(ledc_mode_t mode, ledc_channel_t channel, uint32_t target,
                                       uint32_t step, uint32_t cycles, ledc_fade_mode_t wait);

int ledc_get_hpoint(ledc_mode_t, ledc_channel_t);
esp_err_t ledc_timer_set(ledc_mode_t, ledc_timer_t, uint32_t, uint32_t, ledc_clk_src_t);
esp_err_t ledc_set_fade(ledc_mode_t, ledc_channel_t, uint32_t, ledc_duty_direction_t, uint32_t,
                        uint32_t, uint32_t);
esp_err_t ledc_isr_register(void (*)(void *), void *, int, ledc_isr_handle_t *);
