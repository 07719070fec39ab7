"""Keeps few of the cases that were found, and counts what they expose."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rulejudge.generating.mistakes.versions import WrongVersion
from rulejudge.generating.results import Coverage, GeneratedCase, Suite, Unexposed
from rulejudge.generating.stages import Bounds
from rulejudge.generating.suites.witnessing import Witness
from rulejudge.packs.pack import Pack
from rulejudge.positions.writing import to_data


def _needs(witness: Witness) -> set[tuple[int, str]]:
    """A case beyond the core cannot stand in for one within it, nor one core form for another."""
    return {(number, form) for number in witness.exposes for form in ("", witness.core_form)}


def fewest(witnesses: Sequence[Witness]) -> list[Witness]:
    """Leaves out each case that the others make needless, beginning with those that expose least."""
    needs = [_needs(witness) for witness in witnesses]
    counts, kept = Counter(need for each in needs for need in each), []
    for place in sorted(range(len(witnesses)), key=lambda place: len(needs[place])):
        if witnesses[place].is_kept or any(counts[need] == 1 for need in needs[place]):
            kept.append(witnesses[place])
        else:
            counts.subtract(needs[place])
    return kept


def _cases(pack: Pack, witnesses: Sequence[Witness]) -> list[GeneratedCase]:
    """The core's come first, and then they go by rule."""
    rules = {name: place for place, name in enumerate(pack.rules)}
    kept = sorted(
        fewest(witnesses), key=lambda each: (not each.core_form, rules.get(each.case.goal, len(rules)), each.is_kept)
    )
    cases: dict[str, GeneratedCase] = {}
    for case in (each.case for each in kept):
        cases.setdefault(repr((to_data(case.position), case.moves, case.kind, case.request)), case)
    return list(cases.values())


def covered(
    pack: Pack,
    versions: Sequence[WrongVersion],
    witnesses: Sequence[Witness],
    searched: Mapping[int, Sequence[Bounds]],
    out_of_time: bool,
) -> Suite:
    exposed = {number for witness in witnesses for number in witness.exposes}
    totals, caught = Counter(version.rule for version in versions), Counter(versions[each].rule for each in exposed)
    rules = [*(name for name in pack.rules if name in totals), *sorted(totals.keys() - pack.rules.keys())]
    unexposed = [
        Unexposed(version.described, str(Bounds.of_all(searched[number])) if number in searched else None)
        for number, version in enumerate(versions)
        if number not in exposed
    ]
    coverage = {rule: Coverage(caught[rule], totals[rule]) for rule in rules}
    return Suite(pack.name, _cases(pack, witnesses), coverage, unexposed, out_of_time)
