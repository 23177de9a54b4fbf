#pragma once
#define ESP_EVENT_DECLARE_BASE(name) extern const esp_event_base_t name
#define ESP_EVENT_DEFINE_BASE(name) const esp_event_base_t name = #name
#define ESP_EVENT_ANY_BASE NULL
#define ESP_EVENT_ANY_ID (-1)

typedef const char *esp_event_base_t;
typedef void *esp_event_loop_handle_t, *esp_event_handler_instance_t;
typedef void (*esp_event_handler_t)(void *, esp_event_base_t, int32_t, void *);
