"""The chance of one way that the dice can fall. The logic says which dice are rolled, and what they mean."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import factorial, prod

from rulejudge.terms import Atom, Term

DICE_GOALS = ("rolls", "die", "face", "pooled")


def chance_of(atoms: Iterable[Atom]) -> Fraction:
    faces: dict[Term, dict[Term, int]] = {}
    fallen: dict[Term, list[Term]] = {}
    rolled, pooled = {}, set()
    for atom in atoms:
        match atom:
            case ("face", die, value, weight):
                faces.setdefault(die, {})[value] = weight
            case ("die", slot, _, value):
                fallen.setdefault(slot, []).append(value)
            case ("rolls", slot, _, die):
                rolled[slot] = die
            case ("pooled", slot):
                pooled.add(slot)
    ways = total = 1
    for slot, die in rolled.items():
        values = fallen.get(slot, [])
        ways *= prod(faces[die][value] for value in values)
        total *= sum(faces.get(die, {}).values()) ** len(values)
        if slot in pooled:  # one model stands for every order of these dice
            ways *= factorial(len(values)) // prod(map(factorial, Counter(values).values()))
    return Fraction(ways, total)
