"""Run compilers and firmware under bubblewrap: no network, no user files, no environment."""

import os
import selectors
import shlex
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from hilbench.errors import Undecided
from hilbench.findings import Finding, program

MIB = 1 << 20
_NOT_FOUND = 127
_KILLS = (signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
_SYSTEM = ("/usr/bin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/include")
_DEVICES = ("--dev", "/dev", "--proc", "/proc")
_SYSTEM_LINKS = ("/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")


@dataclass(frozen=True)
class Completed:
    status: int
    output: str


Run = Callable[[Sequence[str | Path]], Completed]


@dataclass(frozen=True, kw_only=True)
class Sandbox:
    """What a command may see and use, beyond the system's programs and libraries."""

    read: Sequence[Path] = ()
    write: Sequence[Path] = ()
    cwd: Path = Path("/tmp")
    env: Mapping[str, str] = field(default_factory=dict)
    cpu_seconds: int = 60
    memory: int = 1024 * MIB
    file_size: int = 64 * MIB
    # For a coding agent, and never for firmware: the network, and the usual /dev and /proc.
    network: bool = False
    devices: bool = False

    @property
    def wall_seconds(self) -> float:
        """Generous, so that only a hang meets it, and not a loaded machine."""
        return 10 * self.cpu_seconds

    @property
    def visible(self) -> list[Path]:
        return [*map(Path, _SYSTEM), *self.read, *self.write]

    def command(self, argv: Sequence[str | Path]) -> list[str]:
        """The command line that runs `argv` inside. Start it with an empty environment."""
        line: list[str | Path] = [shutil.which("bwrap") or "bwrap", "--unshare-all"]
        line += ["--die-with-parent", "--new-session", "--cap-drop", "ALL"]
        # No endless device, such as /dev/zero, for a compiler to include.
        line += _DEVICES if self.devices else ["--dev-bind", "/dev/null", "/dev/null"]
        line += ["--share-net"] if self.network else []
        line += ["--size", str(4 * self.file_size), "--tmpfs", "/tmp"]
        for system in (*_SYSTEM, *_SYSTEM_LINKS):
            line += ["--ro-bind-try", system, system]
        for option, folders in (("--ro-bind", self.read), ("--bind", self.write)):
            for folder in folders:
                line += [option, folder, folder]
        for name, value in {"PATH": "/usr/bin:/bin", "LC_ALL": "C", **self.env}.items():
            line += ["--setenv", name, value]
        # The root is held in memory too, and has no cap on its size.
        line += ["--remount-ro", "/"]
        line += ["--chdir", self.cwd, "prlimit", "--core=0", f"--as={self.memory}"]
        # The soft limit raises SIGXCPU, which tells running out of time from being killed.
        line += [f"--cpu={self.cpu_seconds}:{self.cpu_seconds + 1}", f"--fsize={self.file_size}"]
        return [str(word) for word in (*line, "--", *argv)]

    def run(self, argv: Sequence[str | Path]) -> Completed:
        """Run to the end, keeping the first MiB of output. Running out of time is Undecided."""
        name = Path(argv[0]).name
        with output_file() as output:
            try:
                process = subprocess.Popen(
                    self.command(argv),
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    env={},
                )
            except OSError as error:
                raise Undecided(f"{name} did not finish: {type(error).__name__}") from error
            # A wait with a timeout polls, and sleeps on for up to 50 ms after the end.
            start, deadline = time.monotonic(), threading.Timer(self.wall_seconds, process.kill)
            deadline.start()
            try:
                status = process.wait()
            finally:
                deadline.cancel()
                process.kill()
                process.wait()
            if time.monotonic() - start >= self.wall_seconds:
                raise Undecided(f"{name} did not finish: TimeoutExpired")
            return self._completed(name, status, output)

    @contextmanager
    def session(self) -> Iterator[Run]:
        """Start one sandbox for many commands. It gives a function that works like `run`."""
        with output_file() as output:
            try:
                shell = subprocess.Popen(
                    self.command(["sh"]),
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=output,
                    env={},
                )
            except OSError as error:
                raise Undecided(f"the sandbox could not start: {error}") from error

            def run(argv: Sequence[str | Path]) -> Completed:
                assert shell.stdin and shell.stdout
                name = Path(argv[0]).name
                line = f"{shlex.join(map(str, argv))} </dev/null >&2; echo $?\n"
                with suppress(BrokenPipeError):
                    shell.stdin.write(os.fsencode(line))
                with selectors.DefaultSelector() as waiting:
                    waiting.register(shell.stdout, selectors.EVENT_READ)
                    if not waiting.select(self.wall_seconds):
                        shell.kill()
                        raise Undecided(f"{name} did not finish: TimeoutExpired")
                status = shell.stdout.readline()
                done = self._completed(name, int(status or _NOT_FOUND), output)
                if done.status == _NOT_FOUND:
                    raise Undecided(f"the sandbox could not run {name}: {done.output.strip()}")
                output.seek(0)
                output.truncate()
                return done

            with shell:
                yield run

    def _completed(self, name: str, status: int, output: IO[bytes]) -> Completed:
        output.seek(0)
        text = output.read(MIB).decode(errors="replace")
        if status and text.startswith(("bwrap: ", "prlimit: ")):
            raise Undecided(f"the sandbox could not run {name}: {text.strip()}")
        if status == 128 + signal.SIGXCPU:
            raise Undecided(f"{name} used more than {self.cpu_seconds} s of CPU", log=text)
        if status < 0 or status - 128 in _KILLS:
            raise Undecided(f"{name} was killed", log=text)
        return Completed(status, text)


def output_file() -> IO[bytes]:
    """Unlike a pipe it is held to the limit on file size, and no full disk can cut it short."""
    return os.fdopen(os.memfd_create("output"), "r+b", buffering=0)


def probe() -> Finding:
    installed = program("bwrap", package="bubblewrap")
    if not installed.ok:
        return installed
    try:
        Sandbox().run(["true"])
    except Undecided as error:
        return Finding(
            "sandbox",
            False,
            str(error),
            "allow user namespaces. Ubuntu 24.04: sudo sysctl -w "
            "kernel.apparmor_restrict_unprivileged_userns=0. Docker: run with --security-opt "
            "seccomp=unconfined --security-opt apparmor=unconfined",
        )
    return Finding("sandbox", True, installed.detail)
