"""The acceptance cases, and the transcripts of settled edge cases."""

from pathlib import Path

import pytest
from transcripts import replayed, transcripts

import rulejudge
from rulejudge.exchange.cases import failure, read_cases
from rulejudge.exchange.requests import rule_on
from rulejudge.logic.worlds import Options
from rulejudge.packs.library import Library
from rulejudge.referee.settings import options_for


@pytest.mark.parametrize("case", read_cases([Path(__file__).parent / "cases"]), ids=lambda case: case.name)
def test_case(case):
    assert failure(case, Library()) is None


@pytest.mark.parametrize("transcript", list(transcripts()), ids=lambda transcript: transcript.title)
def test_transcript(transcript):
    assert list(replayed(transcript)) == transcript.text.splitlines()


@pytest.mark.parametrize(
    ("rule", "game", "changes", "asked", "answers"),
    [
        ("fight.pairing", "last-night", "jade.at=a1 billy.at=a1 zombies=a1,a1,a1", "query pairing jade", [2, 3]),
        ("narrative.no-glory", "horizon", "aloy.at=a1", "query component-glory", [0, 1]),
        (
            "components.multiple",
            "horizon",
            "aloy.at=a1 deathbringer.at=b1 deathbringer.destroyed.stabiliser=1",
            "check aloy melee deathbringer stabiliser",
            [True, False],
        ),
    ],
)
def test_switching_a_rule_off_changes_the_answer(rule, game, changes, asked, answers):
    position = rulejudge.load(game, changes=changes.split())
    switches = [options_for(position.pack, without=off) for off in ([], [rule])]
    assert [rule_on(*asked.split(" ", 1), position, options).answer for options in switches] == answers


def test_without_its_powers_a_zombie_hero_moves_as_a_zombie():
    position = rulejudge.load("last-night", changes=["z1.kind=zombie-hero", "z1.at=a1"])
    assert rule_on("query", "movement z1 6", position, Options(off=frozenset({"zombie-hero.powers"}))).answer == 1
