"""Opens a table on a position or a record, and decides which file keeps it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rulejudge.errors import BadInput, Place, bad
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.library import Library
from rulejudge.positions.position import Position
from rulejudge.positions.sources import read_position
from rulejudge.progress import Progress, quietly
from rulejudge.referee.entries import Correction
from rulejudge.referee.readings import TableReadings, options_for
from rulejudge.referee.records import Record, read_record, record_at
from rulejudge.referee.validity import validated
from rulejudge.solving.dealing import is_undealt, opening
from rulejudge.table.keeping import Keeper
from rulejudge.table.table import Table
from rulejudge.text import files


def start_of(position: Position) -> Position:
    """A board with nobody on it begins with the set-up."""
    return opening(position) if is_undealt(position) else position


def kept_in(log: Path, library: Library) -> Record | None:
    """The game that a file holds already. Anything else that is there is refused."""
    if not files.exists(log):
        return None
    try:
        return read_record(log, library)
    except BadInput as error:
        message = f"It exists, and is no record that can be resumed. {error.faults[0].message} --force replaces it."
        raise bad(message, Place(str(log))) from None


def record_of(source: str | Path, library: Library, changes: Sequence[str], removals: Sequence[str]) -> Record:
    """A record as it stands, or a new one that starts from a position with the changes made."""
    if record := record_at(source, library):
        correction = [Correction(tuple(changes), tuple(removals))] if changes or removals else []
        places = [*record.places, *(Place("--set") for _ in correction)]
        return replace(record, moves=[*record.moves, *correction], places=places)
    return Record(start_of(validated(read_position(source, library, changes, removals)[0])), ())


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
