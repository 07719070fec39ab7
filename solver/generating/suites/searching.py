"""Searches one stage for the wrong versions that it can expose."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from rulejudge.errors import BadInput
from rulejudge.generating.choices import Choices, Picks
from rulejudge.generating.mistakes.versions import WrongVersion
from rulejudge.generating.portable import portable
from rulejudge.generating.reading import deciding
from rulejudge.generating.suites.exposing import Exposer
from rulejudge.generating.trials import UNRULED, Trial
from rulejudge.logic.programs import SWITCHES, referee_program, symbolic_program
from rulejudge.logic.slicing import Program
from rulejudge.logic.statements import Statement
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.model import KeyPath
from rulejudge.packs.pack import Pack
from rulejudge.positions.changes import CHANGES
from rulejudge.positions.facts import facts_of
from rulejudge.referee.validity import validated


class Searcher:
    def __init__(self, pack: Pack, versions: Sequence[WrongVersion], options: RulingOptions) -> None:
        self.pack, self.versions, self.options = pack, versions, options

    @cached_property
    def program(self) -> Program:
        """No case may assert an internal key, so the changes to those are left out."""
        internal = {key.fact for key in portable(self.pack).internal}

        def is_bookkeeping(statement: Statement) -> bool:
            heads = statement.defines
            return bool(heads) and all(name in CHANGES and dict(words).get(0) in internal for name, words in heads)

        return Program(
            [each for each in deciding(symbolic_program(self.pack).statements) if not is_bookkeeping(each)], SWITCHES
        )

    @cached_property
    def of_statement(self) -> dict[Statement, list[int]]:
        program, found = referee_program(self.pack).statements, dict[Statement, list[int]]()
        for number, version in enumerate(self.versions):
            if version.edits:
                found.setdefault(program[version.edits[0][0]], []).append(number)
        return found

    def statement_of(self, number: int) -> Statement | None:
        edits = self.versions[number].edits
        return referee_program(self.pack).statements[edits[0][0]] if edits else None

    @cached_property
    def _on_cards(self) -> list[int]:
        return [number for number, version in enumerate(self.versions) if version.value]

    def _card_is_in_play(self, choices: Choices, path: KeyPath, words: Collection[str]) -> bool:
        collections = (tuple(each.split(".")) for each in self.pack.manifest["collections"].values())
        return all(path[len(prefix)] in words for prefix in collections if path[: len(prefix)] == prefix)

    def live(self, choices: Choices) -> list[int]:
        """The versions whose mistakes lie in the logic or the cards that the stage uses."""
        numbers = [number for each in choices.slice.statements for number in self.of_statement.get(each, ())]
        stage = choices.stage
        values = repr([*stage.base.values.values(), *(each.values for each in choices.variables.values())])
        words = {*values.split("'"), *" ".join(stage.requests).split()}
        for number in self._on_cards:
            version = self.versions[number]
            assert version.value
            path = version.value.path
            if version.applies_to(stage.base) and self._card_is_in_play(choices, path, words):
                if any(map(choices.slice.reads, facts_of(self.pack, path, version.value.right))):
                    numbers.append(number)
        return numbers

    def _trial(self, exposer: Exposer, picks: Picks, exposed: Collection[int]) -> tuple[Trial, object] | None:
        """The trial without the facts that make no difference, and the referee's own outcome of it."""
        needless = exposer.needless(picks, exposed)
        for unknown in (needless, []) if needless else ([],):
            try:
                trial = exposer.choices.realised(picks, unknown)
                if validated(trial.position).cautions:
                    continue
            except BadInput:
                continue
            if (outcome := trial.outcome(self.options)) != UNRULED:
                return trial, outcome
        return None

    def search(self, choices: Choices, targets: Collection[int]) -> Iterator[tuple[Trial, object, list[int]]]:
        """Trials with their outcomes, and the versions that each should expose."""
        exposer = Exposer(choices, choices.slice.statements, {n: self.versions[n] for n in targets}, self.options)
        found = list(exposer.witnesses())
        left = {number for _, exposed in found for number in exposed}
        # A later position often exposes all that an earlier one did, so they are gone through again from the last.
        for picks, first in reversed(found):
            if left.isdisjoint(first):
                continue
            exposed = exposer.exposed_by(picks, left) if len(found) > 1 else first
            if exposed and (ruled := self._trial(exposer, picks, exposed)):
                left.difference_update(exposed)
                yield *ruled, exposed
