"""Adds up the chance of each answer over every way that the dice can fall."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import compress
from math import prod

from rulejudge import limits
from rulejudge.errors import BadInput, bad
from rulejudge.logic.session import Session
from rulejudge.referee.dice import Roll, rolls_in
from rulejudge.terms import Atom, Term

Tally = tuple[int, ...]


def _too_many() -> BadInput:
    return bad(
        f"These dice can fall in more than the limit of {limits.ROLLS_COUNTED:,} ways. "
        "Dice of one kind count as one pool, so use fewer dice or fewer kinds."
    )


def check_countable(session: Session) -> None:
    """Refuse before any solving, if the dice that are rolled in every model already pass the limit."""
    told = {detail for _, detail, _, _ in session.facts(["die"])}
    rolls = rolls_in(session.facts(["rolls", "face", "pooled"]))
    if prod(roll.results for detail, roll in rolls.items() if detail not in told) > limits.ROLLS_COUNTED:
        raise _too_many()


class DiceCounter:
    """Reads each model as a tally: which answers and rolls it has, and then how many dice show each value."""

    def __init__(self, session: Session, possible: Iterable[Atom]) -> None:
        self.session = session
        self.setting = [atom for atom in possible if atom[0] in ("answer", "rolls", "face", "pooled")]
        dice: dict[Term, dict[Term, list[Atom]]] = {}
        for atom in session.grounded("die"):
            _, detail, _, value = atom
            dice.setdefault(detail, {}).setdefault(value, []).append(atom)
        groups = [[atom] for atom in self.setting]
        self.values = {detail: list(by_value) for detail, by_value in dice.items()}
        self.places: dict[Term, slice] = {}
        for detail, by_value in dice.items():
            self.places[detail] = slice(len(groups), len(groups) + len(by_value))
            groups += by_value.values()
        session.tally(groups)

    def chances(self, assumptions: Sequence[int]) -> dict[Term, Fraction]:
        tallies = self.session.tallies(assumptions, limits.ROLLS_COUNTED + 1)
        if len(tallies) > limits.ROLLS_COUNTED:
            raise _too_many()
        alike: dict[Tally, list[Tally]] = {}
        for tally in tallies:
            alike.setdefault(tally[: len(self.setting)], []).append(tally)
        found: dict[Term, Fraction] = {}
        for setting, members in alike.items():
            atoms = list(compress(self.setting, setting))
            chance = self._chance(rolls_in(atoms), members)
            for answer in (atom[1] for atom in atoms if atom[0] == "answer"):
                found[answer] = found.get(answer, Fraction()) + chance
        return found

    def _chance(self, rolls: dict[Term, Roll], tallies: list[Tally]) -> Fraction:
        """The chance of these models together. It is kept in whole numbers, since fractions are slow."""
        ways, totals = [1] * len(tallies), [1] * len(tallies)
        for detail, roll in rolls.items():
            fallen = [tally[self.places[detail]] for tally in tallies]
            known = {each: roll.ways(dict(zip(self.values[detail], each, strict=True))) for each in set(fallen)}
            ways = [before * known[each][0] for before, each in zip(ways, fallen, strict=True)]
            totals = [before * known[each][1] for before, each in zip(totals, fallen, strict=True)]
        by_total: Counter[int] = Counter()
        for some, total in zip(ways, totals, strict=True):
            by_total[total] += some
        return sum((Fraction(some, total) for total, some in by_total.items()), Fraction())
