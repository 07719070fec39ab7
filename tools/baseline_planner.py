"""A plain bounded-horizon planner of the bare race, grounded afresh at each horizon, for the benchmark to beat.

python tools/baseline_planner.py POSITION ROLL
"""

import sys

import clingo

import rulejudge
from rulejudge.logic.session import to_symbol
from rulejudge.logic.worlds import RulingOptions, Worlds

RACE = """
turn(1..horizon).
within(Hero, Turn, 0, SearchSpace) :- on(Hero, Turn - 1, SearchSpace), turn(Turn).
within(Hero, Turn, Steps + 1, To) :- within(Hero, Turn, Steps, From), link(From, To), Steps < roll.
{ on(Hero, Turn, SearchSpace) : within(Hero, Turn, _, SearchSpace) } = 1 :- on(Hero, 0, _), turn(Turn).
revealed(Building) :- on(Hero, Turn - 1, SearchSpace), on(Hero, Turn, SearchSpace), plot(Building, SearchSpace).
on(Hero, 0, SearchSpace) :- at(Hero, SearchSpace).
:- token(Building, hidden), not revealed(Building).
:- truck(SearchSpace), #count { Hero : on(Hero, horizon, SearchSpace) } < 2.
:- truck(SearchSpace), keys(Hero), not on(Hero, horizon, SearchSpace).
"""


def fewest_rounds(position, roll):
    graph = Worlds(position, ["legal"], [], RulingOptions()).graph(("town", "stopped", "barred", "blind")).graph
    links = [("link", start, end) for start, end, bars in graph.edges(data="bars") if not bars]
    facts = "".join(f"{to_symbol(fact)}." for fact in (*links, *position.facts) if len(fact) > 1)
    for horizon in range(1, 17):
        control = clingo.Control(["-c", f"horizon={horizon}", "-c", f"roll={roll}"])
        control.add(facts + RACE)
        control.ground()
        if control.solve().satisfiable:
            return horizon
    return None


if __name__ == "__main__":
    print(fewest_rounds(rulejudge.load(sys.argv[1]), int(sys.argv[2])))
