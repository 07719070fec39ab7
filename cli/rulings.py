"""The commands that rule on one position."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from rulejudge import api
from rulejudge.cli.app import Force, PositionName, SharedFlags, command
from rulejudge.cli.output import chart, grouped, report, say, say_all, say_board, say_json, wrapped
from rulejudge.packs.model import Form
from rulejudge.positions.writing import to_data
from rulejudge.referee import questions
from rulejudge.referee.ruling import ANSWERED
from rulejudge.text import files

Words = Annotated[list[str] | None, typer.Argument(metavar="[QUESTION [ARG]...]", help="Omitted, they are listed.")]


@command(
    'check river "aloy sprint c2"',
    'check river "aloy sprint c2 d2"',
    'check horizon "aloy craft" --set aloy.at=c2 --set board.water=c1-c3',
)
def check(
    flags: SharedFlags,
    position: PositionName,
    move: Annotated[list[str], typer.Argument(metavar="MOVE", help="The piece, the verb and its arguments.")],
) -> int:
    """Is this move legal, and why?"""
    return report(api.check(flags.position(position), " ".join(move), **flags.table), flags.json)


@command("moves river aloy", "moves brawl")
def moves(
    flags: SharedFlags,
    position: PositionName,
    piece: Annotated[str | None, typer.Argument(metavar="[PIECE]", help="Only this piece's moves.")] = None,
) -> int:
    """List every legal move."""
    ruling = api.moves(flags.position(position), piece, **flags.table)
    return report(ruling, flags.json, grouped(ruling.moves))


def list_forms(forms: Mapping[str, Form], as_json: bool) -> int:
    if as_json:
        say_json(
            {
                "answer": [
                    {"name": f.name, "form": f.usage, "help": f.help, "example": f.example} for f in forms.values()
                ]
            }
        )
    else:
        say_all(
            line
            for form in forms.values()
            for line in (form.usage, wrapped(f"{form.help} Example: {form.example}", "    "))
        )
    return ANSWERED


@command("query booklet-range range sona deathbringer", "query last-night token 5 2", "query horizon")
def query(flags: SharedFlags, position: PositionName, question: Words = None) -> int:
    """Answer one exact question, or list the questions."""
    board = flags.position(position)
    if not question:
        return list_forms({**board.pack.questions, questions.VALUE: questions.VALUE_FORM}, flags.json)
    return report(api.query(board, " ".join(question), **flags.table), flags.json)


@command("odds last-night token 4", "odds brawl fight jade")
def odds(flags: SharedFlags, position: PositionName, question: Words = None) -> int:
    """Give exact chances, or list what has them."""
    board = flags.position(position)
    if not question:
        return list_forms(board.pack.odds, flags.json)
    ruling = api.odds(board, " ".join(question), **flags.table)
    bars = [] if ruling.chances is None else ["", *chart(ruling.chances)]
    return report(ruling, flags.json, bars, ruling.heading)


@command(
    "show river",
    'show brawl --mark "destinations stacy"',
    'show booklet-range --mark "barrage-target 3" --svg board.svg',
)
def show(
    flags: SharedFlags,
    position: PositionName,
    mark: Annotated[
        str | None,
        typer.Option(metavar="QUESTION", help="Mark a query's answer: destinations, a route, a range, a target."),
    ] = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the picture to an SVG file.")] = None,
    force: Force = False,
) -> int:
    """Draw the board."""
    board = flags.position(position)
    marked = api.query(board, mark, **flags.table) if mark else None
    if marked and marked.exit_code:
        return report(marked, flags.json)
    if svg:
        files.write(svg, api.show(board, svg=True, marked=marked), replace=force)
    if flags.json:
        picture = api.show(board, marked=marked)
        say_json({"answer": to_data(board), "picture": picture, "marked": marked.to_json() if marked else None})
    elif svg:
        say(f"Wrote {svg}.")
    else:
        say_board(board, marked)
    return ANSWERED
