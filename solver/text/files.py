"""Reading files as people save them, and writing files whole or not at all."""

import codecs
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from rulejudge import limits
from rulejudge.errors import Place, bad

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
STANDARD_INPUT = "standard input"


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark: every other byte of its ASCII opening is zero.
    for zeros, letters, encoding in ((data[1:8:2], data[0:8:2], "utf-16-le"), (data[0:8:2], data[1:8:2], "utf-16-be")):
        if zeros == bytes(4) and all(letters):
            return encoding
    return "utf-8-sig"


def decode(data: bytes, name: str) -> str:
    if len(data) > limits.FILE_BYTES:
        raise bad(f"This is larger than the limit of {limits.FILE_BYTES:,} bytes.", Place(name))
    encoding = _encoding(data)
    binary = bad("This is a binary file, not YAML or JSON text.", Place(name))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if b"\0" in data:
            raise binary from None
        line = data.count(b"\n", 0, error.start) + 1
        message = "This is not UTF-8 text, and its code page cannot be guessed safely. Save it as UTF-8."
        raise bad(message, Place(name, line)) from None
    if "\0" in text:
        raise binary
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip("\x1a")


def read(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return decode(stream.read(limits.FILE_BYTES + 1), str(path))
    except (OSError, ValueError) as error:
        raise bad(f"Cannot read it: {getattr(error, 'strerror', error)}.", Place(str(path))) from None


def read_standard_input() -> str:
    return decode(sys.stdin.buffer.read(limits.FILE_BYTES + 1), STANDARD_INPUT)


def exists(path: Path) -> bool:
    """Unlike Path.exists, this answers for any text that a user may type."""
    return os.path.exists(path)


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise bad("It exists already. Add --force to replace it.", Place(str(path)))


def write(path: Path, text: str, *, replace: bool = False) -> None:
    """Write through a temporary file, so that a full disk or Ctrl-C leaves the old file as it was."""
    if not replace:
        refuse_existing(path)
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise bad("It is not a regular file, so it is not replaced.", Place(str(path)))
        with temporary.open("x", encoding="utf-8") as stream:
            stream.write(text)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            temporary.chmod(target.stat().st_mode)
        temporary.replace(target)
    except OSError as error:
        raise bad(f"Cannot write it: {error.strerror}.", Place(str(path))) from None
    finally:
        if exists(temporary):
            temporary.unlink()


def write_all(texts: Mapping[Path, str], *, replace: bool = False) -> None:
    """Write several files, making their folders. If one may not be replaced, none is written."""
    if not replace:
        for path in texts:
            refuse_existing(path)
    for path, text in texts.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write(path, text, replace=replace)
