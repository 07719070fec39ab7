"""The commands that make positions and play on from them."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from rulejudge import Played, api
from rulejudge.cli.app import PLAIN, Force, GameName, PositionName, Seed, SharedFlags, command
from rulejudge.cli.output import disputes_and_notes, hint_lines, report, say, say_all, say_json, wrapped
from rulejudge.errors import Place, bad
from rulejudge.positions.position import Position
from rulejudge.positions.sources import read_position
from rulejudge.positions.writing import to_data
from rulejudge.referee.records import read_record, record_at
from rulejudge.referee.ruling import ANSWERED
from rulejudge.referee.validity import validated
from rulejudge.text import documents, files

Out = Annotated[Path | None, typer.Option("--out", "-o", metavar="FILE", help="Write the position to a file.")]
_LISTED = 12


def _events(ruling: Played) -> Iterator[str]:
    return (wrapped(f"{event.says} ({event.rule})", "- ", "  ") for event in ruling.events)


def _next_moves(ruling: Played) -> Iterator[str]:
    if ruling.hints:
        yield "The referee cannot go on without:"
        yield from (line for hint in ruling.hints for line in hint_lines(hint))
        return
    yield "Next:" if ruling.next_moves else ruling.summary
    for piece, own in groupby(ruling.next_moves, lambda move: move.piece):
        moves = list(own)
        if len(moves) > _LISTED or len(ruling.next_moves) > 2 * _LISTED:
            text = f"{piece} {', '.join(dict.fromkeys(move.verb for move in moves))} (see `moves`)"
        elif len(moves) == 1 and not moves[0].args:
            text = moves[0].form
        else:
            text = "; ".join(move.text for move in moves)
        yield wrapped(text, "  ", "    ")


def _read(flags: SharedFlags, name: str) -> tuple[Position, bool]:
    """The position, and whether it was written as JSON."""
    if record_at(name, flags.library):
        return flags.position(name), False
    position, is_json = read_position(name, flags.library, flags.changes, flags.removals)
    return validated(position), is_json


def _hand_over(
    ruling: Played, flags: SharedFlags, text: str, target: Path | None, replace: bool, story: Iterable[str]
) -> int:
    """Write or print the position that play has led to. The story goes aside if the position is printed."""
    if target == Path("-"):
        target = None
    if target:
        files.write(target, text, replace=replace)
    if flags.json:
        say_json(ruling.to_json())
        return ANSWERED
    if not target:
        typer.echo(text, nl=False)
    say_all(story, aside=not target)
    return ANSWERED


@command(
    'apply river "aloy sprint c2" "aloy sneak d2"',
    'apply last-stand "deathbringer activate salvo" "sona evade 2 dodge f4"',
)
def apply(
    flags: SharedFlags,
    position: PositionName,
    moves: Annotated[
        list[str] | None, typer.Argument(metavar="MOVE...", help="Each move in quotes, with its dice.")
    ] = None,
    out: Out = None,
    in_place: Annotated[bool, typer.Option("--in-place", "-i", help="Update the position's own file.")] = False,
    force: Force = False,
) -> int:
    """Play moves, and print the next position.

    Whatever is forced is carried out. What happened goes to standard error, so the position can be piped or saved.
    """
    if in_place and not Path(position).is_file():
        raise bad("--in-place needs a position that is a file.", Place(position))
    if in_place and record_at(position, flags.library):
        raise bad("--in-place would put a position in place of this record. To add to it, use play.", Place(position))
    if in_place and out:
        raise bad("Give --in-place or --out, not both.")
    board, is_json = _read(flags, position)
    ruling = api.apply(board, moves or [], **flags.table)
    if not ruling.position:
        return report(ruling, flags.json)
    story = [*_events(ruling), *disputes_and_notes(ruling), "", *_next_moves(ruling)]
    if in_place:
        from rulejudge.positions.revising import revised  # slow to import

        revision = revised(Path(position), ruling.position, flags.library)
        for section in revision.inlined:
            say(f"Note: {position} now holds all of '{section}', and no longer names its file.", aside=True)
        return _hand_over(ruling, flags, revision.text, Path(position), True, story)
    return _hand_over(ruling, flags, documents.to_text(to_data(ruling.position), out, is_json), out, force, story)


@command("replay practice-hunt-game", "replay practice-quest-game --events")
def replay(
    flags: SharedFlags,
    log: Annotated[str, typer.Argument(metavar="LOG", help="A record: a position and its moves.")],
    events: Annotated[bool, typer.Option("--events", help="List all that happened.")] = False,
) -> int:
    """Check a game record, stopping at the first illegal move."""
    ruling = api.replay(read_record(log, flags.library, flags.changes, flags.removals), **flags.table)
    return report(ruling, flags.json, ["", *_events(ruling)] if events and ruling.position else [])


@command("new horizon", "new last-night --out my-town.yaml", "new last-night --scenario custom", shared=PLAIN)
def new(
    flags: SharedFlags,
    game: GameName,
    scenario: Annotated[
        str | None, typer.Option(metavar="NAME", help="Spell out this scenario's rules and objectives, to change them.")
    ] = None,
    out: Out = None,
    force: Force = False,
) -> int:
    """Write a commented starter position, with every key explained."""
    from rulejudge.positions.starter import starter

    text = starter(flags.library.game(game), scenario)
    if out and out.suffix.lower() == ".json":  # which has no comments
        files.write(out, documents.to_json(documents.parse(text, game)), replace=force)
    elif out:
        files.write(out, text, replace=force)
    if flags.json:
        say_json({"answer": documents.parse(text, game), "text": text})
    else:
        say(f"Wrote {out}." if out else text.rstrip())
    return ANSWERED


@command("setup practice-town --seed 7", "setup practice-town --set jade.at=f6 --out opening.yaml")
def setup(flags: SharedFlags, position: PositionName, seed: Seed = 0, out: Out = None, force: Force = False) -> int:
    """Deal a legal opening position on a board. Pieces and tokens that are there already stay."""
    board, is_json = _read(flags, position)
    ruling = api.setup(board, seed=seed, **flags.table)
    if not ruling.position:
        return report(ruling, flags.json)
    story = [*_events(ruling), *disputes_and_notes(ruling)]
    return _hand_over(ruling, flags, documents.to_text(to_data(ruling.position), out, is_json), out, force, story)
