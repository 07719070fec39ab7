"""Makes a game's suite. The core of the game is searched first, and then all the rest."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from random import Random
from typing import TypeVar

from rulejudge.generating.mistakes.versions import WrongVersion, wrong_versions
from rulejudge.generating.portable import portable
from rulejudge.generating.results import Coverage, GeneratedCase, Suite, Unexposed
from rulejudge.generating.stages import Bounds
from rulejudge.generating.suites.agenda import Agenda, Form, Task
from rulejudge.generating.suites.crowding import Crowding
from rulejudge.generating.suites.extras import odds, on_boards
from rulejudge.generating.suites.lanes import Lane, Searched
from rulejudge.generating.suites.searching import Searcher
from rulejudge.generating.suites.sowing import Sower
from rulejudge.generating.suites.watching import watched
from rulejudge.generating.suites.witnessing import Witness
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.pack import Pack
from rulejudge.progress import Progress, Status, quietly
from rulejudge.workers import Handover, in_children

USUAL_SECONDS = 290
# The work is shared out in the same way on any machine, so that a seed gives the same suite.
_LANES = 2
# Each lane's work in each round, as a share of the time limit.
_CORE_WORK, _CROWDING_WORK, _OTHER_WORK = 0.21, 0.3, 0.32
Item = TypeVar("Item")
Job = Callable[[], Iterable[Witness | Searched | Handover]]


def _clauses(versions: Sequence[WrongVersion], numbers: Iterable[int], form: Form | None = None) -> list[Task]:
    grouped: dict[tuple[object, ...], list[int]] = {}
    for number in numbers:
        grouped.setdefault((versions[number].rule, versions[number].clause), []).append(number)
    return [Task(versions[each[0]].rule, each, form) for each in grouped.values()]


def _shared_out(groups: Iterable[list[Item]]) -> list[list[Item]]:
    """Each group goes whole to one lane, and they are dealt in order of size."""
    ordered = sorted(groups, key=len, reverse=True)
    return [list(chain.from_iterable(ordered[lane::_LANES])) for lane in range(_LANES)]


def _beyond_the_smallest(
    searcher: Searcher, parents: Sequence[Witness], seed: str, budget: float, for_odds: Sequence[Witness]
) -> Iterator[Witness]:
    if for_odds:
        yield from odds(searcher, for_odds, Random(seed))
    yield from on_boards(searcher, parents, Random(seed))
    yield from Crowding(searcher, parents, Random(seed), budget).witnesses()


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


@dataclass
class _Making:
    searcher: Searcher
    seed: int
    seconds: float
    deadline: float
    progress: Progress
    witnesses: list[Witness] = field(default_factory=list)
    searched: dict[int, list[Bounds]] = field(default_factory=dict)
    exposed: set[int] = field(default_factory=set)

    def _lanes(self, groups: Iterable[list[Task]], in_core: bool) -> list[Job]:
        versions, budget = self.searcher.versions, self.seconds * (_CORE_WORK if in_core else _OTHER_WORK)
        blunt = {number for number, version in enumerate(versions) if in_core and version.is_blunt}
        exposed: set[tuple[int, Form | None]] = {(number, None) for number in self.exposed}
        agendas = [Agenda(tasks, blunt, set(exposed)) for tasks in _shared_out(groups) if tasks]
        core = portable(self.searcher.pack) if in_core else None
        return [
            partial(watched, Lane(Sower(self.searcher, agenda, Random(f"{self.seed} {place}"), core), budget))
            for place, agenda in enumerate(agendas)
        ]

    def core_lanes(self) -> list[Job]:
        searcher = self.searcher
        forms = [form for form in portable(searcher.pack).core_forms if form[0] != "odds"]
        tasks = sorted((_clauses(searcher.versions, searcher.in_core(form), form) for form in forms), key=len)
        housed: set[int] = set()
        for task in chain.from_iterable(tasks):
            task.is_at_home = task.versions[0] not in housed
            housed.add(task.versions[0])
        return self._lanes(tasks, True)

    def crowding_lanes(self) -> list[Job]:
        """Each form goes whole to one lane."""
        direct, budget = list(self.witnesses), self.seconds * _CROWDING_WORK
        by_form: dict[str, list[Witness]] = {}
        for witness in (each for each in direct if each.is_at_home):
            by_form.setdefault(witness.core_form, []).append(witness)
        return [
            partial(_beyond_the_smallest, self.searcher, parents, f"{self.seed} {lane}", budget, direct if lane == 0 else [])
            for lane, parents in enumerate(_shared_out(by_form.values()))
        ]

    def other_lanes(self) -> list[Job]:
        versions, by_rule = self.searcher.versions, dict[str, list[Task]]()
        for task in _clauses(versions, range(len(versions))):
            by_rule.setdefault(task.rule, []).append(task)
        return self._lanes(by_rule.values(), False)

    def run(self, jobs: Sequence[Job], start: float, span: float) -> None:
        """`start` and `span` are this round's shares of the whole work."""
        found, done = [], 0.0
        t0 = time.time()
        for message in in_children(jobs, max(0, self.deadline - time.monotonic())):
            if isinstance(message, Witness):
                found.append(message)
                self.exposed.update(message.exposes)
                continue
            for number in message.versions:
                self.searched.setdefault(number, []).append(message.bounds)
            done = max(done, message.share)
            text = f"{len(self.exposed):,} of {len(self.searcher.versions):,} wrong versions exposed"
            self.progress(Status(text, start + span * done))
        import sys; print("ROUND", time.time() - t0, len(found), len(self.exposed), file=sys.stderr)
        self.witnesses += sorted(found, key=lambda witness: (witness.exposes, witness.case.name))

    def _cases(self) -> list[GeneratedCase]:
        """The core's come first, and then they go by rule."""
        kept = fewest(self.witnesses)
        rules = {name: rule.order for name, rule in self.searcher.pack.rules.items()}
        kept.sort(key=lambda each: (not each.core_form, rules.get(each.case.goal, len(rules)), each.exposes))
        return list({repr({**each.case.to_data(), "name": "", "catches": ""}): each.case for each in kept}.values())

    def suite(self) -> Suite:
        versions, cases = self.searcher.versions, self._cases()
        totals = Counter(version.rule for version in versions)
        caught = Counter(versions[number].rule for number in self.exposed)
        rules = [*(name for name in self.searcher.pack.rules if name in totals), *sorted(totals.keys() - self.searcher.pack.rules.keys())]
        unexposed = [
            Unexposed(version.described, str(Bounds.of_all(self.searched[number])) if number in self.searched else None)
            for number, version in enumerate(versions)
            if number not in self.exposed
        ]
        coverage = {rule: Coverage(caught[rule], totals[rule]) for rule in rules}
        return Suite(self.searcher.pack.name, cases, coverage, unexposed, time.monotonic() >= self.deadline)


def suite(
    pack: Pack, options: RulingOptions, seed: int = 0, time_limit: float | None = None, progress: Progress = quietly
) -> Suite:
    seconds = time_limit or USUAL_SECONDS
    deadline = time.monotonic() + seconds
    progress("Deriving the wrong versions")
    versions = list(in_children([partial(wrong_versions, pack, options)], seconds))
    making = _Making(Searcher(pack, versions, options), seed, seconds, deadline, progress)
    making.run(making.core_lanes(), 0, 0.5)
    making.run(making.crowding_lanes(), 0.5, 0)
    import os
    if not os.environ.get("CORE"):
        making.run(making.other_lanes(), 0.5, 0.5)
    return making.suite()
