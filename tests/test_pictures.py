"""Crowded boards stay readable, in a terminal and as SVG."""

from xml.etree import ElementTree

import pytest

import rulejudge

SVG = "{http://www.w3.org/2000/svg}"
# Made up, with every square of the two small buildings taken.
CROWDED = {
    "game": "last-night",
    "board": {
        "size": "12x12",
        "centre": "d4-i9",
        "truck": "f6",
        "pits": ["k1"],
        "buildings": {
            "police-station": {"at": "k1-l2", "token": "hidden", "lights_out": True},
            "farmhouse": {"at": "a11-b12"},
            "observatory": {"at": "l12"},
        },
    },
    "pieces": {"jade": {"at": "k2", "wounds": 1, "keys": True, "items": ["revolver"]}},
    "zombies": ["k1-l2", "k2", "k2", "k2", "a11-b12", "f6"],
}


def texts_of(position):
    return [each.text for each in ElementTree.fromstring(rulejudge.show(position, svg=True)).iter(f"{SVG}text")]


def test_names_are_whole_whatever_stands_there():
    board, _, legend = rulejudge.show(CROWDED).partition("\n\n")
    assert [word for word in ("police", "station", "farmhouse", "(1)") if word not in board] == []
    assert "(1) observatory" in legend  # one square has no room for it
    assert {"police station", "farmhouse", "observatory"} <= set(texts_of(CROWDED))


def test_the_legend_is_in_words():
    legend = " ".join(rulejudge.show(CROWDED).split())
    assert "Jade on k2: 1 of 2 Health left; holds the Revolver; carries the Keys" in legend
    assert "z2, z5, z6 and z7 on k2" in legend
    assert "7 of 45 HP left" in rulejudge.show("last-stand")  # it has 38 wounds


def test_an_unknown_value_is_not_drawn():
    assert "HP" not in rulejudge.show({"game": "horizon", "pieces": {"cultist1": {"at": "a1"}}})


def test_a_large_base_is_one_figure():
    board = rulejudge.show("last-stand").partition("\n\n")[0]
    assert (board.count("╔"), board.count("Deathbringer"), " d " in board.split("\n", 1)[1].rsplit("\n", 1)[0]) == (
        1,
        1,
        False,
    )
    assert texts_of("last-stand").count("Deathbringer") == 1


@pytest.mark.parametrize("position", [CROWDED, "last-stand"], ids=["last-night", "horizon"])
def test_svg_draws_what_a_terminal_has_signs_for(position):
    assert [text for text in texts_of(position) if set(text) & set("=@%~^#")] == []


@pytest.mark.parametrize("size", ["1x1", "19x3", "40x2"])
def test_any_board_fits_eighty_columns(size):
    picture = rulejudge.show(
        {"game": "last-night", "board": {"size": size}, "zombies": ["a1"] * 12, "pieces": {"jade": {"at": "a1"}}}
    )
    assert max(map(len, picture.splitlines())) <= 80
