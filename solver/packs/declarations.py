"""Turns the entries of a pack's YAML files into declarations, naming the file and line of any mistake."""

import re
from collections.abc import Iterable, Mapping
from types import NoneType
from typing import Any

from rulejudge import limits
from rulejudge.errors import Place, bad
from rulejudge.packs.model import (
    CHANGING_NUMBERS,
    REFUSALS,
    Card,
    Dispute,
    ExtensionPoint,
    FixableDie,
    Form,
    Key,
    Parameter,
    Preset,
    Proof,
    Rule,
    Scenario,
)
from rulejudge.text.spelling import listed, unknown
from rulejudge.text.tables import Table, place_of

BASES = ("printed", "reported", "assumed")
ABOUT_A_SCENARIO: "Shapes" = {"title": str, "basis": str, "doubtful": list, "starter": dict}
_IDENTIFIER = re.compile(r"[a-z][a-z0-9_.-]*")
_PARAMETER = re.compile(r"(bare )?([a-z|-]+)(\+?)(\??)")
_SHAPES: dict[type, str] = {str: "text", dict: "a mapping", list: "a list", bool: "true or false", int: "a number"}


Shapes = Mapping[str, type | tuple[type, ...]]


def fields(name: str, entry: object, place: Place, shapes: Shapes, required: Iterable[str] = ()) -> dict[str, Any]:
    """The entry, once its keys and the type of each are known to be right."""
    if not isinstance(entry, dict):
        raise bad("This must be a mapping.", place, name)
    for key, value in entry.items():
        if key not in shapes:
            raise unknown("key here", key, shapes).at(place_of(entry, key, place), f"{name}.{key}")
        shape = shapes[key]
        if not isinstance(value, shape):
            types = shape if isinstance(shape, tuple) else (shape,)
            wanted = listed((_SHAPES.get(each, "empty") for each in types), "or")
            raise bad(f"This must be {wanted}.", place_of(entry, key, place), f"{name}.{key}")
    for key in required:
        if key not in entry:
            raise bad(f"This needs '{key}'.", place, name)
    return entry


def one_of(word: object, choices: Iterable[str], what: str, place: Place, key: str) -> str:
    valid = list(choices)
    if word not in valid:
        raise unknown(what, word, valid).at(place, key)
    return str(word)


def identifier(name: object, place: Place) -> str:
    """Names from a pack are written into the logic, so they must be plain."""
    if not isinstance(name, str) or not _IDENTIFIER.fullmatch(name):
        raise bad("A name must start with a-z and hold only a-z, digits and hyphens.", place, str(name))
    return name


def _check_words(words: object, place: Place, key: str) -> None:
    if not isinstance(words, list) or not all(isinstance(word, str | int) for word in words):
        raise bad("This must be a list of words.", place, key)


def check_manifest(manifest: Mapping[str, Any]) -> None:
    """Check what lies inside the lists and mappings of game.yaml."""
    for key in ("kinds", "sides", "off", "called", "fillers", "uses"):
        _check_words(manifest.get(key, []), place_of(manifest, key), key)
    for key in ("groups", "words", "aliases"):
        for name, words in manifest.get(key, {}).items():
            if key != "aliases" or not isinstance(words, str):  # one other spelling needs no brackets
                _check_words(words, place_of(manifest[key], name, place_of(manifest, key)), f"{key}.{name}")
    for name, span in manifest.get("numbers", {}).items():
        if not isinstance(span, list) or [type(each) for each in span] != [int, int]:
            raise bad("This must be [LOW, HIGH].", place_of(manifest, "numbers"), f"numbers.{name}")
    if "scenarios" in manifest:
        shapes: Shapes = {"sections": list, "usual": str, "blank": str}
        fields("scenarios", manifest["scenarios"], place_of(manifest, "scenarios"), shapes, shapes)
    place = place_of(manifest, "picture")
    picture = fields("picture", manifest.get("picture", {}), place, {"tints": dict, "friends": str})
    for name, tint in picture.get("tints", {}).items():
        shapes = {"mark": str, "colour": (str, NoneType), "means": (str, NoneType), "icon": str}
        fields(f"picture.tints.{name}", tint, place_of(picture["tints"], name, place), shapes)


