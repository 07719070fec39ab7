"""What a search may choose in one scene, and the facts that each choice gives to the logic."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random

from rulejudge.generating import sides
from rulejudge.generating.scenes import Scene, Variable, placed
from rulejudge.logic.programs import symbolic_program
from rulejudge.logic.slicing import Slice
from rulejudge.logic.worlds import fresh_names, name_ranks
from rulejudge.packs.model import PIECES
from rulejudge.packs.pack import logic_name
from rulejudge.positions.cards import citations, sheet_facts
from rulejudge.positions.facts import facts_of, key_term
from rulejudge.positions.grammar import read_moves
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at
from rulejudge.referee.questions import read_question
from rulejudge.referee.request_facts import detail_facts, move_facts
from rulejudge.terms import Atom, Term, as_term, functor

REQUEST = "request"
_PIECE_COST = 3
Picks = Mapping[Term, int]


class Choices:
    def __init__(self, scene: Scene, kind: str, requests: Sequence[str]) -> None:
        self.scene, self.kind, self.requests, self.pack = scene, kind, requests, scene.pack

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
            "fixed": [
                [*owned.pop(None), *sheet_facts(pack), *fresh_names(pack, base.kinds, 6), *name_ranks(base.kinds)]
            ]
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
        """The logic, and the rules that the scene's scenario cites in it."""
        cited = citations(self.pack, self.scene.base.settled).values()
        return " ".join([*(each.text for each in self.slice.statements), *(name.replace("-", "_") for name in cited)])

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
    def options(self) -> dict[Term, list[list[Atom]]]:
        options = {
            name: each for name, each in self._facts.items() if functor(name) != "key" or name in self._variables
        }
        for rule in (logic_name(rule) for rule in self.pack.rules if rule not in self.pack.off):
            options["rule", rule] = [[("in-force", rule)]]
            if self.mentions(rule):  # only then is it worth switching off
                options["rule", rule].append([])
        for dispute in (each for each in self.pack.disputes.values() if self.mentions(each.id)):
            options["dispute", dispute.id] = [[("reading", dispute.id, reading)] for reading in dispute.readings]
        return options

    def search_facts(self, seed: int) -> Iterator[Atom]:
        rng, optional = Random(seed), self.scene.optional
        for name, options in self.options.items():
            for number, facts in enumerate(options):
                for term in (as_term(fact) for fact in facts if fact[0] in self.slice.predicates):
                    yield ("gives", name, number, term) if len(options) > 1 else ("given", term)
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
            yield from (("fact", name), ("ranked", name))
            if variable.needed:
                yield ("needed", name)
            if variable.path[0] == PIECES and variable.path[1] in optional:
                yield ("owns", ("piece", optional.index(variable.path[1])), name)
            for number, value in enumerate(variable.values, 1):
                named = value if variable.member else (value,)
                yield from (
                    ("refers", name, number, ("piece", optional.index(each))) for each in named if each in optional
                )
                yield from (
                    ("cost", name, number, 0 if variable.needed else 1),
                    ("lot", name, number, rng.randrange(4)),
                )

    def is_square(self, name: Term) -> bool:
        return name in self._variables and key_at(self.pack, self._variables[name].path).type == "square"

    def realised(self, picks: Picks) -> tuple[Position, str]:
        chosen = {each: each.values[picks[name] - 1] for name, each in self._variables.items() if picks[name]}
        absent = {name for number, name in enumerate(self.scene.optional) if not picks["piece", number]}
        return placed(self.scene, chosen, absent), self.requests[picks[REQUEST]]
