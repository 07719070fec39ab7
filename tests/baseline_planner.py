"""A plain bounded-horizon planner of the bare race, grounded afresh at each horizon, for the benchmark to beat.

python tests/baseline_planner.py POSITION ROLL
"""

import sys

import clingo

import rulejudge
from rulejudge.logic.session import to_symbol
from rulejudge.logic.worlds import Options, Worlds

RACE = """
turn(1..horizon).
within(Hero, Turn, 0, Space) :- on(Hero, Turn - 1, Space), turn(Turn).
within(Hero, Turn, Steps + 1, To) :- within(Hero, Turn, Steps, From), link(From, To), Steps < roll.
{ on(Hero, Turn, Space) : within(Hero, Turn, _, Space) } = 1 :- on(Hero, 0, _), turn(Turn).
revealed(Building) :- on(Hero, Turn - 1, Space), on(Hero, Turn, Space), plot(Building, Space).
on(Hero, 0, Space) :- at(Hero, Space).
:- token(Building, hidden), not revealed(Building).
:- truck(Space), #count { Hero : on(Hero, horizon, Space) } < 2.
:- truck(Space), keys(Hero), not on(Hero, horizon, Space).
"""


def fewest_rounds(position, roll):
    graph = Worlds(position, ["legal"], [], Options()).graph(("town", "stopped", "barred", "blind")).graph
    links = [("link", start, end) for start, end, bars in graph.edges(data="bars") if not bars]
    facts = "".join(f"{to_symbol(fact)}." for fact in (*links, *position.facts) if fact[1:])
    for horizon in range(1, 17):
        control = clingo.Control(["-c", f"horizon={horizon}", "-c", f"roll={roll}"])
        control.add(facts + RACE)
        control.ground()
        if control.solve().satisfiable:
            return horizon
    return None


if __name__ == "__main__":
    print(fewest_rounds(rulejudge.load(sys.argv[1]), int(sys.argv[2])))
