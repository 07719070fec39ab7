"""Grounding many positions at once gives what grounding each by itself does."""

from random import Random

import pytest

import rulejudge
from rulejudge.logic import programs
from rulejudge.logic.batches import Task
from rulejudge.logic.signatures import atom_texts
from rulejudge.logic.statements import Statement, statements
from rulejudge.logic.states import State
from rulejudge.logic.tagging import SEAT, Template
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.library import library_of
from rulejudge.positions.changes import CHANGES
from rulejudge.referee.request_facts import move_facts
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.stepping import PLAYING


@pytest.mark.slow
@pytest.mark.parametrize("pack", list(library_of().games.values()), ids=lambda pack: pack.name)
def test_every_atom_gains_a_seat_where_clingos_parser_sees_one(pack):
    for statement in programs.search_program(pack).statements:
        if statement in programs.MEASURED or not statement.defines:
            continue
        template = Template(statement, {})
        seated = atom_texts(Statement(template.text(template.predicates), statement.place))
        for before, after in zip(atom_texts(statement), seated, strict=True):
            wanted = [[name, SEAT, *arguments] for name, *arguments in before]
            assert [atom for atom in after if atom[0] != "engine_seat"] == wanted, statement.text


@pytest.mark.parametrize(
    ("written", "rewritten"),
    [
        ("a :- b(X), X != b.", "a(S) :- b(S,X), X != b"),
        ("a :- not b(1; 2).", "a(S) :- engine_seat(S); not b(S,1;S, 2)"),
        (
            "a :- #count { b, X : b(X); 1, a : c } > 1.",
            "a(S) :- engine_seat(S); #count { b, X : b(S,X); 1, a : c } > 1",
        ),
        (":- b(X), on(rule).", "engine_rejected(S) :- b(S,X)"),
        ("a :- on(rule), not off(_), b(X) : c(X).", "a(S) :- engine_seat(S); b(S,X): c(X)"),
        ("a :- b(_), not on(rule).", None),
    ],
)
def test_a_statement_is_rewritten(written, rewritten):
    template = Template(statements(written, "test")[0], {"on": {("on", "rule")}, "off": set()})
    text = template.text({"a", "b", "engine-rejected"}).replace(SEAT, "S") if template.can_fire else None
    assert (text and " ".join(text.split())) == rewritten


def random_steps(position, seed, count):
    """Each state of a game of random moves, with the move's result by the ordinary grounding."""
    rng, autoplayer, state = Random(seed), Autoplayer(RulingOptions(), [("searching",)]), State.of(position)
    for _ in range(count):
        standing = autoplayer.standing(state.position)
        moves = [move for choice in autoplayer.listing(state.position, standing).choices for move in choice.moves]
        if standing.verdict or not moves:
            return
        verb = rng.choice(sorted({move.form.name for move in moves}))
        move = rng.choice([move for move in moves if move.form.name == verb])
        if result := autoplayer.sample(state.position, move, rng):
            yield state, result
            state = state.after(result.atoms)


@pytest.mark.parametrize(
    ("start", "seed"), [("brawl", 1), ("main-street", 2), ("last-stand", 3), ("practice-quest", 4)]
)
def test_a_batch_changes_what_one_grounding_does(start, seed):
    position = rulejudge.load(start)
    steps = list(random_steps(position, seed, 30))
    grounder = Autoplayer(RulingOptions(), [("searching",)]).grounder([position], PLAYING)
    tasks = [Task(state, frozenset(move_facts(state.position, result.move))) for state, result in steps]
    assert len(tasks) > 10
    for (state, result), atoms in zip(steps, grounder.answers(tasks), strict=True):
        assert state.tables == State.of(state.position).tables
        assert ("legal", result.typed.term) in atoms
        assert {atom for atom in atoms if atom[0] in CHANGES} == result.changes, result.move
