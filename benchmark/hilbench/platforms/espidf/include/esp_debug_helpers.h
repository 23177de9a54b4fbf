#pragma once
#include "esp_cpu.h"
#include "soc/soc.h"

typedef struct {
    uint32_t pc, sp, next_pc;
    const void *exc_frame;
} esp_backtrace_frame_t;

void esp_backtrace_get_start(uint32_t *, uint32_t *, uint32_t *);
bool esp_backtrace_get_next_frame(esp_backtrace_frame_t *);
esp_err_t esp_backtrace_print(int);
esp_err_t esp_backtrace_print_from_frame(int, const esp_backtrace_frame_t *, bool);
void esp_set_breakpoint_if_jtag(void *);
esp_err_t esp_set_watchpoint(int, void *, int, int) __attribute__((deprecated));
void esp_clear_watchpoint(int) __attribute__((deprecated));
