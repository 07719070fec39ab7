"""Asks a pack's planner whether a win within some rounds is ruled out, and for a plan.

`rough` and `proof` allow all that the rules do and more, so finding no model is a proof. `plan` only proposes.
"""

from rulejudge.logic.extensions import unsteady
from rulejudge.logic.programs import house_statements
from rulejudge.logic.statements import Statement
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.position import Position
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.terms import Atom, named

# One solver tries these in turn and keeps what it learns. The ground program grows with the square of their number.
_HORIZONS_A_GROUNDING = 4
# A hard horizon is settled sooner on a grounding of its own, where it is a fact and simplifies the rest.
_SHARED_CONFLICTS = 500


@cached_on_pack()
def spoilers(pack: Pack) -> list[Statement]:
    """The house rules under which the planner may allow too little. With any, it proposes plans but proves nothing."""
    return unsteady(pack, house_statements(pack))


def ruled_out(autoplayer: Autoplayer, position: Position, rounds: int, depth: str = "rough") -> bool:
    if spoilers(position.pack):
        return False
    return autoplayer.model(position, ["planned"], [("pass", depth), ("horizon", rounds)]) is None


def proposal(autoplayer: Autoplayer, position: Position, rounds: int) -> list[Atom] | None:
    """The waypoints of a plan, as facts for the pack's policy."""
    atoms = autoplayer.model(position, ["planned"], [("pass", "plan"), ("horizon", rounds)])
    return None if atoms is None else [("plan", waypoint) for (waypoint,) in named(atoms, "planned")]


def first_open(autoplayer: Autoplayer, position: Position, last: int) -> int:
    """The fewest rounds that the rough planner allows, or one more than the last."""
    if spoilers(position.pack):
        return 1
    for first in range(1, last + 1, _HORIZONS_A_GROUNDING):
        horizons: list[Atom] = [("horizon", rounds) for rounds in range(first, last + 1)[:_HORIZONS_A_GROUNDING]]
        worlds = autoplayer.worlds(position, ["planned"], [("pass", "rough")], horizons)
        for rounds, literal in enumerate(worlds.picks.values(), first):
            is_open = worlds.session.satisfiable([literal], _SHARED_CONFLICTS)
            if is_open or (is_open is None and not ruled_out(autoplayer, position, rounds)):
                return rounds
    return last + 1
