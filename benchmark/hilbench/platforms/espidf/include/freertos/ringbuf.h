#pragma once
#include "freertos/FreeRTOS.h"
#include "freertos/queue.h"

typedef void *RingbufHandle_t;
typedef enum {
    RINGBUF_TYPE_NOSPLIT,
    RINGBUF_TYPE_ALLOWSPLIT,
    RINGBUF_TYPE_BYTEBUF,
    RINGBUF_TYPE_MAX,
} RingbufferType_t;
typedef struct xSTATIC_RINGBUFFER { void *__room[28]; } StaticRingbuffer_t;

RingbufHandle_t xRingbufferCreate(size_t, RingbufferType_t);
BaseType_t xRingbufferSend(RingbufHandle_t, const void *, size_t, TickType_t);
BaseType_t xRingbufferSendFromISR(RingbufHandle_t, const void *, size_t, BaseType_t *);
void *xRingbufferReceive(RingbufHandle_t, size_t *, TickType_t);
void vRingbufferReturnItem(RingbufHandle_t, void *);
void vRingbufferReturnItemFromISR(RingbufHandle_t, void *, BaseType_t *);
RingbufHandle_t xRingbufferCreateNoSplit(size_t, size_t);
RingbufHandle_t xRingbufferCreateStatic(size_t, RingbufferType_t, uint8_t *, StaticRingbuffer_t *);
void vRingbufferDelete(RingbufHandle_t);
BaseType_t xRingbufferSendAcquire(RingbufHandle_t, void **, size_t, TickType_t);
BaseType_t xRingbufferSendComplete(RingbufHandle_t, void *);
void *xRingbufferReceiveFromISR(RingbufHandle_t, size_t *);
void *xRingbufferReceiveUpTo(RingbufHandle_t, size_t *, TickType_t, size_t);
void *xRingbufferReceiveUpToFromISR(RingbufHandle_t, size_t *, size_t);
BaseType_t xRingbufferReceiveSplit(RingbufHandle_t, void **, void **, size_t *, size_t *,
                                   TickType_t);
BaseType_t xRingbufferReceiveSplitFromISR(RingbufHandle_t, void **, void **, size_t *, size_t *);
size_t xRingbufferGetMaxItemSize(RingbufHandle_t);
size_t xRingbufferGetCurFreeSize(RingbufHandle_t);
BaseType_t xRingbufferAddToQueueSetRead(RingbufHandle_t, QueueSetHandle_t);
BaseType_t xRingbufferRemoveFromQueueSetRead(RingbufHandle_t, QueueSetHandle_t);
BaseType_t xRingbufferCanRead(RingbufHandle_t, QueueSetMemberHandle_t);
void vRingbufferGetInfo(RingbufHandle_t, UBaseType_t *, UBaseType_t *, UBaseType_t *, UBaseType_t *,
                        UBaseType_t *);
void xRingbufferPrintInfo(RingbufHandle_t);
