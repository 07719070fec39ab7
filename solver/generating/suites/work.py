"""A measure of work that is the same on every machine, so that a seed repeats a suite. A unit is about a second."""

from rulejudge.logic.programs import referee_program
from rulejudge.packs.pack import Pack

MOST_ON_A_STAGE = 1.5
PLANNING = 0.02  # one stage


def of_grounding(atoms: int, versions: int) -> float:
    return 7e-6 * atoms + 4e-4 * versions


def of_solving(atoms: int, conflicts: float) -> float:
    return 1e-3 + atoms * (8e-7 + 2e-8 * conflicts)


def of_ruling(pack: Pack) -> float:
    """Or of one move that the referee plays."""
    return 0.003 + 5.5e-6 * len(referee_program(pack).statements)
