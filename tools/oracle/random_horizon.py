"""Random Heart of the Nora positions, crowded so that edge cases are common, and requests about them.

Only lists are drawn from, never sets, so that a seed always gives the same result.
"""

from .grid import apart, area, around, board_squares, name, names, rectangle, square
from .horizon import ACTIONS, CHARACTERS, COPIES, DEATHBRINGER, Table

CONDITIONS = ("fire", "freeze", "shock")


def position(rng):
    size = rng.choice(["6x6"] * 6 + ["9x6", "6x9", "6x3"])
    squares = board_squares(size)
    board = {"size": size}
    if water := _water(rng, squares):
        board["water"] = water
    wet = area(water)
    land = [at for at in squares if at not in wet]

    # Each square has one kind of terrain at most.
    bare = rng.sample(land, len(land))
    for terrain, most in (("outcrops", 4), ("grass", 3), ("ruins", 1), ("corpses", 1)):
        count = rng.randint(0, most)
        chosen, bare = bare[:count], bare[count:]
        if chosen:
            board[terrain] = names(chosen)

    enemies = _enemies(rng, squares, land)
    anchor = square(rng.choice(list(enemies.values()))["at"])
    outcrops = [square(text) for text in board.get("outcrops", [])]
    characters = {}
    for who in CHARACTERS:
        places = [_near(squares, anchor, 2), _near(land, anchor, 2), _near(land, anchor, 3), squares, outcrops]
        characters[who] = _character(rng, rng.choice(rng.choice(places) or land))
    if rng.random() < 0.3:  # Level distances are what reach the tie-breaks.
        level = [at for at in squares if apart(at, anchor) == apart(square(characters["aloy"]["at"]), anchor)]
        characters["sona"]["at"] = name(rng.choice([at for at in level if at in outcrops] or level))

    turn = {"active": rng.choice(CHARACTERS), "done": rng.sample(list(ACTIONS), rng.choice([0] * 10 + [1] * 5 + [2]))}
    if rng.random() < 0.06:
        turn["step"] = "enemy"

    quest = _quest(rng, enemies)
    # Whichever of a win and a faint came first would have ended play, so a position never shows both.
    if quest["points"] < quest["required"] and rng.random() < 0.04:
        characters[rng.choice(CHARACTERS)]["fainted"] = True
    return {"game": "horizon", "board": board, "pieces": characters | enemies, "turn": turn, "quest": quest}


def _near(squares, at, reach):
    return [there for there in squares if apart(at, there) <= reach]


