"""Answers requests that arrive as JSON lines."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from rulejudge import limits
from rulejudge.errors import BadInput, Place, bad
from rulejudge.packs.declarations import fields
from rulejudge.packs.library import Library
from rulejudge.referee.ruling import BAD_INPUT
from rulejudge.requests.written import SHAPES, answer_request
from rulejudge.text import documents, files
from rulejudge.text.tables import with_normal_keys


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line, cut short just past the size limit so that it is refused without being held."""
    while line := stream.readline(limits.FILE_BYTES + 1):
        rest = line
        while len(rest) > limits.FILE_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(limits.FILE_BYTES + 1)
        yield line


def _reply(line: bytes, number: int, library: Library) -> dict[str, object]:
    place, echoed = Place(files.STANDARD_INPUT, number), {}
    try:
        request = with_normal_keys(documents.parse(files.decode(line, files.STANDARD_INPUT), files.STANDARD_INPUT))
        if not isinstance(request, dict):
            raise bad("Each line must be one JSON object.")
        echoed = {"id": request["id"]} if "id" in request else {}
        fields("request", request, place, {"id": object, **SHAPES})
        ruling = answer_request(request, library, place, Path())
    except BadInput as error:
        return {**echoed, "exit": BAD_INPUT, **error.moved(place).to_json()}
    return {**echoed, "exit": ruling.exit_code, **ruling.to_json()}


def replies(stream: IO[bytes], library: Library) -> Iterator[str]:
    for number, line in enumerate(_lines(stream), 1):
        if line.strip():
            yield json.dumps(_reply(line, number, library))
