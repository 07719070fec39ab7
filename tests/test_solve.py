"""`solve`, against a plain search over `moves` and `apply`."""

import random
import re
from functools import cache
from pathlib import Path

import pytest

import rulejudge
from rulejudge.logic.worlds import RulingOptions
from rulejudge.referee.applying import play_all
from rulejudge.referee.playing import Game


def small_race(seed):
    rng = random.Random(seed)
    one, other, truck = (rng.choice(columns) + "1" for columns in ("abcd", "bcd", "bcd"))
    changes = ["board.size=4x1", f"board.truck={truck}", "spare_heroes=[]", "turn.side=heroes", "turn.sun=2"]
    changes += [f"pat={{kind: hero, health: 2, at: {one}, keys: true}}", f"lee={{kind: hero, health: 2, at: {other}}}"]
    changes += ["board.buildings.bank={at: a1, doors: a1/b1}"]
    if one == "a1":
        changes += ["board.buildings.bank.token=hidden", "tokens_left=2"]
    return rulejudge.load("last-night", changes=changes)


def small_encounter(seed):
    rng = random.Random(seed)
    changes = ["board.size=4x1", "aloy={at: a1, hand: 5, deck: 9, discard: 0, weapon_range: 1}", "turn.active=aloy"]
    changes += [
        f"thug={{kind: cultist, at: {rng.choice('bcd')}1, alert: true, hp: {rng.randint(1, 4)}, armour: 0, points: 1}}"
    ]
    changes += ["cards.wait.do=move 0", "quest={encounter: 1, required: 1}", f"board.water={rng.choice(['[]', 'b1'])}"]
    return rulejudge.load("horizon", changes=[*changes, "aloy.dice={ranged: d, melee: d, evade: d}", "dice.d=1,2"])


@cache
def after(position, move):
    """The next position, and whether a new round has begun."""
    game = Game(position, RulingOptions(compare=False))
    assert not play_all(game, [move])
    return game.position, any(re.search("Zombie Turn begins|turn begins", event.says) for event in game.events)


@cache
def options(position):
    listing = rulejudge.moves(position)
    # With no roll given, the certain moves are those of one step. A shot hangs only on holding ammunition.
    moves = [*listing.answer, *(move.text for move in listing.conditional if move.verb == "shoot")]
    return rulejudge.query(position, "outcome").answer, [move for move in moves if not re.search("search|craft", move)]


@cache
def wins(position, rounds, certain, exchanged=False):
    outcome, moves = options(position)
    if outcome != "ongoing" or not rounds:
        return bool(rounds) and outcome in ("heroes-win", "encounter-won")
    for move in moves:
        verb = move.split()[1]
        if exchanged and verb in ("give", "take"):
            continue
        dice = {"reveal": (" 2 rolled 1", " 2 rolled 3"), "shoot": (" rolled 1", " rolled 2")}
        results = (after(position, move + each) for each in dice.get(verb.replace("melee", "shoot"), [""]))
        if (all if certain else any)(
            wins(to, rounds - ends_round, certain, verb in ("give", "take")) for to, ends_round in results
        ):
            return True
    return False


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 3])
@pytest.mark.parametrize(("small", "best_case"), [(small_race, "--move-roll 1"), (small_encounter, "")])
def test_small_boards_match_an_exhaustive_search(small, best_case, seed):
    position = small(seed)
    for certain, question in ((False, best_case), (True, "--guaranteed")):
        fewest = next((rounds for rounds in (1, 2) if wins(position, rounds, certain)), None)
        answer = rulejudge.solve(position, f"{question} --rounds 2").answer
        assert answer == {"result": "solvable" if fewest else "unsolvable", "rounds": fewest, "optimal": bool(fewest)}


