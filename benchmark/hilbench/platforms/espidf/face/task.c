/* FreeRTOS tasks and their notifications. */
#include "idf.h"

/* What a task's saved context and thread-local storage take of its stack. */
#define LEAST_STACK 512

TaskHandle_t task_of(TaskHandle_t task) {
    if (!task && !rt_self()) rt_fault("a task's own function was called outside any task");
    if (!task) return rt_thread_face(rt_self());
    if (!task->thread) rt_unmodelled("an idle task's handle, except to take it off the watchdog");
    if (task->deleted) rt_fault("the handle of a deleted task was used");
    return task;
}

static void run(void *record) {
    TaskHandle_t task = record;
    task->code(task->argument);
    rt_fault("abort: task %s returned from its function", rt_thread_name(task->thread));
}

BaseType_t xTaskCreatePinnedToCore(TaskFunction_t code, const char *name, uint32_t stack,
                                   void *argument, UBaseType_t priority, TaskHandle_t *created,
                                   BaseType_t core) {
    ASSERT(core == tskNO_AFFINITY || (unsigned)core < configNUM_CORES, "there is no such core");
    if (!name) name = "";
    if (stack < LEAST_STACK)
        rt_fault("stack overflow in task %s: its stack is %lu bytes", name, stack);
    void *room = rt_allocate(stack);
    TaskHandle_t task = room ? idf_zeroed(sizeof *task) : NULL;
    if (!task) return errCOULD_NOT_ALLOCATE_REQUIRED_MEMORY;
    *task = (struct tskTaskControlBlock){
        .code = code, .argument = argument, .stack = room, .core = core};
    task->thread = rt_thread_start(&(struct rt_thread_options){
        .name = name,
        .entry = run,
        .argument = task,
        .face = task,
        .priority = priority < configMAX_PRIORITIES ? priority : configMAX_PRIORITIES - 1,
        .core_mask = core == tskNO_AFFINITY ? 0 : 1u << core,
        .stack_size = stack,
    });
    if (created) *created = task;
    return pdPASS;
}

BaseType_t xTaskCreate(TaskFunction_t code, const char *name, uint32_t stack, void *argument,
                       UBaseType_t priority, TaskHandle_t *created) {
    rt_spend(40 * RT_US);
    return xTaskCreatePinnedToCore(code, name, stack, argument, priority, created, tskNO_AFFINITY);
}

TaskHandle_t xTaskCreateStaticPinnedToCore(TaskFunction_t code, const char *name, uint32_t stack,
                                           void *argument, UBaseType_t priority,
                                           StackType_t *stack_room, StaticTask_t *room,
                                           BaseType_t core) {
    TaskHandle_t task = NULL;
    ASSERT(stack_room && room, "a buffer is NULL");
    xTaskCreatePinnedToCore(code, name, stack, argument, priority, &task, core);
    return task;
}

TaskHandle_t xTaskCreateStatic(TaskFunction_t code, const char *name, uint32_t stack,
                               void *argument, UBaseType_t priority, StackType_t *stack_room,
                               StaticTask_t *room) {
    return xTaskCreateStaticPinnedToCore(code, name, stack, argument, priority, stack_room, room,
                                         tskNO_AFFINITY);
}

TaskHandle_t xTaskGetIdleTaskHandleForCPU(UBaseType_t core) {
    static struct tskTaskControlBlock idle[configNUM_CORES] = {{.core = 0}, {.core = 1}};
    ASSERT(core < configNUM_CORES, "there is no such core");
    return &idle[core];
}

BaseType_t xTaskGetSchedulerState(void) {
    bool locked = rt_self() && task_of(NULL)->scheduler_locks;
    return locked ? taskSCHEDULER_SUSPENDED : taskSCHEDULER_RUNNING;
}

BaseType_t xTaskAbortDelay(TaskHandle_t task) {
    ASSERT(task, "the handle is NULL");
    return rt_wake(task_of(task)->thread, RT_CANCELLED);
}

void vTaskDelete(TaskHandle_t task) {
    rt_spend(COST_KERNEL);
    task = task_of(task);
    /* The record stays, so that a stale handle is noticed. */
    task->deleted = true;
    rt_release(task->stack);
    rt_thread_end(task->thread);
}

void vTaskSuspend(TaskHandle_t task) {
    rt_spend(COST_KERNEL);
    task = task_of(task);
    rt_thread_suspend(task->thread);
    /* A suspended task forgets its delay, but goes back to waiting for an object. */
    if (task->delayed) rt_wake(task->thread, RT_CANCELLED);
}

void vTaskResume(TaskHandle_t task) {
    rt_spend(COST_KERNEL);
    ASSERT(task, "the handle is NULL");
    rt_thread_resume(task_of(task)->thread);
}

BaseType_t xTaskResumeFromISR(TaskHandle_t task) {
    vTaskResume(task);
    return pdTRUE;
}

void vTaskSuspendAll(void) {
    task_of(NULL)->scheduler_locks++;
    rt_lock_scheduler();
}

BaseType_t xTaskResumeAll(void) {
    ASSERT(task_of(NULL)->scheduler_locks--, "the scheduler is not suspended");
    rt_unlock_scheduler();
    return pdFALSE;
}

void vTaskStartScheduler(void) {
    rt_fault("vTaskStartScheduler: the scheduler is already running");
}

