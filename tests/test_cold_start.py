"""What a single ruling leaves undone. The benchmark measures how long the rest takes."""

import subprocess
import sys
import typing

import pytest

import rulejudge
from rulejudge.logic.slicing import Program
from rulejudge.logic.statements import statements

LISTING_MODULES = """
import atexit, sys
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from rulejudge.__main__ import run
run()
"""
LOGIC = """
legal(Move) :- tries(Move), not refused(Move).
refused(Move) :- tries(Move), raining, not sheltered.
refused(Move) :- plays(card(Card)), spoils(Card, Move).
spoils(Card, Move) :- printed(Card, Move).
raining :- weather(rain; storm).
"""


@pytest.mark.parametrize(("position", "move"), [("river", "aloy sprint c2"), ("brawl", "stacy end")])
def test_a_check_imports_nothing_that_only_other_commands_need(position, move):
    words = [sys.executable, "-c", LISTING_MODULES, "check", position, move]
    modules = subprocess.run(words, capture_output=True, text=True, check=True).stderr.split()
    layers = ("rulejudge.asking", "rulejudge.generating", "rulejudge.pictures", "rulejudge.solving")
    assert [name for name in modules if name.startswith((*layers, "networkx", "rapidfuzz", "rich", "ruamel"))] == []


@pytest.mark.parametrize("name", rulejudge.__all__)
def test_a_public_name_is_found_with_its_annotations(name):
    assert name in dir(rulejudge)
    assert getattr(rulejudge, name).__name__ == name
    typing.get_type_hints(getattr(rulejudge, name))


def test_a_slice_follows_its_facts_whatever_was_sliced_before():
    program = Program(statements(LOGIC, "test.lp"))

    def lines(*more):
        facts = [("tries", "walk"), ("printed", "flood", "walk"), *more]
        return [each.place.line for each in program.slice(["legal"], facts, facts).statements]

    for _ in range(2):
        assert lines() == [2]
        assert lines(("weather", "sun")) == [2]
        assert lines(("weather", "storm")) == [2, 3, 6]
        assert lines(("weather", "storm"), ("sheltered",)) == [2]
        assert lines(("plays", ("card", "flood"))) == [2, 4, 5]
        assert lines(("plays", "walk")) == [2]
