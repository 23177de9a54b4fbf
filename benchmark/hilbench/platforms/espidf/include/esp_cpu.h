#pragma once
#include "esp_intr_alloc.h"
#include "xt_utils.h"
#include "xtensa/xtensa_api.h"

typedef uint32_t esp_cpu_cycle_count_t;
typedef void (*esp_cpu_intr_handler_t)(void *);
typedef enum {
    ESP_CPU_WATCHPOINT_LOAD, ESP_CPU_WATCHPOINT_STORE, ESP_CPU_WATCHPOINT_ACCESS,
} esp_cpu_watchpoint_trigger_t;

esp_cpu_cycle_count_t esp_cpu_get_cycle_count(void);
void esp_cpu_set_cycle_count(esp_cpu_cycle_count_t);
int esp_cpu_get_core_id(void);
void *esp_cpu_get_sp(void);
void esp_cpu_stall(int);
void esp_cpu_unstall(int);
void esp_cpu_reset(int);
void esp_cpu_wait_for_intr(void);
bool esp_cpu_compare_and_set(volatile uint32_t *, uint32_t, uint32_t);
bool esp_cpu_intr_has_handler(int);
void esp_cpu_intr_set_handler(int, esp_cpu_intr_handler_t, void *);
void esp_cpu_intr_enable(uint32_t);
void esp_cpu_intr_disable(uint32_t);
uint32_t esp_cpu_intr_get_enabled_mask(void);
void esp_cpu_intr_edge_ack(int);
esp_err_t esp_cpu_set_breakpoint(int, const void *);
esp_err_t esp_cpu_clear_breakpoint(int);
esp_err_t esp_cpu_set_watchpoint(int, const void *, size_t, esp_cpu_watchpoint_trigger_t);
esp_err_t esp_cpu_clear_watchpoint(int);
bool esp_cpu_dbgr_is_attached(void);
void esp_cpu_dbgr_break(void);
