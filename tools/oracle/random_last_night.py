"""Random Hunt for Survivors positions, crowded so that edge cases are common, and requests about them.

Only lists are drawn from, never sets, so that a seed always gives the same result.
"""

from .grid import apart, area, around, board_squares, name, names, rectangle, square
from .last_night import HAND_WEAPONS, STUDENTS, Town

BUILDINGS = ("bank", "gym", "school", "diner", "barn", "church")
PACK_HEROES = ("jade", "goddard", "stacy", "victor")
BASE_HEROES = ("billy", "johnny", "sally", "jenny", "jake")
PLAIN_HEROES = ("pat", "lee")
WEAPONS = (*HAND_WEAPONS, "revolver", "pump-shotgun")
OTHER_ITEMS = ("torch", "lighter", "keys-card", "signal-flare")
LAYOUTS = (("6x6", None), ("7x5", None), ("8x8", None), ("8x8", "c3-f6"), ("12x12", "d4-i9"))


def position(rng):
    size, centre = rng.choice(LAYOUTS)
    squares, large = board_squares(size), area(centre)
    small = [at for at in squares if at not in large]
    plots = _plots(rng, small)
    indoors = [at for plot in plots.values() for at in plot]
    outdoors = [at for at in squares if at not in indoors]
    nearly_won = rng.random() < 0.25

    buildings, walls = _buildings(rng, plots, squares, hidden=0.06 if nearly_won else 0.6)
    truck = rng.choice(sorted(large) or outdoors)
    board = {"size": size, "truck": name(truck), "pits": names(rng.sample(small, 2)), "buildings": buildings}
    if centre:
        board["centre"] = centre
    if walls:
        board["walls"] = walls
    found = {"game": "last-night", "scenario": "hunt-for-survivors", "board": board}
    town = Town(found, {})

    def same_space(at):
        return town.squares_of[town.space_of[at]]

    doorways = [square(text) for plan in buildings.values() for door in plan["doors"] for text in door.split("/")]
    heroes = {}
    for who in _cast(rng):
        company = [at for hero in heroes.values() for at in same_space(square(hero["at"]))]
        places = rng.choice([indoors, indoors, doorways, doorways, company, company, squares]) or indoors
        heroes[who] = _hero(rng, who, rng.choice(same_space(truck) if nearly_won and rng.random() < 0.8 else places))
    unused = [who for who in PACK_HEROES + BASE_HEROES if who not in heroes]
    zombies = _zombies(rng, town, heroes, plots, unused)
    found["pieces"] = heroes | zombies

    hidden = sum(plan.get("token") == "hidden" for plan in buildings.values())
    found["tokens_left"] = sorted(rng.sample(range(1, 7), hidden))
    # Markers never rest in a Taken Over building.
    ground = [at for at in squares if not town.building(at).get("taken_over")]
    if dropped := _markers(rng, heroes, found["tokens_left"], [ground, same_space(truck)]):
        found["dropped"] = dropped
    found["heroes_killed"] = 4 if rng.random() < 0.03 else rng.randint(0, 3)
    found["spare_heroes"] = rng.sample([who for who in unused if who not in zombies], rng.choice([0, 1, 2, 2]))
    found["turn"] = _turn(rng, list(heroes), nearly_won)
    return found


def _sides(at):
    return [there for there in around(at) if there[0] == at[0] or there[1] == at[1]]


def _edge(one, other):
    return f"{name(one)}/{name(other)}"


