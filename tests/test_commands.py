"""The command line as other programs and people meet it."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
import yaml
from conftest import slow_if

import rulejudge
from rulejudge.cli.app import commands_for
from rulejudge.packs.library import library_of
from rulejudge.requests.schemas import OUTPUT, position_schema

COMMAND = [sys.executable, "-m", "rulejudge"]
COMMANDS = commands_for()
HELP_EXAMPLES = [line for each in COMMANDS.values() for line in each.examples]
# Other tests run these commands, which are slow or need files.
LEFT_OUT = re.compile(r"solve practice|audit|batch|verify|replay|play|serve|generate horizon --suite")


def test_every_command_has_an_example():
    assert {line.split()[0] for line in HELP_EXAMPLES} == set(COMMANDS)


@pytest.mark.parametrize("line", [slow_if("solve" in line, line) for line in HELP_EXAMPLES if not LEFT_OUT.match(line)])
def test_help_example(cli, line):
    words = shlex.split(line)
    plain = cli(*words)
    assert plain.code == int(words[0] in ("check", "ask") and bool(re.search("Illegal|may not|^No\\.", plain.out))), (
        plain
    )
    again = ["--force"] if {"--out", "--svg"} & set(words) else []
    data = cli(*words, "--json", *again).json
    if "because" in data:
        jsonschema.validate(data, OUTPUT)
    assert "answer" in data or words[0] == "schema"


def test_an_error_fits_the_schema(cli):
    jsonschema.validate(cli("check", "nowhere", "aloy craft", "--json").json, OUTPUT)
    assert cli("check", "--json").json["error"]["message"].startswith("Missing argument")


@pytest.mark.parametrize("name", list(library_of().examples))
def test_positions_fit_their_schema(name):
    position = rulejudge.load(name)
    schema = position_schema(position.pack)
    jsonschema.validate(yaml.safe_load(rulejudge.dumps(position)), schema)
    assert not jsonschema.Draft202012Validator(schema).is_valid({"game": position.game, "board": {"size": 6}})


@pytest.mark.parametrize("game", ["horizon", "last-night"])
def test_a_starter_file_is_a_position(cli, game):
    cli("new", game, "--out", "start.yaml")
    assert cli("moves", "start.yaml", "--json").json["answer"]


def test_a_missing_fact_comes_with_its_option_and_its_answers(cli):
    run = cli("check", "last-night", "jade move d1", "--set", "jade.at=a1")
    assert run.code == 3
    assert "if 3 or more: Legal" in run.out
    assert "--set turn.roll=N" in run.out


@pytest.mark.parametrize("name", list(library_of().examples))
def test_pictures_fit_eighty_columns_and_are_valid_svg(cli, name):
    picture = cli("show", name).out
    assert max(map(len, picture.splitlines())) <= 80
    assert "\x1b" not in picture
    assert ElementTree.fromstring(rulejudge.show(rulejudge.load(name), svg=True)).tag.endswith("svg")


def test_batch_survives_a_bad_line():
    lines = [
        '{"id": 1, "position": "river", "check": "aloy craft"}',
        "{oops",
        '{"id": 3, "position": "river", "moves": "aloy"}',
    ]
    output = subprocess.run(
        [*COMMAND, "batch"], input="\n".join(lines), capture_output=True, text=True, check=True
    ).stdout
    first, second, third = map(json.loads, output.splitlines())
    assert (first["id"], first["answer"], second["exit"], second["error"]["line"]) == (1, True, 2, 2)
    assert third["moves"][0] == {
        "text": "aloy sneak a1",
        "piece": "aloy",
        "verb": "sneak",
        "args": {"square": "a1"},
        "missing": [],
    }


def test_a_closed_pipe_leaves_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*COMMAND, "rules"], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (run.stderr, run.returncode != 0) == (b"", True)


def test_a_full_disk_leaves_the_old_file(cli, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    Path("game.yaml").write_text("game: horizon\npieces: {aloy: {at: a1}}\n")
    monkeypatch.setattr(os, "fsync", full)
    assert "No space" in cli("apply", "game.yaml", "aloy sneak a2", "--in-place").err
    assert [(path.name, "a1" in path.read_text()) for path in Path().iterdir()] == [("game.yaml", True)]


def test_the_engine_names_no_game():
    package = Path(rulejudge.__file__).parent
    folders = (path for path in package.iterdir() if path.name not in ("cli", "rules", "encodings"))
    sources = [path for folder in folders for path in folder.glob("*.py")]
    assert len(sources) > 50
    assert [
        path.name for path in sources if re.search("deathbringer|zombie|cultist|hero", path.read_text().lower())
    ] == []
