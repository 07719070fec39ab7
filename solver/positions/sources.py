"""Finds a position's text: in a file, on standard input, among the examples, or by a game's name."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from rulejudge.errors import Place
from rulejudge.packs.library import Library
from rulejudge.positions.position import Position
from rulejudge.positions.reading import from_data, usual_position
from rulejudge.text import documents, files
from rulejudge.text.spelling import normal, printable, unknown


def find_document(name: str, bundled: Mapping[str, Path], what: str) -> tuple[str, Place, Path | None]:
    """The text of a file, of standard input or of a pack's file, with its place and the folder that it may read."""
    if name == "-":
        return files.read_standard_input(), Place(files.STANDARD_INPUT), Path()
    path = Path(name)
    if normal(name) in bundled and not (files.exists(path) and path.is_file()):
        return files.read(bundled[normal(name)]), Place(str(bundled[normal(name)])), None
    if not files.exists(path):
        raise unknown(what, name, bundled).at(Place(printable(name[:200])))
    return files.read(path), Place(str(path)), path.parent


def read_position(
    source: str | Path,
    library: Library,
    changes: Iterable[str] = (),
    removals: Iterable[str] = (),
    partial: bool = False,
) -> tuple[Position, bool]:
    """The position, and whether it was written as JSON."""
    name, changes = str(source), list(changes)
    if not (files.exists(Path(name)) and Path(name).is_file()) and (pack := library.find(name)):
        return usual_position(pack, changes, removals), False
    text, place, folder = find_document(name, library.examples, "file, game or bundled example")
    data = documents.parse(text, place.file or name)
    return from_data(data, library, place, folder, changes, removals, partial), documents.looks_like_json(text)
