"""Files as people save them, refusals, limits and fuzzing."""

import contextlib
import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import rulejudge
from rulejudge.packs.library import library_of

CLEAN = """game: horizon
board: {size: 6x6, water: [c2]}
pieces:
  aloy: {at: b2, weapon_range: 3}
  deathbringer: {at: d4, armour: 4, destroyed: {stabiliser: 2}}
"""
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "markdown fence": f"```yaml\n{CLEAN}```\n".encode(),
    "upper case": CLEAN.upper().encode(),
    "stray spaces": CLEAN.replace(": ", " :  ").replace("\n", "  \n").encode(),
    "times sign": CLEAN.replace("6x6", "6 × 6").encode(),
    "one square for a list": CLEAN.replace("[c2]", "c2").encode(),
    "american": CLEAN.replace("armour", "armor").replace("stabiliser", "stabilizers").encode(),
    "spaces for underscores": CLEAN.replace("weapon_range", "weapon range").encode(),
    "json": json.dumps(yaml.safe_load(CLEAN), indent="\t").encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it(tmp_path, form):
    (tmp_path / "saved").write_bytes(SAVED[form])
    assert rulejudge.load(tmp_path / "saved") == rulejudge.load(yaml.safe_load(CLEAN))


@pytest.mark.parametrize("name", ["José", "Иван", "not", "x_1", "Count"])
def test_any_name_is_only_a_name(name):
    position = rulejudge.load({"game": "last-night", "pieces": {name: {"kind": "hero", "at": "a1"}}})
    assert rulejudge.apply(position, f"{name} move b2").position is not None
    assert rulejudge.load(yaml.safe_load(rulejudge.dumps(position))) == position


@pytest.mark.parametrize("name", list(library_of().examples))
def test_each_example_survives_save_and_load(name):
    position = rulejudge.load(name)
    assert rulejudge.load(yaml.safe_load(rulejudge.dumps(position))) == position


def test_a_town_is_typed_once_and_a_crowd_is_one_list(cli):
    Path("town.yaml").write_text("size: 4x4\ntruck: b2\n")
    Path("game.yaml").write_text("game: last-night\nboard: town.yaml\nzombies: [a1, a1, d4]\n")
    assert cli("query", "game.yaml", "range", "z1", "z3", "--json").json["answer"] == 3
    assert cli("query", "game.yaml", "range", "z1", "z3", "--unset", "z3").code == 2


@pytest.mark.parametrize(
    ("text", "line", "key", "suggestion"),
    [
        ("game: horizon\npieces:\n  aloy: {at: g2}", 3, "aloy.at", "f2"),
        ("game: horizon\nboard:\n  watter: [a1]", 3, "board.watter", "water"),
        ("game: horizon\npieces:\n  alloy: {at: a1}", 3, "alloy", "aloy"),
        ("game: last-night\nheroes:\n  jade: {at: a1}", 2, "heroes", "pieces"),
        ("game: horizn", 1, "game", "horizon"),
        ("game: horizon\nboard: {}\nboard: {}", 3, "board", None),
        ("game: horizon\npieces:\n  aloy: {at: a1, hand: -1}", 3, "aloy.hand", None),
        ("game: horizon\npieces:\n  aloy: {at: a1, hand: 99999999999}", 3, "aloy.hand", None),
        ("game: horizon\nformat: 2", 2, "format", None),
    ],
)
def test_a_fault_names_its_place(cli, text, line, key, suggestion):
    Path("bad.yaml").write_text(text)
    run = cli("moves", "bad.yaml", "--json")
    error = run.json["error"]
    assert (run.code, error["file"], error["line"], error["key"], error["suggestion"]) == (
        2,
        "bad.yaml",
        line,
        key,
        suggestion,
    )


def test_all_faults_are_listed(cli):
    Path("bad.yaml").write_text("game: horizon\nboard: {water: [z9], lava: [a1]}\npieces: {aloy: {at: a1, hand: lots}}")
    assert cli("moves", "bad.yaml").err.count("Error:") == 3


@pytest.mark.parametrize(
    ("move", "suggestion"), [("aloy sprnt c2", "sprint"), ("alloy craft", "aloy"), ("aloy sneak b9", "b6")]
)
def test_a_mistyped_move(cli, move, suggestion):
    assert cli("check", "river", move, "--json").json["error"]["suggestion"] == suggestion


@pytest.mark.parametrize(
    "request_",
    [("check", "aloy craft"), ("query", "range aloy aloy"), ("query", "value aloy.at"), ("moves", "aloy")],
)
def test_a_printed_piece_that_is_absent_is_no_typo(cli, request_):
    run = cli(request_[0], "horizon", *request_[1:])
    assert run.code == 2
    assert "--set aloy.at=SQUARE" in run.err


