"""Checks that a pack accounts for its books: every section, rule and dispute."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from rulejudge.generating.beyond import Beyond
from rulejudge.generating.finding import Finder, all_goals
from rulejudge.generating.results import Assumed, Audit, GeneratedCase, Unprinted
from rulejudge.generating.scenes import scenes_of
from rulejudge.generating.sections import accounted
from rulejudge.generating.space import Goal
from rulejudge.logic.lint import loose_ends
from rulejudge.logic.passages import card_passages
from rulejudge.logic.programs import DECIDING, EXPLAINING, own_statements
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.pack import Pack, logic_name
from rulejudge.positions.cards import citations, scenario_values
from rulejudge.progress import Progress, quietly
from rulejudge.workers import cores, in_children


def _witnesses(pack: Pack, goals: Sequence[Goal]) -> Iterator[tuple[Goal, list[GeneratedCase]]]:
    finder = Finder(scenes_of(pack), Beyond(pack, RulingOptions(), Random(0)))
    for goal in goals:
        yield goal, finder.witness(goal)


def audit(pack: Pack, progress: Progress = quietly) -> Audit:
    sections, holes = accounted(pack)
    faults = loose_ends(pack)
    holes += map(str, faults)
    logic = own_statements(pack, (*DECIDING, *EXPLAINING))
    words = {word for statement in logic for word in re.findall(r"\w+", statement.text)}
    cited = (rule for name in pack.scenario_files for rule in citations(pack, scenario_values(pack, name)[1]).values())
    words |= {name.replace("-", "_") for name in cited}
    for rule in pack.rules.values():
        has_logic = logic_name(rule.id).replace("-", "_") in words or rule.id in card_passages(pack)
        if rule.stated and has_logic:
            holes.append(f"{rule.id} is marked as only stated, but it has logic.")
        elif not rule.stated and not has_logic:
            holes.append(f"{rule.id} has no logic.")
    holes += [
        f"{each.id} names {name}, which is no rule."
        for each in pack.disputes.values()
        for name in each.rules
        if name not in pack.rules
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
