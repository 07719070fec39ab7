"""What house rules add to a game's extension points: whether it is well formed, and whether the bounds still hold."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulejudge.errors import bad
from rulejudge.logic.statements import Statement
from rulejudge.packs.model import ANY, ExtensionPoint
from rulejudge.packs.pack import Pack
from rulejudge.text.spelling import unknown

_SWITCHES = frozenset({"in_force", "reading"})


class _Addition(NamedTuple):
    statement: Statement
    point: ExtensionPoint
    arguments: list[str]
    conditions: list[list[str]]  # each as its name and then its arguments


def _additions(pack: Pack, statements: Iterable[Statement]) -> Iterator[_Addition]:
    points = pack.extension_points
    for statement in statements:
        if any(name.replace("-", "_") in points for name, _ in statement.defines):
            from rulejudge.logic.signatures import atom_texts  # slow to import, and few packs need it

            head, body = atom_texts(statement)
            conditions = [*body, *(atom for atom in head if atom[0] not in points)]
            for name, *arguments in head:
                if name in points:
                    yield _Addition(statement, points[name], arguments, conditions)


def check_additions(pack: Pack, statements: Iterable[Statement]) -> None:
    """Refuse an addition that the sums would pass over in silence. The last argument of each is its number."""
    for statement, point, arguments, _ in _additions(pack, statements):
        rules = [name.replace("-", "_") for name in pack.rule_named]
        place = point.arguments.index("Rule")
        misplaced = any(argument in rules for number, argument in enumerate(arguments) if number != place)
        if len(arguments) != len(point.arguments) or misplaced or arguments[-1][0].islower():
            raise bad(f"This must be written {point.usage}, and end in a number.", statement.place)
        if arguments[place][0].islower() and arguments[place] not in rules:
            raise unknown("rule in the catalogue", arguments[place], rules).at(statement.place)


def _is_steady(pack: Pack, addition: _Addition) -> bool:
    """Other pieces come and go, so a steady condition is about the piece itself, or about the whole game."""
    steady = addition.point.steady
    if steady is None:
        return True
    whole_game = _SWITCHES | {key.fact for key in pack.keys.values() if ANY not in key.path and key.fact in steady}
    piece = dict(zip(addition.point.arguments, addition.arguments, strict=True)).get("Piece")
    return all(
        name in whole_game or (name in steady and arguments[:1] == [piece]) for name, *arguments in addition.conditions
    )


def unsteady(pack: Pack, statements: Iterable[Statement]) -> list[Statement]:
    """The additions that may change during a game, to a number that the bounds take to stay as it is."""
    return [addition.statement for addition in _additions(pack, statements) if not _is_steady(pack, addition)]
