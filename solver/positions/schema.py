"""Matches what a user wrote against the keys that a pack declares."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rulejudge import limits
from rulejudge.errors import BadInput, Fault, Place, bad
from rulejudge.packs.model import ANY, PIECES, Key, KeyPath
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.values import meant, read_name
from rulejudge.text import documents, files
from rulejudge.text.slips import slip_in
from rulejudge.text.spelling import normal, quoted, unknown
from rulejudge.text.tables import Table, place_of

HEADER = ("format", "game", "note", "readings", "events")
FILE = "file"

_OBJECTIVES = "objectives"  # by side, and then by kind


@dataclass
class Branch:
    children: dict[str, "Branch"] = field(default_factory=dict)
    key: Key | None = None


@cached_on_pack()
def tree(pack: Pack) -> Branch:
    root = Branch()
    for key in pack.keys.values():
        branch = root
        for part in key.path:
            branch = branch.children.setdefault(part, Branch())
        branch.key = key
    return root


@cached_on_pack(20_000)
def key_at(pack: Pack, path: KeyPath) -> Key:
    branch = tree(pack)
    for part in path:
        branch = branch.children.get(ANY) or branch.children[part]
    assert branch.key
    return branch.key


def shown(path: KeyPath) -> str:
    """A path as `--set` takes it."""
    return ".".join(path[1:] if path[0] == PIECES and len(path) > 1 else path)


def descend(pack: Pack, branch: Branch, word: object) -> tuple[str, Branch]:
    if child := branch.children.get(ANY):
        is_numbered = child.key and child.key.names in pack.numbers
        return str(word).strip() if is_numbered else read_name(word), child
    if found := meant(normal(str(word)), branch.children, pack):
        return found, branch.children[found]
    if PIECES in branch.children and meant(re.sub("e?s$", "", normal(str(word))), pack.groups, pack):
        raise bad(f"{quoted(word)} is not a key here. Every piece goes under '{PIECES}'.", suggestion=PIECES)
    raise unknown("key here", word, branch.children)


def locate(pack: Pack, dotted: str) -> tuple[KeyPath, Branch]:
    """The place in the schema that a dotted key names. A piece's keys need no `pieces.` before them."""
    words = dotted.strip().split(".")
    branch = tree(pack)
    if not meant(normal(words[0]), branch.children, pack):
        piece_keys = branch.children[PIECES].children[ANY].children
        mistyped = unknown("key here", words[0], branch.children)
        if len(words) > 1 and not meant(normal(words[1]), piece_keys, pack) and mistyped.faults[0].suggestion:
            raise mistyped
        words.insert(0, PIECES)
    path: list[str] = []
    for word in words:
        if branch.key:
            raise bad(f"{shown(tuple(path))} holds a value, not further keys.")
        part, branch = descend(pack, branch, word)
        path.append(part)
    return tuple(path), branch


def included(section: Mapping[str, object], branch: Branch) -> str | None:
    """The file on which a section is laid, as in {file: town.yaml, truck: f6}."""
    name = section.get(FILE)
    holds_values = ANY in branch.children and branch.children[ANY].key  # then `file` is a name like any other
    return name if isinstance(name, str) and FILE not in branch.children and not holds_values else None


def _refuse_no_value(data: object, word: str, key: Key | None) -> None:
    """A flag with no value may be meant as true or as false. Another key may be left blank, but not bare."""
    if not isinstance(data, Table) or not key or data[word] is not None:
        return
    if key.type == "flag" and (word in data.bare or (word in data.blank and not key.unknown)):
        raise bad(f"This flag has no value. Write {key.path[-1]}: true, or leave it out.")
    if word in data.bare:
        raise bad("This key has no value. Write a colon and the value after it. A list needs brackets: [a, b].")


