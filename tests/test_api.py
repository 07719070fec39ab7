"""The Python API, called as a hurried user would call it."""

from fractions import Fraction

import pytest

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


def test_a_move_list_holds_moves_in_their_parts():
    position = rulejudge.load("last-night", changes=["board.size=3x1", "jade.at=a1"])
    listing = rulejudge.moves(position, "jade")
    assert [(move.verb, move.args) for move in listing.legal][:2] == [
        ("move", {"spaces": ["a1"]}),
        ("move", {"spaces": ["b1"]}),
    ]
    assert [(move.text, move.missing) for move in listing.conditional] == [("jade move c1", ("turn.roll",))]


def test_played_moves_give_their_events_or_the_step_that_was_refused():
    played = rulejudge.apply("river", "aloy sprint c2")
    assert [(event.rule, event.forced) for event in played.events] == [("action.sprint", False)]
    assert {move.verb for move in played.next_moves} == {"sneak", "end"}
    refused = rulejudge.apply("river", "aloy sprint c2", "aloy craft")
    assert (refused.position, refused.step, refused.refused.verb) == (None, 2, "craft")


def test_odds_are_fractions_and_an_answer_holds_its_exact_ruling():
    assert rulejudge.odds("last-night", "token 4").chances["townsfolk"] == Fraction(3, 6)
    answer = rulejudge.ask("what can sona do", "river")
    assert answer.computed.legal == rulejudge.moves("river", "sona").legal
    assert answer.command == "rulejudge moves river sona"


def test_solve_takes_keywords_or_text_and_its_record_replays():
    solution = rulejudge.solve("last-dash", fix={"move-roll": 2})
    assert (solution.result, solution.rounds, solution.bounds) == ("solvable", 2, (2, 2))
    assert solution.record.position.pack is rulejudge.load("last-dash").pack
    assert rulejudge.replay(solution.record).outcome == "heroes-win"
    assert rulejudge.solve("last-dash", "--fix move=2").plan == solution.plan
    assert rulejudge.solve("last-dash", move_roll=2).plan == solution.plan
    with pytest.raises(rulejudge.BadInput, match="not both"):
        rulejudge.solve("last-dash", "--rounds 2", move_roll=2)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--fix mvoe-roll=2", "Did you mean move-roll?"),
        ("--fix attack-roll=2", "not a die that last-night can fix"),
        ("--fix move=7", "from 1 to 6"),
        ("--fix move", "DIE=N"),
        ("--fix move=1.5", "DIE=N"),
        ("--fix move=2 --move-roll 3", "fixed twice"),
    ],
)
def test_a_die_that_cannot_be_fixed_so(cli, flags, message):
    run = cli("solve", "last-dash", *flags.split())
    assert (run.code, message in run.err) == (2, True)


def test_a_released_flag_for_another_games_die_says_that_it_does_nothing():
    solution = rulejudge.solve("last-dash", attack_roll=3)
    assert "changes nothing" in solution.notes[0]
    assert not any("attack" in text for text in solution.assumptions)


def test_generate_builds_on_plain_data():
    start = {"game": "horizon", "pieces": {"sona": {"at": "c4"}}}
    (case,) = rulejudge.generate("horizon", start=start, check="sona craft", answer=False).cases
    assert (case.request, case.answer) == ("sona craft", False)
    assert rulejudge.query(case.position, "value sona.at").answer == "c4"
