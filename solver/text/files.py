"""Reading files as people save them, and writing files whole or not at all."""

import io
import json
import os
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from rulejudge import limits
from rulejudge.errors import BadInput, Place, bad

STANDARD_INPUT = "standard input"
_SMALL = 32_000  # bytes
WRITING = threading.Lock()  # held while a temporary file exists, so that Ctrl-C can wait for it to go


def decode(data: bytes, name: str) -> str:
    if len(data) > limits.FILE_BYTES:
        raise bad(f"This is larger than the limit of {limits.FILE_BYTES:,} bytes.", Place(name))
    try:
        # YAML tells UTF-8, UTF-16 and UTF-32 apart just as JSON does.
        text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        message = "This is not UTF-8 text: it is binary, or in a code page that cannot be guessed. Save it as UTF-8."
        raise bad(message, Place(name, line)) from None
    if "\0" in text:
        raise bad("This is a binary file, not YAML or JSON text.", Place(name))
    return text.rstrip("\x1a")  # the end-of-file mark that DOS tools add


def read(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            # Making room for the limit takes longer than reading the usual small file.
            data = stream.read(_SMALL)
            if len(data) == _SMALL:
                data += stream.read(limits.FILE_BYTES + 1 - _SMALL)
            return decode(data, str(path))
    except (OSError, ValueError) as error:
        raise bad(f"Cannot read it: {getattr(error, 'strerror', error)}.", Place(str(path))) from None


def read_standard_input() -> str:
    return decode(sys.stdin.buffer.read(limits.FILE_BYTES + 1), STANDARD_INPUT)


def exists(path: Path) -> bool:
    """Unlike Path.exists, this answers for any text that a user may type."""
    return os.path.exists(path)


def is_same(one: Path, other: Path) -> bool:
    return exists(one) and exists(other) and os.path.samefile(one, other)


def _refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise bad("It exists already. Add --force to replace it.", Place(str(path)))


@contextmanager
def _beside(path: Path, replace: bool) -> Iterator[tuple[Path, Path]]:
    """The file that a path leads to, and a temporary one beside it, which is gone afterwards."""
    if not replace:
        _refuse_existing(path)
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".rulejudge.{os.getpid()}.tmp"
    with WRITING:
        try:
            if target.exists() and not target.is_file():
                raise bad("It is not a regular file, so it is not replaced.", Place(str(path)))
            yield target, temporary
        except OSError as error:
            raise bad(f"Cannot write it: {error.strerror}.", Place(str(path))) from None
        finally:
            if exists(temporary):
                temporary.unlink()


def check_writable(path: Path, *, replace: bool = False) -> None:
    """Refuse a file now, and not after the long job whose result it is to hold."""
    with _beside(path, replace) as (_, temporary):
        temporary.touch()


def write(path: Path, text: str, *, replace: bool = False) -> None:
    """Write through a temporary file, so that a full disk or Ctrl-C leaves the old file as it was."""
    with _beside(path, replace) as (target, temporary):
        with temporary.open("x", encoding="utf-8") as stream:
            stream.write(text)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            temporary.chmod(target.stat().st_mode)
        temporary.replace(target)


def check_folder(folder: Path) -> None:
    """Refuse a folder that can be neither written in nor made."""
    nearest = next(each for each in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(each))
    try:
        check_writable(nearest / ".rulejudge", replace=True)
    except BadInput as error:
        raise bad(error.faults[0].message, Place(str(folder))) from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise bad(f"Cannot make this folder: {error.strerror}.", Place(str(folder))) from None


def write_all(texts: Mapping[Path, str], *, replace: bool = False) -> None:
    """Write several files, making their folders. If one may not be replaced, none is written."""
    if not replace:
        for path in texts:
            _refuse_existing(path)
    for path, text in texts.items():
        make_folder(path.parent)
        write(path, text, replace=replace)
