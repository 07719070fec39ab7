"""One scene and one family of requests, grounded once, in which clingo looks for positions."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, TypeVar

import clingo

from rulejudge.generating import sides
from rulejudge.generating.scenes import Scene, Variable, placed
from rulejudge.logic.programs import COMMON, symbolic_program
from rulejudge.logic.session import Session, to_term
from rulejudge.logic.slicing import Slice
from rulejudge.logic.worlds import Options, fresh_names
from rulejudge.packs.model import PIECES
from rulejudge.packs.pack import logic_name
from rulejudge.positions.cards import sheet_facts
from rulejudge.positions.grammar import read_moves
from rulejudge.positions.position import Position, facts_of, key_term
from rulejudge.positions.schema import key_at
from rulejudge.referee.questions import read_question
from rulejudge.referee.requests import detail_facts, move_facts
from rulejudge.terms import Atom, Term, spell
from rulejudge.text import files

REQUEST = "request"
_PIECE_COST = 3
_CONFLICTS = 20_000  # after this many, the best position so far will do
_MISSES = 25  # proposals in a row that may come to nothing before the space is given up
Picks = Mapping[Term, int]
Found = TypeVar("Found")


@dataclass(frozen=True)
class Goal:
    """What a position must show. Each rule, switched off, must change the answer."""

    rules: tuple[str, ...] = ()
    dispute: str | None = None
    boundary: str | None = None
    answer: str | None = None
    in_series: bool = False  # the rules are switched off one after another, and each step must change it

    def __str__(self) -> str:
        return " with ".join(filter(None, (*self.rules, self.dispute, self.boundary))) or "your conditions"


class Space:
    def __init__(
        self, scene: Scene, kind: str, requests: Sequence[str], options: Options, seed: int, copies: int
    ) -> None:
        self.scene, self.kind, self.requests, self.pack = scene, kind, requests, scene.pack
        self.options, self.seed, self.copies = options, seed, copies

    def _request_facts(self, text: str) -> list[Atom]:
        base = self.scene.base
        if self.kind != "query":
            return move_facts(base, read_moves(text, base.scope)[0])
        question = read_question(base, text, self.pack.questions)
        return [("asked", question.action), *detail_facts(question)]

    @cached_property
    def _facts(self) -> dict[Term, list[list[Atom]]]:
        """The facts that each option of each variable gives. Option 0 of a key or a piece leaves it out."""
        pack, base = self.pack, self.scene.base
        varied = {variable.path for variable in self.scene.variables}
        owned: dict[str | None, list[Atom]] = {name: [] for name in (None, *self.scene.optional)}
        for path in (path for path in (*base.settled, *base.omitted) if path not in varied):
            facts = (
                facts_of(pack, path, base.settled[path])
                if path in base.settled
                else [("unknown", key_term(pack, path))]
            )
            owned[path[1] if path[0] == PIECES and path[1] in owned else None] += facts
        options: dict[Term, list[list[Atom]]] = {
            "fixed": [[*owned.pop(None), *sheet_facts(pack), *fresh_names(pack, base.kinds, 6)]]
        }
        options |= {("piece", number): [[], facts] for number, facts in enumerate(owned.values())}
        for number, variable in enumerate(self.scene.variables):
            printed = (
                facts_of(pack, variable.path, base.settled[variable.path]) if variable.path in base.settled else ()
            )
            values = [list(facts_of(pack, variable.path, value)) for value in variable.values]
            options["key", number] = [list(printed), *values]
        return {**options, REQUEST: [self._request_facts(text) for text in self.requests]}

    @cached_property
    def slice(self) -> Slice:
        goals = (*sides.SHOWN[self.kind], *sides.CITING[self.kind], *sides.UNSOUND[self.kind], "boundary")
        facts = (fact for options in self._facts.values() for facts in options for fact in facts)
        return symbolic_program(self.pack).slice(goals, facts)

    @cached_property
    def _text(self) -> str:
        return " ".join(statement.text for statement in self.slice.statements)

    def mentions(self, name: str) -> bool:
        return logic_name(name).replace("-", "_") in self._text

    @cached_property
    def _variables(self) -> dict[Term, Variable]:
        """The keys that can bear on these requests, and those that a position cannot do without."""
        keys = {("key", number): variable for number, variable in enumerate(self.scene.variables)}
        return {
            name: each
            for name, each in keys.items()
            if key_at(self.pack, each.path).fact in self.slice.predicates or each.path[-1] == "at"
        }

    @cached_property
    def _options(self) -> dict[Term, list[list[Atom]]]:
        options = {name: each for name, each in self._facts.items() if name[0] != "key" or name in self._variables}  # type: ignore[index]
        for rule in (logic_name(rule) for rule in self.pack.rules if rule not in self.pack.manifest["off"]):
            options["rule", rule] = [[("in-force", rule)], []][: 1 + self.mentions(rule)]
        for dispute in (each for each in self.pack.disputes.values() if self.mentions(each.id)):
            options["dispute", dispute.id] = [[("reading", dispute.id, reading)] for reading in dispute.readings]
        return options

    def _search_facts(self) -> Iterator[Atom]:
        rng, optional = Random(self.seed), self.scene.optional
        yield from (("side", side) for side in range(self.copies))
        for name, options in self._options.items():
            for number, facts in enumerate(options):
                terms = (fact if fact[1:] else fact[0] for fact in facts if fact[0] in self.slice.predicates)
                yield from (("gives", name, number, term) if options[1:] else ("given", term) for term in terms)
                yield ("option", name, number)
        yield from (("switch", ("rule", logic_name(rule)), logic_name(rule)) for rule in self.pack.rules)
        for number in range(len(optional)):
            yield from (("fact", ("piece", number)), ("cost", ("piece", number), 1, _PIECE_COST))
        yield ("fact", REQUEST)
        for number, text in enumerate(self.requests):
            yield ("lot", REQUEST, number, rng.randrange(4))
            words = re.split("[ ,]", text)
            yield from (
                ("word", number, place, int(word) if word.isdecimal() else word) for place, word in enumerate(words)
            )
            yield from (
                ("refers", REQUEST, number, ("piece", optional.index(word))) for word in words if word in optional
            )
        for name, variable in self._variables.items():
            yield from (("fact", name), ("ranked", name), *[("needed", name)] * variable.needed)
            if variable.path[0] == PIECES and variable.path[1] in optional:
                yield ("owns", ("piece", optional.index(variable.path[1])), name)
            for number, value in enumerate(variable.values, 1):
                named = value if variable.member else (value,)
                yield from (
                    ("refers", name, number, ("piece", optional.index(each))) for each in named if each in optional
                )
                yield from (("cost", name, number, int(not variable.needed)), ("lot", name, number, rng.randrange(4)))

    @cached_property
    def _session(self) -> Session:
        session = Session("--opt-mode=opt", f"--solve-limit={_CONFLICTS}", "--warn=none")
        session.add_facts(self._search_facts())
        facts = [fact for options in self._options.values() for facts in options for fact in facts]
        texts = sides.copies(self.slice.statements, self.kind, facts, self.copies)
        session.ground([], files.read(COMMON / "search" / "witness.lp") + "#show pick/3.", texts)
        return session

    def _solve(self, wanted: Sequence[tuple[Atom, bool]], guards: Sequence[int] = ()) -> list[Picks] | None:
        """The picks of each side in the best model in which these atoms hold, or do not."""
        literals = [(self._session.literal(atom), holds) for atom, holds in wanted]
        if any(holds and not literal for literal, holds in literals):
            return None
        assumptions = [*guards, *(literal if holds else -literal for literal, holds in literals if literal)]
        found: list[Sequence[clingo.Symbol]] = []
        self._session.control.solve(assumptions, on_model=lambda model: found.append(model.symbols(shown=True)))
        atoms: list[Any] = [to_term(symbol) for symbol in found[-1]] if found else []
        return (
            [{name: option for _, at, name, option in atoms if at == side} for side in range(self.copies)]
            if found
            else None
        )

    @cached_property
    def _usual(self) -> Picks:
        """The picks of side 0 that are not the search's to make."""
        settled = {**self.scene.base.readings, **self.options.readings}
        picks: dict[Term, int] = {name: 0 for name in self._options if name[0] in ("rule", "dispute")}  # type: ignore[index]
        chosen = {
            ("dispute", name): list(self.pack.disputes[name].readings).index(each) for name, each in settled.items()
        }
        return picks | {name: option for name, option in chosen.items() if name in picks}

    def _conditions(self, goal: Goal) -> Iterator[tuple[Atom, bool]]:
        departures: list[Term] = [("rule", logic_name(rule)) for rule in goal.rules]
        departures += [("dispute", goal.dispute)] if goal.dispute else []
        yield from ((("pick", 0, name, option), True) for name, option in self._usual.items())
        yield ("unsound", 0), False
        for side in range(1, self.copies):
            departure = departures[0 if goal.in_series else side - 1 : side]
            yield from (
                (("differs", side, name), name in departure) for name in dict.fromkeys([*self._options, *departure])
            )
            yield from [(("flips", side, side - 1 if goal.in_series else 0), True)] * bool(departure)
        if goal.boundary:
            yield ("on-boundary", goal.boundary), True
        if goal.answer and self.kind == "check":
            yield ("allowed",), goal.answer == "true"
        elif goal.answer:
            shown: Any = [
                to_term(atom.symbol) for atom in self._session.control.symbolic_atoms.by_signature("shows", 2)
            ]
            yield next((atom for atom in shown if atom[1] == 0 and spell(atom[2][-1]) == goal.answer), ("never",)), True

    def _is_square(self, name: Term) -> bool:
        return name in self._variables and key_at(self.pack, self._variables[name].path).type == "square"

    def witnesses(self, goal: Goal, vary_squares: bool, confirm: Callable[[Picks], Found | None]) -> Iterator[Found]:
        """Smallest positions that meet the goal, as `confirm` makes them out.

        None holds all the facts of an earlier one that was confirmed. Unless `vary_squares`, squares do not count.
        """
        conditions, control, misses = list(self._conditions(goal)), self._session.control, 0
        with control.backend() as backend:
            guard = backend.add_atom()
            backend.add_rule([guard], choice=True)
        while misses < _MISSES and (found := self._solve(conditions, [guard])):
            result, picks = confirm(found[0]), found[0]
            misses = 0 if result else misses + 1
            if result:
                yield result
            if result is not None:
                facts = {name: picks[name] for name in picks if picks[name] and name not in self._usual}
                picks = {name: picks[name] for name in (*facts, REQUEST) if vary_squares or not self._is_square(name)}
            literals = [self._session.literal(("pick", 0, *pick)) for pick in picks.items()]
            with control.backend() as backend:
                backend.add_rule([], [guard, *literals])

    def neighbour(self, picks: Picks) -> Picks | None:
        """The nearest position or request that differs in one fact and has another answer."""
        wanted: list[tuple[Atom, bool]] = [(("pick", 0, *pick), True) for pick in picks.items()]
        wanted += [(("differs", 1, name), False) for name in self._usual]
        wanted += [(("one-change",), True), (("flips", 1, 0), True), (("unsound", 1), False)]
        found = self._solve([*wanted, (("differs", 1, REQUEST), False)]) or self._solve(wanted)
        return found[1] if found else None

    def realised(self, picks: Picks) -> tuple[Position, str]:
        chosen = {each: each.values[picks[name] - 1] for name, each in self._variables.items() if picks[name]}
        absent = {name for number, name in enumerate(self.scene.optional) if not picks["piece", number]}
        return placed(self.scene, chosen, absent), self.requests[picks[REQUEST]]
