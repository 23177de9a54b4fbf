#pragma once
#ifndef INC_FREERTOS_H
#error "freertos/FreeRTOS.h must be included before freertos/timers.h"
#endif

#include "freertos/task.h"

typedef struct tmrTimerControl *TimerHandle_t;
typedef void (*TimerCallbackFunction_t)(TimerHandle_t timer);

TimerHandle_t xTimerCreate(const char *name, TickType_t period, UBaseType_t repeats, void *id,
                           TimerCallbackFunction_t callback);
TimerHandle_t xTimerCreateStatic(const char *name, TickType_t period, UBaseType_t repeats, void *id,
                                 TimerCallbackFunction_t callback, StaticTimer_t *room);
BaseType_t xTimerStart(TimerHandle_t timer, TickType_t ticks);
BaseType_t xTimerStop(TimerHandle_t timer, TickType_t ticks);
BaseType_t xTimerChangePeriod(TimerHandle_t timer, TickType_t period, TickType_t ticks);
BaseType_t xTimerDelete(TimerHandle_t timer, TickType_t ticks);
BaseType_t xTimerStartFromISR(TimerHandle_t timer, BaseType_t *woken);
BaseType_t xTimerStopFromISR(TimerHandle_t timer, BaseType_t *woken);
BaseType_t xTimerChangePeriodFromISR(TimerHandle_t timer, TickType_t period, BaseType_t *woken);
BaseType_t xTimerIsTimerActive(TimerHandle_t timer);
TickType_t xTimerGetPeriod(TimerHandle_t timer);
const char *pcTimerGetName(TimerHandle_t timer);
void *pvTimerGetTimerID(TimerHandle_t timer);
void vTimerSetTimerID(TimerHandle_t timer, void *id);

#define xTimerReset xTimerStart
#define xTimerResetFromISR xTimerStartFromISR

typedef void (*PendedFunction_t)(void *, uint32_t);
BaseType_t xTimerPendFunctionCall(PendedFunction_t, void *, uint32_t, TickType_t);
BaseType_t xTimerPendFunctionCallFromISR(PendedFunction_t, void *, uint32_t, BaseType_t *);

UBaseType_t uxTimerGetReloadMode(TimerHandle_t timer);
void vTimerSetReloadMode(TimerHandle_t timer, UBaseType_t repeats);
TickType_t xTimerGetExpiryTime(TimerHandle_t timer);
TaskHandle_t xTimerGetTimerDaemonTaskHandle(void);
BaseType_t xTimerGetStaticBuffer(TimerHandle_t, StaticTimer_t **);
