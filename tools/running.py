"""Runs a command in this process, and captures what it prints."""

import contextlib
import io
import json
import sys
from dataclasses import dataclass
from unittest.mock import patch

from rulejudge.cli.main import main


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run_command(*words, lines=None):
    """`lines` are its standard input, as texts or as bytes."""
    out, err, source = io.StringIO(), io.StringIO(), sys.stdin
    if lines is not None:
        data = lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines).encode()
        source = io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)))
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err), patch.object(sys, "stdin", source):
        code = main([str(word) for word in words])
    return Run(code, out.getvalue(), err.getvalue())
