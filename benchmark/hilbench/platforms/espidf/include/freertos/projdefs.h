#pragma once
typedef void (*TaskFunction_t)(void *argument);

#define pdFALSE ((BaseType_t)0)
#define pdTRUE ((BaseType_t)1)
#define pdFAIL pdFALSE
#define pdPASS pdTRUE
#define errQUEUE_EMPTY pdFALSE
#define errQUEUE_FULL pdFALSE
#define errCOULD_NOT_ALLOCATE_REQUIRED_MEMORY (-1)

#ifndef pdMS_TO_TICKS
#define pdMS_TO_TICKS(ms) ((TickType_t)((TickType_t)(ms) * configTICK_RATE_HZ / 1000))
#endif
#define pdTICKS_TO_MS(ticks) ((TickType_t)(1000 * (uint64_t)(ticks) / configTICK_RATE_HZ))
#define errQUEUE_BLOCKED (-4)
#define errQUEUE_YIELD (-5)
