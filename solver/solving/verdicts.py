"""Rulings on one position: can it be won, and can a win be forced. Each is yielded again whenever more is known."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from rulejudge.exchange.records import Record
from rulejudge.logic.worlds import Options
from rulejudge.positions.position import Position
from rulejudge.referee import applying
from rulejudge.referee.judging import alternative, cannot_tell, hint
from rulejudge.referee.playing import Game
from rulejudge.referee.questions import query
from rulejudge.referee.ruling import ANSWERED, CANNOT_TELL, REFUSED, Ruling
from rulejudge.solving.brief import Brief
from rulejudge.solving.exhaustive import OutOfNodes, Search, Steps
from rulejudge.solving.lines import Line, follow
from rulejudge.solving.machine import Machine
from rulejudge.solving.possible import Finding, findings
from rulejudge.solving.survey import Survey, obstacles, survey

SOLVABLE, UNSOLVABLE, UNKNOWN = "solvable", "unsolvable", "unknown"
USUAL_ROUNDS = 40  # where the game itself sets no limit
_USUAL_NODES = 20_000
_SIDE_NODES = 60  # for one stage of several, or for another reading
_EXITS = {SOLVABLE: ANSWERED, UNSOLVABLE: REFUSED, UNKNOWN: CANNOT_TELL}


def rounds_text(count: int) -> str:
    return f"{count} round{'' if count == 1 else 's'}"


def verdict(result: str, summary: str, rounds: int | None = None, optimal: bool = False, /, **more: Any) -> Ruling:
    return Ruling(
        {"result": result, "rounds": rounds, "optimal": optimal}, summary, exit_code=_EXITS[result], more=more
    )


def by_round(line: Line) -> list[dict[str, Any]]:
    return [
        {"round": number, "moves": [text for _, text in moves]}
        for number, moves in groupby(line.moves, lambda move: move[0])
    ]


def _decided(machine: Machine, facts: Survey) -> Ruling | None:
    """The ruling on a game that needs no search, or that cannot be searched."""
    position = facts.position
    view, causes = machine.view(position), obstacles(machine, position)
    if view.won:
        return verdict(SOLVABLE, "It is won already.", 0, True, plan=[], log=Record(position, []).to_data())
    if view.verdict or causes:
        because = causes or query(position, applying.OUTCOME, machine.options).because
        return replace(verdict(UNSOLVABLE, "Unsolvable: no play can win from here."), because=because)
    if facts.missing:
        asking = cannot_tell([hint(position, path) for path in facts.missing])
        return replace(asking, answer=verdict(UNKNOWN, "").answer)
    return None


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


def _one_stage(machine: Machine, facts: Survey, brief: Brief) -> Iterator[tuple[Ruling, Line | None]]:
    if decided := _decided(machine, facts):
        yield decided, Line(facts.position) if decided.answer["result"] == SOLVABLE else None
        return
    last = min(filter(None, (facts.rounds_left, brief.rounds)), default=USUAL_ROUNDS)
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
        brief = replace(brief, nodes=_SIDE_NODES)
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


def _opening(machine: Machine, steps: Steps) -> str | None:
    """The strategy's first move, unless the opponent moves first."""
    first = next((result for result, forced in steps if not forced), None)
    if not first or machine.choices(first.before, machine.view(first.before))[0].opposed:
        return None
    return str(first.typed)


def guaranteed(position: Position, options: Options, brief: Brief) -> Iterator[Ruling]:
    machine = Machine(options, brief.facts)
    facts = survey(machine, position, "certain")
    if decided := _decided(machine, facts):
        yield decided
        return
    last = min(filter(None, (facts.rounds_left, brief.rounds)), default=3)
    search = Search(machine, _USUAL_NODES if brief.nodes is None else brief.nodes, hostile=True)
    start = Line(facts.position)
    for rounds in range(1, last + 1):
        known = f"A win cannot be forced in {rounds_text(rounds - 1)}, and" if rounds > 1 else "Unknown:"
        yield verdict(
            UNKNOWN,
            f"{known} the search of {rounds_text(rounds)} did not finish.",
            nodes=search.nodes,
            budget=search.budget,
        )
        try:
            wins, steps = search.solve(facts.position, rounds)
        except OutOfNodes:
            yield verdict(
                UNKNOWN,
                f"{known} {rounds_text(rounds)} would take over {search.budget:,} nodes.",
                nodes=search.budget,
                budget=search.budget,
            )
            return
        line, spent = search.line(start, steps), {"nodes": search.nodes, "budget": search.budget}
        if wins:
            opening = _opening(machine, steps)
            summary = f"Certain: a win can be forced in {rounds_text(rounds)}" + (
                f", starting with '{opening}'." if opening else "."
            )
            yield verdict(SOLVABLE, summary, rounds, facts.exact, first_move=opening, plan=by_round(line), **spent)
            return
    # Where the bound cut the search short, the line goes on with the players' best tries and their worst luck.
    line = follow(machine, line, partial(machine.extreme, best=False), last)
    result, lead = (
        (UNSOLVABLE, "Not certain") if facts.exact else (UNKNOWN, "Unknown, as only the listed moves were tried")
    )
    summary = f"{lead}: a win cannot be forced in {rounds_text(last)}."
    yield verdict(result, summary, **({} if line.won else {"refutation": by_round(line)}), **spent)


def _otherwise(position: Position, options: Options, brief: Brief, usual: Ruling) -> Ruling | None:
    """The ruling under another reading, if it is proved to differ in its result or in its fewest rounds."""
    question = guaranteed if brief.guaranteed else possible
    other = usual
    for other in question(position, options, replace(brief, nodes=brief.nodes if brief.guaranteed else _SIDE_NODES)):
        if other.answer["result"] == usual.answer["result"] == SOLVABLE and not usual.answer["optimal"]:
            return None
    if other.answer["result"] != usual.answer["result"]:
        return None if other.answer["result"] == UNKNOWN else other
    fewest, rounds = (other.more.get("bounds") or {}).get("at_least", 0), other.answer["rounds"]
    if rounds is None or rounds == usual.answer["rounds"]:
        return None
    return other if other.answer["optimal"] or not fewest <= usual.answer["rounds"] <= rounds else None


def rulings(position: Position, options: Options, brief: Brief, compare: bool = True) -> Iterator[Ruling]:
    """The rulings under the chosen readings, and then with each live dispute that changes the result."""
    ruling = verdict(UNKNOWN, "Unknown: the search did not finish.")
    for ruling in (guaranteed if brief.guaranteed else possible)(position, options, brief):
        yield ruling
    pack, settled = position.pack, {**position.readings, **options.readings}
    swaying = (
        survey(Machine(options, brief.facts), position, "possible").disputes if compare and not ruling.missing else []
    )
    for dispute in (pack.disputes[name] for name in swaying if name not in settled):
        for reading in list(dispute.readings)[1:] if dispute.live or options.all_readings else ():
            if other := _otherwise(position, options.under({dispute.id: reading}), brief, ruling):
                found = alternative(pack, {dispute.id: reading}, other.answer, other.summary)
                ruling = replace(ruling, alternatives=(*ruling.alternatives, found))
                yield ruling
