"""Draws positions that hold more than a mistake needs, since a program may also let the wrong fact matter."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any

from rulejudge.generating.choices import REQUEST, Choices, Picks
from rulejudge.generating.stages import Variable
from rulejudge.packs.model import PIECES
from rulejudge.positions.schema import key_at
from rulejudge.positions.values import SQUARE
from rulejudge.terms import Term, functor, is_square

_DRAWS = 6
_PIECE, _KEY, _SQUARE, _MEMBER = 0.75, 0.45, 0.22, 0.15  # the chance that each is there
_CLUTTER = 0.25  # what a circumstance costs, where a new one is worth 1


def _chance(choices: Choices, variable: Variable | None) -> float:
    if not variable:
        return _PIECE
    if variable.member:
        return _SQUARE if key_at(choices.pack, variable.path).type in ("square", "edge") else _MEMBER
    return 1 if variable.needed else _KEY


def _drawn(choices: Choices, rng: Random) -> Picks:
    picks: dict[Term, int] = {REQUEST: rng.randrange(len(choices.stage.requests))}
    for name, options in choices.options.items():
        if functor(name) in ("piece", "key"):
            variable = choices.variables.get(name)
            owner = choices.stage.owner(variable.path) if variable else None
            is_there = (owner is None or picks["piece", owner]) and rng.random() < _chance(choices, variable)
            picks[name] = rng.randrange(1, len(options)) if is_there else 0
    return picks


def _bearing(spot: Any, lead: Any) -> Hashable:
    """Where a square lies from the leading piece, as far as that is likely to matter."""
    return tuple(sorted(min(abs(spot[axis] - lead[axis]), 2) for axis in (1, 2))) if lead else None


def circumstances(choices: Choices, picks: Picks) -> set[Hashable]:
    """What a position and its request hold, told by each piece's part in the request and not by its name."""
    stage, words = choices.stage, choices.stage.requests[picks[REQUEST]].split()
    named = [word for word in words if word in stage.base.kinds]
    chosen = [(each, each.values[picks[name] - 1]) for name, each in choices.variables.items() if picks[name]]
    squares = {**stage.base.scope.squares, **{each.path[1]: at for each, at in chosen if each.path[-1] == "at"}}
    lead = squares.get(named[0]) if named else None

    def part(name: str) -> Hashable:
        return named.index(name) if name in named else stage.base.kinds[name]

    def told(value: Any) -> Iterator[Hashable]:
        if is_square(value):
            yield _bearing(value, lead)
        elif isinstance(value, tuple):
            yield from ((each, value.count(item)) for item in value if item != "between" for each in told(item))
        else:
            yield part(value) if value in stage.base.kinds else value

    found: set[Hashable] = {(place, word) for place, word in enumerate(words) if word in named or not SQUARE.fullmatch(word)}
    for variable, value in chosen:
        owner = part(variable.path[1]) if variable.path[0] == PIECES else None
        found.update((owner, key_at(choices.pack, variable.path).fact, each) for each in told(value))
    return found


@dataclass
class Crowds:
    """The circumstances in which each clause has been seen to matter."""

    seen: dict[Hashable, set[Hashable]] = field(default_factory=dict)

    def wish(self, choices: Choices, clause: Hashable, rng: Random) -> Picks:
        """The newest of a few draws."""
        known = self.seen.get(clause, set())

        def worth(picks: Picks) -> float:
            found = circumstances(choices, picks)
            return len(found - known) - _CLUTTER * len(found)

        return max((_drawn(choices, rng) for _ in range(_DRAWS)), key=worth)

    def news(self, choices: Choices, picks: Picks, clause: Hashable) -> int:
        return len(circumstances(choices, picks) - self.seen.get(clause, set()))

    def note(self, choices: Choices, picks: Picks, clauses: Iterable[Hashable]) -> None:
        found = circumstances(choices, picks)
        for clause in clauses:
            self.seen.setdefault(clause, set()).update(found)