@pytest.mark.parametrize(
    ("kind", "example", "typed", "plain"),
    [
        ("query", "brawl", "fight jade 3,4 against 5", "fight jade 3,4 5"),
        ("query", "brawl", "fight Jade rolled 3 4 vs 5 2", "fight jade 3,4 5,2"),
        ("query", "river", "distance from aloy to thug", "range aloy thug"),
        ("query", "last-stand", "barrage range 3", "barrage-target 3"),
        ("check", "river", "Aloy sprints c2 -> d2", "aloy sprint c2 d2"),
    ],
)
def test_a_request_as_people_type_it(cli, kind, example, typed, plain):
    assert cli(kind, example, typed, "--json").json == cli(kind, example, plain, "--json").json


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 8}]\n" for n in range(1, 12))
REFUSED = {
    "empty": (b"", "empty"),
    "binary": (bytes(range(256)), "binary"),
    "code page": ("game: last-night\nnote: café".encode("cp1252"), "UTF-8"),
    "large": (b"# " + b"x" * 1_000_000, "larger than"),
    "deep": (b"[" * 5000, "nest"),
    "aliases": (BOMB.encode(), "expands"),
    "board": (b"{game: horizon, board: {size: 999x999}}", "from 1 to 40"),
    "pieces": (b"{game: last-night, zombies: [" + b"a1, " * 300 + b"]}", "limit of 200"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_past_a_limit(cli, name):
    Path("bad.yaml").write_bytes(REFUSED[name][0])
    run = cli("moves", "bad.yaml")
    assert run.code == 2
    assert REFUSED[name][1] in run.err


def test_too_many_dice(cli):
    assert (
        "limit is 12" in cli("odds", "last-stand", "evade", "aloy", "3", "--set", f"aloy.dice.evade={'blue,' * 13}").err
    )


def test_user_text_stays_text(cli):
    note = '[bold]:zombie: \x1b[31m <script>&"). #include "x". %'
    Path("odd.json").write_text(json.dumps({"game": "horizon", "note": note, "pieces": {"aloy": {"at": "a1"}}}))
    shown = cli("check", "odd.json", "aloy craft").out
    assert "[bold]:zombie:" in shown
    assert "\x1b" not in shown
    assert "<script>" not in rulejudge.show(rulejudge.load("odd.json"), svg=True)


def words_of(pack):
    forms = [*pack.moves.values(), *pack.questions.values()]
    return sorted({word for form in forms for word in form.example.split()} | {"0", "-1", "999", ",", "a99", "nil"})


@pytest.mark.slow
@pytest.mark.parametrize("example", ["last-stand", "brawl"])
@given(data=st.data())
def test_fuzzed_requests_are_ruled_on_or_refused(example, data):
    position = rulejudge.load(example)
    forms = [*position.pack.moves.values(), *position.pack.questions.values(), *position.pack.odds.values()]
    words = data.draw(st.sampled_from(forms)).example.split()
    noise = st.sampled_from([*words_of(position.pack), *position.kinds]) | st.text(max_size=4)
    for place, word in data.draw(st.lists(st.tuples(st.integers(0, 6), noise), max_size=2)):
        words[place : place + 1] = [word]
    for rule in (rulejudge.check, rulejudge.query, rulejudge.odds, rulejudge.apply):
        try:
            assert rule(position, " ".join(words)).exit_code in (0, 1, 3)
        except rulejudge.BadInput as error:
            assert "logic is at fault" not in str(error)


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 12)
    | st.sampled_from(["a1", "b2-c3", "a1/a2", "hidden", "fire"])
    | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["at", "kind", "size", ""]), inner, max_size=2)
    ),
    max_leaves=4,
)


@pytest.mark.slow
@pytest.mark.parametrize("example", ["last-stand", "brawl"])
@given(data=st.data())
def test_fuzzed_positions_are_read_or_refused(example, data):
    position = rulejudge.load(example)
    document = table = yaml.safe_load(rulejudge.dumps(position))
    *path, last = data.draw(st.sampled_from(list(position.pack.keys.values()))).path[: data.draw(st.integers(1, 4))]
    for part in path:
        table = table.setdefault(next(iter(table), "name") if part == "*" else part, {})
    table[next(iter(table), "name") if last == "*" else last] = data.draw(JUNK)
    try:
        assert rulejudge.query(rulejudge.load(document), "outcome").exit_code in (0, 3)
    except rulejudge.BadInput as error:
        assert "logic is at fault" not in str(error)


PLAYER_WORDS = "can aloy sona jade vic barrage token rolled water bludgeon hand range away dice zombie 0 3 7 999999 , ²"


@given(st.lists(st.sampled_from(PLAYER_WORDS.split()) | st.text(max_size=5), max_size=12))
def test_fuzzed_questions_are_answered_or_declined(words):
    with contextlib.suppress(rulejudge.BadInput):
        assert rulejudge.ask(" ".join(words)).exit_code in (0, 1, 3)
