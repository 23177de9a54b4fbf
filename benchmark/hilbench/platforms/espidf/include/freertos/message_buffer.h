#pragma once
#include "freertos/stream_buffer.h"

typedef void *MessageBufferHandle_t;

MessageBufferHandle_t xMessageBufferCreate(size_t);
size_t xMessageBufferSend(MessageBufferHandle_t, const void *, size_t, TickType_t);
size_t xMessageBufferSendFromISR(MessageBufferHandle_t, const void *, size_t, BaseType_t *);
size_t xMessageBufferReceive(MessageBufferHandle_t, void *, size_t, TickType_t);
size_t xMessageBufferReceiveFromISR(MessageBufferHandle_t, void *, size_t, BaseType_t *);
MessageBufferHandle_t xMessageBufferCreateStatic(size_t, uint8_t *, StaticMessageBuffer_t *);
BaseType_t xMessageBufferIsEmpty(MessageBufferHandle_t);

#define __ESP_MESSAGES(buffer, what) ((void)(buffer), __esp_unmodelled(what " a message buffer"))
#define vMessageBufferDelete(buffer) ((void)__ESP_MESSAGES(buffer, "deleting"))
#define xMessageBufferReset(buffer) ({ (BaseType_t)__ESP_MESSAGES(buffer, "resetting"); })
#define xMessageBufferSpacesAvailable(buffer) __ESP_MESSAGES(buffer, "the room in")
#define xMessageBufferSpaceAvailable xMessageBufferSpacesAvailable
#define xMessageBufferIsFull(buffer) ((BaseType_t)!xMessageBufferSpacesAvailable(buffer))
/* It ends in a semicolon in the SDK too. */
#define xMessageBufferNextLengthBytes(buffer) __ESP_MESSAGES(buffer, "peeking into");
#define xMessageBufferSendCompletedFromISR xStreamBufferSendCompletedFromISR
#define xMessageBufferReceiveCompletedFromISR xStreamBufferReceiveCompletedFromISR
#define xMessageBufferGetStaticBuffers xStreamBufferGetStaticBuffers
