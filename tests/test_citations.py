"""A ruling names what decided it: a rule whose absence would change the answer is cited, or a missing fact is named."""

import random

import pytest
from conftest import slow_if
from differential import GAMES

import rulejudge
from rulejudge.logic.worlds import RulingOptions
from rulejudge.referee.commands import ONE_LINE

# The abilities, cards and special cases that players overlook. Rules that every ruling rests on are left out, such as
# that an attack needs range, or that the scenario uses its tokens.
OVERLOOKED = {
    "horizon": ("barrage.", "bludgeon.", "deathbringer.", "terrain.", "components.", "immense.range", "enemy.freeze"),
    "last-night": ("stacy.", "victor.", "jade.", "goddard.", "card.", "zombie-hero.", "zombie.hunger"),
}
DECKS = "Last Night on Earth card"


@pytest.mark.parametrize("seed", [slow_if(seed > 1, seed) for seed in range(6)])
@pytest.mark.parametrize("game", GAMES)
def test_a_rule_that_changes_the_answer_is_cited(game, seed):
    rng, generator = random.Random(seed), GAMES[game][1]
    data = generator.position(rng)
    position, uncited = rulejudge.load(data), []
    # These positions hold no card from the decks, whose own transcripts show what they cite.
    rules = (rule for rule in position.pack.rules.values() if rule.book != DECKS or rule.former_source)
    overlooked = [rule.id for rule in rules if rule.id.startswith(OVERLOOKED[game])]
    for kind, text in generator.requests(rng, data):
        command = ONE_LINE[kind](text)
        ruling = command.rule(position, RulingOptions(compare=False))
        if ruling.exit_code == 3:
            assert ruling.missing, text
            continue
        assert ruling.because, text
        cited = {reason.rule for reason in ruling.because}
        for rule in (each for each in overlooked if each not in cited):
            without = command.rule(position, RulingOptions(compare=False, off=frozenset([rule])))
            if without.exit_code != 3 and without.answer != ruling.answer:
                uncited.append((text, rule))
    assert uncited == []
