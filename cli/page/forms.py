"""The page's forms, as they follow from what a pack declares: its keys, its moves and its questions."""

import json
from collections.abc import Iterator

from rulejudge import Position
from rulejudge.cli.page.views import View
from rulejudge.errors import bad
from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.packs.manners import manners_of
from rulejudge.packs.model import ANY, PIECES, SCENARIO, Form, Key, KeyPath, Parameter
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.pictures.legend import worded_keys
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.position import SIZE
from rulejudge.positions.schema import key_at, locate
from rulejudge.positions.writing import plain
from rulejudge.referee.entries import Correction
from rulejudge.referee.wording import title
from rulejudge.table.corrections import keys_under
from rulejudge.table.drawing import AT, tools_of
from rulejudge.terms import named, ordered

_MOST_NAMES = 8  # for a key that has an entry for each of some names


@cached_on_pack(1)
def _fitting(pack: Pack, position: Position) -> dict[str, list[str]]:
    """For a type with many names, those that the logic says are worth offering."""
    atoms = Worlds(position, ["worth-offering"], [], RulingOptions(compare=False, guess=False)).consequences().certain
    found: dict[str, list[str]] = {}
    for type_name, name in named(atoms, "worth-offering"):
        found.setdefault(type_name, []).append(name)
    return found


def _input(position: Position, type_name: str) -> View:
    """How a value of some type is entered."""
    pack, names = position.pack, type_name.split("|")
    fitting = _fitting(pack, position) if not pack.manifest["collections"].keys().isdisjoint(names) else {}
    choices = [each for name in names for each in ordered(fitting.get(name) or position.scope.choices(name) or ())]
    if type_name == "flag":
        return {"input": "flag"}
    if type_name in pack.numbers:
        return {"input": "number", "range": pack.numbers[type_name]}
    is_closed = all(position.scope.choices(name) is not None for name in names)
    return {
        "input": "choice" if is_closed else "text",
        "choices": list(dict.fromkeys(choices)),
        "pointed": "square" in names or any(name in pack.groups for name in names),
    }


def _field(position: Position, key: Key, path: KeyPath, under: KeyPath) -> View:
    value = plain(position.pack, key, position.settled[path]) if path in position.settled else None
    is_main = key.dotted in worded_keys(position.pack) or path in (SIZE, SCENARIO) or path == (*under, AT)
    label = " ".join(path[len(under) :]).replace("_", " ").replace("-", " ")
    return {
        "key": ".".join(path),
        "label": "square" if label == AT and not key.many else "squares" if label == AT else label,
        "help": key.help,
        "many": bool(key.many),
        "value": value,
        "main": is_main or not worded_keys(position.pack),
        "unknown": bool(key.unknown),
        **_input(position, key.type),
    }


def _named_keys(position: Position, under: KeyPath) -> Iterator[tuple[Key, KeyPath]]:
    """A piece's keys that have an entry for each of some names, such as its components."""
    kind = position.kinds.get(under[1]) if under[:1] == (PIECES,) else None
    for key in position.pack.keys.values():
        if kind and key.path[0] == PIECES and key.path[3:] == (ANY,) and (not key.kinds or kind in key.kinds):
            names = position.scope.choices(key.names or "") or []
            yield from ((key, (*under, key.path[2], name)) for name in names[:_MOST_NAMES])


def fields_of(position: Position, under: KeyPath) -> list[View]:
    """Those of one piece or named place, or with no owner those of the game."""
    order = {dotted: place for place, dotted in enumerate(worded_keys(position.pack))}
    keys = [*keys_under(position, under), *_named_keys(position, under)]
    keys.sort(key=lambda each: order.get(each[0].dotted, -1))
    plain_keys = ((key, path) for key, path in keys if key.type not in ("layout", "change", "kind"))
    return [_field(position, key, path, under) for key, path in plain_keys]


def filled_in(position: Position, dotted: str, value: object) -> Correction:
    """An empty field takes its key away."""
    path, branch = locate(position.pack, dotted)
    is_there = any(known[: len(path)] == path for known in position.values)
    if value is None or value == "":
        return Correction(removals=(".".join(path),) if is_there else ())
    if not branch.key or key_at(position.pack, path).type == "layout":
        raise bad("This is no single value.", key=dotted)
    return Correction((f"{'.'.join(path)}={json.dumps(value, ensure_ascii=False)}",))


def palette(position: Position) -> View:
    pack = position.pack
    tools = [
        {
            "name": tool.name,
            "label": tool.label,
            "help": tool.key.help,
            "shape": tool.shape,
            "owner": tool.owner,
            "endings": [word for name in tool.key.type.split("|")[1:] for word in pack.words.get(name, ())],
            "for": [name for name, kind in position.kinds.items() if not tool.key.kinds or kind in tool.key.kinds],
        }
        for tool in tools_of(pack).values()
    ]
    printed = [name for name in printed_kinds(pack) if name not in position.kinds]
    pieces = [
        {"name": kind, "label": f"New {kind.replace('-', ' ')}"} for kind in pack.words["kind"] if kind not in printed
    ]
    pieces += [{"name": name, "label": title(position, name)} for name in printed]
    places = [path[:-1] for path in position.values if path[0] == "board" and path[-1] == AT and len(path) > 2]
    return {
        "tools": tools,
        "pieces": pieces,
        "present": [{"name": name, "title": title(position, name)} for name in ordered(position.kinds)],
        "places": [{"key": ".".join(path), "name": path[-1]} for path in places],
    }


def _parameter(position: Position, form: Form, parameter: Parameter) -> View:
    entry = _input(position, parameter.type)
    if parameter.many and entry["input"] != "flag":
        entry["input"] = "text"
    is_detail = parameter in form.details
    keyword = parameter.name if parameter.type == "flag" or (is_detail and not parameter.bare) else ""
    return {"label": parameter.name, "keyword": keyword, "optional": parameter.optional, "detail": is_detail, **entry}


def _form(position: Position, form: Form, label: str) -> View:
    parameters = [_parameter(position, form, each) for each in (*form.arguments, *form.details)]
    return {"name": form.name, "label": label, "help": form.help, "example": form.example, "fields": parameters}


def move_forms(position: Position) -> list[View]:
    """Every kind of move, those that play a card first. The listing leaves out what it cannot know, such as a hand."""
    found = []
    for form in sorted(position.pack.moves.values(), key=lambda form: form.name not in manners_of(position.pack).cards):
        if actors := position.scope.able(form):
            found.append({**_form(position, form, form.name), "actors": actors})
    return found


def question_forms(position: Position) -> list[View]:
    """The questions whose answers can be shown on the board."""
    pack = position.pack
    return [_form(position, pack.questions[name], label) for name, label in manners_of(pack).shows.items()]
