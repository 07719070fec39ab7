"""Cases that hold more than a mistake needs, since a program may also let a fact matter that should not.

Facts are added to the core's smallest cases by lot. Of the trials that result, the newest are kept.
"""

import heapq
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from rulejudge.errors import BadInput, bad
from rulejudge.generating.cases import trial_of
from rulejudge.generating.portable import portable
from rulejudge.generating.reading import answering_form
from rulejudge.generating.seeds import point_cases, point_trial, seed_of
from rulejudge.generating.sketching import Sketcher
from rulejudge.generating.stages import Stage
from rulejudge.generating.streams import in_turn
from rulejudge.generating.suites import work
from rulejudge.generating.suites.changing import Change, Changer
from rulejudge.generating.suites.circumstances import Verdict, circumstances, verdict
from rulejudge.generating.suites.searching import Searcher
from rulejudge.generating.suites.sowing import recast_by_lot
from rulejudge.generating.suites.witnessing import Witness, Witnessing
from rulejudge.generating.trials import UNRULED, Trial, answer_of
from rulejudge.generating.widening import Breadth, Widening
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.values import SQUARE
from rulejudge.referee.commands import ONE_LINE
from rulejudge.referee.validity import validated

_WIDE = Breadth(keys=14, values=8, members=9, squares=4, pieces=2, requests=10, idle_keys=10)
_AFRESH, _ENLARGED = 0.1, 0.1  # chances
_LONG_SIDE = 8
_FAVOUR = 0.7  # a form with more smallest cases is drawn more, though less than in proportion
_ROUNDS, _KEPT = 8, 4  # at most, for each parent
_REPAIRS = 3
_DRAWS = 6  # on one stage
# The shares of the work by which the points must be done, and the drawing. The rest makes cases of what was drawn.
_POINTS, _DRAWING = 0.35, 0.68
_ECHO = 0.15  # the worth of a new number, of a bystander's fact, and of one that is new only for the parent


class _Sample(NamedTuple):
    trial: Trial
    answer: object
    parent: Witness
    verdict: Verdict
    news: frozenset[Hashable]
    echoes: frozenset[Hashable]  # lesser news

    def worth(self, seen: set[Hashable]) -> float:
        return len(self.news - seen) + _ECHO * len(self.echoes - seen)


def _unlikeness(one: _Sample, other: _Sample) -> tuple[bool, int]:
    """Whether only one is a legal move, and how many rules only one of them cites."""
    is_opposite = one.trial.kind == "check" and one.answer != other.answer
    return is_opposite, len(set(one.verdict.rules).symmetric_difference(other.verdict.rules))


