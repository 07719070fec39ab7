"""Interleaves searches."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")


def in_turn(streams: Iterable[Iterator[Item]]) -> Iterator[Item]:
    """One item from each stream, round and round. A stream is not begun before its turn."""
    while True:
        live = []
        for stream in streams:
            for item in islice(stream, 1):
                live.append(stream)
                yield item
        if not live:
            return
        streams = live
