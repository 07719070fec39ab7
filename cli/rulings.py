"""The commands that rule on one position."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any

import typer

from rulejudge.cli.app import Force, Given, PositionName, command
from rulejudge.cli.output import report, say, say_all, say_json, wrapped
from rulejudge.packs.model import Form
from rulejudge.referee import applying, legality, questions
from rulejudge.referee import odds as chances
from rulejudge.referee.ruling import ANSWERED, Ruling
from rulejudge.text import files

Words = Annotated[list[str] | None, typer.Argument(metavar="[QUESTION [ARG]...]", help="Omitted, they are listed.")]
_BAR = 30


def _chart(ruling: Ruling) -> Iterator[str]:
    width = max(map(len, ruling.answer), default=0)
    for outcome, chance in ruling.answer.items():
        share = float(Fraction(chance))
        yield f"  {outcome:<{width}}  {chance:>13}  {share:6.1%}  {'#' * max(1, round(_BAR * share))}"


def _report_odds(ruling: Ruling, as_json: bool, body: list[str]) -> int:
    if "percent" not in ruling.more:
        return report(ruling, as_json, body)
    return report(ruling, as_json, ["", *_chart(ruling), *body], ruling.summary.partition(": ")[0] + ":")


@command(
    'ask "can Aloy shoot from the water?"',
    'ask "range 3 Barrage, Aloy is 1 away, Sona 2, who is hit?"',
    'ask "flipped token 5 and rolled a 2"',
    'ask "how far is Sona from the DB?" --position booklet-range',
)
def ask(
    given: Given,
    words: Annotated[list[str], typer.Argument(metavar="WORDS", help="The question, as you would say it.")],
    position: Annotated[
        str | None, typer.Option("--position", metavar="POSITION", help="Answer about this board.")
    ] = None,
) -> int:
    """Ask a rules question in plain words."""
    from rulejudge.asking.answering import ask as answer
    from rulejudge.asking.posing import Setting

    board = given.position(position) if position else None
    readings = given.readings, given.edition, given.all_readings
    ruling = answer(" ".join(words), Setting(given.library, board, *readings, given.changes, position or ""))
    more = ruling.more
    understood = ["", wrapped(f"Understood as: {more['understood']}", hanging="  ")] if more["understood"] else []
    code = _report_odds(ruling, given.json, [*understood, *_grouped(more.get("moves", []))])
    if not given.json:
        if "example" in more:
            say_all(["", wrapped(f"For example: {more['example']}", hanging="  "), f"  {more['example_command']}"])
        for other in more["also"]:
            say_all(["", wrapped(f"If you meant {other['rule']}: {other['says']} ({other['source']})", hanging="  ")])
        if more["command"]:
            say_all(["", "To repeat this ruling:", f"  {more['command']}"])
    return code


@command('check river "aloy sprint c2 d2"', 'check horizon "aloy craft" --set aloy.at=c2 --set board.water=c1-c3')
def check(
    given: Given,
    position: PositionName,
    move: Annotated[list[str], typer.Argument(metavar="MOVE", help="The piece, the verb and its arguments.")],
) -> int:
    """Is this move legal, and why?"""
    board = given.position(position)
    return report(applying.check(board, " ".join(move), given.options(board.pack)), given.json)


def _grouped(moves: list[dict[str, Any]]) -> Iterator[str]:
    """One paragraph for each piece's verb, or for each fact that its moves hang on."""
    by_piece: dict[str, list[dict[str, Any]]] = {}
    for move in moves:
        by_piece.setdefault(move["piece"], []).append(move)
    for piece, own in by_piece.items():
        yield from ("", f"{piece}:")
        verbs: dict[tuple[str, str], list[str]] = {}
        for move in own:
            rest = move["text"].removeprefix(f"{piece} {move['verb']}").strip()
            verbs.setdefault((move["verb"], " and ".join(move["missing"])), []).append(rest.replace(" ", "\xa0"))
        for (verb, missing), rests in verbs.items():
            lead = f"{verb}, depending on {missing}" if missing else verb
            text = f"{lead}: {', '.join(rest or '(plain)' for rest in rests)}" if any(rests) else lead
            yield wrapped(text, "  ", "      ").replace("\xa0", " ")


@command("moves river aloy", "moves brawl")
def moves(
    given: Given,
    position: PositionName,
    piece: Annotated[str | None, typer.Argument(metavar="[PIECE]", help="Only this piece's moves.")] = None,
) -> int:
    """List every legal move."""
    board = given.position(position)
    ruling = legality.moves(board, piece, given.options(board.pack))
    return report(ruling, given.json, _grouped(ruling.more["moves"]))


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
def query(given: Given, position: PositionName, question: Words = None) -> int:
    """Answer one exact question, or list the questions."""
    board = given.position(position)
    if not question:
        return list_forms({**board.pack.questions, questions.VALUE: questions.VALUE_FORM}, given.json)
    return report(questions.query(board, " ".join(question), given.options(board.pack)), given.json)


@command("odds last-night token 4", "odds brawl fight jade")
def odds(given: Given, position: PositionName, question: Words = None) -> int:
    """Give exact chances, or list what has them."""
    board = given.position(position)
    if not question:
        return list_forms(board.pack.odds, given.json)
    return _report_odds(chances.odds(board, " ".join(question), given.options(board.pack)), given.json, [])


@command(
    "show river",
    'show brawl --mark "destinations stacy"',
    'show booklet-range --mark "barrage-target 3" --svg board.svg',
)
def show(
    given: Given,
    position: PositionName,
    mark: Annotated[
        str | None,
        typer.Option(metavar="QUESTION", help="Mark a query's answer: destinations, a route, a range, a target."),
    ] = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the picture to an SVG file.")] = None,
    force: Force = False,
) -> int:
    """Draw the board."""
    from rulejudge.pictures import scene, terminal
    from rulejudge.pictures import svg as vector
    from rulejudge.positions.writing import to_data

    board = given.position(position)
    marked = questions.query(board, mark, given.options(board.pack)) if mark else None
    if marked and marked.exit_code:
        return report(marked, given.json)
    drawn = scene.scene_of(board, marked)
    if svg:
        files.write(svg, vector.draw(drawn), replace=force)
    if given.json:
        say_json(
            {"answer": to_data(board), "picture": terminal.draw(drawn), "marked": marked.to_json() if marked else None}
        )
    else:
        say(f"Wrote {svg}." if svg else terminal.draw(drawn))
    return ANSWERED
