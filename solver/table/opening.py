"""Opens a table on a position or a record, and decides which file keeps it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rulejudge.errors import BadInput, Place, bad
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.library import Library
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.reading import from_data, usual_position
from rulejudge.positions.sources import read_position
from rulejudge.progress import Progress, quietly
from rulejudge.referee.entries import Correction
from rulejudge.referee.readings import TableReadings, options_for
from rulejudge.referee.records import Record, is_record, read_record, record_at, record_from
from rulejudge.referee.validity import validated
from rulejudge.solving.dealing import is_undealt, opening
from rulejudge.table.drafts import flaws_of
from rulejudge.table.keeping import Keeper
from rulejudge.table.table import Table
from rulejudge.text import documents
from rulejudge.text.spelling import normal


def begun(record: Record) -> Record:
    """A new game on a board with nobody on it begins with the set-up."""
    if record.moves or record.draft or not is_undealt(record.position):
        return record
    return replace(record, position=opening(record.position))


def check_resumable(log: Path, library: Library) -> None:
    try:
        read_record(log, library)
    except BadInput as error:
        message = f"It exists, and is no record that can be resumed. {error.faults[0].message} --force replaces it."
        raise bad(message, Place(str(log))) from None


def record_of(
    source: str | Path, library: Library, changes: Sequence[str] = (), removals: Sequence[str] = ()
) -> Record:
    """A record as it stands, or a new one that starts from a position with the changes made."""
    if record := record_at(source, library):
        correction = [Correction(tuple(changes), tuple(removals))] if changes or removals else []
        places = [*record.places, *(Place("--set") for _ in correction)]
        return replace(record, moves=[*record.moves, *correction], places=places)
    return Record(validated(read_position(source, library, changes, removals)[0]), ())


def record_of_a_draft(position: Position) -> Record:
    """A board with faults is opened to be mended, on the game's usual position."""
    if any(flaw.is_fatal for flaw in flaws_of(position)):
        return Record(usual_position(position.pack), (), draft=position)
    return Record(position, ())


def record_in_text(text: str, name: str, library: Library, game: str | None) -> Record:
    """A record, a position, or a board for this game. It may name no other file."""
    data, place = documents.parse(text, name), Place(name)
    if is_record(data):
        return record_from(data, library, place, None)
    if game and is_a_board(data):
        data = {"game": game, "board": data}
    return record_of_a_draft(from_data(data, library, place, partial=True))


def is_a_board(data: object) -> bool:
    """Whether a file holds only a board, as a position's `board` may name."""
    return isinstance(data, dict) and "game" not in (words := set(map(normal, map(str, data)))) and SIZE[-1] in words


def table_for(
    record: Record, library: Library, keeper: Keeper | None, given: TableReadings, progress: Progress = quietly
) -> Table:
    """Readings that are given are settled for the game, so that its record replays without them."""
    options = options_for(record.position.pack, **given)
    if options.off:
        raise bad("A table cannot switch rules off by itself. Load a pack of house rules.", key="without")
    table = Table(record, library, RulingOptions(all_readings=options.all_readings), keeper, progress)
    if new := {name: each for name, each in options.readings.items() if table.position.readings.get(name) != each}:
        table.settle(new)
    return table
