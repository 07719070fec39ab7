"""A game's wrong versions, and which of them a form or a stage can bring into play."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from rulejudge.generating.choices import Choices
from rulejudge.generating.keys import cast_of
from rulejudge.generating.mistakes.versions import WrongValue, WrongVersion
from rulejudge.generating.portable import forms_of, portable
from rulejudge.generating.reading import answering_form, answering_statements, deciding, naming_statements, readers_of
from rulejudge.generating.scenes import KINDS
from rulejudge.generating.suites.agenda import Form
from rulejudge.generating.suites.exposing import Exposer
from rulejudge.generating.suites.proposing import Search
from rulejudge.logic.programs import COMMON, SWITCHES, file_statements, referee_program, symbolic_program
from rulejudge.logic.slicing import Program, Slice
from rulejudge.logic.statements import Statement
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.model import PIECES, KeyPath
from rulejudge.packs.pack import Pack
from rulejudge.positions.changes import CHANGES
from rulejudge.positions.facts import facts_of
from rulejudge.positions.position import Position


class Searcher:
    def __init__(self, pack: Pack, versions: Sequence[WrongVersion], options: RulingOptions) -> None:
        self.pack, self.versions, self.options = pack, versions, options

    def __reduce__(self) -> tuple[object, ...]:
        return Searcher, (self.pack, self.versions, self.options)

    @cached_property
    def program(self) -> Program:
        """No case may assert an internal key, so the changes to those are left out."""
        internal = {key.fact for key in portable(self.pack).internal}

        def is_bookkeeping(statement: Statement) -> bool:
            heads = statement.defines
            return bool(heads) and all(name in CHANGES and dict(words).get(0) in internal for name, words in heads)

        statements = deciding(symbolic_program(self.pack).statements)
        kept = [each for each in statements if not is_bookkeeping(each) and "{" not in each.text.partition(":-")[0]]
        return Program([*kept, *file_statements(self.pack, COMMON / "search" / "choosing.lp")], SWITCHES)

    @cached_property
    def of_statement(self) -> dict[Statement, list[int]]:
        program, found = referee_program(self.pack).statements, dict[Statement, list[int]]()
        for number, version in enumerate(self.versions):
            if version.edits:
                found.setdefault(program[version.edits[0][0]], []).append(number)
        return found

    @cached_property
    def forms(self) -> list[Form]:
        forms = ((kind, name) for kind in KINDS for name in forms_of(self.pack, kind))
        return [form for form in forms if form[1] not in portable(self.pack).internal_moves]

    def statements_for(self, number: int) -> list[Statement]:
        """The one that a version changes, or those that name or read the value that it changes."""
        version = self.versions[number]
        if not version.value:
            return [referee_program(self.pack).statements[version.edits[0][0]]]
        value = version.value
        naming = naming_statements(self.pack, str(value.member)) if value.member else []
        return naming or readers_of(self.pack, facts_of(self.pack, value.path, value.right))

    def first_version(self, statement: Statement) -> int | None:
        return next(iter(self.of_statement.get(statement, ())), None)

    def bears_on(self, form: Form, number: int) -> bool:
        return not answering_statements(self.pack, *form).isdisjoint(self.statements_for(number))

    @cached_property
    def _values(self) -> dict[int, WrongValue]:
        return {number: version.value for number, version in enumerate(self.versions) if version.value}

    def _on_cards(self, part: Slice, position: Position, words: Collection[str]) -> Iterator[int]:
        """The wrong values that this logic reads, on the position's pieces and on the cards that are named."""
        prefixes = [tuple(each.split(".")) for each in self.pack.manifest["collections"].values()]
        for number, value in self._values.items():
            cards = (value.path[len(prefix)] for prefix in prefixes if value.path[: len(prefix)] == prefix)
            is_in_play = self.versions[number].applies_to(position) and all(card in words for card in cards)
            if is_in_play and any(map(part.reads, facts_of(self.pack, value.path, value.right))):
                yield number

    def _in(self, part: Slice, position: Position, words: Collection[str]) -> list[int]:
        numbers = (number for each in part.statements for number in self.of_statement.get(each, ()))
        return sorted([*numbers, *self._on_cards(part, position, words)])

    def in_core(self, form: Form) -> list[int]:
        """The versions that a request of this form might expose, with core keys and words alone."""
        core = portable(self.pack)
        kinds: dict[KeyPath, object] = {(PIECES, name, "kind"): kind for name, kind in cast_of(self.pack, core).items()}
        part = answering_form(self.pack, *form, core.core_keys)
        numbers = self._in(part, Position(self.pack, kinds), core.core_words)
        statements = set(part.statements)
        return [number for number in numbers if not statements.isdisjoint(self.statements_for(number))]

    def live(self, choices: Choices) -> list[int]:
        """The versions whose mistakes lie in the logic or the cards that the stage uses."""
        stage = choices.stage
        values = repr([*stage.base.values.values(), *(each.values for each in choices.variables.values())])
        return self._in(choices.slice, stage.base, {*values.split("'"), *" ".join(stage.requests).split()})

    def search(self, choices: Choices, sought: Sequence[int], known: Sequence[int]) -> Search:
        """The `known` versions have been exposed already, but each trial that is found says which it exposes too."""
        versions = {number: self.versions[number] for number in (*sought, *known)}
        return Search(Exposer(choices, versions, self.options), sought, known)
