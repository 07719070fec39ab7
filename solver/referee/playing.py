"""Plays moves through the logic, and carries out whatever is forced between them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from rulejudge import limits
from rulejudge.errors import bad
from rulejudge.logic.programs import referee_program
from rulejudge.logic.slicing import Program
from rulejudge.logic.worlds import Consequences, RulingOptions, Worlds
from rulejudge.positions.changes import CHANGES, changed
from rulejudge.positions.facts import split_fact
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.referee.judging import cannot_tell, departures, hint, missing_keys
from rulejudge.referee.legality import check_one, is_legal
from rulejudge.referee.request_facts import move_facts, move_from
from rulejudge.referee.results import Event
from rulejudge.referee.ruling import Hint, Ruling
from rulejudge.referee.wording import particulars, rule_named
from rulejudge.terms import NOTHING, Atom, functor, named, natural, spell
from rulejudge.text.spelling import listed

STEP_GOALS = ("legal", "needs", "happens", "implies", "open", "offers", "round-ends", "idle", *CHANGES)
Grounded = dict[object, tuple[Worlds, Consequences]]


class Step(Enum):
    NOT_PLAYED = auto()
    FORCED = auto()
    CHOSEN = auto()


def events_of(position: Position, move: Request, atoms: Iterable[Atom], forced: bool) -> list[Event]:
    events = []
    for name, _, detail in sorted(named(atoms, "happens"), key=lambda event: (natural(event[1]), natural(event[2]))):
        rule = rule_named(position.pack, name)
        events.append(
            Event(particulars(position, rule, detail) or rule.statement, rule.id, rule.source, str(move), forced)
        )
    return events


def _doubts(position: Position, derived: Consequences) -> list[Atom]:
    """The changes that differ between worlds. A value that was unknown before may simply stay unknown."""
    return [
        atom
        for atom in derived.doubtful(("legal", *CHANGES))
        if atom[0] not in ("sets", "drops", "forgets") or split_fact(position.pack, atom[1])[1] not in position.omitted
    ]


def _detail_hints(move: Request, derived: Consequences) -> list[Hint]:
    """The dice and choices that the move must state."""
    asked = {key[1] for (key,) in named(derived.possible, "needs") if isinstance(key, tuple) and key[0] == "detail"}
    names = {functor(slot) for (slot,) in named(derived.certain, "open") or named(derived.possible, "open")}
    hints = []
    for detail in (*move.form.arguments, *move.form.details):
        if detail.name in asked | names:
            options = [spell(value) for slot, value in named(derived.possible, "offers") if slot == detail.name]
            choice = f"Choose from {listed(options, 'or')}." if options else "The dice as they fell."
            choice = "A further die is called for." if detail.name in dict(move.details) else choice
            hints.append(Hint(detail.name, choice, f"{move.actor} {move.form.usage}"))
    return hints


def stands_for(typed: Request, forced: Request) -> bool:
    """Whether a player has typed a move that the referee would have made anyway."""
    if (typed.actor, typed.form.name) != (forced.actor, forced.form.name):
        return False
    return all(value in (NOTHING, forced.arguments[name]) for name, value in typed.arguments.items())


@dataclass
class Game:
    """A game in progress. A move that is refused leaves it as it was."""

    position: Position
    options: RulingOptions
    events: list[Event] = field(default_factory=list)
    disputed: dict[str, None] = field(default_factory=dict)
    played: tuple[Atom, ...] = ()
    waiting: Ruling | None = None  # why a forced step could not be taken
    behind: bool = False  # a move has been played, and what it forces has not
    program: Program | None = None  # a search gives its own, which says when a new round begins
    new_rounds: int = 0
    idled: bool = False  # by that program, the last move that was not forced did nothing of note
    facts: Sequence[Atom] = ()  # for the logic that says what is forced
    only_checking: bool = False  # the last move will be ruled on, and not played
    overruling: bool = False
    wants_dice: bool = False  # dice must be told even where they change nothing, as they lie on the table to be read
    grounded: Grounded | None = None  # for a caller that takes forced steps twice

    def copy(self) -> "Game":
        return replace(self, events=list(self.events), disputed=dict(self.disputed))

    def _ground(self, goals: Sequence[str], facts: Sequence[Atom]) -> tuple[Worlds, Consequences]:
        key = None if self.grounded is None else (self.position, *goals, *facts)
        if self.grounded is not None and key in self.grounded:
            return self.grounded[key]
        worlds = Worlds(self.position, goals, facts, self.options, self.program)
        found = worlds, worlds.consequences(worlds.assuming({}))
        if self.grounded is not None:
            self.grounded[key] = found
        return found

    def _note_disputes(self, worlds: Worlds, predicates: Sequence[str], usual: Consequences) -> None:
        def verdict(derived: Consequences) -> frozenset[Atom]:
            return frozenset(atom for atom in derived.possible if atom[0] in predicates)

        if worlds.disputes and worlds.consequences().doubtful(predicates):
            for readings in departures(
                self.position.pack,
                worlds.disputes,
                verdict(usual),
                lambda r: verdict(worlds.consequences(worlds.assuming(r))),
            ):
                self.disputed.update(dict.fromkeys(readings))

    def _attempt(self, move: Request, forced: bool) -> Ruling | Request | None:
        """Play one move. Returns why it cannot be played, or an optional step that it passes over, or None."""
        position = self.position
        worlds, derived = self._ground(STEP_GOALS, [*move_facts(position, move), ("playing",)])
        if earlier := named(derived.certain, "implies"):
            return move_from(position, earlier[0][0])
        doubts = _doubts(position, derived)
        if self.overruling and not forced:
            doubts = [atom for atom in doubts if atom[0] != "legal"]
        elif ("legal", move.term) not in derived.possible:
            return check_one(position, move, self.options)
        untold = {functor(slot) for (slot,) in named(derived.certain, "open")} if self.wants_dice and not forced else ()
        lacks_dice = any(each.name in untold and each.type in position.pack.numbers for each in move.form.details)
        if doubts or lacks_dice or named(derived.possible, "needs"):
            hints = _detail_hints(move, derived) or [
                hint(position, key) for key in missing_keys(worlds, derived, doubts)
            ]
            ruling = cannot_tell(hints)
            lacking = (f"more for {key}" if key in dict(move.details) else key for key in ruling.missing)
            return replace(ruling, summary=f"Cannot play '{move}' without {listed(lacking)}.")
        self._note_disputes(worlds, ("legal", *CHANGES), derived)
        self._carry_out(move, derived, forced)
        return None

    def _carry_out(self, move: Request, derived: Consequences, forced: bool) -> None:
        self.events += events_of(self.position, move, derived.certain, forced)
        self.played += (move.term,)
        if ("round-ends",) in derived.certain:
            self.new_rounds += 1
        if not forced:
            self.idled = ("idle", move.term) in derived.certain
        self.position = changed(self.position, derived.certain)

    def step(self, move: Request) -> Step:
        """Play a move in one grounding, if it is legal as it stands and no other move comes first."""
        facts = [*move_facts(self.position, move), ("playing",), *self.facts]
        worlds = Worlds(self.position, (*STEP_GOALS, "forced"), facts, self.options, self.program)
        derived = worlds.consequences(worlds.assuming({}))
        forced = named(derived.possible, "forced")
        held_up = any(atom[0] in ("implies", "needs") for atom in derived.possible) or derived.doubtful(["forced"])
        if held_up or forced not in ([], [(move.term,)]) or ("legal", move.term) not in derived.certain:
            return Step.NOT_PLAYED
        if _doubts(self.position, derived):
            return Step.NOT_PLAYED
        self._carry_out(move, derived, bool(forced))
        self.behind = True
        return Step.FORCED if forced else Step.CHOSEN

    def _replaces(self, typed: Request, forced: Request) -> bool:
        """Whether the typed move is the forced one, or another that the same piece may make instead."""
        if stands_for(typed, forced):
            return True
        return self._preempts(typed) or (typed.actor == forced.actor and is_legal(self.position, typed, self.options))

    def _preempts(self, typed: Request) -> bool:
        """Whether the logic lets the typed move cut in ahead of anything that is forced."""
        facts = move_facts(self.position, typed)
        if not referee_program(self.position.pack).slice(["preempts"], [*facts, *self.position.facts]).statements:
            return False
        worlds = Worlds(self.position, ["preempts"], facts, self.options.under({}))
        return ("preempts", typed.term) in worlds.session.consequences("brave")

    def settle(self, typed: Request | None = None) -> None:
        """Carry out forced moves until there is a choice, a missing fact, an outcome, or the move typed next."""
        self.waiting, self.behind = None, False
        for _ in range(limits.FORCED_STEPS):
            worlds, derived = self._ground(["forced"], self.facts)
            self._note_disputes(worlds, ["forced"], derived)
            forced = [move_from(self.position, move) for (move,) in named(derived.certain, "forced")]
            if not forced or (typed and self._replaces(typed, forced[0])):
                self.behind = bool(forced)
                return
            obstacle = self._attempt(forced[0], forced=True)
            if obstacle is not None:
                self.waiting = obstacle if isinstance(obstacle, Ruling) else None
                return
        raise bad("The game's logic is at fault: its forced moves never end.")

    def catch_up(self, typed: Request | None = None) -> None:
        if self.behind:
            self.settle(typed)

    def _play(self, move: Request) -> Ruling | None:
        self.catch_up(move)
        start, passed = self.position, set()
        for _ in range(limits.PIECES):
            self.catch_up(move)
            obstacle = self._attempt(move, forced=False)
            before = self.position
            if obstacle is None:
                self.behind = True
                return None
            if isinstance(obstacle, Request):
                if obstacle.term in passed:  # a whole round has gone by, and the move is no nearer
                    return check_one(start, move, self.options)
                passed.add(obstacle.term)
                if (refusal := self._play(obstacle)) is not None:
                    return replace(refusal, summary=f"'{obstacle}' comes before '{move}'. {refusal.summary}")
                continue
            if obstacle.answer is False:  # a position typed by hand may still have forced steps to take first
                self.settle(move)
            if self.position is before:
                return obstacle
        raise bad("The game's logic is at fault: the steps before this move never end.")

    def play(self, move: Request) -> Ruling | None:
        """Play a move, after whatever it passes over. Returns the ruling that stops it, if any."""
        trial = replace(self, events=list(self.events))
        refusal = trial._play(move)
        if refusal is None:
            vars(self).update(vars(trial))
        return refusal

    def overrule(self, move: Request) -> Ruling | None:
        """Play a move whatever forbids it. Only a missing fact can stop it."""
        self.overruling = True
        try:
            return self.play(move)
        finally:
            self.overruling = False

    def leading_to(self, move: Request) -> Position:
        """The position in which a move would be judged, after whatever is forced and whatever it passes over."""
        trial = self.copy()
        for _ in range(limits.PIECES):
            trial.catch_up(move)
            _, derived = trial._ground(["implies"], [*move_facts(trial.position, move), ("playing",)])
            earlier = named(derived.certain, "implies")
            if not earlier or trial.play(move_from(trial.position, earlier[0][0])) is not None:
                break
        return trial.position
