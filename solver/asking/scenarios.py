"""Which scenario a question is about, and the rules that go with it."""

from rulejudge.asking.posing import Question
from rulejudge.asking.reading import Reading
from rulejudge.packs.model import SCENARIO
from rulejudge.packs.pack import Pack, logic_name
from rulejudge.positions.cards import citations, general_citations, scenario_values
from rulejudge.positions.reading import usual_position


def _usual(pack: Pack) -> str:
    return str(pack.manifest["scenarios"]["usual"])


def unusual(pack: Pack, scenario: str | None) -> str | None:
    """The scenario, unless it is the one that is played when none is named."""
    return scenario if scenario and scenario != _usual(pack) else None


def named(pack: Pack, reading: Reading) -> str | None:
    if not pack.scenario_files:
        return None
    titled = pack.scenario_files.keys() - {pack.manifest["scenarios"]["blank"]}
    return next((word for word in reading.sentence(pack).words if word in titled), None)


def of_the_table(pack: Pack, question: Question) -> str | None:
    """The scenario of the user's board, or of what they have set."""
    if not pack.scenario_files:
        return None
    position = question.board or (question.changes and usual_position(pack, question.changes, partial=True))
    return str(position.values.get(SCENARIO, _usual(pack))) if position else None


def chosen(pack: Pack, reading: Reading, question: Question) -> str | None:
    return named(pack, reading) or of_the_table(pack, question)


def _own_citations(pack: Pack, scenario: str) -> dict[str, str]:
    """For each role, such as the win, the id of the rule that the scenario cites."""
    ids = {logic_name(rule): rule for rule in pack.table("catalogue")}
    return {path[-1]: ids[rule] for path, rule in citations(pack, scenario_values(pack, scenario)[1]).items()}


def counterpart(pack: Pack, rule: str, scenario: str | None) -> str:
    """What stands in this scenario for a general rule, or for one that is the usual scenario's own."""
    if not scenario or not unusual(pack, scenario) or scenario not in pack.scenario_files:
        return rule
    own = _own_citations(pack, scenario)
    roles = [role for role, cited in _own_citations(pack, _usual(pack)).items() if cited == rule]
    general = [path[-1] for path, cited in general_citations(pack).items() if cited == logic_name(rule)]
    if roles:
        return next((own[role] for role in (*roles, *own) if role in own), rule)
    return next((own[role] for role in general if role in own), rule)


def reminder(pack: Pack, rule: str, scenario: str | None) -> tuple[str, ...]:
    """A note on a rule that holds only in the usual scenario, where the user has named none."""
    if scenario or not pack.scenario_files or logic_name(rule) in general_citations(pack).values():
        return ()
    if rule not in _own_citations(pack, _usual(pack)).values():
        return ()
    return (f"This is for {pack.scenario(_usual(pack)).title}. If you play another scenario, name it.",)
