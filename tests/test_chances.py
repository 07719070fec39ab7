"""`solve --chance`, against sums worked by hand, plain iteration and an independent search."""

import shutil
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from oracle import chances

import rulejudge
from rulejudge.solving.gambles import Kind, Node, back_up, settle


def street(size, pieces, **more):
    turn = {"sun": 1, "side": "heroes"}
    board = {"size": f"{size}x1", "truck": f"{'abcdefgh'[size - 1]}1"}
    return {"game": "last-night", "board": board, "pieces": pieces, "spare_heroes": [], "turn": turn, **more}


def last_kill(hero, **values):
    objectives = {"heroes": {"kill": 1}}
    return street(1, {hero: {"at": "a1", **values}, "z1": {"at": "a1"}}, scenario="custom", objectives=objectives)


DASH = street(5, {"jade": {"at": "a1", "keys": True}, "sally": {"at": "e1"}})

TWO_TURNS = {
    "scenario": "custom",
    "objectives": {"heroes": {"bring": {"at": "truck", "keys": True}}},
    "turn": {"sun": 2, "side": "heroes"},
}


def random_graph(rng, size):
    nodes = [Node() for _ in range(size)]
    ends = [Node().fix(value, value) for value in (Fraction(0), Fraction(1))]
    for node in nodes:
        children = rng.sample([*nodes, *ends], rng.randint(1, 3))
        kind = rng.choice([Kind.OURS, Kind.THEIRS, Kind.DICE])
        node.branch(kind, children, [Fraction(1, len(children))] * len(children) if kind is Kind.DICE else ())
    return nodes


def iterated(nodes):
    values = dict.fromkeys(nodes, 0.0)
    for _ in range(3000):
        for node in nodes:
            below = [values.get(child, float(child.low)) for child in node.children]
            values[node] = {Kind.OURS: max(below), Kind.THEIRS: min(below), Kind.DICE: sum(below) / len(below)}[
                node.kind
            ]
    return values


@pytest.mark.parametrize("seed", range(40))
def test_loops_are_solved_exactly(seed):
    nodes = random_graph(Random(seed), 9)
    wanted = iterated(nodes)
    back_up(nodes)
    assert all(node.low - 1e-6 <= wanted[node] <= node.high + 1e-6 for node in nodes)
    for node in nodes:
        settle(node)
        assert node.low == node.high == pytest.approx(wanted[node], abs=1e-6)


@pytest.mark.parametrize(
    ("position", "chance"),
    [
        # Doubles that beat the Zombie's die: 0 + 1 + ... + 5 ways out of 216.
        (last_kill("sally"), Fraction(15, 216)),
        # She hits on a 4 or more, and if she misses she still has that fight.
        (last_kill("sally", items=["revolver"]), Fraction(1, 2) + Fraction(15, 432)),
        # Track Star adds one, so Billy needs a 3.
        (street(5, {"billy": {"at": "a1", "keys": True}, "sally": {"at": "e1"}}), Fraction(2, 3)),
        # Both must roll a 4 or more.
        (street(5, {"jade": {"at": "a1", "keys": True}, "sally": {"at": "a1"}}), Fraction(1, 4)),
        # Two rolls must total 7.
        (street(8, {"sally": {"at": "a1", "keys": True}}, **TWO_TURNS), Fraction(7, 12)),
    ],
    ids=["bare hands", "a shot first", "track star", "two runners", "two turns"],
)
def test_chances_worked_by_hand(position, chance):
    solution = rulejudge.solve(position, chance=True)
    assert (solution.answer, solution.exit_code) == ({"chance": str(chance)}, 0)
    assert rulejudge.replay(solution.record).answer == "heroes-win"


def test_a_game_that_can_go_on_for_ever():
    """She kills on one face in three, and its blow fells her on one in two. So p = 1/3 + 2/3 * 1/2 * p."""
    dice = {"melee": ["hit"], "ranged": ["miss"], "evade": ["duck"]}
    position = {
        "game": "horizon",
        "board": {"size": "1x1"},
        "dice": {"hit": [0, 0, 1], "miss": [0], "duck": [0, 9]},
        "cards": {"blow": {"for": "cultist", "do": "melee 0 9"}},
        "quest": {"encounter": 4, "points": 0, "required": 1},
        "pieces": {
            "aloy": {"at": "a1", "hand": 5, "deck": 1, "discard": 0, "weapon_range": 0, "dice": dice},
            "thug": {"kind": "cultist", "at": "a1", "alert": True, "hp": 1, "armour": 0, "points": 1},
        },
        "turn": {"active": "aloy"},
    }
    assert rulejudge.solve(position, chance=True).answer == {"chance": "1/2"}
    assert rulejudge.solve(position, chance=True, rounds=2).answer == {"chance": "4/9"}


