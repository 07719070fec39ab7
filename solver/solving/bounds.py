"""Asks a pack's planner whether a win within some rounds is ruled out, and for a plan.

`rough` and `proof` allow all that the rules do and more, so finding no model is a proof. `plan` only proposes.
"""

from rulejudge.positions.position import Position
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.soundness import PLANNER
from rulejudge.terms import Atom, named

# One solver tries these in turn and keeps what it learns. The ground program grows with the square of their number.
_HORIZONS_A_GROUNDING = 4
# A hard horizon is settled sooner on a grounding of its own, where it is a fact and simplifies the rest.
_SHARED_CONFLICTS = 500
_CONFIGURATION = "frumpy"  # on full towns, clingo's usual one takes nearly twice as long


def _model(autoplayer: Autoplayer, position: Position, facts: list[Atom]) -> frozenset[Atom] | None:
    session = autoplayer.worlds(position, ["planned"], facts).session
    session.control.configuration.configuration = _CONFIGURATION
    return session.first()


def _has_model(autoplayer: Autoplayer, position: Position, rounds: int, depth: str) -> bool:
    return _model(autoplayer, position, [("pass", depth), ("horizon", rounds)]) is not None


def ruled_out(autoplayer: Autoplayer, position: Position, rounds: int, depth: str = "rough") -> bool:
    return autoplayer.is_sound(position, PLANNER) and not _has_model(autoplayer, position, rounds, depth)


def proposal(autoplayer: Autoplayer, position: Position, rounds: int) -> list[Atom] | None:
    """The waypoints of a plan, as facts for the pack's policy. With none, the policy is left to itself."""
    facts: list[Atom] = [("pass", "plan"), ("horizon", rounds)]
    atoms = _model(autoplayer, position, [*facts, ("simple-plan",)])
    if atoms is None:
        atoms = _model(autoplayer, position, facts)
    if atoms is None:
        return None
    waypoints: list[Atom] = [("plan", waypoint) for (waypoint,) in named(atoms, "planned")]
    return [("guided",), *waypoints] if waypoints else []


def first_open(autoplayer: Autoplayer, position: Position, last: int) -> int:
    """The fewest rounds that the rough planner allows, or one more than the last. It is a bound if that is sound."""
    for first in range(1, last + 1, _HORIZONS_A_GROUNDING):
        horizons: list[Atom] = [("horizon", rounds) for rounds in range(first, last + 1)[:_HORIZONS_A_GROUNDING]]
        worlds = autoplayer.worlds(position, ["planned"], [("pass", "rough")], horizons)
        for rounds, literal in enumerate(worlds.picks.values(), first):
            is_open = worlds.session.satisfiable([literal], _SHARED_CONFLICTS)
            if is_open or (is_open is None and _has_model(autoplayer, position, rounds, "rough")):
                return rounds
    return last + 1
