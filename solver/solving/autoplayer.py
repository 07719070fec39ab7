"""Plays a game through the logic with no person at the table. Every search and simulation is built on this."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from rulejudge.logic.batches import Grounder
from rulejudge.logic.programs import search_program
from rulejudge.logic.session import to_symbol
from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.positions.changes import CHANGES, changed
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.referee.counting import check_countable
from rulejudge.referee.dice import DICE_GOALS, chance_of
from rulejudge.referee.legality import legal_among
from rulejudge.referee.request_facts import move_facts, move_from
from rulejudge.solving.soundness import is_altered, is_sound, sound_facts
from rulejudge.terms import Atom, Term, named, ordered

WIN = "win"
_STANDING = ("verdict", "forced", "prefers", "tells", "lined-up")
LISTING_GOALS = ("legal", "skips", "luck", "opposed", "inexact")
_STEP = ("legal", "needs", "implies", "writes", "favours", "round-ends", "idle", *CHANGES)


@dataclass(frozen=True)
class MoveResult:
    """One way that a move can go."""

    before: Position
    typed: Request
    atoms: frozenset[Atom]

    @cached_property
    def position(self) -> Position:
        return changed(self.before, self.atoms)

    @property
    def changes(self) -> frozenset[Atom]:
        return frozenset(atom for atom in self.atoms if atom[0] in CHANGES)

    @property
    def move(self) -> Request:
        """The move with its dice and choices written in."""
        details: dict[str, list[Term]] = {}
        for name, _, value in named(self.atoms, "writes"):
            details.setdefault(name, []).append(value)
        return self.typed.telling(details)

    @cached_property
    def favour(self) -> int:
        return sum(atom[2] for atom in self.atoms if atom[0] == "favours")

    @property
    def dice(self) -> frozenset[Atom]:
        return frozenset(atom for atom in self.atoms if atom[0] == "die")

    @property
    def lots(self) -> frozenset[Atom]:
        """The details that luck decided without a die."""
        return frozenset(atom for atom in self.atoms if atom[0] == "by-lot")

    @property
    def ends_round(self) -> bool:
        """Whether a new round begins with it."""
        return ("round-ends",) in self.atoms

    @property
    def idle(self) -> bool:
        return ("idle", self.typed.term) in self.atoms


@dataclass(frozen=True)
class Standing:
    """How a position stands: decided, or with a forced move, or with the policy's moves, the best first."""

    verdict: tuple[Term, Term] | None
    forced: Request | None
    preferred: Sequence[tuple[Term, Request]]
    lined_up: Sequence[Request] = ()  # the moves that it expects to make, in order

    @property
    def won(self) -> bool:
        return bool(self.verdict and self.verdict[0] == WIN)

    def forces(self, move: Request) -> bool:
        return bool(self.forced and self.forced.term == move.term)


@dataclass(frozen=True)
class Choice:
    """What the mover picks: one move, or a draw among several."""

    moves: Sequence[Request]
    opposed: bool


@dataclass(frozen=True)
class Listing:
    """Every legal move that a search needs, in the policy's order."""

    choices: Sequence[Choice]
    exact: bool = True  # whether no other move could matter


