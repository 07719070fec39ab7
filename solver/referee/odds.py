"""Exact chances: every roll is a model, and its weight is counted in fractions."""

from dataclasses import replace
from fractions import Fraction

from rulejudge import limits
from rulejudge.errors import bad
from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.positions.position import Position
from rulejudge.referee.counting import DiceCounter, check_countable
from rulejudge.referee.dice import DICE_GOALS
from rulejudge.referee.judging import Readings, alternative, cannot_tell, departures, hint, missing_keys
from rulejudge.referee.questions import read_question, summary_of
from rulejudge.referee.request_facts import detail_facts
from rulejudge.referee.results import Odds
from rulejudge.referee.wording import deciding, sheet_notes
from rulejudge.terms import named, natural, spell

Chances = tuple[tuple[str, Fraction], ...]


def _as_json(chances: Chances) -> dict[str, str]:
    return {outcome: f"{chance.numerator}/{chance.denominator}" for outcome, chance in chances}


def _in_words(chances: Chances) -> str:
    return "; ".join(f"{outcome}: {chance} ({float(chance):.1%})" for outcome, chance in chances) + "."


def odds(position: Position, text: str, options: RulingOptions) -> Odds:
    pack = position.pack
    question = read_question(position, text, pack.odds)
    facts = [("weighed", question.action), *detail_facts(question)]
    worlds = Worlds(position, ("answer", "needs", "decides", *DICE_GOALS), facts, options)
    if sum(count for _, count, _ in named(worlds.session.grounded("rolls"), "rolls")) > 3 * limits.DICE:
        raise bad(f"This rolls more than the limit of {limits.DICE} dice.")
    check_countable(worlds.session)
    derived = worlds.consequences(worlds.assuming({}))
    if most := [count for _, count, _ in named(derived.possible, "rolls") if count > limits.DICE]:
        raise bad(f"This rolls {most[0]} dice at once, and the limit is {limits.DICE}.")
    because = deciding(position, derived.certain) + deciding(position, derived.possible)
    because = tuple({reason.rule: reason for reason in reversed(because)}.values())[::-1]
    notes = (*position.notes, *sheet_notes(position, facts))
    if missing := missing_keys(worlds, derived, derived.doubtful(["answer"])):
        asking = cannot_tell([hint(position, path) for path in missing])
        return Odds(**replace(asking, because=because, notes=notes).common_fields())
    # No unknown fact matters, so any one value of each will do.
    any_values = [next(iter(picks.values())) for picks in worlds.unknown.values()]
    counter = DiceCounter(worlds.session, worlds.session.consequences("brave", any_values))
    counted: dict[tuple[int, ...], Chances] = {}

    def under(readings: Readings) -> Chances:
        assumptions = (*any_values, *worlds.assuming(readings))
        if assumptions not in counted:
            found = counter.chances(assumptions)
            counted[assumptions] = tuple((spell(outcome), found[outcome]) for outcome in sorted(found, key=natural))
        return counted[assumptions]

    usual = under({})
    alternatives = tuple(
        alternative(pack, readings, _as_json(chances := under(readings)), _in_words(chances))
        for readings in departures(pack, worlds.disputes, usual, under)
    )
    heading = summary_of(position, question, None)
    summary = f"{heading} {_in_words(usual)}"
    return Odds(_as_json(usual), summary, because, alternatives, notes=notes, heading=heading, chances=dict(usual))
