"""The acceptance cases, and the transcripts of settled edge cases."""

from pathlib import Path

import pytest
from conftest import slow_if
from transcripts import replayed, transcripts

import rulejudge
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.library import library_of
from rulejudge.referee.commands import ONE_LINE, Query
from rulejudge.referee.readings import options_for
from rulejudge.requests.cases import failure, read_cases

CASES = [slow_if("full town" in case.name, case) for case in read_cases([Path(__file__).parent / "cases"])]
TRANSCRIPTS = [slow_if(transcript.text.count("> solve") > 1, transcript) for transcript in transcripts()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(case):
    assert failure(case, library_of()) is None


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=lambda transcript: transcript.title)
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
    kind, text = asked.split(" ", 1)
    assert [ONE_LINE[kind](text).rule(position, options).answer for options in switches] == answers


def test_without_its_powers_a_zombie_hero_moves_as_a_zombie():
    position = rulejudge.load("last-night", changes=["z1.kind=zombie-hero", "z1.at=a1"])
    assert Query("movement z1 6").rule(position, RulingOptions(off=frozenset({"zombie-hero.powers"}))).answer == 1


def test_every_played_step_states_its_expectation():
    lines = [line for transcript in transcripts() for line in transcript.text.splitlines()]
    played = [line for line in lines if line.startswith(("> play", "> try"))]
    assert len(played) > 200
    assert [line for line in played if " => {" not in line] == []
