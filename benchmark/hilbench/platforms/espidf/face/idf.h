/* What the drivers share: the chip's clocks, argument checks and the scheduler's ticks. */
#pragma once
#include <rt.h>
#include <string.h>

#include "esp_log.h"
#include "esp_pthread.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"

#define CPU_MHZ CONFIG_ESP_DEFAULT_CPU_FREQ_MHZ
#define RC_FAST_HZ 17500000
#define TICK (RT_SECOND / configTICK_RATE_HZ)
/* The ROM and the bootloader run first, which gives parts the time to power up. */
#define APP_START (270 * RT_MS)
#define SCHEDULER_START (290 * RT_MS)

/* Estimates of what a call costs: a register access, a driver call that locks, a kernel call. */
#define COST_REGISTER 50
#define COST_DRIVER 600
#define COST_KERNEL 1500

/* Like the SDK's drivers, a failed check logs an error under the file's TAG and returns. */
#define REQUIRE(holds, code, message)                                  \
    do {                                                               \
        if (!(holds)) return idf_refuse(TAG, __func__, message), code; \
    } while (0)
#define REQUIRE_ARGUMENT(holds, message) REQUIRE(holds, ESP_ERR_INVALID_ARG, message)
#define REQUIRE_STATE(holds, message) REQUIRE(holds, ESP_ERR_INVALID_STATE, message)
/* The SDK's asserts are on by default, and reset the chip. */
#define ASSERT(holds, message)                                                \
    do {                                                                      \
        if (!(holds)) rt_fault("assert failed in %s: %s", __func__, message); \
    } while (0)

void idf_refuse(const char *tag, const char *function, const char *message);
void *idf_zeroed(size_t size);
/* Of a source in soc/clk_tree_defs.h. Zero stands for APB. */
unsigned idf_clock_hz(int source);
/* Whether the interrupt allocator takes these flags for a handler written in C. */
bool idf_interrupt_flags_valid(int flags);

/* ---- ticks.c ---- */

void ticks_start(void);
TickType_t ticks_now(void);
/* When a wait of this many ticks ends: on a tick, so up to one tick early. */
rt_ns ticks_deadline(TickType_t ticks);

/* ---- task.c ---- */

struct tskTaskControlBlock {
    rt_thread *thread;
    TaskFunction_t code;
    void *argument, *stack, *local_pointer;
    BaseType_t core;
    bool deleted, delayed;
    unsigned scheduler_locks;
    /* For the POSIX threads that it starts. A stack size of 0 means that there is none. */
    esp_pthread_cfg_t pthread_config;
    uint32_t notification;
    bool notified;
    rt_waiters awaiting_notification;
    /* Woken by an interrupt that has not yielded: it runs no sooner than this. */
    rt_ns held_until;
    unsigned held_at_yield;
    /* A delay asked for with interrupts masked, which starts only when they are unmasked. */
    rt_ns postponed_delay;
};

/* NULL stands for the calling task. */
TaskHandle_t task_of(TaskHandle_t task);

/* ---- port.c ---- */

/* An interrupt is about to wake this thread, which may be NULL. */
void port_wakes_from_isr(rt_thread *thread, BaseType_t *woken);
/* Call after every wait that an interrupt can end. */
void port_await_yield(void);

void watchdog_start(void);
