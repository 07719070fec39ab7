"""Made-up positions from a seed: full towns for the benchmark, and small boards on which to refute proofs."""

from pathlib import Path
from random import Random

import yaml

TOWN = yaml.safe_load((Path(__file__).resolve().parent.parent / "tests/cases/solve.yaml").read_text())[0]["position"]
HEROES = ["jade", "victor", "stacy", "billy", "sally", "becky"]


def square(column, row):
    return f"{chr(96 + column)}{row}"


def full_town(seed):
    """The 117-space town of the cases, with the six tokens, the Truck and the Heroes placed by lot."""
    rng = Random(seed)
    with_tokens = rng.sample(sorted(TOWN["board"]["buildings"]), 6)
    buildings = {
        name: {"at": each["at"], "doors": each["doors"], **({"token": "hidden"} if name in with_tokens else {})}
        for name, each in TOWN["board"]["buildings"].items()
    }
    truck, *starts = (square(rng.choice([4, 6, 8]), rng.choice([4, 6, 8])) for _ in range(5))
    pieces = {name: {**piece, "at": at} for (name, piece), at in zip(TOWN["pieces"].items(), starts, strict=True)}
    return {**TOWN, "board": {**TOWN["board"], "truck": truck, "buildings": buildings}, "pieces": pieces}


def _buildings(rng, columns, rows):
    """One or two, each a column wide at an end of the street. A building may have no door."""
    buildings = {}
    for name, column, street in [("bank", 1, 2), ("gym", columns, columns - 1)][: rng.choice([1, 1, 2])]:
        building = {"at": [square(column, row) for row in range(1, rows + 1)]}
        if rng.random() < 0.85:
            building["doors"] = [f"{square(column, 1)}/{square(street, 1)}"]
        if rng.random() < 0.5:
            building["token"] = "hidden"
        for marker in ("taken_over", "lights_out"):
            if rng.random() < 0.12:
                building[marker] = True
        buildings[name] = building
    return buildings


def _objectives(rng, places, tokens):
    place = rng.choice(places)
    kinds = {
        "kill": rng.randint(1, 2),
        "gather": {"at": place, "heroes": rng.choice([1, 2, "all"])},
        "bring": {"at": place, **rng.choice([{"keys": True}, {"townsfolk": 1}, {"items": ["revolver"]}])},
        "spend": {"at": rng.choice(places), "item": "gasoline", "times": rng.choice([1, 1, 2])},
        "collect": {"keyword": "fire", "cards": 1},
        "destroy": {"pits": 1, **rng.choice([{}, {}, {"with": "fire"}, {"with": "gasoline"}])},
        "survive": True,
    }
    if tokens:
        kinds["reveal"] = rng.choice([1, 2, "all"])
    objectives = {"heroes": {kind: kinds[kind] for kind in rng.sample(sorted(kinds), rng.choice([1, 1, 2]))}}
    if rng.random() < 0.15:
        objectives["zombies"] = {"occupy": {"at": "bank", "zombies": 2}}
    return objectives


def small_town(seed):
    """A street of a few squares, with Hunt for Survivors or with objectives drawn by lot."""
    rng = Random(seed)
    columns, rows = rng.choice([(4, 1), (5, 1), (6, 1), (7, 1), (9, 1), (4, 2), (5, 2)])
    squares = [square(column, row) for column in range(1, columns + 1) for row in range(1, rows + 1)]
    street = [square(column, row) for column in range(2, columns) for row in range(1, rows + 1)]
    buildings = _buildings(rng, columns, rows)
    tokens = sum("token" in each for each in buildings.values())
    names = rng.sample(HEROES, 4)
    pieces = {name: {"at": rng.choice(squares)} for name in names[: rng.choice([1, 2, 2, 3])]}
    for piece in pieces.values():
        piece["wounds"] = rng.choice([0, 0, 1])
        piece["items"] = rng.choice([[], [], [], ["revolver"], ["gasoline"], ["gasoline", "lighter"]])
        piece["townsfolk"] = rng.choice([0, 0, 0, 1])
    position = {
        "game": "last-night",
        "board": {"size": f"{columns}x{rows}", "truck": rng.choice(street), "buildings": buildings},
        "pieces": pieces,
        "zombies": rng.choices(squares, k=rng.choice([0, 1, 1, 2])),
        "spare_heroes": names[3:] if rng.random() < 0.4 else [],
        "tokens_left": rng.sample(range(1, 7), tokens),
        "turn": {"sun": rng.randint(1, 3), "side": rng.choice(["heroes", "heroes", "zombies"])},
    }
    if rng.random() < 0.25:
        position["dropped"] = {"keys": rng.choice(squares)}
    else:
        pieces[names[0]]["keys"] = True
    goals = {}
    if rng.random() < 0.7:
        position |= {"scenario": "custom", "objectives": _objectives(rng, ["truck", *buildings], tokens)}
        goals = position["objectives"]["heroes"]
        position["rules"] = {"turns": 3, "kills_to_win": rng.randint(1, 3), "dead_rise": rng.random() < 0.3}
        meanings = ["roll", "townsfolk", "zombie", "new-hero", "gasoline"]
        position["tokens"] = {number: rng.choice(meanings) for number in position["tokens_left"]}
    if goals.get("reveal") == 2:
        position["tokens_seen"] = [min(set(range(1, 7)) - set(position["tokens_left"]))]
    if "destroy" in goals or rng.random() < 0.2:
        position["board"]["pits"] = [rng.choice(street)]
    return position


