"""The commands that make positions and play on from them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from rulejudge.cli.app import PLAIN, Force, GameName, Given, PositionName, Seed, command
from rulejudge.cli.output import disputes_and_notes, hint_lines, report, say, say_all, say_json, wrapped
from rulejudge.errors import Place, bad
from rulejudge.positions.position import Position
from rulejudge.positions.writing import to_data
from rulejudge.referee import applying
from rulejudge.referee.ruling import ANSWERED, Ruling
from rulejudge.text import documents, files

Out = Annotated[Path | None, typer.Option("--out", "-o", metavar="FILE", help="Write the position to a file.")]
_LISTED = 12


def _events(ruling: Ruling) -> Iterator[str]:
    return (wrapped(f"{event['says']} ({event['rule']})", "- ", "  ") for event in ruling.more["events"])


def _next_moves(ruling: Ruling) -> Iterator[str]:
    if ruling.hints:
        yield "The referee cannot go on without:"
        yield from (line for hint in ruling.hints for line in hint_lines(hint))
        return
    choices = ruling.more["next"]
    yield "Next:" if choices else ruling.summary
    for piece, own in groupby(choices, lambda move: move["piece"]):
        moves = list(own)
        if len(moves) > _LISTED or len(choices) > 2 * _LISTED:
            yield wrapped(
                f"{piece} {', '.join(dict.fromkeys(move['verb'] for move in moves))} (see `moves`)", "  ", "    "
            )
        elif len(moves) == 1 and moves[0]["form"] != moves[0]["text"] and not moves[0]["args"]:
            yield wrapped(moves[0]["form"], "  ", "    ")
        else:
            yield wrapped("; ".join(move["text"] for move in moves), "  ", "    ")


def _written(position: Position, as_json: bool) -> str:
    return (documents.to_json if as_json else documents.to_yaml)(to_data(position))


@command(
    'apply river "aloy sprint c2" "aloy sneak d2"',
    'apply last-stand "deathbringer activate salvo" "sona evade 2 dodge f4"',
)
def apply(
    given: Given,
    position: PositionName,
    moves: Annotated[
        list[str] | None, typer.Argument(metavar="MOVE...", help="Each move in quotes, with its dice.")
    ] = None,
    out: Out = None,
    in_place: Annotated[bool, typer.Option("--in-place", "-i", help="Replace the position's own file.")] = False,
    force: Force = False,
) -> int:
    """Play moves, and print the next position.

    Whatever is forced is carried out. What happened goes to standard error, so the position can be piped or saved.
    """
    if in_place and not Path(position).is_file():
        raise bad("--in-place needs a position that is a file.", Place(position))
    board, is_json = given.read(position)
    options = given.options(board.pack)
    ruling = applying.apply(board, moves or [], options)
    if not ruling.position:
        return report(ruling, given.json)
    target = Path(position) if in_place else out
    text = _written(ruling.position, is_json)
    if target:
        files.write(target, text, replace=force or in_place)
    if given.json:
        say_json(ruling.to_json())
        return ANSWERED
    if not target:
        typer.echo(text, nl=False)
    say_all([*_events(ruling), *disputes_and_notes(ruling), "", *_next_moves(ruling)], aside=not target)
    return ANSWERED


@command("replay practice-hunt-game", "replay practice-quest-game --events")
def replay(
    given: Given,
    log: Annotated[str, typer.Argument(metavar="LOG", help="A record: a position and its moves.")],
    events: Annotated[bool, typer.Option("--events", help="List all that happened.")] = False,
) -> int:
    """Check a game record, stopping at the first illegal move."""
    from rulejudge.exchange.records import read_record

    record = read_record(log, given.library, given.changes, given.removals)
    ruling = applying.replay(record.position, record.moves, record.places, given.options(record.position.pack))
    if step := ruling.more.get("step"):
        place = record.places[step - 1]
        ruling = replace(ruling, notes=(f"This move is on line {place.line} of {place.file}.",))
    return report(ruling, given.json, ["", *_events(ruling)] if events and "events" in ruling.more else [])


@command("new horizon", "new last-night --out my-town.yaml", shared=PLAIN)
def new(given: Given, game: GameName, out: Out = None, force: Force = False) -> int:
    """Write a commented starter position, with every key explained."""
    from rulejudge.positions.starter import starter

    text = starter(given.library.game(game))
    if out:
        files.write(out, text, replace=force)
    if given.json:
        say_json({"answer": documents.parse(text, game), "text": text})
    else:
        say(f"Wrote {out}." if out else text.rstrip())
    return ANSWERED


@command("setup practice-town --seed 7", "setup practice-town --set jade.at=f6 --out opening.yaml")
def setup(given: Given, position: PositionName, seed: Seed = 0, out: Out = None, force: Force = False) -> int:
    """Deal a legal opening position on a board. Pieces and tokens that are there already stay."""
    from rulejudge.solving.dealing import deal

    board, is_json = given.read(position)
    ruling = deal(board, given.options(board.pack), seed)
    if not ruling.position:
        return report(ruling, given.json)
    text = _written(ruling.position, is_json)
    if out:
        files.write(out, text, replace=force)
    if given.json:
        say_json(ruling.to_json())
        return ANSWERED
    if not out:
        typer.echo(text, nl=False)
    say_all(_events(ruling), aside=not out)
    return ANSWERED
