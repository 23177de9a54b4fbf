/* POSIX threads, mutexes and semaphores, on FreeRTOS's. */
#include <errno.h>
#include <pthread.h>
#include <semaphore.h>

#include "idf.h"

#include "freertos/semphr.h"

#define STACK 3072
#define LEAST_STACK 768
#define PRIORITY 5

struct thread {
    void *(*code)(void *);
    void *argument, *result;
    rt_semaphore ended;
    esp_pthread_cfg_t config;
};

static void run(void *record) {
    struct thread *thread = record;
    if (thread->config.inherit_cfg) task_of(NULL)->pthread_config = thread->config;
    thread->result = thread->code(thread->argument);
    rt_semaphore_give(&thread->ended);
    vTaskDelete(NULL);
}

esp_pthread_cfg_t esp_pthread_get_default_config(void) {
    return (esp_pthread_cfg_t){STACK, PRIORITY, .pin_to_core = tskNO_AFFINITY};
}

esp_err_t esp_pthread_set_cfg(const esp_pthread_cfg_t *config) {
    if (config->stack_size < LEAST_STACK) return ESP_ERR_INVALID_ARG;
    task_of(NULL)->pthread_config = *config;
    return ESP_OK;
}

int pthread_attr_init(pthread_attr_t *options) {
    *options = (pthread_attr_t){.stacksize = STACK};
    return 0;
}

int pthread_attr_setstacksize(pthread_attr_t *options, size_t size) {
    if (size < LEAST_STACK) return EINVAL;
    options->stacksize = size;
    return 0;
}

int pthread_create(pthread_t *created, const pthread_attr_t *options, void *(*code)(void *),
                   void *argument) {
    struct thread *thread = rt_allocate(sizeof *thread);
    if (!thread) return ENOMEM;
    esp_pthread_cfg_t config = task_of(NULL)->pthread_config;
    if (!config.stack_size) config = esp_pthread_get_default_config();
    *thread = (struct thread){code, argument, .ended = {.limit = 1}, .config = config};
    *created = (pthread_t)thread;
    const char *name = config.thread_name ?: config.inherit_cfg ? pcTaskGetName(NULL) : "pthread";
    size_t stack = options ? options->stacksize : config.stack_size;
    int priority = config.prio && config.prio < configMAX_PRIORITIES ? config.prio : PRIORITY;
    int core = (unsigned)config.pin_to_core < configNUM_CORES ? config.pin_to_core : tskNO_AFFINITY;
    int outcome = xTaskCreatePinnedToCore(run, name, stack, thread, priority, NULL, core);
    return outcome == pdPASS ? 0 : ENOMEM;
}

int pthread_join(pthread_t handle, void **result) {
    struct thread *thread = (struct thread *)handle;
    rt_semaphore_take(&thread->ended, RT_FOREVER);
    if (result) *result = thread->result;
    return 0;
}

int pthread_detach(pthread_t handle) { return 0; }

int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *options) {
    if (options) rt_unmodelled("a POSIX mutex with attributes");
    *mutex = (pthread_mutex_t)xSemaphoreCreateMutex();
    return *mutex ? 0 : ENOMEM;
}

int pthread_mutex_lock(pthread_mutex_t *mutex) {
    if (*mutex == PTHREAD_MUTEX_INITIALIZER) pthread_mutex_init(mutex, NULL);
    xSemaphoreTake((SemaphoreHandle_t)*mutex, portMAX_DELAY);
    return 0;
}

int pthread_mutex_unlock(pthread_mutex_t *mutex) {
    if (*mutex == PTHREAD_MUTEX_INITIALIZER)
        rt_unmodelled("unlocking a mutex that was never locked");
    xSemaphoreGive((SemaphoreHandle_t)*mutex);
    return 0;
}

int sched_yield(void) { return vTaskDelay(0), 0; }

static int failure(int cause) { return errno = cause, -1; }

int sem_init(sem_t *semaphore, int shared, unsigned count) {
    if (!semaphore || count > SEM_VALUE_MAX) return failure(EINVAL);
    *semaphore = (sem_t)xSemaphoreCreateCounting(SEM_VALUE_MAX, count);
    return *semaphore ? 0 : failure(ENOSPC);
}

int sem_post(sem_t *semaphore) {
    if (!semaphore) return failure(EINVAL);
    if (rt_in_interrupt()) rt_unmodelled("sem_post in an interrupt handler");
    return xSemaphoreGive((SemaphoreHandle_t)*semaphore) ? 0 : failure(EAGAIN);
}

static int take(sem_t *semaphore, TickType_t ticks) {
    if (!semaphore) return failure(EINVAL);
    return xSemaphoreTake((SemaphoreHandle_t)*semaphore, ticks) ? 0 : failure(EAGAIN);
}

int sem_wait(sem_t *semaphore) { return take(semaphore, portMAX_DELAY); }
int sem_trywait(sem_t *semaphore) { return take(semaphore, 0); }
