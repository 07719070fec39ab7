"""The ruling on whether a win is possible, stage by stage. It is yielded again whenever more is known."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulejudge.exchange.records import Record
from rulejudge.logic.worlds import Options
from rulejudge.positions.position import Position
from rulejudge.referee import applying
from rulejudge.referee.playing import Game
from rulejudge.referee.questions import query
from rulejudge.referee.ruling import Ruling
from rulejudge.solving.brief import Brief
from rulejudge.solving.lines import Line, refereed
from rulejudge.solving.machine import Machine
from rulejudge.solving.possible import Finding, findings
from rulejudge.solving.survey import Survey, survey
from rulejudge.solving.verdicts import (
    SIDE_NODES,
    SOLVABLE,
    UNKNOWN,
    UNSOLVABLE,
    by_round,
    decided,
    rounds_text,
    verdict,
)

_USUAL_ROUNDS = 40  # where the game itself sets no limit


def _worded(finding: Finding, facts: Survey, last: int) -> Ruling:
    bounds = {"at_least": finding.bound, "at_most": finding.plan.round if finding.plan else None}
    if finding.plan:
        proof = "and no fewer will do" if finding.optimal else f"and no win takes fewer than {finding.bound}"
        summary = f"Solvable in {rounds_text(finding.plan.round)}, {proof}."
        return verdict(SOLVABLE, summary, finding.plan.round, finding.optimal, bounds=bounds)
    if finding.blocked and last == facts.rounds_left:
        left = f"{last} {'is' if last == 1 else 'are'} left"
        return verdict(
            UNSOLVABLE, f"Unsolvable: at least {finding.bound} rounds are needed, and {left}.", bounds=bounds
        )
    return verdict(
        UNKNOWN, f"Unknown: no plan was found, and any win takes at least {rounds_text(finding.bound)}.", bounds=bounds
    )


def _replays(position: Position, line: Line, options: Options) -> bool:
    """Whether the referee, given the moves as text, reaches the same win."""
    game = Game(position, options.under({}))
    if not line.moves:
        game.settle()
    return not applying.play_all(game, [text for _, text in line.moves]) and game.position == line.position


def _ends_at_once(machine: Machine, position: Position) -> Line | None:
    """Play that decides the game in the present round, whatever the missing facts are."""
    line = refereed(Machine(machine.options, [*machine.facts, ("lucky",)]), Line(position), 1)
    certain = line.verdict and line.round == 1 and not query(line.position, applying.OUTCOME, machine.options).missing
    return line if certain else None


def _one_stage(machine: Machine, facts: Survey, brief: Brief) -> Iterator[tuple[Ruling, Line | None]]:
    settled = decided(machine, facts)
    if settled and settled.missing and (line := _ends_at_once(machine, facts.position)):
        if line.won:
            yield _worded(Finding(plan=line), facts, 1), line
            return
        if not line.moves:  # all of it was forced
            settled = decided(machine, replace(facts, position=line.position))
    if settled:
        yield settled, Line(facts.position) if settled.answer["result"] == SOLVABLE else None
        return
    last = min(filter(None, (facts.rounds_left, brief.rounds)), default=_USUAL_ROUNDS)
    checked: dict[Line, bool] = {}
    for finding in findings(machine, facts, last, brief.nodes):
        if finding.plan and finding.plan not in checked:
            checked[finding.plan] = finding.plan.refereed or _replays(facts.position, finding.plan, machine.options)
        if finding.plan and not checked[finding.plan]:
            finding = replace(finding, plan=None)
        ruling = _worded(finding, facts, last)
        if finding.blocked and brief.rounds == last != facts.rounds_left:
            ruling = verdict(
                UNSOLVABLE, f"Unsolvable in {rounds_text(last)}: at least {finding.bound} are needed.", **ruling.more
            )
        yield ruling, finding.plan


def _sequel(machine: Machine, line: Line) -> Line | None:
    """The start of the next stage, where a win leads on to another."""
    view = machine.view(line.position, [("pass", "play")])
    result = None if view.verdict or not view.preferred else machine.extreme(line.position, view.preferred[0][1])
    return Line(line.position, line.round + 1, line.moves).then(result, forced=False) if result else None


def possible(position: Position, options: Options, brief: Brief) -> Iterator[Ruling]:
    machine = Machine(options, brief.facts)
    facts = survey(machine, position, "possible")
    start, so_far = facts.position, Line(facts.position)
    stages: list[Ruling] = []
    if facts.staged and brief.nodes is None:
        brief = replace(brief, nodes=SIDE_NODES)
    while True:
        whole = None
        for ruling, plan in _one_stage(machine, facts, brief):
            shifted = tuple((so_far.round + number - 1, text) for number, text in plan.moves) if plan else ()
            whole = plan and Line(plan.position, so_far.round + plan.round - 1, so_far.moves + shifted)
            sequel = whole and _sequel(machine, whole)
            if whole:
                record = Record(start, [text for _, text in whole.moves])
                ruling = replace(ruling, more={**ruling.more, "plan": by_round(whole), "log": record.to_data()})
            yield _with_stages(ruling, stages, unfinished=bool(sequel))
        if not whole or not sequel:
            return
        stages.append(ruling)
        so_far, facts = sequel, survey(machine, sequel.position, "possible")


def _with_stages(ruling: Ruling, earlier: list[Ruling], unfinished: bool) -> Ruling:
    """The ruling on a whole campaign, from those on its stages so far."""
    if not earlier and not unfinished:
        return ruling
    stages = [*earlier, ruling]
    more: dict[str, Any] = {
        **ruling.more,
        "stages": [{**stage.answer, "summary": stage.summary} for stage in stages],
        "bounds": None,
    }
    if unfinished:
        return verdict(
            UNKNOWN, f"Unknown: it can be won as far as stage {len(stages)}, and the rest is unsolved.", **more
        )
    if ruling.answer["result"] != SOLVABLE:
        return replace(ruling, summary=f"Stage {len(stages)}. {ruling.summary}", more=more)
    total, optimal = sum(stage.answer["rounds"] for stage in stages), all(stage.answer["optimal"] for stage in stages)
    proof = "and no fewer will do" if optimal else "though fewer may do"
    return verdict(
        SOLVABLE, f"Solvable in {rounds_text(total)} over {len(stages)} stages, {proof}.", total, optimal, **more
    )
