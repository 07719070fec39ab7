"""Runs cases against another program, over the protocol of `batch`."""

import json
import queue
import shlex
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import IO, Any, NamedTuple

import psutil

from rulejudge import limits
from rulejudge.errors import Place, bad
from rulejudge.packs.library import Library
from rulejudge.positions.writing import to_data
from rulejudge.referee.records import position_in
from rulejudge.referee.ruling import BAD_INPUT
from rulejudge.requests.cases import Case, differences
from rulejudge.requests.written import SHAPES
from rulejudge.text.spelling import quoted

PATIENCE = 60  # seconds without a reply
_SILENT_RUNS = 3  # a program that has never replied is started no more often than this
_AGAINST = Place("--against")


class Tested(NamedTuple):
    case: Case
    fault: str | None
    is_declined: bool = False  # the program called it bad input


def _request(number: int, case: Case, library: Library) -> bytes:
    """A position that is a name or a file, or that the case changes, is sent in full."""
    request = {key: value for key, value in case.data.items() if key in SHAPES}
    if isinstance(request.get("position"), str) or ("position" in request and request.keys() & {"set", "unset"}):
        changes, removals = (map(str, request.pop(key, ())) for key in ("set", "unset"))
        position = position_in(request["position"], library, case.place, case.folder, changes, removals)
        request["position"] = to_data(position)
    return json.dumps({"id": number, **request}, default=str).encode() + b"\n"


def _words(command: str | Sequence[str]) -> list[str]:
    try:
        words = shlex.split(command) if isinstance(command, str) else list(command)
    except ValueError:
        raise bad("This command has a quotation mark that is never closed.", _AGAINST) from None
    if not words:
        raise bad("Give the command that starts your program.", _AGAINST)
    return words


def _send(pipe: IO[bytes], lines: Sequence[bytes]) -> None:
    with suppress(OSError), pipe:  # the program may stop before it has read them all
        pipe.writelines(lines)


def _listen(pipe: IO[bytes], inbox: "queue.SimpleQueue[bytes | None]") -> None:
    with pipe:
        while line := pipe.readline(limits.FILE_BYTES):
            inbox.put(line)
    inbox.put(None)


class _Run:
    """One run of the program. It is sent every request at once, so it need not flush after each reply."""

    def __init__(self, words: Sequence[str], requests: Mapping[int, bytes], patience: float) -> None:
        self._words, self._waiting, self._patience = words, dict(requests), patience
        self.ending = ""  # why the replies stopped

    def _replies(self, inbox: "queue.SimpleQueue[bytes | None]") -> Iterator[tuple[int, dict[str, Any]]]:
        deadline, stray = time.monotonic() + self._patience, ""
        while self._waiting:
            try:
                line = inbox.get(timeout=max(0, deadline - time.monotonic())) if time.monotonic() < deadline else b""
            except queue.Empty:
                line = b""
            if not line:
                self.ending = "the program stopped" if line is None else f"no reply came in {self._patience:g} s"
                self.ending += f", after a line that is no reply: {quoted(stray)}" if stray else ""
                return
            try:
                reply = json.loads(line)
            except (ValueError, RecursionError):
                reply = None
            number = reply.get("id", next(iter(self._waiting))) if isinstance(reply, dict) else None
            if type(number) is int and number in self._waiting:
                del self._waiting[number]
                yield number, reply
                deadline, stray = time.monotonic() + self._patience, ""
            else:
                stray = line.decode(errors="replace").strip() or stray

    def replies(self) -> Iterator[tuple[int, dict[str, Any]]]:
        inbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        with tempfile.TemporaryFile() as errors:
            try:
                program = psutil.Popen(self._words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors)
            except (OSError, ValueError) as error:
                reason = getattr(error, "strerror", None) or error
                raise bad(f"{quoted(self._words[0])} cannot be started: {reason}.", _AGAINST) from None
            threading.Thread(target=_send, args=(program.stdin, list(self._waiting.values())), daemon=True).start()
            threading.Thread(target=_listen, args=(program.stdout, inbox), daemon=True).start()
            try:
                yield from self._replies(inbox)
            finally:
                with suppress(psutil.Error):  # a wrapper script has children of its own
                    for each in (*program.children(recursive=True), program):
                        each.kill()
                program.wait()
            errors.seek(0)
            for line in errors.read(limits.FILE_BYTES).decode(errors="replace").strip().splitlines()[-1:]:
                self.ending += f" ({line[: limits.TEXT_LENGTH]})"


def _tested(case: Case, reply: Mapping[str, Any], library: Library) -> Tested:
    if (reply.get("exit") == BAD_INPUT or "error" in reply) and case.data.get("exit") != BAD_INPUT:
        error = reply.get("error", "")
        message = error.get("message", "") if isinstance(error, dict) else error
        return Tested(case, f"declined: {message}"[: limits.TEXT_LENGTH].rstrip(": "), is_declined=True)
    if not reply.keys() & {"answer", "exit"}:
        return Tested(case, "the reply has no answer")
    try:
        return Tested(case, next(differences(case.data, reply, library), None))
    except (AttributeError, KeyError, TypeError):
        return Tested(case, "the reply's because, alternatives or missing does not fit `rulejudge schema output`")


def against(
    command: str | Sequence[str], cases: Sequence[Case], library: Library, patience: float = PATIENCE
) -> Iterator[Tested]:
    """A case on which the program stops or hangs fails, and the program is started again for the rest."""
    words, has_replied = _words(command), False
    waiting = {number: _request(number, case, library) for number, case in enumerate(cases, 1)}
    while waiting:
        run = _Run(words, waiting, patience)
        for number, reply in run.replies():
            del waiting[number]
            has_replied = True
            yield _tested(cases[number - 1], reply, library)
        if not has_replied and (len(cases) - len(waiting) + 1 == min(len(cases), _SILENT_RUNS)):
            raise bad(f"The program answered no request: {run.ending}.", _AGAINST)
        for number in list(waiting)[:1]:
            del waiting[number]
            yield Tested(cases[number - 1], run.ending)
