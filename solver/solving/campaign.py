"""The ruling on whether a win is possible, stage by stage. It is yielded again whenever more is known."""

from collections.abc import Iterator
from dataclasses import replace

from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.position import Position
from rulejudge.referee import applying
from rulejudge.referee.questions import query
from rulejudge.referee.records import Record
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.lines import Line
from rulejudge.solving.options import SolveOptions
from rulejudge.solving.possible import Finding, findings
from rulejudge.solving.refereeing import refereed, replays
from rulejudge.solving.solution import SOLVABLE, UNKNOWN, UNSOLVABLE, Bounds, Solution, Verdict
from rulejudge.solving.survey import Survey, survey
from rulejudge.solving.verdicts import (
    SIDE_NODES,
    by_round,
    decided,
    rounds_text,
    verdict,
)

_USUAL_ROUNDS = 40  # where the game itself sets no limit


def _worded(finding: Finding, facts: Survey, last: int, asked_rounds: int | None = None) -> Solution:
    if finding.plan:
        proof = "and no fewer will do" if finding.optimal else f"and no win takes fewer than {finding.bound}"
        summary = f"Solvable in {rounds_text(finding.plan.round)}, {proof}."
        ruling = verdict(SOLVABLE, summary, finding.plan.round, finding.optimal)
    elif finding.hopeless:
        ruling = verdict(UNSOLVABLE, "Unsolvable: every line of play was tried, and none wins.")
    elif finding.blocked and last == facts.rounds_left:
        left = f"{last} {'is' if last == 1 else 'are'} left"
        ruling = verdict(UNSOLVABLE, f"Unsolvable: at least {finding.bound} rounds are needed, and {left}.")
        ruling = replace(ruling, because=facts.limited_by)
    elif finding.blocked and last == asked_rounds:
        ruling = verdict(UNSOLVABLE, f"Unsolvable in {rounds_text(last)}: at least {finding.bound} are needed.")
    elif facts.no_plan:
        ruling = verdict(UNKNOWN, f"Unknown: {facts.no_plan} Any win takes at least {rounds_text(finding.bound)}.")
    else:
        summary = f"Unknown: no plan was found, and any win takes at least {rounds_text(finding.bound)}."
        ruling = verdict(UNKNOWN, summary)
    return replace(ruling, bounds=Bounds(finding.bound, ruling.rounds))


def _ends_at_once(autoplayer: Autoplayer, position: Position) -> Line | None:
    """Play that decides the game in the present round, whatever the missing facts are."""
    line = refereed(autoplayer.knowing(("lucky",)), Line(position), 1)
    certain = (
        line.verdict and line.round == 1 and not query(line.position, applying.OUTCOME, autoplayer.options).missing
    )
    return line if certain else None


def _one_stage(autoplayer: Autoplayer, facts: Survey, wanted: SolveOptions) -> Iterator[tuple[Solution, Line | None]]:
    settled = decided(autoplayer, facts)
    if settled and settled.missing and (line := _ends_at_once(autoplayer, facts.position)):
        if line.won:
            yield _worded(Finding(plan=line), facts, 1), line
            return
        if not line.moves:  # all of it was forced
            settled = decided(autoplayer, replace(facts, position=line.position))
    if settled:
        yield settled, Line(facts.position) if settled.result == SOLVABLE else None
        return
    last = min(filter(None, (facts.rounds_left, wanted.rounds)), default=_USUAL_ROUNDS)
    checked: dict[Line, bool] = {}
    for finding in findings(autoplayer, facts, last, wanted.nodes):
        if finding.plan and finding.plan not in checked:
            checked[finding.plan] = finding.plan.refereed or replays(autoplayer, facts.position, finding.plan)
        if finding.plan and not checked[finding.plan]:
            finding = replace(finding, plan=None)
        yield _worded(finding, facts, last, wanted.rounds), finding.plan


def _sequel(autoplayer: Autoplayer, line: Line) -> Line | None:
    """The start of the next stage, where a win leads on to another."""
    standing = autoplayer.standing(line.position, [("pass", "play")])
    result = (
        None
        if standing.verdict or not standing.preferred
        else autoplayer.extreme(line.position, standing.preferred[0][1])
    )
    return Line(line.position, line.round + 1, line.moves).then(result, forced=False) if result else None


def possible(position: Position, options: RulingOptions, wanted: SolveOptions) -> Iterator[Solution]:
    autoplayer = Autoplayer(options, wanted.facts)
    facts = survey(autoplayer, position, "possible")
    start, so_far = facts.position, Line(facts.position)
    stages: list[Verdict] = []
    if facts.staged and wanted.nodes is None:
        wanted = replace(wanted, nodes=SIDE_NODES)
    while True:
        whole = None
        for ruling, plan in _one_stage(autoplayer, facts, wanted):
            shifted = tuple(made._replace(round=so_far.round + made.round - 1) for made in plan.moves) if plan else ()
            whole = plan and Line(plan.position, so_far.round + plan.round - 1, so_far.moves + shifted)
            sequel = whole and _sequel(autoplayer, whole)
            if whole:
                ruling = replace(ruling, plan=by_round(whole), record=Record(start, whole.texts))
            yield _with_stages(ruling, stages, unfinished=bool(sequel))
        if not whole or not sequel:
            return
        stages.append(ruling.verdict)
        so_far, facts = sequel, survey(autoplayer, sequel.position, "possible")


def _with_stages(ruling: Solution, earlier: list[Verdict], unfinished: bool) -> Solution:
    """The ruling on a whole campaign, from those on its stages so far."""
    if not earlier and not unfinished:
        return ruling
    stages = (*earlier, ruling.verdict)
    if unfinished:
        whole = verdict(UNKNOWN, f"Unknown: it can be won as far as stage {len(stages)}, and the rest is unsolved.")
    elif ruling.result != SOLVABLE:
        whole = replace(ruling, summary=f"Stage {len(stages)}. {ruling.summary}")
    else:
        total, optimal = sum(stage.rounds or 0 for stage in stages), all(stage.optimal for stage in stages)
        proof = "and no fewer will do" if optimal else "though fewer may do"
        summary = f"Solvable in {rounds_text(total)} over {len(stages)} stages, {proof}."
        whole = verdict(SOLVABLE, summary, total, optimal)
    return replace(whole, stages=stages, bounds=None, plan=ruling.plan, record=ruling.record)