def _templates(says: str | Mapping[str, str], place: Place) -> dict[str, str]:
    templates = {"": says} if isinstance(says, str) else says
    if not all(isinstance(text, str) for text in templates.values()):
        raise bad("Each wording must be text. Quote one that starts with a brace.", place, "says")
    return dict(templates)


def source_of(written: str, books: Mapping[str, str], place: Place, key: str) -> tuple[str, str]:
    """The title of the book, and the section."""
    book, _, section = written.partition("/")
    one_of(book, books, "book of this game", place, key)
    if not section:
        raise bad("Write the source as BOOK/Section heading.", place, key)
    return books[book], section


def rule(
    name: str, written: object, place: Place, books: Mapping[str, str], order: int, disputes: Iterable[str]
) -> Rule:
    shapes = {"rule": str, "source": str, "basis": str, "says": dict, "stated": bool, "formerly": str}
    entry = fields(name, written, place, {**shapes, "points": dict}, ("rule", "source"))
    title, section = source_of(entry["source"], books, place, f"{name}.source")
    former = ", ".join(source_of(entry["formerly"], books, place, f"{name}.formerly")) if "formerly" in entry else ""
    basis = one_of(entry.get("basis", "printed"), BASES, "basis", place, f"{name}.basis")
    says = _templates(entry.get("says", {}), place)
    name, source, stated = identifier(name, place), f"{title}, {section}", entry.get("stated", False)
    return Rule(name, entry["rule"], source, basis, says, order, (*disputes,), title, section, stated, former)


def dispute(name: str, written: object, place: Place) -> Dispute:
    shapes = {"weak": bool, "why": str, "readings": dict, "rules": list}
    entry = fields(name, written, place, shapes, ("why", "readings"))
    if len(entry["readings"]) < 2:
        raise bad("A dispute needs two readings or more.", place, name)
    readings = {identifier(reading, place): str(text) for reading, text in entry["readings"].items()}
    return Dispute(identifier(name, place), not entry.get("weak"), entry["why"], readings, (*entry.get("rules", ()),))


def key(name: str, written: object, place: Place, groups: Mapping[str, frozenset[str]], types: Iterable[str]) -> Key:
    texts = dict.fromkeys(("type", "fact", "help", "many", "for", "names", "like", "crowd"), str)
    entry = fields(name, written, place, {**texts, "unknown": (list, str), "required": bool}, ("type", "help"))
    for part in entry["type"].split("|"):
        one_of(part, types, "type", place, f"{name}.type")
    path = tuple(name.split("."))
    last_word = next((part for part in reversed(path) if part != "*"), "")
    kinds = groups[one_of(entry["for"], groups, "kind", place, f"{name}.for")] if "for" in entry else None
    if "many" in entry:
        one_of(entry["many"], ("set", "list", "bag"), "kind of list", place, f"{name}.many")
    match entry.get("unknown"):
        case None | "any" | "open" | [int(), int()]:
            pass
        case _:
            raise bad("This must be [LOW, HIGH], any or open.", place, f"{name}.unknown")
    fact = identifier(entry.get("fact", last_word), place).replace("_", "-")
    rest = {word: entry[word] for word in ("many", "unknown", "names", "like", "required", "crowd") if word in entry}
    return Key(path, entry["type"], fact, entry["help"], kinds=kinds, **rest)


def _parameters(
    entries: Mapping[str, object], place: Place, types: Iterable[str], details: bool
) -> tuple[Parameter, ...]:
    parameters = []
    for name, text in entries.items():
        written = _PARAMETER.fullmatch(str(text))
        if not written:
            raise bad("Write a type, with + for a list and ? if it is optional.", place, name)
        bare, type_name, many, optional = written.groups()
        for part in type_name.split("|"):
            one_of(part, types, "type", place, name)
        may_omit = details or bool(optional) or type_name == "flag"
        parameters.append(Parameter(identifier(name, place), type_name, bool(many), may_omit, bool(bare)))
    return tuple(parameters)


