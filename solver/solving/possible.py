"""Whether a win is possible when the dice and the opponent fall as well as they can, and in how few rounds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulejudge import limits
from rulejudge.positions.position import Position
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.bounds import first_open, proposal, ruled_out
from rulejudge.solving.exhaustive import OutOfNodes, Search
from rulejudge.solving.lines import Line, refereed
from rulejudge.solving.survey import Survey
from rulejudge.terms import Atom

_FEW_PIECES = 4
_USUAL_NODES = 1500
_OPENING_NODES = 500
_FRESH_PLANS = 3


@dataclass(frozen=True)
class Finding:
    """What is known so far. No win takes fewer rounds than `bound`."""

    bound: int = 1
    plan: Line | None = None
    blocked: bool = False  # proved impossible, in the rounds that are left

    @property
    def optimal(self) -> bool:
        return bool(self.plan and self.plan.round <= self.bound)


def _guided(autoplayer: Autoplayer, line: Line, waypoints: list[Atom], last: int) -> Line:
    return refereed(Autoplayer(autoplayer.options, [*autoplayer.facts, *waypoints]), line, last)


def _expand(autoplayer: Autoplayer, position: Position, waypoints: list[Atom], rounds: int, last: int) -> Line:
    """Turn waypoints into refereed moves. If something gets in the way, plan afresh from there."""
    line = _guided(autoplayer, Line(position), waypoints, rounds if waypoints else last)
    for _ in range(_FRESH_PLANS):
        if line.verdict or line.round > last:
            break
        left = last - line.round + 1
        horizons = range(first_open(autoplayer, line.position, left), left + 1)
        plans = ((more, plan) for more in horizons if (plan := proposal(autoplayer, line.position, more)) is not None)
        if not (fresh := next(plans, None)):
            break
        line = _guided(autoplayer, line, fresh[1], line.round + fresh[0] - 1)
    return line


def _by_planner(autoplayer: Autoplayer, position: Position, last: int) -> Iterator[Finding]:
    finding = Finding(first_open(autoplayer, position, last))
    yield finding
    tried = []
    for rounds in range(finding.bound, last + 1):
        if finding.plan and finding.plan.round <= rounds:
            return
        waypoints = proposal(autoplayer, position, rounds)
        if waypoints is None and finding.bound == rounds and ruled_out(autoplayer, position, rounds, "proof"):
            finding = replace(finding, bound=rounds + 1)
        elif waypoints is not None and waypoints not in tried:
            tried.append(waypoints)
            line = _expand(autoplayer, position, waypoints, rounds, last)
            if line.won and line.round <= (finding.plan.round - 1 if finding.plan else last):
                finding = replace(finding, plan=line)
        yield finding


def _by_exhaustion(autoplayer: Autoplayer, facts: Survey, finding: Finding, last: int, nodes: int) -> Iterator[Finding]:
    """Close the gap between the bound and the best plan, from below."""
    search = Search(autoplayer, nodes, hostile=False)
    try:
        for rounds in range(finding.bound, finding.plan.round if finding.plan else last + 1):
            wins, steps = search.solve(facts.position, rounds)
            if wins:
                yield replace(finding, plan=search.line(Line(facts.position), steps))
                return
            if facts.exact:
                finding = replace(finding, bound=rounds + 1)
                yield finding
    except OutOfNodes:
        return


def findings(autoplayer: Autoplayer, facts: Survey, last: int, nodes: int | None) -> Iterator[Finding]:
    """Better and better findings. The last is the answer."""
    autoplayer = Autoplayer(autoplayer.options, [*autoplayer.facts, ("lucky",)])
    position, finding = facts.position, Finding()
    # With no waypoints to follow, the policy may overlook a win that is there for the taking.
    if nodes != 0 and last and proposal(autoplayer, position, 1) == []:
        at_once = (each for each in _by_exhaustion(autoplayer, facts, finding, 1, _OPENING_NODES) if each.plan)
        if won := next(at_once, None):
            yield won
            return
    for finding in _by_planner(autoplayer, position, last):
        yield finding
    if not finding.optimal and finding.bound <= last:
        if nodes is None:
            nodes = _USUAL_NODES if len(position.kinds) <= _FEW_PIECES or not finding.plan else 0
        for finding in _by_exhaustion(autoplayer, facts, finding, last, nodes):  # noqa: B020
            yield finding
    if finding.bound > last:
        yield replace(finding, blocked=True)
        yield replace(
            finding,
            blocked=True,
            bound=max(finding.bound, first_open(autoplayer, position, min(limits.ROUNDS, 2 * last + 8))),
        )
