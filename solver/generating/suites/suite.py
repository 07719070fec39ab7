"""Makes a game's suite. The core of the game is searched first, then its cases are crowded, and then comes the rest."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from random import Random
from typing import TypeVar

from rulejudge.generating.generate import check_time_limit, enforced_rules
from rulejudge.generating.mistakes.versions import WrongVersion, wrong_versions
from rulejudge.generating.portable import portable
from rulejudge.generating.results import Suite
from rulejudge.generating.stages import Bounds
from rulejudge.generating.suites.agenda import Agenda, Form, Task
from rulejudge.generating.suites.covering import covered
from rulejudge.generating.suites.crowding import Crowding
from rulejudge.generating.suites.extras import odds, on_boards, on_other_cards
from rulejudge.generating.suites.lanes import Lane, Searched
from rulejudge.generating.suites.searching import Searcher
from rulejudge.generating.suites.sowing import Sower
from rulejudge.generating.suites.watching import watched
from rulejudge.generating.suites.witnessing import Witness
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.pack import Pack
from rulejudge.progress import Progress, Status, quietly
from rulejudge.workers import Handover, in_children

USUAL_SECONDS = 285
# The work is shared out in the same way on any machine, so that a seed gives the same suite.
_LANES, _ROUNDS = 2, 3
# Each lane's work in each round, as a share of the time limit.
_CORE_WORK, _CROWDING_WORK, _OTHER_WORK = 0.2, 0.42, 0.3
Item = TypeVar("Item")
Job = Callable[[], Iterable[Witness | Searched | Handover]]


def _derived(pack: Pack, options: RulingOptions, rules: Sequence[str]) -> Iterator[list[WrongVersion]]:
    yield wrong_versions(pack, options, rules)


def _clauses(versions: Sequence[WrongVersion], numbers: Iterable[int], form: Form | None = None) -> list[Task]:
    grouped: dict[tuple[object, ...], list[int]] = {}
    for number in numbers:
        grouped.setdefault((versions[number].rule, versions[number].clause), []).append(number)
    return [Task(versions[each[0]].rule, each, form) for each in grouped.values()]


def _shared_out(groups: Iterable[list[Item]]) -> list[list[Item]]:
    """Each group goes whole to one lane, and they are dealt in order of size."""
    ordered = sorted(groups, key=len, reverse=True)
    return [list(chain.from_iterable(ordered[lane::_LANES])) for lane in range(_LANES)]


def _beyond_the_smallest(crowding: Crowding, lane: int, smallest: Sequence[Witness]) -> Iterator[Witness]:
    searcher = crowding.searcher
    yield from on_other_cards(searcher, smallest) if lane else odds(searcher, smallest, crowding.rng)
    yield from on_boards(searcher, crowding.parents, crowding.rng)
    yield from crowding.witnesses()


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
        homes: dict[int, Form | None] = {}
        for task in chain.from_iterable(tasks):
            task.home = homes.setdefault(task.versions[0], task.form)
        return self._lanes(tasks, True)

    def crowding_lanes(self) -> list[Job]:
        """Each form goes whole to one lane."""
        direct, budget = list(self.witnesses), self.seconds * _CROWDING_WORK
        by_form: dict[str, list[Witness]] = {}
        for witness in (each for each in direct if each.is_typical):
            by_form.setdefault(witness.core_form, []).append(witness)
        return [
            partial(
                _beyond_the_smallest,
                Crowding(self.searcher, parents, Random(f"{self.seed} {lane}"), budget),
                lane,
                direct,
            )
            for lane, parents in enumerate(_shared_out(by_form.values()))
        ]

    def other_lanes(self) -> list[Job]:
        versions, by_rule = self.searcher.versions, dict[str, list[Task]]()
        for task in _clauses(versions, filter(self.searcher.statements_for, range(len(versions)))):
            by_rule.setdefault(task.rule, []).append(task)
        return self._lanes(by_rule.values(), False)

    def run(self, lanes: Callable[[], list[Job]], number: int) -> None:
        """The first, second or third round."""
        found, done = [], 0.0
        for message in in_children(
            lanes() if time.monotonic() < self.deadline else [], self.deadline - time.monotonic()
        ):
            if isinstance(message, Witness):
                found.append(message)
                self.exposed.update(message.exposes)
            else:
                for version in message.versions:
                    self.searched.setdefault(version, []).append(message.bounds)
                done = max(done, message.share)
            text = f"{len(self.exposed):,} of {len(self.searcher.versions):,} wrong versions exposed"
            self.progress(Status(text, (number + done) / _ROUNDS))
        # The lanes' messages come in any order.
        self.witnesses += sorted(found, key=lambda witness: (witness.exposes, repr(witness.case.to_data())))


def suite(
    pack: Pack,
    names: Sequence[str],
    options: RulingOptions,
    seed: int = 0,
    time_limit: float | None = None,
    progress: Progress = quietly,
) -> Suite:
    """For the rules with these names, or for the whole game."""
    check_time_limit(time_limit)
    rules, seconds = enforced_rules(pack, names), time_limit or USUAL_SECONDS
    deadline = time.monotonic() + seconds
    progress("Deriving the wrong versions")
    derived = list(in_children([partial(_derived, pack, options, rules)], seconds))
    versions = derived[0] if derived else []
    making = _Making(Searcher(pack, versions, options), seed, seconds, deadline, progress)
    making.run(making.core_lanes, 0)
    making.run(making.crowding_lanes, 1)
    making.run(making.other_lanes, 2)
    return covered(pack, versions, making.witnesses, making.searched, out_of_time=time.monotonic() >= deadline)
