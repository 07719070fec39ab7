"""Moves as people say them, in the commands that take a move."""

import pytest

import rulejudge

# Made up. The police station is four steps from Jade by its door, and Victor is three from c3.
TOWN = {
    "game": "last-night",
    "board": {
        "size": "10x8",
        "centre": "e5-h8",
        "truck": "e5",
        "buildings": {"police": {"at": "i1-j2", "doors": ["h1/i1"]}, "gun-shop": {"at": "a7-b8", "doors": ["b7/c7"]}},
    },
    "pieces": {"jade": {"at": "e1"}, "victor": {"at": "f3", "items": ["revolver"]}, "stacy": {"at": "a4"}},
    "zombies": ["d3", "d3", "a4", "g7"],
}
HUNT = {
    "game": "horizon",
    "board": {"size": "6x6", "water": ["c2"]},
    "pieces": {
        "aloy": {"at": "b2", "weapon_range": 3, "ammo": True},
        "deathbringer": {"at": "d4", "alert": True},
        "thug": {"kind": "cultist", "at": "f1"},
    },
    "turn": {"active": "aloy"},
}


@pytest.mark.parametrize(
    ("position", "words", "meant", "legal"),
    [
        (TOWN, "jade moves to the police station, rolled 4", "jade move i1 rolled 4", True),
        (TOWN, "Jade ran into the police station with a three!", "jade move i1 rolled 3", False),
        (TOWN, "victor rolls 3 and moves to c3", "victor move c3", True),
        (TOWN, "victor rolls a 2, then goes to c3", "victor move c3", False),
        (TOWN, "victor to the truck, rolled 2", "victor move e5 rolled 2", True),
        (TOWN, "stacy walks to the gunshop rolling a 4", "stacy move b7 rolled 4", True),
        (TOWN, "the zombie on d3 moves to c2", "z1 move c2", True),
        (TOWN, "zombie moves to c2", "z1 move c2", True),
        (TOWN, "a zed on h8 shuffles to i8", "z4 move i8", True),  # any square of a large space names it
        (TOWN, "the zombie on d3 moves to a1", "z1 move a1", False),
        (TOWN, "stacy fights the zombie", "stacy fight z3", True),
        (TOWN, "stacy fights, rolls 2 and 5, zombie rolls 4", "stacy fight z3 rolled 2,5 against 4", True),
        (TOWN, "stacy rolls double 3s against a 1", "stacy fight z3 rolled 3,3 against 1", True),
        (TOWN, "victor shot the zombie on d3 with his revolver", "victor shoot z1 revolver", True),
        (TOWN, "z3 attacks stacy", "stacy fight z3", True),
        (TOWN, "jade moved 1 space to e2", "jade move e2", True),
        (TOWN, "move jade one left", "jade move d1", True),
        (HUNT, "aloy wades into the river at c2", "aloy sneak c2", True),
        (TOWN, "jade searches", "jade search", False),
        (HUNT, "aloy shoots a leg", "aloy shoot deathbringer stabiliser", True),
        (HUNT, "aloy shoots a leg of the DB for 7", "aloy shoot deathbringer stabiliser rolled 7", True),
        (HUNT, "aloy shoots a leg with her bow", "aloy shoot deathbringer stabiliser", True),
        (HUNT, "aloy shoots the cultist", "aloy shoot thug", False),
        (HUNT, "aloy sprints to b4", "aloy sprint a3 b4", True),
    ],
)
def test_what_the_words_mean(position, words, meant, legal):
    ruling = rulejudge.check(position, words)
    assert ruling.answer is legal
    # Any way round is the same move, where all of them leave the same position.
    assert ruling.move.text == meant or (ruling.move.verb, ruling.move.text[-2:]) == ("sprint", "b4")


def test_a_sprint_to_a_square_is_refused_for_what_bars_the_way():
    walled = {**HUNT, "board": {"size": "6x6", "water": ["c1-c3"]}}
    assert rulejudge.check(walled, "aloy sprints to d2").because[0].rule == "water.ends-sprint"
    assert rulejudge.check(HUNT, "aloy sprints to d2").answer is True
    assert rulejudge.check(HUNT, "aloy sprint d2").answer is False  # typed exactly, it names each square


def test_two_meanings_are_not_guessed_between():
    ruling = rulejudge.apply(TOWN, "jade moves to the police station, rolled 5")
    assert (ruling.position, ruling.exit_code) == (None, 3)
    assert sorted(ruling.to_json()["choices"]) == [f"jade move {at} rolled 5" for at in ("i1", "i2", "j1", "j2")]
    assert sorted(rulejudge.apply(HUNT, "aloy moves to b3").choices) == ["aloy sneak b3", "aloy sprint b3"]


@pytest.mark.parametrize("words", ["z1 moves to c2 and z4 to i8", "z1 to c2, then z4 goes to i8"])
def test_two_pieces_in_one_breath_are_two_moves(words):
    pieces = rulejudge.apply(TOWN, words).answer["pieces"]
    assert (pieces["z1"]["at"], pieces["z4"]["at"]) == ("c2", "i8")


def test_a_die_is_asked_for_before_a_square():
    assert rulejudge.apply(TOWN, "jade moves to the police station").missing == ("turn.roll",)


def test_of_two_like_zombies_the_one_that_has_not_moved_is_meant():
    played = rulejudge.apply(TOWN, "z1 move d3", "the zombie on d3 moves to c2")
    assert [event.move for event in played.events if event.says.startswith("z2")] == ["z2 move c2"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("the zombie on b1 moves to c2", "There is no zombie on b1"),
        ("jade moves to the bakery", "'bakery' is not a square"),
        ("the zombie on d3 moves to z9", "off the board"),
        ("jade does not move to e2", "'does' is not a move"),
        ("moves to e2", "not a piece"),
    ],
)
def test_words_that_fit_nothing_are_refused(words, message):
    with pytest.raises(rulejudge.BadInput, match=message):
        rulejudge.check(TOWN, words)
