/* The task watchdog. By default it watches both idle tasks, and only complains. */
#include "esp_task_wdt.h"
#include "idf.h"

#define TAG "task_wdt"
#define MOST_TASKS 16

static esp_task_wdt_config_t settings = {1000 * CONFIG_ESP_TASK_WDT_TIMEOUT_S, .idle_core_mask = 3};
static bool running = true;
static struct subscriber {
    TaskHandle_t task;
    rt_ns fed;
} subscribers[MOST_TASKS];
static rt_timer timer;

void user_handler(void) RT_FIRMWARE(esp_task_wdt_isr_user_handler) __attribute__((weak));

static rt_ns timeout(void) { return settings.timeout_ms * RT_MS; }

static void expired(void *unused) {
    rt_ns now = rt_now(), oldest = now;
    const char *starved = NULL;
    for (int core = 0; core < configNUM_CORES; core++) {
        if (settings.idle_core_mask >> core & 1 && rt_last_idle(core) < oldest) {
            oldest = rt_last_idle(core);
            starved = "IDLE";
        }
    }
    for (struct subscriber *each = subscribers; each < subscribers + MOST_TASKS; each++) {
        if (each->task && each->fed < oldest) {
            oldest = each->fed;
            starved = each->task->deleted ? "a deleted task" : pcTaskGetName(each->task);
        }
    }
    if (oldest + timeout() <= now) {
        if (user_handler) rt_unmodelled("esp_task_wdt_isr_user_handler");
        if (settings.trigger_panic)
            rt_fault("the task watchdog reset the chip: %s starved", starved);
        ESP_EARLY_LOGE(TAG, "Task watchdog got triggered by %s", starved);
        oldest = now;
    }
    rt_timer_start(&timer, oldest + timeout(), 0);
}

void watchdog_start(void) {
    timer.expired = expired;
    rt_timer_start(&timer, rt_now() + timeout(), 0);
}

static struct subscriber *find(TaskHandle_t task) {
    for (int i = 0; i < MOST_TASKS; i++)
        if (subscribers[i].task == task) return &subscribers[i];
    return NULL;
}

esp_err_t esp_task_wdt_init(const esp_task_wdt_config_t *config) {
    REQUIRE_STATE(!running, "already initialised");
    running = true;
    return esp_task_wdt_reconfigure(config);
}

esp_err_t esp_task_wdt_reconfigure(const esp_task_wdt_config_t *config) {
    REQUIRE_ARGUMENT(config && config->idle_core_mask < 1 << configNUM_CORES, "no such core");
    REQUIRE_STATE(running, "not initialised");
    settings = *config;
    watchdog_start();
    return ESP_OK;
}

esp_err_t esp_task_wdt_deinit(void) {
    REQUIRE_STATE(running, "not initialised");
    for (int i = 0; i < MOST_TASKS; i++)
        REQUIRE_STATE(!subscribers[i].task, "tasks are subscribed");
    running = false;
    rt_timer_stop(&timer);
    return ESP_OK;
}

esp_err_t esp_task_wdt_add(TaskHandle_t task) {
    REQUIRE_STATE(running, "not initialised");
    REQUIRE_ARGUMENT(!find(task_of(task)), "the task is already subscribed");
    if (!find(NULL)) rt_unmodelled("more than %d tasks on the task watchdog", MOST_TASKS);
    *find(NULL) = (struct subscriber){task_of(task), rt_now()};
    return ESP_OK;
}

esp_err_t esp_task_wdt_status(TaskHandle_t task) {
    REQUIRE_STATE(running, "not initialised");
    return find(task_of(task)) ? ESP_OK : ESP_ERR_NOT_FOUND;
}

esp_err_t esp_task_wdt_delete(TaskHandle_t task) {
    REQUIRE_STATE(running, "not initialised");
    if (task && task == xTaskGetIdleTaskHandleForCPU(task->core & 1)) {
        REQUIRE(settings.idle_core_mask & BIT(task->core), ESP_ERR_NOT_FOUND, "task not found");
        settings.idle_core_mask &= ~BIT(task->core);
        return ESP_OK;
    }
    REQUIRE(find(task_of(task)), ESP_ERR_NOT_FOUND, "task not found");
    find(task_of(task))->task = NULL;
    return ESP_OK;
}

esp_err_t esp_task_wdt_reset(void) {
    rt_spend(COST_KERNEL);
    REQUIRE_STATE(running, "not initialised");
    REQUIRE(find(task_of(NULL)), ESP_ERR_NOT_FOUND, "task not found");
    find(task_of(NULL))->fed = SCHEDULER_START + ticks_now() * TICK;
    return ESP_OK;
}
