"""Changes a trial by lot. It favours facts that a verdict has not met, and avoids those that tend to spoil a trial."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from rulejudge.errors import bad
from rulejudge.generating.stages import Stage, Variable, squares_in_play
from rulejudge.generating.trials import Trial
from rulejudge.packs.model import PIECES
from rulejudge.positions.schema import key_at, shown

_KEEP_REQUEST, _ADD_PIECE, _ADD_FACT, _CHANGE, _DROP = 0.6, 0.5, 0.8, 0.3, 0.05  # chances
_ANY = "any change"
_MISSED = 0.35  # what it counts for to have tried a fact, if the verdict then changed


class Change(NamedTuple):
    request: str
    chosen: dict[Variable, Any]
    absent: set[int]  # the pieces and places that are left out
    labels: Mapping[Variable, tuple[Hashable, str, Hashable]]  # of the facts that are new: whose, what, and its value
    old: dict[Variable, Any]

    def without(self, keys: Sequence[str]) -> "Change":
        """With these keys as they were."""
        undone = [each for each in self.labels if f"{shown(each.path)}.".startswith(tuple(f"{key}." for key in keys))]
        if not undone:
            raise bad("No new fact is at fault.")
        chosen = {each: value for each, value in self.chosen.items() if each not in undone}
        chosen |= {each: self.old[each] for each in undone if each in self.old}
        return self._replace(
            chosen=chosen, labels={each: self.labels[each] for each in self.labels if each not in undone}
        )


def _own_value(trial: Trial, variable: Variable) -> Any:
    value = trial.position.values.get(variable.path)
    if variable.member:
        return tuple(each for each in value or () if each == variable.values[0][0]) or None
    return value


@dataclass
class Changer:
    """For one kind of request."""

    rng: Random
    _drawn: Counter[Hashable] = field(default_factory=Counter)
    _spoilt: Counter[Hashable] = field(default_factory=Counter)
    _met: dict[Hashable, float] = field(default_factory=lambda: defaultdict(float))  # by verdict and label

    def learn(self, change: Change, verdict: Hashable, new_verdict: Hashable | None) -> None:
        """With no new verdict, the trial was spoilt."""
        labels = set(change.labels.values())
        for label in {_ANY, *labels, *(fact for _, fact, _ in labels)}:
            self._drawn[label] += 1
            self._spoilt[label] += new_verdict is None
        for label in labels:
            self._met[verdict, label] += 1 if new_verdict == verdict else _MISSED

    def _liking(self, verdict: Hashable, label: tuple[Hashable, str, Hashable]) -> float:
        usual, *own = (1 - self._spoilt[each] / (self._drawn[each] + 2) for each in (_ANY, label, label[1]))
        return min(1, min(own) / usual) ** 3 * (usual + 0.2) / (1 + self._met[verdict, label])

    def change(self, trial: Trial, stage: Stage, verdict: Hashable) -> Change:
        rng = self.rng
        request = trial.request if rng.random() < _KEEP_REQUEST else rng.choice(stage.requests)
        words, in_play = request.split(), squares_in_play(trial.position, request)
        own = {*words, *(word for path in trial.position.values for word in path)}
        absent = {n for n, path in enumerate(stage.optional) if path[-1] not in own and rng.random() > _ADD_PIECE}
        variables = [each for each in stage.variables if stage.owner(each.path) not in absent]
        sizes = Counter(each.path for each in variables)
        chosen, labels = {}, {}
        for each in variables:
            key, old = key_at(stage.pack, each.path), _own_value(trial, each)
            is_central = each.path[0] != PIECES or each.path[1] in words
            is_spatial = "square" in key.type or key.type == "edge"
            owner = words.index(each.path[1]) if each.path[0] == PIECES and is_central else None
            labelled = {
                value: (owner, key.fact, (value[0] if each.member else value) in in_play if is_spatial else value)
                for value in rng.choices(each.values, k=1 if is_spatial else 3)
            }
            new = max(labelled, key=lambda value: self._liking(verdict, labelled[value]))
            chance = _CHANGE if old is not None else _ADD_FACT if is_central else _ADD_FACT / 3
            if each.member and old is None:
                chance *= 0.4 if new[0] in in_play else min(1, 1.2 / sizes[each.path])
            is_needed = key.required or each.path[-1] == "at"
            if (is_needed and old is None) or rng.random() < chance * self._liking(verdict, labelled[new]):
                chosen[each] = new
                labels[each] = labelled[new]
            elif old is not None and (is_needed or rng.random() > _DROP):
                chosen[each] = old
        olds = {each: old for each in labels if (old := _own_value(trial, each)) is not None}
        return Change(request, chosen, absent, labels, olds)
