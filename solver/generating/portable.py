"""What a pack says that another program can be expected to know, which keeps generated cases portable."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from rulejudge.packs.declarations import fields, one_of
from rulejudge.packs.model import PIECES, Form, Key, KeyPath, Parameter
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.grammar import read_moves
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.schema import key_at
from rulejudge.referee.questions import read_question
from rulejudge.terms import NOTHING
from rulejudge.text.tables import place_of

Value = TypeVar("Value")
_CORE = dict.fromkeys(("keys", "moves", "optional", "questions", "odds", "words"), list)


def forms_of(pack: Pack, kind: str) -> Mapping[str, Form]:
    """The forms that a kind of request takes."""
    return {"query": pack.questions, "odds": pack.odds}.get(kind, pack.moves)


@dataclass(frozen=True)
class Portable:
    pack: Pack
    core_keys: frozenset[Key]
    core_forms: Sequence[tuple[str, str]]  # each a kind of request and a name
    core_optional: frozenset[str]  # the details and optional arguments that may be given, each as FORM.NAME
    core_words: frozenset[str]
    internal: frozenset[Key]  # the referee's bookkeeping
    internal_moves: frozenset[str]
    boards: Sequence[str]  # examples of full size

    def __reduce__(self) -> tuple[object, ...]:
        return portable, (self.pack,)

    def core_among(self, values: Iterable[Value]) -> list[Value]:
        """Those that are core words, or all of them if none is."""
        everything = list(values)
        return [value for value in everything if value in self.core_words] or everything

    def is_internal(self, path: KeyPath) -> bool:
        """A whole piece is not."""
        return path[:-1] != (PIECES,) and key_at(self.pack, path) in self.internal

    def _is_core_word(self, word: object, type_name: str, position: Position) -> bool:
        choices = position.scope.choices(type_name)
        return choices is None or word in self.core_words or self.core_words.isdisjoint(choices)

    def is_core_value(self, path: KeyPath, value: object, position: Position) -> bool:
        key = key_at(self.pack, path)
        printed = printed_kinds(self.pack)
        if path[0] == PIECES and path[1] in printed and path[1] not in self.core_among(printed):
            return False
        if key not in self.core_keys and path != SIZE and key.type != "kind":
            return False
        items = value if key.many and isinstance(value, tuple) else [value]
        return key.type in self.pack.groups or all(
            self._is_core_word(item, key.type.split("|")[0], position) for item in items
        )

    def allows(self, form: Form, parameter: Parameter) -> bool:
        is_needed = parameter in form.arguments and not parameter.optional and parameter.type != "flag"
        return is_needed or f"{form.name}.{parameter.name}" in self.core_optional

    def is_core(self, position: Position, kind: str, text: str) -> bool:
        if kind == "check":
            request, *others = read_moves(text, position.scope)
        else:
            request, others = read_question(position, text, forms_of(self.pack, kind)), []
        form, given = request.form, {name for name, value in request.arguments.items() if value != NOTHING}
        given |= dict(request.details).keys()
        if others or (kind, form.name) not in self.core_forms:
            return False
        if not all(self.allows(form, each) for each in (*form.arguments, *form.details) if each.name in given):
            return False
        return all(self.is_core_value(path, value, position) for path, value in position.values.items())

    def on_the_table(self, position: Position, moves: Iterable[str] = ()) -> bool:
        """Whether a position and some moves leave the referee's bookkeeping alone."""
        verbs = {verb for move in moves for verb in move.split()[1:2]}
        return verbs.isdisjoint(self.internal_moves) and not any(map(self.is_internal, position.values))


@cached_on_pack()
def portable(pack: Pack) -> Portable:
    """A pack with no portable.yaml has no internal key, and all of it is core."""
    table = pack.table("portable")
    fields("portable", table, table.place, {"core": dict, "internal": list, "internal-moves": list, "boards": list})
    place = place_of(table, "core")
    everything: dict[str, Any] = {
        "keys": pack.keys,
        "moves": pack.moves,
        "questions": pack.questions,
        "odds": pack.odds,
    }
    every_form = (*pack.moves.values(), *pack.questions.values(), *pack.odds.values())
    everything["optional"] = [
        f"{form.name}.{each.name}" for form in every_form for each in (*form.arguments, *form.details)
    ]
    core = fields("core", table["core"], place, _CORE) if "core" in table else everything

    def listed(part: str, what: str) -> list[str]:
        return [one_of(name, everything[part], what, place, f"core.{part}") for name in core.get(part, ())]

    def outside_core(part: str, known: Iterable[str], what: str) -> list[str]:
        return [one_of(name, known, what, place_of(table, part), part) for name in table.get(part, ())]

    forms = [("check", name) for name in listed("moves", "move")]
    forms += [("query", name) for name in listed("questions", "question")]
    forms += [("odds", name) for name in listed("odds", "question of odds")]
    internal = frozenset(pack.keys[name] for name in outside_core("internal", pack.keys, "key"))
    return Portable(
        pack,
        frozenset(pack.keys[name] for name in listed("keys", "key")) - internal,
        forms,
        frozenset(listed("optional", "detail or argument")),
        frozenset(map(str, core.get("words", ()))),
        internal,
        frozenset(outside_core("internal-moves", pack.moves, "move")),
        outside_core("boards", pack.examples, "example"),
    )
