#pragma once
/* Like the SDK's, it needs stdbool.h to have come first. */
#include "esp_attr.h"
#include "esp_bit_defs.h"
#include "soc/soc_caps.h"
#include "xt_instr_macros.h"

uint32_t xt_utils_get_cycle_count(void);
void xt_utils_set_cycle_count(uint32_t);
uint32_t xt_utils_get_core_id(void);
uint32_t xt_utils_get_raw_core_id(void);
void *xt_utils_get_sp(void);
void xt_utils_wait_for_intr(void);
uint32_t xt_utils_intr_get_enabled_mask(void);
bool xt_utils_dbgr_is_attached(void);
void xt_utils_dbgr_break(void);
bool xt_utils_compare_and_set(volatile uint32_t *, uint32_t, uint32_t);
