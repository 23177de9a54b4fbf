"""The host's compiler, set up to see C as the chips' compilers do."""

import platform
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from hilbench import sandbox
from hilbench.cache import built
from hilbench.errors import Undecided
from hilbench.findings import Finding
from hilbench.platforms.hosted.face import Face
from hilbench.sandbox import Sandbox

RUNTIME = Path(__file__).with_name("runtime")
NEWLIB = Path("/usr/include/newlib")
INSTALL = "sudo apt install gcc-multilib libnewlib-dev"
_OLDEST_GCC = 11

# The last four undo what some distributions turn on.
MACHINE_FLAGS = (
    *("-m32", "-msse2", "-mfpmath=sse", "-malign-double", "-fno-asynchronous-unwind-tables"),
    *("-fno-pie", "-fno-stack-protector", "-fno-stack-clash-protection", "-fcf-protection=none"),
)
_HOST_MACROS = (
    *("linux", "__linux", "__linux__", "__gnu_linux__", "unix", "__unix", "__unix__"),
    *("i386", "__i386", "_FORTIFY_SOURCE"),
)
_NEWLIB_TYPES = {
    "__INT32_TYPE__": "long int",
    "__UINT32_TYPE__": "long unsigned int",
    "__INT_LEAST32_TYPE__": "long int",
    "__UINT_LEAST32_TYPE__": "long unsigned int",
    "__INT_FAST8_TYPE__": "int",
    "__UINT_FAST8_TYPE__": "unsigned int",
    "__INT32_MAX__": "0x7fffffffL",
    "__UINT32_MAX__": "0xffffffffUL",
    "__INT32_C(c)": "c##L",
    "__UINT32_C(c)": "c##UL",
}
# Both SDKs ship gcc 12. These take back what each later version began to warn of or reject.
_LIKE_GCC_12 = {
    13: ("-Wno-enum-int-mismatch", "-Wno-xor-used-as-pow"),
    14: ("-fpermissive", "-Wno-calloc-transposed-args", "-Wno-alloc-size"),
    15: ("-Wno-unterminated-string-initialization", "-Wno-header-guard"),
}


def run(argv: Sequence[str | Path], folder: Path, read: Sequence[Path] = ()) -> str:
    """Run a tool on our own code, where a failure is never the firmware's."""
    done = Sandbox(read=read, write=[folder], cwd=folder, cpu_seconds=120).run(argv)
    if done.status:
        lines = done.output.strip().splitlines() or [f"status {done.status}"]
        cause = next((line for line in lines if "error" in line), lines[-1])
        raise Undecided(f"the host runtime does not build: {cause}", log=done.output)
    return done.output


@cache
def _gcc() -> tuple[str, Path]:
    """Its version, and the folder of its own headers."""
    if platform.system() != "Linux" or platform.machine() not in ("x86_64", "i686"):
        raise Undecided(f"the API-level simulators need x86 Linux, not {platform.machine()}")
    if not (NEWLIB / "stdio.h").exists():
        raise Undecided(f"newlib's headers are missing: {INSTALL}")
    done = Sandbox().run(["sh", "-c", "gcc -dumpfullversion && gcc -print-file-name=include"])
    if done.status:
        raise Undecided(f"gcc is missing: {INSTALL}")
    version, include = done.output.split()
    if int(version.split(".")[0]) < _OLDEST_GCC:
        raise Undecided(f"gcc {version} is too old: version {_OLDEST_GCC} or later is needed")
    return version, Path(include)


def compiler() -> str:
    return f"host gcc {_gcc()[0]}"


def libc_include() -> tuple[Path, Path]:
    return _gcc()[1], NEWLIB


def target_flags(face: Face, generated: Sequence[Path] = ()) -> list[str]:
    """The chip's types and headers, for the face and the firmware alike."""
    flags = [*MACHINE_FLAGS, "-funsigned-char", "-mlong-double-64", "-nostdinc"]
    flags += [f"-U{macro}" for macro in _HOST_MACROS]
    if face.int32_is_long:
        for macro, value in _NEWLIB_TYPES.items():
            flags += [f"-U{macro.partition('(')[0]}", f"-D{macro}={value}"]
    if face.short_enums:
        flags.append("-fshort-enums")
    flags += [f"-I{folder}" for folder in (*generated, *face.include)]
    return flags + [f"-isystem{folder}" for folder in libc_include()]


def version_flags(face: Face) -> list[str]:
    major = int(_gcc()[0].split(".")[0])
    flags = [flag for since, added in _LIKE_GCC_12.items() if major >= since for flag in added]
    # Version 14 split this off from -Wreturn-type.
    if major >= 14 and {"-Werror=all", "-Werror=return-type"} & set(face.flags):
        flags.append("-Werror=return-mismatch")
    return flags


def probe() -> list[Finding]:
    name = "host compiler"
    if not (confined := sandbox.probe()).ok:
        return [confined, Finding(name, False, "cannot be tried without the sandbox", INSTALL)]
    try:
        found = compiler()
    except Undecided as error:
        on_x86 = platform.machine() in ("x86_64", "i686")
        mend = INSTALL if on_x86 else "run in a container with --platform linux/amd64"
        return [confined, Finding(name, False, str(error), mend)]
    try:
        trial = built("hosted-trial", [found], _build_trial) / "trial"
    except Undecided as error:
        return [confined, Finding(name, False, f"{found}, for 32 bits: {error}", INSTALL)]
    if Sandbox(read=[trial]).run(["sh", "-c", '"$0"', trial]).status:
        mend = "boot with ia32_emulation=1"
        return [confined, Finding(name, False, "this kernel runs no 32-bit programs", mend)]
    return [confined, Finding(name, True, found)]


def _build_trial(folder: Path) -> None:
    (folder / "trial.c").write_text("#include <errno.h>\nint main(void) { return 0; }\n")
    run(["gcc", "-m32", "-static", "trial.c", "-o", "trial"], folder)
