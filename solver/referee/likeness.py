"""How alike two moves are, for suggesting one in place of the other."""

from collections.abc import Container

from rulejudge.positions.grammar import Request
from rulejudge.terms import NOTHING, Term, is_square, unchain

_UNRELATED = 5


def distance(typed: Term, offered: Term) -> float:
    if typed == offered:
        return 0
    if typed == NOTHING:  # it only fills in what was left out
        return 0.001
    if not isinstance(typed, tuple) or not isinstance(offered, tuple) or typed[0] != offered[0]:
        return _UNRELATED
    if is_square(typed):
        across, up = abs(typed[1] - offered[1]), abs(typed[2] - offered[2])
        return float(max(across, up) + min(across, up) / 100)
    if typed[0] == "cons":
        one, other = unchain(typed), unchain(offered)
        # A legal start of the typed path is the closest of all, unless another path ends where it does.
        if len(other) < len(one) and one[: len(other)] == other:
            return 0.5 + 0.1 / len(other)
        return distance(one[-1], other[-1])
    return sum(distance(*pair) for pair in zip(typed[1:], offered[1:], strict=True))


def resembles(typed: Request, offered: Request, piece_types: Container[str]) -> bool:
    """Whether it has the same piece and verb, and differs at most in one square or in one piece that it is aimed at.

    It may instead leave one argument out. Another card or component would make it another move.
    """
    if (typed.actor, typed.form.name) != (offered.actor, offered.form.name):
        return False
    given, other = typed.arguments, offered.arguments
    differing = [each for each in typed.form.arguments if given[each.name] not in (NOTHING, other[each.name])]
    types = [each.type.split("|")[0] for each in differing if other[each.name] != NOTHING]
    return len(differing) <= 1 and all(name == "square" or name in piece_types for name in types)
