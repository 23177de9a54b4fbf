"""How fast whole sweeps are, through both interfaces: `python benchmark/speed/sweeps.py`."""

import argparse
import os
import shutil
import statistics
import tempfile
from collections import Counter
from collections.abc import Sequence
from math import ceil
from pathlib import Path

from sweep_load import Cost, distinct_answers, measure, record_programs, slow_model

from hilbench.results.run import Run

INTERFACES = ("hilbench run", "pytest")
WORKERS = 2
# 42 tasks on three boards, 15 times over, are 1,890 programs.
ATTEMPTS = 15
TYPICAL_TASK = "dht11_read"
CALL_SECONDS = 5
CONCURRENCY = 16


def command(interface: str, keys: Sequence[str]) -> list[str]:
    if interface == "pytest":
        return ["pytest", "--rig=sim", f"-n{WORKERS}", *(f"--set={key}" for key in keys)]
    return ["hilbench", "run", f"-n{WORKERS}", *keys]


def sweep(interface: str, folder: Path, attempts: int, *keys: str) -> tuple[Cost, int]:
    """Print a sweep's figures. Every program must really have been judged."""
    keys = ("skills=none", f"attempts={attempts}", "run_dir=run", *keys)
    cost = measure(command(interface, keys), folder, memory=True)
    run = Run(folder / "run")
    records = run.records().values()
    if len(records) < len(run.manifest.plan) or any(
        record.transient or record.verdict == "SKIP" for record in records
    ):
        raise SystemExit(
            f"not every attempt was judged:\n{(folder / 'output').read_text()[-3000:]}"
        )
    verdicts = sorted(Counter(record.verdict.value for record in records).items())
    print(
        f"  {interface}, {len(records):,} programs: {cost.wall:.1f} s, {cost.cpu:.1f} CPU s; "
        f"largest worker {cost.worker:.0f} MB, controller {cost.controller:.0f} MB; "
        + ", ".join(f"{number} {verdict}" for verdict, number in verdicts)
    )
    shutil.rmtree(run.folder)
    return cost, len(records)


def median(words: Sequence[str], folder: Path, runs: int = 5) -> str:
    measure(words, folder)
    costs = [measure(words, folder) for _ in range(runs)]
    wall, cpu = (statistics.median(getattr(c, name) for c in costs) for name in ("wall", "cpu"))
    return f"{wall:.2f} s, {cpu:.2f} CPU s"


def start_up(folder: Path, options: argparse.Namespace) -> None:
    print(f"hilbench --help (target 0.3 s): {median(['hilbench', '--help'], folder)}")
    for (board, task), answers in distinct_answers().items():
        if task == TYPICAL_TASK:
            (folder / "reply.md").write_text(next(answers).calls[-1].reply)
            judge = ["hilbench", "judge", "reply.md", f"--task={task}", f"--rig=sim-{board}"]
            print(f"judge {task} on sim-{board} (target 1 s): {median(judge, folder)}")
    keys = ["--set=model=openai/m", "--set=preset=paper"]
    collecting = median(["pytest", "--rig=sim", *keys, "--collect-only", "-q"], folder)
    count = (folder / "output").read_text().count("::")
    print(f"collecting {count:,} items, start-up included (target 2 s): {collecting}")

    (folder / "test_own.py").write_text("def test_own(): pass\n")
    own = ["pytest", "-q", "test_own.py"]
    pairs = [(measure(own, folder), measure([*own, "-pno:hilbench"], folder)) for _ in range(21)]
    wall = statistics.median(on.wall - off.wall for on, off in pairs)
    cpu = statistics.median(on.cpu - off.cpu for on, off in pairs)
    print(f"the plugin adds (target 30 ms): {wall * 1e3:.0f} ms, {cpu * 1e3:.0f} CPU ms")


def judging(folder: Path, options: argparse.Namespace) -> None:
    print("judging (targets: 300 s for 1,890 programs, 500 MB a worker)")
    record_programs(folder, options.attempts * (10 if options.tenfold else 1))
    for interface in options.interface:
        once, _ = sweep(interface, folder, options.attempts)
        if options.tenfold:
            tenfold, _ = sweep(interface, folder, 10 * options.attempts)
            print(
                f"  ten times as many (target 11): {tenfold.wall / once.wall:.1f} times as long, "
                f"{tenfold.cpu / once.cpu:.1f} times the CPU; {tenfold.worker / once.worker:.2f} "
                f"times a worker's memory, {tenfold.controller / once.controller:.2f} times the "
                "controller's"
            )


def overlap(folder: Path, options: argparse.Namespace) -> None:
    print(f"with a model that takes {CALL_SECONDS} s a call: judging alone, then the whole sweep")
    record_programs(folder, options.calls)
    keys = ["model=openai/m", "libraries=core", f"llm.concurrency={CONCURRENCY}"]
    with slow_model(CALL_SECONDS) as address:
        os.environ |= {"OPENAI_API_BASE": address, "OPENAI_API_KEY": "none"}
        for interface in options.interface:
            alone, _ = sweep(interface, folder, options.calls)
            whole, calls = sweep(interface, folder, options.calls, *keys)
            ideal = ceil(calls / CONCURRENCY) * CALL_SECONDS
            print(
                f"  {whole.wall / max(ideal, alone.wall):.2f} times (target 1.2) the longer of "
                f"ideal generation, {ideal} s, and judging, {alone.wall:.0f} s"
            )


PARTS = {"start-up": start_up, "judging": judging, "overlap": overlap}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=list(PARTS))
    parser.add_argument("--interface", choices=INTERFACES, nargs="+", default=INTERFACES)
    parser.add_argument("--tenfold", action="store_true", help="judge ten times as many too")
    each = "for each task and board, in the"
    parser.add_argument("--attempts", type=int, default=ATTEMPTS, help=f"{each} judging part")
    parser.add_argument("--calls", type=int, default=3, help=f"{each} overlap part")
    options = parser.parse_args()
    # An installed package has its byte code.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for name in options.only:
        with tempfile.TemporaryDirectory() as scratch:
            # Cores and simulators are built once for a machine. No verdict is ever cached.
            warm_up = ["agent=reference", f"tasks={TYPICAL_TASK}", "run_dir=warm"]
            measure(command(INTERFACES[0], warm_up), Path(scratch))
            PARTS[name](Path(scratch), options)


if __name__ == "__main__":
    main()
