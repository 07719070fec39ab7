"""A position's values, and the facts that the logic sees of them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from rulejudge.errors import bad
from rulejudge.packs.model import ANY, PIECES, Key, KeyPath
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.grammar import Request
from rulejudge.positions.schema import key_at
from rulejudge.positions.values import Scope
from rulejudge.terms import NOTHING, Atom, Term, spell
from rulejudge.text.spelling import nearest

# Each value has the type that its key declares, which only the pack knows.
Values: TypeAlias = Mapping[KeyPath, Any]


@dataclass(frozen=True)
class Layout:
    """Part of a position, kept to be laid out later."""

    entries: tuple[tuple[KeyPath, object], ...]


def kinds_in(values: Values) -> dict[str, str]:
    return {path[1]: value for path, value in values.items() if path[0] == PIECES and path[2] == "kind"}


def scope_of(pack: Pack, paths: Iterable[KeyPath], kinds: Mapping[str, str], size: Atom) -> Scope:
    names = {group: [name for name in kinds if kinds[name] in members] for group, members in pack.groups.items()}
    sections: dict[str, list[KeyPath]] = {}
    for path in paths:
        sections.setdefault(path[0], []).append(path)
    for collection, pattern in pack.manifest["collections"].items():
        parts = pattern.split(".")
        found = [path for path in sections.get(parts[0], ()) if len(path) > len(parts)]
        for depth, part in enumerate(parts[1:], 1):
            found = [path for path in found if part in (ANY, path[depth])]
        names[collection] = list(dict.fromkeys(path[len(parts)] for path in found))
    return Scope(pack, size, names)


def owners(key: Key, path: KeyPath) -> tuple[Term, ...]:
    """The names that stand for each `*`. No name starts with a digit, so one that does is a number."""
    names = (word for part, word in zip(key.path, path, strict=True) if part == ANY)
    return tuple(int(name) if name.isdecimal() else name for name in names)


def key_term(pack: Pack, path: KeyPath) -> Term:
    """How the logic names a key: its fact without the value."""
    key = key_at(pack, path)
    return (key.fact, *owners(key, path)) if ANY in key.path else key.fact


@cached_on_pack()
def _keys_by_fact(pack: Pack) -> dict[str, Key]:
    return {key.fact: key for key in pack.keys.values()}


def split_fact(pack: Pack, fact: Term) -> tuple[Key, KeyPath, tuple[Term, ...]]:
    """The key and path of a fact or a key term, and what is left of its arguments."""
    name, *arguments = fact if isinstance(fact, tuple) else (fact,)
    key = _keys_by_fact(pack).get(name)
    names = arguments[: key.path.count(ANY)] if key else []
    if not key or len(names) < key.path.count(ANY) or not all(isinstance(each, str | int) for each in names):
        message = f"The game's logic is at fault: it names '{spell(fact)}', which position.yaml does not declare."
        raise bad(message, suggestion=None if key else nearest(str(name), _keys_by_fact(pack)))
    path = tuple(str(arguments.pop(0)) if part == ANY else part for part in key.path)
    return key, path, tuple(arguments)


def _phrase_facts(phrase: Request) -> Iterator[Atom]:
    yield ("phrase", "verb", str(phrase), phrase.form.name)
    for name, values in (*((name, (value,)) for name, value in phrase.arguments.items()), *phrase.details):
        yield from (("phrase", name, str(phrase), value) for value in values if value != NOTHING)


@cached_on_pack(20_000)
def facts_of(pack: Pack, path: KeyPath, value: Any) -> tuple[Atom, ...]:
    key = key_at(pack, path)
    head = (key.fact, *owners(key, path))
    if key.type == "flag":
        return (head,) if value else ()
    items = value if key.many else (value,)
    if key.type == "change":  # this is free text, so the logic sees only that it is there
        items = ["change"] * len(items)
    phrases = [fact for item in items if isinstance(item, Request) for fact in _phrase_facts(item)]
    terms = [
        str(item) if isinstance(item, Request) else "layout" if isinstance(item, Layout) else item for item in items
    ]
    if key.many == "list":
        return (*((*head, place, term) for place, term in enumerate(terms, 1)), *phrases)
    if key.many == "bag":
        return tuple((*head, term, terms.count(term)) for term in dict.fromkeys(terms))
    return (*((*head, term) for term in terms), *phrases)
