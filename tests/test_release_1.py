"""All that release 1 offered and wrote still works.

tests/release-1 holds what commit ff43f13 wrote, and a list of its interface. It is never regenerated or edited: a
failure here is mended in the product.
"""

import contextlib
import dataclasses
import hashlib
import inspect
import re
import shlex
from pathlib import Path

import pytest
import yaml
from running import run_command

import rulejudge
from rulejudge.logic.predicates import PREDICATES
from rulejudge.packs.library import library_of
from rulejudge.requests.cases import matches

CORPUS = Path(__file__).parent / "release-1"
DIGEST = "f8992319e8a5164fcd37ce47e3cf1a896cd6c6b551bdb06275fa0738f5ccaf16"
INTERFACE = yaml.safe_load((CORPUS / "interface.yaml").read_text(encoding="utf-8"))
RUNS = yaml.safe_load((CORPUS / "runs.yaml").read_text(encoding="utf-8"))


def test_the_corpus_is_as_it_was_written():
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(CORPUS).as_posix() for path in CORPUS.rglob("*.*")):
        digest.update(f"{name}\n{(CORPUS / name).read_text(encoding='utf-8')}".encode())
    assert digest.hexdigest() == DIGEST


def key_paths(data, prefix=""):
    """Every key at any depth, with dots for nesting."""
    if isinstance(data, list):
        for item in data:
            yield from key_paths(item, prefix)
    elif isinstance(data, dict):
        for key, value in data.items():
            yield prefix + key
            yield from key_paths(value, f"{prefix}{key}.")


@pytest.mark.parametrize("released", RUNS, ids=lambda released: released["command"])
def test_a_command_gives_its_exit_code_keys_and_answer(released):
    with contextlib.chdir(CORPUS):
        run = run_command(*shlex.split(released["command"]), "--json")
    assert run.code == released["exit"]
    assert set(released["keys"]) - set(key_paths(run.json)) == set()
    if "answer" in released:
        assert matches(released["answer"], run.json["answer"])
    for readings in released.get("alternatives", ()):
        assert readings in [other["readings"] for other in run.json["alternatives"]]


@pytest.mark.parametrize("path", sorted((CORPUS / "positions").iterdir()), ids=lambda path: path.name)
def test_a_saved_position_opens_whole(path):
    position = rulejudge.load(path, packs=[CORPUS / "packs" / "lantern"])
    saved = yaml.safe_load(path.read_text(encoding="utf-8"))
    assert rulejudge.load(yaml.safe_load(rulejudge.dumps(position)), packs=[CORPUS / "packs" / "lantern"]) == position
    if "starter" not in path.name:  # the starter uses shorthand, which is saved in full
        assert matches(saved, yaml.safe_load(rulejudge.dumps(position)))


@pytest.mark.parametrize("command", INTERFACE["commands"])
def test_a_command_has_its_flags(command):
    run = run_command(*command.split(), "--help")
    assert run.code == 0
    assert set(INTERFACE["commands"][command]) - set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", run.out)) == set()


@pytest.mark.parametrize("name", INTERFACE["python"])
def test_a_python_name_takes_its_arguments_and_has_its_attributes(name):
    released, found = INTERFACE["python"][name], getattr(rulejudge, name)
    assert name in rulejudge.__all__
    signature = inspect.signature(found)
    parameters = [text.split() for text in released["parameters"]]
    positional = [name for name, kind, *_ in parameters if kind == "positional_or_keyword"]
    assert list(signature.parameters)[: len(positional)] == positional
    keywords = [name for name, kind, *_ in parameters if kind == "keyword_only"]
    if any(kind == "var_keyword" for _, kind, *_ in parameters):
        keywords += ["readings", "edition", "all_readings"]
    several = ["one", "two"] if any(kind == "var_positional" for _, kind, *_ in parameters) else []
    signature.bind(*positional, *several, **dict.fromkeys(keywords))
    signature.bind(*(name for name, _, *optional in parameters if not optional))
    fields = {field.name for field in dataclasses.fields(found)} if dataclasses.is_dataclass(found) else set()
    assert set(released.get("attributes", ())) - fields - set(dir(found)) == set()


def test_more_holds_the_further_json_keys():
    common = {"answer", "summary", "because", "alternatives", "missing", "hints", "suggestion", "notes"}
    rulings = {
        "move": rulejudge.check("river", "aloy craft"),
        "conditional": rulejudge.moves("river", "aloy"),
        "percent": rulejudge.odds("last-night", "token 4"),
        "next": rulejudge.apply("river", "aloy craft"),
        "step": rulejudge.apply("river", "aloy sneak f6"),
        "events": rulejudge.replay(CORPUS / "records" / "last-dash-plan.yaml"),
        "understood": rulejudge.ask("token 5, rolled a 2"),
        "log": rulejudge.solve("last-dash", "--move-roll 2"),
    }
    for key, ruling in rulings.items():
        assert isinstance(ruling, rulejudge.Ruling)
        assert key in ruling.more
        assert ruling.more == {name: value for name, value in ruling.to_json().items() if name not in common}


def test_the_engine_has_its_predicates():
    names = [(name, len(each.arguments)) for each in PREDICATES for name in (each.name, each.released_as)]
    assert set(INTERFACE["predicates"]) - {f"{name}/{arity}" for name, arity in names} == set()


@pytest.mark.parametrize("game", INTERFACE["games"])
def test_a_game_has_its_ids(game):
    library, released = library_of(), INTERFACE["games"][game]
    pack = library.game(game)
    assert {library.game(name) for name in released["names"]} == {pack}
    declared = {
        "rules": pack.rules,
        "editions": pack.manifest["editions"],
        "keys": pack.keys,
        "moves": pack.moves,
        "questions": pack.questions,
        "odds": pack.odds,
        "boundaries": pack.table("boundaries"),
        "examples": pack.examples,
        "parts": pack.parts,
    }
    assert [name for sort, names in declared.items() for name in released[sort] if name not in names] == []
    for name, readings in released["disputes"].items():
        assert set(readings) <= set(pack.disputes[name].readings)
