"""The kernel's and the system's less common calls, and the SDK's additions to the C library."""

import zlib

import pytest

from hilbench.errors import CompileFailure, Undecided


def program(body, include=""):
    includes = "".join(f'#include "{name}"\n' for name in include.split())
    return f"{includes}void app_main(void) {{ {body} }}\n"


@pytest.mark.parametrize(
    ("body", "include", "cause"),
    [
        ("portNOP();", "freertos/FreeRTOS.h", "XT_NOP"),
        ("", "freertos/atomic.h", "must be included before"),
        ("XTHAL_GET_CCOUNT();", "freertos/FreeRTOS.h", "XTHAL_GET_CCOUNT"),
        ("esp_psram_get_size();", "esp_psram.h", "esp_psram_get_size"),
        ("nanosleep(&(struct timespec){1}, NULL);", "time.h", "nanosleep"),
        ("int ECHO = 1;", "esp_vfs_dev.h", "expected"),
    ],
)
def test_what_the_sdk_refuses_is_cf(build, body, include, cause):
    with pytest.raises(CompileFailure, match=cause):
        build(program(body, include))


@pytest.mark.parametrize(
    ("body", "include", "cause"),
    [
        ("cJSON_CreateObject();", "cJSON.h", "cJSON_CreateObject"),
        ("uint8_t s[32] = {}; mbedtls_sha256(s, 1, s, 0);", "mbedtls/sha256.h", "mbedtls_sha256"),
        ("uint32_t n = 0; Atomic_NAND_u32(&n, 1);", "freertos/atomic.h", "Atomic_NAND_u32"),
        ("XTOS_DISABLE_ALL_INTERRUPTS;", "", "interrupt level"),
        ("heap_caps_malloc(4, MALLOC_CAP_EXEC);", "", "capabilities"),
        ("SHOW(esp_flash_default_chip->size);", "esp_flash.h", "flash chip"),
        ("pthread_mutexattr_t a; pthread_mutexattr_settype(&a, PTHREAD_MUTEX_RECURSIVE);",
         "pthread.h", "pthread_mutexattr_settype"),
    ],
)  # fmt: skip
def test_what_is_not_modelled_builds_and_is_error_when_run(trace, body, include, cause):
    trace(f"if (MS() > 5000) {{ {body} }}", include=include)
    with pytest.raises(Undecided, match=cause):
        trace(body, include=include)


def test_a_watchdog_handler_of_the_firmwares_is_not_ignored(trace):
    handler = "void esp_task_wdt_isr_user_handler(void) { esp_restart(); }"
    with pytest.raises(Undecided, match="user_handler"):
        trace("for (;;) esp_rom_delay_us(100000);", handler, include="esp_task_wdt.h", seconds=6)


def test_every_way_to_count_cycles_reads_one_counter(shown):
    body = """uint32_t hz, first = XTHAL_GET_CCOUNT(), last; esp_rom_delay_us(1000);
        SHOW((xt_utils_get_cycle_count() - first) / 16000);
        SHOW((cpu_hal_get_cycle_count() - first) / 16000);
        RSR(CCOUNT, last); SHOW((last - first) / 16000);
        OK(esp_clk_tree_src_get_freq_hz(SOC_MOD_CLK_CPU, 0, &hz)); SHOW(hz);"""
    include = "xtensa/core-macros.h hal/cpu_hal.h esp_clk_tree.h"
    assert shown(body, include=include) == [10, 10, 10, 160_000_000]


def test_atomics_and_queries_of_the_kernel(shown):
    body = """uint32_t n = 5; SHOW(Atomic_Add_u32(&n, 2));
        SHOW(Atomic_CompareAndSwap_u32(&n, 1, 5)); SHOW(Atomic_CompareAndSwap_u32(&n, 1, 7));
        SHOW(n);
        SemaphoreHandle_t m = xSemaphoreCreateMutex(); SHOW(!xSemaphoreGetMutexHolder(m));
        xSemaphoreTake(m, 0); SHOW(xSemaphoreGetMutexHolder(m) == xTaskGetCurrentTaskHandle());
        vTaskSetThreadLocalStoragePointer(NULL, 0, (void *)9);
        vTaskSetThreadLocalStoragePointer(NULL, 1, (void *)8);
        SHOW(pvTaskGetThreadLocalStoragePointer(NULL, 0)); SHOW(xTaskGetAffinity(NULL));
        portDISABLE_INTERRUPTS(); bool could = xPortCanYield(); portENABLE_INTERRUPTS();
        SHOW(could);"""
    assert shown(body, include="freertos/atomic.h") == [5, 0, 1, 1, 1, 1, 9, 0, 0]


def test_a_static_stream_buffer_holds_one_byte_less(shown):
    body = """static uint8_t room[8]; static StaticStreamBuffer_t record; char got[8];
        StreamBufferHandle_t s = xStreamBufferCreateStatic(8, 1, room, &record);
        SHOW(xStreamBufferSend(s, "12345678", 8, 0));
        SHOW(xStreamBufferReceiveFromISR(s, got, 8, NULL));"""
    assert shown(body, include="freertos/stream_buffer.h") == [7, 7]


def test_an_event_loop_of_the_firmwares_own_is_apart_from_the_default(shown):
    before = """ESP_EVENT_DEFINE_BASE(BASE);
        void seen(void *a, esp_event_base_t b, int32_t id, void *d) { SHOW(id + *(int *)d); }"""
    body = """esp_event_loop_handle_t loop; int n = 40; OK(esp_event_loop_create_default());
        OK(esp_event_loop_create(&(esp_event_loop_args_t){4, "own", 5, 4096, 0}, &loop));
        OK(esp_event_handler_register_with(loop, BASE, ESP_EVENT_ANY_ID, seen, NULL));
        OK(esp_event_post(BASE, 1, &n, sizeof n, 0));
        OK(esp_event_post_to(loop, BASE, 2, &n, sizeof n, 0));"""
    assert shown(body, before, include="esp_event.h") == [42]


def test_posix_semaphores_and_locks_wait(shown):
    before = """sem_t ready; _lock_t lock;
        void *later(void *unused) { usleep(100000); SHOW(_lock_try_acquire(&lock));
            sem_post(&ready); return NULL; }"""
    body = """pthread_t t; sem_init(&ready, 0, 0); SHOW(sem_trywait(&ready)); SHOW(errno == EAGAIN);
        _lock_acquire(&lock); int start = MS(); pthread_create(&t, NULL, later, NULL);
        sem_wait(&ready); SHOW(MS() - start > 80);"""
    assert shown(body, before, include="semaphore.h pthread.h errno.h unistd.h") == [-1, 1, -1, 1]


def test_byte_order_checksums_and_erasing_storage(shown):
    body = """const uint8_t bytes[] = {1, 2, 3}; SHOW(be16dec(bytes)); SHOW(le16dec(bytes + 1));
        SHOW(crc32_le(0, bytes, 3) >> 1);
        nvs_handle_t h; uint8_t n; OK(nvs_flash_init()); OK(nvs_open("a", NVS_READWRITE, &h));
        OK(nvs_set_u8(h, "n", 1)); OK(nvs_erase_all(h));
        SHOW(nvs_get_u8(h, "n", &n) == ESP_ERR_NVS_NOT_FOUND);"""
    expected = [0x102, 0x302, zlib.crc32(bytes([1, 2, 3])) >> 1, 1]
    assert shown(body, include="endian.h rom/crc.h nvs_flash.h") == expected
