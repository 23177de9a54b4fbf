#pragma once
#ifndef INC_FREERTOS_H
#error "freertos/FreeRTOS.h must be included before freertos/stream_buffer.h"
#endif

typedef struct StreamBufferDef_t *StreamBufferHandle_t;

StreamBufferHandle_t xStreamBufferCreate(size_t size, size_t trigger_level);
size_t xStreamBufferSend(StreamBufferHandle_t stream, const void *bytes, size_t count,
                         TickType_t ticks);
size_t xStreamBufferSendFromISR(StreamBufferHandle_t stream, const void *bytes, size_t count,
                                BaseType_t *woken);
size_t xStreamBufferReceive(StreamBufferHandle_t stream, void *bytes, size_t count,
                            TickType_t ticks);
size_t xStreamBufferBytesAvailable(StreamBufferHandle_t stream);
size_t xStreamBufferSpacesAvailable(StreamBufferHandle_t stream);
BaseType_t xStreamBufferReset(StreamBufferHandle_t stream);
void vStreamBufferDelete(StreamBufferHandle_t stream);
size_t xStreamBufferReceiveFromISR(StreamBufferHandle_t, void *, size_t, BaseType_t *);
BaseType_t xStreamBufferSetTriggerLevel(StreamBufferHandle_t, size_t);
BaseType_t xStreamBufferSendCompletedFromISR(StreamBufferHandle_t, BaseType_t *);
BaseType_t xStreamBufferReceiveCompletedFromISR(StreamBufferHandle_t, BaseType_t *);
size_t xStreamBufferNextMessageLengthBytes(StreamBufferHandle_t);
BaseType_t xStreamBufferGetStaticBuffers(StreamBufferHandle_t, uint8_t **, StaticStreamBuffer_t **);
StreamBufferHandle_t xStreamBufferCreateStatic(size_t, size_t, uint8_t *, StaticStreamBuffer_t *);

static inline BaseType_t xStreamBufferIsEmpty(StreamBufferHandle_t stream) {
    return !xStreamBufferBytesAvailable(stream);
}
static inline BaseType_t xStreamBufferIsFull(StreamBufferHandle_t stream) {
    return !xStreamBufferSpacesAvailable(stream);
}
