#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include "esp_etm.h"

typedef struct esp_timer *esp_timer_handle_t;
typedef void (*esp_timer_cb_t)(void *argument);
/* The default configuration has no ESP_TIMER_ISR. */
typedef enum { ESP_TIMER_TASK, ESP_TIMER_MAX } esp_timer_dispatch_t;

typedef struct {
    esp_timer_cb_t callback;
    void *arg;
    esp_timer_dispatch_t dispatch_method;
    const char *name;
    bool skip_unhandled_events;
} esp_timer_create_args_t;

esp_err_t esp_timer_init(void);
esp_err_t esp_timer_create(const esp_timer_create_args_t *args, esp_timer_handle_t *created);
esp_err_t esp_timer_start_once(esp_timer_handle_t timer, uint64_t us);
esp_err_t esp_timer_start_periodic(esp_timer_handle_t timer, uint64_t us);
esp_err_t esp_timer_restart(esp_timer_handle_t timer, uint64_t us);
esp_err_t esp_timer_stop(esp_timer_handle_t timer);
esp_err_t esp_timer_delete(esp_timer_handle_t timer);
bool esp_timer_is_active(esp_timer_handle_t timer);
int64_t esp_timer_get_time(void);
esp_err_t esp_timer_get_period(esp_timer_handle_t timer, uint64_t *us);
esp_err_t esp_timer_get_expiry_time(esp_timer_handle_t timer, uint64_t *us);
esp_err_t esp_timer_early_init(void);
esp_err_t esp_timer_deinit(void);
int64_t esp_timer_get_next_alarm(void);
int64_t esp_timer_get_next_alarm_for_wake_up(void);
esp_err_t esp_timer_dump(FILE *);
esp_err_t esp_timer_new_etm_alarm_event(esp_etm_event_handle_t *);
