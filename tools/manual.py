"""Runs the examples in the README and under docs.

A `console` block holds commands after `$ `, each followed by its output, in which `> ` leads a line of input.
A block that follows a line ending in `PATH`: is that file.
The tutorial's files are those of the fixture pack; any other is written for the commands to use.
"""

import contextlib
import os
import re
import shlex
import tempfile
from pathlib import Path
from unittest.mock import patch

from running import run_command

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FIXTURES = ROOT / "tests" / "fixtures"
_BLOCK = re.compile(r"(`(?P<file>[\w./-]+)`:\n\n)?```(?P<language>\w+)\n(?P<body>.*?)```", re.DOTALL)


def _session(body):
    for line, output in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.MULTILINE):
        run = run_command(*shlex.split(line)[1:], lines=re.findall(r"^> ?(.*)", output, re.MULTILINE))
        assert run.code != 2 or "Error" in body, (line, run.err)
        yield f"$ {line}\n{run.out}{run.err}".replace(f"{Path.cwd()}{os.sep}", "")


def _refreshed_block(block):
    body = block["body"]
    if block["language"] == "console":
        body = "".join(_session(body))
    elif block["file"]:
        path = Path(block["file"])
        body = (FIXTURES / path).read_text(encoding="utf-8") if (FIXTURES / path).is_file() else body
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(body, encoding="utf-8")
    return f"{block[1] or ''}```{block['language']}\n{body}```"


def refreshed(page):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), patch.dict(os.environ, COLUMNS="100"):
        return _BLOCK.sub(_refreshed_block, page.read_text(encoding="utf-8"))


def refreshed_pages():
    return [(page, refreshed(page)) for page in PAGES]
