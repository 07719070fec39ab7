"""The ruling on whether a win can be forced. It is yielded again whenever more is known."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rulejudge import limits
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.position import Position
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.exhaustive import OutOfNodes, Search, Steps
from rulejudge.solving.lines import Line, follow
from rulejudge.solving.options import SolveOptions
from rulejudge.solving.solution import SOLVABLE, UNKNOWN, UNSOLVABLE, Effort, Solution
from rulejudge.solving.soundness import LISTING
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
    if not first or autoplayer.listing(first.before, autoplayer.standing(first.before)).choices[0].opposed:
        return None
    return str(first.typed)


def _forced_win(autoplayer: Autoplayer, line: Line, steps: Steps, rounds: int, optimal: bool) -> Solution:
    opening = _opening(autoplayer, steps)
    summary = f"a win can be forced in {rounds_text(rounds)}" + (f", starting with '{opening}'." if opening else ".")
    ruling = verdict(SOLVABLE, f"Certain: {summary}", rounds, optimal)
    if not autoplayer.is_sound(line.position, LISTING):  # the opponent may have a move that was not listed
        ruling = verdict(UNKNOWN, f"Unknown, as only the listed moves were tried: against those, {summary}")
    return replace(ruling, first_move=opening, plan=by_round(line))


def _no_forced_win(autoplayer: Autoplayer, line: Line, rounds: int | None, exact: bool) -> Solution:
    """`rounds` is None if no number of them would do."""
    # Where the bound cut the search short, the line goes on with the players' best tries and their worst luck.
    if rounds:
        line = follow(autoplayer, line, partial(autoplayer.extreme, best=False), rounds)
    summary = f"a win cannot be forced in {rounds_text(rounds) if rounds else 'any number of rounds'}."
    ruling = verdict(UNSOLVABLE, f"Not certain: {summary}")
    if not exact:
        ruling = verdict(UNKNOWN, f"Unknown, as only the listed moves were tried: with those, {summary}")
    return replace(ruling, refutation=None if line.won else by_round(line))


def guaranteed(position: Position, options: RulingOptions, wanted: SolveOptions) -> Iterator[Solution]:
    autoplayer = Autoplayer(options, wanted.facts)
    facts = survey(autoplayer, position, "certain")
    if settled := decided(autoplayer, facts):
        yield settled
        return
    if facts.no_plan:
        yield verdict(UNKNOWN, f"Unknown: {facts.no_plan}")
        return
    last = min(filter(None, (facts.rounds_left, wanted.rounds)), default=None)
    search = Search(autoplayer, _USUAL_NODES if wanted.nodes is None else wanted.nodes, hostile=True)
    for rounds in range(1, (last or limits.ROUNDS) + 1):
        known = "Unknown:"
        if rounds > 1 and facts.exact and search.exact:
            known = f"Unknown: a win cannot be forced in {rounds_text(rounds - 1)}, and"
        unfinished = verdict(UNKNOWN, f"{known} the search of {rounds_text(rounds)} did not finish in time.")
        yield replace(unfinished, effort=Effort(search.nodes, search.budget))
        try:
            found = search.solve(facts.position, rounds)
        except OutOfNodes:
            too_large = verdict(UNKNOWN, f"{known} {rounds_text(rounds)} would take over {search.budget:,} nodes.")
            yield replace(too_large, effort=Effort(search.budget, search.budget))
            return
        line, exact = search.line(Line(facts.position), found.steps), facts.exact and search.exact
        if found.wins:
            ruling = _forced_win(autoplayer, line, found.steps, rounds, exact)
        elif rounds == last or not found.cut_short:
            ruling = _no_forced_win(autoplayer, line, last, exact)
        else:
            continue
        yield replace(ruling, effort=Effort(search.nodes, search.budget))
        return
    too_long = verdict(UNKNOWN, f"Unknown: no forced win was found in {limits.ROUNDS} rounds, the most that are tried.")
    yield replace(too_long, effort=Effort(search.nodes, search.budget))
