"""A house rule changes a number by adding to a sum, and the referee and the planner both follow it."""

from fractions import Fraction

import pytest

import rulejudge
from rulejudge.solving.soundness import PLANNER, is_sound

# Billy is left out, since Track Star would add to the sums. Jade has the Keys, and is eight steps from the Truck.
RACE = "board.size=9x1 board.truck=i1 spare_heroes=[] turn.sun=5 jade.at=a1 jade.keys=true stacy.at=i1"
DUEL = (
    "board.size=6x1 aloy.at=a1 aloy.hand=5 aloy.deck=20 aloy.discard=0 aloy.weapon_range=5 aloy.ammo=true "
    "thug.kind=cultist thug.at=b1 thug.alert=true thug.hp=6 thug.armour=2 thug.points=1 cards.wait.do=move\t0 "
    "quest.encounter=1 quest.required=1 turn.active=aloy"
)


@pytest.fixture
def house(tmp_path):
    """Loads a position under one house rule."""

    def load(game, logic, changes):
        files = {
            f"rules/{game}/game.yaml": "books: {house: House rules}",
            f"rules/{game}/catalogue.yaml": "house.rule: {rule: A made-up rule., source: house/Numbers}",
            f"encodings/{game}/house.lp": logic,
        }
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return rulejudge.load(game, changes=changes.split(" "), packs=tmp_path)

    return load


def cited(ruling):
    return [reason.rule for reason in ruling.because]


@pytest.mark.parametrize(
    ("logic", "changes", "question", "answer"),
    [
        ("move_bonus(house_rule, H, 2) :- hero(H).", "jade.at=a1", "movement jade 3", 5),
        ("move_bonus(house_rule, H, 1) :- hero(H).", "billy.at=a1", "movement billy 3", 5),
        ("move_bonus(house_rule, H, -4) :- hero(H).", "jade.at=a1", "movement jade 3", 1),
        # The penalties leave 1, and Track Star comes after them.
        (
            "move_penalty(house_rule, H, 2) :- hero(H).",
            "billy.at=a1 billy.twisted_ankle=true ankle_penalty=2",
            "movement billy 3",
            2,
        ),
        ("move_bonus(house_rule, Z, 2) :- undead(Z).", "board.size=5x1 z1.at=a1", "destinations z1", "a1 b1 c1 d1"),
        (
            "move_bonus(house_rule, Z, 1) :- undead(Z).",
            "board.size=6x1 z1.at=a1 z1.kind=zombie-hero",
            "destinations z1 6",
            "a1 b1 c1 d1 e1",
        ),
        ("fight_dice_bonus(house_rule, H, 1) :- hero(H).", "stacy.at=a1 stacy.townsfolk=1", "fight-dice stacy", 4),
        ("fight_dice_bonus(house_rule, H, -3) :- hero(H).", "stacy.at=a1", "fight-dice stacy", 1),
    ],
)
def test_last_night_numbers(house, logic, changes, question, answer):
    ruling = rulejudge.query(house("last-night", logic, changes), question)
    assert ruling.answer == (answer.split() if isinstance(answer, str) else answer)
    assert "house.rule" in cited(ruling)


def test_a_bonus_makes_a_longer_move_legal(house):
    position = house("last-night", "move_bonus(house_rule, H, 1) :- hero(H).", RACE + " turn.roll=2")
    assert "house.rule" in cited(rulejudge.check(position, "jade move d1"))
    assert [rulejudge.check(position, f"jade move {to}").answer for to in ("d1", "e1")] == [True, False]


def test_a_zombie_with_two_dice(house):
    position = house("last-night", "zombie_dice_bonus(house_rule, H, 1) :- hero(H).", "stacy.at=a1")
    # Each side's best of two dice is N in 2N - 1 ways of 36. The Zombie wins the ties, and half of the rest.
    ties = sum(Fraction(2 * best - 1, 36) ** 2 for best in range(1, 7))
    assert rulejudge.odds(position, "fight stacy").chances["hero-wounded"] == ties + (1 - ties) / 2


