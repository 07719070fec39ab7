"""Brings a position's own file up to date. Its comments, its spelling and the files that it names all stay."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, combinations
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from rulejudge.errors import BadInput, Place
from rulejudge.packs.library import Library
from rulejudge.packs.model import PIECES
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import FORMAT, Position
from rulejudge.positions.reading import from_data
from rulejudge.positions.schema import FILE, HEADER, Branch, descend, included, tree
from rulejudge.positions.writing import to_data
from rulejudge.text import documents, files
from rulejudge.text.spelling import normal

Document = MutableMapping[str, Any]
Data = Mapping[str, Any]
_COMMENT = re.compile(r"(?<![^ \t\n\]}])#.*")


def _styled(value: object) -> object:
    """A new value, on one line if it is short."""
    node: Any
    if isinstance(value, Mapping):
        node = CommentedMap({key: _styled(each) for key, each in value.items()})
    elif isinstance(value, list):
        node = CommentedSeq(map(_styled, value))
    else:
        return value
    if len(str(value)) < 110:
        node.fa.set_flow_style()
    return node


def _spellings(pack: Pack, table: Data, branch: Branch) -> dict[str, str]:
    """How the file spells each of its keys."""
    spellings = {}
    for word in table:
        spellings[normal(str(word))] = word
        with suppress(BadInput):
            spellings[descend(pack, branch, word)[0]] = word
    return spellings


def _update(pack: Pack, table: Document, branch: Branch, old: Data, new: Data, on_a_file: bool = False) -> None:
    """Change only the keys that differ. Where the table lies on a file, a blank takes a key of that file away."""
    spellings = _spellings(pack, table, branch)
    is_top = branch is tree(pack)
    for name in dict.fromkeys([*old, *new]):
        word = spellings.get(name, name)
        if old.get(name) == new.get(name):
            continue
        child = None if is_top and name in HEADER else descend(pack, branch, name)[1]
        if child and not child.key:
            if is_top and isinstance(table.get(word), str):
                table[word] = _styled({FILE: str(table[word])})
            if on_a_file and table.get(word) is None:
                table[word] = _styled({})
            section = table.get(word)
            if isinstance(section, MutableMapping):
                overlaid = on_a_file or (is_top and bool(included(section, child)))
                if name in new or overlaid:
                    _update(pack, section, child, old.get(name, {}), new.get(name, {}), overlaid)
                    continue
        if name in new:
            table[word] = _styled(new[name])
        elif on_a_file:
            table[word] = False if old[name] is True else None
        else:
            table.pop(word, None)


def _crowds_named(pack: Pack, document: Document, old: Data) -> Data:
    """Take out each list that stands for a crowd. Returns what the document then says."""
    spellings = _spellings(pack, document, tree(pack))
    for key in pack.keys.values():
        if key.crowd:
            document.pop(spellings.get(key.path[0], ""), None)
    listed = document.get(spellings.get(PIECES, PIECES)) or {}
    names = {normal(str(name)) for name in listed}
    return {**old, PIECES: {name: piece for name, piece in old.get(PIECES, {}).items() if name in names}}


def _files_named(pack: Pack, document: Data) -> dict[str, str]:
    """For each section that is kept in a file, its name and the document's word for it."""
    found = {}
    for name, word in _spellings(pack, document, tree(pack)).items():
        branch, value = tree(pack).children.get(name), document.get(word)
        if branch and not branch.key and (isinstance(value, str) or (value and included(value, branch))):
            found[name] = word
    return found


def _round_trip(text: str, editor: YAML) -> Any:
    # This reader is stricter than the usual one about tabs, and about a last empty document.
    plain = re.sub(r"(?<=\S)[ ]*\t[ \t]*", " ", re.sub(r"\n---\s*\Z", "\n", text))
    with warnings.catch_warnings(action="ignore"):
        return editor.load(plain)


def _edited(text: str, pack: Pack, old: Data, new: Data) -> Iterator[str]:
    """The text brought up to date, by the lightest edit first. A crowd's list or an alias may defeat a light one."""
    is_json, editor = documents.looks_like_json(text), YAML()
    editor.preserve_quotes, editor.width = True, 10_000
    for name_crowds in (False, True):
        try:
            document = documents.parse(text, "") if is_json else _round_trip(text, editor)
        except (YAMLError, ValueError, IndexError):  # the last two are how it meets an odd number, such as 0x_
            return
        if "note" in old and not isinstance(document.get("note", ""), str):  # it only looks like a number or a flag
            document["note"] = old["note"]
        _update(pack, document, tree(pack), _crowds_named(pack, document, old) if name_crowds else old, new)
        if is_json:
            yield documents.to_json({"format": FORMAT, **document})
            continue
        if "format" not in map(normal, document):
            document.insert(0, "format", FORMAT)
        stream = io.StringIO()
        editor.dump(document, stream)
        yield stream.getvalue()


def _rewritten(text: str, pack: Pack, old: Data, new: Data) -> Iterator[str]:
    """The position written afresh, on as many of the files that it names as will do."""
    sections = _files_named(pack, documents.parse(text, ""))
    for count in range(len(sections), 0, -1):
        for kept in combinations(sections, count):
            original = documents.parse(text, "")
            on_files = {name: original[sections[name]] for name in kept}
            before, after = ({name: data.get(name, {}) for name in kept} for data in (old, new))
            _update(pack, on_files, tree(pack), before, after)
            yield documents.to_text({**new, **on_files}, None, documents.looks_like_json(text))


def _with_comments(text: str, original: str) -> str:
    """A comment whose key has gone moves to the end."""
    kept = {comment.rstrip() for comment in _COMMENT.findall(text)}
    notes = str(documents.parse(text, "").get("note", ""))
    lost = (comment for comment in _COMMENT.findall(original) if comment.rstrip() not in kept)
    return text + "".join(f"{comment}\n" for comment in lost if comment.strip("\"' ") not in notes)


@dataclass(frozen=True)
class Revision:
    text: str
    inlined: tuple[str, ...]  # the sections that were kept in a file, and could not stay there


def revised(path: Path, position: Position, library: Library) -> Revision:
    """The text that the file should have, now that play has led to this position."""

    def read(text: str, partial: bool) -> Position:
        return from_data(documents.parse(text, str(path)), library, Place(str(path)), path.parent, partial=partial)

    pack, original, new = position.pack, documents.tidied(files.read(path)), to_data(position)
    is_json = documents.looks_like_json(original)
    text = documents.to_text(new, None, is_json)
    with suppress(BadInput):  # the file may be a position only with the --set that was given
        old = to_data(read(original, partial=True))
        for edited in chain(_edited(original, pack, old, new), _rewritten(original, pack, old, new)):
            with suppress(BadInput):
                if read(edited, partial=False) == position:
                    text = edited
                    break
    before, after = (_files_named(pack, documents.parse(each, "")) for each in (original, text))
    inlined = tuple(name for name in before if name not in after)
    return Revision(text if is_json else _with_comments(text, original), inlined)
