"""Checks that a pack accounts for its booklet: every section, rule and dispute."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from rulejudge.generating.finding import Finder, all_goals
from rulejudge.generating.results import Assumed, Audit, GeneratedCase, Section, Unprinted
from rulejudge.generating.scenes import scenes_of
from rulejudge.generating.space import Goal
from rulejudge.logic.lint import loose_ends
from rulejudge.logic.programs import DECIDING, EXPLAINING, own_statements
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.pack import Pack, logic_name
from rulejudge.positions.cards import citations, scenario_values
from rulejudge.progress import Progress, quietly
from rulejudge.workers import cores, in_children


def _witnesses(pack: Pack, goals: Sequence[Goal]) -> Iterator[tuple[Goal, list[GeneratedCase]]]:
    finder = Finder(scenes_of(pack), RulingOptions())
    for goal in goals:
        yield goal, finder.witness(goal)


def _sections(pack: Pack) -> tuple[list[Section], list[str]]:
    """Each section of the first book with its rules, and the holes."""
    book = next(iter(pack.manifest["books"].values()))
    cited: dict[str, list[str]] = {}
    for rule in (rule for rule in pack.rules.values() if rule.book == book):
        for heading in rule.section.split("; "):
            cited.setdefault(heading, []).append(rule.id)
    listed = pack.table("sections")
    sections = [Section(name, cited.get(name, []), reason or None) for name, reason in listed.items()]
    holes = [
        f"The section '{name}' has no rule, and no reason for having none."
        for name in listed
        if not listed[name] and name not in cited
    ]
    holes += [
        f"{rules[0]} cites '{name}', which is not a listed section of {book}."
        for name, rules in cited.items()
        if name not in listed
    ]
    return sections, holes


def audit(pack: Pack, progress: Progress = quietly) -> Audit:
    sections, holes = _sections(pack)
    faults = loose_ends(pack)
    holes += map(str, faults)
    logic = own_statements(pack, (*DECIDING, *EXPLAINING))
    words = {word for statement in logic for word in re.findall(r"\w+", statement.text)}
    cited = (rule for name in pack.scenario_files for rule in citations(pack, scenario_values(pack, name)[1]).values())
    words |= {name.replace("-", "_") for name in cited}
    holes += [f"{rule} has no logic." for rule in pack.rules if logic_name(rule).replace("-", "_") not in words]
    holes += [
        f"{each.id} names {rule}, which is no rule."
        for each in pack.disputes.values()
        for rule in each.rules
        if rule not in pack.rules
    ]
    goals = all_goals(pack)
    found: dict[Goal, list[GeneratedCase]] = {}
    # Neighbouring goals share their scenes, so each core takes runs of them.
    shares = [[goal for place, goal in enumerate(goals) if place // 8 % cores() == share] for share in range(cores())]
    for goal, cases in in_children([partial(_witnesses, pack, share) for share in shares if share], None):
        found[goal] = cases
        progress(f"{pack.name}: {len(found)} of {len(goals)} witnesses sought")
    holes += [f"No position was found in which {goal} decides anything." for goal in goals if not found[goal]]
    assumed = [Assumed(rule.id, rule.basis, rule.statement) for rule in pack.rules.values()]
    assumed += [Assumed(name, card.basis, "Card values.") for name, card in pack.cards.items()]
    return Audit(
        game=pack.name,
        sections=sections,
        rules={goal.rules[0]: found[goal] for goal in goals if goal.rules},
        disputes={goal.dispute: found[goal] for goal in goals if goal.dispute},
        assumed=[each for each in assumed if each.basis != "printed"],
        unprinted=[Unprinted(each["what"], each.get("key")) for each in pack.table("asking/unprinted").values()],
        holes=holes,
    )
