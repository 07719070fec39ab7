"""Game records: a position and the moves played from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rulejudge.errors import Place, bad
from rulejudge.packs.declarations import Shapes, fields
from rulejudge.packs.library import Library
from rulejudge.positions.position import RECORD_FORMAT, Position
from rulejudge.positions.reading import PackChange, check_format, from_data, restore
from rulejudge.positions.sources import find_document, read_position
from rulejudge.positions.writing import to_data
from rulejudge.referee.entries import Entry, read_entry
from rulejudge.referee.validity import validated
from rulejudge.terms import Atom
from rulejudge.text import documents, files
from rulejudge.text.spelling import normal, unknown
from rulejudge.text.tables import place_of, with_normal_keys


@dataclass(frozen=True)
class Record:
    position: Position
    moves: Sequence[Entry]  # each is a text, unless the players stepped in
    places: Sequence[Place] = ()
    version: int | None = RECORD_FORMAT  # None if the file does not say
    draft: Position | None = None  # a board that is being drawn, and is not yet a possible position

    @property
    def facts(self) -> list[Atom]:
        """A record that release 1 may have written can leave out moves that it made unasked."""
        return [] if self.version == RECORD_FORMAT else [("replaying",)]

    def to_data(self) -> dict[str, object]:
        version = {"format": self.version} if self.version else {}
        moves = [entry if isinstance(entry, str) else entry.to_data() for entry in self.moves]
        draft = {"draft": to_data(self.draft)} if self.draft else {}
        return {**version, "position": to_data(self.position), "moves": moves, **draft}


def position_in(
    given: object,
    library: Library,
    place: Place,
    folder: Path | None,
    changes: Iterable[str] = (),
    removals: Iterable[str] = (),
) -> Position:
    """A position that is written out in another document, or named there."""
    if not isinstance(given, str):
        return validated(from_data(given, library, place, folder, changes, removals))
    if given == "-":
        raise bad("A position inside a document cannot come from standard input.", place, "position")
    if folder is None and normal(given) not in library.examples:
        raise unknown("bundled example", given, library.examples).at(place, "position")
    source = folder / given if folder and files.exists(folder / given) else given
    return validated(read_position(source, library, changes, removals)[0])


def _as_first_played(position: Position) -> Position:
    """With the settings under which the pack's rules are those that a format 1 record was played by."""
    pack = position.pack
    changes = [PackChange.written_at(str(each), Place(pack.name)) for each in pack.manifest["format_1_records"]]
    return replace(position, values=restore(pack, to_data(position), changes).values) if changes else position


def is_record(data: object) -> bool:
    return isinstance(data, dict) and "position" in map(normal, map(str, data))


def record_from(
    written: object,
    library: Library,
    place: Place,
    folder: Path | None,
    changes: Iterable[str] = (),
    removals: Iterable[str] = (),
) -> Record:
    if not is_record(written):
        raise bad("A record is a mapping with a position and its moves.", place)
    shapes: Shapes = {"format": object, "note": str, "position": (dict, str), "moves": list, "draft": dict}
    data = fields("record", with_normal_keys(written), place, shapes, ["moves"])
    version = check_format(data["format"], place_of(data, "format"), RECORD_FORMAT) if "format" in data else None
    position = position_in(data["position"], library, place_of(data, "position"), folder, changes, removals)
    if version == 1:
        position = _as_first_played(position)
    if "note" in data:
        position = replace(position, note=data["note"])
    places = getattr(data["moves"], "places", [place] * len(data["moves"]))
    entries = [read_entry(entry, at) for entry, at in zip(data["moves"], places, strict=True)]
    draft = from_data(data["draft"], library, place_of(data, "draft"), partial=True) if "draft" in data else None
    return Record(position, entries, places, version, draft)


def bundled_records(library: Library) -> dict[str, Path]:
    return {name: path for pack in library.games.values() for name, path in pack.parts.items()}


def read_record(
    source: str | Path, library: Library, changes: Iterable[str] = (), removals: Iterable[str] = ()
) -> Record:
    text, place, folder = find_document(str(source), bundled_records(library), "file or bundled record")
    return record_from(documents.parse(text, place.file or ""), library, place, folder, changes, removals)


def record_at(source: str | Path, library: Library) -> Record | None:
    """The record in a file or among the bundled ones. None if the name is anything else, such as a position's."""
    path, bundled = Path(source), bundled_records(library)
    if not (files.exists(path) and path.is_file()):
        if normal(str(source)) not in bundled:
            return None
        path = bundled[normal(str(source))]
    text = files.read(path)
    # Most files are positions, and are not to be parsed twice.
    if "position" not in text.lower() or not is_record(documents.parse(text, str(path))):
        return None
    return read_record(source, library)
