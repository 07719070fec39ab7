"""Input that could be taken for something else is read rightly, or refused by name. Nothing is lost in saving."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import rulejudge

BRAWL = "game: last-night\npieces:\n  billy: {at: a1}\n  victor: {at: c1, items: crowbar}\nzombies: [a1, c1]\n"


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def command(*words, **settings):
    return subprocess.run([sys.executable, "-m", "rulejudge", *words], capture_output=True, check=False, **settings)


@pytest.mark.parametrize(
    ("typed", "as_read", "result"),
    [
        ("billy 3 6 5", "3,6 against 5", "fended-off"),
        ("billy 6 6 5", "6,6 against 5", "zombie-wounded"),
        ("victor 1 2 4 3", "1,2,4 against 3", "fended-off"),  # Rage gives him a third die
        ("billy 3 and 6 and 5", "3,6 against 5", "fended-off"),
        ("billy 3 6 to 5", "3,6 against 5", "fended-off"),
        ("billy 3 6, 5", "3,6 against 5", "fended-off"),
        ("billy 3 and 6, 5", "3,6 against 5", "fended-off"),
        ("billy 3,4,6 to 5", "3,4,6 against 5", "fended-off"),
        ("billy 3,4 6,1", "3,4 against 6,1", "hero-wounded"),
    ],
)
def test_dice_are_divided_as_the_position_has_them_and_echoed(cli, typed, as_read, result):
    ruling = cli("query", written("brawl.yaml", BRAWL), "fight", *typed.split(), "--json").json
    assert ruling["answer"] == result
    assert as_read in ruling["summary"]


@pytest.mark.parametrize("typed", ["billy 3 and 6", "billy 3 6 5 2", "victor 3 6 5"])
def test_dice_that_do_not_divide_are_refused(cli, typed):
    run = cli("query", written("brawl.yaml", BRAWL), "fight", *typed.split())
    assert run.code == 2
    assert "Say where they divide" in run.err


@pytest.mark.parametrize(("typed", "plain"), [("7.0", "7"), ("7.", "7"), ("07", "7"), ("10.00", "10")])
def test_a_whole_number_may_have_a_point(cli, typed, plain):
    move = cli("check", "river", f"aloy melee thug rolled {typed}", "--json").json["summary"]
    assert move.endswith(f"rolled {plain}.")


@pytest.mark.parametrize(
    ("move", "word"),
    [
        ("aloy melee thug rolled 1.5", "1.5"),
        ("aloy melee thug rolled .5", ".5"),
        ("aloy melee thug rolled 1/2", "1/2"),
        ("aloy melee thug rolled -1", "-1"),
        ("aloy melee thug rolled 3+1", "3+1"),
        ("aloy melee thug rolled 2\u00b2", "2^2"),
        ("aloy sneak b1.2", "b1.2"),
    ],
)
def test_other_numbers_and_squares_are_refused(cli, move, word):
    run = cli("check", "river", move)
    assert run.code == 2
    assert word in run.err.partition("': ")[2]


@pytest.mark.parametrize("setting", ["aloy.hand=1.5", "aloy.at=b1.2", "aloy.hand=0x3", "aloy.hand=1:1"])
def test_so_are_they_in_a_position(cli, setting):
    run = cli("moves", "river", "--set", setting, "--json")
    assert (run.code, run.json["error"]["key"]) == (2, setting.split("=")[0])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game: horizon\npieces:\n  thug: {kind: cultist, at: a1, alert}", "alert: true"),
        ("game: horizon\npieces:\n  thug:\n    kind: cultist\n    at: a1\n    alert:\n", "alert: true"),
        ("game: horizon\npieces:\n  aloy: {at: a1, hand: !5 }", "is a tag"),
        ("Round three\ngame: horizon", "start it with #"),
        ('{"game": "horizon", "note": "\\ud83c\\udfb2",\n"board": {}, "board": {}}', "given twice"),
        ('{"game": "horizon", "pieces": {"aloy": {"at": "a1", "hand": NaN}}}', "NaN"),
    ],
)
def test_a_slip_is_refused_by_its_cause(cli, text, cause):
    run = cli("moves", written("slip.yaml", text))
    assert run.code == 2
    assert cause in run.err


@pytest.mark.parametrize(
    "aloy", ["{at:c4, ammo:true}", "{at: \u201cc4\u201d, ammo: \u2018true\u2019}", "{at: \u00abc4\u00bb, ammo: yes}"]
)
def test_a_slip_with_one_meaning_reads_as_the_clean_file(cli, aloy):
    clean = rulejudge.load({"game": "horizon", "pieces": {"aloy": {"at": "c4", "ammo": True}}})
    assert rulejudge.load(written("slip.yaml", f"game: horizon\npieces:\n  aloy: {aloy}\n")) == clean


@pytest.mark.parametrize("name", ["सीता", "முருகன்", "สมชาย", "شیر\u200cعلی"])
def test_a_name_may_have_vowel_signs_and_joiners(name):
    position = rulejudge.load({"game": "last-night", "pieces": {name: {"kind": "hero", "at": "a1"}}})
    saved = rulejudge.dumps(rulejudge.apply(position, f"{name} roll 3").position)
    assert list(yaml.safe_load(saved)["pieces"]) == [name]


def test_a_batch_id_comes_back_as_it_was_sent():
    ids = [9_007_199_254_740_993_123, "007", 1.5, "\U0001f3b2", None]
    lines = "".join(json.dumps({"id": each, "position": "river", "check": "aloy craft"}) + "\n" for each in ids)
    assert [json.loads(line).get("id") for line in command("batch", input=lines.encode()).stdout.splitlines()] == ids


@pytest.mark.parametrize("field", [{"set": ["jade.at=a1"]}, {"unset": ["jade"]}, {"after": ["jade end"]}])
def test_a_batch_question_with_no_position_has_none_to_change(field):
    reply = json.loads(command("batch", input=json.dumps({"ask": "who wins a tie?", **field}).encode()).stdout)
    assert (reply["exit"], reply["error"]["key"]) == (2, *field)


NOTE = "tab\there, a joiner in می\u200cروم, an escape \x1b[31m, a die \U0001f3b2 and café"


@pytest.mark.parametrize("name", ["next.yaml", "next.json"])
def test_a_note_is_saved_as_given_and_shown_safely(cli, name):
    written("start.json", json.dumps({"game": "horizon", "note": NOTE, "pieces": {"aloy": {"at": "a1"}}}))
    assert cli("apply", "start.json", "aloy sneak a2", "--out", name).code == 0
    saved = Path(name).read_text(encoding="utf-8")
    assert (json.loads(saved) if name.endswith("json") else yaml.safe_load(saved))["note"] == NOTE
    assert "\x1b" not in cli("check", name, "aloy craft").out


@pytest.mark.parametrize("note", ["007", "+1", "TRUE", "Score:\xa05", "end\xa0", "a\x85b", "10\xa0#1", "-_", "0x_"])
@pytest.mark.parametrize("saving", [["--out", "game.yaml", "--force"], ["--in-place"]])
def test_a_note_stays_the_same_text(cli, note, saving):
    typed = note if note.isascii() else yaml.safe_dump(note).strip()
    written("game.yaml", f"game: horizon\nnote: {typed}\npieces: {{aloy: {{at: a1}}}}\n")
    assert cli("apply", "game.yaml", "aloy sneak a2", *saving).code == 0
    assert rulejudge.load("game.yaml").note == note
    assert "\n#" not in Path("game.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "question",
    [
        "jade rolled 3 and 6, zombie got 5+1",
        "token 4 rolled .5",
        "token 4 rolled -2",
        "attack of 1/2 on the deathbringer, how much damage",
        "attack of 1,000 on the deathbringer, how much damage",
        "attack of 7.5 on the deathbringer, how much damage",
    ],
)
def test_a_question_with_an_odd_number_is_declined(question):
    ruling = rulejudge.ask(question)
    assert (ruling.exit_code, ruling.answer) == (3, None)
    assert "whole number" in ruling.summary


def test_redirected_output_is_utf_8_in_any_locale(cli):
    written("start.yaml", "game: horizon\nnote: Déjà Привет\npieces: {aloy: {at: a1}}\n")
    run = command("apply", "start.yaml", "aloy sneak a2", env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    Path("next.yaml").write_bytes(run.stdout)
    assert rulejudge.load("next.yaml").note == "Déjà Привет"


@pytest.mark.parametrize(("start", "out"), [("start.yaml", "next.json"), ("start.json", "next.yaml")])
def test_out_is_written_in_the_format_of_its_name(cli, start, out):
    data = {"game": "horizon", "pieces": {"aloy": {"at": "a1"}}}
    written(start, json.dumps(data) if start.endswith("json") else yaml.safe_dump(data))
    cli("apply", start, "aloy sneak a2", "--out", out)
    assert Path(out).read_text().startswith("{") == out.endswith("json")
    assert rulejudge.query(out, "value aloy.at").answer == "a2"


TOWN = "# Our town\nsize: 6x4\ntruck: f4\nbuildings:\n  bank: {at: a1-b2, doors: b1/c1, token: hidden}\n"
GAME = """# Friday
game: last-night
board: town.yaml  # typed once
pieces:
  # the Heroes
  jade: {at: c1, keys: true}  # Sam plays her
  billy:
    at: e3
