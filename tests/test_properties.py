"""What must hold in every position."""

import json
import random
import re
from itertools import product

import pytest
from differential import GAMES
from random_games import ALL_CARDS

import rulejudge
from rulejudge.logic.programs import symbolic_program
from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.positions.grammar import read_moves
from rulejudge.referee import legality
from rulejudge.referee.questions import read_question
from rulejudge.referee.request_facts import move_facts
from rulejudge.terms import spell

SQUARE = re.compile(r"\b([a-l])([0-9]{1,2})\b")
each_position = pytest.mark.parametrize(("game", "seed"), list(product(GAMES, range(8))))


def drawn(game, seed):
    rng = random.Random(seed)
    data = GAMES[game][1].position(rng)
    return data, GAMES[game][1].requests(rng, data)


def answer(position, kind, text):
    found = getattr(rulejudge, kind)(position, text).answer
    return found["steps"] if isinstance(found, dict) and "path" in found else found


# Each card on each target would be tens of thousands of moves, so five cards are tried, and only on pieces.
UNTRIED = ALL_CARDS.keys() - {"revolver", "torch", "first-aid-kit", "shamble", "faith"}


def canonical_moves(position, actor):
    """Every move of one piece in the form that `moves` uses, legal or not. Paths are of two squares at most."""
    scope = position.scope
    for form in (
        form
        for form in position.pack.moves.values()
        if form.listed and any(actor in scope.choices(by) for by in form.by)
    ):
        choices = []
        for parameter in form.arguments:
            values = (
                ["", parameter.name] if parameter.type == "flag" else list(map(spell, scope.domain(parameter.type)))
            )
            values = [value for value in values if value not in UNTRIED]
            if "mode" in parameter.type:
                values = list(position.kinds)
            if form.name == "draw":
                values = [""]  # which card comes is luck, like a die
            if parameter.many and position.game == "horizon":
                values += [" ".join(pair) for pair in product(values, repeat=2)]
            if parameter.optional and parameter.type == "component":
                values.append("")
            choices.append(values)
        yield from (" ".join(" ".join((actor, form.name, *words)).split()) for words in product(*choices))


SMALL = [
    "horizon board.size=3x2 board.water=b1 board.corpses=a1 aloy={at:a1,ammo:true,weapon_range:1}"
    " deathbringer={at:b1,alert:true} turn.active=aloy",
    "horizon board.size=3x2 board.water=a1 aloy.at=a1 thug={kind:cultist,at:b2,patrol:[b2,exit]} turn.done=sprint",
    "horizon board.size=3x2 board.water=c1-c2 aloy.at=a1 thug={kind:cultist,at:b1,patrol:[a2,b2]} turn.done=sneak",
    "horizon board.size=3x2 aloy={at:a1,pending:dodge}",
    "last-night board.size=3x2 board.buildings.bank={at:a1-a2,doors:a2/b2,token:hidden} "
    "jade={at:a2,keys:true,items:revolver} victor={at:a2,items:torch} z1.at=c2 board.gas=b1 "
    "hands={heroes:[],zombies:[]}",
    "last-night board.size=4x1 stacy={at:a1,wounds:1,items:first-aid-kit} zombies=a1,b1 turn.roll=2 "
    "hands={heroes:[faith],zombies:[]}",
    "last-night board.size=3x2 z1={kind:zombie-hero,at:a1} billy.at=c2 turn.side=zombies turn.roll=3 "
    "hands={heroes:[faith],zombies:[shamble]}",
]


@pytest.mark.slow
@pytest.mark.parametrize("line", SMALL, ids=range(len(SMALL)))
def test_check_accepts_exactly_what_moves_lists(line, monkeypatch):
    monkeypatch.setattr(legality, "nearest_legal", lambda *_: None)  # it is not compared, and would double the time
    game, *changes = line.split()
    position = rulejudge.load(game, changes=[change.replace(":", ": ") for change in changes])
    listing = rulejudge.moves(position)
    actors = [*position.kinds, *position.pack.sides]
    rulings = (rulejudge.check(position, move) for each in actors for move in canonical_moves(position, each))
    verdicts = {ruling.move.text: ruling.answer for ruling in rulings}  # a path may be typed with its starting square
    assert {move for move, legal in verdicts.items() if legal} == set(listing.answer)
    assert {move for move, legal in verdicts.items() if legal is None} == {move.text for move in listing.conditional}
    assert False in verdicts.values()


