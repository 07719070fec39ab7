"""Builds a position from plain data, and the changes that a user asks for."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path

from rulejudge import limits
from rulejudge.errors import BadInput, Place, bad, raise_all
from rulejudge.packs.library import Library
from rulejudge.packs.model import ANY, PIECES, KeyPath
from rulejudge.packs.pack import Pack
from rulejudge.positions.cards import printed_kinds, printed_values
from rulejudge.positions.conversion import convert, is_blank
from rulejudge.positions.facts import Layout, Values, scope_of
from rulejudge.positions.position import FORMAT, SIZE, Position
from rulejudge.positions.scenarios import lay_on_scenario_file
from rulejudge.positions.schema import HEADER, Entries, key_at, locate, tree
from rulejudge.positions.values import Scope, meant, read_size, read_value
from rulejudge.terms import spell
from rulejudge.text import documents
from rulejudge.text.slips import slip_in
from rulejudge.text.spelling import listed, nearest, normal, quoted, unknown
from rulejudge.text.tables import Table, place_of

SET = "--set"
_LARGEST = ("size", limits.BOARD_SIDE, limits.BOARD_SIDE)


class PackChange(str):
    """A KEY=VALUE that a pack wrote. Unlike the user's own, it may name no file but a bundled part."""

    place: Place

    @classmethod
    def written_at(cls, text: str, place: Place) -> "PackChange":
        change = cls(text)
        change.place = place
        return change


def read_readings(pack: Pack, given: object) -> dict[str, str]:
    """Readings from a mapping, or from texts of the form DISPUTE=READING."""
    if not isinstance(given, Mapping | list | tuple):
        raise bad("Give readings as {DISPUTE: READING}.")
    if not isinstance(given, Mapping):
        given = {name: reading for name, _, reading in (str(text).partition("=") for text in given)}
    readings = {}
    for name, reading in given.items():
        dispute = pack.disputes.get(normal(str(name)))
        if not dispute:
            raise unknown(f"dispute of {pack.name}", name, pack.disputes)
        if normal(str(reading)) not in dispute.readings:
            raise unknown(f"reading of {dispute.id}", reading, dispute.readings)
        readings[dispute.id] = normal(str(reading))
    return readings


def check_format(version: object, place: Place, newest: int = FORMAT) -> int:
    known, written = [str(each) for each in range(1, newest + 1)], str(version).removesuffix(".0")
    if written not in known:
        raise bad(
            f"Format {quoted(version)} is not known; this version reads format {listed(known, 'or')}.", place, "format"
        )
    return int(written)


def _kind(entries: Entries, name: str, scope: Scope) -> tuple[str, str]:
    """The name and kind of a piece. A printed name, or one made of a kind and a number, needs no kind."""
    pack, path = entries.pack, (PIECES, name, "kind")
    printed = printed_kinds(pack)
    if name in pack.sides or name in tree(pack).children:
        raise bad(f"{quoted(name)} is a word of the game, so it cannot name a piece.")
    if path in entries.raw:
        return name, str(read_value(entries.raw[path], "kind", scope))
    if known := meant(name, printed, pack):
        return known, printed[known]
    stem = re.sub(r"-?[0-9]+$", "", name)
    crowds = [key.crowd for key in pack.keys.values() if key.crowd and stem == pack.manifest["numbered"] != name]
    if kind := meant(stem, pack.words["kind"], pack) or next(iter(crowds), None):
        return name, kind
    kinds = listed(pack.words["kind"], "or")
    raise bad(f"This is no printed piece, so it needs a kind: {kinds}.", suggestion=nearest(name, printed))


def _name_pieces(entries: Entries) -> dict[str, str]:
    kinds = {}
    scope = Scope(entries.pack, _LARGEST, {})
    for written, place in list(entries.pieces.items()):
        try:
            name, kind = _kind(entries, written, scope)
            if name != written and name in entries.pieces:
                raise bad(f"This is another name for {name}, who is listed already.")
        except BadInput as error:
            entries.fail(error, entries.places.get((PIECES, written, "kind"), place), (PIECES, written))
            entries.remove((PIECES, written))
            continue
        for path in [path for path in entries.raw if name != written and path[:2] == (PIECES, written)]:
            renamed = (PIECES, name, *path[2:])
            entries.raw[renamed], entries.places[renamed] = entries.raw.pop(path), entries.places[path]
        kinds[name] = entries.raw[PIECES, name, "kind"] = kind
        entries.places.setdefault((PIECES, name, "kind"), place)
    return kinds


