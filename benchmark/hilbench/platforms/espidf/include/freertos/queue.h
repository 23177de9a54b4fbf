#pragma once
#ifndef INC_FREERTOS_H
#error "freertos/FreeRTOS.h must be included before freertos/queue.h"
#endif

#include "freertos/task.h"

typedef struct QueueDefinition *QueueHandle_t;

QueueHandle_t xQueueCreate(UBaseType_t length, UBaseType_t item_size);
QueueHandle_t xQueueCreateStatic(UBaseType_t length, UBaseType_t item_size, uint8_t *item_room,
                                 StaticQueue_t *room);
void vQueueDelete(QueueHandle_t queue);
BaseType_t xQueueReset(QueueHandle_t queue);
BaseType_t xQueueSend(QueueHandle_t queue, const void *item, TickType_t ticks);
BaseType_t xQueueSendToFront(QueueHandle_t queue, const void *item, TickType_t ticks);
BaseType_t xQueueOverwrite(QueueHandle_t queue, const void *item);
BaseType_t xQueueReceive(QueueHandle_t queue, void *item, TickType_t ticks);
BaseType_t xQueuePeek(QueueHandle_t queue, void *item, TickType_t ticks);
UBaseType_t uxQueueMessagesWaiting(QueueHandle_t queue);
UBaseType_t uxQueueSpacesAvailable(QueueHandle_t queue);
BaseType_t xQueueSendFromISR(QueueHandle_t queue, const void *item, BaseType_t *woken);
BaseType_t xQueueSendToFrontFromISR(QueueHandle_t queue, const void *item, BaseType_t *woken);
BaseType_t xQueueOverwriteFromISR(QueueHandle_t queue, const void *item, BaseType_t *woken);
BaseType_t xQueueReceiveFromISR(QueueHandle_t queue, void *item, BaseType_t *woken);

#define xQueueSendToBack xQueueSend
#define xQueueSendToBackFromISR xQueueSendFromISR
#define uxQueueMessagesWaitingFromISR uxQueueMessagesWaiting
#define xQueuePeekFromISR(queue, item) xQueuePeek(queue, item, 0)
#define xQueueIsQueueEmptyFromISR(queue) ((BaseType_t)!uxQueueMessagesWaiting(queue))
#define xQueueIsQueueFullFromISR(queue) ((BaseType_t)!uxQueueSpacesAvailable(queue))

typedef QueueHandle_t QueueSetHandle_t, QueueSetMemberHandle_t;
QueueSetHandle_t xQueueCreateSet(UBaseType_t length);
BaseType_t xQueueAddToSet(QueueSetMemberHandle_t queue, QueueSetHandle_t set);
QueueSetMemberHandle_t xQueueSelectFromSet(QueueSetHandle_t set, TickType_t ticks);
BaseType_t xQueueRemoveFromSet(QueueSetMemberHandle_t, QueueSetHandle_t);
#define xQueueSelectFromSetFromISR(set) xQueueSelectFromSet(set, 0)

#define queueSEND_TO_BACK 0
#define queueSEND_TO_FRONT 1
#define queueOVERWRITE 2
#define queueQUEUE_TYPE_BASE ((uint8_t)0)
#define queueQUEUE_TYPE_SET ((uint8_t)0)
#define queueQUEUE_TYPE_MUTEX ((uint8_t)1)
#define queueQUEUE_TYPE_COUNTING_SEMAPHORE ((uint8_t)2)
#define queueQUEUE_TYPE_BINARY_SEMAPHORE ((uint8_t)3)
#define queueQUEUE_TYPE_RECURSIVE_MUTEX ((uint8_t)4)

QueueHandle_t xQueueGenericCreate(UBaseType_t, UBaseType_t, uint8_t);
QueueHandle_t xQueueCreateMutex(uint8_t);
QueueHandle_t xQueueCreateCountingSemaphore(UBaseType_t, UBaseType_t);
BaseType_t xQueueGenericReset(QueueHandle_t, BaseType_t);
BaseType_t xQueueGenericSend(QueueHandle_t, const void *, TickType_t, BaseType_t);
BaseType_t xQueueGenericSendFromISR(QueueHandle_t, const void *, BaseType_t *, BaseType_t);
BaseType_t xQueueGiveFromISR(QueueHandle_t, BaseType_t *);
BaseType_t xQueueSemaphoreTake(QueueHandle_t, TickType_t);
TaskHandle_t xQueueGetMutexHolder(QueueHandle_t);
BaseType_t xQueueGenericGetStaticBuffers(QueueHandle_t, uint8_t **, StaticQueue_t **);
#define xQueueGetStaticBuffers xQueueGenericGetStaticBuffers
