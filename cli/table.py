"""The commands that keep a game at the table: at a prompt, or on a page."""

import json
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulejudge.cli.app import Force, SharedFlags, command, position_names
from rulejudge.cli.output import progress, say, say_all
from rulejudge.errors import BadInput, Place, bad
from rulejudge.referee.records import Record, record_at
from rulejudge.referee.ruling import ANSWERED
from rulejudge.text import files

if TYPE_CHECKING:
    from rulejudge import Table

Start = Annotated[
    str | None,
    typer.Argument(
        metavar="[POSITION]",
        help="A position, a bundled example, or a record to resume. It may be left out.",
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


def _resumed(flags: SharedFlags, record: Record | None, log: Path | None, force: bool) -> "Table | None":
    """The game that the log holds already. Changes that no position has taken are made to it."""
    if not log or force or not files.exists(log):
        return None
    from rulejudge.table import opening

    opening.check_resumable(log, flags.library)
    changes, removals = ((), ()) if record else (flags.changes, flags.removals)
    return kept_table(flags, opening.record_of(log, flags.library, changes, removals), str(log), log, False)


def _latest(flags: SharedFlags) -> "Table | None":
    """The last game that was saved in the usual place, if it can be resumed."""
    from rulejudge.table.keeping import latest_saved

    latest = latest_saved()
    try:
        table = _resumed(flags, None, latest, force=False)
    except BadInput as error:
        say(f"Your last game is not resumed. {error}", aside=True)
        return None
    if table:
        say("Resumed your last game. To start another, use the page's menu.", aside=True)
    return table


def _start(flags: SharedFlags, source: str | None, log: Path | None) -> tuple[Record | None, Path | None]:
    """What to start from, and the log unless that is the very same record."""
    from rulejudge.table import opening

    if not source and (flags.changes or flags.removals) and not (log and files.exists(log)):
        raise bad("This changes a position, and none is given.", Place("--set"))
    if source and log and files.is_same(Path(source), log):
        if not record_at(source, flags.library):
            raise bad("The record needs a file of its own, and not the position's.", Place(str(log)))
        log = None
    return opening.record_of(source, flags.library, flags.changes, flags.removals) if source else None, log


@command("play", "play brawl --log game.yaml", "play game.yaml")
def play(flags: SharedFlags, position: Start = None, log: Log = None, force: Force = False) -> int:
    """Keep a game at the table: one prompt for moves, questions and corrections.

    The record is saved after every move. Give it in place of a position to resume the game.
    """
    from rulejudge.cli.prompt import converse
    from rulejudge.table.opening import begun

    if position == "-":
        raise bad("Standard input holds the lines to play, so the position must be a file.", Place("-"))
    # A game's name alone gives nothing to play on, so the rest is asked for.
    is_bare = position and not flags.changes and not Path(position).is_file()
    game = flags.library.find(position) if position and is_bare else None
    record, log = _start(flags, None if game else position, log)
    record = record and begun(record)
    table = _resumed(flags, record, log, force)
    if table and ((record and table.record.position != record.position) or (game and table.position.pack is not game)):
        raise bad("It holds another game. Leave POSITION out to resume it, or add --force.", Place(str(log)))
    if not table and record:
        table = kept_table(flags, record, position, log, force)
    if not table and log:
        files.check_writable(log, replace=force)
    return converse(table, game, flags, lambda start: kept_table(flags, Record(start, ()), None, log, force))


@command("serve", "serve practice-town --log game.yaml", "serve game.yaml --lan --no-browser")
def serve(
    flags: SharedFlags,
    position: Start = None,
    log: Log = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="Omitted, 8642 if it is free.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let the local network in, by a link with a token.")] = False,
    force: Force = False,
) -> int:
    """Point at the board: a page on this computer to draw, ask, play and check a scenario.

    It runs until Ctrl-C. The record is saved as `play` saves it. With no position or log, it resumes your last game.
    """
    import webbrowser

    from rulejudge.cli.page import server
    from rulejudge.cli.page.desk import Desk
    from rulejudge.table.keeping import saved_games

    with server.listening(port, lan) as listener:
        record, log = _start(flags, position, log)
        # The page may have redrawn the start, so the same command resumes its log whatever that holds.
        if table := _resumed(flags, record, log, force):
            say(f"Resumed the game in {log}. To start afresh there, add --force.", aside=True)
        elif record:
            table = kept_table(flags, record, position, log, force)
        elif log:
            files.check_writable(log, replace=force)
        elif not force:
            table = _latest(flags)
        desk = Desk(flags.library, table, lambda start: kept_table(flags, start, None, log, force), named=bool(log))
        access, links = server.access_to(listener, lan)
        kept = table.keeper.path if table and table.keeper else log or saved_games()
        if flags.json:
            typer.echo(json.dumps({"answer": links[0], "links": links, "record": str(kept)}))
        else:
            others = (f"On the local network: {link}" for link in links[1:])
            say_all([f"The page is at {links[0]}", *others, f"Each change is saved in {kept}", "Ctrl-C stops it."])
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(links[0],), daemon=True).start()
        server.run(desk, listener, access)
    return ANSWERED
