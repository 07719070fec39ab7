"""The commands for questions in plain words."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from rulejudge import MoveList, Odds, api
from rulejudge.cli.app import PLAIN, AnyGame, SharedFlags, command
from rulejudge.cli.output import chart, citation, grouped, hint_lines, report, say_all, say_first, say_json, wrapped
from rulejudge.packs.model import Rule
from rulejudge.referee.catalogue import look_up
from rulejudge.referee.ruling import ANSWERED
from rulejudge.referee.wording import cite

if TYPE_CHECKING:
    from rulejudge import Answer, Point

_FURTHER = 2  # the further rules that a short answer cites


def _worked_out(answer: "Answer") -> Iterator[str]:
    if isinstance(answer.computed, Odds) and answer.computed.chances is not None:
        yield from chart(answer.computed.chances)
    if isinstance(answer.computed, MoveList):
        yield from grouped(answer.computed.moves)


def _others(answer: "Answer") -> Iterator[str]:
    if answer.kind == "closest":
        yield "The closest points:"
        for number, rule in enumerate(answer.also, 1):
            yield wrapped(rule.statement, f"  {number}. ", "     ")
            yield wrapped(citation(cite(rule)), "     ")
    else:
        yield from (wrapped(f"See also: {rule.statement} ({rule.source})", hanging="  ") for rule in answer.also)


def _reasons(answer: "Answer") -> Iterator[str]:
    if answer.is_overview:
        for reason in answer.because:
            yield from (wrapped(reason.says, "- ", "  "), wrapped(citation(reason), "    "))
        return
    if answer.point:
        yield wrapped(citation(answer.because[0]), "  ", "    ")
        return
    for number, reason in enumerate(answer.because):
        if number == 0:
            yield from (wrapped(reason.says, "  "), wrapped(citation(reason), "  ", "    "))
        elif reason.particulars or number <= _FURTHER:
            yield wrapped(f"{reason.particulars} {citation(reason)}".strip(), "  ", "    ")


def in_short(answer: "Answer") -> Iterator[str]:
    """All that follows the first line, for a table that wants to get on with the game."""
    yield from _worked_out(answer)
    if answer.understood and not answer.point and not answer.on_board:
        yield wrapped(f"Understood as: {answer.understood}", "  ", "    ")
    for hint in answer.hints:
        yield from hint_lines(hint)
    yield from _reasons(answer)
    if answer.suggestion:
        yield f"Nearest legal move: {answer.suggestion}"
    for other in answer.alternatives:
        outcome = f" Then: {other.summary}" if other.summary else ""
        flags = " ".join(f"--reading\xa0{name}={reading}" for name, reading in other.readings.items())
        yield wrapped(f"Disputed: {other.meaning}{outcome} ({flags})", hanging="  ").replace("\xa0", " ")
    yield from _others(answer)
    yield from (wrapped(f"Note: {note}", hanging="  ") for note in answer.notes)


def _in_full(answer: "Answer") -> None:
    understood = ["", wrapped(f"Understood as: {answer.understood}", hanging="  ")] if answer.understood else []
    report(answer, False, [*_worked_out(answer), *understood], answer.heading)
    if answer.also:
        say_all(["", *_others(answer)])
    if answer.example:
        say_all(["", wrapped(f"For example: {answer.example.says}", hanging="  "), f"  {answer.example.command}"])
    if answer.command:
        say_all(["", "To repeat this ruling:", f"  {answer.command}"])


@command(
    'ask "can Aloy shoot from the water?"',
    'ask "range 3 Barrage, Aloy is 1 away, Sona 2, who is hit?"',
    'ask "who wins ties" --game last-night',
    'ask "how far is Sona from the DB?" --position booklet-range',
)
def ask(
    flags: SharedFlags,
    words: Annotated[list[str], typer.Argument(metavar="WORDS", help="The question, as you would say it.")],
    position: Annotated[
        str | None, typer.Option("--position", metavar="POSITION", help="Answer about this board.")
    ] = None,
    game: Annotated[str | None, typer.Option("--game", metavar="GAME", help="Answer for this game only.")] = None,
    full: Annotated[
        bool, typer.Option("--full", help="Add every rule behind it, an example and the command that repeats it.")
    ] = False,
) -> int:
    """Ask a rules question in plain words."""
    answer = api.ask(
        " ".join(words),
        position or None,
        game=game,
        changes=flags.changes,
        removals=flags.removals,
        packs=flags.library,
        **flags.table,
    )
    if flags.json:
        return report(answer, as_json=True)
    for number, part in enumerate(answer.parts or [answer]):
        if number:
            say_all([""])
        if full:
            _in_full(part)
        else:
            say_first(part.heading, part.exit_code)
            say_all(in_short(part))
    return answer.exit_code


def _point_lines(point: "Point", rule: Rule) -> Iterator[str]:
    question = point.leading_question
    if question:
        yield wrapped(question.text, "  ")
    verdict = f"{question.verdict.title()}. " if question and question.verdict else ""
    yield wrapped(f"{verdict}{point.says}", "    ")
    if point.source != rule.source:
        yield wrapped(point.source, "    ")
    if point.disputes:
        yield wrapped(f"Disputes: {', '.join(point.disputes)}", "    ")


@command("faq last-night hunger", "faq horizon water", "faq victor", shared=PLAIN)
def faq(
    flags: SharedFlags,
    game: AnyGame = None,
    name: Annotated[str | None, typer.Argument(metavar="[ID]", help="A rule's id, or a word of one.")] = None,
) -> int:
    """List the points that players argue over, rule by rule."""
    listed = []
    for pack, own in groupby(look_up(flags.library, game, name, lambda pack: pack.rules, "rule"), lambda each: each[0]):
        points = api.faq(pack.name, packs=flags.library)
        listed += [(pack, rule, [each for each in points if each.rules[0] == rule.id]) for _, rule in own]
    if flags.json:
        say_json({"answer": [{"game": pack.name, **each.to_json()} for pack, _, points in listed for each in points]})
        return ANSWERED
    for _, rule, points in listed:
        lines = (line for each in points for line in _point_lines(each, rule))
        say_all([wrapped(citation(cite(rule)), hanging="  "), *lines, ""])
    return ANSWERED
