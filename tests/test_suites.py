"""Wrong versions, and the suites that expose them."""

import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml

import rulejudge
from rulejudge.generating.mistakes.versions import wrong_versions
from rulejudge.generating.suites.covering import fewest
from rulejudge.generating.suites.witnessing import Witness
from rulejudge.generating.trials import Trial
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.library import library_of
from rulejudge.requests.schemas import CASES

LANTERN = Path(__file__).parent / "fixtures" / "lantern"
USUAL = RulingOptions()


def answer_under(version, position, kind, request, moves=()):
    trial = Trial(version.position(position), kind, request, tuple(moves))
    return trial.outcome(version.options(position.pack, USUAL))


# Each wrong answer is what a program with that sort of mistake would give. The right ones are the rulebooks'.
@pytest.mark.parametrize(
    ("rule", "sort", "changes", "request_", "right", "wrong"),
    [
        ("water.sneak-only", "left out", ["aloy.at=a1", "board.water=a1"], "check aloy craft", False, True),
        ("water.sneak-only", "condition dropped", ["aloy.at=a1"], "check aloy craft", True, False),
        (
            "action.distract",
            "comparison shifted",
            ["aloy.at=a1", "thug={kind: cultist, at: c1}"],
            "check aloy distract thug c2",
            True,
            False,
        ),
        (
            "action.distract",
            "constant off by one",
            ["aloy.at=a1", "thug={kind: cultist, at: d1}"],
            "check aloy distract thug c1",
            False,
            True,
        ),
        (
            "barrage.least-attacked",
            "priorities swapped",
            ["aloy={at: c1, attacked: 1}", "sona.at=d1", "deathbringer.at=a1"],
            "query barrage-target 3",
            ["sona"],
            ["aloy"],
        ),
        (
            "components.multiple",
            "count or flag",
            ["deathbringer={at: a1, destroyed: {flamethrower: 1}}"],
            "query disabled deathbringer",
            [],
            ["c"],
        ),
    ],
)
def test_each_sort_of_mistake_is_derived(rule, sort, changes, request_, right, wrong):
    position, request = rulejudge.load("horizon", changes=changes), request_.split(" ", 1)
    versions = [each for each in wrong_versions(position.pack, USUAL, [rule]) if each.sort == sort]
    assert Trial(position, *request).outcome(USUAL) == right
    assert wrong in [answer_under(each, position, *request) for each in versions]


def test_a_case_that_the_others_make_needless_is_dropped():
    exposures = [(1,), (1, 2), (2, 3), (3, 4)]
    assert sorted(each.exposes for each in fewest([Witness(None, each) for each in exposures])) == [(1, 2), (3, 4)]


@pytest.mark.slow
def test_a_suite_catches_what_it_says_and_a_seed_gives_it_again(cli):
    rule, pack = "water.sneak-only", library_of().game("horizon")
    written = cli("generate", "horizon", "--suite", "--rule", rule, "--out", "suite", "--json").json
    jsonschema.validate(yaml.safe_load(Path(written["files"][0]).read_text()), CASES)
    assert cli("verify", "suite").code == 0
    assert cli("generate", "horizon", "--suite", "--out", "suite").code == 2

    suite = rulejudge.suite("horizon", rules=[rule])
    assert [case.to_data() for case in suite.cases] == written["answer"]
    assert {"", "among other facts"} <= {case.variation for case in suite.cases}
    # Shooting from water is the mistake that a suite of whole rules let through.
    assert any(" shoot " in case.request and case.answer is False for case in suite.cases)

    def catches(case, version):
        return answer_under(version, case.position, case.kind, case.request, case.moves) != case.answer

    versions = {each.described: each for each in wrong_versions(pack, USUAL, [rule])}
    assert all(case.catches.mistake in case.name and catches(case, versions[case.catches]) for case in suite.cases)
    unexposed = {each.version for each in suite.unexposed}
    assert len(versions) - len(unexposed) == suite.coverage[rule].exposed > len(unexposed)
    for described in versions.keys() - unexposed:
        assert any(catches(case, versions[described]) for case in suite.cases), described
    report = Path(written["report"]).read_text()
    assert all(each.version.mistake in report and each.searched in report for each in suite.unexposed)


@pytest.mark.slow
def test_a_third_game_gets_a_suite_from_its_logic_alone(cli):
    pack = Path(shutil.copytree(LANTERN, "pack"))
    (pack / "rules/lantern/scenes.yaml").unlink()
    made = cli("generate", "lantern", "--suite", "--pack", pack, "--out", "suite", "--json").json
    assert all(made["coverage"][rule]["exposed"] for rule in ("walk.step", "walk.bog", "lantern.oil"))
    assert cli("verify", "suite", "--pack", pack).code == 0


def test_a_suite_takes_no_other_goal(cli):
    run = cli("generate", "horizon", "--suite", "--count", 5)
    assert run.code == 2
    assert "--count" in run.err
