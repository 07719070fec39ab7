"""Turns worlds into a ruling: the answer that they share, the readings that change it, the facts that it lacks."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, groupby, product
from typing import NamedTuple

from rulejudge.logic.missing import keys_behind
from rulejudge.logic.worlds import Consequences, Worlds
from rulejudge.packs.model import KeyPath
from rulejudge.packs.pack import Pack
from rulejudge.positions.facts import split_fact
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at, shown
from rulejudge.referee.ruling import CANNOT_TELL, Alternative, Hint, Reason, Ruling
from rulejudge.referee.wording import sheet_notes
from rulejudge.terms import Atom, Term, ordered, spell
from rulejudge.text.spelling import listed

Readings = Mapping[str, str]  # a reading for each of some disputes
_ASKING = ("needs", "legality-needs")  # a key that playing or answering needs, and one that legality itself does
UNDECIDED = "It hangs on a missing fact."


class AnswerReader(NamedTuple):
    """How one kind of request is read off the atoms."""

    decisive: tuple[str, ...]
    answer: Callable[[frozenset[Atom]], object]
    summary: Callable[[object, frozenset[Atom]], str]
    because: Callable[[frozenset[Atom]], tuple[Reason, ...]]

    def verdict(self, derived: Consequences) -> frozenset[Atom] | None:
        """The decisive atoms, if every world has the same."""
        if derived.doubtful(self.decisive) or any(atom[0] in _ASKING for atom in derived.possible):
            return None
        return frozenset(atom for atom in derived.certain if atom[0] in self.decisive)


def other_readings(pack: Pack, disputes: Iterable[str]) -> Iterator[Readings]:
    """Each departure from the defaults, the smallest first."""
    names = list(disputes)
    for size in range(1, len(names) + 1):
        for chosen in combinations(names, size):
            for readings in product(*(list(pack.disputes[name].readings)[1:] for name in chosen)):
                yield dict(zip(chosen, readings, strict=True))


def departures(
    pack: Pack, disputes: Iterable[str], usual: Hashable, verdict: Callable[[Readings], Hashable]
) -> list[Readings]:
    """For each verdict other than the usual one, the fewest readings that give it."""
    found: dict[Hashable, list[Readings]] = {}
    for readings in other_readings(pack, disputes):
        outcome = verdict(readings)
        earlier = found.setdefault(outcome, [])
        if outcome != usual and all(len(other) == len(readings) for other in earlier):
            earlier.append(readings)
    return [readings for each in found.values() for readings in each]


def alternative(pack: Pack, readings: Readings, answer: object, summary: str) -> Alternative:
    meaning = " ".join(pack.disputes[name].readings[reading] for name, reading in readings.items())
    return Alternative(dict(readings), answer, summary, meaning)


def needed(position: Position, atoms: Iterable[Atom]) -> list[KeyPath]:
    """The keys that the logic asks for outright, since their values cannot be listed."""
    asked = ordered(atom[1] for atom in atoms if atom[0] in _ASKING)
    keys = (key for key in asked if not (isinstance(key, tuple) and key[0] == "detail"))
    return [split_fact(position.pack, key)[1] for key in keys]


def missing_keys(worlds: Worlds, derived: Consequences, doubtful: Sequence[Atom]) -> list[KeyPath]:
    behind = keys_behind(worlds, doubtful, {}).values() if doubtful and worlds.unknown else ()
    return sorted({*needed(worlds.position, derived.possible), *(path for paths in behind for path in paths)})


def _span(values: list[Term], everything: Sequence[Term]) -> str:
    if isinstance(values[0], bool) or not isinstance(values[0], int):
        return listed((spell(value).lower() for value in values), "or")
    if len(values) == 1:
        return str(values[0])
    return f"{values[0]} or more" if values[-1] == everything[-1] else f"{values[0]} to {values[-1]}"


def hint(position: Position, path: KeyPath, answers: Mapping[Term, str | None] | None = None) -> Hint:
    """`answers` gives the summary for each value that settles the matter alone."""
    key, answers = key_at(position.pack, path), answers or {}
    runs = [(summary, list(values)) for summary, values in groupby(answers, answers.__getitem__)]
    spans = {_span(values, list(answers)): summary for summary, values in runs if summary}
    if key.type in position.pack.numbers:
        placeholder = "N"
    elif key.type == "flag":
        placeholder = "true"
    else:
        placeholder = key.type.upper().split("|")[0]
    supply = f"--set {shown(path)}={placeholder}{',...' if key.many else ''}"
    return Hint(shown(path), key.help, supply, spans if len(spans) <= 12 else {})


def cannot_tell(hints: Sequence[Hint]) -> Ruling:
    keys = tuple(each.key for each in hints)
    return Ruling(None, f"Cannot tell without {listed(keys)}.", missing=keys, hints=(*hints,), exit_code=CANNOT_TELL)


def judge(worlds: Worlds, reader: AnswerReader) -> Ruling:
    position, pack = worlds.position, worlds.position.pack
    everywhere = worlds.consequences()
    usual = worlds.assuming({})
    derived = worlds.consequences(usual) if usual else everywhere

    def witness(assumptions: Sequence[int]) -> frozenset[Atom]:
        return worlds.session.first(assumptions) or frozenset()

    def answer(assumptions: Sequence[int]) -> tuple[object, str | None]:
        if reader.verdict(under := worlds.consequences(assumptions)) is None:
            return None, None
        found = reader.answer(witness(assumptions))
        return found, reader.summary(found, under.certain)

    verdict = reader.verdict(derived)
    alternatives = []
    if reader.verdict(everywhere) is None:
        for readings in departures(
            pack, worlds.disputes, verdict, lambda each: reader.verdict(worlds.consequences(worlds.assuming(each)))
        ):
            other, summary = answer(worlds.assuming(readings))
            alternatives.append(alternative(pack, readings, other, summary or UNDECIDED))
    notes = (*position.notes, *sheet_notes(position, worlds.request))
    if verdict is None:
        # While a key is asked for in every world, no value settles the matter, so none is tried.
        tried = {} if any(atom[0] in _ASKING for atom in derived.certain) else worlds.unknown
        hints = [
            hint(position, path, {value: answer([*usual, pick])[1] for value, pick in tried.get(path, {}).items()})
            for path in missing_keys(worlds, derived, derived.doubtful(reader.decisive))
        ]
        because = reader.because(derived.certain) or reader.because(derived.possible)
        general = tuple(Reason(each.rule, pack.rules[each.rule].statement, each.source, each.basis) for each in because)
        return replace(cannot_tell(hints), because=general, alternatives=tuple(alternatives), notes=notes)
    world = witness(usual) if derived.certain != derived.possible else derived.certain
    found = reader.answer(world)
    because = reader.because(derived.certain) or reader.because(world)
    return Ruling(found, reader.summary(found, derived.certain), because, tuple(alternatives), notes=notes)