def form(name: str, written: object, place: Place, types: Iterable[str]) -> Form:
    shapes = {"help": str, "args": dict, "details": dict, "example": str, "by": list, "then": list, "listed": bool}
    entry = fields(name, written, place, {**shapes, "answer": str, "says": (str, dict)}, ("help",))
    return Form(
        identifier(name, place),
        entry["help"],
        _parameters(entry.get("args", {}), place, types, details=False),
        _parameters(entry.get("details", {}), place, types, details=True),
        entry.get("example", ""),
        tuple(one_of(actor, types, "kind or side", place, f"{name}.by") for actor in entry.get("by", ())),
        tuple(entry.get("then", ())),
        entry.get("listed", True),
        one_of(entry.get("answer", "one"), ("one", "set", "record", "route"), "shape", place, f"{name}.answer"),
        _templates(entry.get("says", {}), place),
    )


def fixable_die(name: str, written: object, place: Place) -> FixableDie:
    entry = fields(name, written, place, {"range": list, "help": str}, ("range", "help"))
    match entry["range"]:
        case [int(lowest), int(highest)] if 0 <= lowest <= highest <= limits.NUMBER:
            return FixableDie(identifier(name, place), lowest, highest, entry["help"])
    raise bad(f"This must be [LOW, HIGH], from 0 to {limits.NUMBER}.", place, f"{name}.range")


def proof(name: str, written: object, place: Place, rules: Iterable[str]) -> Proof:
    entry = fields(name, written, place, {"title": str, "assumes": list, "despite": list}, ("title", "assumes"))
    assumes = tuple(one_of(rule, rules, "rule", place, f"{name}.assumes") for rule in entry["assumes"])
    kinds = (REFUSALS, CHANGING_NUMBERS)
    despite = (one_of(kind, kinds, "kind of house rule", place, f"{name}.despite") for kind in entry.get("despite", ()))
    return Proof(identifier(name, place), entry["title"], assumes, frozenset(despite))


def preset(name: str, written: object, place: Place, dice: Mapping[str, FixableDie]) -> Preset:
    entry = fields(name, written, place, {"fix": dict, "help": str}, ("help",))
    for die in entry.get("fix", ()):
        one_of(die, dice, "fixable die", place, f"{name}.fix")
    return Preset(identifier(name, place), entry.get("fix", {}), entry["help"])


def extension_point(name: str, written: object, place: Place) -> ExtensionPoint:
    entry = fields(name, written, place, {"arguments": list, "help": str, "steady": list}, ("arguments", "help"))
    if "Rule" not in entry["arguments"]:
        raise bad("One argument must be Rule, so that a ruling can cite it.", place, f"{name}.arguments")
    steady = frozenset(map(str, entry["steady"])) if "steady" in entry else None
    return ExtensionPoint(identifier(name, place), tuple(map(str, entry["arguments"])), entry["help"], steady)


def card(name: str, written: object, place: Place) -> Card:
    shapes = {"source": str, "basis": str, "values": dict, "piece": str, "kind": str, "when": dict, "note": str}
    entry = fields(name, written, place, shapes, ("source", "values"))
    basis = one_of(entry.get("basis", "printed"), BASES, "basis", place, f"{name}.basis")
    optional = {word: entry[word] for word in ("piece", "kind", "when", "note") if word in entry}
    return Card(entry["values"], entry["source"], basis, place, **optional)


def scenario(name: str, written: object, place: Place, sections: Iterable[str]) -> Scenario:
    entry = fields(name, written or {}, place, {**ABOUT_A_SCENARIO, **dict.fromkeys(sections, dict)})
    basis = one_of(entry.get("basis", "assumed"), BASES, "basis", place, f"{name}.basis")
    values = Table(place)
    for section in (section for section in sections if section in entry):
        values.put(section, entry[section], place_of(entry, section, place))
    doubtful = tuple(map(str, entry.get("doubtful", ())))
    return Scenario(name, entry.get("title", name), basis, values, place, doubtful, entry.get("starter", {}))
