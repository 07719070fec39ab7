"""Threads, signals, closed streams and outputs that cannot be written."""

import asyncio
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

import rulejudge

RULEJUDGE = [sys.executable, "-m", "rulejudge"]
SIMULATION = [*RULEJUDGE, "solve", "practice-town", "--simulate", "999"]
PATIENCE = 60  # seconds; it only keeps a failure from hanging the suite
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")

# Jade holds the Keys two spaces from the Truck, and Billy is on it: one round is enough.
DASH = {
    "game": "last-night",
    "board": {"size": "4x1", "truck": "d1"},
    "pieces": {"jade": {"at": "b1", "keys": True, "townsfolk": 2}, "billy": {"at": "d1"}},
    "turn": {"sun": 3, "side": "heroes"},
}


def rounds():
    return rulejudge.solve(DASH, move_roll=2).answer["rounds"]


def test_solve_works_from_a_thread_pool_beside_a_busy_thread():
    done = threading.Event()

    def rule_on():
        while not done.is_set():
            rulejudge.check("river", "aloy craft")

    with ThreadPoolExecutor(3) as pool:
        busy = pool.submit(rule_on)
        try:
            found = [each.result(PATIENCE) for each in [pool.submit(rounds), pool.submit(rounds)]]
        finally:
            done.set()
        busy.result()
    assert found == [1, 1]


def test_solve_works_from_asyncio():
    assert asyncio.run(asyncio.to_thread(rounds)) == 1


def started(words, stdout=subprocess.DEVNULL):
    # A shell that runs the tests in the background has them ignore Ctrl-C.
    listening = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen(words, stdout=stdout, stderr=subprocess.PIPE, text=True, preexec_fn=listening)


def waited_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def children_of(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


def status(pid):
    """The fields of a process's stat file from its state on, or none if it has gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except (FileNotFoundError, ProcessLookupError):
        return []


def has_ended(pid):
    return status(pid)[:1] in ([], ["Z"])


def has_worked(pid, seconds):
    return int(status(pid)[11]) >= seconds * os.sysconf("SC_CLK_TCK")


@on_linux
@pytest.mark.parametrize("worked", [0, 1.5], ids=["as the games start", "in the middle of a game"])
def test_ctrl_c_leaves_no_process_behind(worked):
    process = started(SIMULATION)
    children = waited_for(lambda: children_of(process))
    waited_for(lambda: has_worked(children[0], worked))
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=PATIENCE)[1], process.returncode) == ("", 130)
    assert all(map(has_ended, children))


@on_linux
@pytest.mark.slow
def test_ctrl_c_reports_the_games_that_have_finished():
    words = [*RULEJUDGE, "solve", "last-dash", "--simulate", "100000", "--json"]
    process = started(words, stdout=subprocess.PIPE)
    children = waited_for(lambda: children_of(process))
    waited_for(lambda: has_worked(children[0], 7))
    process.send_signal(signal.SIGINT)
    report = json.loads(process.communicate(timeout=PATIENCE)[0])
    assert process.returncode == 130
    assert 0 < report["answer"]["games"] < 100000
    assert report["notes"][0].startswith(f"It was stopped after {report['answer']['games']} of 100000 games.")


@on_linux
def test_a_search_ends_with_a_killed_parent():
    process = started(SIMULATION)
    children = waited_for(lambda: children_of(process))
    waited_for(lambda: has_worked(children[0], 1))
    process.kill()
    assert process.communicate(timeout=PATIENCE)[1] == ""
    assert waited_for(lambda: all(map(has_ended, children)))


@on_linux
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_pack_that_never_finishes_grounding_can_be_stopped(tmp_path, number):
    pack = shutil.copytree(Path(__file__).parent / "fixtures" / "lantern", tmp_path / "pack")
    endless = "tick(0). tick(N + 1) :- tick(N). forbids(walk_bog, Move, none) :- tick(-1), verb(step, _, Move)."
    (pack / "encodings" / "lantern" / "endless.lp").write_text(endless)
    process = started([*RULEJUDGE, "check", "moor", "walker step b2", "--pack", pack])
    try:
        waited_for(lambda: has_worked(process.pid, 1.5))
        process.send_signal(number)
        assert (process.communicate(timeout=PATIENCE)[1], process.returncode) == ("", 130)
    finally:
        process.kill()


@pytest.mark.skipif(os.name != "posix", reason="It closes descriptors.")
@pytest.mark.parametrize("words", ["check river aloy craft", "rules horizon", "moves river --json", "--help"])
def test_a_closed_pipe_is_no_ruling(words):
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([*RULEJUDGE, *words.split()], stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (run.returncode, run.stderr) == (141, b"")


@pytest.mark.skipif(os.name != "posix", reason="It closes descriptors.")
@pytest.mark.parametrize(
    ("closed", "words", "code"),
    [(0, "moves -", 2), (0, "batch", 0), (1, "check river aloy sneak f6", 1), (2, "check river aloy fly", 2)],
)
def test_a_closed_stream_leaves_the_exit_code_alone(closed, words, code):
    closing = partial(os.close, closed)
    run = subprocess.run([*RULEJUDGE, *words.split()], capture_output=True, preexec_fn=closing, check=False)
    assert run.returncode == code
    assert b"Traceback" not in run.stdout + run.stderr


@pytest.mark.parametrize("log", ["no-such-folder/plan.yaml", "."])
def test_an_unwritable_log_is_found_before_the_search(cli, monkeypatch, log):
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: pytest.fail("The search began."))
    run = cli("solve", "practice-town", "--log", log, "--force")
    assert run.code == 2
    assert log in run.err
