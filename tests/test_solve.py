"""`solve`, against a plain search over `moves` and `apply`."""

import random
import re
import signal
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

import pytest

import rulejudge
from rulejudge.solving.simulating import interval


def small_race(seed):
    rng = random.Random(seed)
    one, other, truck = (rng.choice("bcd") + rng.choice("12") for _ in range(3))
    changes = ["board.size=4x2", f"board.truck={truck}", "spare_heroes=[]", "turn.side=heroes", f"turn.sun={rng.randint(1, 3)}"]
    changes += [f"pat={{kind: hero, health: 2, at: {rng.choice([one, 'a1'])}, keys: true}}", f"lee={{kind: hero, health: 2, at: {other}}}"]
    changes += ["board.buildings.bank={at: a1, doors: a1/b1}"]
    changes += ["board.buildings.bank.token=hidden", "tokens_left=2"] * (seed % 2)
    return rulejudge.load("last-night", changes=changes)


@cache
def wins(position, last_sun, certain):
    """Whether the Heroes win before the sun drops below a number, on movement rolls of 1."""
    if position.settled["turn", "sun"] < last_sun:
        return False
    if rulejudge.query(position, "outcome").answer != "ongoing":
        return rulejudge.query(position, "outcome").answer == "heroes-win"
    if (position, last_sun, certain) in wins.open:
        return False
    wins.open.add((position, last_sun, certain))
    found = False
    for move in rulejudge.moves(position).answer:  # with no roll given, these are the moves of one step
        dice = [" 2 rolled 1", " 2 rolled 3"] if move.endswith("reveal") else [""]
        results = (wins(rulejudge.apply(position, move + each).position, last_sun, certain) for each in dice)
        if not re.search("search", move) and (all if certain else any)(results):
            found = True
            break
    wins.open.remove((position, last_sun, certain))
    return found


wins.open = set()


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("certain", [False, True])
def test_small_boards_match_an_exhaustive_search(seed, certain):
    position = small_race(seed)
    sun = position.settled["turn", "sun"]
    fewest = next((rounds for rounds in range(1, sun + 1) if wins(position, sun - rounds + 1, certain)), None)
    answer = rulejudge.solve(position, "--guaranteed" if certain else "--move-roll 1").answer
    assert answer == {"result": "solvable" if fewest else "unsolvable", "rounds": fewest, "optimal": bool(fewest)}


@pytest.mark.parametrize(("example", "outcome"), [("practice-town", "heroes-win"), ("practice-quest", "quest-won")])
def test_the_practice_games_yield_plans_that_replay(cli, example, outcome):
    readings = ["--reading", "found-hero-acts=at-once" if example == "practice-town" else "cultists-in-water=barred"]
    run = cli("solve", example, "--log", "plan.yaml", *readings, "--json")
    assert run.json["answer"]["result"] == "solvable"
    assert run.json["answer"]["rounds"] <= (3 if example == "practice-town" else 14)
    assert cli("replay", "plan.yaml", "--json").json["answer"] == outcome


def test_a_newcomer_cannot_reveal_the_token_that_hides_her():
    changes = ["board.buildings.bank={at: a1, doors: a1/b1, token: hidden}", "tokens_left=3", "spare_heroes=billy"]
    position = rulejudge.load("last-night", changes=[*changes, "jade={at: f6, keys: true}", "stacy.at=f6", "turn.sun=1"])
    assert rulejudge.solve(position, "--nodes 0").answer["result"] == "unsolvable"


def test_simulation_is_seeded_and_near_the_true_rate():
    position = rulejudge.load("last-dash", changes=["turn.sun=1"])
    first, again = (rulejudge.solve(position, "--simulate 30 --seed 4").answer for _ in range(2))
    low, high = first["interval"]
    assert first == again
    assert low < 5 / 6 < high  # Billy is three steps from the Truck, and adds 1 to his roll
    assert (first["cards"], list(first["losses"])) == ("without cards", ["the sun set"])


def test_wilsons_interval():
    assert interval(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)


def test_variants_and_draw_tables(cli):
    rows = cli("solve", "last-dash", "--simulate", 6, "--vary", "turn.sun=1..2", "--json").json["answer"]
    assert [row["variant"] for row in rows] == ["turn.sun=1", "turn.sun=2"]
    assert rows[0]["wins"] <= rows[1]["wins"] == 6
    Path("draws.yaml").write_text("roll: {zombies play locked-door b2/c2: 1}")
    locked = cli("solve", "last-dash", "--simulate", 4, "--draws", "draws.yaml", "--json").json["answer"]
    assert (locked["wins"], locked["cards"]) == (0, "with your draw tables")


def test_set_ups_name_the_easiest_the_hardest_and_the_hopeless(cli):
    town = ["board.size=8x2", "board.truck=a2", "spare_heroes=[]", "turn.sun=9", "jade={at: a2, keys: true}", "billy.at=a2"]
    town += [f"board.buildings.{name}={{at: {name[0]}1, doors: {name[0]}1/{name[0]}2}}" for name in "aa bb cc dd ee ff".split()]
    town += ["board.buildings.shut.at=h1"]
    run = cli("solve", "last-night", *(word for each in town for word in ("--set", each)), "--setups", "--json")
    assert len(run.json["answer"]["unsolvable"]) == 6
    assert run.json["answer"]["easiest"]["variant"] == "aa bb cc dd ee ff"


def test_running_out_of_time_is_unknown(cli):
    run = cli("solve", "practice-town", "--time-limit", 0.1, "--json")
    assert (run.code, run.json["answer"]["result"]) == (3, "unknown")


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_ctrl_c_leaves_no_process_behind():
    command = [sys.executable, "-m", "rulejudge", "solve", "practice-town", "--simulate", "99"]
    process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    listing = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    while not (children := listing.read_text().split()):
        time.sleep(0.05)
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == ("", 130)
    assert not any(Path(f"/proc/{child}").exists() for child in children)
