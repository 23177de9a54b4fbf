#pragma once
#ifndef INC_FREERTOS_H
#error "freertos/FreeRTOS.h must be included before freertos/task.h"
#endif

#include "freertos/list.h"

typedef struct tskTaskControlBlock *TaskHandle_t;
typedef enum { eRunning, eReady, eBlocked, eSuspended, eDeleted, eInvalid } eTaskState;
typedef enum {
    eNoAction,
    eSetBits,
    eIncrement,
    eSetValueWithOverwrite,
    eSetValueWithoutOverwrite,
} eNotifyAction;

#define tskKERNEL_VERSION_NUMBER "V10.4.3"
#define tskKERNEL_VERSION_MAJOR 10
#define tskKERNEL_VERSION_MINOR 4
#define tskKERNEL_VERSION_BUILD 3
#define tskNO_AFFINITY 0x7FFFFFFF
#define tskIDLE_PRIORITY ((UBaseType_t)0)
#define taskSCHEDULER_SUSPENDED ((BaseType_t)0)
#define taskSCHEDULER_NOT_STARTED ((BaseType_t)1)
#define taskSCHEDULER_RUNNING ((BaseType_t)2)
#define xTaskGetIdleTaskHandle() xTaskGetIdleTaskHandleForCPU(xPortGetCoreID())
#define taskYIELD() portYIELD()
#define taskENTER_CRITICAL(lock) portENTER_CRITICAL(lock)
#define taskEXIT_CRITICAL(lock) portEXIT_CRITICAL(lock)
#define taskENTER_CRITICAL_ISR(lock) portENTER_CRITICAL(lock)
#define taskEXIT_CRITICAL_ISR(lock) portEXIT_CRITICAL(lock)
#define taskENTER_CRITICAL_FROM_ISR() portSET_INTERRUPT_MASK_FROM_ISR()
#define taskEXIT_CRITICAL_FROM_ISR(before) portCLEAR_INTERRUPT_MASK_FROM_ISR(before)
#define taskDISABLE_INTERRUPTS() portDISABLE_INTERRUPTS()
#define taskENABLE_INTERRUPTS() portENABLE_INTERRUPTS()

BaseType_t xTaskCreate(TaskFunction_t code, const char *name, uint32_t stack, void *argument,
                       UBaseType_t priority, TaskHandle_t *created);
BaseType_t xTaskCreatePinnedToCore(TaskFunction_t code, const char *name, uint32_t stack,
                                   void *argument, UBaseType_t priority, TaskHandle_t *created,
                                   BaseType_t core);
TaskHandle_t xTaskCreateStatic(TaskFunction_t code, const char *name, uint32_t stack,
                               void *argument, UBaseType_t priority, StackType_t *stack_room,
                               StaticTask_t *room);
TaskHandle_t xTaskCreateStaticPinnedToCore(TaskFunction_t code, const char *name, uint32_t stack,
                                           void *argument, UBaseType_t priority,
                                           StackType_t *stack_room, StaticTask_t *room,
                                           BaseType_t core);
void vTaskDelete(TaskHandle_t task);
void vTaskSuspend(TaskHandle_t task);
void vTaskResume(TaskHandle_t task);
BaseType_t xTaskResumeFromISR(TaskHandle_t task);
void vTaskSuspendAll(void);
BaseType_t xTaskResumeAll(void);
void vTaskStartScheduler(void);
void vTaskPrioritySet(TaskHandle_t task, UBaseType_t priority);
UBaseType_t uxTaskPriorityGet(TaskHandle_t task);
eTaskState eTaskGetState(TaskHandle_t task);
TaskHandle_t xTaskGetCurrentTaskHandle(void);
TaskHandle_t xTaskGetIdleTaskHandleForCPU(UBaseType_t core);
BaseType_t xTaskGetSchedulerState(void);
BaseType_t xTaskAbortDelay(TaskHandle_t task);
char *pcTaskGetName(TaskHandle_t task);
UBaseType_t uxTaskGetStackHighWaterMark(TaskHandle_t task);

TickType_t xTaskGetTickCount(void);
TickType_t xTaskGetTickCountFromISR(void);
void vTaskDelay(TickType_t ticks);
BaseType_t xTaskDelayUntil(TickType_t *previous, TickType_t increment);
/* A block in the SDK too, so `if (a) vTaskDelayUntil(...); else` does not compile. */
#define vTaskDelayUntil(previous, increment)  \
    {                                         \
        xTaskDelayUntil(previous, increment); \
    }

BaseType_t xTaskNotify(TaskHandle_t task, uint32_t value, eNotifyAction action);
BaseType_t xTaskNotifyFromISR(TaskHandle_t task, uint32_t value, eNotifyAction action,
                              BaseType_t *woken);
BaseType_t xTaskNotifyGive(TaskHandle_t task);
void vTaskNotifyGiveFromISR(TaskHandle_t task, BaseType_t *woken);
BaseType_t xTaskNotifyWait(uint32_t clear_before, uint32_t clear_after, uint32_t *value,
                           TickType_t ticks);
uint32_t ulTaskNotifyTake(BaseType_t clear, TickType_t ticks);
BaseType_t xTaskNotifyStateClear(TaskHandle_t task);
uint32_t ulTaskNotifyValueClear(TaskHandle_t task, uint32_t bits);

