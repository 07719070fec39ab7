"""The public functions. Each gives the same ruling as the command of its name."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypedDict, Unpack

from rulejudge.errors import Place
from rulejudge.logic.worlds import Options
from rulejudge.packs.library import Library
from rulejudge.packs.model import Dispute, Rule
from rulejudge.positions.position import Position
from rulejudge.positions.reading import from_data
from rulejudge.positions.sources import read_position
from rulejudge.positions.writing import to_data
from rulejudge.referee import applying, legality, questions
from rulejudge.referee import odds as chances
from rulejudge.referee.ruling import Ruling
from rulejudge.referee.settings import options_for
from rulejudge.referee.validity import validated
from rulejudge.text.documents import to_yaml

Folders = Iterable[str | Path]


class Readings(TypedDict, total=False):
    """The keywords that every ruling takes."""

    readings: Mapping[str, str]
    edition: str | None
    all_readings: bool


def _options(position: Position, given: Readings) -> Options:
    return options_for(position.pack, **given)


def load(
    source: str | Path | Mapping[str, Any],
    *,
    changes: Iterable[str] = (),
    removals: Iterable[str] = (),
    packs: Folders = (),
) -> Position:
    """A position from a file, a bundled example, a game's name or plain data. `changes` work as `--set` does."""
    library = Library(packs)
    if isinstance(source, str | Path):
        return validated(read_position(source, library, changes, removals)[0])
    return validated(from_data(source, library, Place("data"), Path(), changes, removals))


def dumps(position: Position) -> str:
    """The position as YAML."""
    return to_yaml(to_data(position))


def check(position: Position, move: str, **given: Unpack[Readings]) -> Ruling:
    return applying.check(position, move, _options(position, given))


def moves(position: Position, piece: str | None = None, **given: Unpack[Readings]) -> Ruling:
    return legality.moves(position, piece, _options(position, given))


def query(position: Position, question: str, **given: Unpack[Readings]) -> Ruling:
    return questions.query(position, question, _options(position, given))


def odds(position: Position, question: str, **given: Unpack[Readings]) -> Ruling:
    return chances.odds(position, question, _options(position, given))


def apply(position: Position, *played: str, **given: Unpack[Readings]) -> Ruling:
    """The ruling's `position` is the next one, or None if a move was refused."""
    return applying.apply(position, played, _options(position, given))


def replay(record: str | Path, *, packs: Folders = (), **given: Unpack[Readings]) -> Ruling:
    from rulejudge.exchange.records import read_record

    game = read_record(record, Library(packs))
    return applying.replay(game.position, game.moves, game.places, _options(game.position, given))


def ask(words: str, position: Position | None = None, *, packs: Folders = (), **given: Unpack[Readings]) -> Ruling:
    from rulejudge.asking import answering, posing

    return answering.ask(words, posing.Setting(Library(packs), position, **given))


def solve(position: Position, options: str = "", **given: Unpack[Readings]) -> Ruling:
    """`options` are the command's own, such as "--move-roll 3"."""
    from rulejudge.solving import brief, reports

    return reports.solve(position, _options(position, given), brief.Brief.from_text(options))


def show(position: Position, *, svg: bool = False, marked: Ruling | None = None) -> str:
    """The board as text or as SVG, with the squares and pieces of a ruling marked."""
    from rulejudge.pictures import scene, terminal
    from rulejudge.pictures import svg as vector

    return (vector if svg else terminal).draw(scene.scene_of(position, marked))  # type: ignore[no-any-return]


def rules(game: str, *, packs: Folders = ()) -> list[Rule]:
    return list(Library(packs).game(game).rules.values())


def disputes(game: str, *, packs: Folders = ()) -> list[Dispute]:
    return list(Library(packs).game(game).disputes.values())


def verify(*case_files: str | Path, packs: Folders = ()) -> list[tuple[str, str | None]]:
    """Each case's name, with what is wrong with it, or None if it passes."""
    from rulejudge.exchange.cases import failure, read_cases

    library = Library(packs)
    return [(case.name, failure(case, library)) for case in read_cases(case_files)]
