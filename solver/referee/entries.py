"""What a record holds besides moves: the players' corrections, settled disputes and overrulings."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulejudge.errors import BadInput, Place, bad
from rulejudge.packs.declarations import fields
from rulejudge.packs.model import PIECES
from rulejudge.positions.facts import Values
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.positions.reading import PackChange, read_readings, restore
from rulejudge.positions.schema import key_at, shown
from rulejudge.positions.writing import plain, to_data
from rulejudge.referee.lines import Stop, play_line
from rulejudge.referee.playing import Game
from rulejudge.referee.ruling import Ruling
from rulejudge.referee.validity import validated
from rulejudge.text.spelling import listed
from rulejudge.text.tables import with_normal_keys


@dataclass(frozen=True)
class Correction:
    """Facts that the players set or took away, written as for --set and --unset."""

    changes: tuple[str, ...] = ()
    removals: tuple[str, ...] = ()

    def __str__(self) -> str:
        facts = "; ".join([*(f"no {key}" for key in self.removals), *self.changes])
        return f"The players corrected the position: {facts}."

    def to_data(self) -> dict[str, object]:
        return {word: list(texts) for word, texts in (("unset", self.removals), ("set", self.changes)) if texts}

    def made_to(self, position: Position, partial: bool = False) -> Position:
        """The result may be impossible. Like a pack's own changes, these can name no file."""
        changes = [PackChange.written_at(change, Place()) for change in self.changes]
        return restore(position.pack, to_data(position), changes, self.removals, partial)


@dataclass(frozen=True)
class Settlement:
    """The table's reading of some disputes, from here on."""

    readings: Mapping[str, str]

    def __str__(self) -> str:
        return f"The players settled {listed(f'{name} as {reading}' for name, reading in self.readings.items())}."

    def to_data(self) -> dict[str, object]:
        return {"settle": dict(self.readings)}


@dataclass(frozen=True)
class Overruling:
    """A move that the players made although these rules forbid it."""

    move: str
    rules: tuple[str, ...] = ()

    def __str__(self) -> str:
        despite = f", despite {listed(self.rules)}" if self.rules else ""
        return f"The players overruled the referee, and played '{self.move}'{despite}."

    def to_data(self) -> dict[str, object]:
        return {"overrule": self.move, "despite": list(self.rules)}


Entry = str | Correction | Settlement | Overruling


def correction_to(position: Position, values: Values) -> Correction:
    """What gives a position these values in place of its own."""
    pack, changes, removals = position.pack, [], []
    for path, value in values.items():
        if position.values.get(path) != value:
            written = plain(pack, key_at(pack, path), value)
            is_a_word = isinstance(written, str) and written.isalnum()
            changes.append(f"{shown(path)}={written if is_a_word else json.dumps(written, ensure_ascii=False)}")
    for path in position.values.keys() - values.keys():
        has_left = path[0] == PIECES and (*path[:2], "kind") not in values
        removals.append(shown(path[:2] if has_left else path))
    return Correction(tuple(changes), tuple(sorted(set(removals))))


def _texts(written: object) -> tuple[str, ...]:
    return tuple(map(str, written if isinstance(written, list) else [written]))


def read_entry(written: object, place: Place) -> Entry:
    if not isinstance(written, dict):
        return str(written)
    entry = with_normal_keys(written)
    if "settle" in entry:
        return Settlement(dict(fields("moves", entry, place, {"settle": dict})["settle"]))
    if "overrule" in entry:
        fields("moves", entry, place, {"overrule": str, "despite": (list, str)})
        return Overruling(entry["overrule"], _texts(entry.get("despite", [])))
    fields("moves", entry, place, dict.fromkeys(("set", "unset", "settle", "overrule"), (list, str)))
    return Correction(_texts(entry.get("set", [])), _texts(entry.get("unset", [])))


def overruled(game: Game, move: Request) -> Ruling | None:
    """Play a move whatever forbids it, if the logic can say what it does."""
    before = game.leading_to(move)
    refusal = game.overrule(move)
    if refusal is None and game.position == before:
        raise bad(f"The referee knows of nothing that '{move}' would change here. Correct the position instead.")
    try:
        validated(restore(game.position.pack, to_data(game.position)))
    except BadInput as error:
        raise bad(f"Overruling this move leads to no possible position. {error.faults[0].message}") from None
    return refusal


def enter(game: Game, entry: Entry) -> Stop | None:
    """Bring a game past one entry of its record."""
    match entry:
        case Correction():
            game.catch_up()
            game.position = validated(entry.made_to(game.position))
            # A correction forces nothing, since another may follow. But it may be the fact that play was waiting for.
            game.behind = game.waiting is not None
        case Settlement():
            readings = {**game.position.readings, **read_readings(game.position.pack, entry.readings)}
            game.position = replace(game.position, readings=readings)
        case Overruling():
            return play_line(game, entry.move, play=overruled)
        case _:
            return play_line(game, entry)
    return None
