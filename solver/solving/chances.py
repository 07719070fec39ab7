"""The ruling on the exact chance of a win. It is yielded again whenever more is known."""

from collections.abc import Iterator
from dataclasses import replace

from rulejudge.logic.states import State
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.position import Position
from rulejudge.referee.records import Record
from rulejudge.referee.ruling import ANSWERED, CANNOT_TELL
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.expecting import Attempt, ChanceSearch, Expander, Place, best_child, has_twin
from rulejudge.solving.gambles import ONE, ZERO, Kind, Node
from rulejudge.solving.lines import Line
from rulejudge.solving.options import SolveOptions
from rulejudge.solving.solution import SOLVABLE, UNKNOWN, UNSOLVABLE, Chance, Effort, Solution
from rulejudge.solving.survey import survey
from rulejudge.solving.verdicts import by_round, decided

USUAL_NODES = 20_000


def ruling_on(chance: Chance, why_inexact: str = "") -> Solution:
    result = SOLVABLE if chance.at_least else UNKNOWN if chance.at_most else UNSOLVABLE
    if chance.is_exact:
        return Solution(chance.to_json(), chance.summary, exit_code=ANSWERED, result=result, chance=chance)
    summary = f"{chance.summary} {why_inexact}"
    return Solution(chance.to_json(), summary, exit_code=CANNOT_TELL, result=result, chance=chance)


def _first_move(root: Node) -> str | None:
    """The players' first choice, unless the opponent or the dice come before it."""
    node, seen = root, set()
    while node not in seen and node.children:
        seen.add(node)
        child = best_child(node)
        if child and isinstance(child.label, Attempt) and not child.label.forced:
            return None if child.label.opposed else str(child.label.move)
        if node.kind is Kind.DICE or not child:
            return None
        node = child
    return None


def _likeliest_win(search: ChanceSearch, position: Position) -> Line | None:
    """A line of best play in which each roll is the one that adds most to the chance."""
    line, node, seen = Line(position), search.root, set()
    attempt = search.root
    while node.children and node not in seen:
        seen.add(node)
        if isinstance(node.label, Attempt):
            attempt = node
        if node.kind is Kind.DICE:
            ways = [(weight * child.low, child) for child, weight in zip(node.children, node.weights, strict=True)]
            child = max(ways, key=lambda way: (way[0] > 0 and way[1] not in seen and not has_twin(way[1]), way[0]))[1]
        elif best := best_child(node):
            child = best
        else:
            return None
        if has_twin(child):  # its twin's dice would not fit this line
            return None
        if isinstance(child.label, Place):
            line = line.then(search.ways[attempt, child], attempt.label.forced)
        node = child
    return line if not node.children and node.low == ONE else None


def exact_chance(position: Position, options: RulingOptions, wanted: SolveOptions) -> Iterator[Solution]:
    autoplayer = Autoplayer(options, wanted.facts)
    facts = survey(autoplayer, position, "chance")
    if settled := decided(autoplayer, facts):
        value = ONE if settled.result == SOLVABLE else ZERO
        if settled.missing:
            yield replace(settled, answer=None)
        else:
            yield replace(ruling_on(Chance(value, value)), because=settled.because)
        return
    if facts.no_plan:
        yield ruling_on(Chance(ZERO, ONE), f"It cannot be searched: {facts.no_plan}")
        return
    budget = USUAL_NODES if wanted.nodes is None else wanted.nodes
    search = ChanceSearch(Expander(autoplayer, facts.position), Place(State.of(facts.position), wanted.rounds))

    def so_far(why_inexact: str) -> Solution:
        chance = Chance(search.root.low, search.root.high if facts.exact else ONE, _first_move(search.root))
        ruling = ruling_on(chance, why_inexact)
        return replace(ruling, first_move=chance.first_move, effort=Effort(search.nodes, budget))

    for _ in search.run(budget):
        yield so_far("The search did not finish in time. Give a longer --time-limit.")
    if search.finished:
        ruling = so_far("Some play is outside the search, or hangs on odds that the position does not give.")
    else:
        ruling = so_far(f"The search would take over {budget:,} nodes. Give more --nodes.")
    line = _likeliest_win(search, facts.position) if search.root.low else None
    yield replace(ruling, plan=by_round(line), record=Record(facts.position, line.texts)) if line else ruling
