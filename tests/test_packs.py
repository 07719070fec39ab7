"""A user's own pack: house rules, and mistakes in one."""

import shutil
from pathlib import Path

import pytest

LANTERN = Path(__file__).parent / "fixtures" / "lantern"
LOGIC = "encodings/lantern/walking.lp"


@pytest.fixture
def pack(cli):
    return Path(shutil.copytree(LANTERN, "pack"))


def test_house_rules_lie_over_a_bundled_game(cli):
    files = {
        "rules/horizon/game.yaml": "books: {house: House rules}\noff: [water.ends-sprint]",
        "rules/horizon/catalogue.yaml": "house.no-crafting: {rule: Nobody crafts., source: house/Crafting}",
        "encodings/horizon/house.lp": "forbids(house_no_crafting, Move, none) :- verb(craft, _, Move).",
    }
    for name, text in files.items():
        Path("house", name).parent.mkdir(parents=True, exist_ok=True)
        Path("house", name).write_text(text)
    assert cli("check", "river", "aloy sprint c2 d2", "--pack", "house").code == 0
    assert (
        cli("check", "river", "aloy craft", "--pack", "house", "--json").json["because"][0]["source"]
        == "House rules, Crafting"
    )
    assert cli("check", "river", "aloy craft").code == 0


@pytest.mark.parametrize(
    ("file", "line"),
    [
        (LOGIC, '#include "/etc/passwd".'),
        (LOGIC, "#script (python) print(1) #end."),
        (LOGIC, "answer(@anything()) :- asked(outcome)."),
        (LOGIC, "forbids(walk_bog, Move, Unsafe) :- verb(step, _, Move)."),
        (LOGIC, "forbids(walk_bog, Move, none :- verb(step, _, Move)."),
        ("rules/lantern/moves.yaml", "hop: {by: [walker], args: {square: sqare}, help: Hop.}"),
        ("rules/lantern/catalogue.yaml", "walk.hop: {rule: Hop., source: nowhere/Hopping}"),
    ],
)
def test_a_mistake_names_its_file_and_line(cli, pack, file, line):
    text = (pack / file).read_text()
    (pack / file).write_text(f"{text}{line}\n")
    run = cli("check", "moor", "walker step b2", "--pack", pack, "--json")
    assert (run.code, run.json["error"]["line"]) == (2, text.count("\n") + 1)
    assert run.json["error"]["file"].endswith(file)


def test_a_pack_cannot_link_outside_its_folder(cli, pack):
    Path("outside.lp").write_text("answer(1).")
    (pack / "encodings/lantern/linked.lp").symlink_to(Path("outside.lp").absolute())
    assert "outside its own folder" in cli("moves", "moor", "--pack", pack).err


def test_a_pack_example_cannot_include_a_file_outside_its_folder(cli, pack):
    Path("outside.yaml").write_text("size: 2x2\nhome: a1\n")
    (pack / "rules/lantern/examples/sly.yaml").write_text("game: lantern\nboard: ../../../../outside.yaml\n")
    assert cli("moves", "sly", "--pack", pack).code == 2


def switch_off(rule):
    Path("house/rules/horizon").mkdir(parents=True)
    Path("house/rules/horizon/game.yaml").write_text(f"off: [{rule}]")


def test_a_rule_that_is_off_is_never_stated_as_in_force(cli):
    switch_off("water.ends-sprint")
    asked = cli("ask", "I sprinted into the lake, do i get my second square?", "--pack", "house", "--json").json
    assert asked["summary"].startswith("A house rule switches off")
    assert "--pack" in asked["command"]
    assert "A house rule switches off" in cli("rules", "water.ends-sprint", "--pack", "house").out


def test_a_misspelt_rule_cannot_be_switched_off(cli):
    switch_off("water.sneak_onyl")
    error = cli("check", "river", "aloy craft", "--pack", "house", "--json").json["error"]
    assert (error["line"], error["suggestion"]) == (1, "water.sneak-only")
