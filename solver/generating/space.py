"""One scene and one family of requests, grounded once, in which clingo looks for positions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import clingo

from rulejudge.generating import sides
from rulejudge.generating.choices import REQUEST, Choices, Picks
from rulejudge.logic.programs import COMMON
from rulejudge.logic.session import Session, to_atom
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.pack import logic_name
from rulejudge.terms import Atom, Term, functor, spell
from rulejudge.text import files

_CONFLICTS = 20_000  # after this many, the best position so far will do
_MISSES = 25  # proposals in a row that may come to nothing before the space is given up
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


class SearchSpace:
    def __init__(self, choices: Choices, options: RulingOptions, seed: int, copies: int) -> None:
        self.choices, self.options, self.seed, self.copies = choices, options, seed, copies

    @cached_property
    def _session(self) -> Session:
        session = Session("--opt-mode=opt", f"--solve-limit={_CONFLICTS}", "--warn=none")
        session.add_facts([*(("side", side) for side in range(self.copies)), *self.choices.search_facts(self.seed)])
        facts = [fact for options in self.choices.options.values() for facts in options for fact in facts]
        texts = sides.copies(self.choices.slice.statements, self.choices.kind, facts, self.copies)
        session.ground([], files.read(COMMON / "search" / "witness.lp") + "#show pick/3. #show shows/2.", texts)
        return session

    def _best(self, wanted: Sequence[tuple[Atom, bool]], guards: Sequence[int] = ()) -> list[Atom]:
        """The shown atoms of the best model in which these atoms hold, or do not. Empty if there is none."""
        literals = [(self._session.literal(atom), holds) for atom, holds in wanted]
        if any(holds and not literal for literal, holds in literals):
            return []
        assumptions = [*guards, *(literal if holds else -literal for literal, holds in literals if literal)]
        found: list[Sequence[clingo.Symbol]] = []
        self._session.control.solve(assumptions, on_model=lambda model: found.append(model.symbols(shown=True)))
        return [to_atom(symbol) for symbol in found[-1]] if found else []

    def _solve(self, wanted: Sequence[tuple[Atom, bool]], guards: Sequence[int] = ()) -> list[Picks] | None:
        """The picks of each side in that model."""
        picks = [atom[1:] for atom in self._best(wanted, guards) if atom[0] == "pick"]
        each_side: list[Picks] = [
            {name: option for at, name, option in picks if at == side} for side in range(self.copies)
        ]
        return each_side if picks else None

    @cached_property
    def _usual(self) -> Picks:
        """The picks of side 0 that are not the search's to make."""
        settled = {**self.choices.scene.base.readings, **self.options.readings}
        picks: dict[Term, int] = {name: 0 for name in self.choices.options if functor(name) in ("rule", "dispute")}
        chosen = {
            ("dispute", name): list(self.choices.pack.disputes[name].readings).index(each)
            for name, each in settled.items()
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
                (("differs", side, name), name in departure)
                for name in dict.fromkeys([*self.choices.options, *departure])
            )
            if departure:
                yield ("flips", side, side - 1 if goal.in_series else 0), True
        if goal.boundary:
            yield ("on-boundary", goal.boundary), True
        if goal.answer and self.choices.kind == "check":
            yield ("allowed",), goal.answer == "true"
        elif goal.answer:
            shown = [to_atom(atom.symbol) for atom in self._session.control.symbolic_atoms.by_signature("shows", 2)]
            yield next((atom for atom in shown if atom[1] == 0 and spell(atom[2][-1]) == goal.answer), ("never",)), True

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
                picks = {
                    name: picks[name] for name in (*facts, REQUEST) if vary_squares or not self.choices.is_square(name)
                }
            literals = [self._session.literal(("pick", 0, *pick)) for pick in picks.items()]
            with control.backend() as backend:
                backend.add_rule([], [guard, *literals])

    def neighbour(self, goal: Goal, picks: Picks) -> Picks | None:
        """The nearest position or request that differs in one fact and has another answer.

        If it can, that is the answer which the rule stood in the way of, since then the change shows the rule.
        """
        wanted: list[tuple[Atom, bool]] = [(("pick", 0, *pick), True) for pick in picks.items()]
        without_rule = self._best([*wanted, *self._conditions(goal)]) if goal.rules else []
        likewise = [(atom, True) for atom in without_rule if atom[:2] == ("shows", 1)]
        wanted += [(("differs", 1, name), False) for name in self._usual]
        wanted += [(("one-change",), True), (("flips", 1, 0), True), (("unsound", 1), False)]
        same_request = (("differs", 1, REQUEST), False)
        found = self._solve([*wanted, same_request, *likewise]) if likewise else None
        found = found or self._solve([*wanted, same_request]) or self._solve(wanted)
        return found[1] if found else None
