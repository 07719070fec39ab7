"""What a search may choose on one stage, and the facts that each choice gives to the logic."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from rulejudge.generating import sides
from rulejudge.generating.stages import Stage, Variable
from rulejudge.generating.trials import Trial
from rulejudge.logic.programs import symbolic_program
from rulejudge.logic.slicing import Program, Slice
from rulejudge.logic.worlds import fresh_names, name_ranks
from rulejudge.packs.model import KeyPath
from rulejudge.packs.pack import logic_name
from rulejudge.positions.cards import citations, sheet_facts
from rulejudge.positions.facts import facts_of, key_term
from rulejudge.positions.grammar import read_moves
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.schema import key_at
from rulejudge.referee.questions import read_question
from rulejudge.referee.request_facts import detail_facts, move_facts
from rulejudge.terms import Atom, Term, as_term

REQUEST = "request"
_PIECE_COST = 3
Picks = Mapping[Term, int]
Options = dict[Term, list[list[Atom]]]  # for each variable, the facts that each of its options gives


def request_facts(position: Position, kind: str, text: str) -> list[Atom]:
    if kind in ("check", "apply"):
        playing: list[Atom] = [("playing",)] if kind == "apply" else []
        return [*move_facts(position, read_moves(text, position.scope)[0]), *playing]
    pack = position.pack
    question = read_question(position, text, pack.odds if kind == "odds" else pack.questions)
    return [("weighed" if kind == "odds" else "asked", question.action), *detail_facts(question)]


class Choices:
    def __init__(self, stage: Stage, program: Program | None = None, goals: Sequence[str] | None = None) -> None:
        """Beyond the answer and what spoils it, the logic derives these goals. Otherwise it cites its rules."""
        self.stage, self.kind, self.pack = stage, stage.kind, stage.pack
        self._program, self._goals = program or symbolic_program(stage.pack), goals

    def _left_out(self, path: KeyPath) -> list[Atom]:
        base = self.stage.base
        if path in base.settled:
            return list(facts_of(self.pack, path, base.settled[path]))
        return [("unknown", key_term(self.pack, path))] if path in base.omitted else []

    def _bounds_of_ways(self) -> list[Atom]:
        base, window = self.stage.base, self.stage.window
        far = [("engine-far", square) for square in base.scope.domain("square") if window and square not in window]
        _, columns, rows = base.settled[SIZE]
        if window:
            columns, rows = (len({square[axis] for square in window}) for axis in (1, 2))
        return [*far, ("engine-longest", min(columns * rows - 1, columns + rows + 2))]

    @cached_property
    def _facts(self) -> Options:
        """Option 0 of a key or a piece leaves it out."""
        pack, stage, base = self.pack, self.stage, self.stage.base
        varied = {variable.path for variable in stage.variables if not variable.member}
        owned: dict[int | None, list[Atom]] = {number: [] for number in (None, *range(len(stage.optional)))}
        for path in (path for path in (*base.settled, *base.omitted) if path not in varied):
            owned[stage.owner(path)] += self._left_out(path)
        names = [*fresh_names(pack, base.kinds, 6), *name_ranks(base.kinds)]
        options: Options = {"fixed": [[*owned.pop(None), *sheet_facts(pack), *names, *self._bounds_of_ways()]]}
        options |= {("piece", number): [[], facts] for number, facts in owned.items()}
        for number, variable in enumerate(stage.variables):
            values = [list(facts_of(pack, variable.path, value)) for value in variable.values]
            options["key", number] = [
                [] if variable.member or variable.needed else self._left_out(variable.path),
                *values,
            ]
            if variable.needed and key_at(pack, variable.path).unknown:
                options["hidden", number] = [[], self._left_out(variable.path)]
        return {**options, REQUEST: [request_facts(base, self.kind, text) for text in stage.requests]}

    @cached_property
    def slice(self) -> Slice:
        goals = (*sides.SHOWN[self.kind], *sides.UNSOUND[self.kind])
        goals += (*sides.CITING[self.kind], "boundary") if self._goals is None else tuple(self._goals)
        facts = (fact for options in self._facts.values() for facts in options for fact in facts)
        return self._program.slice(goals, facts, [("playing",)] if self.kind == "apply" else [])

    @cached_property
    def _text(self) -> str:
        """The logic, and the rules that the stage's scenario and cards cite in it."""
        cited = citations(self.pack, self.stage.base.settled).values()
        return " ".join([*(each.text for each in self.slice.statements), *(name.replace("-", "_") for name in cited)])

    def mentions(self, name: str) -> bool:
        return logic_name(name).replace("-", "_") in self._text

    @cached_property
    def variables(self) -> dict[Term, Variable]:
        """The keys that can bear on these requests, and those that a position cannot do without."""
        return {
            ("key", number): each
            for number, each in enumerate(self.stage.variables)
            if each.path[-1] == "at"
            or key_at(self.pack, each.path).required
            or any(self.slice.reads(fact) for facts in self._facts["key", number][1:] for fact in facts)
        }

    @cached_property
    def options(self) -> Options:
        """A key that cannot bear on the requests is left out."""
        options = dict(self._facts)
        for name in self._facts:
            if isinstance(name, tuple) and name[0] in ("key", "hidden") and ("key", name[1]) not in self.variables:
                left_out = options.pop(name)[0 if name[0] == "key" else 1]
                options["fixed"] = [[*options["fixed"][0], *left_out]]
        return options

    def option_facts(self, options: Options) -> Iterator[Atom]:
        for name, each in options.items():
            for number, facts in enumerate(each):
                for term in (as_term(fact) for fact in facts if self.slice.reads(fact)):
                    yield ("engine-gives", name, number, term) if len(each) > 1 else ("engine-given", term)
                yield ("engine-option", name, number)

    def _refers(self, name: Term, option: int, words: Iterable[object]) -> Iterator[Atom]:
        named = list(words)
        for number, path in enumerate(self.stage.optional):
            if path[-1] in named:
                yield ("engine-refers", name, option, ("piece", number))

    def search_facts(self) -> Iterator[Atom]:
        """What picking.lp reads."""
        yield from self.option_facts(self.options)
        yield from (("engine-cost", ("piece", number), 1, _PIECE_COST) for number in range(len(self.stage.optional)))
        for number, text in enumerate(self.stage.requests):
            yield from self._refers(REQUEST, number, text.split())
        for name, variable in self.variables.items():
            if variable.needed:
                yield ("engine-needed", name)
            if (owner := self.stage.owner(variable.path)) is not None:
                yield ("engine-owns", ("piece", owner), name)
            for number, value in enumerate(variable.values, 1):
                items = value if key_at(self.pack, variable.path).many else [value]
                yield from self._refers(name, number, items)
                if not variable.needed:
                    yield ("engine-cost", name, number, len(items) if variable.member else 1)

    def is_square(self, name: Term) -> bool:
        return name in self.variables and key_at(self.pack, self.variables[name].path).type == "square"

    def realised(self, picks: Picks, unknown: Collection[object] = ()) -> Trial:
        """The variables in `unknown` are left out, whatever was picked."""
        chosen = {
            each: each.values[picks[name] - 1]
            for name, each in self.variables.items()
            if picks[name] and name not in unknown
        }
        absent = {number for number in range(len(self.stage.optional)) if not picks["piece", number]}
        stage = self.stage
        *before, request = stage.before if stage.forced else (*stage.before, stage.requests[picks[REQUEST]])
        return Trial(stage.placed(chosen, absent), self.kind, request, tuple(before))