zombies: [f1, f1]  # from the pit
tokens_left: [4]
turn: {sun: 9, side: heroes}
"""


def test_in_place_keeps_comments_and_the_town_file(cli):
    written("town.yaml", TOWN)
    played = rulejudge.load(written("game.yaml", GAME))
    # The second move changes the board, and the third a Zombie of the crowd.
    for move in ["billy move e4 rolled 1", "jade move b1 rolled 1", "z1 move e1"]:
        played = rulejudge.apply(played, move).position
        assert cli("apply", "game.yaml", move, "--in-place").code == 0
        assert rulejudge.load("game.yaml") == played
        text = Path("game.yaml").read_text()
        for kept in ("# Friday", "town.yaml", "# typed once", "# the Heroes", "# Sam plays her", "# from the pit"):
            assert kept in text
        assert "6x4" not in text
    assert Path("town.yaml").read_text() == TOWN


def test_in_place_lays_a_change_to_the_board_over_its_file(cli):
    written("town.yaml", TOWN.replace(", token: hidden", ""))
    written("game.yaml", GAME.replace("heroes", "zombies").replace("tokens_left: [4]\n", ""))
    assert cli("apply", "game.yaml", "zombies play lights-out bank", "--in-place").code == 0
    board = yaml.safe_load(Path("game.yaml").read_text())["board"]
    assert board == {"file": "town.yaml", "buildings": {"bank": {"lights_out": True}}}
    assert rulejudge.query("game.yaml", "value board.buildings.bank.lights_out").answer is True


SHOOTING = "game: last-night\nboard: town.yaml\nzombies: [d1]\npieces:\n  billy: {at: c1, items: revolver} # ours\n"
AS_JSON = json.dumps(yaml.safe_load(SHOOTING))


@pytest.mark.parametrize(
    "text",
    [
        SHOOTING.replace(" #", "\t#").replace("board: ", "board:\t"),
        SHOOTING.replace(" #", "#"),
        SHOOTING + "---\n",
        SHOOTING.replace("at: c1", "at:c1"),
        SHOOTING + "note: 0x_\n",
        f"```yaml\n{SHOOTING}```\n",
        f"```json\n{AS_JSON}\n```\n",
        AS_JSON[:-1] + ",}",
        "game: last-night\nboard: town.yaml # ours\npieces: pieces.yaml\n",
    ],
)
def test_in_place_keeps_the_town_file_however_the_position_was_typed(cli, text):
    written("town.yaml", TOWN)
    written("pieces.yaml", "billy: {at: c1, items: revolver}\nz1: {at: d1}\n")
    played = rulejudge.apply(written("game.yaml", text), "billy shoot z1 rolled 6").position
    assert cli("apply", "game.yaml", "billy shoot z1 rolled 6", "--in-place").code == 0
    saved = Path("game.yaml").read_text()
    assert rulejudge.load("game.yaml") == played
    assert "town.yaml" in saved
    assert saved.count("# ours") == text.count("# ours")
    if '{"' in text:
        assert json.loads(saved)["board"] == "town.yaml"


def test_in_place_says_when_a_file_has_to_be_copied_in(cli):
    written("town.yaml", TOWN.replace("token: hidden", "lights_out: false"))
    run = cli("apply", written("game.yaml", SHOOTING), "--unset", "board.buildings.bank", "--in-place")
    assert "no longer names its file" in run.err
    assert rulejudge.query("game.yaml", "value board.buildings").answer is None


def test_in_place_keeps_json_as_json(cli):
    written("game.json", json.dumps({"game": "horizon", "pieces": {"aloy": {"at": "a1"}}}))
    cli("apply", "game.json", "aloy sneak a2", "--in-place")
    assert json.loads(Path("game.json").read_text())["pieces"]["aloy"]["at"] == "a2"


def test_a_long_run_of_spaces_is_no_trouble(cli):
    written("spaces.yaml", f'game: horizon\nboard: {{water: "a1{" " * 60_000}b1"}}\n')
    assert rulejudge.query("spaces.yaml", "value board.water").answer == ["a1", "b1"]
