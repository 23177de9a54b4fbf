/* Event loops that have a task. Handlers run in the order of their registration. */
#include "esp_event.h"
#include "esp_task.h"
#include "idf.h"

#define MOST_HANDLERS 32

struct event {
    esp_event_base_t base;
    int32_t id;
    void *data;
};

struct loop {
    QueueHandle_t events;
    TaskHandle_t task;
    struct handler {
        struct event wanted;
        esp_event_handler_t code;
    } handlers[MOST_HANDLERS];
    int handler_count;
};

static esp_event_loop_handle_t default_loop;

static void dispatch(void *handle) {
    struct loop *loop = handle;
    for (struct event event; xQueueReceive(loop->events, &event, portMAX_DELAY); free(event.data))
        for (struct handler *each = loop->handlers; each < loop->handlers + loop->handler_count;
             each++)
            if ((!each->wanted.base || each->wanted.base == event.base) &&
                (each->wanted.id == ESP_EVENT_ANY_ID || each->wanted.id == event.id))
                each->code(each->wanted.data, event.base, event.id, event.data);
}

esp_err_t esp_event_loop_create(const esp_event_loop_args_t *args,
                                esp_event_loop_handle_t *created) {
    if (!args || !created) return ESP_ERR_INVALID_ARG;
    if (!args->task_name) rt_unmodelled("an event loop without a task");
    struct loop *loop = idf_zeroed(sizeof *loop);
    if (!loop || !(loop->events = xQueueCreate(args->queue_size, sizeof(struct event))))
        return ESP_ERR_NO_MEM;
    if (xTaskCreatePinnedToCore(dispatch, args->task_name, args->task_stack_size, loop,
                                args->task_priority, &loop->task, args->task_core_id) != pdPASS)
        return ESP_FAIL;
    *created = loop;
    return ESP_OK;
}

esp_err_t esp_event_loop_create_default(void) {
    static const esp_event_loop_args_t args = {CONFIG_ESP_SYSTEM_EVENT_QUEUE_SIZE, "sys_evt",
                                               ESP_TASKD_EVENT_PRIO, ESP_TASKD_EVENT_STACK};
    return default_loop ? ESP_ERR_INVALID_STATE : esp_event_loop_create(&args, &default_loop);
}

esp_err_t esp_event_handler_instance_register_with(esp_event_loop_handle_t handle,
                                                   esp_event_base_t base, int32_t id,
                                                   esp_event_handler_t code, void *argument,
                                                   esp_event_handler_instance_t *instance) {
    struct loop *loop = handle;
    ASSERT(loop && code, "the loop or the handler is NULL");
    if (!base && id != ESP_EVENT_ANY_ID) return ESP_ERR_INVALID_ARG;
    if (loop->handler_count == MOST_HANDLERS) rt_unmodelled("so many event handlers");
    if (instance) *instance = &loop->handlers[loop->handler_count];
    loop->handlers[loop->handler_count++] = (struct handler){{base, id, argument}, code};
    return ESP_OK;
}

esp_err_t esp_event_handler_register_with(esp_event_loop_handle_t handle, esp_event_base_t base,
                                          int32_t id, esp_event_handler_t code, void *argument) {
    struct loop *loop = handle;
    for (int i = 0; loop && i < loop->handler_count; i++) {
        struct handler *each = &loop->handlers[i];
        if (each->code == code && each->wanted.base == base && each->wanted.id == id)
            rt_unmodelled("registering an event handler twice");
    }
    return esp_event_handler_instance_register_with(loop, base, id, code, argument, NULL);
}

esp_err_t esp_event_handler_instance_register(esp_event_base_t base, int32_t id,
                                              esp_event_handler_t code, void *argument,
                                              esp_event_handler_instance_t *instance) {
    if (!default_loop) return ESP_ERR_INVALID_STATE;
    return esp_event_handler_instance_register_with(default_loop, base, id, code, argument,
                                                    instance);
}

esp_err_t esp_event_handler_register(esp_event_base_t base, int32_t id, esp_event_handler_t code,
                                     void *argument) {
    if (!default_loop) return ESP_ERR_INVALID_STATE;
    return esp_event_handler_register_with(default_loop, base, id, code, argument);
}

static esp_err_t post(struct loop *loop, struct event event, const void *data, size_t size,
                      TickType_t ticks, BaseType_t *woken) {
    ASSERT(loop, "the loop is NULL");
    if (!event.base || event.id == ESP_EVENT_ANY_ID) return ESP_ERR_INVALID_ARG;
    if (data && size) event.data = memcpy(malloc(size), data, size);
    bool from_isr = rt_in_interrupt();
    /* A loop's own task would wait for itself. */
    if (xTaskGetCurrentTaskHandle() == loop->task) ticks = 0;
    if (from_isr ? xQueueSendFromISR(loop->events, &event, woken)
                 : xQueueSend(loop->events, &event, ticks))
        return ESP_OK;
    free(event.data);
    return from_isr ? ESP_FAIL : ESP_ERR_TIMEOUT;
}

esp_err_t esp_event_post_to(esp_event_loop_handle_t loop, esp_event_base_t base, int32_t id,
                            const void *data, size_t size, TickType_t ticks) {
    if (rt_in_interrupt()) rt_unmodelled("esp_event_post in an interrupt handler");
    return post(loop, (struct event){base, id}, data, size, ticks, NULL);
}

esp_err_t esp_event_isr_post_to(esp_event_loop_handle_t loop, esp_event_base_t base, int32_t id,
                                const void *data, size_t size, BaseType_t *woken) {
    return size > sizeof(int) ? ESP_ERR_INVALID_ARG
                              : post(loop, (struct event){base, id}, data, size, 0, woken);
}

esp_err_t esp_event_post(esp_event_base_t base, int32_t id, const void *data, size_t size,
                         TickType_t ticks) {
    if (!default_loop) return ESP_ERR_INVALID_STATE;
    return esp_event_post_to(default_loop, base, id, data, size, ticks);
}

esp_err_t esp_event_isr_post(esp_event_base_t base, int32_t id, const void *data, size_t size,
                             BaseType_t *woken) {
    if (!default_loop) return ESP_ERR_INVALID_STATE;
    return esp_event_isr_post_to(default_loop, base, id, data, size, woken);
}
