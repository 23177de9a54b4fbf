/* FreeRTOS queues and what is made of them: semaphores, mutexes and stream buffers. */
#include "idf.h"

#include "freertos/semphr.h"
#include "freertos/stream_buffer.h"

/* A semaphore is a queue of items with no size. */
struct QueueDefinition {
    rt_queue items;
    rt_mutex mutex;
    bool is_mutex;
    /* It is sent this queue's handle for each item. */
    QueueSetHandle_t set;
    char room[];
};

#define ENTER(queue)                         \
    do {                                     \
        rt_spend(COST_KERNEL);               \
        ASSERT(queue, "the handle is NULL"); \
    } while (0)

QueueHandle_t xQueueCreate(UBaseType_t length, UBaseType_t item_size) {
    ASSERT(length, "the length is 0");
    uint64_t bytes = (uint64_t)length * item_size;
    QueueHandle_t queue = bytes < rt_heap_free() ? idf_zeroed(sizeof *queue + bytes) : NULL;
    if (queue)
        queue->items =
            (rt_queue){.buffer = queue->room, .item_size = item_size, .capacity = length};
    return queue;
}

QueueHandle_t xQueueCreateStatic(UBaseType_t length, UBaseType_t item_size, uint8_t *item_room,
                                 StaticQueue_t *room) {
    ASSERT(room && (item_room || !item_size), "a buffer is NULL");
    return xQueueCreate(length, item_size);
}

void vQueueDelete(QueueHandle_t queue) {
    ENTER(queue);
    rt_release(queue);
}

BaseType_t xQueueReset(QueueHandle_t queue) {
    ENTER(queue);
    rt_queue_clear(&queue->items, false);
    return pdPASS;
}

static BaseType_t put(QueueHandle_t queue, const void *item, TickType_t ticks, bool at_front) {
    ENTER(queue);
    ASSERT(item || !queue->items.item_size, "the item is NULL");
    bool sent = rt_queue_put(&queue->items, item, ticks_deadline(ticks), at_front) == RT_OK;
    if (sent && queue->set)
        ASSERT(rt_queue_put(&queue->set->items, &queue, RT_NO_WAIT, false) == RT_OK,
               "the queue's set is full");
    return sent;
}

static BaseType_t get(QueueHandle_t queue, void *item, TickType_t ticks, bool peek) {
    ENTER(queue);
    ASSERT(item || !queue->items.item_size, "the buffer is NULL");
    int result = rt_queue_get(&queue->items, item, ticks_deadline(ticks), peek);
    port_await_yield();
    return result == RT_OK;
}

BaseType_t xQueueSend(QueueHandle_t queue, const void *item, TickType_t ticks) {
    return put(queue, item, ticks, false);
}

BaseType_t xQueueSendToFront(QueueHandle_t queue, const void *item, TickType_t ticks) {
    return put(queue, item, ticks, true);
}

BaseType_t xQueueOverwrite(QueueHandle_t queue, const void *item) {
    ENTER(queue);
    ASSERT(queue->items.capacity == 1, "the queue's length is not 1");
    queue->items.count = 0;
    return rt_queue_put(&queue->items, item, RT_NO_WAIT, false) == RT_OK;
}

BaseType_t xQueueReceive(QueueHandle_t queue, void *item, TickType_t ticks) {
    return get(queue, item, ticks, false);
}

BaseType_t xQueuePeek(QueueHandle_t queue, void *item, TickType_t ticks) {
    return get(queue, item, ticks, true);
}

UBaseType_t uxQueueMessagesWaiting(QueueHandle_t queue) {
    ENTER(queue);
    return queue->is_mutex ? !queue->mutex.owner : queue->items.count;
}

UBaseType_t uxQueueSpacesAvailable(QueueHandle_t queue) {
    ENTER(queue);
    return queue->items.capacity - queue->items.count;
}

static QueueHandle_t waking_reader(QueueHandle_t queue, BaseType_t *woken) {
    if (queue) port_wakes_from_isr((queue->set ?: queue)->items.readers.first, woken);
    return queue;
}

BaseType_t xQueueSendFromISR(QueueHandle_t queue, const void *item, BaseType_t *woken) {
    return put(waking_reader(queue, woken), item, 0, false);
}

BaseType_t xQueueSendToFrontFromISR(QueueHandle_t queue, const void *item, BaseType_t *woken) {
    return put(waking_reader(queue, woken), item, 0, true);
}

BaseType_t xQueueOverwriteFromISR(QueueHandle_t queue, const void *item, BaseType_t *woken) {
    return xQueueOverwrite(waking_reader(queue, woken), item);
}

static void refuse_mutex_in_interrupt(SemaphoreHandle_t semaphore) {
    if (semaphore && semaphore->is_mutex && rt_in_interrupt())
        rt_unmodelled("a mutex in an interrupt handler");
}

BaseType_t xQueueReceiveFromISR(QueueHandle_t queue, void *item, BaseType_t *woken) {
    refuse_mutex_in_interrupt(queue);
    return get(queue, item, 0, false);
}

SemaphoreHandle_t xSemaphoreCreateCounting(UBaseType_t limit, UBaseType_t count) {
    ASSERT(count <= limit, "the count is above the limit");
    SemaphoreHandle_t semaphore = xQueueCreate(limit, 0);
    if (semaphore) semaphore->items.count = count;
    return semaphore;
}

