"""The odds against icepool, which knows nothing of the logic."""

from fractions import Fraction

import icepool
import pytest
from icepool import d6

import rulejudge


def exact(die):
    return {str(outcome): Fraction(count, die.denominator()) for outcome, count in die.items() if count}


def odds(name, question, *changes, **settings):
    answer = rulejudge.odds(rulejudge.load(name, changes=changes), question, **settings).answer
    return {outcome: Fraction(chance) for outcome, chance in answer.items()}


def token(number):
    found = d6.map(lambda roll: "zombie-hero" if roll <= 3 else "new-hero")
    return d6.map(lambda roll: "townsfolk" if roll < number else "nothing" if roll > number else found)


@pytest.mark.parametrize("number", range(1, 7))
def test_a_known_token(number):
    assert odds("last-night", f"token {number}") == exact(token(number))


def test_an_unknown_token_and_all_that_remain():
    assert odds("last-night", "token", "tokens_left=1,4,5") == exact(icepool.Die([1, 4, 5]).map(token))
    rescues = [(d6 < number).if_else(1, 0) for number in (1, 4, 5, 6)]
    assert odds("last-night", "tokens", "tokens_left=1,4,5,6") == exact(sum(rescues))


def fight(dice, wins_ties=False, kills_on_six=False, kills_on_win=False, safe_with_doubles=None):
    def result(own, other):
        doubles, won = len(set(own)) < len(own), max(own) > other - wins_ties
        if (kills_on_six and 6 in own) or (won and (doubles or kills_on_win)):
            return "zombie-wounded"
        return "fended-off" if won else "hero-unhurt" if doubles == safe_with_doubles else "hero-wounded"

    return exact(icepool.map(result, d6.pool(dice), d6, star=False))


@pytest.mark.parametrize(
    ("hero", "changes", "readings", "expected"),
    [
        ("stacy", [], {}, fight(2)),
        ("stacy", ["stacy.townsfolk=2"], {}, fight(3)),
        ("johnny", [], {}, fight(2, wins_ties=True)),
        ("stacy", ["stacy.items=meat-cleaver"], {}, fight(2, kills_on_six=True)),
        ("stacy", ["stacy.items=chainsaw"], {}, fight(3, kills_on_win=True)),
        ("victor", ["victor.items=crowbar,pitchfork", "victor.townsfolk=1"], {}, fight(5, wins_ties=True)),
        ("jade", [], {}, fight(2, safe_with_doubles=False)),
        ("jade", ["victor.at=a1"], {"jade-doubles": "protect"}, fight(3, safe_with_doubles=True)),
        ("jade", ["billy.at=a1"], {"jade-company": "any-hero"}, fight(3, safe_with_doubles=False)),
    ],
)
def test_fights(hero, changes, readings, expected):
    assert odds("last-night", f"fight {hero}", f"{hero}.at=a1", *changes, readings=readings) == expected


def test_a_shotgun_and_a_dash():
    shot = odds("last-night", "shoot billy z1", "billy.at=a1", "billy.items=pump-shotgun", "zombies=b1,b1,b1")
    assert shot == exact(3 @ (d6 >= 3).if_else(1, 0))
    assert odds("last-night", "reach billy f1", "billy.at=a1") == exact(
        (d6 + 1).map(lambda n: "reached" if n >= 5 else "short")
    )


def test_horizon_attacks_and_evades():
    blue, orange = icepool.Die([1, 1, 2, 2, 3, 3]), icepool.Die([0, 0, 1, 1, 2, 2])
    shot = 2 @ blue + orange
    assert odds("last-stand", "shoot aloy deathbringer") == exact(shot.map(lambda total: max(0, total - 4)))
    states = shot.map(lambda total: "destroyed" if total >= 6 else "damaged" if total >= 3 else "intact")
    assert odds("last-stand", "shoot aloy deathbringer flamethrower") == exact(states)
    assert odds("last-stand", "evade aloy 3") == exact((2 @ orange).map(lambda total: max(0, 3 - total)))


def test_eleven_dice_against_one():
    assert odds("last-night", "fight stacy extra 8", "stacy.at=a1", "stacy.townsfolk=2") == fight(11)


def test_twelve_dice_of_three_kinds():
    faces = {"red": [0, 0, 1, 1, 2, 2], "green": [1, 1, 1, 2, 2, 4], "white": [0, 1, 1, 1, 3, 3]}
    changes = [f"dice.{name}={each}" for name, each in faces.items()]
    changes += [f"aloy.dice.evade={[*faces] * 4}"]
    total = sum(4 @ icepool.Die(each) for each in faces.values())
    assert odds("last-stand", "evade aloy 20", *changes) == exact(total.map(lambda pips: max(0, 20 - pips)))


def test_twelve_dice_of_twelve_kinds_pass_the_stated_limit():
    names = [f"die{number}" for number in range(12)]
    changes = [*(f"dice.{name}=0,0,1,1,2,3" for name in names), f"aloy.dice.evade={names}"]
    with pytest.raises(rulejudge.BadInput, match="limit of 100,000 ways"):
        odds("last-stand", "evade aloy 20", *changes)


def test_too_many_ways_are_refused_before_an_attack_is_weighed():
    changes = [f"dice.{name}=0,1,2,3,4,5" for name in "abc"]
    with pytest.raises(rulejudge.BadInput, match="limit of 100,000 ways"):
        odds("last-stand", "shoot aloy deathbringer", *changes, f"aloy.dice.ranged={[*'abc'] * 4}")
