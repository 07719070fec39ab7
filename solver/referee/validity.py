"""Refuses a position that is well written but impossible, such as a door in no wall."""

from rulejudge.errors import Fault, Place, raise_all
from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.positions.facts import split_fact
from rulejudge.positions.position import Position
from rulejudge.positions.schema import shown
from rulejudge.referee.wording import fill
from rulejudge.terms import named


def validated(position: Position) -> Position:
    worlds = Worlds(position, ["fault"], [], RulingOptions(compare=False))
    faults: dict[object, Fault] = {}
    for name, key, detail in named(worlds.session.consequences("cautious"), "fault"):
        path = split_fact(position.pack, key)[1]
        nearby = (place for known, place in position.places.items() if known[:2] == path[:2])
        place = position.places.get(path) or next(nearby, Place())
        arguments = detail[1:] if isinstance(detail, tuple) else ()
        template = str(position.pack.table("faults").get(name, name))
        message = fill(position, template, {str(number): value for number, value in enumerate(arguments)})
        faults.setdefault((name, path), Fault(message, place.file, place.line, shown(path)))
    raise_all(faults.values())
    return position
