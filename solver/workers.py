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
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from rulejudge.errors import BadInput, bad
from rulejudge.forks import Fork, may_fork

Message = TypeVar("Message")
Child = subprocess.Popen[bytes] | Fork

START = "import sys; sys.path[:] = sys.argv[1:]; from rulejudge.workers import serve; serve()"
COLLECT_AFTER = 100_000  # allocations, in a process of our own; a ruling makes few cycles
_running: set[Child] = set()
_ENDING = threading.Lock()
_interruptible: "list[queue.SimpleQueue[Any]]" = []


class Handover(NamedTuple):
    """A job's last message, if a fresh process is to go on with its work."""

    job: Callable[[], Iterable[Any]]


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


class Interrupted(Exception):
    """The user has asked for what there is so far."""


def interrupt() -> bool:
    """Stop the work that can report on what it has done so far. False if there is none."""
    inboxes = list(_interruptible)
    _interruptible.clear()
    for inbox in inboxes:
        inbox.put(Interrupted())
    return bool(inboxes)


def in_children(
    jobs: Sequence[Callable[[], Iterable[Message | Handover]]], seconds: float | None, interruptible: bool = False
) -> Generator[Message, None, None]:
    """All that the jobs yield, until they finish or the time is up. No process outlives this."""
    deadline = None if seconds is None else time.monotonic() + seconds
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    listeners: dict[Child, threading.Thread | None] = {}

    def start(some: Sequence[Callable[[], Iterable[object]]]) -> None:
        children = []
        for _ in some:  # all are started before any thread is, so that they may be forks
            children.append(_started())
            listeners[children[-1]] = None
        for child, job in zip(children, some, strict=True):
            listener = threading.Thread(target=_converse, args=(child, pickle.dumps(job), inbox), daemon=True)
            listener.start()
            listeners[child] = listener

    try:
        if interruptible:
            _interruptible.append(inbox)
        start(jobs)
        while listeners and (deadline is None or time.monotonic() < deadline):
            try:
                message = inbox.get(timeout=None if deadline is None else max(0, deadline - time.monotonic()))
            except queue.Empty:
                break
            if isinstance(message, BadInput | Interrupted):
                raise message
            if isinstance(message, Handover):
                start([message.job])
            elif not isinstance(message, subprocess.Popen | Fork):
                yield message
            elif message.wait():
                with _ENDING:  # if Ctrl-C ended it, the process is exiting and has nothing to report
                    raise bad("The search stopped unexpectedly, perhaps for lack of memory.")
            else:
                _close(message, listeners.pop(message))
    finally:
        with suppress(ValueError):
            _interruptible.remove(inbox)
        for child in listeners:
            child.kill()
        for child, listener in listeners.items():
            _close(child, listener)


def _close(child: Child, listener: threading.Thread | None) -> None:
    if listener:
        listener.join()
    for pipe in filter(None, (child.stdin, child.stdout)):
        with suppress(OSError):
            pipe.close()
    child.wait()
    _running.discard(child)
