"""Plays random games of Last Night with every card tracked: python tools/random_games.py [GAMES] [TURNS] [FIRST_SEED]

Each move is one that `moves` lists, with random dice and choices. After every move the 120 cards must all be somewhere,
and the position must read back from its text unchanged.
"""

import random
import sys
from collections import Counter
from dataclasses import replace

import yaml

import rulejudge
from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.packs.library import library_of
from rulejudge.positions.writing import to_data
from rulejudge.referee.applying import play_all
from rulejudge.referee.legality import open_moves
from rulejudge.referee.playing import Game
from rulejudge.referee.request_facts import move_facts
from rulejudge.terms import functor, named, ordered

# From the published card lists: the copies of each title in the two decks of 60.
ZOMBIE_DECK = {
    6: "shamble",
    5: "uuuurrrggghh undead-hate-the-living",
    3: "taken-over",
    2: "new-spawning-pit surprise-attack oh-the-horror lights-out relentless-advance theres-too-many resilient "
    "loss-of-faith i-feel-kinda-strange locked-door this-could-be-our-last-night-on-earth unnecessary-self-sacrifice",
    1: "braaains a-town-overrun heavy-rain cornered trip this-cant-be-happening ive-got-to-get-to-the "
    "haunted-by-the-past living-nightmare bickering distrust night-that-never-ends rotten-bodies my-god-hes-a-zombie "
    "overconfidence theres-no-time-leave-it teen-angst",
}
HERO_DECK = {
    4: "dynamite just-what-i-needed",
    3: "revolver get-back-you-devils faith at-last",
    2: "pump-shotgun signal-flare baseball-bat ammunition keys-card first-aid-kit recovery just-a-scratch lighter "
    "gasoline fire-extinguisher",
    1: "meat-cleaver pitchfork fire-axe chainsaw welding-torch crowbar torch mr-hyde doc-brody farmer-sty "
    "principal-gomez deputy-taylor jeb old-betsy heroic-resolve heros-rage blocked-windows escape-through-the-window",
}
DECKS = {
    side: Counter({title: copies for copies, titles in deck.items() for title in titles.split()})
    for side, deck in (("heroes", HERO_DECK), ("zombies", ZOMBIE_DECK))
}
ALL_CARDS = DECKS["heroes"] + DECKS["zombies"]
HEROES = library_of().game("last-night").words["sheet"]
SCENARIOS = ("die-zombies-die", "save-the-townsfolk", "escape-in-the-truck", "custom")
# How readily each verb is picked, so that games draw and play many cards.
WEIGHTS = {"play": 12, "use": 6, "search": 8, "engage": 8, "pick-up": 8, "move": 3, "advance": 6, "resolve": 4}
OPTIONS = RulingOptions(compare=False)
MOST_MOVES_A_TURN = 400


def cards_in(data):
    """Every card that a saved position shows, wherever it is."""
    cards = Counter([*data.get("in_play", ()), *data.get("collected", ()), *data.get("out_of_game", ())])
    for piles in ("hands", "decks", "discards"):
        for pile in data.get(piles, {}).values():
            cards.update(pile)
    for name, piece in data.get("pieces", {}).items():
        cards.update([*piece.get("items", ()), *piece.get("cards", ())])
        cards["distrust"] += piece.get("distrust", name == "victor" and "kind" not in piece)
    for building in data["board"]["buildings"].values():
        cards["taken-over"] += building.get("taken_over", False)
        cards["lights-out"] += building.get("lights_out", False)
        cards["locked-door"] += len(building.get("locked", ()))
    return +cards


def opening(rng, turns):
    """A small made-up street, before the set-up. The Heroes start with some Events, so that short games play them."""
    events = rng.sample(sorted(DECKS["heroes"].elements()), 25)
    events = [card for card in events if card in ("recovery", "faith", "jeb", "mr-hyde", "at-last", "just-a-scratch")]
    two_players = rng.random() < 0.3
    return {
        "game": "last-night",
        "scenario": rng.choice(SCENARIOS),
        "rules": {"turns": turns, "starting_cards": 3, "replenish": True, "zombie_players": 1 + two_players},
        "board": {
            "size": "7x5",
            "truck": "d3",
            "pits": ["d5", "d1"],
            "buildings": {
                "police-station": {"at": "a1-b2", "doors": ["b2/c2"], "pick_up": "pump-shotgun"},
                "church": {"at": "f1-g2", "doors": ["f2/f3"]},
                "gym": {"at": "f4-g5", "doors": ["e4/f4"], "pick_up": "gasoline"},
                "barn": {"at": "a4-b5", "doors": ["b4/b3"]},
            },
        },
        "spare_heroes": rng.sample(HEROES, 8),
        "hands": {"heroes": events, **({"green": [], "brown": []} if two_players else {"zombies": []})},
        "decks": {
            "heroes": sorted((DECKS["heroes"] - Counter(events)).elements()),
            "zombies": sorted(DECKS["zombies"].elements()),
        },
        "discards": {"heroes": [], "zombies": []},
        "turn": {"step": "setup"},
    }


