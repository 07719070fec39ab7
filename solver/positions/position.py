"""A position, and the facts that the logic sees of it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import Any, TypeAlias

from rulejudge.errors import Place
from rulejudge.packs.model import ANY, PIECES, Key, KeyPath
from rulejudge.packs.pack import Pack
from rulejudge.positions.grammar import Request
from rulejudge.positions.schema import key_at
from rulejudge.positions.values import Scope
from rulejudge.terms import NOTHING, Atom, Term

Values: TypeAlias = Mapping[KeyPath, Any]
SIZE = ("board", "size")
FORMAT = 1


@dataclass(frozen=True)
class Layout:
    """Part of a position, kept to be laid out later."""

    entries: tuple[tuple[KeyPath, Any], ...]


@dataclass(frozen=True, eq=False)
class Position:
    """The state of a game. `values` holds what was given; the pack's cards supply the rest."""

    pack: Pack
    values: Values = field(repr=False)
    readings: Mapping[str, str] = field(default_factory=dict)
    note: str = ""
    places: Mapping[KeyPath, Place] = field(default_factory=dict, repr=False)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.identity == other.identity

    def __hash__(self) -> int:
        return hash(self.identity)

    def __reduce__(self) -> tuple[Any, ...]:
        from rulejudge.positions.reading import restore
        from rulejudge.positions.writing import to_data

        return restore, (self.pack, to_data(self))

    @cached_property
    def identity(self) -> tuple[Any, ...]:
        return (self.pack.name, frozenset(self.values.items()), frozenset(self.readings.items()))

    @property
    def game(self) -> str:
        return self.pack.name

    @cached_property
    def kinds(self) -> dict[str, str]:
        return kinds_in(self.values)

    @cached_property
    def settled(self) -> Values:
        """What was given, over what the cards print."""
        from rulejudge.positions.cards import printed_values

        return {**printed_values(self.pack, self.values, self.kinds), **self.values}

    @cached_property
    def scope(self) -> Scope:
        return scope_of(self.pack, self.settled, self.kinds, self.settled[SIZE])

    @cached_property
    def facts(self) -> list[Atom]:
        return [fact for path, value in self.settled.items() for fact in facts_of(self.pack, path, value)]

    @cached_property
    def omitted(self) -> list[KeyPath]:
        """The keys whose values are unknown."""
        return [path for key in _may_be_unknown(self.pack) for path in self.paths(key) if path not in self.settled]

    def paths(self, key: Key) -> list[KeyPath]:
        """Each place in this position where a key could stand."""
        paths: list[KeyPath] = [()]
        for part in key.path:
            if part != ANY:
                paths = [(*path, part) for path in paths]
            elif paths == [(PIECES,)]:
                paths = [(PIECES, name) for name, kind in self.kinds.items() if not key.kinds or kind in key.kinds]
            else:
                paths = [
                    (*path, name)
                    for path in paths
                    for name in self._names_under.get((*path[:-1], key.like) if key.like else path, ())
                ]
        return paths

    @cached_property
    def _names_under(self) -> dict[KeyPath, dict[str, None]]:
        under: dict[KeyPath, dict[str, None]] = {}
        for path in self.settled:
            for depth in range(1, len(path)):
                under.setdefault(path[:depth], {})[path[depth]] = None
        return under

    def possible(self, path: KeyPath) -> list[Term]:
        """The values that an unknown key may have; none if they cannot be listed."""
        key = key_at(self.pack, path)
        if key.unknown == "open":
            return []
        return self.scope.domain(key.type) if key.unknown == "any" else [*range(key.unknown[0], key.unknown[1] + 1)]

    def changed(self, values: Values) -> "Position":
        return replace(self, values=values, places={})


def kinds_in(values: Values) -> dict[str, str]:
    return {path[1]: value for path, value in values.items() if path[0] == PIECES and path[2] == "kind"}


@cache
def _may_be_unknown(pack: Pack) -> list[Key]:
    return [key for key in pack.keys.values() if key.unknown]


def scope_of(pack: Pack, paths: Iterable[KeyPath], kinds: Mapping[str, str], size: Atom) -> Scope:
    names = {group: [name for name in kinds if kinds[name] in members] for group, members in pack.groups.items()}
    for collection, pattern in pack.manifest["collections"].items():
        parts = pattern.split(".")
        found = (
            path[len(parts)]
            for path in paths
            if path[0] == parts[0]
            and len(path) > len(parts)
            and all(part in (ANY, word) for part, word in zip(parts, path, strict=False))
        )
        names[collection] = list(dict.fromkeys(found))
    return Scope(pack, size, names)


def owners(key: Key, path: KeyPath) -> tuple[str, ...]:
    return tuple(word for part, word in zip(key.path, path, strict=True) if part == ANY)


def key_term(pack: Pack, path: KeyPath) -> Term:
    """How the logic names a key: its fact without the value."""
    key = key_at(pack, path)
    return (key.fact, *owners(key, path)) if ANY in key.path else key.fact


@cache
def _keys_by_fact(pack: Pack) -> dict[str, Key]:
    return {key.fact: key for key in pack.keys.values()}


def split_fact(pack: Pack, fact: Term) -> tuple[Key, KeyPath, tuple[Term, ...]]:
    """The key and path of a fact or a key term, and what is left of its arguments."""
    name, *arguments = fact if isinstance(fact, tuple) else (fact,)
    key = _keys_by_fact(pack)[name]
    path = tuple(arguments.pop(0) if part == ANY else part for part in key.path)
    return key, path, tuple(arguments)


def _phrase_facts(phrase: Request) -> Iterator[Atom]:
    yield ("phrase", "verb", str(phrase), phrase.form.name)
    for name, values in (*((name, (value,)) for name, value in phrase.arguments.items()), *phrase.details):
        yield from (("phrase", name, str(phrase), value) for value in values if value != NOTHING)


@lru_cache(maxsize=20_000, typed=True)
def facts_of(pack: Pack, path: KeyPath, value: Any) -> tuple[Atom, ...]:
    key = key_at(pack, path)
    head = (key.fact, *owners(key, path))
    if key.type == "flag":
        return (head,) if value else ()
    items = value if key.many else (value,)
    phrases = [fact for item in items if isinstance(item, Request) for fact in _phrase_facts(item)]
    terms = [
        str(item) if isinstance(item, Request) else "layout" if isinstance(item, Layout) else item for item in items
    ]
    if key.many == "list":
        return (*((*head, place, term) for place, term in enumerate(terms, 1)), *phrases)
    if key.many == "bag":
        return tuple((*head, term, terms.count(term)) for term in dict.fromkeys(terms))
    return (*((*head, term) for term in terms), *phrases)
