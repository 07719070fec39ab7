"""Cases that hold more than a mistake needs, since a program may also let a fact matter that should not.

Facts are added to the core's smallest cases by lot. Of the trials that result, those with the most that is new are kept.
"""

import heapq
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import cycle
from random import Random
from typing import Any, NamedTuple

from rulejudge.errors import BadInput
from rulejudge.generating.cases import trial_of
from rulejudge.generating.portable import portable
from rulejudge.generating.reading import answering_form
from rulejudge.generating.seeds import seed_of
from rulejudge.generating.sketching import Sketcher
from rulejudge.generating.stages import Stage, Variable, squares_in_play
from rulejudge.generating.suites import work
from rulejudge.generating.suites.circumstances import circumstances, verdict
from rulejudge.generating.suites.searching import Searcher
from rulejudge.generating.suites.sowing import recast_by_lot
from rulejudge.generating.suites.witnessing import Witness, Witnessing
from rulejudge.generating.trials import UNRULED, Trial, answer_of
from rulejudge.generating.widening import Breadth, Widening
from rulejudge.packs.model import PIECES
from rulejudge.positions.position import SIZE
from rulejudge.positions.schema import key_at
from rulejudge.referee.commands import ONE_LINE
from rulejudge.referee.validity import validated

_WIDE = Breadth(keys=12, values=8, members=8, squares=4, pieces=2, requests=10, idle_keys=5)
_AFRESH, _ENLARGED = 0.12, 0.1  # chances
_LONG_SIDE = 8
_FAVOUR = 0.7  # a form with more smallest cases is drawn more, though less than in proportion
_ROUNDS = 4  # at most, for each parent
_DRAWS = 6  # on one stage
_DRAWING = 0.6  # the share of the work that goes on drawing trials; the rest makes cases of them
_KEEP_REQUEST, _ADD_PIECE, _ADD_FACT, _CHANGE, _DROP = 0.6, 0.5, 0.6, 0.3, 0.05  # chances


class _Sample(NamedTuple):
    trial: Trial
    parent: Witness
    verdict: Hashable
    cited: Sequence[str]
    is_allowed: bool  # it is a legal move
    news: frozenset[Hashable]


def _has(trial: Trial, variable: Variable) -> Any:
    """The trial's own value of a variable, if it has one."""
    value = trial.position.values.get(variable.path)
    if variable.member:
        return tuple(each for each in value or () if each == variable.values[0][0]) or None
    return value


def _label(stage: Stage, variable: Variable, value: Any) -> Hashable:
    key = key_at(stage.pack, variable.path)
    return key.fact, value if key.type in stage.pack.words or key.type in stage.pack.numbers else None


@dataclass
class _Changer:
    """Changes a trial by lot. It learns which facts spoil a trial, as one that ends the game does, and draws them less."""

    rng: Random
    _drawn: Counter[Hashable] = field(default_factory=Counter)
    _spoilt: Counter[Hashable] = field(default_factory=Counter)

    def _liking(self, label: Hashable) -> float:
        return (1 - self._spoilt[label] / (self._drawn[label] + 1)) ** 2

    def learn(self, labels: Iterable[Hashable], is_spoilt: bool) -> None:
        for label in labels:
            self._drawn[label] += 1
            self._spoilt[label] += is_spoilt

    def changes(self, trial: Trial, stage: Stage) -> tuple[str, dict[Variable, Any], set[int], list[Hashable]]:
        """A request, the variables' values, the pieces and places left out, and the labels of what has changed."""
        rng = self.rng
        request = trial.request if rng.random() < _KEEP_REQUEST else rng.choice(stage.requests)
        own = {*request.split(), *(word for path in trial.position.values for word in path)}
        absent = {n for n, path in enumerate(stage.optional) if path[-1] not in own and rng.random() > _ADD_PIECE}
        variables = [each for each in stage.variables if stage.owner(each.path) not in absent]
        sizes = Counter(each.path for each in variables)
        chosen, labels, in_play = {}, [], squares_in_play(trial.position, request)
        for each in variables:
            old, new = _has(trial, each), rng.choice(each.values)
            is_central = each.path[0] != PIECES or each.path[1] in request.split()
            chance = _ADD_FACT * (1 if is_central else 0.5) * (1.5 / sizes[each.path] if each.member else 1)
            if each.member and new[0] in in_play:
                chance = _ADD_FACT / 2
            is_needed = key_at(stage.pack, each.path).required or each.path[-1] == "at"
            label = stage.requests[0].split()[stage.kind == "check"], _label(stage, each, new)
            if (is_needed and old is None) or rng.random() < (chance if old is None else _CHANGE) * self._liking(label):
                chosen[each] = new
                labels.append(label)
            elif old is not None and (is_needed or rng.random() > _DROP):
                chosen[each] = old
        return request, chosen, absent, labels


