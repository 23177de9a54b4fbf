"""A run in a few lines of plain text."""

from pathlib import Path

import pandas as pd

from hilbench.results.frames import attempts_of
from hilbench.results.rates import CONDITION, DECIDED
from hilbench.results.run import Run
from hilbench.results.tables import (
    TOTAL,
    aligned,
    coverage,
    in_paper_order,
    labels,
    level_counts,
    outcome_table,
    percent,
    without_repeats,
)
from hilbench.results.usage import costs

_MOST_CAUSES = 8


def summary(folder: Path) -> list[str]:
    attempts = attempts_of([Run(folder)], lean=True)
    lines = []
    for title, table in (outcome_tables(attempts) | usage_tables(attempts)).items():
        rows = ("  ".join(row).rstrip() for row in aligned(without_repeats(table)))
        lines += [title, *rows, ""]
    return [*lines, *_undecided(attempts), *provenance(attempts), f"Run: {folder}"]


def outcome_tables(attempts: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """By title: every condition at its first attempt, then each at all of its attempts."""
    most = attempts.groupby(CONDITION, sort=False).attempt.transform("max")
    tables = {}
    for k in sorted({1, *most}):
        counts = level_counts(attempts, k)
        table, totals = outcome_table(counts), counts[counts.level == TOTAL]
        table[f"pass@{k}"] = totals.pass_rate.map(percent)
        table["unbiased"] = totals.unbiased.map(percent)
        table["coverage"] = coverage(totals.covered, totals.tasks)
        if k > 1:
            complete = pd.MultiIndex.from_frame(attempts.loc[most == k, CONDITION])
            table = table[pd.MultiIndex.from_frame(totals[CONDITION]).isin(complete)]
        title = "the first attempt" if k == 1 else f"the best of {k} attempts"
        tables[f"CF/BF/BC@{k}: tasks by {title}"] = table
    return tables


def usage_tables(attempts: pd.DataFrame) -> dict[str, pd.DataFrame]:
    spent = in_paper_order(costs(attempts))
    table = labels(spent).assign(calls=spent.calls)
    for heading, column, form in (
        ("tokens in", "input_tokens", "{:,.0f}"),
        ("tokens out", "output_tokens", "{:,.0f}"),
        ("cost", "cost", "${:.2f}"),
        ("per solved task", "cost_per_solved", "${:.3f}"),
    ):
        table[heading] = [
            "unknown" if pd.isna(amount) else "~" * estimated + form.format(amount)
            for amount, estimated in zip(spent[column], spent.estimated, strict=True)
        ]
    table.loc[spent.solved == 0, "per solved task"] = "undefined"
    note = " (~ marks an estimate)" if spent.estimated.any() else ""
    return {f"Tokens and cost{note}": table[spent.calls > 0]} if spent.calls.any() else {}


def provenance(attempts: pd.DataFrame) -> list[str]:
    """Who wrote the firmware, and who gave the verdicts."""
    agents, models = (", ".join(attempts[name].unique()) for name in ("agent", "model"))
    lines = [f"Agent: {agents}. Model: {models}."]
    for (rig, kind), group in attempts.groupby(["rig", "rig_kind"], sort=False):
        compilers = "; ".join(sorted(set(group.compiler) - {""}))
        built = f"compiled by {compilers}" if compilers else "but nothing was compiled"
        lines.append(f"{rig}: behaviour from the {kind} rig, {built}")
    if overruled := (attempts.verdict != attempts.rig_verdict).sum():
        lines.append(f"Overruled by people, and counted as they say: {overruled}")
    return lines


def left_out(attempts: pd.DataFrame) -> str:
    """Such as `2 ERROR, 1 MISSING`."""
    counts = attempts.verdict[~attempts.verdict.isin(DECIDED)].value_counts()
    return ", ".join(f"{n} {verdict}" for verdict, n in counts.items())


def _undecided(attempts: pd.DataFrame) -> list[str]:
    undecided = attempts[~attempts.verdict.isin(DECIDED)]
    if undecided.empty:
        return []
    causes = (undecided.verdict + ": " + undecided.reason).value_counts().head(_MOST_CAUSES)
    lines = [f"{count:6} {str(cause)[:200]}" for cause, count in causes.items()]
    return [f"Left out of every rate: {left_out(attempts)}", *lines, ""]