class Entries:
    """A position as written: each key's raw value and its place, with every fault found so far."""

    def __init__(self, pack: Pack, folder: Path | None = None) -> None:
        self.pack = pack
        self.folder = folder  # where included files are looked for; None allows only bundled ones
        self.folders: dict[KeyPath, Path | None] = {}  # what that was when each value was given
        self.raw: dict[KeyPath, object] = {}
        self.places: dict[KeyPath, Place] = {}
        self.pieces: dict[str, Place] = {}
        self.notes: list[str] = []
        self.faults: list[Fault] = []

    def fail(self, error: BadInput, place: Place, path: KeyPath) -> None:
        self.faults += error.at(place, shown(path) if path else None).faults

    def add(self, data: object, branch: Branch, path: KeyPath, place: Place) -> None:
        if path[:1] == (PIECES,) and len(path) > 1:
            self.pieces.setdefault(path[1], place)
        if len(self.raw) > limits.ENTRIES or len(self.faults) > limits.PIECES:
            raise BadInput(*self.faults[:20], *bad("This is too large, or has too many faults to list.", place).faults)
        if branch.key:
            self.raw.pop(path, None)
            if data is not None:
                self.raw[path], self.places[path], self.folders[path] = data, place, self.folder
        elif isinstance(data, str) and len(path) == 1:
            self._include(data, branch, path, place)
        elif isinstance(data, Mapping) and len(path) == 1 and (name := included(data, branch)):
            self._include(name, branch, path, place_of(data, FILE, place))
            self._add_each(data, branch, path, place, skipped=FILE)
        elif isinstance(data, Mapping):
            self._add_each(data, branch, path, place)
        elif data not in (None, []):
            example = "NAME" if ANY in branch.children else next(iter(branch.children))
            if path[0] == PIECES and len(path) == 2:
                example = "at"
            slip = slip_in(data) if isinstance(data, str) else ""
            self.fail(bad(f"This must be a mapping, such as {{{example}: ...}}.{slip}"), place, path)

    def _add_each(
        self, data: Mapping[str, object], branch: Branch, path: KeyPath, outer: Place, skipped: str | None = None
    ) -> None:
        seen: dict[str, str] = {}
        for word, value in data.items():
            if word == skipped:
                continue
            place = place_of(data, word, outer)
            try:
                part, child = descend(self.pack, branch, word)
                if part in seen:
                    raise bad(f"This key is given twice, as {quoted(seen[part])} and as {quoted(word)}.")
                _refuse_no_value(data, word, child.key)
                if value in (None, {}) and len(path) == 2 and path[0] == _OBJECTIVES:
                    raise bad("This objective has nothing under it. Fill it in, or take it out.")
            except BadInput as error:
                self.fail(error, place, (*path, quoted(word)[1:-1]))
                continue
            seen[part] = word
            self.add(value, child, (*path, part), place)

    def _include(self, name: str, branch: Branch, path: KeyPath, place: Place) -> None:
        """A section kept in a file of its own. The file may be a whole position, or just that section."""
        beside = self.folder / name if self.folder else None
        source = beside if beside and files.exists(beside) else self.pack.parts.get(normal(name))
        if not source and (slip := slip_in(name)):
            self.fail(bad(f"This must be a mapping, or the name of a file.{slip}"), place, path)
            return
        if not source:
            what = "file or bundled part" if self.folder else "bundled part"
            self.fail(unknown(what, name, self.pack.parts), place, path)
            return
        data = documents.load(source)
        if not isinstance(data, Mapping):
            self.fail(bad("This file must hold a mapping."), Place(str(source)), path)
            return
        self.notes += [str(data["note"])] if "note" in data else []
        section = data.get(path[0])
        if not isinstance(section, Mapping):
            section = data
            for word in HEADER:
                section.pop(word, None)  # type: ignore[attr-defined]
        if under := included(section, branch):
            self.fail(bad(f"This names {quoted(under)} in turn. Name that file directly."), Place(str(source)), path)
            return
        self._add_each(section, branch, path, place)

    def remove(self, prefix: KeyPath) -> bool:
        gone = [path for path in self.raw if path[: len(prefix)] == prefix]
        for path in gone:
            del self.raw[path]
        pieces = [name for name in self.pieces if (PIECES, name)[: len(prefix)] == prefix]
        for name in pieces:
            del self.pieces[name]
        return bool(gone or pieces)

    def __iter__(self) -> Iterator[tuple[KeyPath, object]]:
        return iter(list(self.raw.items()))
