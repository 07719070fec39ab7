"""The steps of a simulated game. Each yields its tasks, so that those of many games can be grounded together."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import TypeVar

from rulejudge.errors import bad
from rulejudge.logic.batches import Answer, Grounder, Task
from rulejudge.logic.states import State
from rulejudge.packs.pack import REFEREE
from rulejudge.positions.changes import CHANGES
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.referee.legality import legal_among
from rulejudge.referee.request_facts import fitting_move_facts, move_from
from rulejudge.solving.autoplayer import Autoplayer, MoveResult, is_playable, listing_all, told_in
from rulejudge.terms import Atom, Term, named, ordered

Result = TypeVar("Result")
Steps = Generator[tuple[Grounder, Task], Answer, Result]

CALLS = ("to-throw", "face-to-throw", "pooled", "to-pick")
PLAYING = ("legal", "needs", "implies", "writes", "round-ends", "likely-next", *CHANGES, *CALLS)
_ADVISING = ("verdict", "forced", "advised", "tells", "jointly", "near-the-end", *PLAYING)
_LISTING = ("legal", "skips")
_NO_CALLS: frozenset[Atom] = frozenset()
BOOKKEEPING = ("move", REFEREE, "continue")
_MOST_PASSES = 20


@lru_cache(maxsize=256)
def _sorted_calls(calls: frozenset[Atom]) -> list[tuple[Term, int, list[Term], list[int]]]:
    """For each detail: how many dice, or none for a choice; its values; and their weights."""
    found = []
    for detail, count, die in named(calls, "to-throw"):
        faces = [(value, weight) for name, value, weight in named(calls, "face-to-throw") if name == die]
        found.append((detail, count, [value for value, _ in faces], [weight for _, weight in faces]))
    offers = named(calls, "to-pick")
    for detail in dict.fromkeys(detail for detail, _ in offers):
        values = [value for name, value in offers if name == detail]
        found.append((detail, 0, values, [1] * len(values)))
    return found


def drawn(calls: frozenset[Atom], luck: str) -> frozenset[Atom]:
    """The dice and the lots that are called for. Each detail has its own stream, so they may be drawn in any order."""
    facts: list[Atom] = []
    for detail, count, values, weights in _sorted_calls(calls):
        fallen = Random(f"{luck}:{detail}").choices(values, weights, k=count or 1)
        if not count:
            facts.append(("chosen", detail, fallen[0]))
            continue
        if ("pooled", detail) in calls:
            fallen = ordered(fallen)[::-1]
        facts += [("die", detail, index, value) for index, value in enumerate(fallen, 1)]
    return frozenset(facts)


def calls_in(atoms: Iterable[Atom]) -> frozenset[Atom]:
    return frozenset(atom for atom in atoms if atom[0] in CALLS)


@dataclass(frozen=True)
class Advice:
    verdict: tuple[Term, Term] | None
    forced: Request | None
    best: Sequence[Request]  # the policy's, which tie
    jointly: bool  # those of different pieces may be made at once
    near_the_end: bool
    tried: MoveResult | None  # the likely move, if it is legal


class Stepper:
    def __init__(self, autoplayer: Autoplayer, starts: Sequence[Position]) -> None:
        self.autoplayer = autoplayer  # for what a batch cannot settle
        # Bookkeeping is a third of all moves, and does nothing unless it is due, so it is always worth a try.
        self.usual_next = BOOKKEEPING if "forced-moves" in starts[0].pack.manifest["uses"] else None
        self._advising = autoplayer.grounder(starts, _ADVISING, [("advising",)])
        self._playing = autoplayer.grounder(starts, (*PLAYING, "margin"))
        self._listing = autoplayer.grounder(starts, _LISTING)
        self._usual: dict[Term, frozenset[Atom]] = {}  # the dice that each sort of task last called for

    def _with_dice(self, grounder: Grounder, task: Task, luck: str, sort: Term | None) -> Steps[Answer]:
        """Ground it until the dice that it is given are those that it calls for. A good guess saves a pass."""
        guess = calls = self._usual.get(sort, _NO_CALLS) if sort else _NO_CALLS
        given = drawn(guess, luck)
        for _ in range(_MOST_PASSES):
            atoms = yield grounder, Task(task.state, task.facts | given)
            if atoms is None:
                return (yield from self._with_dice(grounder, task, luck, None)) if guess else None
            before, calls = calls, calls_in(atoms)
            wanted = given if calls == before else drawn(calls, luck)
            if wanted == given:
                if sort:
                    self._usual[sort] = calls
                return atoms
            given = wanted
        raise bad("The game's logic is at fault: the dice that a move calls for never settle.")

    def advice(
        self, state: State, luck: str, trying: Atom | None = None, turned_down: Iterable[Atom] = ()
    ) -> Steps[Advice]:
        """The move that is likely to be next is tried in the same grounding."""
        position, facts = state.position, [("turned-down", move) for move in turned_down]
        tried = move_from(position, trying) if trying else None
        task = Task(state, frozenset([*facts, *(fitting_move_facts(tried) if tried else ())]))
        atoms = yield from self._with_dice(self._advising, task, luck, ("advice", tried.form.name if tried else ""))
        if atoms is None:
            tried, atoms = None, self.autoplayer.model(position, _ADVISING, [("advising",), *facts]) or frozenset()
        forced = [atom[1] for atom in atoms if atom[0] == "forced"]
        if forced:
            best = []
        else:
            told = told_in(atoms)
            best = [move_from(position, move).telling(told.get(move, {})) for (move,) in named(atoms, "advised")]
        return Advice(
            next(iter(named(atoms, "verdict")), None),
            move_from(position, ordered(forced)[0]) if forced else None,
            best,
            ("jointly",) in atoms,
            ("near-the-end",) in atoms,
            MoveResult(position, tried, atoms) if tried and is_playable(tried, atoms) else None,
        )

    def legal(self, state: State) -> Steps[list[Request]]:
        """For when the policy has nothing to offer."""
        facts = frozenset(listing_all(state.position))
        atoms = yield self._listing, Task(state, facts)
        if atoms is None:
            atoms = self.autoplayer.model(state.position, _LISTING, facts) or frozenset()
        return [move for move in legal_among(state.position, atoms) if ("skips", move.term) not in atoms]

    def play(self, state: State, move: Request, luck: str) -> Steps[MoveResult | None]:
        """One way that the move goes, by its true chance. None if it cannot be played."""
        task = Task(state, frozenset(fitting_move_facts(move)))
        atoms = yield from self._with_dice(self._playing, task, luck, (move.form.name, move.actor))
        if atoms is None:
            return self.autoplayer.sample(state.position, move, Random(luck))
        return MoveResult(state.position, move, atoms) if is_playable(move, atoms) else None

    def play_together(self, state: State, moves: Sequence[Request]) -> Steps[frozenset[Atom] | None]:
        """What moves change that have no bearing on each other. None unless all are legal and need no dice."""
        atoms = yield self._playing, Task(state, frozenset(fact for move in moves for fact in fitting_move_facts(move)))
        if atoms is None or calls_in(atoms) or not all(is_playable(move, atoms) for move in moves):
            return None
        return atoms

    def margins(self, state: State) -> Steps[dict[str, int]]:
        atoms = yield self._playing, Task(state, frozenset([("summing-up",)]))
        return dict(named(atoms or (), "margin"))
