"""Random Horizon games with the base machines, traps and action cards. The cards and the behaviour are made up."""

import random

import pytest
import yaml
from conftest import slow_if

import rulejudge

MACHINES = ["watcher", "strider", "grazer", "scrapper", "shell-walker", "sawtooth"]
SQUARES = [f"{column}{row}" for column in "abcd" for row in "123"]
ACTION_CARDS = {
    "arrow": {"type": "ammunition", "symbols": ["bow"]},
    "wire": {"type": "trap", "symbols": ["caster"], "effects": ["shock"]},
    "lunge": {"type": "ability", "scrap": True, "grants": ["sneak"]},
    "duck": {"type": "interrupt", "when": "attacked"},
}
GEAR = {"hand": 5, "deck": 30, "discard": 2, "weapon_range": 2, "trap_range": 1}
CARDS_EACH = 37


def field(rng):
    pieces = {"aloy": {**GEAR, "at": "a1", "deck": 28, "traps": rng.sample(SQUARES, 2)}, "sona": {**GEAR, "at": "a3"}}
    pieces["aloy"] |= {"holds": ["arrow", *ACTION_CARDS], "symbols": {"ranged": ["bow"], "trap": ["caster"]}}
    for row, name in enumerate(rng.sample(MACHINES, 3), 1):
        route = [f"d{row}", f"c{row}", f"b{row}", f"c{row}", "loop"]
        pieces[name] = {"at": route[0], "patrol": route, "alert": rng.random() < 0.4, "behaviour_cards": 1}
    # The last machine has no card, so what it does is reported.
    card = {"for": list(pieces)[2:4], "do": "move 2, melee 1 2 push part a, move 1 away"}
    return {
        "game": "horizon",
        "board": {"size": "4x3", "grass": ["b2"]},
        "pieces": pieces,
        "cards": {"rush": card},
        "action_cards": ACTION_CARDS,
        "turn": {"active": "aloy"},
    }


def ways_to_play(move, rng):
    """The move with its dice and some extras, and then in plainer forms."""
    piece, verb = move.split()[:2]
    if verb == "activate":
        reports = [f"{piece} advance {square} for 2 stop {square}" for square in rng.sample(SQUARES, 4)]
        return [*reports, f"{piece} attacks {rng.choice(['aloy', 'sona'])} for 2 melee fire", move, f"{piece} rest"]
    if verb == "advance":
        return [move, *(f"{move} stop {square}" for square in rng.sample(SQUARES, len(SQUARES)))]
    if verb not in ("shoot", "melee", "spring", "evade"):
        return [f"{move} free", move] if verb == "sneak" and rng.random() < 0.3 else [move]
    rolled = f"{move} {'' if verb == 'evade' else 'rolled'} {rng.randint(0, 6)}"
    extras = ["ability lunge", "with fire", "area 2", *(f"{word} {rng.choice(SQUARES)}" for word in ("push", "dodge"))]
    return [f"{rolled} {rng.choice(extras)}", rolled] if verb in ("shoot", "melee") else [rolled]


def cards_of(piece):
    return sum(piece.get(pile, 0) for pile in ("hand", "deck", "discard", "scrapped")) + len(piece.get("traps", ()))


@pytest.mark.parametrize("seed", [slow_if(seed > 0, seed) for seed in range(2)])
def test_a_game_never_sticks_keeps_its_cards_and_survives_saving(seed):
    rng = random.Random(seed)
    position = rulejudge.apply(field(rng)).position
    for _ in range(25):
        listing = rulejudge.moves(position)
        open_moves = [*listing.answer, *map(str, listing.conditional)]
        verb = rng.choice(sorted({move.split()[1] for move in open_moves}))
        move = rng.choice([move for move in open_moves if move.split()[1] == verb])
        assert move not in listing.answer or rulejudge.check(position, move).answer is True, move
        rulings = (rulejudge.apply(position, text) for text in ways_to_play(move, rng))
        after = next((ruling.position for ruling in rulings if ruling.position), None)
        assert after, (move, rulejudge.dumps(position))
        saved = yaml.safe_load(rulejudge.dumps(after))
        assert [cards_of(saved["pieces"][name]) for name in ("aloy", "sona")] == [CARDS_EACH, CARDS_EACH], move
        position = rulejudge.load(saved)
        assert position == after
        if any(piece.get("fainted") for piece in saved["pieces"].values()):
            break
