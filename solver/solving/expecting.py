"""Searches for the exact chance of a win under the best play of both sides. The logic supplies every node."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rulejudge.logic.batches import Task
from rulejudge.logic.states import State
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.referee.dice import chance_of
from rulejudge.referee.request_facts import fitting_move_facts
from rulejudge.solving.autoplayer import (
    LISTING_GOALS,
    Autoplayer,
    Choice,
    MoveResult,
    is_playable,
    listing_all,
    listing_in,
    standing_in,
)
from rulejudge.solving.bounds import ruled_out
from rulejudge.solving.gambles import ONE, ZERO, Kind, Node, back_up, frontier, settle
from rulejudge.solving.soundness import LISTING, is_altered
from rulejudge.solving.stepping import PLAYING, calls_in
from rulejudge.terms import Atom, functor, named

_DEEP, _BROAD = 48, 20  # nodes in a batch
_FEW_CHOICES = 4
_LOOKING = ("verdict", "forced", "prefers", "also-tells", "alike", "summed-up", "rounds-left", *LISTING_GOALS)


class Place(NamedTuple):
    """A position in the search."""

    state: State
    rounds: int | None  # that are left, if the user has set a limit
    mover: str = ""  # who made the last move that was not forced
    by_dice: bool = False  # whether they led here


class Attempt(NamedTuple):
    place: Place
    move: Request
    forced: bool
    opposed: bool


class Expander:
    """Asks the logic what follows from a node. Several searches may share one, and so what it remembers."""

    def __init__(self, autoplayer: Autoplayer, position: Position) -> None:
        self.autoplayer = autoplayer.knowing(("exhaustive",), ("careful",))
        self.looking = self.autoplayer.grounder([position], _LOOKING, [("advising",)])
        self.playing = self.autoplayer.grounder([position], (*PLAYING, "idle"))
        self.altered = is_altered(position.pack, autoplayer.options.off)
        self.all_listed = autoplayer.is_sound(position, LISTING)
        self.ruled_out = lru_cache(2048)(self._ruled_out)
        self._enumerated = lru_cache(512)(self._enumerate)

    def _ruled_out(self, position: Position, rounds: int) -> bool:
        return ruled_out(self.autoplayer, position, rounds)

    def _enumerate(self, position: Position, move: Request) -> list[MoveResult]:
        return sorted(self.autoplayer.results(position, move), key=lambda result: (-result.favour, str(result.move)))

    def look(self, places: Sequence[Place]) -> Iterator[frozenset[Atom]]:
        tasks = [Task(place.state, frozenset(listing_all(place.state.position))) for place in places]
        for task, atoms in zip(tasks, self.looking.answers(tasks), strict=True):
            if atoms is None:
                facts = [("advising",), *task.facts]
                atoms = self.autoplayer.model(task.state.position, _LOOKING, facts) or frozenset()
            yield atoms

    def play(self, attempts: Sequence[Attempt]) -> Iterator[list[MoveResult]]:
        """Each way that each move can go. Most have no dice, and are grounded together."""
        tasks = [Task(each.place.state, frozenset(fitting_move_facts(each.move))) for each in attempts]
        for attempt, atoms in zip(attempts, self.playing.answers(tasks), strict=True):
            position = attempt.place.state.position
            if atoms is None or calls_in(atoms):
                yield self._enumerated(position, attempt.move)
            else:
                yield [MoveResult(position, attempt.move, atoms)] if is_playable(attempt.move, atoms) else []


class ChanceSearch:
    def __init__(self, expander: Expander, start: Place) -> None:
        self.expander, self.nodes = expander, 0
        self.places: dict[object, Node] = {}
        self.ways: dict[tuple[Node, Node], MoveResult] = {}  # how an attempt leads to a place
        self._twins: dict[object, Node] = {}
        self.root = self._node(start)
        self.finished = False

    def _node(self, place: Place) -> Node:
        key = place.state.key, place.rounds
        if key not in self.places:
            self.places[key] = Node(place)
        return self.places[key]

    def run(self, budget: int) -> Iterator[None]:
        """Search until the chance is known or so many moves have been played. It yields after each batch."""
        while nodes := frontier(self.root, _DEEP, _BROAD):
            places = [node for node in nodes if isinstance(node.label, Place)]
            attempts = [node for node in nodes if isinstance(node.label, Attempt)][: budget - self.nodes]
            if not places and not attempts:
                return
            self.nodes += len(attempts)
            for node, atoms in zip(places, self.expander.look([node.label for node in places]), strict=True):
                self._open_place(node, node.label, atoms)
            for node, results in zip(attempts, self.expander.play([node.label for node in attempts]), strict=True):
                self._open_attempt(node, node.label, results)
            back_up([*places, *attempts])
            yield
        settle(self.root)
        self.finished = True

    def _open_place(self, node: Node, place: Place, atoms: frozenset[Atom]) -> None:
        position = place.state.position
        standing = standing_in(position, atoms)
        if standing.verdict or place.rounds == 0:
            value = ONE if standing.won and place.rounds != 0 else ZERO
            node.fix(value, value)
            return
        if (twin := self._twin(node, place, atoms)) is not node:
            node.branch(Kind.OURS, [twin])
            return
        choices = listing_in(position, standing, atoms).choices
        if forced := standing.forced:
            # The referee lets a piece make another legal move in place of a forced one, if a house rule leaves it any.
            choices = [each for each in choices if each.moves[0].actor == forced.actor]
            choices = choices if self.expander.altered else choices[:1]
        left = min(filter(None, (place.rounds, *(rounds for (rounds,) in named(atoms, "rounds-left")))), default=None)
        # The planner's bound costs several nodes. It is tried as another piece begins to move, and in the last round
        # also where the choice is small, which is mostly before some dice.
        begins = all(each.moves[0].actor != place.mover for each in choices)
        narrows = left == 1 and len(choices) <= _FEW_CHOICES and not place.by_dice
        if left and not forced and (begins or narrows) and self.expander.ruled_out(position, left):
            node.fix(ZERO, ZERO)
            return
        node.incomplete = ("inexact",) in atoms or not self.expander.all_listed
        if not choices:
            node.fix(ZERO, ONE if node.incomplete else ZERO)
            return
        children = [
            child for each in choices for child in self._options(place, each, standing.forces(each.moves[0]), atoms)
        ]
        node.branch(Kind.THEIRS if all(each.opposed for each in choices) else Kind.OURS, children)

    def _twin(self, node: Node, place: Place, atoms: frozenset[Atom]) -> Node:
        """The first node that the logic says has the same chance as this one."""
        aside = {name for (name,) in named(atoms, "summed-up")}
        if not aside:
            return node
        rest = frozenset(table for name, table in place.state.tables.items() if name not in aside)
        return self._twins.setdefault((rest, tuple(named(atoms, "alike")), place.rounds), node)

    def _options(self, place: Place, choice: Choice, forced: bool, atoms: frozenset[Atom]) -> Iterator[Node]:
        attempts = [Node(Attempt(place, move, forced, choice.opposed)) for move in choice.moves]
        if len(attempts) > 1:  # a draw among equals
            yield Node().branch(Kind.DICE, attempts, [Fraction(1, len(attempts))] * len(attempts))
            return
        yield attempts[0]
        for move, detail, value in named(atoms, "also-tells"):
            if move == choice.moves[0].term:
                yield Node(Attempt(place, choice.moves[0].telling({detail: [value]}), forced, choice.opposed))

    def _open_attempt(self, node: Node, attempt: Attempt, results: Sequence[MoveResult]) -> None:
        if not results:  # it needs what a search cannot give, so it could lead anywhere
            node.fix(ZERO, ONE)
            return
        chooser = Kind.THEIRS if attempt.opposed else Kind.OURS
        # What is chosen first, then how the dice fall, then any lot, and then what is chosen in view of them.
        tree: dict[object, dict[frozenset[Atom], dict[frozenset[Atom], list[MoveResult]]]] = {}
        for result in results:
            early = {detail for (detail,) in named(result.atoms, "chosen-first")}
            first = frozenset(atom for atom in result.atoms if atom[0] == "writes" and functor(atom[1]) in early)
            tree.setdefault(first, {}).setdefault(result.dice, {}).setdefault(result.lots, []).append(result)
        reached: dict[frozenset[Atom], Node] = {}

        def after(result: MoveResult) -> Node:
            if result.changes not in reached:
                place = attempt.place
                rounds = place.rounds - 1 if place.rounds and result.ends_round else place.rounds
                mover = place.mover if attempt.forced else attempt.move.actor
                reached[result.changes] = self._node(
                    Place(place.state.after(result.changes), rounds, mover, bool(result.dice))
                )
                self.ways.setdefault((node, reached[result.changes]), result)
            return reached[result.changes]

        def fall(by_lot: dict[frozenset[Atom], list[MoveResult]]) -> Node:
            free = [after(result) for result in by_lot.get(frozenset(), ())]
            lots = [_among(chooser, [after(each) for each in group]) for lot, group in by_lot.items() if lot]
            return _among(chooser, [*free, _among(Kind.UNSURE, lots)] if lots else free)

        gambles = []
        for by_dice in tree.values():
            weights: dict[Node, Fraction] = {}
            for by_lot in by_dice.values():
                child = fall(by_lot)
                weights[child] = weights.get(child, ZERO) + chance_of(next(iter(by_lot.values()))[0].atoms)
            total = sum(weights.values())  # less than one where a preset rules some dice out
            shares = [weight / total for weight in weights.values()]
            gambles.append(Node().branch(Kind.DICE, list(weights), shares) if len(shares) > 1 else next(iter(weights)))
        node.branch(chooser, gambles)


def _among(kind: Kind, nodes: Sequence[Node]) -> Node:
    different = list(dict.fromkeys(nodes))
    return Node().branch(kind, different) if len(different) > 1 else different[0]


def best_child(node: Node) -> Node | None:
    """What whoever chooses here should do, as far as is known."""
    if node.kind is Kind.THEIRS:
        return min(node.children, key=lambda child: (child.high, child.low))
    return node.best


def has_twin(node: Node) -> bool:
    """Whether it is a place whose moves are those of another, which is its one child."""
    return isinstance(node.label, Place) and any(isinstance(child.label, Place) for child in node.children)
