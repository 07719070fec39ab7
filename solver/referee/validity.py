"""Refuses a position that is well written but impossible, such as a door in no wall, and notes one that is odd."""

from collections.abc import Iterable
from dataclasses import replace

from rulejudge.errors import Fault, Place, raise_all
from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.packs.model import PIECES
from rulejudge.positions.facts import key_term, split_fact
from rulejudge.positions.position import Position
from rulejudge.positions.reading import SET
from rulejudge.positions.schema import shown
from rulejudge.referee.wording import fill
from rulejudge.terms import Atom, named


def _worded(position: Position, found: Iterable[Atom]) -> list[Fault]:
    faults: dict[object, Fault] = {}
    for name, key, detail in found:
        path = split_fact(position.pack, key)[1]
        nearby = (place for known, place in position.places.items() if known[:2] == path[:2])
        place = position.places.get(path) or next(nearby, Place())
        arguments = detail[1:] if isinstance(detail, tuple) else ()
        template = str(position.pack.table("faults").get(name, name))
        message = fill(position, template, {str(number): value for number, value in enumerate(arguments)})
        faults.setdefault((name, path), Fault(message, place.file, place.line, shown(path)))
    return list(faults.values())


def validated(position: Position, facts: Iterable[Atom] = ()) -> Position:
    """The position with its cautions."""
    changed = [path for path, place in position.places.items() if place.file == SET and path in position.values]
    facts = [*facts, *(("just-set", key_term(position.pack, path)) for path in changed)]
    facts += [("written", key_term(position.pack, path)) for path in position.values if path[0] != PIECES]
    worlds = Worlds(position, ["fault", "caution"], facts, RulingOptions(compare=False))
    atoms = worlds.session.consequences("cautious")
    raise_all(_worded(position, named(atoms, "fault")))
    cautions = _worded(position, named(atoms, "caution"))
    return replace(position, cautions=tuple(cautions)) if cautions else position
