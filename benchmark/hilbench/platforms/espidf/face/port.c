/* Critical sections, and yielding from interrupts. */
#include "idf.h"

static unsigned nesting[configNUM_CORES];
static bool masked_before[configNUM_CORES];
static unsigned yields;
static rt_waiters held;

void spinlock_initialize(spinlock_t *lock) { *lock = (spinlock_t)SPINLOCK_INITIALIZER; }

UBaseType_t xPortSetInterruptMaskFromISR(void) {
    rt_spend(COST_REGISTER);
    return rt_in_interrupt() || rt_mask(true);
}

void vPortClearInterruptMaskFromISR(UBaseType_t before) {
    if (!before && !rt_in_interrupt()) {
        rt_mask(false);
        TaskHandle_t task = task_of(NULL);
        rt_ns deadline = task->postponed_delay;
        task->postponed_delay = 0;
        if (deadline) rt_sleep_until(deadline);
    }
    rt_spend(COST_REGISTER);
}

void vPortEnterCritical(portMUX_TYPE *lock) {
    rt_spend(COST_DRIVER / 2);
    ASSERT(lock->owner == portMUX_FREE_VAL, "the spinlock was never initialised");
    bool before = xPortSetInterruptMaskFromISR();
    if (!nesting[rt_core()]++) masked_before[rt_core()] = before;
    lock->count++;
}

void vPortExitCritical(portMUX_TYPE *lock) {
    rt_spend(COST_DRIVER / 2);
    ASSERT(lock->count && nesting[rt_core()], "this spinlock is not held");
    lock->count--;
    if (!--nesting[rt_core()]) vPortClearInterruptMaskFromISR(masked_before[rt_core()]);
}

void vPortEnterCriticalSafe(portMUX_TYPE *lock) { vPortEnterCritical(lock); }
void vPortExitCriticalSafe(portMUX_TYPE *lock) { vPortExitCritical(lock); }
bool xPortCanYield(void) { return !rt_in_interrupt() && !rt_masked(); }
BaseType_t xPortInIsrContext(void) { return rt_in_interrupt(); }
BaseType_t xPortGetCoreID(void) { return rt_core(); }
void vPortYield(void) { vTaskDelay(0); }

void port_wakes_from_isr(rt_thread *thread, BaseType_t *woken) {
    if (!thread) return;
    TaskHandle_t task = rt_thread_face(thread);
    rt_thread *running = rt_self();
    /* Any other task is left to the second core, which is told at once. */
    if (task->core == 1 || (running && rt_thread_priority(thread) <= rt_thread_priority(running)))
        return;
    if (woken) *woken = pdTRUE;
    task->held_until = ticks_deadline(1);
    task->held_at_yield = yields;
}

void __esp_yield_from_isr(BaseType_t needed) {
    if (!needed) return;
    yields++;
    rt_wake_all(&held, RT_OK);
}

void port_await_yield(void) {
    if (rt_in_interrupt()) return;
    TaskHandle_t task = task_of(NULL);
    rt_ns deadline = task->held_until;
    task->held_until = 0;
    if (deadline && task->held_at_yield == yields) rt_wait(&held, deadline, NULL);
}
