"""What a pack says about a position before any search: the values that it lacks, and what a search assumes."""

from dataclasses import dataclass

from rulejudge.packs.model import KeyPath
from rulejudge.positions.changes import CHANGES, changed
from rulejudge.positions.facts import Layout
from rulejudge.positions.position import Position
from rulejudge.referee.judging import needed
from rulejudge.referee.ruling import Reason
from rulejudge.referee.wording import deciding, reasons
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.soundness import PLANNER
from rulejudge.terms import named, spell

_GOALS = (
    "decks-offered",
    "needs",
    "rounds-left",
    "limited-by",
    "no-plan",
    "dispute-matters",
    "assumes",
    "relaxes",
    "inexact",
    *CHANGES,
)


@dataclass(frozen=True)
class Survey:
    position: Position  # without whatever the chosen readings say could not have arisen
    missing: list[KeyPath]
    rounds_left: int | None
    limited_by: tuple[Reason, ...]  # why no more are left
    no_plan: str | None  # why a search could find none
    disputes: list[str]
    assumptions: list[str]
    relaxations: list[str]
    exact: bool  # whether the listed moves are all that matter here
    staged: bool  # whether a win leads on to further stages
    decks: list[str]  # that a simulation can deal


def survey(autoplayer: Autoplayer, position: Position, question: str) -> Survey:
    facts = [("pass", "survey"), ("asked", question)]
    atoms = autoplayer.model(position, _GOALS, facts) or frozenset()
    missing = needed(position, atoms)
    layouts = [
        item
        for value in position.values.values()
        if isinstance(value, tuple)
        for item in value
        if isinstance(item, Layout)
    ]
    for layout in layouts:
        later = position.changed({**position.values, **dict(layout.entries)})
        missing += needed(later, autoplayer.model(later, ["needs"], [*facts, ("pass", "preview")]) or ())
    wording = position.pack.table("solving")
    return Survey(
        changed(position, atoms),
        sorted(set(missing)),
        min((rounds for (rounds,) in named(atoms, "rounds-left")), default=None),
        reasons(position, ((rule, 0, detail) for rule, detail in named(atoms, "limited-by"))),
        next((str(wording.get(name, name)) for (name,) in named(atoms, "no-plan")), None),
        [spell(name) for (name,) in named(atoms, "dispute-matters")],
        [str(wording.get(name, name)) for (name,) in named(atoms, "assumes")],
        [str(wording.get(name, name)) for (name,) in named(atoms, "relaxes")],
        ("inexact",) not in atoms,
        bool(layouts),
        [spell(name) for (name,) in named(atoms, "decks-offered")],
    )


def obstacles(autoplayer: Autoplayer, position: Position) -> tuple[Reason, ...]:
    """The facts and rules that block a win however long the game lasts."""
    if not autoplayer.is_sound(position, PLANNER):
        return ()
    causes = autoplayer.model(position, ["decides"], [("pass", "cause")]) or frozenset()
    if causes:  # a house rule may cite itself whatever is asked
        causes -= autoplayer.model(position, ["decides"]) or frozenset()
    return deciding(position, causes)
