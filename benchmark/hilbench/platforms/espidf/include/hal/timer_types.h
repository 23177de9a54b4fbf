#pragma once
#include "soc/clk_tree_defs.h"

typedef soc_periph_gptimer_clk_src_t gptimer_clock_source_t;
typedef enum { GPTIMER_COUNT_DOWN, GPTIMER_COUNT_UP } gptimer_count_direction_t;
typedef enum { GPTIMER_ETM_EVENT_ALARM_MATCH, GPTIMER_ETM_EVENT_MAX } gptimer_etm_event_type_t;
typedef enum {
    GPTIMER_ETM_TASK_START_COUNT, GPTIMER_ETM_TASK_STOP_COUNT, GPTIMER_ETM_TASK_EN_ALARM,
    GPTIMER_ETM_TASK_RELOAD, GPTIMER_ETM_TASK_CAPTURE, GPTIMER_ETM_TASK_MAX,
} gptimer_etm_task_type_t;
