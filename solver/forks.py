"""Starts a child by forking, which keeps the loaded packs and so is far sooner than a fresh interpreter."""

import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable
from contextlib import suppress

_harmless: set[threading.Thread] = set()


def allow_forks() -> None:
    """Say that the present threads hold no locks. Only the owner of a process can know that."""
    if sys.platform == "linux":
        _harmless.update(threading.enumerate())


def may_fork() -> bool:
    return _harmless.issuperset(threading.enumerate())


def _run_as_child(serve: Callable[[], None], source: int, sink: int) -> None:
    try:
        os.setsid()
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        os.dup2(source, 0)
        os.dup2(sink, 1)
        os.closerange(3, os.sysconf("SC_OPEN_MAX"))  # or it would keep the pipes open after the parent had gone
        serve()
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
    finally:
        os._exit(1)


class Fork:
    """A copy of this process that calls `serve` on piped standard streams. It stands in for a `Popen`."""

    def __init__(self, serve: Callable[[], None]) -> None:
        (source, to_child), (from_child, sink) = os.pipe(), os.pipe()
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # it warns of any other thread
            self.pid = os.fork()
        if not self.pid:
            _run_as_child(serve, source, sink)
        os.close(source)
        os.close(sink)
        self.stdin, self.stdout = os.fdopen(to_child, "wb"), os.fdopen(from_child, "rb")
        self.returncode: int | None = None

    def kill(self) -> None:
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)

    def wait(self) -> int:
        if self.returncode is None:
            with suppress(ChildProcessError):  # another thread has waited for it
                self.returncode = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        return self.returncode or 0