def _expand_crowds(entries: Entries) -> None:
    """Turn each list of squares that stands for a crowd into numbered pieces."""

    pack = entries.pack
    for path, raw in entries:
        if kind := key_at(pack, path).crowd:
            place, crowd = entries.places[path], Entries(pack)
            crowd.raw[path], crowd.places[path] = raw, place
            squares = convert(crowd, Scope(pack, _LARGEST, {})).get(path, ())
            entries.faults += crowd.faults
            entries.remove(path)
            names = (name for n in count(1) if (name := f"{pack.manifest['numbered']}{n}") not in entries.pieces)
            for square, name in zip(squares, names, strict=False):
                branch = tree(pack).children[PIECES].children[ANY]
                entries.add({"kind": kind, "at": spell(square)}, branch, (PIECES, name), place)


def _typed(entries: Entries, around: Iterable[KeyPath] = (), size: object = None) -> Values:
    pack = entries.pack
    _expand_crowds(entries)
    if len(entries.pieces) > limits.PIECES:
        raise bad(f"There are more pieces than the limit of {limits.PIECES}.", next(iter(entries.pieces.values())))
    kinds = _name_pieces(entries)
    printed = printed_values(pack, {}, kinds)
    try:
        written = entries.raw.get(SIZE, size)
        extent = printed.get(SIZE, _LARGEST) if written is None else read_size(written)
    except BadInput:
        extent = _LARGEST  # reported with the other values
    for path, _ in entries:
        fitting = key_at(pack, path).kinds
        if fitting and kinds[path[1]] not in fitting:
            message = f"A {kinds[path[1]]} has no such key; it is for a {listed(sorted(fitting), 'or')}."
            entries.fail(bad(message), entries.places[path], path)
            entries.remove(path)
    named = [path for path in (*entries.raw, *around) if not key_at(pack, path).names]
    return convert(entries, scope_of(pack, [*printed, *named], kinds, extent), _read_layout)


def _read_layout(raw: object, outer: Entries, path: KeyPath) -> Layout:
    if not isinstance(raw, Mapping):
        raise bad("Each entry must be a mapping, written like a position.")
    entries = Entries(outer.pack)
    entries.add(raw, tree(outer.pack), (), outer.places[path])
    if path in entries.raw:
        raise bad("These cannot be nested.")
    around = [path for path in outer.raw if path[0] != PIECES]
    values = _typed(entries, around, outer.raw.get(SIZE))
    outer.faults += entries.faults
    return Layout(tuple(sorted(values.items(), key=lambda entry: entry[0])))


def without_blanks(position: Position) -> Position:
    """One spelling for one state, so that equal states compare equal."""
    pack = position.pack
    printed = position.printed
    values = {
        path: value
        for path, value in position.values.items()
        if path in printed or not is_blank(key_at(pack, path), value)
    }
    return Position(pack, values, position.readings, position.note, position.places)


def _edit(
    entries: Entries, header: Table, changes: Iterable[str], removals: Iterable[str], readings: dict[str, object]
) -> None:
    pack, place = entries.pack, Place("--unset")
    for dotted in removals:
        _expand_crowds(entries)
        try:
            path = locate(pack, dotted)[0]
            if not entries.remove(path):
                raise unknown("piece or key of this position", dotted, entries.pieces)
        except BadInput as error:
            entries.faults += error.at(place, quoted(dotted)[1:-1]).faults
    for change in changes:
        place, entries.folder = (change.place, None) if isinstance(change, PackChange) else (Place(SET), Path())
        dotted, equals, text = change.partition("=")
        try:
            if not equals:
                raise bad("Write KEY=VALUE.")
            if normal(dotted) == "note":
                header["note"] = text
                continue
            value = documents.parse(text, SET)
            if dotted.startswith("readings."):
                readings[dotted.removeprefix("readings.")] = value
                continue
            path, branch = locate(pack, dotted)
            if isinstance(value, str) and len(path) == 1:
                entries.remove(path)
            entries.add(value, branch, path, place)
        except BadInput as error:
            entries.faults += error.at(place, quoted(dotted)[1:-1]).faults


