"""Whether a win is possible when the dice and the opponent fall as well as they can, and in how few rounds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulejudge import limits
from rulejudge.positions.position import Position
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.bounds import first_open, proposal, ruled_out
from rulejudge.solving.exhaustive import OutOfNodes, Search
from rulejudge.solving.lines import Line
from rulejudge.solving.refereeing import refereed
from rulejudge.solving.soundness import PLANNER
from rulejudge.solving.survey import Survey
from rulejudge.terms import Atom

_FEW_PIECES = 4
_USUAL_NODES = 1500
_OPENING_NODES = 500
_FRESH_PLANS = 4


@dataclass(frozen=True)
class Finding:
    """What is known so far. No win takes fewer rounds than `bound`."""

    bound: int = 1
    plan: Line | None = None
    blocked: bool = False  # proved impossible, in the rounds that are left
    hopeless: bool = False  # and in any number of them

    @property
    def optimal(self) -> bool:
        return bool(self.plan and self.plan.round <= self.bound)


def _fresh_plan(autoplayer: Autoplayer, position: Position, left: int) -> tuple[list[Atom], int] | None:
    """Waypoints from here, and the rounds to follow them for."""
    if proposal(autoplayer, position, 1) == []:
        return [], 1  # the planner may have more to say once the policy has done its part
    for rounds in range(first_open(autoplayer, position, left), left + 1):
        if (waypoints := proposal(autoplayer, position, rounds)) is not None:
            return waypoints, rounds
    return None


def _expand(autoplayer: Autoplayer, position: Position, waypoints: list[Atom], rounds: int, last: int) -> Line:
    """Turn waypoints into refereed moves. If something gets in the way, plan afresh from there."""
    line = refereed(autoplayer.knowing(*waypoints), Line(position), rounds if waypoints else 1)
    plans, seen = 1, {position}
    while not line.verdict and line.round <= last and plans <= _FRESH_PLANS and line.position not in seen:
        seen.add(line.position)  # from the same position, the policy would go round in a circle
        if not (fresh := _fresh_plan(autoplayer, line.position, last - line.round + 1)):
            break
        waypoints, rounds = fresh
        before, line = line, refereed(autoplayer.knowing(*waypoints), line, line.round + rounds - 1)
        if waypoints or line.round == before.round:
            plans += 1
    return line


def _by_planner(autoplayer: Autoplayer, facts: Survey, last: int) -> Iterator[Finding]:
    position = facts.position
    first = first_open(autoplayer, position, last)
    finding = Finding(first if autoplayer.is_sound(position, PLANNER) else 1)
    yield finding
    if facts.no_plan:
        return
    tried = []
    for rounds in range(first, last + 1):
        if finding.plan and finding.plan.round <= rounds:
            return
        waypoints = proposal(autoplayer, position, rounds)
        if not waypoints and finding.bound == rounds and ruled_out(autoplayer, position, rounds, "proof"):
            finding = replace(finding, bound=rounds + 1)
        elif waypoints is not None and waypoints not in tried:
            tried.append(waypoints)
            line = _expand(autoplayer, position, waypoints, rounds, finding.plan.round - 1 if finding.plan else last)
            if line.won and line.round <= (finding.plan.round - 1 if finding.plan else last):
                finding = replace(finding, plan=line)
        elif waypoints == [] and finding.bound < rounds:
            return  # the policy has had its try, and would play the same again
        yield finding


def _by_exhaustion(autoplayer: Autoplayer, facts: Survey, finding: Finding, last: int, nodes: int) -> Iterator[Finding]:
    """Close the gap between the bound and the best plan, from below."""
    search = Search(autoplayer, nodes, hostile=False)
    try:
        for rounds in range(finding.bound, finding.plan.round if finding.plan else last + 1):
            found = search.solve(facts.position, rounds)
            if found.wins:
                yield replace(finding, plan=search.line(Line(facts.position), found.steps))
                return
            if facts.exact and search.exact:
                finding = replace(finding, bound=rounds + 1, hopeless=not found.cut_short)
                yield finding
            if not found.cut_short:
                return
    except OutOfNodes:
        return


def findings(autoplayer: Autoplayer, facts: Survey, last: int, nodes: int | None) -> Iterator[Finding]:
    """Better and better findings. The last is the answer."""
    autoplayer = autoplayer.knowing(("lucky",))
    position, finding = facts.position, Finding()
    for finding in _by_planner(autoplayer, facts, last):
        yield finding
    if not finding.optimal and finding.bound <= last and not facts.no_plan:
        if nodes is None:
            nodes = _USUAL_NODES if len(position.kinds) <= _FEW_PIECES or not finding.plan else 0
            if not nodes and finding.bound == 1 and facts.exact:  # a policy may overlook a win that is there to take
                nodes = _OPENING_NODES
        for finding in _by_exhaustion(autoplayer, facts, finding, last, nodes):  # noqa: B020
            yield finding
    if finding.bound > last and not finding.hopeless:
        yield replace(finding, blocked=True)
        if autoplayer.is_sound(position, PLANNER):
            needed = first_open(autoplayer, position, min(limits.ROUNDS, 2 * last + 8))
            yield replace(finding, blocked=True, bound=max(finding.bound, needed))
