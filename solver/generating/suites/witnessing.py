"""Has the referee make each mistake itself, and writes the case that catches it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from rulejudge.generating.cases import case_of, changed_keys, looking_up
from rulejudge.generating.mistakes.rewriting import Sort
from rulejudge.generating.mistakes.versions import WrongVersion
from rulejudge.generating.portable import portable
from rulejudge.generating.results import GeneratedCase
from rulejudge.generating.suites.proposing import Found
from rulejudge.generating.trials import UNRULED, Trial
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.model import KeyPath
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import Position

_FOR_A_NAME = 4  # versions that may be tried, to find one that the referee bears out


@dataclass(frozen=True)
class Witness:
    case: GeneratedCase
    exposes: tuple[int, ...]  # the first of these versions names the case
    core_form: str = ""  # if it keeps to the core: its kind of request, and its move or question
    is_typical: bool = False  # the first version's clause has much to do with that form
    is_kept: bool = False  # whatever other cases expose

    def kept(self, variation: str) -> "Witness":
        return replace(self, case=replace(self.case, variation=variation), is_kept=True)


@dataclass
class Witnessing:
    pack: Pack
    versions: Sequence[WrongVersion]
    options: RulingOptions
    rulings: float = 0  # a measure of the work so far

    def outcome(self, trial: Trial, number: int) -> object:
        """What the referee makes of a trial under a wrong version."""
        version = self.versions[number]
        self.rulings += 1.4 * (1 + 2 * len(trial.moves))  # its logic must be sliced afresh
        mistaken = replace(trial, position=version.position(trial.position))
        try:
            found = mistaken.outcome(version.options(self.pack, self.options))
        except (LookupError, TypeError, ValueError, AssertionError):  # it breaks what the referee takes for granted
            return UNRULED
        if isinstance(found, Position) and version.value and version.applies_to(trial.position):
            return found.changed({path: each for path, each in found.values.items() if path != version.value.path})
        return found

    def _naming_order(self, numbers: Iterable[int], new: Collection[int]) -> list[int]:
        """A mistake in a rule's own logic makes a better name than one in logic that many rules share."""
        sorts = list(Sort)
        return sorted(
            numbers,
            key=lambda n: (
                n not in new,
                self.versions[n].rule not in self.pack.rules,
                sorts.index(self.versions[n].sort),
            ),
        )

    def witness(self, trial: Trial, exposes: Sequence[int]) -> Iterator[Witness]:
        version = self.versions[exposes[0]]
        self.rulings += 1 + len(trial.moves)
        if case := case_of(trial, self.options, version.rule, [version.rule]):
            # Shared logic has no rule of its own, so the case goes under the rule that decides it.
            goal = case.rule.id if case.rule and version.rule not in self.pack.rules else version.rule
            yield Witness(replace(case, goal=goal, catches=version.described), tuple(exposes))

    def first_caught(self, trial: Trial, right: object, numbers: Iterable[int]) -> Witness | None:
        """The trial's case, if it exposes one of the first few of these versions."""
        tried = islice(dict.fromkeys(numbers), _FOR_A_NAME if right != UNRULED else 0)
        caught = next((number for number in tried if self.outcome(trial, number) != right), None)
        return None if caught is None else next(self.witness(trial, [caught]), None)

    def _of_moves(self, trial: Trial, result: Position, numbers: Sequence[int]) -> Iterator[Witness]:
        """One case for each of the few keys that it takes to show every mistake."""
        showing: dict[int, list[KeyPath]] = {}
        visible = [path for path in changed_keys(result, trial.position) if not portable(self.pack).is_internal(path)]
        for number in numbers:
            wrong = self.outcome(trial, number)
            paths = changed_keys(result, wrong) if isinstance(wrong, Position) else visible
            if paths := [path for path in paths if not portable(self.pack).is_internal(path)]:
                showing[number] = paths
        while showing:
            path = max(next(iter(showing.values())), key=lambda each: sum(each in paths for paths in showing.values()))
            yield from self.witness(looking_up(trial, path), [n for n, paths in showing.items() if path in paths])
            showing = {number: paths for number, paths in showing.items() if path not in paths}

    def confirmed(self, found: Found, is_exact: bool) -> Iterator[Witness]:
        """If the search was exact, it saw all that the referee does, and only the name needs to be borne out."""
        trial, right, ordered = found.trial, found.outcome, self._naming_order(found.exposed, found.new)
        if isinstance(right, Position):
            yield from self._of_moves(trial, right, ordered)
            return
        if is_exact:
            tried = ordered[:_FOR_A_NAME]
            lead = next((number for number in tried if self.outcome(trial, number) != right), None)
            exposes = [] if lead is None else ordered[ordered.index(lead) :]
        else:
            exposes = [number for number in ordered if self.outcome(trial, number) != right]
        if exposes:
            yield from self.witness(trial, exposes)
