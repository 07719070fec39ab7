"""The command that keeps a game at the table."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulejudge.cli.app import Force, SharedFlags, command, position_names
from rulejudge.cli.output import progress
from rulejudge.errors import Place, bad
from rulejudge.referee.records import Record, record_at
from rulejudge.text import files

if TYPE_CHECKING:
    from rulejudge import Table

Start = Annotated[
    str | None,
    typer.Argument(
        metavar="[POSITION]",
        help="A position, a bundled example, or a record to resume. Omitted, you are asked.",
        autocompletion=position_names,
    ),
]
Log = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Keep the record here, or resume it. Omitted, it goes among your saved games."),
]


def kept_table(flags: SharedFlags, record: Record, source: str | None, log: Path | None, force: bool) -> "Table":
    """A table whose record goes to the log, or back to the file that it came from, or else to a new file."""
    from rulejudge.table import keeping, opening

    is_own = bool(source and Path(source).is_file() and record_at(source, flags.library))
    path = log or (Path(str(source)) if is_own else keeping.usual_file(record.position.game))
    resumed = is_own and files.is_same(path, Path(str(source)))
    if log and not resumed:
        files.check_writable(log, replace=force)
    with progress() as update:
        return opening.table_for(record, flags.library, keeping.Keeper(path, resumed, force), flags.table, update)


def opened(flags: SharedFlags, source: str | None, log: Path | None, force: bool, any_start: bool) -> "Table | None":
    """None if there is nothing to start from. A log that holds this game already is resumed."""
    from rulejudge.table import opening

    if source and log and files.is_same(Path(source), log) and not record_at(source, flags.library):
        raise bad("The record needs a file of its own, and not the position's.", Place(str(log)))
    record = opening.record_of(source, flags.library, flags.changes, flags.removals) if source else None
    is_elsewhere = log and not force and not (source and files.is_same(Path(source), log))
    if log and is_elsewhere and (kept := opening.kept_in(log, flags.library)):
        if record and not any_start and record.position != kept.position:
            raise bad("It holds another game. Leave POSITION out to resume it, or add --force.", Place(str(log)))
        changes, removals = ((), ()) if record else (flags.changes, flags.removals)
        source, record = str(log), opening.record_of(log, flags.library, changes, removals)
    return kept_table(flags, record, source, log, force) if record else None


@command("play", "play brawl --log game.yaml", "play game.yaml")
def play(flags: SharedFlags, position: Start = None, log: Log = None, force: Force = False) -> int:
    """Keep a game at the table: one prompt for moves, questions and corrections.

    The record is saved after every move. Give it in place of a position to resume the game.
    """
    from rulejudge.cli.prompt import converse

    if position == "-":
        raise bad("Standard input holds the lines to play, so the position must be a file.", Place("-"))
    table = opened(flags, position, log, force, any_start=False)
    if not table and (flags.changes or flags.removals):
        raise bad("This changes a position, and none is given.", Place("--set"))
    if not table and log:
        files.check_writable(log, replace=force)
    return converse(table, flags, lambda start: kept_table(flags, Record(start, ()), None, log, force))
