"""What house rules add to a game's extension points: whether it is well formed, and whether the bounds still hold."""

from collections.abc import Iterable, Iterator

from rulejudge.errors import bad
from rulejudge.logic.statements import Pattern, Statement
from rulejudge.packs.model import ExtensionPoint
from rulejudge.packs.pack import Pack
from rulejudge.text.spelling import unknown

_ALWAYS_STEADY = frozenset({"in_force", "reading"})


def _additions(pack: Pack, statements: Iterable[Statement]) -> Iterator[tuple[Statement, Pattern, ExtensionPoint]]:
    for statement in statements:
        for pattern in statement.defines:
            if point := pack.extension_points.get(pattern[0].replace("-", "_")):
                yield statement, pattern, point


def check_additions(pack: Pack, statements: Iterable[Statement]) -> None:
    """Refuse an addition that the sums would pass over in silence."""
    for statement, (name, constants), point in _additions(pack, statements):
        from rulejudge.logic.signatures import signatures  # slow to import, and few packs need it

        if (name, len(point.arguments)) not in signatures(statement)[0]:
            raise bad(f"This must be written {point.usage}.", statement.place)
        rule = dict(constants).get(point.arguments.index("Rule"))
        if rule and rule not in pack.rule_named:
            names = (each.replace("-", "_") for each in pack.rule_named)
            raise unknown("rule in the catalogue", rule.replace("-", "_"), names).at(statement.place)


def unsteady(pack: Pack, statements: Iterable[Statement]) -> list[Statement]:
    """The additions that may change during a game, to a number that the bounds take to stay as it is."""
    return [
        statement
        for statement, _, point in _additions(pack, statements)
        if point.steady is not None
        and any(name.replace("-", "_") not in point.steady | _ALWAYS_STEADY for name, _ in statement.uses)
    ]