@pytest.mark.slow
@pytest.mark.parametrize(("example", "outcome"), [("practice-town", "heroes-win"), ("practice-quest", "quest-won")])
def test_the_practice_games_yield_plans_that_replay(cli, example, outcome):
    readings = ["--reading", "found-hero-acts=at-once" if example == "practice-town" else "cultists-in-water=barred"]
    run = cli("solve", example, "--log", "plan.yaml", "--time-limit", 900, *readings, "--json")
    assert run.json["answer"]["result"] == "solvable"
    assert run.json["answer"]["rounds"] <= (3 if example == "practice-town" else 14)
    assert cli("replay", "plan.yaml", "--json").json["answer"] == outcome


def test_a_plan_for_an_unnumbered_encounter_replays(cli):
    Path("lone.yaml").write_text(
        "game: horizon\nquest: {required: 1}\ncards: {jab: {do: melee 0 1}}\npieces:\n"
        "  aloy: {at: a1, hand: 5, deck: 9, discard: 0, weapon_range: 2}\n"
        "  thug: {kind: cultist, at: b1, alert: true, hp: 1, armour: 0, points: 1}"
    )
    assert cli("solve", "lone.yaml", "--attack-roll", 2, "--evade-roll", 0, "--log", "plan.yaml").code == 0
    assert cli("replay", "plan.yaml", "--json").json["answer"] == "encounter-won"


def test_obliging_zombies_spawn_nobody():
    position = rulejudge.load("last-dash", changes=["board.pits=a1"])
    plan = rulejudge.solve(position, "--move-roll 2", readings={"found-hero-acts": "at-once"}).record.moves
    assert [move.endswith("place 0") for move in plan if "spawn" in move] == [True]


def test_a_newcomer_cannot_reveal_the_token_that_hides_her():
    changes = ["board.buildings.bank={at: a1, doors: a1/b1, token: hidden}", "tokens_left=3", "spare_heroes=billy"]
    position = rulejudge.load(
        "last-night", changes=[*changes, "jade={at: f6, keys: true}", "stacy.at=f6", "turn.sun=1"]
    )
    assert rulejudge.solve(position, "--nodes 0").answer["result"] == "unsolvable"


@pytest.mark.slow
def test_a_dispute_that_changes_the_fewest_rounds_is_reported():
    changes = ["board={size: 6x1, water: b1-e1}", "aloy={at: a1, hand: 5, deck: 9, discard: 0, weapon_range: 0}"]
    changes += ["thug={kind: cultist, at: f1, alert: true, hp: 1, armour: 0, points: 1}", "cards.wade.do=move 4"]
    changes += ["aloy.dice={ranged: d, melee: d, evade: d}", "dice.d=1,2", "quest={encounter: 1, required: 1}"]
    ruling = rulejudge.solve(rulejudge.load("horizon", changes=[*changes, "turn.active=aloy"]), "--rounds 4")
    assert ruling.answer["rounds"] == 4  # she crosses four squares of water, one a round after the first
    assert [(dict(other.readings), other.answer["rounds"]) for other in ruling.alternatives] == [
        ({"cultists-in-water": "unaffected"}, 2)
    ]


def test_set_ups_name_the_easiest_the_hardest_and_the_hopeless(cli):
    town = [
        "board.size=8x2",
        "board.truck=a2",
        "spare_heroes=[]",
        "turn.sun=9",
        "jade={at: a2, keys: true}",
        "billy.at=a2",
    ]
    town += [
        f"board.buildings.{name}={{at: {name[0]}1, doors: {name[0]}1/{name[0]}2}}"
        for name in ["aa", "bb", "cc", "dd", "ee", "ff"]
    ]
    town += ["board.buildings.shut.at=h1"]
    run = cli("solve", "last-night", *(word for each in town for word in ("--set", each)), "--setups", "--json")
    assert len(run.json["answer"]["unsolvable"]) == 6
    assert run.json["answer"]["easiest"]["variant"] == "aa bb cc dd ee ff"


def test_running_out_of_time_is_unknown(cli):
    run = cli("solve", "practice-town", "--time-limit", 0.1, "--json")
    assert (run.code, run.json["answer"]["result"]) == (3, "unknown")
