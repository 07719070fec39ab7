"""Which scenario a question is about, and the rules that go with it."""

import re
from dataclasses import replace
from typing import NamedTuple

from rulejudge.asking.posing import Question
from rulejudge.asking.vocabulary import Sentence, common, stem, vocabulary_of
from rulejudge.packs.model import SCENARIO
from rulejudge.packs.pack import Pack, logic_name
from rulejudge.positions.cards import citations, general_citations, scenario_values
from rulejudge.positions.reading import usual_position


class Titled(NamedTuple):
    pack: Pack
    scenario: str
    words: str  # the question, with the scenario's name for its title
    rest: str  # and with neither


def _usual(pack: Pack) -> str:
    return str(pack.manifest["scenarios"]["usual"])


def unusual(pack: Pack, scenario: str | None) -> bool:
    return scenario is not None and scenario != _usual(pack)


def titled(pack: Pack, words: str) -> Titled | None:
    """The scenario that the words name. "Can we escape in the truck?" names none."""
    for name in pack.scenario_files:
        if name in (_usual(pack), pack.manifest["scenarios"]["blank"]):
            continue
        title = r"\W*".join("(?:the)?" if word == "the" else word for word in name.split("-"))
        for found in re.finditer(rf"(?:(\w+)\W+)??\b({title})\b", words, re.IGNORECASE):
            if (found[1] or "").lower() not in common()["before-a-verb"].split() or found[2][0].isupper():
                before, after = words[: found.start(2)], words[found.end(2) :]
                return Titled(pack, name, f"{before}{name}{after}", f"{before}this game{after}")
    return None


def chosen(pack: Pack, question: Question) -> str | None:
    """The scenario that the user has named, if any."""
    if not pack.scenario_files:
        return None
    if question.scenario:
        return question.scenario
    position = question.board or (question.changes and usual_position(pack, question.changes, partial=True))
    return str(position.values.get(SCENARIO, _usual(pack))) if position else None


def mentioned(pack: Pack, sentence: Sentence, scenario: str) -> Sentence:
    """The sentence as if it named the scenario, so that a situation's cue can ask for that."""
    senses = [scenario, *vocabulary_of(pack).groups.get(scenario, ())]
    return replace(sentence, features=sentence.features | set(map(stem, senses)))


def _own_citations(pack: Pack, scenario: str) -> dict[str, str]:
    """For each role, such as the win, the id of the rule that the scenario cites."""
    ids = {logic_name(rule): rule for rule in pack.table("catalogue")}
    return {path[-1]: ids[rule] for path, rule in citations(pack, scenario_values(pack, scenario)[1]).items()}


def counterpart(pack: Pack, rule: str, scenario: str | None) -> str:
    """What stands in this scenario for a rule that is the usual scenario's own."""
    if not unusual(pack, scenario) or scenario not in pack.scenario_files:
        return rule
    own = _own_citations(pack, scenario)
    roles = [role for role, cited in _own_citations(pack, _usual(pack)).items() if cited == rule]
    return next((own[role] for role in (*roles, *own) if role in own), rule) if roles else rule


def reminder(pack: Pack, rule: str, scenario: str | None) -> tuple[str, ...]:
    """A note on a rule that holds only in the usual scenario, where the user has named none."""
    if scenario or not pack.scenario_files or logic_name(rule) in general_citations(pack).values():
        return ()
    if rule not in _own_citations(pack, _usual(pack)).values():
        return ()
    return (f"This is for {pack.scenario(_usual(pack)).title}. If you play another scenario, name it.",)
