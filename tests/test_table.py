"""A game at the table, through the object that the prompt and the page both call."""

from pathlib import Path

import pytest
import yaml

import rulejudge

# Made up. Jade has a Zombie to fight, and nobody with her.
STREET = {
    "game": "last-night",
    "board": {"size": "8x8", "pits": ["h8"], "buildings": {"bank": {"at": "a1-b2", "doors": ["b2/c2"]}}},
    "pieces": {"jade": {"at": "e5"}, "victor": {"at": "f2"}},
    "zombies": ["e5", "h7"],
    "turn": {"sun": 9, "side": "heroes"},
}


def said(table, *lines):
    return [table.say(line) for line in lines][-1]


def value(table, key):
    return rulejudge.query(table.position, f"value {key}").answer


@pytest.fixture
def table(tmp_path):
    table = rulejudge.play(STREET, log=tmp_path / "game.yaml")
    yield table
    # Whatever a test has done, the file replays to the position that the players see, and resumes at it.
    if table.keeper.path.exists():
        assert rulejudge.replay(table.keeper.path).position == table.position
        assert rulejudge.play(table.keeper.path).position == table.position


def test_it_says_whose_turn_it_is_and_what_is_due(table):
    assert "Hero Turn" in table.standing.turn
    assert table.standing.due == ["jade: move or fight z1", "victor: move or end"]


def test_a_missing_die_is_asked_for_and_remembered(table):
    assert table.say("victor moves to c2").kind == "asking"
    assert table.prompt.text == "What did Victor roll to move?"
    assert table.say("he rolled a 2").kind == "refused"  # c2 is three steps away
    assert table.say("victor moves to d2").kind == "played"
    assert list(table.record.moves) == ["victor roll 2", "victor move d2"]


def test_a_roll_is_asked_for_its_die(table):
    assert (table.say("victor rolls").kind, said(table, "4").text) == ("asking", "Played: victor roll 4.")


def test_each_side_of_a_fight_is_asked_for_its_dice(table):
    table.say("jade fights the zombie")
    assert (table.prompt.dice, list(table.prompt.faces)) == (2, [1, 2, 3, 4, 5, 6])
    table.say("2 and 4")  # no roll of the Zombie's could wound her, but one could lose to her 4
    assert table.prompt.text == "What did the Zombie roll?"
    said(table, "jade fights the zombie", "6 and 6")
    table.say("3")
    assert "z1" not in table.position.kinds  # a win with doubles wounds it


def test_a_missing_fact_goes_into_the_record(tmp_path):
    table = rulejudge.play(rulejudge.load("river", removals=["aloy.weapon_range"]))
    table.say("can aloy shoot the thug?")
    assert table.prompt.text == "What is the range on Aloy's ranged weapon?"
    assert table.say("2").ruling.verdict == "no"  # they are three squares apart
    assert table.record.to_data()["moves"] == [{"set": ["aloy.weapon_range=2"]}]
    assert table.say("aloy shoots the thug").kind == "refused"


def test_two_meanings_are_offered_by_number(table):
    table.say("victor moves to the bank, rolled 5")
    assert sorted(table.prompt.options) == [f"victor move {at} rolled 5" for at in ("a1", "a2", "b1", "b2")]
    table.say(str(table.prompt.options.index("victor move a2 rolled 5") + 1))
    assert value(table, "victor.at") == "a2"


def test_undo_and_redo(table):
    start = table.position
    table.say("victor rolls 2 and moves to d2")
    moved = table.position
    assert (said(table, "undo").kind, table.position, table.record.moves) == ("played", start, ())
    assert (said(table, "undo").text, said(table, "redo").kind) == ("There is nothing to take back.", "played")
    assert table.position == moved
    said(table, "undo", "victor moves to f3")
    assert table.say("redo").text == "There is nothing to play again."


def test_settling_a_dispute_rules_on_the_last_move_again(table):
    assert table.say("jade fights z1, rolled 2 2 against 5").ruling.alternatives
    assert value(table, "jade.wounds") == 1  # by the booklet, doubles are what wound her
    said(table, "settle", "2")
    assert (value(table, "jade.wounds"), table.position.readings) == (0, {"jade-doubles": "protect"})
    assert not table.say("odds fight jade").ruling.alternatives
    table.say("undo")
    assert (value(table, "jade.wounds"), table.position.readings) == (1, {})
    table.say("redo")


