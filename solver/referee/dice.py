"""The chance of each way that the dice can fall. The logic says which dice are rolled, and what they mean."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb, factorial, prod

from rulejudge.terms import Atom, Term, named

DICE_GOALS = ("rolls", "die", "face", "pooled")


@dataclass(frozen=True)
class Roll:
    """Some like dice, rolled for one detail."""

    count: int
    faces: Mapping[Term, int]  # the weight of each value
    pooled: bool  # one model stands for every order of the dice

    @property
    def results(self) -> int:
        """How many models it takes to show every way that these dice can fall."""
        if self.pooled:
            return comb(self.count + len(self.faces) - 1, self.count)
        return int(len(self.faces) ** self.count)

    def ways(self, fallen: Mapping[Term, int]) -> tuple[int, int]:
        """The chance of a model with so many dice of each value, as some ways out of a total."""
        dice = sum(fallen.values())
        ways = prod(self.faces[value] ** times for value, times in fallen.items() if times)
        if self.pooled:
            ways *= factorial(dice) // prod(map(factorial, fallen.values()))
        return ways, sum(self.faces.values()) ** dice


def rolls_in(atoms: Iterable[Atom]) -> dict[Term, Roll]:
    """The rolls that a model calls for, by detail. A die with no faces is not rolled."""
    atoms = list(atoms)
    faces: dict[Term, dict[Term, int]] = {}
    for die, value, weight in named(atoms, "face"):
        faces.setdefault(die, {})[value] = weight
    return {
        detail: Roll(count, faces[die], ("pooled", detail) in atoms)
        for detail, count, die in named(atoms, "rolls")
        if die in faces and count > 0
    }


def chance_of(atoms: Sequence[Atom] | frozenset[Atom]) -> Fraction:
    fallen: dict[Term, Counter[Term]] = {}
    for detail, _, value in named(atoms, "die"):
        fallen.setdefault(detail, Counter())[value] += 1
    return prod(
        (Fraction(*roll.ways(fallen.get(detail, {}))) for detail, roll in rolls_in(atoms).items()), start=Fraction(1)
    )
