"""The store keeps its records on disk, and finds each again."""

from contextlib import closing

import pytest

from hilbench.errors import Halt
from hilbench.results.record import Record
from hilbench.results.run import Manifest, Run
from hilbench.results.store import Store

MANIFEST = Manifest(started="", config={}, versions={}, hashes={}, tasks={}, rigs={})


def record(number, verdict="BC", **fields):
    names = ("task", "platform", "rig", "rig_kind", "skills", "agent", "model", "artifacts")
    numbers = {"task_version": 1, "level": 1, "seed": 0, "attempt": number}
    given = {"verdict": verdict, "reason": "é" * number, **fields}
    return Record(**dict.fromkeys(names, "x"), **numbers, **given)


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.write_manifest(MANIFEST)
        yield store


@pytest.mark.parametrize("ending", [b"", b"\n\n", b'{"torn'])
def test_each_attempt_has_its_last_record_across_retries_and_crashes(store, tmp_path, ending):
    final = [record(1, "BF"), record(2), record(3, "CF")]
    for each in (record(1, "ERROR", transient=True), final[1], final[0], record(2, "BF")):
        store.add(each, {})
    lines = tmp_path / "attempts.jsonl"
    left_by_a_crash = lines.read_bytes() + ending
    store.close()
    assert store.settled(final[1].key) == final[1]
    lines.write_bytes(left_by_a_crash)
    with closing(Store(tmp_path)) as resumed:
        resumed.add(final[2], {})
        assert [resumed.settled(each.key) for each in final] == final
    assert [each for _, each in Run(tmp_path).lines()] == final


def test_a_file_changed_under_the_sweep_never_gives_another_attempts_verdict(store, tmp_path):
    store.add(record(1, "BF"), {})
    store.add(record(2), {})
    lines = tmp_path / "attempts.jsonl"
    lines.write_bytes(lines.read_bytes().splitlines(keepends=True)[1])
    with pytest.raises(Halt, match="something else changed"):
        store.settled(record(1).key)
