"""Runs work in child processes, since grounding cannot be interrupted but a process can be ended."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from rulejudge.errors import BadInput, bad

Message = TypeVar("Message")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _work(job: Callable[[], Iterable[object]], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends it
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    sys.setrecursionlimit(50_000)  # the exact searches go one level down for each move
    try:
        for message in job():
            pipe.send(message)
    except BadInput as error:
        pipe.send(error)
    except BrokenPipeError:  # the parent has gone
        return


def in_children(jobs: Sequence[Callable[[], Iterable[Message]]], seconds: float | None) -> Iterator[Message]:
    """All that the jobs yield, until they finish or the time is up. No process outlives this."""
    deadline = None if seconds is None else time.monotonic() + seconds
    context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    children = {}
    try:
        for job in jobs:
            ours, theirs = context.Pipe(duplex=False)
            children[ours] = context.Process(target=_work, args=(job, theirs), daemon=True)
            children[ours].start()
            theirs.close()
        waiting: list[Any] = list(children)
        while waiting and (deadline is None or time.monotonic() < deadline):
            ready: list[Any] = wait(waiting, None if deadline is None else deadline - time.monotonic())
            for pipe in ready:
                try:
                    message = pipe.recv()
                except EOFError:
                    waiting.remove(pipe)
                    children[pipe].join()
                    if children[pipe].exitcode:
                        raise bad("The search stopped unexpectedly, perhaps for lack of memory.") from None
                    continue
                if isinstance(message, BadInput):
                    raise message
                yield message
    finally:
        for pipe, child in children.items():
            if child.pid:
                child.kill()
                child.join()
            pipe.close()
