"""Whole games through the logic."""

import hashlib
from pathlib import Path
from random import Random

import pytest
import yaml

import rulejudge
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.grammar import read_moves
from rulejudge.positions.writing import to_data
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.lines import Line


def random_game(position, seed):
    """Each position of a game in which a verb is drawn by lot, then one of its legal moves, then the dice."""
    rng, autoplayer, line = (
        Random(seed),
        Autoplayer(RulingOptions(), [("searching",), ("pass", "play")]),
        Line(position),
    )
    for _ in range(3000):
        standing = autoplayer.standing(line.position)
        if standing.verdict:
            assert rulejudge.query(line.position, "outcome").answer != "ongoing"
            return
        moves = [move for choice in autoplayer.listing(line.position, standing).choices for move in choice.moves]
        assert moves, rulejudge.dumps(line.position)
        verb = rng.choice(sorted({move.form.name for move in moves}))
        result = autoplayer.sample(line.position, rng.choice([move for move in moves if move.form.name == verb]), rng)
        assert result, (verb, rulejudge.dumps(line.position))
        line = line.then(result, forced=bool(standing.forced))
        assert rulejudge.load(yaml.safe_load(rulejudge.dumps(line.position))) == line.position
        yield to_data(line.position), result
    pytest.fail("The game did not end.")


@pytest.mark.slow
@pytest.mark.parametrize(("start", "seed"), [("last-stand", 1), ("last-stand", 2)])
def test_random_horizon_play_conserves_cards(start, seed):
    def cards(data):
        return [sum(data["pieces"][name][pile] for pile in ("hand", "deck", "discard")) for name in ("aloy", "sona")]

    position = rulejudge.load(start)
    assert {tuple(cards(data)) for data, _ in random_game(position, seed)} == {tuple(cards(to_data(position)))}


@pytest.mark.slow
def test_random_play_of_the_quest_reaches_an_outcome():
    position = rulejudge.load("practice-quest", changes=["aloy.deck=7", "sona.deck=6"])
    piles = [data["pieces"]["sona"] for data, _ in random_game(position, 1)]
    assert {sona["hand"] + sona["deck"] + sona["discard"] for sona in piles} == {6}


@pytest.mark.slow
@pytest.mark.parametrize(("start", "turns", "seed"), [("practice-town", 3, 1), ("brawl", 4, 1)])
def test_random_last_night_play_conserves_figures_and_markers(cli, start, turns, seed):
    if start == "practice-town":
        position = rulejudge.load(cli("setup", start, "--set", f"rules.turns={turns}", "--json").json["answer"])
    else:
        position = rulejudge.load(start, changes=[f"turn.sun={turns}", "spare_heroes=billy,jake,sally"])
    found, sheets = 0, set()
    for data, result in random_game(position, seed):
        pieces, dropped = data["pieces"].values(), data.get("dropped", {})
        found += ("favours", "token", -3) in result.atoms
        assert sum(piece.get("keys", False) for piece in pieces) + ("keys" in dropped) == 1
        assert sum(piece.get("townsfolk", 0) for piece in pieces) + len(dropped.get("townsfolk", ())) == found
        kinds = list(result.position.kinds.values())
        assert kinds.count("zombie") <= 14
        hidden = [name for name, building in data["board"]["buildings"].items() if building.get("token") == "hidden"]
        assert len(hidden) == len(data["tokens_left"])
        sheets.add(kinds.count("hero") + len(data["spare_heroes"]) + data.get("heroes_killed", 0))
    # Only a Zombie Hero found under a token takes a sheet without a Hero being killed.
    assert max(sheets) - min(sheets) <= 6 - len(hidden)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("record", "outcome"), [("practice-quest-game", "quest-won"), ("practice-hunt-game", "heroes-win")]
)
def test_the_recorded_games_replay_to_their_ends(record, outcome):
    assert rulejudge.replay(record).answer == outcome


def test_best_case_dice_roll_high_and_find_nobody_unasked():
    changes = ["jade.at=a1", "board.buildings.bank={at: a1, doors: a1/b1, token: hidden}", "tokens_left=1"]
    position = rulejudge.load("last-night", changes=changes)
    autoplayer = Autoplayer(RulingOptions(), [("searching",)])
    moves = (read_moves(text, position.scope)[0] for text in ("jade roll", "jade reveal"))
    assert [str(autoplayer.extreme(position, move).move) for move in moves] == ["jade roll 6", "jade reveal 1 rolled 2"]


def test_replay_names_the_first_illegal_step(cli):
    Path("game.yaml").write_text("position: river\nmoves:\n- aloy sprint c2\n- aloy craft\n- aloy end\n")
    run = cli("replay", "game.yaml", "--json")
    assert (run.code, run.json["step"], run.json["because"][0]["rule"]) == (1, 2, "water.sneak-only")
    assert "line 4" in run.json["notes"][0]


