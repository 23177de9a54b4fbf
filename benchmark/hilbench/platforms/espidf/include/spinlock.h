#pragma once
#include "esp_cpu.h"

#define SPINLOCK_FREE 0xB33FFFFF
#define SPINLOCK_WAIT_FOREVER (-1)
#define SPINLOCK_NO_WAIT 0
#define SPINLOCK_INITIALIZER {.owner = SPINLOCK_FREE, .count = 0}

typedef struct {
    uint32_t owner, count;
} spinlock_t;

void spinlock_initialize(spinlock_t *);
bool spinlock_acquire(spinlock_t *, int32_t);
void spinlock_release(spinlock_t *);
