"""Game records: a position and the moves played from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rulejudge.errors import Place, bad
from rulejudge.packs.declarations import fields
from rulejudge.packs.library import Library
from rulejudge.positions.position import RECORD_FORMAT, Position
from rulejudge.positions.reading import PackChange, check_format, from_data, restore
from rulejudge.positions.sources import find_document, read_position
from rulejudge.positions.writing import to_data
from rulejudge.referee.validity import validated
from rulejudge.text import documents, files
from rulejudge.text.spelling import normal, unknown
from rulejudge.text.tables import place_of, with_normal_keys


@dataclass(frozen=True)
class Record:
    position: Position
    moves: Sequence[str]
    places: Sequence[Place] = ()

    def to_data(self) -> dict[str, object]:
        return {"format": RECORD_FORMAT, "position": to_data(self.position), "moves": list(self.moves)}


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


def read_record(
    source: str | Path, library: Library, changes: Iterable[str] = (), removals: Iterable[str] = ()
) -> Record:
    bundled = {name: path for pack in library.games.values() for name, path in pack.parts.items()}
    text, place, folder = find_document(str(source), bundled, "file or bundled record")
    data = with_normal_keys(documents.parse(text, place.file or ""))
    if not isinstance(data, dict) or "position" not in data:
        raise bad("A record is a mapping with a position and its moves.", place)
    fields("record", data, place, {"format": object, "note": str, "position": (dict, str), "moves": list}, ["moves"])
    version = check_format(data.get("format", RECORD_FORMAT), place_of(data, "format"), RECORD_FORMAT)
    position = position_in(data["position"], library, place_of(data, "position"), folder, changes, removals)
    if version == 1:
        position = _as_first_played(position)
    if "note" in data:
        position = replace(position, note=data["note"])
    return Record(position, [str(move) for move in data["moves"]], data["moves"].places)