def test_apply_keeps_the_format_and_the_input(cli):
    path = Path("start.json")
    path.write_text('{"game": "horizon", "pieces": {"aloy": {"at": "a1"}}}')
    before = hashlib.sha256(path.read_bytes()).digest()
    assert cli("apply", path, "aloy sneak a2").json["pieces"]["aloy"]["at"] == "a2"
    assert cli("apply", path, "aloy sneak a2", "aloy sneak a3", "--in-place").code == 1
    assert cli("apply", path, "aloy sneak a2", "--out", path).code == 2
    assert hashlib.sha256(path.read_bytes()).digest() == before
    assert cli("apply", path, "aloy sneak a2", "--in-place").code == 0
    assert cli("query", path, "value", "aloy.at", "--json").json["answer"] == "a2"


def test_a_forced_move_may_be_typed_or_left_out():
    position = rulejudge.load(
        "horizon", changes=["aloy.at=a1", "sona.at=a1", "cultist={at: f6, patrol: [f6, f5, loop]}"]
    )
    short = rulejudge.apply(position, "aloy end", "sona sneak a2")
    full = rulejudge.apply(position, "aloy end", "cultist patrol", "sona sneak a2")
    assert short.position == full.position is not None


def test_setup_deals_the_same_legal_opening_from_a_seed(cli):
    first, again, other = (cli("setup", "practice-town", "--seed", seed, "--json").json["answer"] for seed in (3, 3, 4))
    assert first == again != other
    heroes = [piece for piece in first["pieces"].values() if piece.get("kind") != "zombie"]
    assert [hero["at"] for hero in heroes] == ["f6"] * 4
    assert sum("keys" in hero for hero in heroes) == 1
    assert sum("token" in building for building in first["board"]["buildings"].values()) == 6
    assert 2 <= len(first["pieces"]) - 4 <= 12
    assert first["turn"] == {"sun": 16, "side": "zombies"}


def test_the_english_edition_selects_its_readings(cli):
    run = cli("query", "brawl", "fight", "jade", "2,2", "5", "--edition", "english", "--json")
    assert (run.json["answer"], run.json["alternatives"]) == ("hero-unhurt", [])


def test_a_hero_placed_by_hand_gets_her_starting_card(cli):
    pieces = cli("setup", "practice-town", "--set", "jade.at=f6", "--json").json["answer"]["pieces"]
    assert [piece.get("draws") for piece in pieces.values() if piece.get("kind") != "zombie"] == [1] * 4


def test_a_game_is_not_dealt_twice_or_with_too_few_numbers(cli):
    assert cli("setup", "practice-town", "--out", "opening.yaml").code == 0
    assert "under way" in cli("setup", "opening.yaml").err
    assert "fewer numbers" in cli("setup", "practice-town", "--set", "tokens_left=1,2").err


def test_a_game_is_not_dealt_on_a_board_with_no_buildings(cli):
    run = cli("setup", "last-night")
    assert run.code == 2
    assert "no buildings" in run.err


@pytest.mark.parametrize("turns", [4, 30])
def test_a_number_of_turns_that_can_change_nothing_is_remarked_on(cli, turns):
    run = cli("query", "brawl", "outcome", "--set", f"rules.turns={turns}", "--json")
    assert any("rules.turns" in note for note in run.json["notes"])


@pytest.mark.parametrize(
    ("example", "move", "suggestion"),
    [
        ("river", "aloy sprint c2 d2", "aloy sprint c2"),
        ("river", "aloy scavenge", None),
        ("river", "aloy melee thug", None),
        ("brawl", "stacy search", None),
        ("brawl", "victor discard chainsaw", None),
    ],
)
def test_a_suggestion_resembles_the_move_or_is_left_out(example, move, suggestion):
    ruling = rulejudge.check(example, move)
    assert (ruling.answer, ruling.suggestion) == (False, suggestion)


def test_a_fight_cites_what_decided_it():
    position = rulejudge.load("last-night", changes=["victor.at=a1", "victor.items=crowbar", "zombies=a1"])
    asked = rulejudge.query(position, "fight victor 4,2,1 against 4")
    played = rulejudge.apply(position, "victor fight z1 rolled 4,2,1 against 4")
    for ruling in (asked, played):
        assert {"victor.rage", "item.hand-weapons"} <= {reason.rule for reason in ruling.because}


@pytest.mark.parametrize(
    ("changes", "remark"),
    [
        (["turn.done=sprint"], "sprint ended beside it"),
        (["scout={kind: cultist, at: b3, alert: true}"], "Sharing a square"),
        (["thug.wounds=1"], "Damage makes an enemy alert"),
    ],
)
def test_an_enemy_that_should_be_alert_is_remarked_on(changes, remark):
    changes = ["aloy.at=b2", "thug={kind: cultist, at: b3, hp: 4, armour: 1}", "turn.active=aloy", *changes]
    ruling = rulejudge.query(rulejudge.load("horizon", changes=changes), "damage thug 2")
    assert any(remark in note for note in ruling.notes)
