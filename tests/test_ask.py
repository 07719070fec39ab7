"""Questions in plain words."""

import shlex
from collections import Counter
from pathlib import Path

import pytest
from question_scores import graded

import rulejudge
from rulejudge.asking import answering
from rulejudge.asking.posing import Setting
from rulejudge.packs.library import Library

QUESTIONS = Path(__file__).parent / "questions"


@pytest.mark.parametrize("name", ["development", "development-2", "development-3", "held-out"])
def test_labelled_questions(name):
    tally = Counter(mark for mark, _, _ in graded(QUESTIONS / f"{name}.yaml"))
    assert tally["right"] >= 0.85 * tally.total()
    assert tally["wrong"] <= 0.03 * tally.total()


@pytest.mark.parametrize(
    "words",
    [
        "Token 5, rolled a 2",
        "range 3 Barrage, Aloy is 1 away, Sona 2, who is hit?",
        "can i shoot frm the water",
        "can i pay bludgeon off the deck",
        "chance that vic with a crowbar gets hurt in a fight",
    ],
)
def test_the_printed_command_repeats_the_ruling(cli, words):
    asked = cli("ask", words, "--json")
    repeated = cli(*shlex.split(asked.json["command"])[1:], "--json")
    assert (repeated.code, repeated.json["answer"]) == (asked.code, asked.json["answer"])
    assert len(asked.json["summary"].split()) > 3


@pytest.mark.parametrize("game", ["horizon", "last-night"])
def test_every_rule_has_a_worked_example_that_runs(cli, game):
    library = Library()
    for rule in library.game(game).rules.values():
        _, command = answering.example(library.game(game), rule, Setting(library))
        assert cli(*shlex.split(command)[1:]).code in (0, 1), command


@pytest.mark.parametrize(
    ("example", "words", "answer"),
    [
        ("river", "can aloy sprint to c2 then d2?", False),
        ("river", "could aloy hit the cultist with her bow", True),
        ("river", "how far is the thug from sona", 4),
        ("booklet-range", "who does a range 3 barage hit", ["aloy"]),
        ("brawl", "can stacey get to b2", True),
        ("brawl", "where can z2 move", ["d2"]),
        ("brawl", "how many dice does vic roll", 3),
        ("brawl", "have we won?", "ongoing"),
    ],
)
def test_questions_about_a_board(example, words, answer):
    assert rulejudge.ask(words, rulejudge.load(example)).answer == answer


def test_a_particular_with_no_place_stops_the_computing():
    assert rulejudge.ask("stacy rolled 5 and 2, zed rolled 4").answer == "fended-off"
    assert rulejudge.ask("stacy rolled 5 and 2 and used 3 cards, zed rolled 4").answer != "fended-off"


def test_a_settled_dispute_is_not_reported():
    assert rulejudge.ask("what does rebellious do").alternatives
    assert not rulejudge.ask("what does rebellious do", edition="english").alternatives