class Autoplayer:
    def __init__(self, options: RulingOptions, facts: Iterable[Atom]) -> None:
        self.options = replace(options, compare=False, guess=False)
        self.facts = list(facts)
        if ("with-cards",) not in self.facts and ("without-cards",) not in self.facts:
            self.facts.append(("without-cards",))

    def worlds(
        self, position: Position, goals: Sequence[str], facts: Iterable[Atom] = (), one_of: Sequence[Atom] = ()
    ) -> Worlds:
        program = search_program(position.pack)
        given = [*self.facts, *sound_facts(position.pack, self.options.off), *facts]
        return Worlds(position, goals, given, self.options, program, one_of=one_of)

    def grounder(self, starts: Sequence[Position], goals: tuple[str, ...], facts: Iterable[Atom] = ()) -> Grounder:
        """For deriving these goals in many positions at once, which play reaches from these."""
        given = [*self.facts, *sound_facts(starts[0].pack, self.options.off), *facts]
        return Grounder(starts, goals, given, self.options)

    def is_sound(self, position: Position, proof: str) -> bool:
        return is_sound(position.pack, self.options.off, proof)

    def knowing(self, *facts: Atom) -> "Autoplayer":
        return Autoplayer(self.options, [*self.facts, *facts])

    def model(self, position: Position, goals: Sequence[str], facts: Iterable[Atom] = ()) -> frozenset[Atom] | None:
        return self.worlds(position, goals, facts).session.first()

    def standing(self, position: Position, facts: Iterable[Atom] = ()) -> Standing:
        return standing_in(position, self.model(position, _STANDING, facts) or frozenset())

    def listing(self, position: Position, standing: Standing) -> Listing:
        forced = standing.forced
        # The referee lets a piece make another legal move in place of a forced one. A house rule may leave it some.
        if forced and not is_altered(position.pack, self.options.off):
            return Listing([Choice([forced], opposed=False)])
        facts = listing_all(position, [forced.actor] if forced else ())
        return listing_in(position, standing, self.model(position, LISTING_GOALS, facts) or frozenset())

    def results(self, position: Position, move: Request) -> Iterator[MoveResult]:
        """Each legal way that the move can go."""
        worlds = self.worlds(position, (*_STEP, *DICE_GOALS, "by-lot", "chosen-first"), move_facts(position, move))
        check_countable(worlds.session)
        for atoms in list(worlds.session.models()):
            if is_playable(move, atoms):
                yield MoveResult(position, move, atoms)

    def extreme(self, position: Position, move: Request, best: bool = True) -> MoveResult | None:
        """The way that suits the players best, or worst."""
        results = list(self.results(position, move))
        if not results:
            return None
        favour = (max if best else min)(result.favour for result in results)
        return min((result for result in results if result.favour == favour), key=lambda result: str(result.move))

    def sample(self, position: Position, move: Request, rng: Random) -> MoveResult | None:
        """One way that the move goes, by its true chance."""
        worlds = self.worlds(position, (*_STEP, *DICE_GOALS), move_facts(position, move))
        check_countable(worlds.session)
        models = [atoms for atoms in worlds.session.models() if is_playable(move, atoms)]
        if len(models) > 1:
            # The solver's own order may differ from run to run, and a seed must not.
            models.sort(key=lambda atoms: sorted(repr(atom) for atom in atoms if atom[0] in ("die", "writes")))
            models = rng.choices(models, [float(chance_of(atoms)) for atoms in models])
        return MoveResult(position, move, models[0]) if models else None

    def candidates(self, position: Position, standing: Standing, rng: Random | None = None) -> Iterator[Request]:
        """The moves to try, in order: the policy's, with ties drawn by lot, and then any other."""
        if standing.forced:
            yield standing.forced
            return
        for score in ordered({score for score, _ in standing.preferred})[::-1]:
            tied = [move for each, move in standing.preferred if each == score]
            yield from rng.sample(tied, len(tied)) if rng else tied
        others = [move for choice in self.listing(position, standing).choices for move in choice.moves]
        yield from rng.sample(others, len(others)) if rng else others


def is_playable(move: Request, atoms: frozenset[Atom]) -> bool:
    return ("legal", move.term) in atoms and not any(atom[0] in ("needs", "implies") for atom in atoms)


def told_in(atoms: frozenset[Atom]) -> dict[Term, dict[str, list[Term]]]:
    """The details that the policy tells with each move."""
    told: dict[Term, dict[str, list[Term]]] = {}
    for move, name, _, value in named(atoms, "tells"):
        told.setdefault(move, {}).setdefault(name, []).append(value)
    return told


def standing_in(position: Position, atoms: frozenset[Atom]) -> Standing:
    told = told_in(atoms)
    ranked = sorted(named(atoms, "prefers"), key=lambda entry: -entry[1])
    forced = named(atoms, "forced")
    lined_up = sorted(named(atoms, "lined-up"), key=lambda entry: to_symbol(entry[1]))

    def request(move: Atom) -> Request:
        return move_from(position, move).telling(told.get(move, {}))

    return Standing(
        next(iter(named(atoms, "verdict")), None),
        move_from(position, forced[0][0]) if forced else None,
        [(score, request(move)) for move, score in ranked],
        [request(move) for move, _ in lined_up],
    )


def listing_all(position: Position, actors: Sequence[str] = ()) -> list[Atom]:
    """The facts that list the moves of these pieces, or of all."""
    facts: list[Atom] = [*(("listing", verb) for verb in position.pack.moves), ("pass", "list")]
    return facts + [("listing-for", actor) for actor in actors or (*position.kinds, *position.pack.sides)]


def listing_in(position: Position, standing: Standing, atoms: frozenset[Atom]) -> Listing:
    forced = standing.forced
    rank = {move.term: place for place, (_, move) in reversed(list(enumerate(standing.preferred)))}
    draws: dict[Term, Term] = dict(named(atoms, "luck"))
    groups: dict[Term, list[Request]] = {forced.term: [forced]} if forced else {}
    for move in sorted(legal_among(position, atoms), key=lambda move: rank.get(move.term, len(rank))):
        if ("skips", move.term) not in atoms and not standing.forces(move):
            groups.setdefault(draws.get(move.term, move.term), []).append(move)
    choices = [Choice(moves, ("opposed", moves[0].term) in atoms) for moves in groups.values()]
    return Listing(choices, ("inexact",) not in atoms)
