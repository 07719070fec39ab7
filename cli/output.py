"""Prints rulings for people. Every line goes through `printable`, so a user's text cannot steer the terminal."""

import os
import shutil
import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from typing import TYPE_CHECKING

import typer

from rulejudge.positions.position import Position
from rulejudge.progress import Status
from rulejudge.referee.results import ListedMove
from rulejudge.referee.ruling import Alternative, Hint, Reason, Ruling
from rulejudge.text.documents import to_json
from rulejudge.text.spelling import printable

if TYPE_CHECKING:
    from rich.progress import Progress

_REDRAW_SECONDS = 0.2
_BAR = 30
_COLOURS = {0: "green", 1: "red", 3: "yellow"}
BASES = {"printed": "", "reported": ", from players' reports", "assumed": ", assumed"}


def say(text: str = "", *, aside: bool = False, colour: str | None = None) -> None:
    """Print a line; an aside goes to standard error."""
    text = printable(text)
    if colour and not os.environ.get("NO_COLOR"):
        text = typer.style(text, fg=colour, bold=True)
    typer.echo(text, err=aside)


def say_all(lines: Iterable[str], *, aside: bool = False) -> None:
    for line in lines:
        say(line, aside=aside)


def say_json(data: object) -> None:
    typer.echo(to_json(data), nl=False)


def wrapped(text: str, indent: str = "", hanging: str | None = None) -> str:
    width = max(40, min(100, shutil.get_terminal_size((80, 24)).columns))
    following = indent if hanging is None else hanging
    return textwrap.fill(
        text, width, initial_indent=indent, subsequent_indent=following, break_on_hyphens=False, break_long_words=False
    )


def say_first(answer: str, exit_code: int) -> None:
    say(wrapped(answer), colour=_COLOURS[exit_code])


def citation(reason: Reason) -> str:
    return f"{reason.source} ({reason.rule}{BASES[reason.basis]})"


def _alternative(other: Alternative) -> Iterator[str]:
    yield ""
    yield wrapped(f"Disputed: {other.meaning}", hanging="  ")
    if other.summary:
        yield wrapped(f"By that reading: {other.summary}", "  ")
    yield "  " + " ".join(f"--reading {name}={reading}" for name, reading in other.readings.items())


def hint_lines(hint: Hint) -> Iterator[str]:
    yield wrapped(f"{hint.key}: {hint.help}", "  ", "    ")
    for values, summary in hint.answers.items():
        yield wrapped(f"if {values}: {summary}", "    ", "      ")
    yield f"    Supply it with: {hint.supply}"


def explanation(ruling: Ruling) -> Iterator[str]:
    """All that follows the answer."""
    for hint in ruling.hints:
        yield from ("", *hint_lines(hint))
    for reason in ruling.because:
        says = [] if reason.says == ruling.summary else [wrapped(reason.says, "  ")]
        yield from ("", *says, wrapped(citation(reason), "  ", "    "))
    if ruling.suggestion:
        yield from ("", f"Nearest legal move: {ruling.suggestion}")
    yield from disputes_and_notes(ruling)


def disputes_and_notes(ruling: Ruling) -> Iterator[str]:
    for other in ruling.alternatives:
        yield from _alternative(other)
    for note in ruling.notes:
        yield from ("", wrapped(f"Note: {note}", hanging="  "))


def chart(chances: Mapping[str, Fraction]) -> Iterator[str]:
    width = max(map(len, chances), default=0)
    for outcome, chance in chances.items():
        exact, share = f"{chance.numerator}/{chance.denominator}", float(chance)
        yield f"  {outcome:<{width}}  {exact:>13}  {share:6.1%}  {'#' * max(1, round(_BAR * share))}"


def grouped(moves: Iterable[ListedMove]) -> Iterator[str]:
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


def report(ruling: Ruling, as_json: bool, body: Iterable[str] = (), headline: str | None = None) -> int:
    """The answer first, then the reasons. Returns the exit code."""
    if as_json:
        say_json(ruling.to_json())
    else:
        say_first(headline or ruling.summary, ruling.exit_code)
        say_all([*body, *explanation(ruling)])
    return ruling.exit_code


def _bar() -> "Progress":
    from rich import progress as rich  # slow to import
    from rich.console import Console

    text = rich.TextColumn("{task.description}", markup=False)
    columns = (rich.BarColumn(), rich.TaskProgressColumn(), text, rich.TimeRemainingColumn(compact=True), "left")
    # It has no thread of its own, and leaves the standard streams alone.
    return rich.Progress(
        *columns,
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        speed_estimate_period=3600,
    )


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """One line on a terminal that is rewritten as work goes on, and wiped at the end. It is a bar if it can be."""
    bar: Progress | None = None
    drawn = 0.0

    def update(text: str) -> None:
        nonlocal bar, drawn
        if not sys.stderr.isatty():
            return
        if not isinstance(text, Status):
            typer.echo(f"\r\x1b[K{printable(text)[:79]}", nl=False, err=True, color=True)
        elif not bar:
            bar = _bar()
            bar.add_task(printable(text), total=1)
            bar.start()
        elif time.monotonic() - drawn > _REDRAW_SECONDS:
            drawn = time.monotonic()
            bar.update(bar.task_ids[0], completed=text.share, description=printable(text), refresh=True)

    try:
        yield update
    finally:
        if bar:
            bar.stop()
        update("")


def say_board(position: Position, marked: Ruling | None = None) -> None:
    """In colour on a terminal that has it."""
    from rulejudge.pictures import scene, terminal

    drawn = scene.scene_of(position, marked)
    if not sys.stdout.isatty():
        say(terminal.draw(drawn))
        return
    from rich.console import Console
    from rich.text import Text

    lines = (Text.assemble(*line) for line in terminal.lines_of(drawn))
    Console().print(Text("\n").join(lines), soft_wrap=True)
