"""The acceptance cases, and the transcripts of settled edge cases."""

from pathlib import Path

import pytest
from transcripts import replayed, transcripts

import rulejudge
from rulejudge.exchange.cases import failure, read_cases
from rulejudge.exchange.requests import rule_on
from rulejudge.packs.library import Library
from rulejudge.referee.settings import options_for


@pytest.mark.parametrize("case", read_cases([Path(__file__).parent / "cases"]), ids=lambda case: case.name)
def test_case(case):
    assert failure(case, Library()) is None


@pytest.mark.parametrize("transcript", list(transcripts()), ids=lambda transcript: transcript.title)
def test_transcript(transcript):
    assert list(replayed(transcript)) == transcript.text.splitlines()


@pytest.mark.parametrize(("without", "share"), [([], 2), (["fight.pairing"], 3)])
def test_with_pairing_switched_off_a_hero_faces_every_zombie_on_her_space(without, share):
    position = rulejudge.load("last-night", changes=["jade.at=a1", "billy.at=a1", "zombies=a1,a1,a1"])
    assert rule_on("query", "pairing jade", position, options_for(position.pack, without=without)).answer == share
