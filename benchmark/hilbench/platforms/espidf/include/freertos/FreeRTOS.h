#pragma once
#define INC_FREERTOS_H

#include <reent.h>
#include <stddef.h>
#include <stdint.h>
#include "freertos/FreeRTOSConfig.h"
#include "freertos/projdefs.h"

#include "freertos/portable.h"

#define configGENERATE_RUN_TIME_STATS 0
#define configUSE_APPLICATION_TASK_TAG 0
#define configUSE_MALLOC_FAILED_HOOK 0
#define configUSE_STATS_FORMATTING_FUNCTIONS 0
#define configUSE_TRACE_FACILITY 0
#define configASSERT_DEFINED 1
#define configMESSAGE_BUFFER_LENGTH_TYPE size_t
#define configMAX(a, b) ((b) < (a) ? (a) : (b))
#define configMIN(a, b) ((b) > (a) ? (a) : (b))
#define portPOINTER_SIZE_TYPE uint32_t
#define portPRIVILEGE_BIT 0u

/* These are empty in this port, or with the default configuration. */
#define configPRINTF(arguments)
#define portMEMORY_BARRIER()
#define portSOFTWARE_BARRIER()
#define portTASK_USES_FLOATING_POINT()
#define vQueueAddToRegistry(queue, name)
#define vQueueUnregisterQueue(queue)
#define pcQueueGetName(queue)

/* Room for objects that firmware allocates itself. The simulator keeps its own records apart. */
typedef struct xSTATIC_TCB { void *__room[85]; } StaticTask_t;
typedef struct xSTATIC_QUEUE { void *__room[21]; } StaticQueue_t, StaticSemaphore_t;
typedef struct xSTATIC_TIMER { void *__room[10]; } StaticTimer_t;
typedef struct xSTATIC_EVENT_GROUP { void *__room[9]; } StaticEventGroup_t;
typedef struct xSTATIC_STREAM_BUFFER { void *__room[10]; } StaticStreamBuffer_t;
typedef StaticStreamBuffer_t StaticMessageBuffer_t;
