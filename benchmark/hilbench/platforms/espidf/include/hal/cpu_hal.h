#pragma once
#include "hal/cpu_ll.h"

#define cpu_hal_get_cycle_count cpu_ll_get_cycle_count
#define cpu_hal_set_cycle_count cpu_ll_set_cycle_count
#define cpu_hal_get_core_id cpu_ll_get_core_id
#define cpu_hal_get_sp cpu_ll_get_sp
#define cpu_hal_is_debugger_attached cpu_ll_is_debugger_attached
#define cpu_hal_break cpu_ll_break
#define cpu_hal_waiti cpu_ll_waiti
