"""A comparison as Markdown, for a terminal or a CI summary."""

from collections.abc import Iterator

import pandas as pd

from hilbench.analysis.comparison import Comparison
from hilbench.analysis.export import markdown_table, markdown_text
from hilbench.results.rates import judges
from hilbench.results.summary import left_out
from hilbench.results.tables import percent
from hilbench.text import counted

_MOST_ROWS = 25
_LONGEST_REASON = 110


def headline(comparison: Comparison) -> str:
    findings = {
        "Regression": comparison.regressed,
        "Incomplete run": bool(comparison.gaps),
        "Improvement": comparison.improved,
    }
    return ". ".join(name for name, holds in findings.items() if holds) or "No change beyond noise"


def digest(comparison: Comparison) -> str:
    return "\n\n".join(block.rstrip() for block in _blocks(comparison)) + "\n"


def _blocks(comparison: Comparison) -> Iterator[str]:
    base, run, pairs = comparison.base, comparison.run, comparison.pairs
    yield f"## {headline(comparison)}"
    yield markdown_text(f"Run {run.run.iloc[0]} against the baseline {base.run.iloc[0]}.")
    if comparison.gaps:
        yield "\n".join(f"- {gap}" for gap in comparison.gaps)
    if set(judges(base)) != set(judges(run)):
        yield "**Simulated and physical rigs are compared here.** A change may be the rig's."
    if not pairs.empty:
        yield _overall(comparison)
        yield from _section("Conditions", _conditions(comparison))
    for title, flips in (
        ("Broken", comparison.broken),
        ("No longer judged", comparison.unjudged),
        ("Mended", comparison.mended),
    ):
        table = {"attempt": flips.id, "before": flips.verdict_base, "now": flips.verdict}
        table["reason"] = flips.reason.str[:_LONGEST_REASON]
        yield from _section(f"{title}: same firmware, another verdict", pd.DataFrame(table))
    yield from _section("Tasks that pass less often", _moved(comparison, down=True))
    yield from _section("Tasks that pass more often", _moved(comparison, down=False))
    rows = [
        (reason, len(tasks), ", ".join(sorted(set(tasks)))[:_LONGEST_REASON])
        for reason, tasks in comparison.unpaired.items()
    ]
    yield from _section("Not compared", pd.DataFrame(rows, columns=["why", "pairs", "tasks"]))
    for name, attempts in (("the baseline", base), ("this run", run)):
        if undecided := left_out(attempts):
            yield f"Left out of {name}: {undecided}."
        if overruled := (attempts.verdict != attempts.rig_verdict).sum():
            yield f"Overruled by people in {name}: {overruled}."
    changes = pd.DataFrame(comparison.changes, columns=["what", "before", "now"])
    yield from _section("Config and versions", changes)
    if changes.empty:
        yield "Config and versions are the same."


def _overall(comparison: Comparison) -> str:
    before, now = comparison.pairs.estimate_base.mean(), comparison.pairs.estimate.mean()
    pairs = f"{counted(len(comparison.pairs), 'pair')} of condition and task"
    if now == before:
        return f"pass@1 stayed at {percent(now)} over {pairs}."
    shift = min(comparison.worse, comparison.better, key=lambda each: each.overall)
    return (
        f"pass@1 went from {percent(before)} to {percent(now)} ({100 * (now - before):+.1f} "
        f"points) over {pairs}: {_finding(shift.real_overall, shift.overall)}."
    )


def _conditions(comparison: Comparison) -> pd.DataFrame:
    rows, worse, better = comparison.conditions, comparison.worse, comparison.better
    real = worse.real_conditions | better.real_conditions
    findings = pd.Series(
        map(_finding, real, map(min, worse.conditions, better.conditions)), index=rows.index
    )
    return rows[comparison.factors].assign(
        before=rows.estimate_base.map(percent),
        now=rows.estimate.map(percent),
        points=(100 * (rows.estimate - rows.estimate_base)).map("{:+.1f}".format),
        finding=findings.mask(rows.estimate == rows.estimate_base, "unchanged"),
    )


def _moved(comparison: Comparison, *, down: bool) -> pd.DataFrame:
    shift = comparison.worse if down else comparison.better
    pair = [*comparison.factors, "task"]
    pairs = comparison.pairs.assign(p=shift.pairs, real=shift.real_pairs)
    pairs["size"] = (pairs.estimate - pairs.estimate_base) * (-1 if down else 1)
    moved = pairs[pairs["size"] > 0].sort_values(["size", "p"], ascending=[False, True])
    certain = comparison.broken if down else comparison.mended
    flipped = set(certain[pair].itertuples(index=False, name=None))
    table = moved[pair].assign(
        before=moved.passed_base.astype(str) + " of " + moved.n_base.astype(str),
        now=moved.passed.astype(str) + " of " + moved.n.astype(str),
        finding=[
            "real" if real or key in flipped else "may be noise"
            for real, key in zip(moved.real, moved[pair].itertuples(False, None), strict=True)
        ],
    )
    if down:
        failed = comparison.run[comparison.run.verdict.isin(["CF", "BF"])].drop_duplicates(pair)
        reasons = failed[pair].assign(example=failed.reason.str[:_LONGEST_REASON])
        table = table.merge(reasons, "left", pair)
    return table.sort_values("finding", ascending=False, kind="stable")


def _finding(real: bool, p: float) -> str:
    chance = "p < 0.001" if p < 0.001 else f"p = {p:.3f}"
    return f"{'real' if real else 'may be noise'} ({chance})"


def _section(title: str, table: pd.DataFrame) -> Iterator[str]:
    if not table.empty:
        yield f"### {title}"
        yield markdown_table(table.head(_MOST_ROWS))
        if len(table) > _MOST_ROWS:
            yield f"And {len(table) - _MOST_ROWS} more."
