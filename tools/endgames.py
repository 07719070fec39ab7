"""Compares the policies with the exact chance on seeded endgames: python tools/endgames.py [GAME] [COUNT] [FIRST_SEED]

An endgame counts if the search settles it, and its chance is not 0: any policy would match that.
"""

import statistics
import sys
from itertools import count, islice
from random import Random

import rulejudge

GAMES_PLAYED = 200
NODES = 4000
HEROES = ["billy", "sally", "stacy", "jade", "jenny", "goddard", "becky"]
WEAPONS = ["revolver", "revolver", "pump-shotgun", "signal-flare", "baseball-bat", "meat-cleaver", "chainsaw"]


def squares(columns, rows):
    return [f"{'abcdefgh'[column]}{row + 1}" for column in range(columns) for row in range(rows)]


def last_night(seed):
    """A dash for the Truck, a last kill or two, or a night to outlast, on a made-up street."""
    rng = Random(seed)
    columns, rows = rng.choice([(5, 1), (7, 1), (4, 2), (6, 2), (5, 3)])
    spaces, aim = squares(columns, rows), rng.choice(["dash", "dash", "dash", "kill", "kill", "survive"])
    sun = 2 if aim == "survive" or (len(spaces) < 9 and rng.random() < 0.4) else 1
    names = rng.sample(HEROES, 2 if aim == "dash" else 1 if sun == 2 else rng.randint(1, 2))
    pieces = {name: {"at": rng.choice(spaces), "wounds": rng.randint(0, 1)} for name in names}
    for piece in pieces.values():
        if rng.random() < (0.35 if aim == "dash" else 0.7):
            piece["items"] = [rng.choice(WEAPONS)]
    position = {
        "game": "last-night",
        "board": {"size": f"{columns}x{rows}"},
        "pieces": pieces,
        "zombies": rng.choices(spaces, k=1 if sun == 2 and aim == "dash" else rng.randint(1, 3 if sun == 1 else 2)),
        "spare_heroes": [],
        "turn": {"sun": sun, "side": "heroes"},
    }
    if aim == "dash":
        position["board"]["truck"] = spaces[-1]
        pieces[names[0]]["keys"] = True
        pieces[names[1]]["townsfolk"] = rng.randint(0, 1)
        return position
    objective = {"kill": rng.randint(1, len(names))} if aim == "kill" else {"survive": True}
    return {**position, "scenario": "custom", "rules": {"kills_to_win": 1}, "objectives": {"heroes": objective}}


def horizon(seed):
    """The last enemies of a quest, against characters who cannot last long. All values are made up."""
    rng = Random(seed)
    columns, rows = rng.choice([(2, 1), (3, 1), (5, 1), (2, 2), (3, 2), (4, 2)])
    spaces = squares(columns, rows)
    dice = {"ranged": ["d"] * rng.randint(1, 2), "melee": ["d"] * rng.randint(1, 2), "evade": ["d"]}
    pieces = {
        name: {
            "at": rng.choice(spaces),
            "hand": rng.randint(1, 3),
            "deck": rng.randint(0, 3),
            "discard": rng.choice([0, 0, 3]),
            "weapon_range": rng.randint(1, 3),
            "dice": dice,
            "effects": {"ranged": ["fire"] * (rng.random() < 0.3)},
        }
        for name in ["aloy", "sona"][: rng.choice([1, 1, 2])]
    }
    enemies = rng.choice([1, 1, 2])
    for name in ["thug", "scout"][:enemies]:
        values = {"hp": rng.randint(2, 7 - 2 * enemies + 2), "armour": rng.randint(0, 1), "points": 1}
        pieces[name] = {"kind": "cultist", "at": rng.choice(spaces), "alert": True, **values}
    return {
        "game": "horizon",
        "board": {"size": f"{columns}x{rows}"},
        "dice": {"d": rng.choice([[0, 1, 1, 2, 2, 3], [1, 1, 2, 2, 3, 3], [0, 0, 2, 2, 4, 4]])},
        "cards": {"blow": {"for": "cultist", "do": f"ranged 4 {rng.choice([6, 8, 12])}"}},
        "quest": {"encounter": 4, "points": 0, "required": rng.randint(1, enemies)},
        "pieces": pieces,
        "turn": {"active": "aloy"},
    }


MAKERS = {"last-night": last_night, "horizon": horizon}


def settled(game, first=0):
    """Each endgame that counts, with its seed and its chance."""
    for seed in count(first):
        position = rulejudge.load(MAKERS[game](seed))
        usual = {name: dispute.default for name, dispute in position.pack.disputes.items()}
        chance = rulejudge.solve(position, chance=True, nodes=NODES, readings=usual).chance
        if chance.is_exact and chance.at_least:
            yield seed, position, float(chance.at_least)
        elif not chance.is_exact:
            print(f"  {game} {seed}: not settled. {chance.summary}", flush=True)


def gaps(game, wanted=50, first=0):
    """The mean gap in points between each player's rate and the exact chance."""
    found = {"careful": [], "careless": []}
    for seed, position, chance in islice(settled(game, first), wanted):
        rates = dict(rulejudge.solve(position, simulate=GAMES_PLAYED, player="both", seed=seed).rates)
        for player, each in found.items():
            each.append(100 * abs(rates[player].rate - chance))
        print(
            f"  {game} {seed}: {chance:.0%} exact, " + ", ".join(f"{rates[p].rate:.0%} {p}" for p in found), flush=True
        )
    return {player: statistics.fmean(each) for player, each in found.items()}


if __name__ == "__main__":
    for name in sys.argv[1:2] or MAKERS:
        print(name, gaps(name, *map(int, sys.argv[2:])))