def test_a_dispute_that_is_settled_later_leaves_earlier_moves_alone(table):
    said(table, "jade fights z1, rolled 2 2 against 5", "victor moves to f3", "settle jade-doubles protect")
    assert value(table, "jade.wounds") == 1


def test_the_players_may_overrule_and_the_record_says_so(table):
    assert said(table, "victor moves to a8, rolled 1").kind == "refused"
    table.say("overrule")
    assert value(table, "victor.at") == "a8"
    assert table.record.to_data()["moves"] == [{"overrule": "victor move a8 rolled 1", "despite": ["move.roll"]}]
    assert "overruled the referee on 1 move" in rulejudge.replay(table.keeper.path).summary
    assert table.say("overrule").kind == "error"


@pytest.mark.parametrize(
    ("line", "key", "expected"),
    [
        ("victor is on c3", "victor.at", "c3"),
        ("Actually, Victor has two wounds", "victor.wounds", 2),
        ("victor has 1 health left", "victor.wounds", 2),
        ("the sun is down to 4", "turn.sun", 4),
        ("victor takes a wound", "victor.wounds", 1),
        ("z2 is on g7 not h7", "z2.at", "g7"),
        ("jade has a baseball bat", "jade.items", ["baseball-bat"]),
        ("jade has the keys", "jade.keys", True),
        ("the bank is taken over", "board.buildings.bank.taken_over", True),
        ("the sun is on 4", "turn.sun", 4),
        ("set turn.sun = 3", "turn.sun", 3),
        ("jade.wounds=1 victor.wounds=1", "victor.wounds", 1),
        ("add a zombie on c7", "z3.at", "c7"),
        ("put stacy on a8", "stacy.at", "a8"),
        ("remove the zombie on h7", "z2", None),
        ("d8 is a pit", "board.pits", ["d8", "h8"]),
    ],
)
def test_a_correction(table, line, key, expected):
    assert table.say(line).kind == "played"
    assert value(table, key) == expected


@pytest.mark.parametrize(
    "line",
    [
        "jade has 3 health left",
        "victor has 1 more wound",
        "victor has another 2 wounds",
        "victor is down 1 health",
        "the sun is down 2",
        "z2 is dead",
        "victor doesn't move to f3",
        "victor searches the bank",
        "victor frobnicates the zombie",
        "jade is on z99",
        "set board=/etc/hostname",
        "set scenario=game.yaml",
        "jade has no revolver",
        "victor moves to",
        "undo -1",
        "settle nonsense",
        "7",
        "\x1b[2J",
        "{{{{",
        "x" * 3000,
    ],
)
def test_bad_input_changes_nothing(table, line):
    start = table.position
    assert table.say(line).kind == "error"
    assert (table.position, table.record.moves) == (start, ())


def test_hp_may_be_what_is_left_or_what_is_printed():
    table = rulejudge.play("last-stand")  # 38 of 45 are lost
    assert (table.say("the deathbringer has 12 hp").kind, said(table, "1").kind) == ("asking", "played")
    assert (value(table, "deathbringer.wounds"), value(table, "deathbringer.hp")) == (33, 45)
    table.say("the db loses 3 hp")
    assert value(table, "deathbringer.wounds") == 36


def test_a_marker_changes_hands_in_one_correction(table):
    said(table, "jade has the keys", "Victor has the keys, not Jade")
    assert [value(table, key) for key in ("victor.keys", "jade.keys", "victor.items")] == [True, False, []]


def test_the_referee_rolls_her_own_dice_if_asked():
    table = rulejudge.play("practice-quest")
    said(table, "yes", "c1", "c1", "aloy shoots the thug", "roll")
    assert 2 <= int(table.record.moves[-1].split()[-1]) <= 8  # two blue dice of 1 to 3, and an orange of 0 to 2


def test_odds_say_that_a_bat_is_left_out(table):
    said(table, "what are the odds that jade wins the fight?")
    assert any("leave out" in reason.says for reason in table.say("and with a baseball bat?").ruling.because)


def test_a_question_can_be_declined(table):
    said(table, "victor moves to a8", "never mind")
    assert (table.prompt, table.record.moves) == (None, ())


