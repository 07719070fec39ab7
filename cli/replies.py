"""Prints what the table says, for people or as JSON lines."""

import json
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace

import typer

from rulejudge import Answer, MoveList, Odds, Prompt, Reply, Ruling, Table
from rulejudge.cli import asking
from rulejudge.cli.output import chart, citation, explanation, grouped, say, say_all, say_board, wrapped
from rulejudge.positions.writing import to_data
from rulejudge.text import files

_COLOURS = {"refused": "red", "error": "red"}
_IN_A_ROW = 20  # options no longer than this share their lines


def where_kept(table: Table) -> str:
    if not table.keeper:
        return ""
    return f"The game is saved. To resume it: rulejudge play {shlex.quote(str(table.keeper.path))}"


def _disputes(ruling: Ruling) -> Iterator[str]:
    for other in ruling.alternatives:
        yield wrapped(f"Disputed: {other.meaning}{f' Then: {other.summary}' if other.summary else ''}", hanging="  ")
    if ruling.alternatives:
        yield '  Say "settle" to choose a reading for this game.'


def _in_short(reply: Reply, ruling: Ruling) -> Iterator[str]:
    if isinstance(ruling, Answer):
        yield from asking.in_short(replace(ruling, also=() if ruling.closest else ruling.also, kind="stated"))
        return
    if isinstance(ruling, Odds) and ruling.chances is not None:
        yield from chart(ruling.chances)
    if isinstance(ruling, MoveList):
        yield from (line for line in grouped(ruling.moves) if line)
    in_full = {"played": 0, "refused": 2}.get(reply.kind, 1)
    for reason in ruling.because[:in_full]:
        yield from (wrapped(reason.says, "  "), wrapped(citation(reason), "  ", "    "))
    further = (each for each in ruling.because[in_full:] if each.particulars and reply.kind == "answered")
    yield from (wrapped(f"{each.particulars} {citation(each)}", "  ", "    ") for each in further)


def _ruled(reply: Reply, ruling: Ruling) -> Iterator[str]:
    # The command line's flags are of no use here, so the table words what they would have supplied.
    bare = replace(ruling, alternatives=(), hints=(), notes=(), suggestion=None)
    for hint in ruling.hints:
        yield from (wrapped(f"if {values}: {summary}", "  ", "    ") for values, summary in hint.answers.items())
        if reply.kind != "answered" or hint is not ruling.hints[0]:
            yield wrapped(f"Missing: {hint.help} ({hint.key})", "  ", "    ")
    yield from explanation(bare) if reply.kind == "explained" else _in_short(reply, bare)
    yield from _disputes(ruling)
    yield from (wrapped(f"Note: {note}", hanging="  ") for note in ruling.notes)


def _prompt(prompt: Prompt) -> Iterator[str]:
    options = [f"{number}. {option}" for number, option in enumerate(prompt.options, 1)]
    yield wrapped(f"{prompt.text} ({prompt.form})", hanging="  ")
    if options and max(map(len, prompt.options)) <= _IN_A_ROW:
        yield wrapped("   ".join(option.replace(" ", "\xa0") for option in options), "  ").replace("\xa0", " ")
    else:
        yield from (wrapped(option, "  ", "     ") for option in options)


class Printer:
    def __init__(self) -> None:
        self._standing: object = None  # as it was last printed
        self._reminded: Sequence[str] = ()
        self._asked: Prompt | None = None

    def _said(self, reply: Reply) -> None:
        events = [wrapped(event.says, "- ", "  ") for event in reply.events]
        is_after = reply.kind in ("played", "explained")
        say_all([] if is_after else events)
        if reply.text:
            say(wrapped(reply.headline, hanging="  "), colour=_COLOURS.get(reply.kind))
        say_all(wrapped(line, "  ", "      ") for line in reply.lines)
        say_all(events if is_after else [])
        if reply.ruling is not None:
            say_all(_ruled(reply, reply.ruling))

    def guiding(self, reply: Reply, prompt: Prompt) -> None:
        self._said(reply)
        say_all(_prompt(prompt))

    def reply(self, table: Table, reply: Reply) -> None:
        if reply.kind == "shown":
            say_board(table.position, reply.ruling)
        else:
            self._said(reply)
        if table.unsaved:
            say(wrapped(f'{table.unsaved} Say "save FILE" to put it elsewhere.', hanging="  "), colour="red")
        standing, prompt = table.standing, table.prompt
        is_nudged = reply == Reply("noted", "")
        if (standing.to_json() != self._standing or is_nudged) and not table.pending:
            due = "" if not standing.due or (prompt and prompt.options) else f"Due: {'. '.join(standing.due)}."
            if standing.turn or due:
                say(wrapped(f"{standing.turn} {due}".strip(), hanging="  "), colour="cyan")
            say_all(wrapped(text, "  ") for text in standing.reminders if text not in self._reminded or is_nudged)
            self._standing, self._reminded = standing.to_json(), standing.reminders
        if prompt and (prompt is not self._asked or is_nudged or reply.kind == "error"):
            say_all(_prompt(prompt))
        elif prompt and not table.pending:
            say(wrapped(prompt.text, hanging="  "))
        self._asked = prompt

    def opening(self, table: Table) -> None:
        position, moves = table.position, table.record.moves
        lines = [position.note] if position.note else []
        if moves:
            lines.append(f"Resumed after entry {len(moves)}: {str(moves[-1]).rstrip('.')}.")
        if table.keeper:
            lines.append(f"Each move is saved in {table.keeper.path}")
        self.reply(table, Reply("noted", f'{position.pack.title}. Say "help" if in doubt.', lines))

    def closing(self, table: Table) -> None:
        if table.keeper and files.exists(table.keeper.path) and not table.unsaved:
            say(where_kept(table))


class JsonPrinter(Printer):
    """One object a line, for each reply."""

    def guiding(self, reply: Reply, prompt: Prompt) -> None:
        typer.echo(json.dumps({**reply.to_json(), "prompt": prompt.to_json()}))

    def reply(self, table: Table, reply: Reply) -> None:
        prompt = table.prompt.to_json() if table.prompt else None
        state = {**table.standing.to_json(), "prompt": prompt, "unsaved": table.unsaved or None}
        typer.echo(json.dumps({**reply.to_json(), **state, "position": to_data(table.position)}))

    def closing(self, table: Table) -> None:
        pass
