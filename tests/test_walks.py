"""Whole walks of Horizon's cultists round ponds, against plain shortest paths on the dry squares.

By Heart of the Nora, Water, a cultist stays dry and walks round.
"""

import random
from collections import defaultdict
from itertools import cycle, islice, pairwise
from math import ceil

import networkx as nx
import pytest
from conftest import slow_if

import rulejudge

# The default readings, named so that no time goes on working out the others.
READINGS = {dispute.id: next(iter(dispute.readings)) for dispute in rulejudge.disputes("horizon")}
GONE = "removed"
each_seed = pytest.mark.parametrize("seed", [slow_if(seed > 1, seed) for seed in (1, 2, 3)])


def grid(columns, rows):
    """Every square, joined to its eight neighbours."""
    board = nx.strong_product(nx.path_graph(columns), nx.path_graph(rows))
    return nx.relabel_nodes(board, {(x, y): f"{chr(97 + x)}{y + 1}" for x, y in board})


def flooded(rng):
    """A board's size, its squares, its water and its dry land. The ponds wind, so they make bays and islands."""
    size = rng.randint(5, 7), rng.randint(5, 7)
    board, water = grid(*size), set()
    for _ in range(rng.randint(2, 4)):
        square = rng.choice(sorted(board))
        for _ in range(rng.randint(3, 9)):
            water.add(square)
            # Straight steps only, since a cultist slips between two squares that meet at a corner.
            square = rng.choice(sorted(near for near in board[square] if near[0] == square[0] or near[1] == square[1]))
    return size, board, water, board.subgraph(set(board) - water).copy()


def table(size, water, aloy, cultists, **more):
    return {
        "game": "horizon",
        "board": {"size": "{}x{}".format(*size), "water": sorted(water)},
        "pieces": {
            "aloy": {"at": aloy, "hand": 5, "deck": 15, "discard": 0, "ammo": False},
            **{name: {"kind": "cultist", **piece} for name, piece in cultists.items()},
        },
        "turn": {"active": "aloy"},
        **more,
    }


def walks(data, rounds, rng):
    """Plays while Aloy stands still. Each cultist's walk has, for each round, where it could go and where it went."""
    position = rulejudge.load(data)
    found = {name: [] for name in data["pieces"] if name != "aloy"}
    for _ in range(rounds):
        offered, move = defaultdict(set), "aloy end"
        while move:
            played = rulejudge.apply(position, move, readings=READINGS)
            assert played.position, f"{move}: {played.summary}\n{rulejudge.dumps(position)}"
            position = played.position
            choices = [each for each in played.next_moves if each.piece in found]
            for each in choices:
                if each.verb != "activate":
                    offered[each.piece].add(each.text.split()[-1])
            move = choices and rng.choice(choices).text
        pieces = played.answer["pieces"]
        for name, walk in found.items():
            square = pieces[name]["at"] if name in pieces else GONE
            walk.append((offered[name] or {square}, square))
        if len(pieces) == 1:
            break
    return found


def onward(dry, square, goals, pace=1):
    """Where a move can end that keeps to a shortest dry way to the nearest of the goals."""
    left = nx.multi_source_dijkstra_path_length(dry, goals)
    steps = min(pace, left[square])
    near = nx.single_source_shortest_path_length(dry, square, steps)
    return {each for each in near if left[each] == left[square] - steps}


def check_chase(rng, size, water, dry, aloy, goals, starts, paces):
    """`goals` maps each square to those on which a cultist that starts there may come to rest."""
    chasers = {f"cultist{number}": each for number, each in enumerate(zip(starts, paces, strict=True), 1)}
    cultists = {name: {"at": start, "alert": True} for name, (start, _) in chasers.items()}
    cards = {f"chase{pace}": {"for": name, "do": f"move {pace}"} for name, (_, pace) in chasers.items()}
    data = table(size, water, aloy, cultists, cards=cards)
    needed = {
        name: ceil(min(nx.shortest_path_length(dry, start, goal) for goal in goals[start]) / pace)
        for name, (start, pace) in chasers.items()
    }
    # One round more shows that even the last to arrive stays there.
    for name, walk in walks(data, max(needed.values()) + 1, rng).items():
        square, pace = chasers[name]
        ends = goals[square]
        for number, (choices, reached) in enumerate(walk, 1):
            context = f"{name} on {square} in round {number} of {data}"
            assert not choices & water, context
            assert choices == onward(dry, square, ends, pace), context
            assert reached in choices, context
            assert (reached in ends) == (number >= needed[name]), context
            square = reached


def detours(board, dry, aloy, goals):
    """The squares from which every shortest way to their goals begins with a step that is no nearer to Aloy."""
    away = nx.single_source_shortest_path_length(board, aloy)
    return [
        start
        for start in sorted(goals)
        if start not in goals[start] and all(away[step] >= away[start] for step in onward(dry, start, goals[start]))
    ]