@dataclass
class Crowding:
    searcher: Searcher
    parents: Sequence[Witness]
    rng: Random
    budget: float
    work: float = 0
    _samples: list[_Sample] = field(default_factory=list)
    _counts: Counter[Hashable] = field(default_factory=Counter)  # how often each verdict has come

    def __post_init__(self) -> None:
        self._changer = _Changer(self.rng)
        self._own_rules = {(each.core_form, each.case.rule and each.case.rule.id) for each in self.parents}

    def _sample(self, trial: Trial, parent: Witness) -> _Sample | None:
        """None if it has no answer, or is refused twice over or by a rule that has more to do with another form."""
        self.work += work.RULING / 3
        validated(trial.position)
        self.work += work.RULING * 2 / 3
        options = replace(self.searcher.options.under({}), suggest=False)
        ruling = ONE_LINE[trial.kind](trial.request).rule(trial.position, options)
        if answer_of(ruling) == UNRULED:
            return None
        is_refused = trial.kind == "check" and not ruling.answer
        if is_refused and (
            len(ruling.because) > 1 or (parent.core_form, ruling.because[0].rule) not in self._own_rules
        ):
            return None
        found = parent.core_form, verdict(trial, ruling)
        self._counts[found] += 1
        read = answering_form(
            trial.position.pack, *parent.core_form.split(), portable(trial.position.pack).core_keys
        ).predicates
        # A fact that the form's logic never reads is new once for each rule, and any other for each verdict.
        decisive = parent.core_form, tuple(reason.rule for reason in ruling.because[:1])
        news = frozenset(
            (found if not each.fact or each.fact in read else decisive, each) for each in circumstances(trial)
        )
        return _Sample(
            trial,
            parent,
            found,
            [reason.rule for reason in ruling.because],
            trial.kind == "check" and ruling.answer,
            news,
        )

    def _footing(self, source: _Sample) -> Trial:
        """The source's trial, or now and then the same on a larger board, or a fresh one of its form."""
        pack, trial, lot = self.searcher.pack, source.trial, self.rng.random()
        if lot < _AFRESH:
            return Sketcher(pack, self.rng, portable(pack)).trial(*source.parent.core_form.split()) or trial
        if lot < _AFRESH + _ENLARGED:
            size = ("size", *(max(side, _LONG_SIDE) for side in trial.position.settled[SIZE][1:]))
            return replace(trial, position=trial.position.changed({**trial.position.values, SIZE: size}))
        return trial

    def _draw_round(self, source: _Sample) -> None:
        core, parent = portable(self.searcher.pack), source.parent
        seed = recast_by_lot(seed_of(self._footing(source)), core, self.rng)
        stage = Widening(seed, self.searcher.statements_for(parent.exposes[0]), self.rng, _WIDE, core).stage()
        self.work += work.PLANNING
        for _ in range(_DRAWS):
            request, chosen, absent, labels = self._changer.changes(seed.trial, stage)
            try:
                sample = self._sample(Trial(stage.placed(chosen, absent), stage.kind, request), parent)
            except BadInput:
                sample = None
            self._changer.learn(labels, is_spoilt=not sample)
            if sample:
                # Where the verdict is the same, the mistake that the parent was made for may well show again.
                added = circumstances(sample.trial) - circumstances(source.trial)
                again = {(parent.exposes, each) for each in added if sample.verdict == source.verdict}
                self._samples.append(sample._replace(news=sample.news | again))

    def _draw(self) -> list[_Sample]:
        """Round each parent of a form in turn, and between those round a trial of it whose verdict is rare."""
        sources = [each for parent in self.parents if (each := self._sample(trial_of(parent.case), parent))]
        by_form: dict[str, list[_Sample]] = {}
        for source in self.rng.sample(sources, len(sources)):
            by_form.setdefault(source.parent.core_form, []).append(source)
        turns = {form: cycle(each) for form, each in by_form.items()}
        weights = [len(each) ** _FAVOUR for each in by_form.values()]
        for _ in range(_ROUNDS * len(sources)):
            if self.work >= self.budget * _DRAWING:
                break
            (form,) = self.rng.choices(list(by_form), weights)
            drawn = [*by_form[form], *(each for each in self._samples if each.parent.core_form == form)]
            rare = min(self.rng.choices(drawn, k=_DRAWS), key=lambda each: self._counts[each.verdict])
            for source in (next(turns[form]), rare):
                with suppress(BadInput):
                    self._draw_round(source)
        return sources

    def _witness(self, sample: _Sample, sources: Sequence[_Sample]) -> Witness | None:
        """It is named for a mistake that its parent exposes, or else a smallest case that is ruled much as it is."""
        searcher, form = self.searcher, sample.parent.core_form

        def unlikeness(source: _Sample) -> tuple[bool, bool, int]:
            other_rules = set(source.cited).symmetric_difference(sample.cited)
            return source.is_allowed != sample.is_allowed, source.parent is not sample.parent, len(other_rules)

        alike = sorted((each for each in sources if each.parent.core_form == form), key=unlikeness)
        witnessing = Witnessing(searcher.pack, searcher.versions, searcher.options)
        found = witnessing.first_caught(sample.trial, (each.parent.exposes[0] for each in alike))
        self.work += work.RULING * witnessing.rulings
        return found and replace(found.kept("among other facts"), core_form=sample.parent.core_form)

    def witnesses(self) -> Iterator[Witness]:
        sources = self._draw()
        seen = set[Hashable]().union(*(source.news for source in sources))
        queue = [(-len(sample.news - seen), number) for number, sample in enumerate(self._samples)]
        heapq.heapify(queue)
        kept = 0
        while queue and self.work < self.budget and kept < _ROUNDS * len(sources):
            promised, number = heapq.heappop(queue)
            news = self._samples[number].news - seen
            if news and len(news) < -promised:
                heapq.heappush(queue, (-len(news), number))
            elif news and (witness := self._witness(self._samples[number], sources)):
                seen |= news
                kept += 1
                yield witness
