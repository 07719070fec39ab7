"""Runs work in child processes, since grounding cannot be interrupted but a process can be ended.

A child is a fresh interpreter, unless the program has said that it may be forked. A fork can hang beside other threads,
and multiprocessing's other ways to start a child run the caller's main script again.
"""

import gc
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from rulejudge.errors import BadInput, bad
from rulejudge.forks import Fork, may_fork

Message = TypeVar("Message")
Child = subprocess.Popen[bytes] | Fork

START = "import sys; sys.path[:] = sys.argv[1:]; from rulejudge.workers import serve; serve()"
COLLECT_AFTER = 100_000  # allocations, in a process of our own; a ruling makes few cycles
_running: set[Child] = set()
_ENDING = threading.Lock()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _end_with_the_parent() -> None:
    os.read(0, 1)  # nothing more is sent, so this returns when the parent has gone
    os._exit(0)


def serve() -> None:
    """The child's side: read a job from standard input, and write all that it yields to standard output."""
    gc.set_threshold(COLLECT_AFTER)
    sys.setrecursionlimit(50_000)  # the exact searches go one level down for each move

    # A fork's own streams may still hold the parent's text.
    source, sink = os.fdopen(0, "rb"), os.fdopen(1, "wb")

    def send(message: object) -> None:
        pickle.dump(message, sink)
        sink.flush()

    with suppress(EOFError, pickle.UnpicklingError, BrokenPipeError):  # the parent has gone
        try:
            job = pickle.load(source)
            threading.Thread(target=_end_with_the_parent, daemon=True).start()
            for message in job():
                send(message)
        except BadInput as error:
            send(error)
    os._exit(0)


def _started() -> Child:
    # In a session of its own it is not sent the terminal's Ctrl-C. The parent ends it.
    command = [sys.executable, "-P", "-c", START, *map(str, sys.path)]
    child: Child
    with _ENDING:
        if may_fork():
            child = Fork(serve)
        else:
            child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
        _running.add(child)
    return child


def _converse(child: Child, job: bytes, inbox: "queue.SimpleQueue[object]") -> None:
    """Hand a child its job, and pass on its messages. The child itself marks their end."""
    assert child.stdin
    assert child.stdout
    try:
        with suppress(EOFError, pickle.UnpicklingError, OSError):
            child.stdin.write(job)
            child.stdin.flush()
            while True:
                inbox.put(pickle.load(child.stdout))
    finally:
        inbox.put(child)


def end_all() -> None:
    """End every child, and let no other start. This is for a process that is about to exit."""
    _ENDING.acquire()
    for child in list(_running):
        child.kill()
        child.wait()


def in_children(jobs: Sequence[Callable[[], Iterable[Message]]], seconds: float | None) -> Iterator[Message]:
    """All that the jobs yield, until they finish or the time is up. No process outlives this."""
    deadline = None if seconds is None else time.monotonic() + seconds
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    children: list[Child] = []
    listeners: list[threading.Thread] = []
    try:
        children.extend(_started() for _ in jobs)
        for child, job in zip(children, jobs, strict=True):
            listener = threading.Thread(target=_converse, args=(child, pickle.dumps(job), inbox), daemon=True)
            listener.start()
            listeners.append(listener)
        unfinished = len(children)
        while unfinished and (deadline is None or time.monotonic() < deadline):
            try:
                message = inbox.get(timeout=None if deadline is None else max(0, deadline - time.monotonic()))
            except queue.Empty:
                break
            if isinstance(message, BadInput):
                raise message
            if not isinstance(message, subprocess.Popen | Fork):
                yield message
            elif message.wait():
                with _ENDING:  # if Ctrl-C ended it, the process is exiting and has nothing to report
                    raise bad("The search stopped unexpectedly, perhaps for lack of memory.")
            else:
                unfinished -= 1
    finally:
        for child in children:
            child.kill()
        for listener in listeners:
            listener.join()
        for child in children:
            for pipe in filter(None, (child.stdin, child.stdout)):
                with suppress(OSError):
                    pipe.close()
            child.wait()
            _running.discard(child)
