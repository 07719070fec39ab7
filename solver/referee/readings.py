"""Turns what a user says about readings and editions into the options of a ruling."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

from rulejudge.errors import BadInput, Place
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.pack import Pack
from rulejudge.positions.reading import read_readings
from rulejudge.referee.catalogue import rule_id
from rulejudge.text.spelling import normal, unknown

GivenReadings = Mapping[str, str] | Iterable[str]


class TableReadings(TypedDict, total=False):
    """How a table reads the books, as it was said: by API keywords, by flags, or in a case."""

    readings: GivenReadings
    edition: str | None
    all_readings: bool
    without: Iterable[str]


def options_for(
    pack: Pack,
    readings: GivenReadings = (),
    edition: str | None = None,
    all_readings: bool = False,
    without: Iterable[str] = (),
) -> RulingOptions:
    editions = pack.manifest["editions"]
    # A game with one edition has nothing to select.
    if edition and editions and normal(edition) not in editions:
        raise unknown(f"edition of {pack.name}", edition, editions).at(Place("--edition"))
    try:
        chosen = read_readings(pack, readings if isinstance(readings, Mapping) else list(readings))
    except BadInput as error:
        raise error.at(Place("--reading")) from None
    off = frozenset(rule_id(pack, name) for name in without)
    return RulingOptions({**editions.get(normal(edition or ""), {}), **chosen}, all_readings, off)
