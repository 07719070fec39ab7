"""The planner's lower bounds, which `optimal` and `unsolvable` rest on."""

import pytest

import rulejudge
from rulejudge.logic.worlds import RulingOptions
from rulejudge.solving import bounds
from rulejudge.solving.autoplayer import Autoplayer


@pytest.mark.parametrize("shared_conflicts", [0, 500])
@pytest.mark.parametrize(
    ("steps", "last", "fewest"), [(1, 9, 1), (4, 9, 4), (5, 9, 5), (9, 9, 9), (9, 6, 7), (3, 0, 1)]
)
def test_a_shared_grounding_finds_the_same_bound_as_fresh_ones(monkeypatch, shared_conflicts, steps, last, fewest):
    monkeypatch.setattr(bounds, "_SHARED_CONFLICTS", shared_conflicts)
    changes = [f"board={{size: 10x1, truck: {'abcdefghij'[steps]}1}}", "spare_heroes=[]", "turn.sun=12"]
    position = rulejudge.load("last-night", changes=[*changes, "jade={at: a1, keys: true}", "victor.at=a1"])
    autoplayer = Autoplayer(RulingOptions(), [("searching",), ("fixed", "move-roll", 1)])
    afresh = next(
        (rounds for rounds in range(1, last + 1) if not bounds.ruled_out(autoplayer, position, rounds)), last + 1
    )
    assert bounds.first_open(autoplayer, position, last) == afresh == fewest


@pytest.mark.parametrize("wary", ["ann", "bob"])
def test_heroes_who_differ_only_in_distrust_are_not_interchangeable(wary):
    """Cat walks the Keys into the bank. The trusting Hero takes them on to the Truck, and the other reveals."""
    changes = ["board={size: 3x1, truck: c1}", "board.buildings.bank={at: b1, doors: [a1/b1, b1/c1], token: hidden}"]
    places = {"ann": "b1", "bob": "b1", "cat": "a1", "dan": "c1"}
    changes += [f"{name}={{kind: hero, health: 2, at: {at}}}" for name, at in places.items()]
    changes += ["cat.keys=true", f"{wary}.distrust=true", "tokens_left=2", "spare_heroes=[]", "turn.sun=1"]
    position = rulejudge.load("last-night", changes=changes)
    answer = rulejudge.solve(position, "--move-roll 1", readings={"victor-markers": "cannot"}).answer
    assert answer == {"result": "solvable", "rounds": 1, "optimal": True}


def test_the_bound_allows_for_a_death_by_zombies_that_have_yet_to_spawn():
    """Bob is too far from the Truck, but his replacement starts next to it."""
    changes = ["board={size: 12x1, truck: b1, pits: l1}", "board.buildings.bank={at: a1, doors: a1/b1}"]
    changes += ["ann={kind: hero, health: 2, at: b1, keys: true}", "bob={kind: hero, health: 2, wounds: 1, at: l1}"]
    position = rulejudge.load("last-night", changes=[*changes, "spare_heroes=billy", "turn={sun: 2, side: zombies}"])
    answer = rulejudge.solve(position, "--move-roll 1 --nodes 20000", readings={"found-hero-acts": "at-once"}).answer
    assert answer == {"result": "solvable", "rounds": 1, "optimal": True}
