"""Runs a lane, and hands it to a fresh process if one stage runs away, since grounding cannot be interrupted."""

import pickle
import queue
import threading
import time
from collections.abc import Iterator
from functools import partial

import psutil

from rulejudge.generating.suites.lanes import Lane, Searched
from rulejudge.generating.suites.witnessing import Witness
from rulejudge.workers import Handover

_LONGEST_SILENCE = 8  # seconds
_MOST_MEMORY = 700_000_000  # bytes
_GLANCE = 0.05  # seconds


def watched(lane: Lane) -> Iterator[Witness | Searched | Handover]:
    inbox: queue.SimpleQueue[Witness | Searched | Exception | None] = queue.SimpleQueue()

    def search() -> None:
        try:
            for message in lane.steps():
                inbox.put(message)
            inbox.put(StopIteration())
        except Exception as error:
            inbox.put(error)

    threading.Thread(target=search, daemon=True).start()
    process, heard = psutil.Process(), time.monotonic()
    while time.monotonic() - heard < _LONGEST_SILENCE and process.memory_info().rss < _MOST_MEMORY:
        try:
            message = inbox.get(timeout=_GLANCE)
        except queue.Empty:
            continue
        if isinstance(message, StopIteration):
            return
        if isinstance(message, Exception):
            raise message
        if message:
            yield message
        heard = time.monotonic()
    # The stage has already been counted as tried, so the copy goes on with the next.
    copy: Lane = pickle.loads(pickle.dumps(lane))
    copy.give_up(_LONGEST_SILENCE)
    yield Handover(partial(watched, copy))
