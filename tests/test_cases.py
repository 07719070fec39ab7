"""The acceptance cases, and the transcripts of settled edge cases."""

from pathlib import Path

import pytest
from transcripts import replayed, transcripts

from rulejudge.exchange.cases import failure, read_cases
from rulejudge.packs.library import Library


@pytest.mark.parametrize("case", read_cases([Path(__file__).parent / "cases"]), ids=lambda case: case.name)
def test_case(case):
    assert failure(case, Library()) is None


@pytest.mark.parametrize("transcript", list(transcripts()), ids=lambda transcript: transcript.title)
def test_transcript(transcript):
    assert list(replayed(transcript)) == transcript.text.splitlines()
