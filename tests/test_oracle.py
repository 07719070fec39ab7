"""The referee against a second implementation, written from the rulebooks alone."""

import pytest
from differential import GAMES, compare, disagreement
from oracle.grid import Unsettled

import rulejudge
from rulejudge.generating.cases import trial_of

COVERED = {
    "horizon": ["water.ends-sprint", "water.bars-cultists", "barrage.closest", "immense.stops", "attack.component"],
    "last-night": ["move.doors", "move.zombies", "token.roll", "jade.rebellious", "hunt.victory", "zombie.hunger"],
}
# What a generated position leaves to its default, and the oracle must be told.
DEFAULTS = {"horizon": {}, "last-night": {"scenario": "hunt-for-survivors"}}


def within_the_oracles_scope(game, trial):
    words = trial.request.split()
    if trial.kind == "query":
        return words[0] in GAMES[game][0].QUESTIONS
    return trial.kind == "check" and "push" not in words


@pytest.mark.parametrize("first", [0, 10, *(pytest.param(n, marks=pytest.mark.slow) for n in range(20, 60, 10))])
@pytest.mark.parametrize("game", GAMES)
def test_random_positions(game, first):
    results = [compare(game, seed) for seed in range(first, first + 10)]
    assert [line for _, found in results for line in found] == []
    assert sum(tally["agree"] for tally, _ in results) > 30


@pytest.mark.slow
@pytest.mark.parametrize(("game", "rule"), [(game, rule) for game, rules in COVERED.items() for rule in rules])
def test_generated_positions(game, rule):
    cases = rulejudge.generate(game, rules=[rule], count=8).cases
    agreed = 0
    for case in (case for case in cases if within_the_oracles_scope(game, trial_of(case))):
        data = case.to_data()["position"] | DEFAULTS[game]
        try:
            assert not disagreement(data, rulejudge.load(data), case.kind, case.request, case.readings)
        except Unsettled:
            continue
        agreed += 1
    assert agreed >= 2