def test_a_behaviour_card_is_taken_in_its_own_words():
    table = rulejudge.play("river")
    said(table, "aloy passes", "move 2, melee 0 3")
    assert value(table, "cards.thug.do") == ["move 2", "melee 0 3"]


def test_a_follow_up_that_cannot_be_worked_in_is_not_passed_over(table):
    said(table, "victor is on e5", "how many dice does jade roll?")
    assert table.say("and if victor leaves?").ruling.kind != "computed"
    said(table, "how many dice does jade roll?")
    assert table.say("and if he were on a8?").ruling.answer == 2  # her third die needs his company


def test_a_follow_up_varies_the_last_move_and_plays_nothing(table):
    table.say("jade fights z1, rolled 2 and 4 against 5")
    after = table.position
    lines = table.say("and if she had rolled doubles?").lines
    # Doubles up to five lose, since the Zombie wins a tie. Double six wins.
    assert ["2, 3, 4 or 5" in lines[0], "6,6" in lines[1], len(lines)] == [True, True, 2]
    assert "fended off" in table.say("what if the zombie had rolled a 3?").text
    assert table.position == after


def test_a_follow_up_varies_the_last_question(table):
    assert table.say("how many dice does victor roll?").ruling.answer == 2
    assert table.say("and if he had a crowbar?").ruling.answer == 3  # Rage
    assert table.say("can victor reach c2 with a 2?").ruling.verdict == "no"
    assert table.say("and with a 3?").ruling.answer is True
    assert table.say("can zombies walk through walls?").ruling.verdict == "yes"
    assert table.say("and heroes?").ruling.verdict == "no"


def test_an_unclear_question_offers_points_by_number():
    table = rulejudge.play("river")
    assert table.say("is stuff good in the water when hit").ruling.kind == "closest"
    second = table.prompt.options[1]
    reply = table.say("2")
    assert (reply.text, reply.ruling.verdict, table.pending) == (second, None, None)


def test_a_chance_is_not_answered_with_a_count(table):
    assert table.say("odds of jade being wounded").ruling.computed.chances


def test_only_legal_moves_are_completed(table):
    assert table.completions("jade f") == ["fight"]
    assert table.completions("victor f") == []
    assert table.completions("Jade fights the ") == ["z1"]
    table.say("victor rolls 1")
    assert table.completions("victor moves to ") == [f"{x}{y}" for x in "efg" for y in "123"]


def test_a_move_may_cut_in_ahead_of_what_was_forced():
    table = rulejudge.play("practice-quest")
    said(table, "yes", "a1", "a1", "aloy sneaks to a2", "aloy crafts")
    assert "Sona" in table.standing.turn
    assert "taken back" in table.say("aloy sprint a3 free").lines[0]
    assert rulejudge.replay(table.record).position == table.position


def test_a_file_that_another_program_changed_is_not_overwritten(tmp_path):
    path = tmp_path / "game.yaml"
    first = rulejudge.play(STREET, log=path)
    first.say("victor moves to f3")
    rulejudge.play(path, log=path).say("jade has 1 wound")
    first.say("undo")
    assert "Another program" in first.unsaved
    assert len(yaml.safe_load(path.read_text())["moves"]) == 2


def test_a_record_stands_for_its_last_position(cli, table):
    table.say("victor moves to f3")
    assert cli("query", table.keeper.path, "value", "victor.at", "--json").json["answer"] == "f3"
    assert cli("apply", table.keeper.path, "jade has", "--in-place").code == 2


def test_a_record_of_release_1_is_resumed_and_keeps_its_format(tmp_path):
    source = Path(__file__).parent / "release-1" / "records" / "last-dash-plan.yaml"
    path = tmp_path / source.name
    path.write_bytes(source.read_bytes())
    table = rulejudge.play(path, log=path)
    table.keep()
    assert yaml.safe_load(path.read_text())["format"] == 1
    assert rulejudge.replay(path).position == table.position == rulejudge.replay(source).position


def test_a_third_game_needs_no_words_of_its_own():
    table = rulejudge.play("moor", packs=Path(__file__).parent / "fixtures" / "lantern")
    assert table.say("walker walks to a2").kind == "played"
    assert table.say("the walker to b2").ruling.because[0].rule == "walk.bog"
