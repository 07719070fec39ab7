"""The ruling on whether a win can be forced. It is yielded again whenever more is known."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.position import Position
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.exhaustive import OutOfNodes, Search, Steps
from rulejudge.solving.lines import Line, follow
from rulejudge.solving.options import SolveOptions
from rulejudge.solving.solution import SOLVABLE, UNKNOWN, UNSOLVABLE, Effort, Solution
from rulejudge.solving.survey import survey
from rulejudge.solving.verdicts import (
    by_round,
    decided,
    rounds_text,
    verdict,
)

_USUAL_NODES = 20_000


def _opening(autoplayer: Autoplayer, steps: Steps) -> str | None:
    """The strategy's first move, unless the opponent moves first."""
    first = next((result for result, forced in steps if not forced), None)
    if not first or autoplayer.choices(first.before, autoplayer.standing(first.before))[0].opposed:
        return None
    return str(first.typed)


def guaranteed(position: Position, options: RulingOptions, wanted: SolveOptions) -> Iterator[Solution]:
    autoplayer = Autoplayer(options, wanted.facts)
    facts = survey(autoplayer, position, "certain")
    if settled := decided(autoplayer, facts):
        yield settled
        return
    last = min(filter(None, (facts.rounds_left, wanted.rounds)), default=3)
    search = Search(autoplayer, _USUAL_NODES if wanted.nodes is None else wanted.nodes, hostile=True)
    start = Line(facts.position)
    for rounds in range(1, last + 1):
        known = f"A win cannot be forced in {rounds_text(rounds - 1)}, and" if rounds > 1 else "Unknown:"
        unfinished = verdict(UNKNOWN, f"{known} the search of {rounds_text(rounds)} did not finish.")
        yield replace(unfinished, effort=Effort(search.nodes, search.budget))
        try:
            wins, steps = search.solve(facts.position, rounds)
        except OutOfNodes:
            too_large = verdict(UNKNOWN, f"{known} {rounds_text(rounds)} would take over {search.budget:,} nodes.")
            yield replace(too_large, effort=Effort(search.budget, search.budget))
            return
        line, effort = search.line(start, steps), Effort(search.nodes, search.budget)
        if wins:
            opening = _opening(autoplayer, steps)
            summary = f"Certain: a win can be forced in {rounds_text(rounds)}"
            summary += f", starting with '{opening}'." if opening else "."
            certain = verdict(SOLVABLE, summary, rounds, facts.exact)
            yield replace(certain, first_move=opening, plan=by_round(line), effort=effort)
            return
    # Where the bound cut the search short, the line goes on with the players' best tries and their worst luck.
    line = follow(autoplayer, line, partial(autoplayer.extreme, best=False), last)
    result, lead = (
        (UNSOLVABLE, "Not certain") if facts.exact else (UNKNOWN, "Unknown, as only the listed moves were tried")
    )
    summary = f"{lead}: a win cannot be forced in {rounds_text(last)}."
    yield replace(verdict(result, summary), refutation=None if line.won else by_round(line), effort=effort)
