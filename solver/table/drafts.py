"""A board that is being drawn may be impossible for a while. This finds its faults, and where they lie."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rulejudge.errors import BadInput, Fault
from rulejudge.packs.model import KeyPath
from rulejudge.positions.position import Position
from rulejudge.positions.reading import restore
from rulejudge.positions.schema import locate
from rulejudge.positions.writing import to_data
from rulejudge.referee.entries import Correction, correction_to
from rulejudge.referee.records import Record
from rulejudge.referee.validity import validated
from rulejudge.table.drawing import AT
from rulejudge.table.history import Step, attempt, first_step
from rulejudge.terms import is_square, spell


class Flaw(NamedTuple):
    message: str
    squares: list[str]
    is_fatal: bool  # or else it is only odd


def _squares_under(position: Position, path: KeyPath) -> list[str]:
    value = position.settled.get(path, ())
    members = value if isinstance(value, tuple) and not is_square(value) else [value]
    return [spell(each) for each in members if is_square(each)]


def _where(position: Position, fault: Fault) -> list[str]:
    """The squares that its message names, or else those of its key, or else those of the key's owner."""
    squares = set(map(spell, position.scope.domain("square"))) - position.kinds.keys()
    if named := [word for word in re.findall(r"\b[a-z]{1,2}[0-9]+\b", fault.message) if word in squares]:
        return named
    with suppress(BadInput):
        path = locate(position.pack, fault.key or "")[0]
        owned = (_squares_under(position, (*path[:length], AT)) for length in range(len(path), 1, -1))
        return _squares_under(position, path) or next(filter(None, owned), [])
    return []


def flaws_of(position: Position) -> list[Flaw]:
    try:
        faults, is_fatal = validated(restore(position.pack, to_data(position))).cautions, False
    except BadInput as error:
        faults, is_fatal = error.faults, True
    return [Flaw(f"{fault.key}: {fault.message}", _where(position, fault), is_fatal) for fault in faults]


def drawn(step: Step, position: Position) -> Step:
    """The step that leaves the board so. Before the first move it changes the start, and after it is a correction."""
    if any(flaw.is_fatal for flaw in flaws_of(position)):
        return Step(replace(step.record, draft=position), step.game)
    if not step.record.moves:
        return first_step(Record(position, ()), step.game.options)
    sound = replace(step, record=replace(step.record, draft=None))
    correction = correction_to(sound.position, position.values)
    return sound if correction == Correction() else attempt(sound, [correction]).step
