"""A position that is typed from the table has the same moves as the one that was played to, or asks for what it lacks.

Each position of a random game is saved, stripped of the referee's own bookkeeping, and read again.
"""

import random
from collections import Counter
from copy import deepcopy

import pytest
import yaml

import rulejudge

# Every other key lies on the table, or is something that a player knows and has to type: who has acted, moved, fought
# or fired, how far an enemy has got through its card, and what she owes. That includes turn.step_begun and turn.fallen,
# which say the same of a piece that has since left the table.
BOOKKEEPING = {
    "horizon": {
        "pieces.*.next_stop": "An index into the route. The table shows only the square.",
        "pieces.*.heating": "No token marks it, and only one reading of a dispute uses it.",
        "turn.drew": "Kept so that a draw which the referee made for her can be taken back.",
        "turn.conditional": "A second index into the card, beside turn.line.",
    },
    "last-night": {
        "pieces.*.bouts": "The referee's count of a share. Players see the Zombies, and know which have fought.",
        "pieces.*.draws": "At the table a card is drawn at once, and nobody keeps a count of those that are due.",
        "turn.dealt": "Kept so that the referee does not deal starting cards twice.",
    },
}


def drop(data, path):
    """Removes a key, in which * is any name. Returns whether it was there."""
    head, *rest = path
    names = list(data) if head == "*" else [head] if head in data else []
    if rest:
        return sum(drop(data[name], rest) for name in names) > 0
    for name in names:
        del data[name]
    return bool(names)


def die(rng):
    return rng.randint(1, 6)


def dice(rng, count):
    return ",".join(str(die(rng)) for _ in range(count))


def skirmish(rng):
    """Two characters, two alert enemies and two patrols, close together by a pond."""
    squares = [f"{x}{y}" for x in "abcde" for y in "12345"]
    water = rng.choice([["c3"], ["c3", "c4"], ["c4", "d4"], ["c3", "d3", "d4"]])
    routes = [
        ["b4", "c4", "d4", "e4", "e5", "d5", "c5", "b5", "loop"],
        ["e5", "d4", "c3", "b4", "b5", "c5", "d4", "e3", "e4", "loop"],  # a figure of eight
        ["a5", "b4", "c3", "d3", "e3", "exit"],
        ["e4", "exit"],
    ]
    near = [square for square in squares if square[1] in "12"]
    gear = {"hand": 5, "deck": rng.randint(6, 20), "discard": 4, "weapon_range": 2, "ammo": True}
    cultist = {"kind": "cultist", "hp": 3, "armour": 0, "points": 1}
    pieces = {name: {"at": rng.choice(near[:4]), **gear} for name in ("aloy", "sona")}
    for name, route in zip(("scout", "guard"), rng.sample(routes, 2), strict=True):
        pieces[name] = {**cultist, "at": route[0], "patrol": route}
    burning = {"wounds": 2, "conditions": ["fire"]} if rng.random() < 0.5 else {}
    pieces["thug"] = {**cultist, "at": rng.choice(near), "alert": True, **burning}
    if rng.random() < 0.5:
        damage = {"flamethrower": 4, "repeater-cannon": 6, "stabiliser": 3}
        pieces["deathbringer"] = {"at": "d1", "alert": True, "wounds": 30, "component_damage": damage}
    cards = {
        "raid": {"for": "cultist", "do": "melee 1 2 push conditional, move 1 conditional, ranged 2 1"},
        "salvo": {"for": "deathbringer", "do": "barrage 3 2 x2 part b"},
        "scorch": {"for": "deathbringer", "if": "hunter within 1", "do": "pulse 1 2 fire", "else": "move 1"},
    }
    board = {"size": "5x5", "water": water}
    turn = {"active": "aloy", "step": rng.choice(["hunter", "enemy"])}
    return {"game": "horizon", "board": board, "pieces": pieces, "cards": cards, "turn": turn}