def _enemy(rng, columns, row):
    column = rng.randint(3, columns)
    enemy = {"kind": "cultist", "at": square(column, row), "hp": rng.randint(1, 6), "armour": rng.randint(0, 3)}
    if rng.random() < 0.5:
        return {**enemy, "points": 1, "alert": True}
    route = [square(each, row) for each in range(column, columns + 1)]
    return {**enemy, "points": 1, "patrol": [*route, "exit"]}


def _extras(rng, position, squares):
    """One thing that the usual bounds know nothing of: a base machine, a trap, a free action or a listed hand."""
    pieces = position["pieces"]
    aloy, enemy = pieces["aloy"], pieces["thug1"]
    match rng.choice(["machine", "machine", "trap", "trap weapon", "free action", "hand"]):
        case "machine":
            enemy["kind"] = rng.choice(["watcher", "strider", "grazer", "scrapper", "shell-walker", "sawtooth"])
            position["cards"]["jab"]["for"] = ["cultist", enemy["kind"]]
        case "trap":
            aloy["traps"], aloy["dice"]["trap"] = rng.sample(squares, 2), ["d", "d"]
        case "trap weapon":
            aloy["trap_range"], aloy["dice"]["trap"] = 1, ["d", "d"]
        case "free action":
            position["turn"]["free"] = [rng.choice(["sneak", "sprint", "craft"])]
        case "hand":
            position["action_cards"] = {"flare": {"type": "ammunition", "symbols": ["bow"], "effects": ["fire"]}}
            aloy |= {"holds": ["flare"] * aloy["hand"], "symbols": {"ranged": ["bow"]}}


def small_field(seed):
    """An encounter of a few squares, with one character and one or two enemies. Half of them have an extra."""
    rng = Random(seed)
    columns, rows = rng.choice([(5, 1), (7, 1), (9, 1), (5, 2), (7, 2)])
    enemies = {f"thug{row}": _enemy(rng, columns, row) for row in range(1, rows + 1)}
    dry = {"a1", *(at for enemy in enemies.values() for at in [enemy["at"], *enemy.get("patrol", [])])}
    squares = [square(column, row) for column in range(1, columns + 1) for row in range(1, rows + 1)]
    hand, deck, discard = rng.choice([(5, 10, 0), (5, 5, 2), (2, 1, 1), (1, 0, 0), (3, 0, 3)])
    aloy = {"at": "a1", "hand": hand, "deck": deck, "discard": discard, "weapon_range": rng.randint(1, 2)}
    card = rng.choice(["melee 0 1", "ranged 3 1", "ranged 6 1 x2", "move 1", "melee 1 3"])
    position = {
        "game": "horizon",
        "dice": {"d": [1, 1, 1, 3, 3, 3]},
        "cards": {"jab": {"for": "cultist", "do": card}},
        "quest": {"encounter": 4, "points": 0, "required": rng.randint(1, len(enemies))},
        "turn": {"active": "aloy"},
        "board": {"size": f"{columns}x{rows}", "water": [at for at in squares if at not in dry and rng.random() < 0.3]},
        "pieces": {
            "aloy": {**aloy, "ammo": True, "dice": {use: ["d"] for use in ("melee", "ranged", "evade")}},
            **enemies,
        },
    }
    if rng.random() < 0.5:
        _extras(rng, position, squares)
    return position
