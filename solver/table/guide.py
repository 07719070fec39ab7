"""Asks what a new game is to start from: the game, its scenario, a board, and the players' own values."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from rulejudge.errors import BadInput, bad
from rulejudge.packs.library import Library
from rulejudge.packs.manners import manners_of
from rulejudge.packs.model import SCENARIO
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at, shown
from rulejudge.positions.sources import read_position
from rulejudge.positions.values import meant
from rulejudge.positions.writing import plain
from rulejudge.referee.entries import Correction
from rulejudge.referee.records import Record
from rulejudge.referee.validity import validated
from rulejudge.table.opening import begun, is_a_board
from rulejudge.table.replies import Chosen, Prompt
from rulejudge.table.wanted_facts import for_a_fact
from rulejudge.text import documents, files
from rulejudge.text.spelling import QUOTES, normal, unknown

Value = TypeVar("Value")
# It yields each question, or what was wrong with the last answer, and is sent the next line.
Asking = Generator[tuple[Prompt, BadInput | None], str, Value]


def _asked(prompt: Prompt, read: Callable[[str], Value]) -> Asking[Value]:
    error = None
    while True:
        line = yield prompt, error
        try:
            return read(line.strip())
        except BadInput as raised:
            error = raised


def _pick(text: str, names: Sequence[str], titles: Sequence[str], read: Callable[[str], Value]) -> Asking[Value]:
    """`read` is given the name that was picked by number, the first for an empty line, or else the line itself."""
    numbers = {str(number): name for number, name in enumerate(names, 1)} | {"": names[0]}
    numbers |= {normal(title): name for name, title in zip(names, titles, strict=True)}
    options = [name if title == name else f"{name}: {title}" for name, title in zip(names, titles, strict=True)]
    prompt = Prompt(text, lambda _: None, options, "by name or number; Enter for the first")
    return _asked(prompt, lambda line: read(numbers.get(normal(line).removeprefix("the-"), line)))


def _scenario(pack: Pack, word: str) -> str:
    if name := meant(normal(word), pack.scenario_files, pack):
        return name
    if not Path(word).is_file():
        raise unknown("scenario, or a file that holds one", word, pack.scenario_files)
    return word


def _board(library: Library, pack: Pack, source: str, changes: Sequence[str]) -> Position:
    """A bundled board, or a file that holds a position or only a board."""
    source = source.strip(QUOTES)
    path = Path(source).expanduser() if source.startswith("~/") else Path(source)
    if source == "-":
        raise bad("Name a file.")
    if files.exists(path) and is_a_board(documents.load(path)):
        source, changes = pack.name, [f"board={documents.to_json(str(path))}", *changes]
    position = read_position(path if files.exists(path) and source != pack.name else source, library, changes)[0]
    if position.pack is not pack:
        raise bad(f"That is a position of {position.game}, and not of {pack.name}.")
    return begun(Record(validated(position), ())).position


def _own_value(position: Position, dotted: str) -> Asking[Position]:
    prompt = for_a_fact(position, dotted, None, Chosen())

    def read(line: str) -> Position:
        if not line:
            return position
        entry = chosen.entries[0] if (chosen := prompt.read(line)) else None
        if not isinstance(entry, Correction):
            raise bad(f"Give {prompt.form}.")
        return validated(entry.made_to(position))

    path = next(path for path in position.values if shown(path) == dotted)
    value = plain(position.pack, key_at(position.pack, path), position.values[path])
    usual = ", ".join(map(str, value)) if isinstance(value, list) else value
    return _asked(replace(prompt, form=f"Enter keeps {usual}"), read)


def guide(library: Library, pack: Pack | None = None) -> Asking[Position]:
    titles = [pack.title for pack in library.games.values()]
    if not pack:
        pack = yield from _pick("Which game?", list(library.games), titles, library.game)
    declared, changes = manners_of(pack).guide, []
    if scenarios := pack.manifest["scenarios"]:
        names = sorted(pack.scenario_files.keys() - {scenarios["blank"]}, key=lambda n: (n != scenarios["usual"], n))
        titles = [pack.scenario(name).title for name in names]
        scenario = yield from _pick("Which scenario?", names, titles, lambda word: _scenario(pack, word))
        changes.append(f"{SCENARIO[0]}={documents.to_json(scenario)}")
    boards = declared.get("boards") or [*pack.examples, pack.name]
    notes = [read_position(name, library)[0].note or name for name in boards]
    text = declared.get("ask", "Which board? Pick one, or type the name of a file that holds yours.")
    position = yield from _pick(text, boards, notes, lambda source: _board(library, pack, source, changes))
    for path in list(position.values):
        if key_at(pack, path).dotted in declared.get("facts", ()):
            position = yield from _own_value(position, shown(path))
    return position
