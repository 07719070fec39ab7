"""The layout of the logic: what each part may do, and that each rule can be shown beside its statement."""

import pytest

import rulejudge
from rulejudge.logic import programs
from rulejudge.logic.lint import loose_ends
from rulejudge.logic.predicates import PREDICATES, Origin
from rulejudge.logic.signatures import signatures
from rulejudge.logic.slicing import Program
from rulejudge.packs.library import library_of
from rulejudge.positions.changes import CHANGES

each_game = pytest.mark.parametrize("pack", list(library_of().games.values()), ids=lambda pack: pack.name)


def using(statements, *predicates):
    return [each.text for each in statements if any(name in predicates for name, _ in each.uses)]


@each_game
def test_no_predicate_is_undefined_or_unused(pack):
    assert loose_ends(pack) == []


@each_game
def test_no_logic_file_is_left_unread(pack):
    read = programs.own_files(pack, (*programs.DECIDING, *programs.EXPLAINING, *programs.SEARCHING))
    assert sorted(read) == programs.own_files(pack, ["**/*.lp"])


@each_game
def test_the_explanations_decide_nothing(pack):
    """Whatever they add to the rules' own predicates waits for a question, and they heed no switch."""
    explaining = programs.own_statements(pack, programs.EXPLAINING)
    assert using(explaining, "in-force", "reading") == []
    supplied = {each.signature[0] for each in PREDICATES if each.origin is Origin.ENGINE} - {"asked", "weighed"}
    supplied |= {key.fact for key in pack.keys.values()}
    goals = ("legal", "forced", "implies", "fault", "needs", "verdict", "prefers", "planned", *CHANGES)
    deciding = Program(programs.search_program(pack).statements, always=supplied).slice(goals, []).statements
    assert len(deciding) > 500
    assert [each.text for each in deciding if each in explaining] == []


@each_game
def test_the_rules_know_nothing_of_questions_or_wording(pack):
    deciding = programs.own_statements(pack, programs.DECIDING)
    assert using(deciding, "asked", "weighed") == []
    wording = {"answer", "decides", "permits", "happens"}
    assert [each.text for each in deciding if wording & {name for name, _ in each.defines}] == []


@each_game
def test_the_quick_reader_agrees_with_clingos_parser(pack):
    for statement in (*programs.common_statements(pack), *programs.own_statements(pack, ["**/*.lp"])):
        defines, uses = ({name for name, _ in found} for found in signatures(statement))
        assert {name for name, _ in statement.defines} == defines, statement.text
        # It may take a constant for an atom, which only widens a slice.
        assert {name for name, _ in statement.uses} >= uses, statement.text


@each_game
def test_every_rule_has_logic_to_show(pack):
    without_logic = [rule for rule in pack.rules if not rulejudge.rule_logic(pack.name, rule).passages]
    assert without_logic == [rule.id for rule in pack.rules.values() if rule.stated]


def test_a_rule_is_shown_with_its_statement_source_and_logic(cli):
    shown = cli("rules", "horizon", "water.ends-sprint", "--logic").out
    for part in ("A sprint stops as soon as", "Heart of the Nora, Water", "% A sprint is over", "swims(Square) :-"):
        assert part in shown
    assert "sprints_on_from: The sprint enters this square, and then another" in shown
    assert "keeps_dry" not in shown
    assert "permits" not in shown


def test_an_objective_is_shown_with_the_model_that_reads_it(cli):
    (entry,) = cli("rules", "last-night", "hunt.keys", "--logic", "--json").json["answer"]
    files = [passage["file"].rsplit("/", 1)[1] for passage in entry["logic"]]
    assert (files[0], files[-1]) == ("scenario_card.lp", "objectives.lp")
    assert any("keys_at(Place) :- is_at(Hero, Place), keys(Hero)" in passage["text"] for passage in entry["logic"])