def test_past_the_budget_there_are_bounds(cli):
    Path("dash.yaml").write_text(rulejudge.dumps(rulejudge.load(DASH)))
    run = cli("solve", "dash.yaml", "--chance", "--nodes", 12, "--json")
    answer = run.json["answer"]
    assert (run.code, answer["chance"]) == (3, None)
    assert Fraction(answer["at_least"]) <= Fraction(1, 2) <= Fraction(answer["at_most"])
    assert "--nodes" in run.json["summary"]


def test_the_best_first_move_is_named():
    position = street(
        5, {"sally": {"at": "e1", "items": ["revolver"]}, "jade": {"at": "a1", "keys": True}}, zombies=["c1"]
    )
    assert rulejudge.solve(position, chance=True, readings={"jade-doubles": "wound"}).first_move == "sally roll"


def test_a_reading_that_changes_the_chance_is_shown():
    """Jade must outlast one fight on the Truck, which she loses in 91 ways of 216, and in 21 of them with doubles."""
    pieces = {"jade": {"at": "a1", "keys": True, "wounds": 1}, "z1": {"at": "a1"}}
    objectives = {"heroes": {"gather": {"at": "truck", "heroes": 1}}}
    position = street(1, pieces, scenario="custom", objectives=objectives)
    position["turn"] |= {"active": "jade", "done": ["move"]}
    solution = rulejudge.solve(position, chance=True)
    assert solution.chance.at_least == 1 - Fraction(21, 216)
    assert [(dict(each.readings), each.answer) for each in solution.alternatives] == [
        ({"jade-doubles": "protect"}, {"chance": str(1 - Fraction(70, 216))})
    ]


def test_variants_each_have_their_chance():
    rows = rulejudge.solve(DASH, chance=True, vary="jade.at=a1,c1").answer
    assert [row["chance"] for row in rows] == ["1/2", "5/6"]


def test_with_a_rule_off_that_the_listing_needs_only_a_lower_bound_is_claimed():
    solution = rulejudge.solve(DASH, chance=True, without=["item.exchange"])
    assert (solution.chance.at_least, solution.chance.at_most, solution.exit_code) == (Fraction(1, 2), 1, 3)


def test_a_missing_fact_is_asked_for():
    solution = rulejudge.solve("river", chance=True)
    assert (solution.answer, solution.exit_code) == (None, 3)
    assert "quest.required" in solution.missing


def test_a_third_game_has_chances_and_win_rates(tmp_path):
    pack = shutil.copytree(Path(__file__).parent / "fixtures" / "lantern", tmp_path / "pack")
    assert rulejudge.solve("moor", simulate=8, packs=pack).win_rate.games == 8
    assert rulejudge.solve("moor", chance=True, packs=pack).answer == {"chance": "1"}


def against_the_oracle(data, wanted, rounds=None):
    position = rulejudge.load(data)
    usual = {name: dispute.default for name, dispute in position.pack.disputes.items()}
    assert 0 < wanted < 1
    assert rulejudge.solve(position, chance=True, rounds=rounds, readings=usual).answer == {"chance": str(wanted)}


@pytest.mark.slow
@pytest.mark.parametrize("seed", [4, 13, 14, 20, 22])
def test_last_night_agrees_with_the_independent_search(seed):
    position = chances.random_last_night(Random(seed))
    against_the_oracle(position, chances.last_night(position))


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "rounds"), [(13, 1), (15, 2), (30, 2), (34, 2)])
def test_horizon_agrees_with_the_independent_search(seed, rounds):
    position = chances.random_horizon(Random(seed))
    against_the_oracle(position, chances.horizon(position, rounds), rounds)


@pytest.mark.slow
def test_a_bat_is_swung_for_as_long_as_it_helps():
    position = {**last_kill("stacy", items=["baseball-bat"]), "rules": {"kills_to_win": 1}}
    against_the_oracle(position, chances.last_night(position))
