"""`verify --against`, and the schema of case files."""

import shlex
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

import rulejudge
from rulejudge.requests import cases, written
from rulejudge.requests.schemas import CASES

FILE = """
- {name: dry, position: {game: horizon, pieces: {aloy: {at: a1}}}, check: aloy craft, answer: true}
- {name: wet, position: river, set: [aloy.at=c2], check: aloy craft, answer: false, exit: 1, source: Water}
- {name: far, position: {game: horizon, pieces: {aloy: {at: a1}, sona: {at: c2}}}, query: range aloy sona, answer: 2}
"""
# It is right on all three, unless the line in the middle says otherwise.
PROGRAM = """
import json, sys, time
for line in sys.stdin:
    request = json.loads(line)
    is_wet = request["position"]["pieces"]["aloy"]["at"] == "c2"
    reply = dict(id=request["id"], answer=2 if "query" in request else not is_wet)
    {}
    print(json.dumps(reply), flush=True)
"""


@pytest.fixture
def against(cli):
    def run(line, *options):
        Path("cases.yaml").write_text(FILE)
        Path("my game.py").write_text(PROGRAM.format(line))
        return cli("verify", "cases.yaml", "--against", shlex.join([sys.executable, "my game.py"]), *options)

    return run


@pytest.mark.parametrize("line", ["pass", "del reply['id']", "print('thinking')", "print('[1]')"])
def test_a_right_program_passes(against, line):
    run = against(line)
    assert (run.code, run.out) == (0, "3 passed, 0 failed\n")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("reply['answer'] = True", "answer True, expected False"),
        ("reply['answer'] = 0", "answer 0, expected False"),
        ("reply['exit'] = 0", "exit 0, expected 1"),
        ("reply['because'] = [dict(rule='mine', source='Craft')]", "expected 'Water'"),
        ("reply['because'] = 7", "does not fit"),
        ("del reply['answer']", "no answer"),
        ("reply = dict(id=2, exit=2, error=dict(message='no water here'))", "declined: no water here"),
        ("sys.exit('it broke')", "the program stopped (it broke)"),
    ],
)
def test_a_failure_is_put_down_to_its_rule_and_the_rest_go_on(against, line, fault):
    run = against(f"if is_wet: {line}", "--json")
    assert (run.code, run.json["answer"]) == (1, {"passed": 2, "failed": 1})
    assert run.json["by_rule"] == {"water.sneak-only": 1}
    assert fault in run.json["failures"][0]["fault"]


def test_a_program_that_hangs_is_ended(against):
    run = against("if is_wet: time.sleep(600)", "--patience", 3)
    assert "no reply came in 3 s" in " ".join(run.out.split())
    assert run.out.endswith("2 passed, 1 failed\n")


def test_what_a_program_declines_may_be_passed_over(against):
    assert against("if is_wet: reply['exit'] = 2", "--skip-declined").code == 0
    assert against("reply['exit'] = 2", "--skip-declined").code == 1


def test_a_program_that_never_answers_is_bad_input(against, cli):
    assert "answered no request" in against("continue").err
    for command in ("no-such-program", "'open", ""):
        assert cli("verify", "cases.yaml", "--against", command).code == 2


def test_the_referee_passes_as_another_program():
    path = Path(__file__).parent / "cases" / "horizon.yaml"
    assert not any(fault for _, fault in rulejudge.verify(path, against=[sys.executable, "-m", "rulejudge", "batch"]))


def test_the_schema_describes_what_verify_reads():
    assert {key.replace("_", "-") for key in CASES["items"]["properties"]} == {
        *cases.ABOUT,
        *cases.EXPECTED,
        *written.SHAPES,
    }
    for path in (Path(__file__).parent / "cases").iterdir():
        jsonschema.validate(yaml.safe_load(path.read_text(encoding="utf-8")), CASES)
    (right, *_), validator = yaml.safe_load(FILE), jsonschema.Draft202012Validator(CASES)
    without = [{key: value for key, value in right.items() if key != left_out} for left_out in right]
    assert not any(
        validator.is_valid([case]) for case in (*without, right | {"query": "outcome"}, right | {"anser": 1})
    )
