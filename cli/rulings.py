"""The commands that rule on one position."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulejudge import ListedMove, MoveList, Odds, api
from rulejudge.cli.app import Force, PositionName, SharedFlags, command
from rulejudge.cli.output import report, say, say_all, say_json, wrapped
from rulejudge.packs.model import Form
from rulejudge.positions.writing import to_data
from rulejudge.referee import questions
from rulejudge.referee.ruling import ANSWERED
from rulejudge.text import files

if TYPE_CHECKING:
    from rulejudge import Answer

Words = Annotated[list[str] | None, typer.Argument(metavar="[QUESTION [ARG]...]", help="Omitted, they are listed.")]
_BAR = 30


def _chart(chances: Mapping[str, Fraction]) -> Iterator[str]:
    width = max(map(len, chances), default=0)
    for outcome, chance in chances.items():
        exact, share = f"{chance.numerator}/{chance.denominator}", float(chance)
        yield f"  {outcome:<{width}}  {exact:>13}  {share:6.1%}  {'#' * max(1, round(_BAR * share))}"


def _answer_lines(answer: "Answer") -> Iterator[str]:
    if isinstance(answer.computed, Odds) and answer.computed.chances is not None:
        yield from ("", *_chart(answer.computed.chances))
    if answer.understood:
        yield from ("", wrapped(f"Understood as: {answer.understood}", hanging="  "))
    if isinstance(answer.computed, MoveList):
        yield from _grouped(answer.computed.moves)


def _afterword(answer: "Answer") -> Iterator[str]:
    if answer.example:
        yield from ("", wrapped(f"For example: {answer.example.says}", hanging="  "), f"  {answer.example.command}")
    for rule in answer.also:
        yield from ("", wrapped(f"If you meant {rule.id}: {rule.statement} ({rule.source})", hanging="  "))
    if answer.command:
        yield from ("", "To repeat this ruling:", f"  {answer.command}")


@command(
    'ask "can Aloy shoot from the water?"',
    'ask "range 3 Barrage, Aloy is 1 away, Sona 2, who is hit?"',
    'ask "flipped token 5 and rolled a 2"',
    'ask "how far is Sona from the DB?" --position booklet-range',
)
def ask(
    flags: SharedFlags,
    words: Annotated[list[str], typer.Argument(metavar="WORDS", help="The question, as you would say it.")],
    position: Annotated[
        str | None, typer.Option("--position", metavar="POSITION", help="Answer about this board.")
    ] = None,
) -> int:
    """Ask a rules question in plain words."""
    answer = api.ask(
        " ".join(words),
        position or None,
        changes=flags.changes,
        removals=flags.removals,
        packs=flags.library,
        **flags.table,
    )
    heading = answer.computed.heading if isinstance(answer.computed, Odds) else None
    code = report(answer, flags.json, _answer_lines(answer), heading)
    if not flags.json:
        say_all(_afterword(answer))
    return code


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


def _grouped(moves: Iterable[ListedMove]) -> Iterator[str]:
    """One paragraph for each piece's verb, or for each fact that its moves hang on."""
    by_piece: dict[str, list[ListedMove]] = {}
    for move in moves:
        by_piece.setdefault(move.piece, []).append(move)
    for piece, own in by_piece.items():
        yield from ("", f"{piece}:")
        verbs: dict[tuple[str, str], list[str]] = {}
        for move in own:
            unbroken = move.argument_text.replace(" ", "\xa0")
            verbs.setdefault((move.verb, " and ".join(move.missing)), []).append(unbroken)
        for (verb, missing), rests in verbs.items():
            lead = f"{verb}, depending on {missing}" if missing else verb
            text = f"{lead}: {', '.join(rest or '(plain)' for rest in rests)}" if any(rests) else lead
            yield wrapped(text, "  ", "      ").replace("\xa0", " ")


@command("moves river aloy", "moves brawl")
def moves(
    flags: SharedFlags,
    position: PositionName,
    piece: Annotated[str | None, typer.Argument(metavar="[PIECE]", help="Only this piece's moves.")] = None,
) -> int:
    """List every legal move."""
    ruling = api.moves(flags.position(position), piece, **flags.table)
    return report(ruling, flags.json, _grouped(ruling.moves))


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
    chart = [] if ruling.chances is None else ["", *_chart(ruling.chances)]
    return report(ruling, flags.json, chart, ruling.heading)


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
    else:
        say(f"Wrote {svg}." if svg else api.show(board, marked=marked))
    return ANSWERED