def completed(position, move, rng):
    """The move with one more of its choices or rolls made, until it lacks none."""
    while True:
        worlds = Worlds(position, ("needs", "open", "offers", "rolls", "face"), move_facts(position, move), OPTIONS)
        atoms, told = worlds.session.first() or frozenset(), dict(move.details)
        wanted = [key[1] for (key,) in named(atoms, "needs") if functor(key) == "detail"]
        wanted += sorted((detail for (detail,) in named(atoms, "open")), key=lambda detail: detail != "as")
        if not wanted:
            return move
        detail = wanted[0]
        if dice := [(count, die) for name, count, die in named(atoms, "rolls") if name == detail]:
            ((count, die),) = dice
            faces = {value: weight for name, value, weight in named(atoms, "face") if name == die}
            values = rng.choices(list(faces), list(faces.values()), k=count)
        else:
            values = [rng.choice(ordered(value for name, value in named(atoms, "offers") if name == detail))]
        if detail in move.arguments:
            move = replace(move, action=(move.form.name, *{**move.arguments, detail: values[0]}.values()))
        else:
            move = replace(move, details=()).telling({**told, detail: [*told.get(detail, ()), *values]})


def next_move(position, rng):
    """The text of a random legal move, or None if there is none."""
    moves = open_moves(position, OPTIONS)
    if not moves:
        return None
    verbs = sorted({move.form.name for move in moves})
    (verb,) = rng.choices(verbs, [WEIGHTS.get(verb, 1) for verb in verbs])
    moves = [move for move in moves if move.form.name == verb]
    if verb in ("play", "use"):  # each card is as likely as another, however many targets it has
        card = rng.choice(sorted({move.arguments["card"] for move in moves}))
        moves = [move for move in moves if move.arguments["card"] == card]
    move = rng.choice(moves)
    data = to_data(position)
    turn, piece = data["turn"], data.get("pieces", {}).get(move.actor, {})
    needs_a_die = position.kinds.get(move.actor) != "zombie" or "shamble" in piece.get("cards", ())
    if verb == "move" and needs_a_die and "roll" not in turn and "moves_left" not in turn:
        return f"{move.actor} roll {rng.randint(1, 6)}"
    return str(completed(position, move, rng))


def play(seed, turns):
    """Plays one game to its end, and returns its outcome and moves."""
    rng, texts = random.Random(seed), []
    game = Game(rulejudge.load(opening(rng, turns)), OPTIONS)
    while text := next_move(game.position, rng):
        before = rulejudge.dumps(game.position)
        refusal = play_all(game, [text])
        texts.append(text)
        context = f"seed {seed}, move {len(texts)}, {text}, from\n{before}"
        assert refusal is None, f"{refusal.summary} {refusal.because} {context}"
        saved = yaml.safe_load(rulejudge.dumps(game.position))
        cards = cards_in(saved)
        assert cards == ALL_CARDS, f"gained {cards - ALL_CARDS} and lost {ALL_CARDS - cards}: {context}"
        assert rulejudge.load(saved) == game.position, context
        assert len(texts) < MOST_MOVES_A_TURN * turns, context
    outcome = rulejudge.query(game.position, "outcome").answer
    assert outcome in ("heroes-win", "zombies-win"), f"seed {seed} is stuck at\n{rulejudge.dumps(game.position)}"
    return outcome, texts


def main(games=20, turns=8, first=1):
    played, moves = Counter(), 0
    for seed in range(first, first + games):
        outcome, texts = play(seed, turns)
        moves += len(texts)
        played.update(words[2] for words in map(str.split, texts) if words[1] in ("play", "use"))
        print(f"seed {seed}: {outcome} after {len(texts)} moves", flush=True)
    print(f"{games} games, {moves} moves, {played.total()} plays of {len(played)} titles")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