def _water(rng, squares):
    """Puddles, with a river that may or may not leave a way round, or a lake."""
    columns, rows = squares[-1]
    puddles = rng.sample(squares, rng.choice([0, 1, 2, 3, 5, len(squares) // 3]))
    shape = rng.random()
    if shape < 0.25:
        x = rng.randint(2, columns - 1)
        ends = (x, 1), (x, rng.randint(max(2, rows - 2), rows))
    elif shape < 0.45:
        y = rng.randint(2, rows - 1)
        ends = (rng.randint(1, 3), y), (columns, y)
    elif shape < 0.6:
        x, y = rng.randint(1, columns - 1), rng.randint(1, rows - 1)
        ends = (x, y), (x + 1, y + 1)
    else:
        return names(puddles)
    return ["-".join(map(name, ends)), *names(at for at in puddles if at not in rectangle(*ends))]


def _character(rng, at):
    hand = rng.randint(0, 5)
    piece = {
        "at": name(at),
        "hand": hand,
        "deck": rng.choice([1, 2, 3, 8, 12] + [0] * (hand > 0)),
        "discard": rng.randint(0, 6),
        "weapon_range": rng.randint(1, 4),
        "ammo": hand > 0 and rng.random() < 0.9,
        "attacked": rng.choice([0, 0, 0, 1, 1, 2]),
    }
    return piece | _conditions(rng)


def _conditions(rng):
    suffered = [condition for condition in CONDITIONS if rng.random() < 0.15]
    return {"conditions": suffered} if suffered else {}


def _enemies(rng, squares, land):
    cast = [("thug", "cultist", 0.85), ("brute", "cultist", 0.3), ("watcher", "machine", 0.4)]
    cast = [(who, kind) for who, kind, chance in [*cast, ("corruptor", "corruptor", 0.2)] if rng.random() < chance]
    enemies = {}
    if not cast or rng.random() < 0.7:
        enemies["deathbringer"] = _deathbringer(rng, squares)
    for who, kind in cast:
        ground, hp = land if kind == "cultist" else squares, rng.randint(2, 12)
        enemies[who] = {
            "kind": kind,
            "at": name(rng.choice(ground)),
            "hp": hp,
            "wounds": rng.choice([0, rng.randrange(hp)]),
            "armour": rng.randint(0, 3),
            "points": rng.randint(1, 4),
        }
    for piece in enemies.values():
        piece["alert"] = rng.random() < 0.55
        piece.update(_conditions(rng))
        if not piece["alert"]:
            piece["patrol"] = _patrol(rng, square(piece["at"]), land if piece.get("kind") == "cultist" else squares)
    return enemies


def _deathbringer(rng, squares):
    columns, rows = squares[-1]
    destroyed = {part: rng.choice([0, 0, rng.randint(0, copies), copies]) for part, copies in COPIES.items()}
    return {
        "at": name((rng.randint(1, columns - 1), rng.randint(1, rows - 1))),
        "wounds": rng.choice([0, rng.randrange(DEATHBRINGER["hp"])]),
        "overheated": rng.random() < 0.4,
        "destroyed": {part: count for part, count in destroyed.items() if count},
        "damaged": [part for part, copies in COPIES.items() if destroyed[part] < copies and rng.random() < 0.35],
        "component_damage": {part: rng.randint(1, 5) for part in COPIES},
    }


def _patrol(rng, at, ground):
    """A route that leaves the board or closes on itself. Now and then the enemy has strayed a step off it."""
    beside = [there for there in around(at) if there in ground]
    strayed = bool(beside) and rng.random() < 0.12
    route = [rng.choice(beside) if strayed else at]
    for _ in range(rng.randint(0, 4)):
        ahead = [there for there in around(route[-1]) if there in ground and there != at and there not in route]
        if ahead:
            route.append(rng.choice(ahead))
    if rng.random() < 0.4:
        route.reverse()
    closes = len(route) > 2 and apart(route[0], route[-1]) == 1
    return [*map(name, route), name(route[0]) if closes else "exit"]


def _quest(rng, enemies):
    worth = sum(piece.get("points", DEATHBRINGER["points"]) for piece in enemies.values())
    short = rng.choice([rng.randint(1, worth)] * 14 + [1, 1, worth, worth, worth + 1, 0, -1])
    points = rng.randint(2 if short <= 0 else 0, 6)
    encounter = 4 if "deathbringer" in enemies else rng.randint(1, 4)
    return {"encounter": encounter, "points": points, "required": points + short}


def requests(rng, position):
    table = Table(position, {})
    moves = [("check", _move(rng, table, action)) for action in rng.sample([*ACTIONS, "sprint", "shoot"], 4)]
    return moves + [("query", question) for question in rng.sample(_questions(rng, table), 4)]


def _move(rng, table, action):
    squares = sorted(table.squares)
    who = table.turn["active"] if rng.random() < 0.93 else rng.choice(CHARACTERS)
    here = table.at(who)

    def step(at):
        reach = 1 if rng.random() < 0.88 else 2
        return rng.choice([there for there in _near(squares, at, reach) if there != at])

    if action == "craft":
        return f"{who} craft"
    if action == "sneak":
        return f"{who} sneak {name(step(here))}"
    if action == "sprint":
        path = [here]
        for _ in range(rng.choice([1, 2, 2, 2, 2, 3])):
            path.append(step(path[-1]))
        return f"{who} sprint {' '.join(map(name, path[1:]))}"

    close = [enemy for enemy in table.enemies if table.range(who, enemy) <= (1 if action == "melee" else 2)]
    if action == "distract":
        close = [enemy for enemy in close if not table.pieces[enemy]["alert"]]
    enemy = rng.choice(close if close and rng.random() < 0.85 else table.enemies)
    if action == "distract":
        targets = [at for at in _near(squares, here, 2) if at not in table.base(enemy)]
        wet = [at for at in targets if at in table.water]
        return f"{who} distract {enemy} {name(rng.choice(wet if wet and rng.random() < 0.5 else targets))}"
    words = [who, action, enemy]
    if enemy == "deathbringer":
        if rng.random() < 0.6:
            words.append(rng.choice(["heat-core", *COPIES]))
        if action == "melee" and rng.random() < 0.4:
            words += ["via", name(rng.choice(table.base(enemy)))]
    return " ".join(words)


def _questions(rng, table):
    """More than are needed, each of which makes sense in this position."""
    pieces, enemies = list(table.pieces), table.enemies
    cultists = [enemy for enemy in enemies if table.is_a(enemy, "cultist")]
    alert = [enemy for enemy in enemies if table.pieces[enemy]["alert"]]
    squares = names(table.squares)
    questions = [
        "range {} {}".format(*rng.sample(pieces, 2)),
        f"route {rng.choice(pieces)} {rng.choice(squares)}",
        f"route {rng.choice(cultists or enemies)} {rng.choice(squares)}",
        f"bludgeon {rng.choice(CHARACTERS)} {rng.randint(0, 9)}",
        f"damage {rng.choice(enemies)} {rng.randint(0, 10)}",
        rng.choice([f"occupies {rng.choice(pieces)}", f"fire-damage {rng.choice(enemies)}"]),
        "outcome",
    ]
    questions += [f"advance {enemy} {rng.randint(1, 4)}" for enemy in alert + [e for e in alert if e in cultists]]
    questions += [f"patrol {enemy}" for enemy in enemies if enemy not in alert]
    if "deathbringer" in enemies:
        questions += ["disabled deathbringer", *(f"barrage-target {rng.randint(low, low + 2)}" for low in (0, 2))]
        if parts := [part for part in ("heat-core", *COPIES) if table.can_target("deathbringer", part)]:
            questions.append(f"damage deathbringer {rng.randint(0, 9)} {rng.choice(parts)}")
            questions.append(f"tear deathbringer {rng.choice(parts)} {rng.randint(0, 8)}")
    return questions