def siege(rng):
    """Three Heroes and a crowd on a few spaces, so that Zombies must be shared out and Heroes die."""
    spaces = rng.sample(["b1", "b2", "c1", "c2", "c3"], 2)
    items = ["revolver", "revolver", "pump-shotgun", "crowbar", "meat-cleaver", "torch"]
    heroes = {
        name: {"at": rng.choice([*spaces, spaces[0]]), "wounds": rng.randint(0, 1), "items": rng.sample(items, 1)}
        for name in rng.sample(["jade", "stacy", "victor", "billy", "johnny", "sally"], 3)
    }
    heroes[rng.choice(sorted(heroes))]["keys"] = True
    bank = {"at": "a1-b2", "doors": ["b2/c2"], "token": "hidden"}
    return {
        "game": "last-night",
        "board": {"size": "4x3", "truck": "d1", "pits": ["c3"], "buildings": {"bank": bank}},
        "pieces": heroes,
        "zombies": [rng.choice([*spaces, spaces[0]]) for _ in range(rng.randint(2, 5))],
        "tokens_left": [die(rng)],
        "turn": {"sun": rng.choice([9, 15]), "side": rng.choice(["heroes", "zombies"])},
    }


def with_dice(rng, position, data, move):
    """A listed move, with the rolls and the cards that it needs to be played."""
    if data["game"] == "horizon":
        if move.verb in ("shoot", "melee"):
            return f"{move.text} rolled {rng.randint(1, 7)}{rng.choice(['', ' with fire'])}"
        return f"{move.text} {rng.randint(0, 2)}" if move.verb == "evade" else move.text
    if move.verb == "fight":
        count = rulejudge.query(position, f"fight-dice {move.piece}").answer
        return f"{move.text} rolled {dice(rng, count)} against {max(die(rng), die(rng))}"
    if move.verb == "shoot" and move.args.get("weapon") == "pump-shotgun":
        space = data["pieces"][move.args["zombie"]]["at"]
        crowd = [each for each in data["pieces"].values() if each["at"] == space and "zombie" in each.get("kind", "")]
        return f"{move.text} rolled {dice(rng, len(crowd))} ammo {die(rng)}"
    if move.verb == "reveal":
        token, roll = rng.choice(data["tokens_left"]), die(rng)
        return f"{move.text} {token} rolled {roll}" + (f",{die(rng)}" if roll == token else "")
    if move.verb == "search":
        return move.text + rng.choice(["", " found revolver", " found crowbar"])
    if move.verb == "move" and move.missing:
        return f"{move.text} rolled 6"
    return f"{move.text} rolled {rng.randint(1, 3)}" if move.verb in ("shoot", "spawn") else move.text


def saved(position):
    return yaml.safe_load(rulejudge.dumps(position))


def pinned(position):
    """The position under its default readings, named so that no time goes on working out the others."""
    readings = {dispute.id: next(iter(dispute.readings)) for dispute in rulejudge.disputes(position.game)}
    return rulejudge.load({**saved(position), "readings": readings})


def opening(source, rng):
    if callable(source):
        return rulejudge.load(source(rng))
    if source == "river":  # its cultist has no behaviour card
        return rulejudge.load(source, changes=["cards.raid={for: cultist, do: 'move 2, melee 0 3'}"])
    if source == "practice-town":
        return rulejudge.setup(source, seed=rng.randrange(100)).position
    return rulejudge.load(source)


def upset_spaces(before, after):
    """Where a Zombie has just been killed, or a Hero has just come into play."""
    killed = [each for name, each in before.items() if name not in after and "zombie" in each.get("kind", "")]
    return {each["at"] for each in killed + [each for name, each in after.items() if name not in before]}


def stripped(data, upset=()):
    """What a player would type, and the keys that were left out."""
    typed = deepcopy(data)
    dropped = [key for key in BOOKKEEPING[data["game"]] if drop(typed, key.split("."))]
    # Only `bouts` can say that a Hero has fought a Zombie that is gone, or came in after the pairing off. A player
    # knows that and has to type it, since without it the position is a true record of another game.
    for name, piece in data["pieces"].items():
        if "bouts" in piece and piece["at"] in upset:
            typed["pieces"][name]["bouts"] = piece["bouts"]
    return typed, dropped if typed != data else []


