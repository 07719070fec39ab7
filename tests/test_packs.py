"""A user's own pack: house rules, and mistakes in one."""

import gc
import shutil
import weakref
from pathlib import Path

import pytest

import rulejudge

LANTERN = Path(__file__).parent / "fixtures" / "lantern"
RELEASED = Path(__file__).parent / "release-1" / "packs" / "lantern"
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


def test_an_edited_pack_is_read_again(pack):
    def bog_is_open(packs):
        return bool(rulejudge.check(rulejudge.load("moor", packs=packs), "walker step b2"))

    library = rulejudge.Library(pack)
    assert not bog_is_open(pack)
    assert not bog_is_open(library)
    (pack / LOGIC).write_text((pack / LOGIC).read_text().replace("_, Move), bogs(To)", "_, Move), home(To)"))
    assert bog_is_open(pack)
    assert not bog_is_open(library)
    library.reload()
    assert bog_is_open(library)


def test_no_cache_outlives_its_pack(cli):
    switch_off("water.ends-sprint")
    position = rulejudge.load("river", packs="house")
    assert rulejudge.ask("how far is the thug from sona", position).answer == 4
    assert rulejudge.query(position, "route thug b2").answer["steps"] == 4
    gone = weakref.ref(position.pack)
    del position
    gc.collect()
    assert gone() is None


def test_a_pack_gets_no_optional_module_unasked(cli, pack):
    """The module of forced moves would play a lone option/2, which is only a word of this pack."""
    with (pack / LOGIC).open("a") as logic:
        logic.write("option(step(sq(1, 3)), Walker) :- at(Walker, sq(1, 2)).")
    command = ("apply", "moor", "walker step a2", "--pack", pack, "--json")
    assert cli(*command).json["answer"]["pieces"]["walker"]["at"] == "a2"
    with (pack / "rules/lantern/game.yaml").open("a") as manifest:
        manifest.write("uses: [forced-moves]")
    assert cli(*command).json["answer"]["pieces"]["walker"]["at"] == "a3"


def test_a_pack_declares_its_own_dice_to_fix(cli, pack):
    (pack / "rules/lantern/fixable_dice.yaml").write_text("wind: {range: [0, 3], help: The drops that the wind costs.}")
    search = pack / "encodings/lantern/search/search.lp"
    search.write_text(
        search.read_text().replace("(Drops) :- oil(Drops)", "(Drops - Lost) :- oil(Drops), fixed(wind, Lost)")
    )
    results = [rulejudge.solve("moor", fix={"wind": lost}, packs=pack).result for lost in (0, 1)]
    assert results == ["solvable", "unsolvable"]


@pytest.mark.parametrize("outside", ["{folder}/moor.yaml", "moor.yaml", "../../../moor.yaml", "{{file: moor.yaml}}"])
def test_a_situation_reads_no_file(cli, pack, outside):
    Path("moor.yaml").write_text("size: 3x3\nbogs: [b1]\n")
    shutil.copytree(RELEASED / "rules/lantern/asking", pack / "rules/lantern/asking")
    situations = pack / "rules/lantern/asking/situations.yaml"
    board = outside.format(folder=Path.cwd())
    situations.write_text(situations.read_text().replace("board.bogs=b1", f"board={board}".replace(": ", ":")))
    run = cli("ask", "can I walk into the swamp?", "--pack", pack)
    assert run.code == 2
    assert "is not a bundled part" in run.err


@pytest.mark.parametrize(
    "line",
    [
        "sets(mood(happy))",
        "sets(7)",
        "sets(oil(lots))",
        "sets(oil(40))",
        "sets(size(wide))",
        "sets(at(walker, sq(9, 9)))",
        "sets(at(walker, sq(x, y)))",
        "sets(at(nobody, sq(1, 1), 3))",
    ],
)
def test_a_pack_that_sets_what_no_position_can_hold(cli, pack, line):
    with (pack / LOGIC).open("a") as logic:
        print(f"{line} :- plays(step(_), _).", file=logic)
    run = cli("apply", "moor", "walker step a2", "--pack", pack)
    assert run.code == 2
    assert "logic" in run.err


@pytest.mark.parametrize(
    ("right", "wrong", "key"),
    [
        ("colour:", "color:", "picture.tints.bog.color"),
        ('mark: "~"', "mark: ~", "picture.tints.bog.mark"),
        ("[0, 9]", "9", "numbers.drops"),
        ("[0, 9]", "[0..9]", "numbers.drops"),
        ("[marsh, swamp]", "", "aliases.bogs"),
        ("[walker]", "[{walker: quick}]", "kinds"),
    ],
)
def test_a_mistake_inside_the_manifest_names_its_key(cli, pack, right, wrong, key):
    manifest = pack / "rules/lantern/game.yaml"
    manifest.write_text(manifest.read_text().replace(right, wrong))
    error = cli("show", "moor", "--pack", pack, "--json").json["error"]
    assert (error["key"], Path(error["file"]).name) == (key, "game.yaml")
