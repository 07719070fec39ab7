"""`generate` and `audit`."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from seeded_positions import TOWN

import rulejudge
from rulejudge.generating.cases import trial_of
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.changes import differing
from rulejudge.referee.commands import Query

GAMES = ["horizon", "last-night"]
LANTERN = Path(__file__).parent / "fixtures" / "lantern"


def cases(game, **wanted):
    return rulejudge.generate(game, **wanted).cases


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_audit_is_clean(cli, game):
    run = cli("audit", game, "--json")
    (report,) = run.json["answer"]
    assert (run.code, report["holes"]) == (0, [])
    assert all(len({str(case["answer"]) for case in witness}) > 1 for witness in report["disputes"].values())


def test_the_audit_finds_holes(cli):
    pack = Path(shutil.copytree(LANTERN, "pack"))
    with (pack / "rules/lantern/catalogue.yaml").open("a") as catalogue:
        catalogue.write("walk.whistle: {rule: A walker may whistle., source: leaflet/Whistling}\n")
    run = cli("audit", "lantern", "--pack", pack, "--json")
    assert (run.code, len(run.json["answer"][0]["holes"])) == (1, 3)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_twenty_distinct_cases_pass_and_a_seed_gives_them_again(cli, game):
    written = cli("generate", game, "--count", 20, "--seed", 5, "--out", "cases", "--json").json
    assert len(written["files"]) == len({str({**case, "name": 0}) for case in written["answer"]}) == 20
    assert cli("verify", "cases", "--json").json["answer"] == {"passed": 20, "failed": 0}
    assert [case.to_data() for case in cases(game, count=20, seed=5)] == written["answer"]


def test_files_are_not_replaced_unasked(cli):
    command = ("generate", "last-night", "--dispute", "jade-doubles", "--out", "cases")
    assert [cli(*command).code, cli(*command).code, cli(*command, "--force").code] == [0, 2, 0]


def test_a_rule_comes_with_a_smallest_position_and_its_flip():
    first, second = cases("horizon", rules=["water.ends-sprint"])
    assert (first.answer, second.answer) == (False, True)
    assert list(first.position.kinds) == ["aloy"]
    assert len(first.to_data()["position"]["board"]["water"]) == 1
    assert len(differing(first.position, second.position)) == 1


@pytest.mark.parametrize(
    "rules", [("water.machines", "immense.four-squares"), ("barrage.least-attacked", "enemy.dodge")]
)
def test_two_rules_both_matter(rules):
    trial = trial_of(cases("horizon", rules=rules)[0])
    assert all(trial.outcome(RulingOptions(off=frozenset({rule}))) != trial.outcome(RulingOptions()) for rule in rules)


@pytest.mark.parametrize("rule", ["hunt.victory", "hunt.keys", "hunt.all-tokens"])
def test_the_flip_removes_what_the_rule_objects_to(rule):
    assert [case.answer for case in cases("last-night", rules=[rule])] == ["ongoing", "heroes-win"]


def test_the_two_ends_of_a_route_are_not_mirror_images():
    first, second = cases("horizon", rules=["immense.patrol"])
    assert first.answer == "removed" != second.answer


def test_a_mirror_image_is_not_a_new_case():
    trial = trial_of(cases("horizon", rules=["action.sneak"])[0])

    def at(square, move):
        return replace(trial, position=rulejudge.load("horizon", changes=[f"aloy.at={square}"]), request=move).substance

    assert at("a1", "aloy sneak c1") == at("d4", "aloy sneak d2") != at("a1", "aloy sneak c2")


def test_a_boundary():
    case = cases("horizon", boundary="last-in-range")[0]
    position = case.position
    enemy = next(name for name in position.kinds if name != "aloy")
    assert (
        rulejudge.query(position, f"range aloy {enemy}").answer
        == case.to_data()["position"]["pieces"]["aloy"]["weapon_range"]
    )


def test_a_move_that_uses_the_whole_roll_is_a_boundary():
    moves = [case.request for case in cases("last-night", boundary="last-in-range", count=6)]
    assert any(" move " in move for move in moves)


def test_with_its_halt_switched_off_the_deathbringer_goes_one_square_further():
    changes = ["board.size=6x2", "deathbringer={at: a1, alert: true}", "aloy.at=d1"]
    position = rulejudge.load("horizon", changes=changes)
    ends = [
        Query("advance deathbringer 4").rule(position, RulingOptions(off=frozenset(off))).answer
        for off in ([], ["immense.stops"])
    ]
    assert ends == [["c1"], ["d1"]]


def test_building_on_a_partial_position(cli):
    Path("part.yaml").write_text(
        "game: horizon\nboard: {water: [d4]}\npieces: {sona: {at: c4}, raider: {kind: cultist}}"
    )
    run = cli(
        "generate",
        "horizon",
        "--from",
        "part.yaml",
        "--check",
        "sona melee raider",
        "--rule",
        "water.melee-entry",
        "--json",
    )
    assert run.json["answer"][0]["position"]["pieces"] == {
        "raider": {"kind": "cultist", "at": "d4"},
        "sona": {"at": "c4"},
    }


def test_whole_move_lists(cli):
    assert cli("generate", "horizon", "--rule", "water.sneak-only", "--move-lists", "--out", "cases").code == 0
    assert any("moves:" in path.read_text() for path in Path("cases").iterdir())
    assert cli("verify", "cases").code == 0


def test_a_request_that_cannot_be_met_names_its_bounds(cli):
    run = cli("generate", "last-night", "--query", "token 1 1", "--answer", "townsfolk")
    assert (run.code, run.out) == (1, "")
    assert "No such position" in run.err
    assert "tokens: 1x1" in run.err


def test_a_list_answer_has_just_those_members():
    for members in (["sona"], ["aloy", "sona"], []):
        (case,) = cases("horizon", query="barrage-target 3", answer=f"[{', '.join(members)}]")
        assert case.answer == members


def test_the_counterpart_flips_what_the_rule_is_about():
    first, second = cases("last-night", rules=["stacy.daring"])
    assert [path[-1] for path in differing(first.position, second.position)] == ["abilities"]


def test_a_time_limit_keeps_what_was_found(cli):
    run = cli("generate", "horizon", "--count", 100_000, "--time-limit", 6, "--json")
    assert (run.code, run.json["searched"]) == (0, ["the time limit of 6 s"])
    assert run.json["answer"]
    assert cli("generate", "last-night", "--suite", "--time-limit", 0.1).code == 3
    assert cli("generate", "horizon", "--time-limit", "nan").code == 2


@pytest.mark.parametrize("rule", ["turn.draw", "deathbringer.overheat", "enemy.effects"])
def test_a_case_leaves_the_bookkeeping_alone(rule):
    text = str([{**case.to_data(), "name": ""} for case in cases("horizon", rules=[rule])])
    assert "'answer'" in text
    assert not re.search("referee continue|heating|pending|'line'", text)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("horizon", ("bludgeon.hand-first", "damage.faint")),
        ("horizon", ("water.melee-entry", "water.sneak-only")),
        ("last-night", ("stacy.daring", "token.reveal")),
    ],
)
def test_two_rules_that_share_no_scene(game, rules):
    """Each of them turns the answer, or else the ruling cites it."""
    case = cases(game, rules=rules)[0]
    trial = trial_of(case)
    position = rulejudge.apply(case.position, case.moves).position if case.moves else case.position
    cited = [reason.rule for reason in getattr(rulejudge, case.kind)(position, case.request).because]
    for rule in rules:
        assert rule in cited or trial.outcome(RulingOptions(off=frozenset({rule}))) != trial.outcome(RulingOptions())


def test_a_game_needs_no_scenes(cli):
    pack = Path(shutil.copytree(LANTERN, "pack"))
    (pack / "rules/lantern/scenes.yaml").unlink()
    first, second = cli("generate", "lantern", "--rule", "walk.bog", "--pack", pack, "--json").json["answer"]
    assert (first["answer"], second["answer"]) == (False, True)
    assert first["check"].split()[-1] in first["position"]["board"]["bogs"]
    assert cli("audit", "lantern", "--pack", pack).code == 0


def test_a_new_rule_needs_no_scene(cli):
    files = {
        "rules/horizon/game.yaml": "books: {mine: My rules}",
        "rules/horizon/catalogue.yaml": "ruins.quiet: {rule: Nobody distracts from ruins., source: mine/Ruins}",
        "encodings/horizon/rules/ruins.lp": "forbids(ruins_quiet, Move, none) :- in_force(ruins_quiet), "
        "verb(distract, Character, Move), at(Character, Square), ruins(Square).",
    }
    for name, text in files.items():
        Path("mine", name).parent.mkdir(parents=True, exist_ok=True)
        Path("mine", name).write_text(text)
    case = cli("generate", "horizon", "--rule", "ruins.quiet", "--pack", "mine", "--json").json["answer"][0]
    who = case["check"].split()[0]
    assert (case["answer"], [case["position"]["pieces"][who]["at"]]) == (False, case["position"]["board"]["ruins"])


def test_building_on_a_whole_town():
    town = {key: TOWN[key] for key in ("game", "board")}
    first, second = cases("last-night", start=town, rules=["move.doors"])
    assert first.answer != second.answer
    assert first.to_data()["position"]["board"]["buildings"].keys() >= town["board"]["buildings"].keys()
