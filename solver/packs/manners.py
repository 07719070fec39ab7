"""How a game is spoken of at the table: a pack's table.yaml, and the words that all games share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from rulejudge.errors import bad
from rulejudge.packs.declarations import Shapes, fields, one_of
from rulejudge.packs.pack import BUNDLED, Pack, cached_on_pack
from rulejudge.text import documents
from rulejudge.text.tables import place_of

_SHAPES: dict[str, type] = {
    **dict.fromkeys(
        ("verbs", "words", "choices", "dice", "facts", "guide", "shows", "pronouns", "life", "reminders"), dict
    ),
    **dict.fromkeys(("small", "by-any-path", "either-way", "moving", "optional", "cards", "holds", "tips"), list),
}


@cache
def common_speech() -> Mapping[str, Any]:
    words: Mapping[str, Any] = documents.load(BUNDLED / "rules" / "speech.yaml")
    return words


@dataclass(frozen=True)
class Manners:
    """A pack that declares none of this is still played, in plainer words."""

    verbs: Mapping[str, Sequence[str]]
    words: Mapping[str, Sequence[str]]
    small: Sequence[str]
    by_any_path: Sequence[str]
    either_way: Sequence[str]
    pronouns: Mapping[str, Sequence[str]]
    life: Mapping[str, Any]
    reminders: Mapping[str, str]
    moving: Sequence[str]
    optional: Sequence[str]
    cards: Sequence[str]
    holds: Sequence[str]
    choices: Mapping[str, str]
    dice: Mapping[str, str]
    facts: Mapping[str, Mapping[str, str]]
    tips: Sequence[str]
    guide: Mapping[str, Any]
    shows: Mapping[str, str]


@cached_on_pack()
def manners_of(pack: Pack) -> Manners:
    table = pack.table("table")
    fields("table", table, table.place, _SHAPES)
    declared: dict[str, tuple[Iterable[str], Sequence[str]]] = {
        "move": (pack.moves, ("verbs", "by-any-path", "either-way", "moving", "optional", "cards", "choices")),
        "key": (pack.keys, ("holds", "facts", "reminders")),
        "question": (pack.questions, ("shows",)),
    }
    for what, (known, names) in declared.items():
        for name in names:
            for word in table.get(name, ()):
                one_of(word, known, what, place_of(table, name), name)
    for name in ("verbs", "words", "pronouns"):
        if not all(isinstance(phrases, list) for phrases in table.get(name, {}).values()):
            raise bad("Each entry must be a list of words.", place_of(table, name), name)
    for key, entry in table.get("facts", {}).items():
        fields(f"facts.{key}", entry, place_of(table, "facts"), {"ask": str, "move": str}, ["ask"])
    fields("guide", table.get("guide", {}), place_of(table, "guide"), {"ask": str, "boards": list, "facts": list})
    if "life" in table:
        shapes: Shapes = {"words": list, "lost": str, "most": str, "harm": list}
        fields("life", table["life"], place_of(table, "life"), shapes, shapes)
    to_a_square = [name for name, form in pack.moves.items() if [each.type for each in form.arguments] == ["square"]]
    usual = {"moving": to_a_square, "shows": {name: name.replace("-", " ").capitalize() for name in pack.questions}}
    given: dict[str, Any] = {**{name: shape() for name, shape in _SHAPES.items()}, **usual, **table}
    return Manners(**{name.replace("-", "_"): value for name, value in given.items()})