def _plots(rng, squares):
    """Each building's squares: a small block grown at random, and often against a neighbour."""
    plots, free = {}, list(squares)
    for title in BUILDINGS[: rng.randint(2, min(6, len(squares) // 9))]:
        touching = [at for plot in plots.values() for inside in plot for at in _sides(inside) if at in free]
        x, y = rng.choice(touching if touching and rng.random() < 0.6 else free)
        block = rectangle((x, y), (x + rng.randint(-1, 1), y + rng.choice([-1, 1])))
        plot = block if all(at in free for at in block) else [(x, y)]
        for _ in range(rng.randint(0, 4)):
            if ahead := [at for inside in plot for at in _sides(inside) if at in free and at not in plot]:
                plot.append(rng.choice(ahead))
        plots[title] = plot
        free = [at for at in free if at not in plot]
    return plots


def _buildings(rng, plots, squares, hidden):
    buildings, walls, doors = {}, [], []
    for title, plot in plots.items():
        pairs = [(here, there) for here in plot for there in _sides(here) if there in squares]
        inner = [(here, there) for here, there in pairs if there in plot and here < there]
        inner = rng.sample(inner, min(len(inner), rng.choice([0, 0, 1, 2, 3])))
        walls += [_edge(*pair) for pair in inner]
        # A door between two buildings is listed by one of them only.
        outline = [(here, there) for here, there in pairs if there not in plot and (there, here) not in doors]
        own = rng.sample(outline, min(len(outline), rng.randint(1, 3))) + [p for p in inner if rng.random() < 0.25]
        doors += own
        plan = buildings[title] = {"at": names(plot), "doors": [_edge(*pair) for pair in own]}
        if locked := [door for door in plan["doors"] if rng.random() < 0.2]:
            plan["locked"] = locked
        if rng.random() < 0.85:
            plan["token"] = "hidden" if rng.random() < hidden else "revealed"
        for marker in ("taken_over", "lights_out"):
            if rng.random() < 0.28:
                plan[marker] = True
    return buildings, walls


def _cast(rng):
    drawn = rng.sample(PACK_HEROES * 3 + ("jade", "billy") + BASE_HEROES + PLAIN_HEROES * 2, rng.randint(4, 5))
    return list(dict.fromkeys(drawn))[:4]


def _hero(rng, who, at):
    piece, health = {"at": name(at)}, 2 if who in STUDENTS else 3
    if who in PLAIN_HEROES:
        piece |= {"kind": "hero", "health": health, "keywords": rng.choice([[], ["strange"]])}
    piece["wounds"] = rng.randrange(health)
    # Base, Items: four at most, of which two may be weapons.
    items = rng.sample(WEAPONS, rng.choice([0, 0, 1, 2])) + rng.sample(OTHER_ITEMS, rng.choice([0, 0, 0, 1, 2]))
    return piece | ({"items": items} if items else {})


def _zombies(rng, town, heroes, plots, unused):
    squares = list(town.space_of)

    def place(reaches):
        prey, reach = square(rng.choice(list(heroes.values()))["at"]), rng.choice(reaches)
        return name(rng.choice([at for at in squares if apart(at, prey) <= reach]))

    places = [place([0, 1, 2, 3, 4, 12]) for _ in range(rng.randint(1, 5))]
    # A ring of Zombies sends relocated markers two spaces away.
    overrun = [title for title, plan in town.buildings.items() if plan.get("taken_over")]
    if overrun and rng.random() < 0.25:
        beside = [space for at in plots[rng.choice(overrun)] for space in town.adjacent(at)]
        places = names(space for space in beside if space not in town.building_at) + places
    zombies = {f"z{n}": {"kind": "zombie", "at": at} for n, at in enumerate(places[:13], 1)}
    if rng.random() < 0.45:
        # Under a Hero's name, it shows whether abilities and keywords wrongly outlive their owner.
        who = rng.choice(unused) if rng.random() < 0.3 else "risen"
        zombies[who] = {"kind": "zombie-hero", "at": place([0, 2, 3, 3, 4, 12])}
    return zombies


def _markers(rng, heroes, tokens_left, grounds):
    """Hands out the Keys and the Townsfolk, and returns those that lie on the ground."""
    dropped, carriers = {}, list(heroes.values())
    if rng.random() < 0.88:
        rng.choice(carriers)["keys"] = True
    else:
        dropped["keys"] = name(rng.choice(rng.choice(grounds)))
    # Only the revealed tokens from 2 up can have given a Townsfolk.
    for _ in range(rng.randint(0, min(3, sum(number not in tokens_left for number in range(2, 7))))):
        if rng.random() < 0.75:
            carrier = rng.choice(carriers)
            carrier["townsfolk"] = carrier.get("townsfolk", 0) + 1
        else:
            dropped.setdefault("townsfolk", []).append(name(rng.choice(rng.choice(grounds))))
    return dropped


def _turn(rng, heroes, nearly_won):
    turn = {"sun": rng.choice([0, 1, 1, 1, *range(2, 17), *range(2, 17)]), "roll": rng.randint(1, 6)}
    # The sun moves, and so sets, at the start of a Zombie Turn.
    if turn["sun"] == 0 or rng.random() < (0.1 if nearly_won else 0.3):
        return turn | {"side": "zombies"}
    count = rng.choice([0, 1, len(heroes), len(heroes)] if nearly_won else [0, 0, 0, 1, len(heroes) - 1])
    turn |= {"side": "heroes", "acted": rng.sample(heroes, count)}
    waiting = [hero for hero in heroes if hero not in turn["acted"]]
    if waiting and rng.random() < 0.4:
        turn["active"] = rng.choice(waiting)
    return turn


def requests(rng, position):
    town = Town(position, {})
    zombies = town.zombies + [who for who in town.zombies if town.kind(who) == "zombie-hero"] * 4
    if town.turn["side"] == "zombies":
        due, actions = zombies, ["move", "path", "move", rng.choice(["path", "search"])]
    else:
        waiting = [hero for hero in town.heroes if hero not in town.turn["acted"]]
        due = [town.turn["active"]] if "active" in town.turn else waiting or town.heroes
        actions = ["move", "path", *rng.sample(["search", "reveal", "reveal", "heal", "move"], 2)]
    moves = []
    for action in actions:
        who = rng.choice(due if rng.random() < 0.92 else list(town.pieces))
        if action in ("move", "path"):
            spaces = _path(rng, town, who) if action == "path" else [_target(rng, town, who)]
            moves.append(f"{who} move {' '.join(name(rng.choice(town.squares_of[space])) for space in spaces)}")
        else:
            moves.append(f"{who if who in town.heroes else rng.choice(town.heroes)} {action}")
    questions = [f"destinations {rng.choice(due)}", *rng.sample(_questions(rng, town, zombies), 3)]
    return [("check", move) for move in moves] + [("query", question) for question in questions]


def _target(rng, town, who):
    """A space that it can reach, or one just beyond those."""
    ends = town.ends(who)
    beyond = {there for here in ends | {town.at(who)} for there in town.adjacent(here)} - ends
    return rng.choice(sorted(beyond if beyond and rng.random() < 0.45 else ends))


def _path(rng, town, who):
    """Mostly open steps, but heedless of what ends a move, and sometimes one too many."""
    path = [town.at(who)]
    for _ in range(rng.randint(1, town.allowance(who)) + (rng.random() < 0.2)):
        open_steps = town.steps(who, path[-1], first=True)
        path.append(rng.choice(sorted(open_steps if open_steps and rng.random() < 0.88 else town.adjacent(path[-1]))))
    return path[1:]


def _questions(rng, town, zombies):
    """More than are needed, each of which makes sense in this position."""
    fighters = town.heroes + [hero for hero in town.heroes if hero in ("jade", "victor")]
    questions = [
        f"destinations {rng.choice(town.heroes + zombies)}",
        f"fight-dice {rng.choice(fighters)}",
        _fight(rng, town, rng.choice(fighters)),
        _fight(rng, town, rng.choice(fighters)),
        "outcome",
    ]
    if left := town.position["tokens_left"]:
        number = rng.choice(left)
        roll = rng.choice([number, rng.randint(1, 6)])
        second = f" {rng.randint(1, 6)}" if roll == number and rng.random() < 0.7 else ""
        questions.append(f"token {number} {roll}{second}")
    else:
        questions = ["outcome", *rng.sample(questions[:-1], 2)]  # The game may well be won, so ask more often.
    overrun = [title for title, plan in town.buildings.items() if plan.get("taken_over")]
    return questions + [f"relocate {title}" for title in overrun[:2]]


def _fight(rng, town, hero):
    rolled = [rng.randint(1, 6) for _ in range(town.fight_dice(hero))]
    against = rng.choice([max(rolled), rng.randint(1, 6), rng.randint(1, 6)])
    return f"fight {hero} {','.join(map(str, rolled))} {against}"