def difference(played, data):
    """The moves on which a typed position disagrees with the played one's listing, without asking for anything."""
    typed = rulejudge.moves(data)
    # Where a patrol's way is unclear, it is listed without its square, and asks when it is played.
    unclear = [move for move in typed.legal if move.verb == "patrol" and move.text not in played.answer]
    asking = {move.piece for move in unclear if not move.args and rulejudge.apply(data, move.text).missing}
    certain = {move.text for move in typed.legal if move.piece not in asking}
    asked = {move.text for move in typed.conditional if move.missing}
    lost = {move.text for move in played.moves if move.piece not in asking} - certain - asked
    gained = certain - set(played.answer)
    return {"lost": sorted(lost), "gained": sorted(gained)} if lost or gained else None


def play(source, seed, length, seen):
    """Plays one game and yields each disagreement. `seen` counts the verbs played, the deaths and the keys dropped."""
    rng = random.Random(seed)
    position, upset = pinned(opening(source, rng)), set()
    data = saved(position)
    for _ in range(length):
        listing = rulejudge.moves(position)
        typed, dropped = stripped(data, upset)
        seen.update(dropped)
        if dropped and (found := difference(listing, typed)):
            shown = {key: value for key, value in data.items() if key != "readings"}
            yield f"Without {dropped}: {found}\n{yaml.safe_dump(shown, default_flow_style=None)}"
        playable = [move for move in listing.moves if set(move.missing) <= {"turn.roll"}]
        if not playable:
            return
        # The verb is drawn first, and a rare one more often, or nearly every move would be a walk.
        verbs = sorted({move.verb for move in playable})
        [verb] = rng.choices(verbs, [1 / (1 + seen[verb]) for verb in verbs])
        choices = sorted((move for move in playable if move.verb == verb), key=lambda move: move.text)
        text = with_dice(rng, position, data, rng.choice(choices))
        played = rulejudge.apply(position, text)
        assert played.position, f"{text}: {played.summary}\n{rulejudge.dumps(position)}"
        position, before, data = played.position, data, saved(played.position)
        seen[verb] += 1
        if data.get("heroes_killed", 0) > before.get("heroes_killed", 0):
            seen["hero killed"] += 1
        if data.get("quest", {}).get("points", 0) > before.get("quest", {}).get("points", 0):
            seen["enemy killed"] += 1
        fighting = data.get("turn", {}).get("step") == "fight"
        upset = upset | upset_spaces(before["pieces"], data["pieces"]) if fighting else set()


# Each game of a sample is its source, its seed and its length. After them comes what the sample must have reached.
SAMPLES = [
    pytest.param(
        [(skirmish, 6, 16), (skirmish, 4, 12), ("last-stand", 0, 3)],
        ["shoot", "evade", "dodge", "enemy killed", "pieces.*.next_stop", "turn.conditional", "turn.drew"],
        id="horizon",
    ),
    pytest.param(
        [(siege, 0, 12), (siege, 1, 12), ("brawl", 0, 3)],
        ["fight", "shoot", "give", "hero killed", "pieces.*.bouts", "pieces.*.draws"],
        id="last-night",
    ),
    pytest.param(
        [*((skirmish, seed, 16) for seed in range(10, 12)), ("river", 0, 8), ("practice-quest", 0, 6)],
        ["shoot", "melee", "activate", "evade", "patrol", "enemy killed", "pieces.*.next_stop"],
        id="horizon-longer",
        marks=pytest.mark.slow,
    ),
    pytest.param(
        [*((siege, seed, 14) for seed in range(10, 13)), ("last-dash", 0, 4), ("practice-town", 0, 3)],
        ["fight", "shoot", "give", "take", "search", "spawn", "hero killed", "replace", "pieces.*.bouts"],
        id="last-night-longer",
        marks=pytest.mark.slow,
    ),
]


