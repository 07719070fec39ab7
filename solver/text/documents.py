"""YAML and JSON as plain data that remembers its lines, within limits.

In YAML, only decimal integers, true, false and null are converted. Everything else stays text, so `no`, `1:30` and
`010` are never misread, and keys are always text.
"""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import yaml

from rulejudge import limits
from rulejudge.errors import BadInput, Fault, Place, bad, raise_all
from rulejudge.text import files
from rulejudge.text.json_reading import read_json
from rulejudge.text.slips import slip_near
from rulejudge.text.spelling import quoted
from rulejudge.text.tables import Items, Table

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_ANCHORED = (yaml.ScalarEvent, yaml.CollectionStartEvent)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_COLON = re.compile(r"\s*:")
# Pasting from a web page puts no-break spaces where YAML needs plain ones. Those inside a text are left alone.
_PASTED_SPACE = re.compile(r"(\"[^\"\n]*\"|'[^'\n]*')|(?<![^\s:-])\xa0|\xa0(?![^\s\[\]{}\"'#&*])")
_FREE_TEXT = "note"  # its value is text, even if it looks like a number


@lru_cache(maxsize=1024)
def _plain_value(text: str) -> object:
    return int(text) if _INTEGER.fullmatch(text) else _WORDS.get(text.lower(), text)


class _Builder:
    def __init__(self, text: str, name: str) -> None:
        self.text, self.name = text, name
        self.events: Iterator[yaml.Event] = iter(_LOADER(text).get_event, None)
        self.anchors: dict[str, tuple[object, int]] = {}
        self.nodes = 0
        self.last_place = Place(name)
        self.faults: list[Fault] = []

    @cached_property
    def lines(self) -> list[str]:
        return self.text.splitlines()

    def place(self, event: yaml.Event) -> Place:
        line = event.start_mark.line + 1 if event.start_mark else None
        if line != self.last_place.line:
            self.last_place = Place(self.name, line)
        return self.last_place

    def node(self, event: yaml.Event, depth: int) -> object:
        if depth > limits.NESTING:
            raise bad(f"This is nested deeper than the limit of {limits.NESTING} levels.", self.place(event))
        before = self.nodes
        self.nodes += 1
        value: object
        if isinstance(event, yaml.ScalarEvent):
            if event.tag and not event.value and not event.style:
                raise bad(f"In YAML, {quoted(event.tag)} is a tag and no value. Leave out the !.", self.place(event))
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
        if isinstance(event, _ANCHORED) and event.anchor:
            self.anchors[event.anchor] = (value, self.nodes - before)
        return value

    def _has_colon(self, key: yaml.ScalarEvent) -> bool:
        mark = key.end_mark
        return bool(mark and _COLON.match(self.lines[mark.line], mark.column))

    def table(self, start: yaml.Event, depth: int) -> Table:
        table = Table(self.place(start))
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise bad("A key must be a plain word.", self.place(event))
            written = next(self.events)
            key, value = event.value, self.node(written, depth + 1)
            if key.lower() == _FREE_TEXT and isinstance(written, yaml.ScalarEvent) and value is not None:
                value = written.value
            if key == "<<" and isinstance(value, Table):
                table.update({**value, **table})
                table.blank |= value.blank
                table.bare |= value.bare
                continue
            if value is None and isinstance(written, yaml.ScalarEvent) and not written.value:
                if self._has_colon(event):
                    table.blank.add(key)
                elif ":" in key and not event.style:  # {at:b2}
                    key, _, text = key.partition(":")
                    value = _plain_value(text)
                else:
                    table.bare.add(key)
            try:
                table.put(key, value, self.place(event))
            except BadInput as error:
                self.faults += error.faults
        return table


def _read_yaml(text: str, name: str) -> object:
    builder = _Builder(text, name)
    documents: list[object] = []
    for event in builder.events:
        if isinstance(event, yaml.NodeEvent) and (document := builder.node(event, 0)) is not None:
            if documents:
                raise bad("A second document starts here; a file holds one.", builder.place(event))
            documents.append(document)
    raise_all(builder.faults)
    return documents[0] if documents else None


def tidied(text: str) -> str:
    """The text without what pasting adds: a Markdown fence, and no-break spaces that stand for plain ones."""
    if text.lstrip().startswith("```"):
        text = re.sub(r"^```\w*\s*?$", "", text, flags=re.MULTILINE)
    return _PASTED_SPACE.sub(lambda found: found[1] or " ", text) if "\xa0" in text else text


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'\s*+(?:\[\s*+)?\{\s*+"', text))


def parse(text: str, name: str) -> Any:
    """One YAML or JSON document, or None if there is none."""
    not_json = None
    if text.lstrip().startswith(("{", "[")):
        try:
            return read_json(text, name)
        except ValueError as error:  # YAML allows more, such as keys with no quotes
            not_json = error
    if (tidy := tidied(text)) != text:
        return parse(tidy, name)
    try:
        return _read_yaml(text, name)
    except (yaml.YAMLError, UnicodeError) as error:
        if isinstance(not_json, json.JSONDecodeError) and looks_like_json(text):
            raise bad(f"This is not valid JSON: {not_json.msg}.", Place(name, not_json.lineno)) from None
        problem = getattr(error, "problem", None) or getattr(error, "reason", "it cannot be read")
        mark = getattr(error, "problem_mark", None)
        slip, line = slip_near(text, mark.line + 1) if mark else ("", None)
        raise bad(f"This is not valid YAML or JSON: {problem}.{slip}", Place(name, line)) from None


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


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    """Quote a text with a space or a line break that reading would otherwise take for a plain one."""
    style = '"' if re.search("[\x85\xa0\u2028\u2029]", text) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_multi_representer(dict, _represent)
_Dumper.add_representer(dict, _represent)
_Dumper.add_multi_representer(list, _represent_list)
_Dumper.add_representer(list, _represent_list)


def to_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120).replace("\xa0", "\\_")


def to_json(data: object) -> str:
    return json.dumps(data, indent=2) + "\n"


def to_text(data: object, path: Path | None, as_json: bool = False) -> str:
    """The data in the format that the file's name calls for. With no such name, `as_json` decides."""
    suffix = path.suffix.lower() if path else ""
    if suffix == ".json" or (as_json and suffix not in (".yaml", ".yml")):
        return to_json(data)
    return to_yaml(data)
