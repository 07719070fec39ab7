"""The public functions. Each gives the same ruling as the command of its name."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypedDict, TypeVar, Unpack, cast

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

Folders = Iterable[str | Path] | Path
Source = Position | str | Path | Mapping[str, Any]
Item = TypeVar("Item", bound=str | Path)


class Readings(TypedDict, total=False):
    """The keywords that every ruling takes."""

    readings: Mapping[str, str]
    edition: str | None
    all_readings: bool


class Legality(Ruling):
    """The ruling of `check`. It is true only if the move is certainly legal."""

    def __bool__(self) -> bool:
        return self.answer is True


def _several(given: Iterable[Item] | Item) -> list[Item]:
    """A lone text is one item, and not a list of letters."""
    return cast("list[Item]", [given] if isinstance(given, str | Path) else list(given))


def _loaded(position: Source) -> Position:
    return position if isinstance(position, Position) else load(position)


def _set_up(position: Source, given: Readings) -> tuple[Position, Options]:
    board = _loaded(position)
    return board, options_for(board.pack, **given)


def load(
    source: str | Path | Mapping[str, Any],
    *,
    changes: Iterable[str] = (),
    removals: Iterable[str] = (),
    packs: Folders = (),
) -> Position:
    """A position from a file, a bundled example, a game's name or plain data. `changes` work as `--set` does."""
    library, changes, removals = Library(_several(packs)), _several(changes), _several(removals)
    if isinstance(source, str | Path):
        return validated(read_position(source, library, changes, removals)[0])
    return validated(from_data(source, library, Place("data"), Path(), changes, removals))


def dumps(position: Position) -> str:
    """The position as YAML."""
    return to_yaml(to_data(position))


def check(position: Source, move: str, **given: Unpack[Readings]) -> Legality:
    board, options = _set_up(position, given)
    return Legality(**vars(applying.check(board, move, options)))


def moves(position: Source, piece: str | None = None, **given: Unpack[Readings]) -> Ruling:
    board, options = _set_up(position, given)
    return legality.moves(board, piece, options)


def query(position: Source, question: str, **given: Unpack[Readings]) -> Ruling:
    board, options = _set_up(position, given)
    return questions.query(board, question, options)


def odds(position: Source, question: str, **given: Unpack[Readings]) -> Ruling:
    board, options = _set_up(position, given)
    return chances.odds(board, question, options)


def apply(position: Source, *played: str | Iterable[str], **given: Unpack[Readings]) -> Ruling:
    """The ruling's `position` is the next one, or None if a move was refused."""
    board, options = _set_up(position, given)
    return applying.apply(board, [move for each in played for move in _several(each)], options)


def replay(record: str | Path, *, packs: Folders = (), **given: Unpack[Readings]) -> Ruling:
    from rulejudge.exchange.records import read_record

    game = read_record(record, Library(_several(packs)))
    return applying.replay(game.position, game.moves, game.places, options_for(game.position.pack, **given))


def ask(words: str, position: Source | None = None, *, packs: Folders = (), **given: Unpack[Readings]) -> Ruling:
    from rulejudge.asking import answering, posing

    board = position if position is None or isinstance(position, Position) else load(position, packs=packs)
    return answering.ask(words, posing.Setting(Library(_several(packs)), board, **given))


def solve(position: Source, options: str = "", **given: Unpack[Readings]) -> Ruling:
    """`options` are the command's own, such as "--move-roll 3"."""
    from rulejudge.solving import brief, reports

    board, settings = _set_up(position, given)
    return reports.solve(board, settings, brief.Brief.from_text(options))


def show(position: Source, *, svg: bool = False, marked: Ruling | None = None) -> str:
    """The board as text or as SVG, with the squares and pieces of a ruling marked."""
    from rulejudge.pictures import scene, terminal
    from rulejudge.pictures import svg as vector

    return (vector if svg else terminal).draw(scene.scene_of(_loaded(position), marked))  # type: ignore[no-any-return]


def rules(game: str, *, packs: Folders = ()) -> list[Rule]:
    return list(Library(_several(packs)).game(game).rules.values())


def disputes(game: str, *, packs: Folders = ()) -> list[Dispute]:
    return list(Library(_several(packs)).game(game).disputes.values())


def verify(*case_files: str | Path, packs: Folders = ()) -> list[tuple[str, str | None]]:
    """Each case's name, with what is wrong with it, or None if it passes."""
    from rulejudge.exchange.cases import failure, read_cases

    library = Library(_several(packs))
    return [(case.name, failure(case, library)) for case in read_cases(case_files)]
