"""How often verdicts match the labels of an audit set in results/audit.

python benchmark/audit/agreement.py SET           the verdicts given at first contact
python benchmark/audit/agreement.py SET --again   today's verdicts, which are no independent test
"""

import argparse
import json
from math import sqrt
from multiprocessing import Pool
from pathlib import Path

import pandas as pd

from hilbench.errors import CompileFailure, Undecided
from hilbench.judge import judge
from hilbench.rigs import load_rig
from hilbench.scratch import scratch_folder
from hilbench.tasks import load_task

Z_95 = 1.96
# In a set whose labels are a real build's, and say nothing of behaviour.
BUILDS = "builds"


def share(hits: pd.Series) -> str:
    """With Wilson's 95% interval."""
    n, rate = len(hits), hits.mean()
    centre = (rate + Z_95**2 / (2 * n)) / (1 + Z_95**2 / n)
    half = Z_95 * sqrt(rate * (1 - rate) / n + Z_95**2 / (4 * n * n)) / (1 + Z_95**2 / n)
    return f"{hits.sum()} of {n}, {rate:.1%} ({max(centre - half, 0):.1%} to {centre + half:.1%})"


def judged_today(program: dict[str, str]) -> dict[str, str]:
    rig = load_rig(program["rig"])
    libraries = rig.platform.pinned_libraries()
    result = judge(program["source"], load_task(program["task"]), rig, libraries=libraries)
    return program | {"verdict": result.verdict.value, "reason": result.reason}


def built_today(program: dict[str, str]) -> dict[str, str]:
    rig, verdict, reason = load_rig(program["rig"]), BUILDS, ""
    wiring = rig.wiring(load_task(program["task"]))
    with scratch_folder() as scratch:
        project = rig.platform.scaffold(program["source"], wiring, (), scratch / "project")
        (scratch / "build").mkdir()
        try:
            rig.platform.build(project, scratch / "build", simulated=True)
        except (CompileFailure, Undecided) as error:
            verdict, reason = "ERROR" if isinstance(error, Undecided) else "CF", str(error)
    return program | {"verdict": verdict, "reason": reason}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path)
    parser.add_argument("--again", action="store_true")
    arguments = parser.parse_args()
    rows = [json.loads(line) for line in arguments.set.read_text(encoding="utf-8").splitlines()]
    of_builds = any(row["label"] == BUILDS for row in rows)
    if arguments.again:
        with Pool() as pool:
            rows = pool.map(built_today if of_builds else judged_today, rows, chunksize=1)
    programs = pd.DataFrame(rows)
    agrees = programs.verdict == programs.label
    print(pd.crosstab(programs.label, programs.verdict), end="\n\n")
    print("all:", share(agrees))
    for rig, hits in agrees.groupby(programs.rig):
        print(f"{rig}:", share(hits))
    good = BUILDS if of_builds else "BC"
    print("wrong programs that pass:", share(programs.verdict[programs.label != good] == good))
    for row in programs[~agrees].itertuples():
        print(f"{row.rig} {row.name}: labelled {row.label}, judged {row.verdict}: {row.reason}")


if __name__ == "__main__":
    main()