@dataclass
class Crowding:
    searcher: Searcher
    parents: Sequence[Witness]
    rng: Random
    budget: float
    work: float = 0
    _samples: list[_Sample] = field(default_factory=list)
    _counts: Counter[Verdict] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self._changers = {kind: Changer(self.rng) for kind in ONE_LINE}
        self._last_caught: dict[Hashable, int] = {}  # by verdict, and by form and answer
        self._own_rules = {(each.core_form, each.case.rule and each.case.rule.id) for each in self.parents}

    def _sample(self, trial: Trial, parent: Witness) -> _Sample | None:
        """None if it has no answer, or is refused twice over or by a rule that has more to do with another form."""
        pack, form = self.searcher.pack, parent.core_form
        self.work += work.of_ruling(pack) * 2 / 3
        options = replace(self.searcher.options.under({}), suggest=False)
        ruling = ONE_LINE[trial.kind](trial.request).rule(trial.position, options)
        if (answer := answer_of(ruling)) == UNRULED:
            return None
        is_refused = trial.kind == "check" and not ruling.answer
        if is_refused and (len(ruling.because) > 1 or (form, ruling.because[0].rule) not in self._own_rules):
            return None
        found = verdict(form, trial, ruling)
        self._counts[found] += 1
        read = answering_form(pack, trial.kind, form.split()[1], portable(pack).core_keys).predicates
        news: set[Hashable] = {(found, len(answer) if isinstance(answer, list) else SQUARE.sub("", repr(answer)))}
        echoes: set[Hashable] = set()
        for each in circumstances(trial):
            is_read, is_bystander = not each.fact or each.fact in read, isinstance(each.owner, str)
            # A fact that the form's logic never reads is new only once for each rule.
            context = found if is_read else (form, found.rules[:1])
            is_number = bool(each.fact) and type(each.value) is int
            if is_read and (is_number or is_bystander):
                echoes.add((context, each))
            if not is_bystander or each.fact == "at":
                news.add((context, each._replace(value=bool(each.value)) if is_number else each))
        return _Sample(trial, answer, parent, found, frozenset(news), frozenset(echoes))

    def _footing(self, source: _Sample) -> Trial:
        """The source's trial, or now and then the same on a larger board, or a fresh one of its form."""
        pack, trial, lot = self.searcher.pack, source.trial, self.rng.random()
        if lot < _AFRESH:
            return Sketcher(pack, self.rng, portable(pack)).trial(*source.parent.core_form.split()) or trial
        if lot < _AFRESH + _ENLARGED:
            size = ("size", *(max(side, _LONG_SIDE) for side in trial.position.settled[SIZE][1:]))
            return replace(trial, position=trial.position.changed({**trial.position.values, SIZE: size}))
        return trial

    def _valid(self, change: Change, stage: Stage) -> tuple[Change, Position]:
        """The position that a change makes, once any new facts that are at fault have been taken back."""
        for _ in range(_REPAIRS):
            self.work += work.of_ruling(stage.pack) / 2
            try:
                position = validated(stage.placed(change.chosen, change.absent))
                faults = position.cautions
            except BadInput as error:
                faults = tuple(error.faults)
            if not faults:
                return change, position
            change = change.without([str(fault.key) for fault in faults])
        raise bad("This position cannot be mended.")

    def _draw_round(self, source: _Sample) -> None:
        core, parent = portable(self.searcher.pack), source.parent
        seed, changer = recast_by_lot(seed_of(self._footing(source)), core, self.rng), self._changers[source.trial.kind]
        stage = Widening(seed, self.searcher.statements_for(parent.exposes[0]), self.rng, _WIDE, core).stage()
        self.work += work.PLANNING
        for _ in range(_DRAWS):
            change, sample = changer.change(seed.trial, stage, source.verdict), None
            with suppress(BadInput):
                change, position = self._valid(change, stage)
                sample = self._sample(Trial(position, stage.kind, change.request), parent)
            changer.learn(change, source.verdict, sample and sample.verdict)
            if sample:
                # Where the verdict is the same, the mistake that the parent was made for may well show again.
                added = circumstances(sample.trial) - circumstances(source.trial)
                echoes = frozenset((parent.exposes, each) for each in added if sample.verdict == source.verdict)
                self._samples.append(sample._replace(echoes=sample.echoes | echoes))

    def _draw(self, by_form: Mapping[str, Sequence[_Sample]], weights: Mapping[str, float]) -> None:
        """Round each parent of a form in turn, and between those round a trial of it whose verdict is rare."""
        turns = {form: cycle(each) for form, each in by_form.items()}
        for _ in range(_ROUNDS * sum(map(len, by_form.values()))):
            if self.work >= self.budget * _DRAWING:
                break
            (form,) = self.rng.choices(list(weights), list(weights.values()))
            drawn = [*by_form[form], *(each for each in self._samples if each.parent.core_form == form)]
            rare = min(self.rng.choices(drawn, k=_DRAWS), key=lambda each: self._counts[each.verdict])
            for source in (next(turns[form]), rare):
                with suppress(BadInput):
                    self._draw_round(source)

    def _witness(self, sample: _Sample, sources: Sequence[_Sample]) -> Witness | None:
        """It is named for a mistake that its parent exposes, or else that was caught by a case ruled much as it is."""
        searcher, form = self.searcher, sample.parent.core_form
        alike = sorted(sources, key=lambda source: (source.parent is not sample.parent, _unlikeness(source, sample)))
        alike.sort(key=lambda source: _unlikeness(source, sample)[0])
        witnessing = Witnessing(searcher.pack, searcher.versions, searcher.options)
        likes = sample.verdict, (form, sample.verdict.answer)
        known = [self._last_caught.get(each) for each in likes]
        numbers = [alike[0].parent.exposes[0], *known, *(each.parent.exposes[0] for each in alike)]
        found = witnessing.first_caught(
            sample.trial, sample.answer, (number for number in numbers if number is not None)
        )
        if found:
            self._last_caught |= dict.fromkeys(likes, found.exposes[0])
        self.work += work.of_ruling(searcher.pack) * witnessing.rulings
        return found and replace(found.kept("among other facts"), core_form=form)

    def _best(self, form: str, sources: Sequence[_Sample]) -> Iterator[Witness]:
        """The trial that has most to add comes first."""
        seen = set[Hashable]().union(*(source.news for source in sources))
        samples = [sample for sample in self._samples if sample.parent.core_form == form]
        queue = [(-sample.worth(seen), number) for number, sample in enumerate(samples)]
        heapq.heapify(queue)
        while queue and self.work < self.budget:
            promised, number = heapq.heappop(queue)
            sample = samples[number]
            worth = sample.worth(seen)
            if 1 <= worth < -promised:
                heapq.heappush(queue, (-worth, number))
            elif worth >= 1 and (witness := self._witness(sample, sources)):
                seen.update(sample.news, sample.echoes)
                yield witness

    def _own_mistake(self, sample: _Sample, rule: str) -> Witness | None:
        """A point's case is named, if it can be, for a clause of its own rule that no parent has exposed."""
        searcher, form = self.searcher, sample.parent.core_form
        exposed = {number for each in self.parents if each.core_form == form for number in each.exposes}
        own = (number for number, each in enumerate(searcher.versions) if each.rule == rule and each.is_blunt)
        numbers = [
            each
            for each in own
            if each not in exposed and searcher.bears_on((sample.trial.kind, form.split()[1]), each)
        ]
        witnessing = Witnessing(searcher.pack, searcher.versions, searcher.options)
        found = witnessing.first_caught(sample.trial, sample.answer, numbers)
        self.work += work.of_ruling(searcher.pack) * witnessing.rulings
        return found and replace(found, core_form=form)

    def _of_points(self, form: str, sources: list[_Sample]) -> Iterator[Witness]:
        """The cases of the pack's points, which show what players dispute. Those within the core become sources too."""
        pack, (kind, name) = self.searcher.pack, form.split()
        rules = {version.rule for version in self.searcher.versions}
        for own, case in point_cases(pack):
            if self.work >= self.budget * _POINTS:
                return
            if "after" in case or name not in str(case.get(kind)).split()[:2] or rules.isdisjoint(own):
                continue
            self.work += 2 * work.of_ruling(pack)
            trial = point_trial(pack, case, self.searcher.options)
            sample = self._sample(trial, sources[0].parent) if trial and trial.is_portable else None
            if sample:
                nearest = min(sources, key=lambda source: _unlikeness(source, sample))
                if witness := self._own_mistake(sample, own[0]) or self._witness(
                    sample._replace(parent=nearest.parent), sources
                ):
                    yield witness.kept("as players ask it")
                    if portable(pack).is_core(sample.trial.position, kind, sample.trial.request):
                        sources.append(sample._replace(parent=witness))

    def witnesses(self) -> Iterator[Witness]:
        by_form: dict[str, list[_Sample]] = {}
        for parent in self.rng.sample(self.parents, len(self.parents)):
            if not validated(parent.case.position).cautions and (source := self._sample(trial_of(parent.case), parent)):
                by_form.setdefault(parent.core_form, []).append(source)
        yield from in_turn(self._of_points(form, sources) for form, sources in by_form.items())
        weights = {form: len(sources) ** _FAVOUR for form, sources in by_form.items()}
        self._draw(by_form, weights)
        best = {form: islice(self._best(form, each), _KEPT * len(each)) for form, each in by_form.items()}
        while best:
            (form,) = self.rng.choices(list(best), [weights[each] for each in best])
            if witness := next(best[form], None):
                yield witness
            else:
                del best[form]
