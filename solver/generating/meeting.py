"""How closely some rules meet in a trial, by the referee's own rulings."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from rulejudge.errors import BadInput
from rulejudge.generating.seeds import steps_of
from rulejudge.generating.trials import UNRULED, Trial
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.position import SIZE
from rulejudge.positions.reading import restore
from rulejudge.positions.writing import to_data
from rulejudge.referee.commands import ONE_LINE, Check
from rulejudge.referee.validity import validated
from rulejudge.text.spelling import listed


class Closeness(IntEnum):
    APART = 0
    CITED = 1  # each is cited, and nothing turns on them
    OVERRULED = 2  # one turns the answer, and without it the other is cited
    TOGETHER = 3  # only switching them all off turns it
    ONE_TURNS = 4  # one turns it, and the other is cited
    EACH_TURNS = 5


class Meeting(NamedTuple):
    closeness: Closeness
    how: str = ""


def _cited(trial: Trial, options: RulingOptions) -> set[str]:
    """The rules that the referee names: to allow each move, for what it does, and for the answer."""
    options = replace(options.under({}), suggest=False)
    try:
        game = trial.played(options)
        steps = [step for step in steps_of(trial, options) if game and not step.forced]
        rulings = [ONE_LINE.get(step.kind, Check)(step.request).rule(step.position, options) for step in steps]
    except BadInput:
        return set()
    return {each.rule for each in (*(game.events if game else ()), *(why for one in rulings for why in one.because))}


def meeting(trial: Trial, rules: Sequence[str], options: RulingOptions) -> Meeting:
    def without(off: Sequence[str]) -> RulingOptions:
        return replace(options, off=frozenset(off))

    if (usual := trial.outcome(options)) == UNRULED:
        return Meeting(Closeness.APART)
    turning = [rule for rule in rules if trial.outcome(without([rule])) != usual]
    rest = [rule for rule in rules if rule not in turning]
    if not rest:
        return Meeting(Closeness.EACH_TURNS)
    is_cited = _cited(trial, options).issuperset(rest)
    if turning and is_cited:
        return Meeting(Closeness.ONE_TURNS, f"where {listed(rest)} is cited but does not turn the answer")
    if turning and _cited(trial, without(turning)).issuperset(rest):
        return Meeting(Closeness.OVERRULED, f"where {listed(turning)} overrules {listed(rest)}")
    if not turning and trial.outcome(without(rules)) != usual:
        return Meeting(Closeness.TOGETHER, "where each is enough by itself")
    if not turning and is_cited:
        return Meeting(Closeness.CITED, "where each is cited but none turns the answer")
    return Meeting(Closeness.APART)


def trimmed(trial: Trial, rules: Sequence[str], options: RulingOptions, closeness: Closeness) -> Trial:
    """Without each piece, place and fact that the rules can meet as closely without."""
    paths = [path for path in trial.position.values if path != SIZE]
    words = " ".join((*trial.before, trial.request)).split()
    wholes = [path[:-1] for path in paths if path[-1] == "at" and path[-2] not in words]
    for part in [*wholes, *(path for path in paths if path[-1] not in ("at", "kind"))]:
        values = {path: value for path, value in trial.position.values.items() if path[: len(part)] != part}
        if len(values) == len(trial.position.values):
            continue
        try:
            smaller = replace(
                trial, position=validated(restore(trial.position.pack, to_data(trial.position.changed(values))))
            )
        except BadInput:
            continue
        if meeting(smaller, rules, options).closeness >= closeness:
            trial = smaller
    return trial
