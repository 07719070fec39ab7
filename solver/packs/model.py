"""The things that a game pack declares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from rulejudge.errors import Place

KeyPath: TypeAlias = tuple[str, ...]
REFUSALS, CHANGING_NUMBERS = "refusals", "changing-numbers"  # two kinds of house rule
ANY = "*"
PIECES = "pieces"
SCENARIO = ("scenario",)
ONLY_STATED = "This rule is only stated: the referee does not enforce it."


@dataclass(frozen=True)
class Rule:
    """A catalogue entry. `says` words each detail that the logic can give with it."""

    id: str
    statement: str
    source: str
    basis: str
    says: Mapping[str, str] = field(repr=False)
    order: int = field(repr=False)
    disputes: tuple[str, ...] = ()
    book: str = field(default="", repr=False)  # the two parts of `source`
    section: str = field(default="", repr=False)
    stated: bool = False  # it is a statement only, with no logic
    former_source: str = field(default="", repr=False)  # what an earlier release cited, which a case may still expect

    def to_json(self) -> dict[str, object]:
        return {
            "rule": self.id,
            "says": self.statement,
            "source": self.source,
            "basis": self.basis,
            "disputes": list(self.disputes),
            "stated": self.stated,
        }


@dataclass(frozen=True)
class Dispute:
    """A place where the books can be read two ways. The first reading is the default."""

    id: str
    live: bool
    why: str
    readings: Mapping[str, str]
    rules: tuple[str, ...]

    @property
    def default(self) -> str:
        return next(iter(self.readings))

    def to_json(self) -> dict[str, object]:
        return {
            "dispute": self.id,
            "live": self.live,
            "why": self.why,
            "default": self.default,
            "readings": dict(self.readings),
            "rules": list(self.rules),
        }


@dataclass(frozen=True, eq=False)
class Key:
    """A key that a position may hold. Each `*` in its path stands for a name that the user chooses."""

    path: KeyPath
    type: str
    fact: str
    help: str
    many: str | None = None  # set, list or bag
    kinds: frozenset[str] | None = None
    # Its values when omitted: [low, high], any of its type, or open where they cannot be listed.
    unknown: Sequence[int] | Literal["any", "open"] | None = None
    names: str | None = None  # the type of its last `*`
    like: str | None = None  # a sibling key whose names its last `*` takes when omitted
    required: bool = False
    crowd: str | None = None  # shorthand for one piece of this kind on each square

    @property
    def dotted(self) -> str:
        return ".".join(self.path)


class Parameter(NamedTuple):
    name: str
    type: str
    many: bool = False
    optional: bool = False
    bare: bool = False  # a detail that is written without its name


@dataclass(frozen=True, eq=False)
class Form:
    """How a move, a question or a line of a card is written.

    Arguments say which move it is. Details are the dice and lesser choices that playing it needs.
    """

    name: str
    help: str
    arguments: tuple[Parameter, ...]
    details: tuple[Parameter, ...]
    example: str = ""
    by: tuple[str, ...] = ()
    then: tuple[str, ...] = ()
    listed: bool = True
    answer: str = "one"  # one, set, record or route
    says: Mapping[str, str] = field(default_factory=dict)

    @property
    def usage(self) -> str:
        words = [self.name]
        for parameter in (*self.arguments, *self.details):
            is_detail = parameter in self.details
            dots = "..." if parameter.many else ""
            word = parameter.name.upper() + dots
            if parameter.type == "flag":
                word = parameter.name
            elif is_detail and not parameter.bare:
                word = f"{parameter.name} {parameter.type.split('|')[0].upper()}{dots}"
            words.append(f"[{word}]" if parameter.optional else word)
        return " ".join(words)


class FixableDie(NamedTuple):
    """A die or a total that `solve --fix` may set. The logic reads it as fixed(Name, Value)."""

    name: str
    lowest: int
    highest: int
    help: str


class Proof(NamedTuple):
    """A bound or a pruning of `solve`, and what it takes for granted. The logic reads it as sound(Name)."""

    name: str
    title: str
    assumes: tuple[str, ...]  # rules that must be in force
    despite: frozenset[str] = frozenset()  # the kinds of house rule under which it still holds


class Preset(NamedTuple):
    """Named dice and luck for `solve`. The logic reads it as preset(Name)."""

    name: str
    fix: Mapping[str, int]
    help: str


class ExtensionPoint(NamedTuple):
    """A predicate of a game's logic to which a house rule may add."""

    name: str
    arguments: tuple[str, ...]
    help: str
    # If the planner's bounds read it: the predicates that never change in a game, on which an addition may depend.
    steady: frozenset[str] | None = None

    @property
    def usage(self) -> str:
        return f"{self.name}({', '.join(self.arguments)})"


@dataclass(frozen=True)
class Card:
    """Values that a position has unless it says otherwise: for one piece, one kind, one setting, or always."""

    values: Mapping[str, object]
    source: str
    basis: str
    place: Place
    piece: str | None = None
    kind: str | None = None
    when: Mapping[str, str] = field(default_factory=dict)
    note: str = ""  # for each ruling that names its piece


@dataclass(frozen=True)
class Scenario:
    """A pack's scenario file: the values that a position has when it names the scenario, unless it overrides them."""

    name: str
    title: str
    basis: str
    values: Mapping[str, object]
    place: Place
    doubtful: tuple[str, ...] = ()  # the dotted keys whose values rest on a weak source
    starter: Mapping[str, object] = field(default_factory=dict)
