"""JSON Schemas of a game's positions, in their saved form, of case files, and of the commands' output."""

from typing import Any

from rulejudge.packs.model import ANY, Key
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import FORMAT
from rulejudge.positions.schema import FILE, Branch, tree
from rulejudge.requests.cases import EXPECTED
from rulejudge.requests.written import KINDS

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


_LINES = _list(_TEXT)
_CASE: dict[str, tuple[Schema, str]] = {
    "name": ({"type": ["string", "integer"]}, "What the case shows."),
    "note": (_TEXT, "A remark, which nothing reads."),
    "format": ({"const": FORMAT}, "The version of this format."),
    "position": ({"type": ["object", "string"]}, "A position, as its game's schema describes it, or the name of one."),
    "set": (_LINES, "Facts to set in the position, each as KEY=VALUE."),
    "unset": (_LINES, "Pieces and facts to remove from it."),
    "after": (_LINES, "Moves to play first."),
    "readings": (_TEXTS, "The reading of each dispute that is settled."),
    "edition": (_TEXT, "An edition whose readings hold."),
    "all-readings": ({"type": "boolean"}, "Whether weak disputes are reported too."),
    "without-rules": (_LINES, "Rules to switch off."),
    "check": (_TEXT, "A move, whose legality is asked."),
    "query": (_TEXT, "An exact question."),
    "odds": (_TEXT, "A question of chances."),
    "ask": (_TEXT, "A question in plain words."),
    "solve": (_MAYBE_TEXT, "The options of `solve`."),
    "moves": (_MAYBE_TEXT, "The piece whose legal moves are wanted, or nothing for all."),
    "apply": (_LINES, "Moves to play."),
    "answer": ({}, "The right answer. A mapping need only match on the keys given."),
    "exit": ({"enum": [0, 1, 2, 3]}, "The exit code."),
    "source": (_TEXT, "A section that must be cited."),
    "rule": (_TEXT, "A rule that must be cited."),
    "disputed": (_LINES, "Disputes that must be reported. An empty list means that none is."),
    "missing": (_LINES, "Exactly the facts that are asked for."),
    "catches": (
        _record(rule=_TEXT, where=_TEXT, sort=_TEXT, mistake=_TEXT),
        "In a suite, the wrong version of the game that fails this case.",
    ),
}
CASES: Schema = {
    **_DRAFT,
    "title": "A case file",
    "type": "array",
    "minItems": 1,
    "items": {
        "type": "object",
        # A key may be written with an underscore for its hyphen.
        "properties": {
            spelling: {"description": text, **shape}
            for key, (shape, text) in _CASE.items()
            for spelling in (key, key.replace("-", "_"))
        },
        "additionalProperties": False,
        "required": ["name"],
        "oneOf": [{"required": [kind]} for kind in KINDS],
        "allOf": [
            {"anyOf": [{"required": ["position"]}, {"required": ["ask"]}]},
            {"anyOf": [{"required": [key]} for key in EXPECTED]},
        ],
    },
}
