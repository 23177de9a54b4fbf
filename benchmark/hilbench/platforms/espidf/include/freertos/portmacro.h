#pragma once
#include <limits.h>
#include <stdarg.h>
#include <sys/reent.h>
#include "esp_heap_caps.h"
#include "esp_macros.h"
#include "esp_memory_utils.h"
#include "esp_rom_sys.h"
#include "esp_system.h"
#include "spinlock.h"

#define portCHAR int8_t
#define portSHORT int16_t
#define portLONG int32_t
#define portFLOAT float
#define portDOUBLE double
#define portSTACK_TYPE uint8_t
#define portBASE_TYPE int

typedef uint8_t StackType_t;
typedef int BaseType_t;
typedef unsigned UBaseType_t;
typedef uint32_t TickType_t;
typedef spinlock_t portMUX_TYPE;

#define portMAX_DELAY ((TickType_t)0xffffffffUL)
#define portTICK_PERIOD_MS ((TickType_t)1000 / configTICK_RATE_HZ)
#define portSTACK_GROWTH (-1)
#define portBYTE_ALIGNMENT 16
#define portTASK_FUNCTION(name, argument) void name(void *argument)
#define portTASK_FUNCTION_PROTO portTASK_FUNCTION
/* Only Cadence's compiler has this, so it does not build with the SDK either. */
#define portNOP() XT_NOP()

#define portMUX_FREE_VAL SPINLOCK_FREE
#define portMUX_NO_TIMEOUT SPINLOCK_WAIT_FOREVER
#define portMUX_TRY_LOCK SPINLOCK_NO_WAIT
#define portMUX_INITIALIZER_UNLOCKED SPINLOCK_INITIALIZER
#define portMUX_INITIALIZE(lock) spinlock_initialize(lock)

void vPortEnterCritical(portMUX_TYPE *lock);
void vPortExitCritical(portMUX_TYPE *lock);
void vPortEnterCriticalSafe(portMUX_TYPE *lock);
void vPortExitCriticalSafe(portMUX_TYPE *lock);
BaseType_t xPortEnterCriticalTimeout(portMUX_TYPE *, BaseType_t);
BaseType_t xPortEnterCriticalTimeoutSafe(portMUX_TYPE *, BaseType_t);
UBaseType_t xPortSetInterruptMaskFromISR(void);
void vPortClearInterruptMaskFromISR(UBaseType_t before);
void vPortYield(void);
void vPortYieldOtherCore(BaseType_t);
void __esp_yield_from_isr(BaseType_t needed);
bool xPortCanYield(void);
BaseType_t xPortInIsrContext(void);
void vPortAssertIfInISR(void);
BaseType_t xPortGetCoreID(void);
uint32_t xPortGetTickRateHz(void);
void vPortSetStackWatchpoint(void *);

#define portENTER_CRITICAL(lock) vPortEnterCritical(lock)
#define portEXIT_CRITICAL(lock) vPortExitCritical(lock)
#define portENTER_CRITICAL_ISR(lock) vPortEnterCritical(lock)
#define portEXIT_CRITICAL_ISR(lock) vPortExitCritical(lock)
#define portENTER_CRITICAL_SAFE(lock) vPortEnterCritical(lock)
#define portEXIT_CRITICAL_SAFE(lock) vPortExitCritical(lock)
#define portTRY_ENTER_CRITICAL(lock, cycles) xPortEnterCriticalTimeout(lock, cycles)
#define portTRY_ENTER_CRITICAL_ISR portTRY_ENTER_CRITICAL
/* The SDK's drops an argument too, and does not build. */
#define portTRY_ENTER_CRITICAL_SAFE(lock, cycles) xPortEnterCriticalTimeoutSafe(lock)
#define portSET_INTERRUPT_MASK_FROM_ISR() xPortSetInterruptMaskFromISR()
#define portCLEAR_INTERRUPT_MASK_FROM_ISR(before) vPortClearInterruptMaskFromISR(before)
#define portDISABLE_INTERRUPTS() ((void)xPortSetInterruptMaskFromISR())
#define portENABLE_INTERRUPTS() vPortClearInterruptMaskFromISR(0)
#define portYIELD() vPortYield()
#define portYIELD_WITHIN_API() portYIELD()
#define portYIELD_FROM_ISR(...) __esp_yield_from_isr(1 __VA_OPT__(&& (__VA_ARGS__) == 1))
#define portYIELD_FROM_ISR_NO_ARG() portYIELD_FROM_ISR()
#define portYIELD_FROM_ISR_ARG(woken) portYIELD_FROM_ISR(woken)
#define portASSERT_IF_IN_ISR() vPortAssertIfInISR()
#define portCHECK_IF_IN_ISR() xPortInIsrContext()
#define portGET_RUN_TIME_COUNTER_VALUE() xthal_get_ccount()
#define xPortInterruptedFromISRContext xPortInIsrContext