@pytest.mark.parametrize(("games", "wanted"), SAMPLES)
def test_a_typed_position_has_the_moves_of_the_played_one_or_asks(games, wanted):
    seen = Counter()
    faults = [fault for game in games for fault in play(*game, seen)]
    assert [state for state in wanted if not seen[state]] == [], seen
    assert not faults, "\n".join(faults)


# States that few random games reach. Each is a start, the moves from it, and the key that must then be in the position.
RARE = {
    "a way round water crosses a later stop": (
        """
        game: horizon
        board: {size: 5x3, water: [b1]}
        pieces:
          aloy: {at: e3, hand: 5, deck: 9}
          thug: {kind: cultist, at: a1, patrol: [a1, b1, c1, c2, b2, a2, loop]}
        turn: {active: aloy}
        """,
        ["aloy end"],
        "pieces.*.next_stop",
    ),
    "two ways round water share a square": (
        """
        game: horizon
        board: {size: 6x2, water: [b1]}
        pieces:
          aloy: {at: f2, hand: 5, deck: 9}
          thug: {kind: cultist, at: a1, patrol: [a1, b1, c1, b1, loop]}
        turn: {active: aloy}
        """,
        ["aloy end"] * 3,
        "pieces.*.next_stop",
    ),
    "a Hero dies with a fight still to come": (
        """
        game: last-night
        board: {size: 3x1, truck: c1, pits: [c1]}
        pieces: {billy: {at: a1, wounds: 1}, sally: {at: a1}}
        zombies: [a1, a1, a1, a1]
        spare_heroes: []
        turn: {sun: 9, side: zombies, step: fight}
        """,
        ["billy fight z1 rolled 1,2 against 6"],
        "pieces.*.bouts",
    ),
    "one of two Heroes has had her share": (
        """
        game: last-night
        board: {size: 3x1, truck: c1, pits: [c1]}
        pieces: {billy: {at: a1}, sally: {at: a1}}
        zombies: [a1, a1]
        turn: {sun: 9, side: zombies, step: fight}
        """,
        ["billy fight z1 rolled 5,6 against 1"],
        "pieces.*.bouts",
    ),
    "a Fire attack has hit the Deathbringer": (
        """
        game: horizon
        pieces:
          aloy: {at: a1, hand: 5, deck: 9, weapon_range: 3, ammo: true}
          deathbringer: {at: c1, alert: true}
        turn: {active: aloy}
        readings: {overheat-trigger: fire-attack}
        """,
        ["aloy shoot deathbringer rolled 7 with fire"],
        "pieces.*.heating",
    ),
    "a Hero has named her starting card": (
        """
        game: last-night
        board: {size: 3x1, truck: c1, pits: [a1]}
        turn: {step: setup}
        """,
        ["heroes choose jade", "jade draw crowbar"],
        "turn.dealt",
    ),
}


@pytest.mark.parametrize(("start", "moves", "key"), RARE.values(), ids=RARE)
def test_a_rare_position_typed_has_the_same_moves_or_asks(start, moves, key):
    data = saved(rulejudge.apply(yaml.safe_load(start), moves).position)
    if key == "pieces.*.next_stop":
        data["turn"]["step"] = "enemy"  # a patrol's moves are listed only in the enemy step
    typed, dropped = stripped(data)
    assert key in dropped
    assert difference(rulejudge.moves(data), typed) is None


def test_playing_a_move_that_hangs_on_a_missing_fact_names_the_fact():
    # The roll stands for her ammunition, but nothing says whether her weapon reaches three squares.
    pieces = {
        "aloy": {"at": "a1", "hand": 5, "deck": 15, "discard": 0},
        "thug": {"kind": "cultist", "at": "d1", "hp": 4, "armour": 0, "points": 1},
    }
    played = rulejudge.apply({"game": "horizon", "pieces": pieces}, "aloy shoot thug rolled 4")
    assert "aloy.weapon_range" in played.missing, played.summary
