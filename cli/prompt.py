"""The loop of `play`: read a line, from a terminal or a pipe, hand it to the table, and print the reply."""

import io
import json
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from rulejudge import Position, Prompt, Reply, Table
from rulejudge.cli import replies
from rulejudge.cli.app import SharedFlags
from rulejudge.cli.output import say
from rulejudge.errors import BadInput, bad
from rulejudge.packs.pack import Pack
from rulejudge.positions.writing import to_data
from rulejudge.referee.ruling import ANSWERED, BAD_INPUT
from rulejudge.table.guide import guide
from rulejudge.table.keeping import latest_saved
from rulejudge.table.talk import failed
from rulejudge.text import documents, files
from rulejudge.text.spelling import QUOTES, normal

LEAVING = ("quit", "exit", "q", "bye")
_GUIDE_HELP = "Answer with a number or a name, or press Enter. `rulejudge serve` draws a board of your own."
Completing = Callable[[str], Iterable[str]]


def _piped(echo: bool) -> Iterator[str]:
    source = sys.stdin.buffer
    assert isinstance(source, io.BufferedReader)
    for line in io.TextIOWrapper(source, json.detect_encoding(source.peek(4)[:4]), errors="replace"):
        if not line.lstrip().startswith("#"):
            if echo:
                say(f"> {line.strip()}".strip())
            yield line.strip()


def _typed(complete: Completing) -> Iterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import CompleteEvent, Completer, Completion
    from prompt_toolkit.document import Document
    from prompt_toolkit.shortcuts import CompleteStyle

    class Legal(Completer):
        def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
            typed = document.text_before_cursor
            start = len(typed.replace(",", " ").rpartition(" ")[2])
            return (Completion(f"{word} ", -start, display=word) for word in complete(typed))

    session = PromptSession[str]("> ", completer=Legal(), complete_style=CompleteStyle.READLINE_LIKE)
    while True:
        try:
            # In the main thread, the prompt would take away the process's own way to stop on a signal.
            yield from session.prompt(in_thread=True).splitlines() or [""]
        except KeyboardInterrupt:
            say("Say quit to leave.")
        except EOFError:
            return


class _Conversation:
    def __init__(self, flags: SharedFlags) -> None:
        self.flags = flags
        self.table: Table | None = None
        self.asked: Prompt | None = None
        self.copies: set[Path] = set()
        self.is_typed = sys.stdin.isatty() and sys.stdout.isatty()
        self.lines = _typed(self._complete) if self.is_typed else _piped(echo=not flags.json and not sys.stdin.isatty())
        self.printer = replies.JsonPrinter() if flags.json else replies.Printer()

    def _complete(self, typed: str) -> Iterable[str]:
        if self.table:
            return self.table.completions(typed)
        names = (option.partition(":")[0] for option in (self.asked.options if self.asked else ()))
        return [name for name in (*names, *map(str, Path().glob("*.y*ml"))) if name.startswith(typed)]

    def set_up(self, game: Pack | None) -> Position | None:
        """None if the players leave before it is done."""
        latest = latest_saved()
        resuming = [f"To resume your last one instead: rulejudge play {shlex.quote(str(latest))}"] if latest else []
        questions = guide(self.flags.library, game)
        self.asked, error = next(questions)
        self.printer.guiding(Reply("noted", "A new game. Say quit to leave.", resuming), self.asked)
        for line in self.lines:
            if normal(line) in LEAVING:
                break
            if normal(line) in ("help", "?"):
                self.printer.guiding(Reply("noted", _GUIDE_HELP, resuming), self.asked)
                continue
            try:
                self.asked, error = questions.send(line)
            except StopIteration as done:
                position: Position = done.value
                return position
            self.printer.guiding(failed(error, placed=True) if error else Reply("asking", ""), self.asked)
        return None

    def _save(self, table: Table, rest: str) -> Reply:
        words = rest.split()
        only_position = len(words) > 1 and words[0] == "position"
        over = len(words) > 1 + only_position and words[only_position] in ("over", "as", "to")
        name = rest.split(None, only_position + over)[-1].strip(QUOTES) if rest else ""
        path = Path(name).expanduser() if name.startswith("~/") else Path(name)
        if not name or (table.keeper and not only_position and _is_the_same(path, table.keeper.path)):
            table.keep()
            return Reply("noted", "" if table.unsaved else replies.where_kept(table))
        if table.keeper and _is_the_same(path, table.keeper.path):
            raise bad("That file keeps this game's record. Give the position one of its own.")
        replace = "over" in words[:2] or path in self.copies
        if files.exists(path) and not replace:
            raise bad(f"{path} exists already. To replace it, say: save {'position ' * only_position}over {path}")
        if only_position:
            files.write(path, documents.to_text(to_data(table.position), path), replace=replace)
        else:
            table.save(path, replace=replace)
        self.copies.add(path)
        return Reply("noted", f"Saved {'the position' if only_position else 'a copy of the game'} in {path}.")

    def _reply(self, table: Table, line: str) -> Reply:
        first, _, rest = line.strip().partition(" ")
        if normal(first) != "save":
            return table.say(line)
        try:
            return self._save(table, rest.strip())
        except BadInput as error:
            return Reply("error", str(error))

    def play(self, table: Table) -> None:
        self.table = table
        self.printer.opening(table)
        if self.is_typed:  # while the players read that
            table.warm_up()
        for line in self.lines:
            if normal(line.rstrip("!")) in LEAVING:
                break
            self.printer.reply(table, self._reply(table, line))
        self.printer.closing(table)


def _is_the_same(one: Path, other: Path) -> bool:
    return one.absolute() == other.absolute() or files.is_same(one, other)


def converse(table: Table | None, game: Pack | None, flags: SharedFlags, table_at: Callable[[Position], Table]) -> int:
    """With no table, the players are first asked what to start from."""
    conversation = _Conversation(flags)
    if not table and (position := conversation.set_up(game)):
        table = table_at(position)
        table.keep()
    if table:
        conversation.play(table)
    return BAD_INPUT if table and table.unsaved else ANSWERED