SemaphoreHandle_t xSemaphoreCreateBinary(void) { return xQueueCreate(1, 0); }

SemaphoreHandle_t xSemaphoreCreateMutex(void) {
    SemaphoreHandle_t mutex = xQueueCreate(1, 0);
    if (mutex) mutex->is_mutex = true;
    return mutex;
}

static BaseType_t take(SemaphoreHandle_t semaphore, TickType_t ticks, bool recursive) {
    if (!semaphore || !semaphore->is_mutex) return get(semaphore, NULL, ticks, false);
    refuse_mutex_in_interrupt(semaphore);
    rt_spend(COST_KERNEL);
    return rt_mutex_lock(&semaphore->mutex, ticks_deadline(ticks), recursive) == RT_OK;
}

BaseType_t xSemaphoreTake(SemaphoreHandle_t semaphore, TickType_t ticks) {
    return take(semaphore, ticks, false);
}

BaseType_t xSemaphoreTakeRecursive(SemaphoreHandle_t mutex, TickType_t ticks) {
    return take(mutex, ticks, true);
}

BaseType_t xSemaphoreGive(SemaphoreHandle_t semaphore) {
    if (!semaphore || !semaphore->is_mutex) return put(semaphore, NULL, 0, false);
    refuse_mutex_in_interrupt(semaphore);
    rt_spend(COST_KERNEL);
    if (!semaphore->mutex.owner) return pdFAIL;
    ASSERT(rt_mutex_unlock(&semaphore->mutex), "another task holds the mutex");
    return pdPASS;
}

BaseType_t xSemaphoreGiveFromISR(SemaphoreHandle_t semaphore, BaseType_t *woken) {
    return xSemaphoreGive(waking_reader(semaphore, woken));
}

TaskHandle_t xQueueGetMutexHolder(QueueHandle_t queue) {
    ENTER(queue);
    return queue->mutex.owner ? rt_thread_face(queue->mutex.owner) : NULL;
}

StreamBufferHandle_t xStreamBufferCreate(size_t size, size_t trigger_level) {
    if (trigger_level > 1) rt_unmodelled("a stream buffer's trigger level above 1");
    return (StreamBufferHandle_t)xQueueCreate(size, 1);
}

/* One byte of the room always stays empty. */
StreamBufferHandle_t xStreamBufferCreateStatic(size_t size, size_t trigger_level, uint8_t *bytes,
                                               StaticStreamBuffer_t *room) {
    ASSERT(bytes && room && size > sizeof(size_t), "a buffer is NULL or too small");
    return xStreamBufferCreate(size - 1, trigger_level);
}

size_t xStreamBufferBytesAvailable(StreamBufferHandle_t stream) {
    return uxQueueMessagesWaiting((QueueHandle_t)stream);
}

size_t xStreamBufferSpacesAvailable(StreamBufferHandle_t stream) {
    return uxQueueSpacesAvailable((QueueHandle_t)stream);
}

BaseType_t xStreamBufferReset(StreamBufferHandle_t stream) {
    return xQueueReset((QueueHandle_t)stream);
}

void vStreamBufferDelete(StreamBufferHandle_t stream) { vQueueDelete((QueueHandle_t)stream); }

size_t xStreamBufferSend(StreamBufferHandle_t stream, const void *bytes, size_t count,
                         TickType_t ticks) {
    ENTER(stream);
    rt_queue *items = &((QueueHandle_t)stream)->items;
    rt_ns deadline = ticks_deadline(ticks);
    size_t sent = 0;
    while (sent < count && rt_queue_put(items, (char *)bytes + sent, deadline, false) == RT_OK)
        sent++;
    return sent;
}

size_t xStreamBufferSendFromISR(StreamBufferHandle_t stream, const void *bytes, size_t count,
                                BaseType_t *woken) {
    waking_reader((QueueHandle_t)stream, woken);
    return xStreamBufferSend(stream, bytes, count, 0);
}

size_t xStreamBufferReceive(StreamBufferHandle_t stream, void *bytes, size_t count,
                            TickType_t ticks) {
    size_t got = 0;
    while (got < count && get((QueueHandle_t)stream, (char *)bytes + got, got ? 0 : ticks, false))
        got++;
    return got;
}

size_t xStreamBufferReceiveFromISR(StreamBufferHandle_t stream, void *bytes, size_t count,
                                   BaseType_t *woken) {
    return xStreamBufferReceive(stream, bytes, count, 0);
}

QueueSetHandle_t xQueueCreateSet(UBaseType_t length) {
    return xQueueCreate(length, sizeof(QueueHandle_t));
}

BaseType_t xQueueAddToSet(QueueSetMemberHandle_t queue, QueueSetHandle_t set) {
    if (uxQueueMessagesWaiting(queue) || queue->set) return pdFAIL;
    if (rt_firmware_uses("xQueueOverwrite")) rt_unmodelled("overwriting together with queue sets");
    queue->set = set;
    return pdPASS;
}

QueueSetMemberHandle_t xQueueSelectFromSet(QueueSetHandle_t set, TickType_t ticks) {
    QueueHandle_t ready;
    return get(set, &ready, ticks, false) ? ready : NULL;
}
