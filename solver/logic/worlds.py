"""Grounds the logic for one position. Each model is a world: one value for each unknown fact and open dispute."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import clingo

from rulejudge import limits
from rulejudge.logic import routes
from rulejudge.logic.folding import folded
from rulejudge.logic.programs import MEASURED, referee_program
from rulejudge.logic.session import Session, showing
from rulejudge.logic.slicing import Program, Slice, behind
from rulejudge.logic.statements import Statement
from rulejudge.packs.model import KeyPath
from rulejudge.packs.pack import Pack, cached_on_pack, logic_name
from rulejudge.positions.cards import sheet_facts
from rulejudge.positions.facts import facts_of, key_term
from rulejudge.positions.position import Position
from rulejudge.terms import Atom, Term, ordered

_REQUESTS = ("measure", "probe", "halts")


@dataclass(frozen=True)
class RulingOptions:
    """How to rule: which readings are settled, which disputes to report, and which rules are switched off."""

    readings: Mapping[str, str] = field(default_factory=dict)
    all_readings: bool = False
    off: frozenset[str] = frozenset()
    compare: bool = True  # False takes the default of each open dispute in silence
    guess: bool = True  # False leaves unknown facts out, for a search that has already asked for those it needs
    suggest: bool = True  # False saves looking for a legal move that is near to an illegal one
    logic: Program | None = None  # a wrong version, in place of the game's own

    def under(self, readings: Mapping[str, str]) -> "RulingOptions":
        return replace(self, readings={**self.readings, **readings}, compare=False)


class Consequences(NamedTuple):
    """The atoms that hold in every world, and those that hold in some."""

    certain: frozenset[Atom]
    possible: frozenset[Atom]

    def doubtful(self, predicates: Iterable[str]) -> list[Atom]:
        wanted = set(predicates)
        return [atom for atom in self.possible - self.certain if atom[0] in wanted]


@cached_on_pack()
def switches(pack: Pack, off: frozenset[str]) -> dict[str, Atom]:
    dropped = {*off, *pack.off}
    return {logic_name(rule): ("in-force", logic_name(rule)) for rule in pack.table("catalogue") if rule not in dropped}


@cached_on_pack(256)
def phases(pack: Pack, part: Slice) -> tuple[list[Statement], list[Statement]]:
    """The statements that say what to measure, and those that use the measurements."""
    if not any(statement in MEASURED for statement in part.statements):
        return [], list(part.statements)
    choosing = [statement for statement in part.statements if statement.defines]
    first = behind(((name, ()) for name in _REQUESTS), choosing)
    # A predicate must be grounded in one step, so all of its statements go with the first that is needed.
    while more := {pattern[0] for each in first for pattern in each.defines}:
        whole = behind(((name, ()) for name in more), choosing)
        if len(whole) == len(first):
            break
        first = whole
    done = {*first, *MEASURED}
    return first, [statement for statement in part.statements if statement not in done]


def fresh_names(pack: Pack, taken: Iterable[str], count: int = limits.PATH_LENGTH) -> list[Atom]:
    """Unused names, for the logic that brings numbered pieces into play."""
    used = set(taken)
    names = (f"{pack.manifest['numbered']}{number}" for number in range(1, count + len(used) + 1))
    return [("fresh", place, name) for place, name in enumerate([n for n in names if n not in used][:count], 1)]


def name_ranks(names: Iterable[str]) -> list[Atom]:
    return [("name-rank", name, rank) for rank, name in enumerate(ordered(names), 1)]


class Worlds:
    def __init__(
        self,
        position: Position,
        goals: Sequence[str],
        facts: Iterable[Atom],
        options: RulingOptions,
        program: Program | None = None,
        observer: clingo.Observer | None = None,
        one_of: Sequence[Atom] = (),
    ) -> None:
        """Exactly one fact in `one_of` holds. Assuming its literal in `picks` selects it, with no new grounding."""
        self.position, self.goals, self.request, self.options = position, tuple(goals), list(facts), options
        pack = position.pack
        self._whole = self.program = program or options.logic or referee_program(pack)
        self._state = position.facts
        if self.program.for_searches:
            self.program, derived = folded(position, self.program, self.request, switches(pack, options.off).values())
            self._state = [*position.facts, *derived]
        omitted = [("unknown", key_term(pack, path)) for path in position.omitted]
        self._given = [*self._state, *self.request, *omitted]
        unknown = {path: values for path in position.omitted if options.guess and (values := position.possible(path))}
        # Words select statements, so each is a sample; one number stands for all.
        samples = [
            fact
            for path, values in unknown.items()
            for value in (values[:1] if isinstance(values[0], int) else values)
            for fact in facts_of(pack, path, value)
        ]
        samples += [*one_of, *sheet_facts(pack), ("fresh", 1, ""), ("name-rank", "", 1)]
        self.slice = part = self.program.slice(goals, [*self._given, *samples], self._given)
        self.session = Session(observer=observer)
        self.session.add_facts(self._facts_for(part))
        self.unknown: dict[KeyPath, dict[Term, int]] = self._choose_values(unknown)
        self.disputes: dict[str, dict[str, int]] = self._choose_readings()
        literals = self.session.add_choices([[[fact] for fact in one_of]])[0] if one_of else []
        self.picks = dict(zip(one_of, literals, strict=True))
        self._halts: dict[Term, routes.Halts] = {}
        first, rest = phases(pack, part)
        if first:
            self.session.ground(first)
        if len(rest) < len(part.statements):
            self.session.add_facts(self._measurements())
        self.session.ground(rest, showing(goals))

    def _facts_for(self, part: Slice, extra: Iterable[Atom] = ()) -> list[Atom]:
        pack = self.position.pack
        facts = [fact for fact in (*self._given, *extra) if part.reads(fact)]
        if "printed" in part.predicates:
            facts += [fact for fact in sheet_facts(pack) if part.reads(fact)]
        if "fresh" in part.predicates:
            facts += fresh_names(pack, self.position.kinds)
        if "name-rank" in part.predicates:
            facts += name_ranks(self.position.kinds)
        # A condition can only ask about a rule that a statement or a fact names.
        named = part.words.union(*facts) if "in-force" in part.predicates else frozenset()
        rules = switches(pack, self.options.off)
        return facts + [fact for name, fact in rules.items() if name in named and part.mentions("in-force", name)]

    def _choose_values(self, unknown: Mapping[KeyPath, list[Term]]) -> dict[KeyPath, dict[Term, int]]:
        pack = self.position.pack
        used = {
            path: values
            for path, values in unknown.items()
            if facts_of(pack, path, values[0])[0][0] in self.slice.predicates
        }
        options = ([facts_of(pack, path, value) for value in values] for path, values in used.items())
        literals = self.session.add_choices(options) if used else []
        return {path: dict(zip(used[path], picks, strict=True)) for path, picks in zip(used, literals, strict=True)}

    def _choose_readings(self) -> dict[str, dict[str, int]]:
        settled = {**self.position.readings, **self.options.readings}
        fixed, free = [], []
        for dispute in self.position.pack.disputes.values():
            if not self.slice.mentions("reading", dispute.id):
                continue
            if dispute.id not in settled and self.options.compare and (dispute.live or self.options.all_readings):
                free.append(dispute)
            else:
                fixed.append(("reading", dispute.id, settled.get(dispute.id, dispute.default)))
        if fixed:
            self.session.add_facts(fixed)
        options = ([[("reading", dispute.id, reading)] for reading in dispute.readings] for dispute in free)
        literals = self.session.add_choices(options) if free else []
        return {
            each.id: dict(zip(each.readings, picks, strict=True)) for each, picks in zip(free, literals, strict=True)
        }

    def graph(self, name: Term) -> routes.Graph:
        wanted = [("graph", name)]
        part = self.program.slice(("edge", "bars"), [*self._state, *wanted])
        facts = frozenset(self._facts_for(part, wanted))
        return routes.graph_of(self.position.pack, name, tuple(part.statements), facts)

    def _measurements(self) -> list[Atom]:
        for _, rule, name, node in self.session.grounded("halts"):
            self._halts[name] = self._halts.get(name, frozenset()) | {(rule, node)}
        facts: list[Atom] = []
        graphs: dict[Term, routes.Graph] = {}
        for request, measure in (("measure", routes.distances), ("probe", routes.hindrances)):
            for _, name, source in self.session.grounded(request):
                if name not in graphs:
                    graphs[name] = self.graph(name)
                facts += measure(self.position.pack, graphs[name], source, self._halts.get(name, frozenset()))
        return [fact for fact in facts if fact[0] in self.slice.predicates]

    def path(self, name: Term, source: Term, target: Term) -> list[Term]:
        return self.graph(name).paths(source, self._halts.get(name, frozenset()))[target][1:]

    def assuming(self, readings: Mapping[str, str]) -> list[int]:
        """The literals of these readings, and of the default for each other open dispute."""
        return [picks[readings.get(name, next(iter(picks)))] for name, picks in self.disputes.items()]

    def consequences(self, assumptions: Sequence[int] = ()) -> Consequences:
        return Consequences(*(self.session.consequences(mode, assumptions) for mode in ("cautious", "brave")))

    def observed(self, observer: clingo.Observer) -> "Worlds":
        """The same worlds again, with their ground program passed to an observer."""
        return Worlds(self.position, self.goals, self.request, self.options, self._whole, observer, [*self.picks])
