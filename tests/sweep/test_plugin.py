"""`pytest --rig` and `hilbench run`, from a provider on loopback to the tables."""

import json
from xml.etree import ElementTree

import pytest

KEYS = ["tasks=blink_led_1hz", "model=openai/m", "libraries=core", "run_dir=run"]
SET = [word for key in KEYS for word in ("--set", key)]


@pytest.fixture
def four_verdicts(model_server, blink):
    """BC, BF, CF and then a request that the provider refuses for its length."""
    too_long = {"error": {"message": "This model's maximum context length is 8 tokens"}}
    replies = iter(
        [blink, blink.replace("500", "1000"), f"{blink}#error \x1b[2J\x07", (400, {}, too_long)]
    )
    model_server.respond = lambda request: next(replies)
    return ["--rig=sim-mega2560", *SET, "--set", "attempts=4", "--set", "llm.concurrency=1"]


@pytest.mark.parametrize("workers", [0, 2])
def test_bc_passes_cf_and_bf_fail_and_error_is_an_error(
    command, four_verdicts, records, tmp_path, workers
):
    done = command("pytest", *four_verdicts, f"-n{workers}", "--junitxml=junit.xml")
    assert done.returncode == 1, done.stdout
    verdicts = {record["attempt"]: record["verdict"] for record in records()}
    assert verdicts == {1: "BC", 2: "BF", 3: "CF", 4: "ERROR"}
    suite = ElementTree.parse(tmp_path / "junit.xml").find("testsuite").attrib
    assert (suite["tests"], suite["failures"], suite["errors"]) == ("4", "2", "1")
    assert "BF: led frequency 0.50 Hz" in done.stdout
    assert "artifacts: run/attempts/sim-mega2560/blink_led_1hz/" in done.stdout
    assert "[2J" in done.stdout
    assert "\x1b" not in done.stdout + (tmp_path / "junit.xml").read_text()
    assert ".py" not in done.stdout
    assert "undefined" in done.stdout
    folder = tmp_path / "run" / next(r["artifacts"] for r in records() if r["attempt"] == 1)
    kept = {"prompt.md", "reply-1-coder.md", "project", "build.log", "serial.log", "trace.vcd"}
    assert kept <= {path.name for path in folder.iterdir()}


def test_selection_decides_what_is_paid_for_and_last_failed_works(
    command, four_verdicts, model_server
):
    command("pytest", *four_verdicts, "-k", "m-1 or m-2")
    assert len(model_server.requests) == 2
    again = command("pytest", *four_verdicts, "--lf")
    assert "1 failed, 3 deselected" in again.stdout
    assert len(model_server.requests) == 2


def test_collecting_lists_each_attempt_and_does_no_work(command, model_server, tmp_path):
    (tmp_path / "test_own.py").write_text("def test_own(): pass")
    done = command("pytest", "--rig=sim-mega2560", *SET, "--set", "attempts=2", "--co", "-q")
    ids = [f"sim-mega2560::blink_led_1hz-none-skills-openai/m-{n}" for n in (1, 2)]
    assert done.stdout.splitlines()[:3] == [*ids, ""]
    assert not model_server.requests
    assert not (tmp_path / "run").exists()


def test_a_dry_run_counts_the_calls_and_makes_none(command, model_server, tmp_path):
    keys = ["skills=[none,curated]", "attempts=2", "llm.input_price=1", "llm.output_price=1"]
    done = command("hilbench", "run", "rig=sim-mega2560", *KEYS, *keys, "dry_run=true")
    assert done.returncode == 0, done.stdout
    assert "6 calls" in done.stdout
    assert "$" in done.stdout
    assert not model_server.requests
    assert not (tmp_path / "run").exists()


def test_without_rig_the_plugin_is_inert(command, tmp_path):
    test = "import sys\ndef test_own(): assert 'pydantic' not in sys.modules"
    (tmp_path / "test_own.py").write_text(test)
    assert "1 passed" in command("pytest").stdout


def test_replies_are_recorded_replayed_and_rejudged(command, model_server, records, tmp_path):
    prices = ["llm.input_price=1000", "llm.output_price=2000", "llm.temperature=0.5"]
    done = command("hilbench", "run", "rig=sim-mega2560", *KEYS, *prices, "-n1")
    assert done.returncode == 0, done.stdout
    assert "$0.20" in done.stdout
    [request] = model_server.requests
    assert request["temperature"] == 0.5
    asked = ["--task=blink_led_1hz", "--rig=sim-mega2560", "--libraries=core"]
    assert request["messages"][1]["content"] == command("hilbench", "prompt", *asked).stdout

    assert command("hilbench", "record", "run").returncode == 0
    replay = ["run", "rig=sim-mega2560", KEYS[0], "skills=none", "attempts=1", "-n1"]
    assert "replaying recorded replies" in command("hilbench", *replay, "run_dir=replay").stdout
    assert command("hilbench", "rejudge", "run", "seed=3", "run_dir=anew", "-n1").returncode == 0
    assert [(r["verdict"], r["model"], r["seed"]) for r in records("replay") + records("anew")] == [
        ("BC", "recorded", 0),
        ("BC", "openai/m", 3),
    ]
    assert len(model_server.requests) == 1

    [path] = tmp_path.glob("results/recorded/*/*/*/*.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"wiring": {"led": "4"}}))
    command("hilbench", *replay, "run_dir=moved")
    assert [(r["verdict"], r["reason"]) for r in records("moved")] == [
        ("SKIP", "the reply was written for another wiring")
    ]


@pytest.mark.parametrize("launcher", ["basic", "joblib"])
def test_multirun_makes_a_run_for_each_value(command, records, launcher):
    keys = [
        "rig=sim-mega2560",
        "tasks=blink_led_1hz",
        "agent=reference",
        "seed=1,2",
        "run_dir=many",
        f"hydra/launcher={launcher}",
    ]
    done = command("hilbench", "run", "--multirun", *keys, "-n1")
    assert done.returncode == 0, done.stdout
    assert [records(f"many/{job}")[0]["seed"] for job in (0, 1)] == [1, 2]


PROJECT_HOOKS = """
import pytest

def pytest_collection_modifyitems(items):
    items.reverse()
    items[0].add_marker(pytest.mark.skip(reason="held back"))
    items[1].note = "set while collecting"

@pytest.fixture(autouse=True)
def log_turn(request):
    with open("turns", "a") as file:
        print(request.node.name[-1], getattr(request.node, "note", "plain"), file=file)
"""


@pytest.mark.parametrize("workers", [0, 1])
def test_a_project_can_order_mark_and_wrap_the_attempts(command, tmp_path, workers):
    (tmp_path / "conftest.py").write_text(PROJECT_HOOKS)
    keys = ["tasks=blink_led_1hz", "agent=reference", "attempts=3", "run_dir=run"]
    options = ["--rig=sim-mega2560", f"-n{workers}", "-rps"]
    done = command("pytest", *options, *(f"--set={key}" for key in keys))
    assert "2 passed, 1 skipped" in done.stdout
    assert "PASSED sim-mega2560::blink_led_1hz-none-reference-none-1" in done.stdout
    assert (tmp_path / "turns").read_text().splitlines() == ["2 set while collecting", "1 plain"]
