"""Assembles a game's logic program from the common files, the pack's own, and its declared moves."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from rulejudge.errors import Place
from rulejudge.logic.extensions import check_additions
from rulejudge.logic.predicates import PREDICATES
from rulejudge.logic.slicing import Program
from rulejudge.logic.statements import Statement, statements
from rulejudge.packs.declarations import one_of
from rulejudge.packs.model import Form
from rulejudge.packs.pack import BUNDLED, Pack, cached_on_pack
from rulejudge.text import files
from rulejudge.text.tables import place_of

COMMON = BUNDLED / "encodings" / "common"
REACH = COMMON / "reach.lp"
PLAYING = COMMON / "search" / "playing.lp"
# A pack's files. A small game may keep all of its logic at the top.
DECIDING = ("*.lp", "model/**/*.lp", "rules/**/*.lp", "cards/**/*.lp")
EXPLAINING = ("explain/**/*.lp",)
SEARCHING = ("search/*.lp", "search/players/*.lp")
SWITCHES = ("in-force", "reading")
# networkx stands in for these statements. They are never grounded; they tell the slicer what it depends on.
MEASURED = (
    Statement("steps(G,S,T,N) :- measure(G,S), not halts(R,G,T)", Place()),
    Statement("detour(R,G,S,T,N) :- probe(G,S), not halts(R,G,T)", Place()),
    Statement("obstacle(R,G,S,T,N) :- probe(G,S), not halts(R,G,T)", Place()),
)


@cached_on_pack()
def file_statements(pack: Pack, path: Path) -> list[Statement]:
    return statements(files.read(path), str(path))


def _statements(pack: Pack, paths: Iterable[Path]) -> list[Statement]:
    return [statement for path in paths for statement in file_statements(pack, path)]


def own_files(pack: Pack, patterns: Iterable[str]) -> list[Path]:
    return [path for pattern in patterns for path in pack.files("encodings", pattern)]


def own_statements(pack: Pack, patterns: Iterable[str]) -> list[Statement]:
    return _statements(pack, own_files(pack, patterns))


def house_statements(pack: Pack) -> list[Statement]:
    """The statements that other folders lay over the game's own."""
    paths = own_files(pack, (*DECIDING, *EXPLAINING, *SEARCHING))
    return _statements(pack, (path for path in paths if not path.is_relative_to(pack.roots[0] / "encodings")))


def _action_text(form: Form) -> str:
    """A form's term in the logic, with a variable for each argument."""
    variables = ",".join(f"Argument{place}" for place in range(len(form.arguments)))
    return form.name.replace("-", "_") + (f"({variables})" if variables else "")


def _move_statements(pack: Pack) -> Iterator[Statement]:
    """One bridge for each verb, so that the slicer can tell the verbs apart."""
    for form in pack.moves.values():
        action, verb = _action_text(form), form.name.replace("-", "_")
        place = pack.table("moves").places[form.name]
        tried = f"tries({action},Piece,move(Piece,{action}))"
        yield Statement(f"{tried} :- listing({verb}), candidate({action},Piece), listing_for(Piece)", place)
        yield Statement(f"verb({verb},Piece,Move) :- tries({action},Piece,Move)", place)


def _released_names() -> Iterator[Statement]:
    for predicate in PREDICATES:
        if predicate.released_as:
            released = predicate._replace(name=predicate.released_as)
            yield Statement(f"{predicate.usage} :- {released.usage}", Place())


def _optional_files(pack: Pack) -> list[Path]:
    """A pack must ask for these, since their predicates might mean something else in it."""
    available = {path.stem.replace("_", "-"): path for path in sorted(COMMON.glob("optional/*.lp"))}
    place = place_of(pack.table("game"), "uses")
    return [available[one_of(name, available, "optional module", place, "uses")] for name in pack.manifest["uses"]]


@cached_on_pack()
def common_statements(pack: Pack) -> list[Statement]:
    """All the logic that the pack does not write itself."""
    paths = [path for path in sorted(COMMON.glob("*.lp")) if path != REACH]
    return [*_statements(pack, [*paths, *_optional_files(pack)]), *_move_statements(pack), *_released_names()]


def _base(pack: Pack) -> list[Statement]:
    if len(pack.roots) > 1:
        check_additions(pack, house_statements(pack))
    return [*common_statements(pack), *own_statements(pack, (*DECIDING, *EXPLAINING))]


@cached_on_pack()
def referee_program(pack: Pack) -> Program:
    return Program([*_base(pack), *MEASURED], SWITCHES)


@cached_on_pack()
def search_program(pack: Pack) -> Program:
    """The referee's logic with the pack's policies and planners."""
    searching = [*file_statements(pack, PLAYING), *own_statements(pack, SEARCHING)]
    return Program([*_base(pack), *searching, *MEASURED], SWITCHES, for_searches=True)


@cached_on_pack()
def symbolic_program(pack: Pack) -> Program:
    """The referee's logic with distances derived rather than measured, for boards that are still a choice."""
    boundaries = own_statements(pack, ["search/boundaries.lp"])
    return Program([*_base(pack), *file_statements(pack, REACH), *boundaries], SWITCHES)
