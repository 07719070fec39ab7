"""The ruling on whether a win can be forced. It is yielded again whenever more is known."""

from collections.abc import Iterator
from functools import partial

from rulejudge.logic.worlds import Options
from rulejudge.positions.position import Position
from rulejudge.referee.ruling import Ruling
from rulejudge.solving.brief import Brief
from rulejudge.solving.exhaustive import OutOfNodes, Search, Steps
from rulejudge.solving.lines import Line, follow
from rulejudge.solving.machine import Machine
from rulejudge.solving.survey import survey
from rulejudge.solving.verdicts import (
    SOLVABLE,
    UNKNOWN,
    UNSOLVABLE,
    by_round,
    decided,
    rounds_text,
    verdict,
)

_USUAL_NODES = 20_000


def _opening(machine: Machine, steps: Steps) -> str | None:
    """The strategy's first move, unless the opponent moves first."""
    first = next((result for result, forced in steps if not forced), None)
    if not first or machine.choices(first.before, machine.view(first.before))[0].opposed:
        return None
    return str(first.typed)


def guaranteed(position: Position, options: Options, brief: Brief) -> Iterator[Ruling]:
    machine = Machine(options, brief.facts)
    facts = survey(machine, position, "certain")
    if settled := decided(machine, facts):
        yield settled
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
