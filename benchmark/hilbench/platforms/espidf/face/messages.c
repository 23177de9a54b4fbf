/* Ring buffers of whole items, and message buffers. When one is full depends on its layout, which
 * is not modelled, so a nearly full one is ERROR. */
#include "idf.h"

#include "freertos/message_buffer.h"
#include "freertos/ringbuf.h"

#define FOOTPRINT(size) (8 + ((size) + 3) / 4 * 4)

struct message {
    size_t size;
    char bytes[];
};
struct buffer {
    QueueHandle_t messages;
    size_t free;
};

MessageBufferHandle_t xMessageBufferCreate(size_t size) {
    struct buffer *buffer = rt_allocate(sizeof *buffer);
    if (buffer)
        *buffer = (struct buffer){xQueueCreate(size / FOOTPRINT(0) + 1, sizeof(void *)), size};
    return buffer;
}

RingbufHandle_t xRingbufferCreate(size_t size, RingbufferType_t type) {
    if (type != RINGBUF_TYPE_NOSPLIT) rt_unmodelled("a ring buffer that splits or merges items");
    return xMessageBufferCreate(size);
}

static struct message *copied(struct buffer *buffer, const void *bytes, size_t size) {
    struct message *message = rt_allocate(sizeof *message + size);
    if (!message || 2 * FOOTPRINT(size) > buffer->free)
        rt_unmodelled("a nearly full ring or message buffer");
    buffer->free -= FOOTPRINT(size);
    message->size = size;
    memcpy(message->bytes, bytes, size);
    return message;
}

BaseType_t xRingbufferSend(RingbufHandle_t handle, const void *bytes, size_t size,
                           TickType_t ticks) {
    struct message *message = copied(handle, bytes, size);
    return xQueueSend(((struct buffer *)handle)->messages, &message, ticks);
}

BaseType_t xRingbufferSendFromISR(RingbufHandle_t handle, const void *bytes, size_t size,
                                  BaseType_t *woken) {
    struct message *message = copied(handle, bytes, size);
    return xQueueSendFromISR(((struct buffer *)handle)->messages, &message, woken);
}

void *xRingbufferReceive(RingbufHandle_t handle, size_t *size, TickType_t ticks) {
    struct message *message;
    if (!xQueueReceive(((struct buffer *)handle)->messages, &message, ticks)) return NULL;
    if (!size) rt_unmodelled("receiving from a ring buffer with no place for the size");
    *size = message->size;
    return message->bytes;
}

void vRingbufferReturnItem(RingbufHandle_t handle, void *bytes) {
    struct message *message = (struct message *)bytes - 1;
    ((struct buffer *)handle)->free += FOOTPRINT(message->size);
    rt_release(message);
}

size_t xMessageBufferSend(MessageBufferHandle_t handle, const void *bytes, size_t size,
                          TickType_t ticks) {
    return xRingbufferSend(handle, bytes, size, ticks) ? size : 0;
}

size_t xMessageBufferSendFromISR(MessageBufferHandle_t handle, const void *bytes, size_t size,
                                 BaseType_t *woken) {
    return xRingbufferSendFromISR(handle, bytes, size, woken) ? size : 0;
}

size_t xMessageBufferReceive(MessageBufferHandle_t handle, void *into, size_t room,
                             TickType_t ticks) {
    size_t size;
    void *bytes = xRingbufferReceive(handle, &size, ticks);
    if (!bytes) return 0;
    if (size > room) rt_unmodelled("a message too long for its reader");
    memcpy(into, bytes, size);
    vRingbufferReturnItem(handle, bytes);
    return size;
}

size_t xMessageBufferReceiveFromISR(MessageBufferHandle_t handle, void *into, size_t room,
                                    BaseType_t *woken) {
    return xMessageBufferReceive(handle, into, room, 0);
}

MessageBufferHandle_t xMessageBufferCreateStatic(size_t size, uint8_t *bytes,
                                                 StaticMessageBuffer_t *room) {
    ASSERT(bytes && room && size > sizeof(size_t), "a buffer is NULL or too small");
    return xMessageBufferCreate(size - 1);
}

BaseType_t xMessageBufferIsEmpty(MessageBufferHandle_t handle) {
    return !uxQueueMessagesWaiting(((struct buffer *)handle)->messages);
}
