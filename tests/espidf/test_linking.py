"""What links, and which names are free, is as in ESP-IDF 5.1.2's default build."""

import pytest

from hilbench.errors import CompileFailure, Undecided
from hilbench.platforms.espidf import index, simulation
from hilbench.platforms.hosted.library import face_library

RTOS = "freertos/FreeRTOS.h freertos/task.h"


def program(include, body, before=""):
    includes = "".join(f'#include "{name}"\n' for name in include.split())
    return f"{includes}{before}\nvoid app_main(void) {{\n{body}\n}}\n"


ACCEPTED = {
    "a function of the C library's": program("stdio.h", 'perror("x");'),
    "one that no included header declares": program(
        "", "    extern void rtc_sleep_pu(int);\nrtc_sleep_pu(0);"
    ),
    "one of the ROM's": program("", "software_reset_cpu(0);", "void software_reset_cpu(int);"),
    "what is not built, in unused code": program(RTOS, "", "void f(char *s) { vTaskList(s); }"),
    "a static under a linked name": program("", "rtc_init();", "static void rtc_init(void) {}"),
    "a name in a file that is not linked": program("", "", "void ledc_stop(void) {}"),
    "a hook that the SDK defines weakly": program(
        "", "", "void vApplicationStackOverflowHook(void *task, char *name) {}"
    ),
    "a header in a comment": program(
        "", "rtc_init();", '/*\n#include "soc/rtc.h"\n*/\nstatic void rtc_init(void) {}'
    ),
    "a variable named like a tag": program("hal/sha_hal.h", "", "int lldesc_s;"),
    "lwIP's byte order": program("arpa/inet.h", "", '_Static_assert(ntohs(1) == 256, "");'),
    "a static under a name of the ROM's": program("", "crc8_le();", "static void crc8_le(void) {}"),
    "a submodule's header in vain": program("lwip/err.h mqtt_client.h", ""),
}
REJECTED = {
    "left out by the configuration": ("to 'vTaskList'", program(RTOS, "vTaskList(0);")),
    "left out of the C library": (
        "to 'nanosleep'",
        program(
            "time.h",
            "nanosleep(0, 0);",
            "int nanosleep(const struct timespec *, struct timespec *);",
        ),
    ),
    "another chip's": (
        "to 'hall_sensor_read'",
        program("", "hall_sensor_read();", "int hall_sensor_read(void);"),
    ),
    "inline, without its header": (
        "to 'sha_ll_load'",
        program("", "sha_ll_load(0, 0);", "void sha_ll_load(void *, int);"),
    ),
    "not built, beside a gap": (
        "to 'vTaskList'",
        program(RTOS, "vTaskList(s_table);", "extern char s_table[];"),
    ),
    "a function in every firmware": (
        "definition of 'rtc_init'",
        program("", "", "void rtc_init(void) {}"),
    ),
    "a variable in every firmware": ("definition of 's_keys'", program("", "", "char s_keys[4];")),
    "a function in a file that it calls into": (
        "definition of 'ledc_stop'",
        program(
            "",
            "ledc_fade_func_install(0);",
            "int ledc_fade_func_install(int);\nvoid ledc_stop(void) {}",
        ),
    ),
}
# Each with a header of internals that no firmware needs, so that ours are sure to lack the name.
REDECLARED = {
    "a static beside an #if": ("sha_hal_wait_idle", "#if 1\n#endif\nstatic int sha_hal_wait_idle;"),
    "a function as a variable": ("sha_hal_wait_idle", "extern int sha_hal_wait_idle;"),
    "a function with other parameters": (
        "mpu_hal_set_region_access",
        "__attribute__((weak)) void mpu_hal_set_region_access(void) {}",
    ),
    "a function as an enumerator": ("sha_hal_wait_idle", "typedef enum { sha_hal_wait_idle } e;"),
    "a type as a variable": ("mpu_access_t", "int mpu_access_t;"),
    "a type as another": ("mpu_access_t", "typedef struct { int a; } mpu_access_t;"),
    "an enumerator": ("MPU_REGION_RW", "enum mode { OFF, MPU_REGION_RW };"),
    "a function under a number's macro": ("AES_KEY_BASE", "void AES_KEY_BASE(void) {}"),
    "a number's macro": ("AES_KEY_BASE", "void f(void) { int AES_KEY_BASE; }"),
}
INTERNALS = "stdint.h hal/sha_hal.h hal/mpu_hal.h soc/hwcrypto_reg.h"


@pytest.mark.parametrize("name", ACCEPTED)
def test_what_the_sdk_links_builds(build, name):
    assert build(ACCEPTED[name]).path.exists()


@pytest.mark.parametrize("name", REJECTED)
def test_what_the_sdk_does_not_link_is_cf(build, name):
    cause, source = REJECTED[name]
    with pytest.raises(CompileFailure, match=cause):
        build(source)


@pytest.mark.parametrize("case", REDECLARED)
def test_redeclaring_a_name_that_we_lack_is_cf(build, case):
    name, declaration = REDECLARED[case]
    with pytest.raises(CompileFailure, match=f"'{name}'"):
        build(program(INTERNALS, "", declaration))


@pytest.mark.parametrize(
    "declaration", ["void sha_hal_wait_idle(void);", "#if 0\nint sha_hal_wait_idle;\n#endif"]
)
def test_a_redeclaration_that_may_fit_is_undecided(build, declaration):
    with pytest.raises(Undecided, match=r"^sha_hal_wait_idle is in"):
        build(program(INTERNALS, "", declaration))


def test_a_global_that_the_rom_would_replace_is_undecided(build):
    with pytest.raises(Undecided, match="the ROM's 'crc8_le'"):
        build(program("", "crc8_le();", "void crc8_le(void) {}"))


def test_a_variable_that_we_lack_is_never_made_up(build):
    source = program("stdio.h", 'printf("%p %d", s_table, s_table[0]);', "extern char s_table[];")
    with pytest.raises(Undecided, match=r"^s_table is in"):
        build(source)


def test_a_function_that_we_lack_is_error_only_if_it_runs(trace, shown):
    before = "void rtc_sleep_pu(int); void (*volatile call)(int) = rtc_sleep_pu; volatile int no;"
    assert shown("if (no) { rtc_sleep_pu(0); } SHOW(1);", before) == [1]
    for body in ("rtc_sleep_pu(0);", "call(0);"):
        with pytest.raises(Undecided, match="does not model rtc_sleep_pu"):
            trace(body, before)


def test_a_function_that_we_lack_still_links_its_driver(trace):
    before = "void timer_group_intr_enable(void), gptimer_stop(void *); volatile int no;"
    result = trace("if (no) timer_group_intr_enable(), gptimer_stop(0);", before)
    assert "the legacy and the new timer driver" in str(result.faults)


def test_the_face_defines_nothing_that_the_sdk_leaves_out():
    assert not face_library(simulation.face()).public & index.listed("unbuilt")