def test_a_lost_fight_that_does_two_wounds(house):
    position = house("last-night", "damage_bonus(house_rule, H, 1) :- hero(H).", "stacy.at=a1 jade.at=l1 z1.at=a1")
    played = rulejudge.apply(position, "stacy fight z1 rolled 1,2 against 6")
    assert rulejudge.query(played.position, "value stacy.wounds").answer == 2
    assert "house.rule" in cited(played)
    assert "Stacy takes 2 wounds." in [event.says for event in played.events]
    asked = rulejudge.query(position, "fight stacy 1,2 6")
    assert ("more than one wound" in asked.summary, "house.rule" in cited(asked)) == (True, True)


@pytest.mark.parametrize(
    ("game", "logic", "move"),
    [
        ("horizon", "move_bonus(house_rule, aloy, -1).", "aloy sprint b1 c1"),
        ("last-night", "move_bonus(house_rule, stacy, -1).", "stacy move d1 rolled 3"),
        ("last-night", "move_penalty(house_rule, stacy, 1).", "stacy move b1 c1 d1 rolled 3"),
        ("last-night", "fight_dice_bonus(house_rule, stacy, 1).", "stacy fight z1 rolled 1,2 against 3"),
        ("last-night", "zombie_dice_bonus(house_rule, stacy, 1).", "stacy fight z1 rolled 1,2 against 3"),
    ],
)
def test_a_refusal_names_the_rule_that_changed_the_number(house, game, logic, move):
    position = house(game, logic, "aloy.at=a1" if game == "horizon" else "stacy.at=a1 z1.at=a1")
    ruling = rulejudge.check(position, move)
    assert (ruling.answer, "house.rule" in cited(ruling)) == (False, True)


def test_a_sprint_too_long_to_list_is_refused_by_its_limit(house):
    with pytest.raises(rulejudge.BadInput, match="sprint 5 squares, and the limit is 4"):
        house("horizon", "move_bonus(house_rule, aloy, 3).", "aloy.at=a1")


@pytest.mark.parametrize(
    ("condition", "steady"),
    [
        ("hero(H), not keywords(H, student), scenario(hunt_for_survivors)", True),
        ("hero(H), #count { A : has_ability(H, A) } > 1", True),
        ("hero(H), undead(_)", False),
        ("hero(H), #count { Other : hero(Other) } = 2", False),
        ("hero(H), sun(1..3)", False),
    ],
)
def test_the_bounds_hold_only_for_what_cannot_change(house, condition, steady):
    position = house("last-night", f"move_bonus(house_rule, H, 5) :- {condition}.", RACE)
    assert is_sound(position.pack, frozenset(), PLANNER) == steady


@pytest.mark.parametrize(
    ("logic", "question", "answer"),
    [
        ("damage_bonus(house_rule, E, 2) :- enemy(E).", "damage deathbringer 5", 3),
        ("damage_bonus(house_rule, E, -3) :- enemy(E).", "damage deathbringer 6", 0),
        ("damage_bonus(house_rule, E, 1) :- enemy(E).", "tear deathbringer flamethrower 5", "destroyed"),
        ("damage_bonus(house_rule, C, 1) :- character(C).", "evade aloy 3 2", 2),
        ("fire_bonus(house_rule, E, 1) :- enemy(E).", "fire-damage deathbringer", 3),
        ("move_bonus(house_rule, aloy, 1).", "reaches aloy d1", True),
        ("move_bonus(house_rule, aloy, 1).", "reaches aloy e1", False),
    ],
)
def test_horizon_numbers(house, logic, question, answer):
    position = house("horizon", logic, "aloy.at=a1 deathbringer.at=e5 deathbringer.alert=true")
    ruling = rulejudge.query(position, question)
    assert (ruling.answer, "house.rule" in cited(ruling)) == (answer, True)


