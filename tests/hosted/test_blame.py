"""A failed build is CF only if the real SDK would refuse it too."""

import platform
from dataclasses import replace

import pytest

from hilbench.errors import CompileFailure, Undecided
from hilbench.platforms import hosted
from hilbench.platforms.hosted import toolchain


def program(body="", before=""):
    return f"{before}\nvoid start(void) {{\n{body}\n}}\n"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (program("nap(1)"), "main.c:7: expected ';'"),
        (program(before="#include <wifi.h>"), "wifi.h: No such file"),
        (program(before="#include <glob.h>"), "glob.h: No such file"),
        (program(before="#include <rt.h>"), "rt.h: No such file"),
        (program(before='#include "/etc/passwd"'), "No such file"),
        (program("nap(SLOW);\nradio_t r;"), "'SLOW' undeclared"),
        (program("int tx = ;"), "expected expression"),
        (program("struct settings s = {.sped = 1};"), "no member named 'sped'"),
        (program("struct settings s = {.power = 1};"), "no member named 'power'"),
        (program("struct own { int a; } s = {.parity = 1};"), "no member named 'parity'"),
        (program("wifi_on();"), "undefined reference to 'wifi_on'"),
        (program("char text[9]; itoa(1, text, 10);"), "undefined reference to 'itoa'"),
        (program('uint32_t n = 1; printf("%u", n);'), "expects argument of type 'unsigned int'"),
        (program("big[9] = 1;", "volatile char big[1 << 20];"), "do not fit in the board's RAM"),
        (program(before="enum mode : uint8_t { ON };"), "underlying type"),
        ("void setup(void) {}", "undefined reference to 'start'"),
        ("static " + program().strip(), "undefined reference to 'start'"),
    ],
)
def test_the_firmwares_own_mistake_is_cf(build, tmp_path, source, reason):
    with pytest.raises(CompileFailure, match=reason) as raised:
        build(source)
    assert "\n" not in str(raised.value)
    assert str(tmp_path) not in str(raised.value) + raised.value.log
    assert "gcc" in raised.value.compiler


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (program(before="#include <radio.h>"), "radio.h"),
        (program("radio_on();"), "radio_on"),
        (program("radio_t r;"), "radio_t"),
        (program("nap(FAST);"), "FAST"),
        (program("nap(link);", "RADIO_DEFINE(link, 3);"), "RADIO_DEFINE"),
        (program("", "void FAST\nhandler(void) {}"), "FAST"),
        (program("struct settings s = {.parity = 1};"), "settings.parity"),
        (program("declared_only();"), "declared_only"),
        (program('fopen("log", "w");'), "fopen"),
    ],
)
def test_a_gap_in_our_headers_is_undecided(build, source, name):
    with pytest.raises(Undecided, match=f"^{name} is in Bare 1.0") as raised:
        build(source)
    assert not raised.value.transient


def test_a_name_that_only_the_real_includes_reach_is_undecided(build, face):
    index = replace(face.index(), reached=frozenset({"nap"}))
    source = program("(void)nap;")
    with pytest.raises(CompileFailure, match="'nap' undeclared"):
        build(source, prelude="")
    with pytest.raises(Undecided, match=r"^nap is in Bare"):
        build(source, replace(face, index=lambda: index), prelude="")


def test_unused_code_may_call_what_does_not_exist(build):
    assert build(program(before="void absent(void); void unused(void) { absent(); }")).path.exists()


def test_an_sdk_may_have_a_default_entry_point(build, face):
    assert build("int nothing;", replace(face, entry="")).path.exists()


def test_generated_files_join_the_sdk(build):
    generated = {"board/pins.h": "extern const int led;", "pins.c": "const int led = 0;"}
    assert build(program("set(led, 1);", "#include <board/pins.h>"), generated=generated)


def test_this_machine_passes_the_probe(face):
    assert all(finding.ok for finding in hosted.probe(lambda: face))


def test_a_runtime_that_does_not_build_fails_the_probe(face, tmp_path):
    (tmp_path / "broken.c").write_text("#error no such type\n")
    broken = replace(face, sources=(tmp_path / "broken.c",))
    (failed,) = (finding for finding in hosted.probe(lambda: broken) if not finding.ok)
    assert "no such type" in failed.detail


def test_another_kind_of_machine_is_told_what_to_do(face, monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    monkeypatch.setattr(toolchain, "_gcc", toolchain._gcc.__wrapped__)
    (failed,) = (finding for finding in hosted.probe(lambda: face) if not finding.ok)
    assert "x86 Linux, not aarch64" in failed.detail
    assert "linux/amd64" in failed.mend
