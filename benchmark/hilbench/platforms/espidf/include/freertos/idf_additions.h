#pragma once
#include "freertos/FreeRTOS.h"
#include "freertos/event_groups.h"
#include "freertos/message_buffer.h"
#include "freertos/semphr.h"

BaseType_t xTaskCreatePinnedToCoreWithCaps(TaskFunction_t, const char *, uint32_t, void *,
                                           UBaseType_t, TaskHandle_t *, BaseType_t, UBaseType_t);
BaseType_t xTaskCreateWithCaps(TaskFunction_t, const char *, uint32_t, void *, UBaseType_t,
                               TaskHandle_t *, UBaseType_t);
void vTaskDeleteWithCaps(TaskHandle_t);
QueueHandle_t xQueueCreateWithCaps(UBaseType_t, UBaseType_t, UBaseType_t);
void vQueueDeleteWithCaps(QueueHandle_t);
SemaphoreHandle_t xSemaphoreCreateBinaryWithCaps(UBaseType_t);
SemaphoreHandle_t xSemaphoreCreateCountingWithCaps(UBaseType_t, UBaseType_t, UBaseType_t);
SemaphoreHandle_t xSemaphoreCreateMutexWithCaps(UBaseType_t);
SemaphoreHandle_t xSemaphoreCreateRecursiveMutexWithCaps(UBaseType_t);
void vSemaphoreDeleteWithCaps(SemaphoreHandle_t);
StreamBufferHandle_t xStreamBufferCreateWithCaps(size_t, size_t, UBaseType_t);
void vStreamBufferDeleteWithCaps(StreamBufferHandle_t);
MessageBufferHandle_t xMessageBufferCreateWithCaps(size_t, UBaseType_t);
void vMessageBufferDeleteWithCaps(MessageBufferHandle_t);
EventGroupHandle_t xEventGroupCreateWithCaps(UBaseType_t);
void vEventGroupDeleteWithCaps(EventGroupHandle_t);
