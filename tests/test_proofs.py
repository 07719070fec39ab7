"""No proof of `solve` may be false. tools/refute.py is the long run of the same search."""

from dataclasses import replace

import pytest
import refute
from conftest import slow_if
from test_extension_points import DUEL, RACE, house  # noqa: F401 (a fixture)

import rulejudge
from rulejudge.logic.worlds import RulingOptions
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.options import SolveOptions
from rulejudge.solving.solution import Bounds


@pytest.mark.parametrize("seed", [slow_if(seed >= 4, seed) for seed in range(10)])
def test_no_win_contradicts_a_proof(seed):
    assert refute.examine(seed, games=2)[1] == []


def test_the_search_for_refutations_catches_a_false_bound(monkeypatch):
    true_solution = refute.solved

    def overstated(*arguments):
        solution = true_solution(*arguments)
        return replace(solution, bounds=Bounds(refute.LAST_ROUND + 1, None))

    monkeypatch.setattr(refute, "solved", overstated)
    assert any(refute.examine(seed, games=2)[1] for seed in range(12, 30))


def test_every_rule_has_its_turn_off_in_the_long_run():
    off = {rule for seed in range(2000) for rule in refute.trial(seed)[1]}
    assert off == {rule.id for game in ("horizon", "last-night") for rule in rulejudge.rules(game) if not rule.stated}


def test_a_rule_that_is_off_costs_the_bound_that_assumes_it():
    """With no limit to a move, Jade covers the eight spaces at once."""
    position = rulejudge.load("last-night", changes=RACE.replace("sun=5", "sun=1").split())
    wanted = SolveOptions(fix={"move-roll": 1})
    results = [refute.solved(position, RulingOptions(off=frozenset(off)), wanted) for off in ([], ["move.roll"])]
    assert [each.result for each in results] == ["unsolvable", "solvable"]


LONG_SHOT = (
    "scenario=custom objectives.heroes.kill=1 board.size=14x1 jade.at=a1 jade.items=revolver z1.at=n1 turn.sun=1"
)


def test_a_shot_that_only_a_rule_switched_off_allows_is_found():
    position = rulejudge.load("last-night", changes=LONG_SHOT.split())
    results = [
        refute.solved(position, RulingOptions(off=frozenset(off)), SolveOptions()) for off in ([], ["ranged.attack"])
    ]
    assert [each.result for each in results] == ["unsolvable", "solvable"]


def test_under_a_house_rule_a_forced_move_hides_no_other_that_is_legal():
    """Her go would end by itself, but with the order of its steps off she may still hand something over."""
    position = rulejudge.load(
        "last-night", changes=f"{LONG_SHOT} stacy.at=a1 turn.active=jade turn.done=move,shoot".split()
    )
    verbs = []
    for off in ([], ["turn.steps"]):
        player = Autoplayer(RulingOptions(off=frozenset(off)), [("searching",)])
        choices = player.listing(position, player.standing(position)).choices
        verbs.append({move.form.name for choice in choices for move in choice.moves})
    assert (verbs[0], verbs[1] >= {"end", "give"}) == ({"end"}, True)


@pytest.mark.parametrize(
    ("logic", "dropped"),
    [
        ("forbids(house_rule, Move, none) :- verb(search, _, Move).", False),
        ("sets(sun(9)) :- plays(search, _).", True),
        ("objectives_met :- keys(_).", True),
    ],
)
def test_solve_says_which_bound_a_house_rule_costs(house, logic, dropped):  # noqa: F811
    solution = rulejudge.solve(house("last-night", logic, RACE), fix={"move": 2}, nodes=0)
    assert (solution.result, rulejudge.replay(solution.record).outcome) == ("solvable", "heroes-win")
    assert any("the bound on how fast" in note for note in solution.notes) == dropped


def test_the_exact_search_picks_up_a_marker_on_the_way():
    """Only the path by b1 takes the Keys to the Truck in one move, though the way by b2 is as short."""
    changes = "board.size=3x2 board.truck=c2 jade.at=a2 stacy.at=c2 dropped.keys=b1 spare_heroes=[] turn.sun=1"
    solution = rulejudge.solve(rulejudge.load("last-night", changes=changes.split()), move_roll=2, guaranteed=True)
    assert (solution.result, solution.rounds) == ("solvable", 1)


def test_a_forced_win_is_sought_beyond_three_rounds():
    """A shot and a blow each round, of 3 less armour 2, against 8 HP."""
    position = rulejudge.load("horizon", changes=DUEL.replace("hp=6", "hp=8").split(" "))
    found = [rulejudge.solve(position, attack_roll=3, evade_roll=0, guaranteed=True, nodes=n) for n in (5, 2000)]
    assert [(each.result, each.rounds) for each in found] == [("unknown", None), ("solvable", 4)]


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ("board.size=12x1 thug.at=k1 thug.alert=false thug.patrol=k1,l1,exit aloy.weapon_range=1", "patrol.follow"),
        ("board.gaps=c1-e1 thug.at=f1 aloy.weapon_range=2", "attack.ranged"),
        ("board.size=12x1 thug.at=l1 aloy.weapon_range=1 aloy.hand=1 aloy.deck=0", "damage.faint"),
    ],
    ids=["patrols away", "beyond reach", "too few cards"],
)
def test_horizon_proves_a_loss(changes, rule):
    given = {change.partition("=")[0]: change for change in (*DUEL.split(" "), *changes.split())}
    solution = rulejudge.solve(rulejudge.load("horizon", changes=given.values()), attack_roll=3, evade_roll=0)
    assert (solution.result, rule in [reason.rule for reason in solution.because]) == ("unsolvable", True)
