/* The C library's locks, which come into being when first taken. */
#include <sys/lock.h>

#include "idf.h"

#include "freertos/semphr.h"

static SemaphoreHandle_t mutex_of(_lock_t *lock) {
    if (!xPortCanYield()) rt_unmodelled("a C library lock in a handler or a critical section");
    if (!*lock) *lock = (_lock_t)xSemaphoreCreateMutex();
    return (SemaphoreHandle_t)*lock;
}

void _lock_init(_lock_t *lock) { *lock = 0; }
void _lock_acquire(_lock_t *lock) { xSemaphoreTake(mutex_of(lock), portMAX_DELAY); }
int _lock_try_acquire(_lock_t *lock) { return xSemaphoreTake(mutex_of(lock), 0) ? 0 : -1; }
void _lock_release(_lock_t *lock) { xSemaphoreGive(mutex_of(lock)); }

void _lock_close(_lock_t *lock) {
    ASSERT(!xSemaphoreGetMutexHolder(mutex_of(lock)), "the lock is held");
    vSemaphoreDelete(mutex_of(lock));
    *lock = 0;
}

void _lock_init_recursive(_lock_t *lock) { _lock_init(lock); }
void _lock_release_recursive(_lock_t *lock) { _lock_release(lock); }
void _lock_close_recursive(_lock_t *lock) { _lock_close(lock); }

void _lock_acquire_recursive(_lock_t *lock) {
    xSemaphoreTakeRecursive(mutex_of(lock), portMAX_DELAY);
}

int _lock_try_acquire_recursive(_lock_t *lock) {
    return xSemaphoreTakeRecursive(mutex_of(lock), 0) ? 0 : -1;
}
