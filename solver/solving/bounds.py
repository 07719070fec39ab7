"""Asks a pack's planner whether a win within some rounds is ruled out, and for a plan.

`rough` and `proof` allow all that the rules do and more, so finding no model is a proof. `plan` only proposes.
"""

from rulejudge.positions.position import Position
from rulejudge.solving.machine import Machine
from rulejudge.terms import Atom, named


def ruled_out(machine: Machine, position: Position, rounds: int, depth: str = "rough") -> bool:
    return machine.model(position, ["planned"], [("pass", depth), ("horizon", rounds)]) is None


def proposal(machine: Machine, position: Position, rounds: int) -> list[Atom] | None:
    """The waypoints of a plan, as facts for the pack's policy."""
    atoms = machine.model(position, ["planned"], [("pass", "plan"), ("horizon", rounds)])
    return None if atoms is None else [("plan", waypoint) for (waypoint,) in named(atoms, "planned")]


def first_open(machine: Machine, position: Position, last: int) -> int:
    """The fewest rounds that the rough planner allows, or one more than the last."""
    closed, reach = 0, 1
    while reach <= last and ruled_out(machine, position, reach):
        closed, reach = reach, min(2 * reach, last) if reach < last else last + 1
    while reach - closed > 1:
        middle = (closed + reach) // 2
        closed, reach = (middle, reach) if ruled_out(machine, position, middle) else (closed, middle)
    return reach
