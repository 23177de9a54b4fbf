#pragma once
#include "esp_cpu.h"

uint32_t cpu_ll_get_cycle_count(void) __attribute__((deprecated));
void cpu_ll_set_cycle_count(uint32_t) __attribute__((deprecated));
uint32_t cpu_ll_get_core_id(void) __attribute__((deprecated));
void *cpu_ll_get_sp(void) __attribute__((deprecated));
bool cpu_ll_is_debugger_attached(void) __attribute__((deprecated));
void cpu_ll_break(void) __attribute__((deprecated));
void cpu_ll_waiti(void) __attribute__((deprecated));
