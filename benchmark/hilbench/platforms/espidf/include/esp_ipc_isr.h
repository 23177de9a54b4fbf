#pragma once
#include "sdkconfig.h"

typedef void (*esp_ipc_isr_func_t)(void *);

void esp_ipc_isr_asm_call(esp_ipc_isr_func_t, void *);
void esp_ipc_isr_asm_call_blocking(esp_ipc_isr_func_t, void *);
void esp_ipc_isr_stall_other_cpu(void);
void esp_ipc_isr_release_other_cpu(void);
void esp_ipc_isr_stall_pause(void);
void esp_ipc_isr_stall_abort(void);
void esp_ipc_isr_stall_resume(void);
