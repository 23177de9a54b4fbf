#pragma once
#ifndef INC_FREERTOS_H
#error "freertos/FreeRTOS.h must be included before freertos/semphr.h"
#endif

#include "freertos/queue.h"

typedef QueueHandle_t SemaphoreHandle_t;

SemaphoreHandle_t xSemaphoreCreateBinary(void);
SemaphoreHandle_t xSemaphoreCreateCounting(UBaseType_t limit, UBaseType_t count);
SemaphoreHandle_t xSemaphoreCreateMutex(void);
BaseType_t xSemaphoreTake(SemaphoreHandle_t semaphore, TickType_t ticks);
BaseType_t xSemaphoreTakeRecursive(SemaphoreHandle_t mutex, TickType_t ticks);
BaseType_t xSemaphoreGive(SemaphoreHandle_t semaphore);
BaseType_t xSemaphoreGiveFromISR(SemaphoreHandle_t semaphore, BaseType_t *woken);

#define xSemaphoreCreateRecursiveMutex() xSemaphoreCreateMutex()
#define xSemaphoreCreateBinaryStatic(room) ((void)(room), xSemaphoreCreateBinary())
#define xSemaphoreCreateMutexStatic(room) ((void)(room), xSemaphoreCreateMutex())
#define xSemaphoreCreateRecursiveMutexStatic(room) xSemaphoreCreateMutexStatic(room)
#define xSemaphoreCreateCountingStatic(limit, count, room) \
    ((void)(room), xSemaphoreCreateCounting(limit, count))
#define xSemaphoreGiveRecursive(mutex) xSemaphoreGive(mutex)
#define xSemaphoreTakeFromISR(semaphore, woken) xQueueReceiveFromISR(semaphore, NULL, woken)
#define uxSemaphoreGetCount(semaphore) uxQueueMessagesWaiting(semaphore)
#define vSemaphoreDelete(semaphore) vQueueDelete(semaphore)
#define vSemaphoreCreateBinary(semaphore) { (semaphore) = xSemaphoreCreateCounting(1, 1); }
#define xSemaphoreGetMutexHolder xQueueGetMutexHolder
#define xSemaphoreGetMutexHolderFromISR xQueueGetMutexHolder
#define xSemaphoreGetStaticBuffer(semaphore, room) xQueueGetStaticBuffers(semaphore, NULL, room)