void vTaskPrioritySet(TaskHandle_t task, UBaseType_t priority) {
    ASSERT(priority < configMAX_PRIORITIES, "the priority is too high");
    rt_thread_set_priority(task_of(task)->thread, priority, false);
}

UBaseType_t uxTaskPriorityGet(TaskHandle_t task) {
    return rt_thread_priority(task_of(task)->thread);
}
TaskHandle_t xTaskGetCurrentTaskHandle(void) { return rt_self() ? task_of(NULL) : NULL; }
char *pcTaskGetName(TaskHandle_t task) { return (char *)rt_thread_name(task_of(task)->thread); }

UBaseType_t uxTaskGetStackHighWaterMark(TaskHandle_t task) {
    return rt_thread_stack_unused(task_of(task)->thread);
}

eTaskState eTaskGetState(TaskHandle_t task) {
    static const eTaskState states[] = {
        [RT_READY] = eReady,         [RT_RUNNING] = eRunning, [RT_BLOCKED] = eBlocked,
        [RT_SUSPENDED] = eSuspended, [RT_ENDED] = eDeleted,
    };
    ASSERT(task, "the handle is NULL");
    return task->deleted ? eDeleted : states[rt_thread_state(task->thread)];
}

BaseType_t xTaskNotify(TaskHandle_t task, uint32_t value, eNotifyAction action) {
    rt_spend(COST_KERNEL);
    ASSERT(task, "the handle is NULL");
    task = task_of(task);
    if (action == eSetValueWithoutOverwrite && task->notified) return pdFAIL;
    if (action == eSetBits) task->notification |= value;
    else if (action == eIncrement) task->notification++;
    else if (action != eNoAction) task->notification = value;
    task->notified = true;
    rt_wake_all(&task->awaiting_notification, RT_OK);
    return pdPASS;
}

BaseType_t xTaskNotifyFromISR(TaskHandle_t task, uint32_t value, eNotifyAction action,
                              BaseType_t *woken) {
    ASSERT(task, "the handle is NULL");
    port_wakes_from_isr(task->awaiting_notification.first, woken);
    return xTaskNotify(task, value, action);
}

TaskHandle_t __esp_queried(TaskHandle_t task, uint32_t *before) {
    if (task && before) *before = task_of(task)->notification;
    return task;
}

BaseType_t xTaskNotifyGive(TaskHandle_t task) { return xTaskNotify(task, 0, eIncrement); }

void vTaskNotifyGiveFromISR(TaskHandle_t task, BaseType_t *woken) {
    xTaskNotifyFromISR(task, 0, eIncrement, woken);
}

static void await_notification(TaskHandle_t task, TickType_t ticks) {
    rt_wait(&task->awaiting_notification, ticks_deadline(ticks), NULL);
    port_await_yield();
}

BaseType_t xTaskNotifyWait(uint32_t clear_before, uint32_t clear_after, uint32_t *value,
                           TickType_t ticks) {
    rt_spend(COST_KERNEL);
    TaskHandle_t task = task_of(NULL);
    if (!task->notified) {
        task->notification &= ~clear_before;
        await_notification(task, ticks);
    }
    if (value) *value = task->notification;
    if (task->notified) task->notification &= ~clear_after;
    return xTaskNotifyStateClear(task);
}

uint32_t ulTaskNotifyTake(BaseType_t clear, TickType_t ticks) {
    rt_spend(COST_KERNEL);
    TaskHandle_t task = task_of(NULL);
    if (!task->notification) await_notification(task, ticks);
    uint32_t count = task->notification;
    if (count) task->notification = clear ? 0 : count - 1;
    task->notified = false;
    return count;
}

BaseType_t xTaskNotifyStateClear(TaskHandle_t task) {
    bool was_notified = task_of(task)->notified;
    task_of(task)->notified = false;
    return was_notified;
}

uint32_t ulTaskNotifyValueClear(TaskHandle_t task, uint32_t bits) {
    uint32_t before = task_of(task)->notification;
    task_of(task)->notification &= ~bits;
    return before;
}

TaskHandle_t __esp_notified(TaskHandle_t task, UBaseType_t index) {
    ASSERT(index == 0, "there is no such notification");
    return task;
}

void vTaskSetTimeOutState(TimeOut_t *start) { *start = (TimeOut_t){0, xTaskGetTickCount()}; }

BaseType_t xTaskCheckForTimeOut(TimeOut_t *start, TickType_t *left) {
    TickType_t passed = xTaskGetTickCount() - start->xTimeOnEntering;
    if (*left == portMAX_DELAY) return pdFALSE;
    start->xTimeOnEntering += passed;
    *left -= passed < *left ? passed : *left;
    return !*left;
}

BaseType_t xTaskGetAffinity(TaskHandle_t task) { return task_of(task)->core; }

/* The default configuration gives each task one pointer, and other indices do nothing. */
void vTaskSetThreadLocalStoragePointer(TaskHandle_t task, BaseType_t index, void *pointer) {
    if (index < 0) rt_unmodelled("a negative index of thread-local storage");
    if (!index) task_of(task)->local_pointer = pointer;
}

void *pvTaskGetThreadLocalStoragePointer(TaskHandle_t task, BaseType_t index) {
    if (index < 0) rt_unmodelled("a negative index of thread-local storage");
    return index ? NULL : task_of(task)->local_pointer;
}