def test_a_faster_enemy_and_a_longer_sprint(house):
    changes = "board.size=6x1 aloy.at=a1 thug.kind=cultist thug.at=f1 thug.alert=true cards.run.do=move\t1"
    position = house("horizon", "move_bonus(house_rule, P, 1) :- kind(P, _).", changes)
    assert "aloy sprint b1 c1 d1" in rulejudge.moves(position, "aloy").answer
    assert not rulejudge.check(position, "aloy sprint b1 c1 d1 e1")
    assert rulejudge.query(rulejudge.apply(position, "aloy end").position, "value thug.at").answer == "d1"


@pytest.mark.parametrize(("bonus", "rounds"), [(0, 4), (2, 2), (6, 1)])
def test_the_planner_reads_the_pace(house, bonus, rounds):
    position = house("last-night", f"move_bonus(house_rule, H, {bonus}) :- hero(H).", RACE)
    solution = rulejudge.solve(position, fix={"move": 2}, nodes=0)
    assert (solution.result, solution.rounds, solution.optimal) == ("solvable", rounds, True)


def test_the_planner_gives_a_spare_hero_her_bonus(house):
    """Stacy reveals the token and finds Sally, who alone is quick enough to join Jade on the Truck."""
    changes = (
        "board.size=6x1 board.truck=f1 board.buildings.bank.at=a1 board.buildings.bank.doors=a1/b1 "
        "board.buildings.bank.token=hidden tokens_left=3 spare_heroes=sally turn.sun=1 jade.at=f1 jade.keys=true "
        "stacy.at=a1"
    )
    position = house("last-night", "move_bonus(house_rule, H, 4) :- hero(H), keywords(H, student).", changes)
    assert rulejudge.solve(position, fix={"move": 1}, nodes=0).rounds == 1


def test_a_bonus_that_can_change_costs_the_bounds_and_not_the_truth(house):
    """Jade is slow until she has picked up the Keys, so a bound on her present pace would rule out this win."""
    changes = "board.size=5x1 board.truck=e1 spare_heroes=[] turn.sun=2 jade.at=a1 sally.at=e1 dropped.keys=b1"
    position = house("last-night", "move_bonus(house_rule, H, 3) :- keys(H).", changes)
    solution = rulejudge.solve(position, fix={"move": 1}, nodes=0)
    assert solution.result != "unsolvable"
    assert "goes without the bound on how fast" in solution.notes[0]
    assert (
        rulejudge.apply(
            position, "jade move b1 rolled 1", "sally end", "zombies end", "jade move e1 rolled 1", "sally end"
        ).outcome
        == "heroes-win"
    )


@pytest.mark.parametrize(("bonus", "rounds"), [(0, 3), (2, 1)])
def test_the_planner_reads_the_damage(house, bonus, rounds):
    """A shot and a blow each round, of 3 less armour 2, against 6 HP."""
    position = house("horizon", f"damage_bonus(house_rule, E, {bonus}) :- enemy(E).", DUEL)
    solution = rulejudge.solve(position, fix={"attack": 3, "evade": 0}, nodes=0)
    assert (solution.rounds, solution.optimal) == (rounds, True)


@pytest.mark.parametrize(
    ("logic", "message"),
    [
        ("\nmove_bonus(house_rulle, H, 1) :- hero(H).", "Did you mean house_rule?"),
        ("\nmove_bonus(H, 1) :- hero(H).", "must be written move_bonus(Rule, Piece, Spaces)"),
        ("\nmove_bonus(H, house_rule, 1) :- hero(H).", "must be written move_bonus(Rule, Piece, Spaces)"),
        ("\nmove_bonus(house_rule, H, two) :- hero(H).", "end in a number"),
    ],
)
def test_an_addition_that_would_be_passed_over_is_refused(house, logic, message):
    with pytest.raises(rulejudge.BadInput) as error:
        house("last-night", logic, "jade.at=a1")
    assert (message in str(error.value), error.value.faults[0].line) == (True, 2)