def _header(data: Mapping[str, object], place: Place) -> tuple[Table, Table]:
    header, body = Table(place), Table(place)
    for word, value in data.items():
        name = normal(str(word))
        table, name = (header, name) if name in HEADER else (body, word)
        if name in table:
            raise bad("This key is given twice.", place_of(data, word, place), name)
        table[name], table.places[name] = value, place_of(data, word, place)
    if isinstance(data, Table):
        body.blank, body.bare = data.blank, data.bare
    return header, body


def _pack(header: Table, body: Table, library: Library) -> Pack:
    if "game" not in header:
        mistyped = next((word for word in body if nearest(normal(str(word)), ["game"])), None)
        message = f"A position needs a game: {listed(library.games, 'or')}."
        if SIZE[-1] in body and not mistyped:
            message += f" To use a file that holds only a board, name the game and add --set {SIZE[0]}=FILE."
        raise bad(message, place_of(body, mistyped), mistyped or "game", "game" if mistyped else None)
    try:
        return library.game(str(header["game"]))
    except BadInput as error:
        raise error.at(header.places["game"], "game") from None


def _build(
    entries: Entries, header: Table, changes: Iterable[str] = (), removals: Iterable[str] = (), partial: bool = False
) -> Position:
    """A partial position may lack required keys."""
    pack = entries.pack
    if "format" in header:
        check_format(header["format"], header.places["format"])
    given = header.get("readings") or {}
    extra: dict[str, object] = {}
    _edit(entries, header, changes, removals, extra)
    lay_on_scenario_file(entries)
    readings: dict[str, str] = {}
    for source, place in ((given, place_of(header, "readings")), (extra, Place(SET))):
        try:
            readings |= read_readings(pack, source)
        except BadInput as error:
            entries.fail(error, place, ("readings",))
    values = _typed(entries)
    notes = dict.fromkeys(str(note) for note in (header.get("note"), *entries.notes) if note)
    position = Position(pack, values, readings, " ".join(notes), entries.places)
    for key in (key for key in pack.keys.values() if key.required and not partial):
        for path in position.paths(key):
            if path not in position.settled and path not in entries.raw and not entries.faults:
                near = next((at for known, at in entries.places.items() if known[:-1] == path[:-1]), header.place)
                entries.fail(bad(f"This is required: {key.help}"), near, path)
    raise_all(entries.faults)
    return without_blanks(position)


def from_data(
    data: object,
    library: Library,
    place: Place,
    folder: Path | None = None,
    changes: Iterable[str] = (),
    removals: Iterable[str] = (),
    partial: bool = False,
) -> Position:
    if not isinstance(data, Mapping):
        what = "This is empty" if data is None else "This is not a position"
        slip = slip_in(data) if isinstance(data, str) else ""
        raise bad(f"{what}. A position is a mapping with a game, a board and pieces.{slip}", place)
    header, body = _header(data, place_of(data, None, place))
    entries = Entries(_pack(header, body, library), folder)
    entries.add(body, tree(entries.pack), (), header.place)
    return _build(entries, header, changes, removals, partial)


def restore(
    pack: Pack,
    data: Mapping[str, object],
    changes: Iterable[str] = (),
    removals: Iterable[str] = (),
    partial: bool = False,
) -> Position:
    """A position from data that is known to be of this pack."""
    header, body = _header(data, Place())
    entries = Entries(pack)
    entries.add(body, tree(pack), (), header.place)
    return _build(entries, header, changes, removals, partial)


def usual_position(
    pack: Pack, changes: Sequence[str] = (), removals: Iterable[str] = (), partial: bool = False
) -> Position:
    """The game's usual board, unless the changes describe a board of another size."""
    resized = any(re.match(r"\s*board(\.size\s*=|\s*=.*size)", change.lower()) for change in changes)
    entries = Entries(pack)
    entries.add({} if resized else pack.manifest["usual"], tree(pack), (), Place(pack.name))
    return _build(entries, Table(Place(pack.name)), changes, removals, partial)
