"""`audit` for a pack of several books, and rules that are only stated. The almanac is made up."""

import shutil
from pathlib import Path

import pytest

LANTERN = Path(__file__).parent / "fixtures" / "lantern"
RULES = Path("pack/rules/lantern")
FESTIVAL = """
almanac.festival:
  rule: At the midwinter festival every walker refills the lantern for nothing.
  source: almanac/Festivals
  stated: true
"""


def append(path, text):
    with path.open("a") as file:
        file.write(text)


@pytest.fixture
def lantern(cli):
    """Runs a command on the tutorial's game, with a second book."""
    shutil.copytree(LANTERN, "pack")
    manifest = RULES / "game.yaml"
    manifest.write_text(manifest.read_text().replace("leaflet}", "leaflet, almanac: The almanac}"))
    append(RULES / "catalogue.yaml", FESTIVAL)
    (RULES / "sections").mkdir()
    (RULES / "sections" / "almanac.yaml").write_text('Walking: It repeats the leaflet.\nFestivals: ""\n')
    return lambda *words: cli(*words, "--pack", "pack")


def holes(lantern):
    return lantern("audit", "lantern", "--json").json["answer"][0]["holes"]


def test_each_book_has_its_own_sections(lantern):
    run = lantern("audit", "lantern", "--json")
    (report,) = run.json["answer"]
    assert (run.code, set(report["rules"])) == (0, {"walk.step", "walk.bog", "lantern.oil"})
    assert [(each["book"], each["section"], each["rules"], each["stated"]) for each in report["sections"]] == [
        ("The Lantern Walk leaflet", "The Story", [], []),
        ("The Lantern Walk leaflet", "Walking", ["walk.step", "walk.bog"], []),
        ("The Lantern Walk leaflet", "The Lantern", ["lantern.oil"], []),
        ("The almanac", "Walking", [], []),
        ("The almanac", "Festivals", [], ["almanac.festival"]),
    ]
    assert "Sections of The almanac:\n  Walking: Nothing to decide" in lantern("audit", "lantern").out


def test_a_further_book_can_have_holes(lantern):
    (RULES / "sections" / "almanac.yaml").write_text('Tides: ""\n')
    assert holes(lantern) == [
        "The section 'Tides' of The almanac has no rule, and no reason for having none.",
        "almanac.festival cites 'Festivals', which is not a listed section of The almanac.",
    ]


def test_a_book_with_no_list_is_not_audited(lantern):
    (RULES / "sections" / "almanac.yaml").unlink()
    assert holes(lantern) == []


def test_a_stated_rule_may_have_no_logic(lantern):
    append(Path("pack/encodings/lantern/walking.lp"), "decides(almanac_festival, 0, none) :- asked(outcome).\n")
    assert holes(lantern) == ["almanac.festival is marked as only stated, but it has logic."]


def test_a_reason_must_be_words(lantern):
    (RULES / "sections" / "almanac.yaml").write_text("Festivals: [almanac.festival]\n")
    run = lantern("audit", "lantern")
    assert (run.code, "almanac.yaml" in run.err) == (2, True)


@pytest.mark.parametrize("command", [("rules", "lantern", "festival", "--logic"), ("ask", "what is the festival?")])
def test_a_stated_rule_is_given_with_a_warning(lantern, command):
    run = lantern(*command)
    assert run.code == 0
    assert all(words in run.out for words in ("At the midwinter", "The almanac, Festivals", "does not enforce"))


def test_no_case_is_generated_for_a_stated_rule(lantern):
    run = lantern("generate", "lantern", "--rule", "almanac.festival")
    assert (run.code, "only stated" in run.err) == (2, True)
