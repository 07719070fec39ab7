"""The Python API, called as a hurried user would call it."""

import rulejudge


def test_only_a_certainly_legal_move_is_true():
    assert rulejudge.check("river", "aloy sprint c2")
    assert not rulejudge.check("river", "aloy sprint c2 d2")
    assert not rulejudge.check("booklet-range", "sona shoot deathbringer")


def test_a_name_or_a_mapping_stands_for_a_position():
    data = {"game": "horizon", "pieces": {"aloy": {"at": "a1"}, "sona": {"at": "c2"}}}
    assert rulejudge.query(data, "range aloy sona").answer == 2
    assert rulejudge.show("river") == rulejudge.show(rulejudge.load("river"))


def test_one_text_or_a_list_of_them():
    assert rulejudge.load("river", changes="aloy.at=a1") == rulejudge.load("river", changes=["aloy.at=a1"])
    moves = ["aloy sneak b1", "aloy sprint a1"]
    assert rulejudge.apply("river", moves).position == rulejudge.apply("river", *moves).position is not None