@each_seed
def test_an_alert_cultist_takes_a_shortest_dry_way_to_a_character_on_land(seed):
    rng, hard = random.Random(seed), []
    while not hard:
        size, board, water, dry = flooded(rng)
        aloy = rng.choice(sorted(dry))
        goals = {start: {aloy} for start in nx.node_connected_component(dry, aloy) - {aloy}}
        hard = detours(board, dry, aloy, goals)
    starts = [rng.choice(hard), rng.choice(sorted(goals))]
    check_chase(rng, size, water, dry, aloy, goals, starts, paces=(1, 2) if seed % 2 else (2, 1))


def shores(board, dry, aloy):
    """For each square with no dry way to Aloy, the squares nearest to her that can be walked to from it."""
    away, found = nx.single_source_shortest_path_length(board, aloy), {}
    for land in nx.connected_components(dry):
        if aloy not in land:
            least = min(away[square] for square in land)
            found |= dict.fromkeys(land, frozenset(square for square in land if away[square] == least))
    return found


@each_seed
@pytest.mark.parametrize("swimming", [True, False], ids=["swimmer", "cut-off"])
def test_an_alert_cultist_with_no_dry_way_walks_to_the_nearest_shore_and_stays(swimming, seed):
    rng, hard = random.Random(seed), []
    while not hard:
        size, board, water, dry = flooded(rng)
        aloy = rng.choice(sorted(water if swimming else dry))
        goals = shores(board, dry, aloy)
        hard = detours(board, dry, aloy, goals)
    starts = [rng.choice(hard), rng.choice(sorted(goals))]
    check_chase(rng, size, water, dry, aloy, goals, starts, paces=(1, 2) if seed % 2 else (2, 1))


def drawn_route(rng, size, board, ending):
    """A route that pays no heed to water. It wanders, and then makes for its start or for an edge."""
    route = [rng.choice(sorted(board))]
    for _ in range(rng.randint(3, 7)):
        route.append(rng.choice(sorted(set(board[route[-1]]) - set(route[-2:]))))
    edge = [square for square in sorted(board) if square[0] in ("a", chr(96 + size[0])) or square[1] == "1"]
    ends = [route[0]] if ending == "loop" else edge
    way = min((rng.choice(sorted(nx.all_shortest_paths(board, route[-1], end))) for end in ends), key=len)
    return (route + way[1:])[: -1 if ending == "loop" else None]


def dry_stops(dry, route):
    return [stop for stop in route if stop in nx.node_connected_component(dry, route[0])]


def legs(dry, route, ending):
    """Each stop that it can walk to, with the next, for one lap."""
    stops = dry_stops(dry, route)
    return list(pairwise(stops + stops[:1] if ending == "loop" else stops))


def cut_route(rng, size, board, dry, ending, crossing):
    """A route with a gap to go round, which does or does not visit a dry square twice. None if the ponds allow none."""
    for _ in range(50):
        route = drawn_route(rng, size, board, ending)
        if route[0] in dry:
            stops = dry_stops(dry, route)
            cut = any(nx.shortest_path_length(dry, *leg) > 1 for leg in legs(dry, route, ending))
            if cut and (len(set(stops)) < len(stops)) == crossing:
                return route
    return None


def check_patrol(dry, route, ending, walk, context):
    stops, square = dry_stops(dry, route), route[0]
    ahead = list(islice(cycle(stops), 1, 10 * len(walk))) if ending == "loop" else stops[1:]
    for number, (choices, reached) in enumerate(walk, 1):
        where = f"on {square} in round {number}, bound for {ahead[:1]}: {context}"
        assert choices <= {*dry, GONE}, where
        # Where the route comes out of a pond on the square that it went in by, no book says whether that takes a go.
        while ahead[:1] == [square] and reached != square:
            ahead.pop(0)
        if ahead:
            assert choices == onward(dry, square, {ahead[0]}), where
        else:
            # It leaves from the route's last square, so it waits for ever if it cannot get there.
            assert choices == {GONE if square in (route[-1], GONE) else square}, where
        assert reached in choices, where
        square = reached
        if ahead[:1] == [square]:
            ahead.pop(0)
    assert ending == "loop" or not ahead, context


@each_seed
@pytest.mark.parametrize("ending", ["exit", "loop"])
def test_a_calm_cultist_visits_the_dry_stops_of_its_route_in_order_by_shortest_ways(ending, seed):
    rng, routes = random.Random(f"{ending} {seed}"), [None]
    while None in routes:
        size, board, water, dry = flooded(rng)
        routes = [cut_route(rng, size, board, dry, ending, crossing) for crossing in (False, True, True)]
    routes = {f"cultist{number}": route for number, route in enumerate(routes, 1)}
    cultists = {name: {"at": route[0], "patrol": [*route, ending]} for name, route in routes.items()}
    # Aloy watches from beyond a moat along the top, where she alerts nobody.
    moat = {f"{chr(97 + x)}{size[1] + 1}" for x in range(size[0])}
    data = table((size[0], size[1] + 2), water | moat, f"a{size[1] + 2}", cultists)
    lap = max(
        sum(max(1, nx.shortest_path_length(dry, *leg)) for leg in legs(dry, route, ending)) for route in routes.values()
    )
    # Two rounds more show it leaving, or setting out on its second lap.
    for name, walk in walks(data, lap + 2, rng).items():
        check_patrol(dry, routes[name], ending, walk, f"{name} of {data}")
