"""The points in the catalogues: their cases, their examples and their form."""

from collections import defaultdict
from pathlib import Path

import pytest
from question_scores import labels

import rulejudge
from rulejudge.asking import cases
from rulejudge.asking.points import OVERVIEW, overviews_of, unprinted_of
from rulejudge.asking.posing import Question
from rulejudge.asking.vocabulary import PAUSE, tokens
from rulejudge.packs.library import library_of
from rulejudge.referee.readings import options_for

GAMES = ["horizon", "last-night"]
FILES = [(game, path.name) for game in GAMES for path in library_of().game(game).table_files("catalogue")]


@pytest.fixture(scope="module")
def points():
    return {game: rulejudge.faq(game) for game in GAMES}


def spelling(text):
    return tuple(word for word in tokens(text) if word != PAUSE)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "file"), FILES)
def test_the_logic_passes_each_case(points, game, file):
    own = [point for point in points[game] if point.case and Path(point.place.file).name == file]
    pack, question = library_of().game(game), Question("", library_of(), options_for)
    assert [point.id for point in own if not cases.passed(pack, cases.case_of(point), question)] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_rule_with_logic_has_cases(points, game):
    rules = library_of().game(game).rules
    enforced = [point for point in points[game] if point.name != OVERVIEW and not rules[point.rules[0]].stated]
    assert [point.id for point in enforced if not point.case and not point.untested] == []
    assert {rule for rule in rules if not rules[rule].stated} - {
        each.rules[0] for each in enforced if each.case
    } == set()


@pytest.mark.parametrize("game", GAMES)
def test_no_question_has_both_verdicts(points, game):
    verdicts = defaultdict(set)
    for point in points[game]:
        for question in point.questions:
            verdicts[spelling(question.text)].add(question.verdict)
    assert [" ".join(words) for words, found in verdicts.items() if {"yes", "no"} <= found] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_ruling_reads_all_of_the_catalogue_but_its_points(game):
    pack = library_of().game(game)
    whole = pack.merged("catalogue")
    assert pack.table("catalogue") == {
        rule: {key: value for key, value in entry.items() if key != "points"} for rule, entry in whole.items()
    }
    assert pack.table("catalogue").places == whole.places


def test_no_real_question_is_an_example(points):
    packs = library_of().games.values()
    further = [point for pack in packs for point in (*overviews_of(pack), *unprinted_of(pack))]
    examples = {
        spelling(each.text)
        for point in (*points["horizon"], *points["last-night"], *further)
        for each in point.questions
    }
    real = [label["ask"] for path in Path(__file__).parent.glob("questions/real-*.yaml") for label in labels(path)]
    # Only the count is shown, since some of these are to stay unread.
    assert (len(real), sum(spelling(text) in examples for text in real)) == (61, 0)
