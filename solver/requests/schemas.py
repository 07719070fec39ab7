"""JSON Schemas of a game's positions, in their saved form, and of the commands' output."""

from typing import Any

from rulejudge.packs.model import ANY, Key
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import FORMAT
from rulejudge.positions.schema import FILE, Branch, tree

Schema = dict[str, Any]
_DRAFT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
_TEXT: Schema = {"type": "string"}
_MAYBE_TEXT: Schema = {"type": ["string", "null"]}
_SQUARE = "[a-z]{1,2}[0-9]{1,2}"
_PLAIN: dict[str, Schema] = {
    "flag": {"type": "boolean"},
    "square": {**_TEXT, "pattern": f"^{_SQUARE}(-{_SQUARE})?$"},
    "edge": {**_TEXT, "pattern": f"^{_SQUARE}/{_SQUARE}$"},
    "size": {**_TEXT, "pattern": "^[0-9]+x[0-9]+$"},
    "layout": {"type": "object"},
}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _record(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _type(pack: Pack, name: str) -> Schema:
    if name in pack.numbers:
        return dict(zip(("minimum", "maximum"), pack.numbers[name], strict=True)) | {"type": "integer"}
    return {"enum": list(pack.words[name])} if name in pack.words else _PLAIN.get(name, _TEXT)


def _value(pack: Pack, key: Key) -> Schema:
    options = [_type(pack, name) for name in key.type.split("|")]
    one = {"anyOf": options} if len(options) > 1 else options[0]
    return {"description": key.help, **({"anyOf": [_list(one), one, _TEXT]} if key.many else one)}


def _branch(pack: Pack, branch: Branch) -> Schema:
    if branch.key:
        return _value(pack, branch.key)
    if ANY in branch.children:
        return {"type": "object", "additionalProperties": _branch(pack, branch.children[ANY])}
    properties = {name: _branch(pack, child) for name, child in branch.children.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def position_schema(pack: Pack) -> Schema:
    body = _branch(pack, tree(pack))
    sections = body["properties"]
    # A whole section may be the name of a file, or be laid on one.
    for section in sections.values():
        if "additionalProperties" in section:
            # Where the user chooses the names, one of them may be `file`.
            shape = {"type": ["string", "object", "array"]} if section["additionalProperties"] else _TEXT
            section.setdefault("properties", {}).setdefault(FILE, shape)
    body["properties"] = {
        "format": {"const": FORMAT},
        "game": {"const": pack.name},
        "note": _TEXT,
        "events": _list(_TEXT),
        "readings": {
            "type": "object",
            "properties": {name: {"enum": list(dispute.readings)} for name, dispute in pack.disputes.items()},
            "additionalProperties": False,
        },
        **{name: {"anyOf": [each, _TEXT]} if each.get("type") == "object" else each for name, each in sections.items()},
    }
    return {**_DRAFT, "title": f"A position of {pack.title}", **body, "required": ["game"]}


_FAULT = _record(
    message=_TEXT, file=_MAYBE_TEXT, line={"type": ["integer", "null"]}, key=_MAYBE_TEXT, suggestion=_MAYBE_TEXT
)
_TEXTS: Schema = {"type": "object", "additionalProperties": _TEXT}
OUTPUT: Schema = {
    **_DRAFT,
    "title": "What a command that rules prints under --json. A command may add keys of its own.",
    "anyOf": [
        _record(
            answer={"description": "Null when it hangs on a missing fact."},
            summary=_TEXT,
            because=_list(
                _record(rule=_TEXT, says=_TEXT, source=_TEXT, basis={"enum": ["printed", "reported", "assumed"]})
            ),
            alternatives=_list(_record(readings=_TEXTS, answer={}, summary=_TEXT, meaning=_TEXT)),
            missing=_list(_TEXT),
            hints=_list(_record(key=_TEXT, help=_TEXT, supply=_TEXT, answers=_TEXTS)),
            suggestion=_MAYBE_TEXT,
            notes=_list(_TEXT),
        ),
        _record(error={"allOf": [_FAULT, _record(faults=_list(_FAULT))]}),
    ],
}
