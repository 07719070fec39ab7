"""YAML and JSON as plain data that remembers its lines, within limits.

Only decimal integers, true, false and null are converted. Everything else stays text, so `no`, `1:30` and `010` are
never misread, and keys are always text.
"""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from rulejudge import limits
from rulejudge.errors import Fault, Place, bad, raise_all
from rulejudge.text import files
from rulejudge.text.spelling import normal, quoted

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")


class Table(dict[str, Any]):
    """A mapping that knows where each key was written."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Place] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)


class Items(list[Any]):
    """A list that knows where each item was written."""

    def __init__(self) -> None:
        super().__init__()
        self.places: list[Place] = []


def _plain_value(text: str) -> object:
    return int(text) if _INTEGER.fullmatch(text) else _WORDS.get(text.lower(), text)


def place_of(data: object, key: str | None = None, otherwise: Place | None = None) -> Place:
    if isinstance(data, Table):
        return data.places.get(key or "", data.place)
    return otherwise or Place()


def with_normal_keys(data: Any) -> Any:
    """The same mapping with its keys in their normal spelling."""
    if not isinstance(data, Table):
        return data
    table = Table(data.place)
    for key, value in data.items():
        if normal(key) in table:
            raise bad("This key is given twice.", data.places.get(key), key)
        table[normal(key)], table.places[normal(key)] = value, place_of(data, key)
    return table


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], name: str) -> None:
        self.events = events
        self.name = name
        self.anchors: dict[str, tuple[object, int]] = {}
        self.nodes = 0
        self.faults: list[Fault] = []

    def place(self, event: yaml.Event) -> Place:
        return Place(self.name, event.start_mark.line + 1 if event.start_mark else None)

    def node(self, event: yaml.Event, depth: int) -> object:
        if depth > limits.NESTING:
            raise bad(f"This is nested deeper than the limit of {limits.NESTING} levels.", self.place(event))
        before = self.nodes
        self.nodes += 1
        value: object
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else _plain_value(event.value)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise bad(f"The alias {quoted(event.anchor)} refers to no finished anchor.", self.place(event))
            value, size = self.anchors[str(event.anchor)]
            self.nodes += size
        elif isinstance(event, yaml.SequenceStartEvent):
            value = Items()
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                value.append(self.node(item, depth + 1))
                value.places.append(self.place(item))
        else:
            value = self.table(event, depth)
        if self.nodes > limits.NODES:
            raise bad(f"This expands to more than the limit of {limits.NODES:,} values.", self.place(event))
        if isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent) and event.anchor:
            self.anchors[event.anchor] = (value, self.nodes - before)
        return value

    def table(self, start: yaml.Event, depth: int) -> Table:
        table = Table(self.place(start))
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            place = self.place(event)
            if not isinstance(event, yaml.ScalarEvent):
                raise bad("A key must be a plain word.", place)
            key, value = event.value, self.node(next(self.events), depth + 1)
            if key == "<<" and isinstance(value, Table):
                table.update({**value, **table})
                continue
            if key in table.places:
                message = f"This key is given twice (first on line {table.places[key].line})."
                self.faults.append(Fault(message, place.file, place.line, key))
            table[key] = value
            table.places[key] = place
        return table


def parse(text: str, name: str) -> Any:
    """One YAML or JSON document, or None if there is none."""
    if text.lstrip().startswith("```"):  # pasted with its Markdown fence
        text = re.sub(r"^```\w* *$", "", text, flags=re.MULTILINE)
    builder = _Builder(iter(yaml.parse(text, _LOADER)), name)
    documents: list[object] = []
    try:
        for event in builder.events:
            if isinstance(event, yaml.NodeEvent) and (document := builder.node(event, 0)) is not None:
                if documents:
                    raise bad("A second document starts here; a file holds one.", builder.place(event))
                documents.append(document)
    except (yaml.YAMLError, UnicodeError) as error:
        return _as_json(text, name, error)
    raise_all(builder.faults)
    return documents[0] if documents else None


def _as_json(text: str, name: str, error: Exception) -> object:
    """libyaml refuses a few things that JSON allows, such as surrogate pairs and leading tabs."""
    try:
        respelt = json.dumps(json.loads(text), ensure_ascii=False)
    except (ValueError, RecursionError):
        respelt = text
    if respelt != text:
        return parse(respelt, name)
    mark = getattr(error, "problem_mark", None)
    problem = getattr(error, "problem", None) or getattr(error, "reason", "it cannot be read")
    hint = " Indent with spaces, not tabs." if re.search(r"^ *\t", text, re.MULTILINE) else ""
    raise bad(f"This is not valid YAML or JSON: {problem}.{hint}", Place(name, mark.line + 1 if mark else None))


def load(path: Path) -> Any:
    return parse(files.read(path), str(path))


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _is_flat(value: object) -> bool:
    return not isinstance(value, Mapping) and not (isinstance(value, list) and not all(map(_is_flat, value)))


def _represent(dumper: yaml.SafeDumper, table: Mapping[str, object]) -> yaml.Node:
    inline = all(map(_is_flat, table.values())) and len(str(table)) < 110 and "format" not in table
    return dumper.represent_mapping("tag:yaml.org,2002:map", table, flow_style=inline)


def _represent_list(dumper: yaml.SafeDumper, items: list[object]) -> yaml.Node:
    inline = _is_flat(items) and (len(str(items)) < 100 or " " not in "".join(map(str, items)))
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=inline)


_Dumper.add_multi_representer(dict, _represent)
_Dumper.add_representer(dict, _represent)
_Dumper.add_multi_representer(list, _represent_list)
_Dumper.add_representer(list, _represent_list)


def to_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)


def to_json(data: object) -> str:
    return json.dumps(data, indent=2) + "\n"
