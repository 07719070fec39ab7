"""Assembles a game's logic program from the common files, the pack's own, and its declared moves."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from rulejudge.errors import Place
from rulejudge.logic.slicing import Program
from rulejudge.logic.statements import Statement, statement, statements
from rulejudge.packs.model import Form
from rulejudge.packs.pack import BUNDLED, Pack
from rulejudge.text import files

COMMON = BUNDLED / "encodings" / "common"
SWITCHES = ("in-force", "reading")
# networkx stands in for these statements. They are never grounded; they tell the slicer what it depends on.
MEASURED = (
    statement("steps(G,S,T,N) :- measure(G,S), not halts(R,G,T)", Place()),
    statement("detour(R,G,S,T,N) :- probe(G,S), not halts(R,G,T)", Place()),
    statement("obstacle(R,G,S,T,N) :- probe(G,S), not halts(R,G,T)", Place()),
)


@cache
def file_statements(path: Path) -> list[Statement]:
    return statements(files.read(path), str(path))


def action_text(form: Form) -> str:
    """A form's term in the logic, with a variable for each argument."""
    variables = ",".join(f"Argument{place}" for place in range(len(form.arguments)))
    return form.name.replace("-", "_") + (f"({variables})" if variables else "")


def _move_statements(pack: Pack) -> Iterator[Statement]:
    """One bridge for each verb, so that the slicer can tell the verbs apart."""
    for form in pack.moves.values():
        action, verb = action_text(form), form.name.replace("-", "_")
        place = pack.table("moves").places[form.name]
        tried = f"tries({action},Piece,move(Piece,{action}))"
        yield statement(f"{tried} :- listing({verb}), candidate({action},Piece), listing_for(Piece)", place)
        yield statement(f"verb({verb},Piece,Move) :- tries({action},Piece,Move)", place)


def _statements(paths: Iterable[Path]) -> list[Statement]:
    return [statement for path in paths for statement in file_statements(path)]


def own_statements(pack: Pack, pattern: str = "**/*.lp") -> list[Statement]:
    return _statements(pack.files("encodings", pattern))


def _base(pack: Pack) -> list[Statement]:
    common = (path for path in sorted(COMMON.glob("*.lp")) if path.name != "reach.lp")
    return [*_statements(common), *_move_statements(pack), *own_statements(pack, "*.lp")]


@cache
def referee_program(pack: Pack) -> Program:
    return Program([*_base(pack), *MEASURED], SWITCHES)


@cache
def search_program(pack: Pack) -> Program:
    """The referee's logic with the pack's policies and planners."""
    return Program([*_base(pack), *own_statements(pack, "search/*.lp"), *MEASURED], SWITCHES)


@cache
def symbolic_program(pack: Pack) -> Program:
    """The referee's logic with distances derived rather than measured, for boards that are still a choice."""
    return Program(
        [*_base(pack), *file_statements(COMMON / "reach.lp"), *own_statements(pack, "search/boundaries.lp")], SWITCHES
    )