typedef struct xTASK_STATUS {
    TaskHandle_t xHandle;
    const char *pcTaskName;
    UBaseType_t xTaskNumber;
    eTaskState eCurrentState;
    UBaseType_t uxCurrentPriority, uxBasePriority;
    uint32_t ulRunTimeCounter;
    StackType_t *pxStackBase;
    uint32_t usStackHighWaterMark;
} TaskStatus_t;

/* The default configuration leaves these out, so they do not link. */
void vTaskList(char *text);
void vTaskGetRunTimeStats(char *text);
void vTaskGetInfo(TaskHandle_t, TaskStatus_t *, BaseType_t, eTaskState);
UBaseType_t uxTaskGetSystemState(TaskStatus_t *, UBaseType_t, uint32_t *);
uint32_t ulTaskGetIdleRunTimeCounter(void);
UBaseType_t uxTaskGetTaskNumber(TaskHandle_t);
void vTaskSetTaskNumber(TaskHandle_t, UBaseType_t);

typedef struct xTIME_OUT {
    BaseType_t xOverflowCount;
    TickType_t xTimeOnEntering;
} TimeOut_t;
void vTaskSetTimeOutState(TimeOut_t *start);
BaseType_t xTaskCheckForTimeOut(TimeOut_t *start, TickType_t *ticks);

/* The default configuration gives each task one notification. */
TaskHandle_t __esp_notified(TaskHandle_t task, UBaseType_t n);
#define xTaskNotifyGiveIndexed(task, n) xTaskNotifyGive(__esp_notified(task, n))
#define vTaskNotifyGiveIndexedFromISR(task, n, woken) \
    vTaskNotifyGiveFromISR(__esp_notified(task, n), woken)
#define ulTaskNotifyTakeIndexed(n, clear, ticks) \
    (__esp_notified(NULL, n), ulTaskNotifyTake(clear, ticks))
#define xTaskNotifyIndexed(task, n, ...) xTaskNotify(__esp_notified(task, n), __VA_ARGS__)
#define xTaskNotifyIndexedFromISR(task, n, ...) \
    xTaskNotifyFromISR(__esp_notified(task, n), __VA_ARGS__)
#define xTaskNotifyWaitIndexed(n, ...) (__esp_notified(NULL, n), xTaskNotifyWait(__VA_ARGS__))
#define xTaskNotifyStateClearIndexed(task, n) xTaskNotifyStateClear(__esp_notified(task, n))
#define ulTaskNotifyValueClearIndexed(task, n, bits) \
    ulTaskNotifyValueClear(__esp_notified(task, n), bits)
#define tskDEFAULT_INDEX_TO_NOTIFY 0

TaskHandle_t __esp_queried(TaskHandle_t task, uint32_t *before);
#define xTaskNotifyAndQuery(task, value, action, before) \
    xTaskNotify(__esp_queried(task, before), value, action)
#define xTaskNotifyAndQueryFromISR(task, value, action, before, woken) \
    xTaskNotifyFromISR(__esp_queried(task, before), value, action, woken)
#define xTaskNotifyAndQueryIndexed(task, n, ...) \
    xTaskNotifyAndQuery(__esp_notified(task, n), __VA_ARGS__)
#define xTaskNotifyAndQueryIndexedFromISR(task, n, ...) \
    xTaskNotifyAndQueryFromISR(__esp_notified(task, n), __VA_ARGS__)
#define uxTaskPriorityGetFromISR uxTaskPriorityGet

UBaseType_t uxTaskGetNumberOfTasks(void);
TaskHandle_t xTaskGetHandle(const char *);
TaskHandle_t xTaskGetCurrentTaskHandleForCPU(BaseType_t);
BaseType_t xTaskGetAffinity(TaskHandle_t);
uint32_t uxTaskGetStackHighWaterMark2(TaskHandle_t);
uint8_t *pxTaskGetStackStart(TaskHandle_t);
BaseType_t xTaskGetStaticBuffers(TaskHandle_t, StackType_t **, StaticTask_t **);
BaseType_t xTaskCatchUpTicks(TickType_t);
void vTaskEndScheduler(void);
void vApplicationStackOverflowHook(TaskHandle_t, char *);

typedef BaseType_t (*TaskHookFunction_t)(void *);
typedef void (*TlsDeleteCallbackFunction_t)(int, void *);
void vTaskSetThreadLocalStoragePointer(TaskHandle_t, BaseType_t, void *);
void *pvTaskGetThreadLocalStoragePointer(TaskHandle_t, BaseType_t);
void vTaskSetThreadLocalStoragePointerAndDelCallback(TaskHandle_t, BaseType_t, void *,
                                                     TlsDeleteCallbackFunction_t);

BaseType_t xTaskGenericNotify(TaskHandle_t, UBaseType_t, uint32_t, eNotifyAction, uint32_t *);
BaseType_t xTaskGenericNotifyFromISR(TaskHandle_t, UBaseType_t, uint32_t, eNotifyAction, uint32_t *,
                                     BaseType_t *);
BaseType_t xTaskGenericNotifyWait(UBaseType_t, uint32_t, uint32_t, uint32_t *, TickType_t);
void vTaskGenericNotifyGiveFromISR(TaskHandle_t, UBaseType_t, BaseType_t *);
uint32_t ulTaskGenericNotifyTake(UBaseType_t, BaseType_t, TickType_t);
