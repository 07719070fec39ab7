"""The cases that no small stage gives: odds, boards of full size, and like cards. The referee tries them one by one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from rulejudge.errors import BadInput
from rulejudge.generating.cases import trial_of
from rulejudge.generating.drawing import Drawer, readable, some
from rulejudge.generating.portable import portable
from rulejudge.generating.seeds import point_cases, point_trial, recast
from rulejudge.generating.sketching import Sketcher
from rulejudge.generating.suites.searching import Searcher
from rulejudge.generating.suites.witnessing import Witness, Witnessing
from rulejudge.generating.trials import Trial
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.reading import restore
from rulejudge.positions.schema import key_at
from rulejudge.positions.values import SQUARE
from rulejudge.positions.writing import to_data
from rulejudge.referee.validity import validated
from rulejudge.text import documents

_TRIED = 5  # versions, on one trial
_STAND_INS = 4  # trials, for one version
_ODDS = 40  # cases for each question of odds in the core
_ON_BOARDS = 30  # cases


def _caught(searcher: Searcher, trial: Trial, numbers: Iterable[int], variation: str = "") -> Iterator[Witness]:
    if witness := Witnessing(searcher.pack, searcher.versions, searcher.options).first_caught(
        trial, trial.outcome(searcher.options), numbers
    ):
        yield witness.kept(variation)


def _odds_like(searcher: Searcher, name: str, witnesses: Sequence[Witness], rng: Random) -> Iterator[Witness]:
    """On the positions of the core's questions, where a mistake in those changes the odds too."""
    pack, answers = searcher.pack, set()
    for witness in witnesses:
        case, numbers = witness.case, witness.exposes
        if case.kind != "query" or not case.request.startswith(name):
            continue
        numbers = tuple(each for each in numbers if searcher.bears_on(("odds", name), each))
        drawn = Drawer(case.position, [], rng, portable(pack)).requests(pack.odds[name], 12)
        texts = [text for text in drawn if text.split()[1:2] == case.request.split()[1:2]]
        for text in readable(case.position, "odds", texts)[:1] if numbers else ():
            for found in _caught(searcher, Trial(case.position, "odds", text), numbers):
                if (key := (text, repr(found.case.answer), found.case.goal)) not in answers:
                    answers.add(key)
                    yield replace(found, core_form=f"odds {name}")


def odds(searcher: Searcher, witnesses: Sequence[Witness], rng: Random) -> Iterator[Witness]:
    pack = searcher.pack
    for kind, name in portable(pack).core_forms:
        if kind == "odds":
            yield from islice(_odds_like(searcher, name, witnesses, rng), _ODDS)
    covered = {each.rule for each in searcher.versions}
    for rules, case in point_cases(pack):
        is_wanted = "odds" in case and not covered.isdisjoint(rules)
        if is_wanted and (trial := point_trial(pack, case, searcher.options)) and trial.is_portable:
            form = ("odds", trial.request.split()[0])
            blunt = (number for number, each in enumerate(searcher.versions) if each.is_blunt and each.rule in rules)
            yield from _caught(searcher, trial, (n for n in blunt if searcher.bears_on(form, n)))


def _stand_ins(searcher: Searcher, number: int, witnesses: Sequence[Witness]) -> Iterator[tuple[Witness, Trial]]:
    """The cases in which another card or piece shows the same trait, with this one in its place."""
    value, naming = searcher.versions[number].value, set(searcher.statements_for(number))
    assert value
    own, alike = value.path[-2], (each.value for each in searcher.versions if each.value)
    others = [each.path[-2] for each in alike if (each.member, each.path[-1]) == (value.member, value.path[-1])]
    for witness in witnesses:
        if any(
            searcher.versions[each].is_blunt and naming & {*searcher.statements_for(each)} for each in witness.exposes
        ):
            trial = trial_of(witness.case)
            words = re.findall(r"[\w-]+", repr(to_data(trial.position)))
            for other in [each for each in others if each in words and own not in words][:1]:
                if changed := recast(trial, other, own, printed_kinds(searcher.pack).get(own)):
                    yield witness, changed


def on_other_cards(searcher: Searcher, witnesses: Sequence[Witness]) -> Iterator[Witness]:
    """For each trait that has not been exposed on some card, though it has on another."""
    exposed = {number for witness in witnesses for number in witness.exposes}
    witnessing = Witnessing(searcher.pack, searcher.versions, searcher.options)
    for number, version in enumerate(searcher.versions):
        if version.value and version.value.member and len(version.value.path) > 1 and number not in exposed:
            for source, trial in islice(_stand_ins(searcher, number, witnesses), _STAND_INS):
                with suppress(BadInput):
                    validated(trial.position)
                    if found := witnessing.first_caught(trial, trial.outcome(searcher.options), [number]):
                        yield replace(found, core_form=source.core_form)
                        break


def _bare_board(position: Position) -> Position:
    core = portable(position.pack)
    values = position.values.items()
    kept = {path: each for path, each in values if path[0] == "board" and core.is_core_value(path, each, position)}
    return position.changed(kept)


def _moved(witness: Witness, board: Position, rng: Random) -> Trial | None:
    """A case's pieces and request, on some squares of a larger board."""
    small, core = trial_of(witness.case), portable(board.pack)
    values = {
        path: each for path, each in small.position.values.items() if "square" not in key_at(board.pack, path).type
    }
    start = board.changed({**{path: each for path, each in values.items() if path[0] != "board"}, **board.values})
    sketcher = Sketcher(board.pack, rng, core, start, wanted=small.request.split())
    has_squares = any(SQUARE.fullmatch(word) and word not in start.kinds for word in small.request.split())
    kind, name = witness.core_form.split()
    return sketcher.trial(
        kind, name, "" if has_squares or not readable(start, kind, [small.request]) else small.request
    )


def on_boards(searcher: Searcher, witnesses: Sequence[Witness], rng: Random) -> Iterator[Witness]:
    """The forms whose cases have most to do with squares are tried most."""
    pack = searcher.pack
    boards = [_bare_board(restore(pack, documents.load(pack.examples[name]))) for name in portable(pack).boards]
    spatial = [
        each for each in witnesses if any(path[0] == "board" and path != SIZE for path in each.case.position.values)
    ]
    count = 0
    for witness in rng.sample(spatial, len(spatial)) if boards else ():
        with suppress(BadInput):
            trial = _moved(witness, rng.choice(boards), rng)
            if trial:
                validated(trial.position)
                alike = [each.exposes[0] for each in witnesses if each.core_form == witness.core_form]
                numbers = [*witness.exposes[:2], *some(rng, alike, _TRIED)]
                for found in _caught(searcher, trial, numbers, "on a full board"):
                    count += 1
                    yield replace(found, core_form=witness.core_form)
        if count >= _ON_BOARDS:
            return
