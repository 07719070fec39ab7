"""One stage, grounded once, in which clingo looks for positions."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TypeVar

import clingo

from rulejudge.generating import sides
from rulejudge.generating.choices import REQUEST, Choices, Options, Picks
from rulejudge.generating.reading import nearness
from rulejudge.logic.session import Session, to_atom
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.pack import logic_name
from rulejudge.terms import Atom, Term, functor, spell

_CONFLICTS = 20_000  # after this many, the best position so far will do
_SUBJECTS = 3
_MISSES = 25  # proposals in a row that may come to nothing before the space is given up
Found = TypeVar("Found")
Answer = str | tuple[str, ...]  # as it is typed, or the members of a list


@dataclass(frozen=True)
class Goal:
    """What a position must show. Each rule, switched off, must change the answer."""

    rules: tuple[str, ...] = ()
    dispute: str | None = None
    boundary: str | None = None
    answer: Answer | None = None
    in_series: bool = False  # the rules are switched off one after another, and each step must change it

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.rules, self.dispute) if self.dispute else self.rules

    @property
    def copies(self) -> int:
        """How many copies of the logic are compared."""
        return max(2, len(self.names) + 1)

    def __str__(self) -> str:
        return " with ".join(filter(None, (*self.rules, self.dispute, self.boundary))) or "your conditions"


class SearchSpace:
    def __init__(
        self, choices: Choices, options: RulingOptions, seed: int, copies: int, goal: Goal | None = None
    ) -> None:
        """A space that serves only one goal is quicker to ground, since no other rule or dispute has a switch."""
        self.choices, self.options, self.seed, self.copies, self._only = choices, options, seed, copies, goal

    @cached_property
    def _readings(self) -> dict[str, str]:
        settled = {**self.choices.stage.base.readings, **self.options.readings}
        return {name: settled.get(name, dispute.default) for name, dispute in self.choices.pack.disputes.items()}

    @cached_property
    def _switches(self) -> Options:
        """Option 0 is the table's own."""
        pack, switches = self.choices.pack, Options()

        def may_switch(name: str) -> bool:
            return self.choices.mentions(name) and (not self._only or name in self._only.names)

        for rule in (rule for rule in pack.rules if rule not in pack.off):
            switches["rule", logic_name(rule)] = [[("in-force", logic_name(rule))], *([[]] if may_switch(rule) else [])]
        for name, usual in self._readings.items():
            others = [each for each in pack.disputes[name].readings if each != usual and may_switch(name)]
            switches["dispute", name] = [[("reading", name, reading)] for reading in (usual, *others)]
        return switches

    def _preferences(self) -> Iterator[Atom]:
        """What witness.lp reads, beyond the choices."""
        rng, choices = Random(self.seed), self.choices
        yield from (("switch", ("rule", logic_name(rule)), logic_name(rule)) for rule in choices.pack.rules)
        yield from (("fact", name) for name in choices.options if functor(name) in ("piece", "key", REQUEST))
        for number, text in enumerate(choices.stage.requests):
            yield ("lot", REQUEST, number, rng.randrange(4))
            for place, word in enumerate(re.split("[ ,]", text)):
                yield ("word", number, place, int(word) if word.isdecimal() else word)
        for name, variable in choices.variables.items():
            yield ("ranked", name)
            yield from (("lot", name, number + 1, rng.randrange(4)) for number in range(len(variable.values)))

    @cached_property
    def _session(self) -> Session:
        choices = self.choices
        session = Session("--opt-mode=opt", f"--solve-limit={_CONFLICTS}", "--warn=none")
        session.add_facts(("engine-side", side) for side in range(self.copies))
        session.add_facts([*choices.search_facts(), *choices.option_facts(self._switches), *self._preferences()])
        everything = (*choices.options.values(), *self._switches.values())
        facts = [fact for options in everything for facts in options for fact in facts]
        texts = sides.copies(choices.slice.statements, choices.kind, facts, self.copies)
        session.ground([], sides.search_logic("picking", "witness") + "#show pick/3. #show shows/2.", texts)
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

    def _conditions(self, goal: Goal) -> Iterator[tuple[Atom, bool]]:
        departures: list[Term] = [("rule", logic_name(rule)) for rule in goal.rules]
        departures += [("dispute", goal.dispute)] if goal.dispute else []
        yield from ((("pick", 0, name, 0), True) for name in self._switches)
        yield ("unsound", 0), False
        for side in range(1, self.copies):
            departure = departures[0 if goal.in_series else side - 1 : side]
            yield from (
                (("differs", side, name), name in departure)
                for name in dict.fromkeys([*self.choices.options, *self._switches, *departure])
            )
            if departure:
                yield ("flips", side, side - 1 if goal.in_series else 0), True
        if goal.boundary:
            yield ("on-boundary", goal.boundary), True
        if goal.answer is not None:
            yield from self._answering(goal.answer)

    def _answering(self, answer: Answer) -> Iterator[tuple[Atom, bool]]:
        """A list must have these members and no others. Any other value need only be among what is shown."""
        if self.choices.kind == "check":
            yield ("allowed",), answer == "true"
            return
        shown = [to_atom(atom.symbol) for atom in self._session.control.symbolic_atoms.by_signature("shows", 2)]
        ours = [atom for atom in shown if atom[1] == 0]
        words = (answer,) if isinstance(answer, str) else answer
        for word in words:
            yield next((atom for atom in ours if spell(atom[2][-1]) == word), ("never",)), True
        if not isinstance(answer, str):
            yield from ((atom, False) for atom in ours if spell(atom[2][-1]) not in words)

    def witnesses(
        self, goal: Goal, vary_squares: bool, confirm: Callable[[Picks], Found | None], patience: int = _MISSES
    ) -> Iterator[Found]:
        """Smallest positions that meet the goal, as `confirm` makes them out.

        None holds all the facts of an earlier one that was confirmed. Unless `vary_squares`, squares do not count.
        """
        conditions, control, misses = list(self._conditions(goal)), self._session.control, 0
        with control.backend() as backend:
            guard = backend.add_atom()
            backend.add_rule([guard], choice=True)
        while misses < patience and (found := self._solve(conditions, [guard])):
            result, picks = confirm(found[0]), found[0]
            misses = 0 if result else misses + 1
            if result:
                yield result
            if result is not None:
                facts = {name: picks[name] for name in picks if picks[name] and name not in self._switches}
                picks = {
                    name: picks[name] for name in (*facts, REQUEST) if vary_squares or not self.choices.is_square(name)
                }
            literals = [self._session.literal(("pick", 0, *pick)) for pick in picks.items()]
            with control.backend() as backend:
                backend.add_rule([], [guard, *literals])

    def citing(self, rules: Sequence[str]) -> Picks | None:
        """A smallest position whose ruling cites all these rules. If it can, it is that of a legal move."""
        wanted = [*self._conditions(Goal()), *((("cites", 0, logic_name(rule)), True) for rule in rules)]
        found = self._solve([*wanted, (("allowed",), True)]) or self._solve(wanted)
        return found[0] if found else None

    def neighbour(self, goal: Goal, picks: Picks) -> Picks | None:
        """The nearest position or request that differs in one fact and has another answer.

        If it can, that is the fact which the rule is about, and the answer which the rule stood in the way of.
        """
        wanted: list[tuple[Atom, bool]] = [(("pick", 0, *pick), True) for pick in picks.items()]
        without_rule = self._best([*wanted, *self._conditions(goal)]) if goal.rules else []
        likewise = [(atom, True) for atom in without_rule if atom[:2] == ("shows", 1)]
        wanted += [(("differs", 1, name), False) for name in self._switches]
        wanted += [(("one-change",), True), (("flips", 1, 0), True), (("unsound", 1), False)]
        same_request = (("differs", 1, REQUEST), False)
        attempts = [[same_request, *likewise]] if likewise else []
        subjects = [[same_request, (("change", name), True)] for name in self._subjects(goal, picks)]
        attempts = [*([*each, *likewise] for each in subjects), *attempts, *subjects, [same_request], []]
        found = next(filter(None, (self._solve([*wanted, *attempt]) for attempt in attempts)), None)
        return found[1] if found else None

    def _subjects(self, goal: Goal, picks: Picks) -> list[Term]:
        """The variables whose present facts the goal's rules read most directly."""
        ranks = {}
        for name in self.choices.variables:
            facts = self.choices.options[name][picks[name]]
            if near := [rank for fact in facts if (rank := nearness(self.choices.pack, goal.rules, fact))]:
                ranks[name] = min(near)
        return sorted(ranks, key=ranks.__getitem__)[:_SUBJECTS]
