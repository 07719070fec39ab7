"""One stage, grounded once with the right logic and many wrong versions, in which clingo looks for differences."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import Any

from rulejudge.generating import sides
from rulejudge.generating.choices import Choices, Picks
from rulejudge.generating.mistakes.versions import WrongVersion
from rulejudge.generating.suites import work
from rulejudge.logic.programs import referee_program
from rulejudge.logic.session import Session
from rulejudge.logic.statements import Statement
from rulejudge.logic.tagging import REJECTED, SEAT, Template
from rulejudge.logic.worlds import RulingOptions, switches
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.facts import facts_of
from rulejudge.terms import Atom, Term, as_term, functor

# Conflicts allowed for each question to the solver.
_FOR_ANY = 1_000
_FOR_ONE = 100
_FOR_SMALLER = 200


@cached_on_pack(20_000)
def _template(pack: Pack, statement: Statement) -> Template:
    return Template(statement, {})


def _guarded(text: str, guard: str) -> str:
    head, _, body = text.partition(":-")
    return f"{head} :- {guard}; {body}" if body else f"{head} :- {guard}"


def _atom(name: str, arity: int, seat: object = None) -> str:
    arguments = [*([] if seat is None else [str(seat)]), *(f"A{place}" for place in range(arity))]
    return name.replace("-", "_") + (f"({','.join(arguments)})" if arguments else "")


class Exposer:
    def __init__(self, choices: Choices, versions: Mapping[int, WrongVersion], options: RulingOptions) -> None:
        self.choices, self.pack, self.versions, self.options = choices, choices.pack, versions, options
        self._right = choices.slice.statements
        self._wrong = {number: version.statements(self.pack) for number, version in versions.items()}
        self._session = Session("--warn=none", "--heuristic=Domain", "--dom-mod=false,opt")
        self._ground()
        self.size = len(self._session.control.symbolic_atoms)
        self.work = work.of_grounding(self.size, len(versions))

    @cached_property
    def _touched(self) -> dict[int, set[str]]:
        """The predicates in which each version's mistake is made."""
        program, touched = referee_program(self.pack).statements, {}
        for number, version in self.versions.items():
            touched[number] = {name for place, _ in version.edits for name in program[place].predicates() or [REJECTED]}
            if version.value:
                touched[number] = {self._swapped(version)[0][0][0]}
        return touched

    def _swapped(self, version: WrongVersion) -> list[tuple[Atom, Atom | None]]:
        """Each fact that a wrong value takes away, with the one that takes its place."""
        assert version.value
        right, wrong = (
            facts_of(self.pack, version.value.path, each) for each in (version.value.right, version.value.wrong)
        )
        gone, come = [fact for fact in right if fact not in wrong], [fact for fact in wrong if fact not in right]
        return [(one, other) for one, other in zip_longest(gone, come) if one]

    def _downstream(self) -> dict[str, set[str]]:
        """For each predicate in which a mistake is made, all that it can reach."""
        readers: dict[str, set[str]] = {}
        for statement in (*self._right, *(each for wrong in self._wrong.values() for each in wrong)):
            template = _template(self.pack, statement)
            for name in template.predicates:
                readers.setdefault(name, set()).update(template.defines)
        found = {}
        for source in set().union(*self._touched.values()):
            reached, waiting = {source}, [source]
            while waiting:
                new = readers.get(waiting.pop(), set()) - reached
                reached |= new
                waiting += new
            found[source] = reached
        return found

    def _version_facts(self, downstream: Mapping[str, set[str]]) -> Iterator[Atom]:
        yield from (("engine-goal", goal) for goal in sides.SHOWN[self.choices.kind])
        for source in sorted(downstream):
            yield from (("engine-reaches", source, name) for name in sorted(downstream[source]))
        for number, version in self.versions.items():
            yield ("engine-version", number)
            yield from (("engine-edits", number, place) for place, _ in version.edits)
            yield from (("engine-touches", number, name) for name in sorted(self._touched[number]))
            for gone, come in self._swapped(version) if version.value else ():
                yield ("engine-takes", number, as_term(gone))
                if come:
                    yield ("engine-swaps", number, as_term(gone), as_term(come))

    def _lines(self, varying: set[str]) -> Iterator[str]:
        given = {fact for options in self.choices.options.values() for facts in options for fact in facts}
        given |= set(self._switches())
        for name, arity in sorted(
            {(fact[0], len(fact) - 1) for fact in given if fact[0] in self.choices.slice.predicates}
        ):
            plain = _atom(name, arity)
            if name in varying:
                held = f"engine_holds({plain}), engine_seat({SEAT}), not engine_withheld({SEAT}, {plain})"
                yield f"{_atom(name, arity, SEAT)} :- {held}"
                yield f"{_atom(name, arity, 1)} :- engine_instead({plain})"
            else:
                yield f"{plain} :- engine_holds({plain})"
        program = referee_program(self.pack).statements
        edited = {program[place]: place for version in self.versions.values() for place, _ in version.edits}
        for statement in self._right:
            text = _template(self.pack, statement).text(varying)
            yield _guarded(text, f"not engine_changed({SEAT}, {edited[statement]})") if statement in edited else text
        for number, statements in self._wrong.items():
            for statement in statements:
                yield _guarded(_template(self.pack, statement).text(varying), f"engine_wrong({SEAT}, {number})")

    def _switches(self) -> list[Atom]:
        settled = {**self.choices.stage.base.readings, **self.options.readings}
        readings = [("reading", name, settled.get(name, each.default)) for name, each in self.pack.disputes.items()]
        return [*readings, *switches(self.pack, self.options.off).values()]

    def _comparisons(self, varying: set[str]) -> Iterator[str]:
        """These need each predicate's arity, which only a first grounding shows."""
        unsound = (*sides.UNSOUND[self.choices.kind], "caution", REJECTED)
        for written, arity, _ in self._session.control.symbolic_atoms.signatures:
            name = written.replace("_", "-")
            if name in varying and arity:
                right, wrong = (_atom(name, arity - 1, seat) for seat in (0, 1))
                yield f"engine_differs({written}) :- {right}, not {wrong}"
                yield f"engine_differs({written}) :- {wrong}, not {right}"
            if name in unsound:
                yield f":- {_atom(name, arity - 1, 0) if name in varying else _atom(name, arity)}"
        if self.choices.kind == "apply":
            yield f":- not legal({'0, _' if 'legal' in varying else '_'})"

    def _ground(self) -> None:
        session, downstream = self._session, self._downstream()
        varying: set[str] = set().union(*downstream.values())
        session.add_facts([*self.choices.search_facts(), *self._version_facts(downstream)])
        session.add_facts(("engine-given", fact) for fact in self._switches())
        session.ground([], sides.search_logic("picking", "mistaking"), list(self._lines(varying)))
        session.ground([], sides.search_logic("exposing"), list(self._comparisons(varying)))
        self._exposed = session.literal(("engine-exposed",))
        self._chosen = {number: session.literal(("engine-wrong", 1, number)) for number in self.versions}
        self._picks = {
            name: [session.literal(("engine-pick", 0, name, option)) for option in range(len(options))]
            for name, options in self.choices.options.items()
        }
        self._stated = [picks[0] for name, picks in self._picks.items() if functor(name) == "hidden"]

    def _solve(self, assumptions: Sequence[int], conflicts: int, mode: str = "first") -> tuple[Picks, list[int]] | bool:
        """The picks and the versions of the last model. Without one: whether there is proved to be none."""
        control = self._session.control
        solving: Any = control.configuration.solve
        solving.solve_limit, solving.models = str(conflicts), 1 if mode == "first" else 0
        solving.opt_mode, solving.enum_mode = (
            "opt" if mode == "best" else "ignore",
            "brave" if mode == "all" else "auto",
        )
        found: list[tuple[Picks, list[int]]] = []

        def note(model: Any) -> None:
            versions = [symbol.arguments[1].number for symbol in model.symbols(shown=True)]
            picks = {}
            if mode == "best":
                picks = {name: [*map(model.is_true, options)].index(True) for name, options in self._picks.items()}
            found.append((picks, versions))

        result = control.solve(list(assumptions), on_last=note)
        self.work += work.of_solving(self.size, control.statistics["solving"]["solvers"]["conflicts"])
        return found[-1] if found else bool(result.unsatisfiable)

    def _among(self, versions: Collection[int]) -> list[int]:
        return [-literal for number, literal in self._chosen.items() if number not in versions]

    def _fixing(self, picks: Picks, but: Iterable[Term] = ()) -> list[int]:
        free = set(but)
        return [self._picks[name][option] for name, option in picks.items() if name not in free]

    def exposed_by(self, picks: Picks, among: Collection[int]) -> list[int]:
        found = self._solve([*self._fixing(picks), self._exposed, *self._among(among)], 100 * _FOR_ANY, "all")
        return [] if isinstance(found, bool) else found[1]

    def _smallest(self, version: int, conflicts: int) -> Picks | None:
        found = self._solve([self._exposed, *self._stated, self._chosen[version]], conflicts, "best")
        return None if isinstance(found, bool) else found[0]

    def witnesses(self, sought: Iterable[int]) -> Iterator[tuple[Picks, list[int]]]:
        """A smallest position for each version that no earlier one has exposed, with all those that it is first to."""
        left = dict.fromkeys(sought if self._exposed else ())
        while left and self.work < work.MOST_ON_A_STAGE:
            found = self._solve([self._exposed, *self._stated, *self._among(left)], _FOR_ANY)
            if found is True:
                return
            if found is False:
                break
            yield from self._witness(found[1][0], left)
        for version in list(left):
            if (
                version in left
                and self.work < work.MOST_ON_A_STAGE
                and not isinstance(self._solve([self._exposed, *self._stated, self._chosen[version]], _FOR_ONE), bool)
            ):
                yield from self._witness(version, left)

    def _witness(self, version: int, left: dict[int, None]) -> Iterator[tuple[Picks, list[int]]]:
        picks = self._smallest(version, _FOR_SMALLER)
        exposed = self.exposed_by(picks, left) if picks else []
        for each in (version, *exposed):
            left.pop(each, None)
        if picks and exposed:
            yield picks, exposed

    def needless(self, picks: Picks, versions: Collection[int]) -> list[Term]:
        """The keys that may be left unknown, since these versions are exposed whatever their values."""
        unknown: list[Term] = []
        for name in self.choices.variables:
            assert isinstance(name, tuple)
            if ("hidden", name[1]) in picks and picks[name]:
                trying = [*unknown, name]
                hidden: Picks = {("hidden", each[1]): 1 for each in trying if isinstance(each, tuple)}
                fixed = self._fixing({**picks, **hidden}, but=trying)
                if self._solve([*fixed, -self._exposed, *self._among(versions)], _FOR_ONE) is True:
                    unknown = trying
        return unknown