@each_position
def test_check_accepts_listed_moves_in_random_positions(game, seed):
    position = rulejudge.load(drawn(game, seed)[0])
    listed = rulejudge.moves(position).answer
    sample = random.Random(seed).sample(listed, min(8, len(listed)))
    assert [move for move in sample if rulejudge.check(position, move).answer is not True] == []


def turned(text, size, mirror, transpose):
    def square(found):
        column, row = ord(found[1]) - 96, int(found[2])
        column = size[0] + 1 - column if mirror else column
        return f"{chr(96 + row)}{column}" if transpose else f"{chr(96 + column)}{row}"

    return SQUARE.sub(square, text)


def footprint(position, value):
    """The squares that an answer covers, since a large space or base is named by its lowest."""
    if not isinstance(value, list):
        return value
    centre = {spell(square) for square in position.settled.get(("board", "centre"), ())}
    blocks = ([(0, 0), (0, 1), (1, 0), (1, 1)] if name in centre else [(0, 0)] for name in value)
    return sorted(
        f"{chr(ord(name[0]) + x)}{int(name[1:]) + y}" if SQUARE.fullmatch(name) else name
        for name, block in zip(value, blocks, strict=True)
        for x, y in block
    )


@each_position
@pytest.mark.parametrize(("mirror", "transpose"), [(True, False), (False, True), (True, True)])
def test_mirroring_or_rotating_a_position_does_the_same_to_the_answer(game, seed, mirror, transpose):
    data, requests = drawn(game, seed)
    size = [int(side) for side in data["board"]["size"].split("x")]
    data["board"].pop("corner_walls", None)  # named by one corner, so not symmetric as written
    boss = data["pieces"].get("deathbringer", {})
    boss.pop("patrol", None)
    image = json.loads(turned(json.dumps(data), size, mirror, transpose))
    image["board"]["size"] = "{}x{}".format(*(size[::-1] if transpose else size))
    if boss and mirror:
        corner = f"{chr(ord(boss['at'][0]) + 1)}{boss['at'][1:]}"
        image["pieces"]["deathbringer"]["at"] = turned(corner, size, mirror, transpose)
    one, other = rulejudge.load(data), rulejudge.load(image)
    requests = [(kind, text) for kind, text in requests if not re.match("(advance|patrol) deathbringer", text)]
    for kind, text in requests:
        expected = json.loads(turned(json.dumps(footprint(one, answer(one, kind, text))), size, mirror, transpose))
        found = footprint(other, answer(other, kind, turned(text, size, mirror, transpose)))
        assert found == (sorted(expected) if isinstance(expected, list) else expected), text
    assert requests


@each_position
def test_range_is_symmetric(game, seed):
    position = rulejudge.load(drawn(game, seed)[0])
    one, other = min(position.kinds), max(position.kinds)
    there, back = (answer(position, "query", f"range {a} {b}") for a, b in ((one, other), (other, one)))
    assert there == back is not None


@each_position
def test_the_order_and_names_of_pieces_do_not_matter(game, seed):
    data, requests = drawn(game, seed)
    one = rulejudge.load(data)
    plain = [name for name, piece in data["pieces"].items() if "kind" in piece and name not in one.pack.cards]
    names = {name: f"piece-{99 - number}" for number, name in enumerate(plain)}

    def renamed(text):
        return re.sub(r'(?<!"kind": ")(?<![\w-])[\w-]+', lambda word: names.get(word[0], word[0]), text)

    other = rulejudge.load(json.loads(renamed(json.dumps({**data, "pieces": dict(reversed(data["pieces"].items()))}))))
    assert [answer(other, kind, renamed(text)) for kind, text in requests] == [answer(one, *each) for each in requests]


@each_position
def test_derived_distances_agree_with_networkx(game, seed):
    data, requests = drawn(game, seed)
    position, options = rulejudge.load(data), RulingOptions(compare=False)
    for kind, text in requests:
        if kind == "check":
            facts = move_facts(position, read_moves(text, position.scope)[0])
        else:
            facts = [("asked", read_question(position, text, position.pack.questions).action)]
        measured, derived = (
            Worlds(position, ("legal", "answer"), facts, options, program).consequences()
            for program in (None, symbolic_program(position.pack))
        )
        assert measured == derived, text


def test_with_no_water_every_distraction_is_listed():
    dry = {"game": "horizon", "pieces": {"aloy": {"at": "a1"}, "cultist1": {"at": "b2"}}}
    listing = rulejudge.moves(dry, "aloy")
    assert ("aloy distract cultist1 b2" in listing.answer, listing.alternatives) == (True, ())
