"""A thin layer over clingo: facts go in as symbols, never as text, and atoms come out as plain tuples."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import clingo

from rulejudge.errors import bad
from rulejudge.logic.predicates import ARITIES
from rulejudge.logic.statements import Statement
from rulejudge.terms import Atom, Term, as_term

# A slice leaves inputs undefined, which `audit` checks instead; and #max { A; B } is plain arithmetic here.
_QUIET = ("--warn=no-atom-undefined", "--warn=no-global-variable")


@lru_cache(maxsize=20_000)
def to_symbol(term: Term) -> clingo.Symbol:
    if isinstance(term, int):
        return clingo.Number(term)
    name, *arguments = term if isinstance(term, tuple) else (term,)
    return clingo.Function(name.replace("-", "_"), [to_symbol(argument) for argument in arguments])


@lru_cache(maxsize=20_000)
def to_term(symbol: clingo.Symbol) -> Term:
    kind = symbol.type  # each property is a call into clingo
    if kind == clingo.SymbolType.Number:
        return symbol.number
    if kind != clingo.SymbolType.Function:
        return str(symbol)
    name, arguments = symbol.name.replace("_", "-"), symbol.arguments
    return (name, *map(to_term, arguments)) if arguments else name


def to_atom(symbol: clingo.Symbol) -> Atom:
    term = to_term(symbol)
    return term if isinstance(term, tuple) else (term,)


def _atoms(symbols: Iterable[clingo.Symbol]) -> frozenset[Atom]:
    return frozenset(map(to_atom, symbols))


def showing(goals: Iterable[str]) -> str:
    return "#show. " + " ".join(f"#show {goal.replace('-', '_')}/{n}." for goal in goals for n in ARITIES[goal])


class Session:
    """One clingo program, grounded in parts."""

    def __init__(self, *options: str, observer: clingo.Observer | None = None) -> None:
        self.messages: list[str] = []
        messages = self.messages  # a bound method here would tie the session and its control in a cycle
        self.control = clingo.Control([*_QUIET, "--models=0", *options], logger=lambda _, text: messages.append(text))
        if observer:
            self.control.register_observer(observer)
        self._parts = self._choices = 0

    def add_facts(self, facts: Iterable[Atom]) -> None:
        self.add_symbols(map(to_symbol, facts))

    def add_symbols(self, facts: Iterable[clingo.Symbol]) -> None:
        with self.control.backend() as backend:
            for fact in facts:
                backend.add_rule([backend.add_atom(fact)])

    def add_choices(self, choices: Iterable[Sequence[Sequence[Atom]]]) -> list[list[int]]:
        """Make each choice hold exactly one of its options, which are sets of facts. Returns the options' literals."""
        # Only facts go through the backend: after a choice made there, clingo 5.8 can leave out instances of a rule.
        groups = [list(enumerate(options)) for options in choices]
        first, self._choices = self._choices, self._choices + len(groups)
        picks = [[("engine-pick", group, number) for number, _ in each] for group, each in enumerate(groups, first)]
        offered = [
            ("engine-gives", group, number, as_term(fact))
            for group, each in enumerate(groups, first)
            for number, facts in each
            for fact in facts
        ]
        self.add_facts(offered)
        lines = [f"{{ engine_pick({group}, 0..{len(each) - 1}) }} = 1" for group, each in enumerate(groups, first)]
        for name, arity in sorted({(fact[0], len(fact) - 1) for each in groups for _, facts in each for fact in facts}):
            atom = f"{name.replace('-', '_')}({','.join(f'A{place}' for place in range(arity))})"
            lines.append(f"{atom} :- engine_pick(G, N), engine_gives(G, N, {atom}), G >= {first}")
        # Left shown, each option would cost `consequences` a model of its own.
        self.ground([], "#show.", texts=lines)
        return [[self.literal(pick) for pick in each] for each in picks]

    def ground(
        self,
        statements: Sequence[Statement],
        extra: str = "",
        texts: Iterable[str] | None = None,
        context: object = None,
    ) -> None:
        """Ground the statements, or texts that stand for them. Any message from clingo is a fault in the pack."""
        self._parts += 1
        part = f"part{self._parts}"
        lines = (statement.text for statement in statements) if texts is None else texts
        try:
            self.control.add(part, [], "".join(f"{line}.\n" for line in lines) + extra)
            self.control.ground([(part, [])], context)
        except RuntimeError as error:
            self.messages.append(str(error))
        if self.messages:
            line = re.match(r"<block>:([0-9]+)", self.messages[0])
            at_fault = statements[min(int(line[1]), len(statements)) - 1].place if line and statements else None
            message = " ".join(re.sub(r"<block>:[0-9:-]+ (error: |info: )?", "", self.messages[0]).split())
            raise bad(f"The game's logic is at fault: {message[:300]}", at_fault)

    def grounded(self, predicate: str) -> list[Atom]:
        """Every atom of a predicate that can hold in some model."""
        name = predicate.replace("-", "_")
        found = (self.control.symbolic_atoms.by_signature(name, arity) for arity in ARITIES[predicate])
        return sorted(_atoms(atom.symbol for atoms in found for atom in atoms), key=repr)

    def facts(self, predicates: Iterable[str]) -> frozenset[Atom]:
        """The atoms of these predicates that grounding alone has shown to hold."""
        signatures = ((name.replace("-", "_"), arity) for name in predicates for arity in ARITIES[name])
        found = (atom for each in signatures for atom in self.control.symbolic_atoms.by_signature(*each))
        return _atoms(atom.symbol for atom in found if atom.is_fact)

    def literal(self, atom: Atom) -> int:
        found = self.control.symbolic_atoms[to_symbol(atom)]
        return found.literal if found else 0

    def models(self, assumptions: Sequence[int] = (), mode: str = "auto") -> Iterator[frozenset[Atom]]:
        self.control.configuration.solve.enum_mode = mode  # type: ignore[union-attr]
        with self.control.solve(assumptions=list(assumptions), yield_=True) as handle:
            for model in handle:
                yield _atoms(model.symbols(shown=True))

    def tally(self, groups: Sequence[Sequence[Atom]]) -> None:
        """Have `tallies` count, for each of these groups, how many of its atoms hold."""
        literals = [[self.literal(atom) for atom in group] for group in groups]
        with self.control.backend() as backend:
            for place, group in enumerate(literals):
                backend.add_minimize(len(groups) - place, [(literal, 1) for literal in group if literal])
        self.control.configuration.solve.opt_mode = "enum"  # type: ignore[union-attr]

    def tallies(self, assumptions: Sequence[int], most: int) -> list[tuple[int, ...]]:
        """The counts in each model, up to `most` models. They are read as costs, which is far faster than as atoms."""
        solving: Any = self.control.configuration.solve
        solving.enum_mode, solving.models = "auto", most
        found: list[tuple[int, ...]] = []
        try:
            self.control.solve(assumptions=list(assumptions), on_model=lambda model: found.append(tuple(model.cost)))
        finally:
            solving.models = 0
        return found

    def first(self, assumptions: Sequence[int] = ()) -> frozenset[Atom] | None:
        models = self.models(assumptions)
        try:
            return next(models, None)
        finally:
            models.close()  # type: ignore[attr-defined]

    def only_model(self) -> Sequence[clingo.Symbol] | None:
        """What is shown of the model, if there is exactly one."""
        found: list[Sequence[clingo.Symbol]] = []
        self.control.configuration.solve.models = 2  # type: ignore[union-attr]
        self.control.solve(on_model=lambda model: found.append(model.symbols(shown=True)))
        return found[0] if len(found) == 1 else None

    def satisfiable(self, assumptions: Sequence[int], conflicts: int) -> bool | None:
        """Whether there is a model, or None if that many conflicts do not settle it."""
        solving: Any = self.control.configuration.solve
        solving.solve_limit = str(conflicts)
        try:
            return self.control.solve(assumptions=list(assumptions), on_model=lambda _: False).satisfiable
        finally:
            solving.solve_limit = "umax"

    def consequences(self, mode: str, assumptions: Sequence[int] = ()) -> frozenset[Atom]:
        """What holds in every model (cautious) or in some (brave)."""
        found: list[Sequence[clingo.Symbol]] = []
        self.control.configuration.solve.enum_mode = mode  # type: ignore[union-attr]
        self.control.solve(
            assumptions=list(assumptions), on_model=lambda model: found.append(model.symbols(shown=True))
        )
        if not found:
            raise bad("The game's logic is at fault: it has no model for this position.")
        return _atoms(found[-1])
