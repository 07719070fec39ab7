"""Readies the process for a command: its standard streams, and stopping when it is told to."""

import io
import os
import signal
import socket
import sys
import threading

from rulejudge import workers
from rulejudge.text import files

INTERRUPTED, PIPE_CLOSED = 130, 141


def ready_streams() -> None:
    """A closed stream becomes the null device, and output that may be saved is UTF-8 whatever the locale."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (it stays open, in the closed one's place)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            saved = stream is sys.stdout and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if saved else stream.encoding, errors="backslashreplace")


def silence(descriptor: int) -> None:
    """Python would otherwise try a broken stream again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def _stop_when_told(listener: socket.socket) -> None:
    # A first Ctrl-C lets a simulation report on the games that it has finished.
    while listener.recv(1)[0] == signal.SIGINT and workers.interrupt():
        pass
    files.WRITING.acquire()
    workers.end_all()
    if os.isatty(2):
        os.write(2, b"\r\x1b[K\x1b[?25h")  # wipe the line of progress, and show the cursor
    os._exit(INTERRUPTED)


def stop_on_signals() -> None:
    """End the process from a thread of its own.

    A handler would wait for grounding to finish, and an exception that it raised could be lost in a destructor.
    """
    listener, teller = socket.socketpair()
    teller.setblocking(False)
    signal.set_wakeup_fd(teller.detach())
    for number in (signal.SIGINT, signal.SIGTERM):
        if signal.getsignal(number) != signal.SIG_IGN:  # a shell has its background jobs ignore Ctrl-C
            signal.signal(number, lambda *_: None)
    threading.Thread(target=_stop_when_told, args=(listener,), daemon=True).start()
