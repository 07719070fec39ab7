"""Makes one mistake in the logic at a time, and requires some test to fail.

    python tools/mutation.py [COUNT] [SEED] [REPORT.json...] [--again]

With the reports of `generate GAME --suite --json`, the mistakes are the wrong versions that those suites expose, so
each is known to change some ruling. Without, a mistake is to delete any one statement, the planners' included.

A first run of the tests notes which statements each one grounds. Each mutant then faces only those tests, the quickest
first. `--again` retries the survivors of the last run. The file is also the pytest plugin that does the noting and
editing, and a search's child processes load it too.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import pytest

from rulejudge import workers
from rulejudge.generating.mistakes.versions import wrong_versions
from rulejudge.logic import folding, programs, slicing
from rulejudge.logic.statements import Statement, statements
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.library import library_of
from rulejudge.packs.pack import BUNDLED, cached_on_pack

TOOLS = Path(__file__).resolve().parent
TESTS = TOOLS.parent / "tests"
NOTES = Path(tempfile.gettempdir()) / "rulejudge-mutation"
# These files check the logic. The slowest of their tests are left out, to keep a run short.
CHECKED_BY = "cases odds play bounds solve generate properties logic extension_points typed_positions scenarios proofs"
SUITE = [TESTS / f"test_{name}.py" for name in CHECKED_BY.split()]
LEFT_OUT = (
    "random or exactly_what or mirroring or exhaustive or twenty or Fewest or practice_games or replay_to or longer"
    " or contradicts or refutations or that_replays"
)
LINT = "test_no_predicate_is_undefined_or_unused"
PATIENCE = 600  # seconds; a mutant that makes a test run on for ever has failed it


def label(statement):
    return f"{Path(statement.place.file).relative_to(BUNDLED).as_posix()}:{statement.place.line}"


class Mutant(NamedTuple):
    says: str
    edits: list  # for each statement: its label, its text, and the new text or none


def edited(statements, edits):
    texts = {(place, right): wrong for place, right, wrong in edits}
    for each in statements:
        wrong = texts.get((label(each), each.text)) if Path(each.place.file).is_relative_to(BUNDLED) else None
        if wrong != "":
            yield Statement(wrong, each.place) if wrong else each


def edit_or_note():
    """Make the mutant's edits in this process's logic, or else note each statement that it grounds."""
    if mutant := os.environ.get("MUTANT"):
        read = programs.file_statements
        programs.file_statements = cached_on_pack()(lambda pack, path: [*edited(read(pack, path), json.loads(mutant))])
        return
    slice_of, steady_part, seen = slicing.Program.slice, folding._steady_part, set()

    def note(key, grounded):
        log = os.environ.get("MUTATION_LOG")
        if log and (log, key) not in seen:
            seen.add((log, key))
            bundled = (each for each in grounded if str(each.place.file).startswith(str(BUNDLED)))
            with Path(log).open("a") as file:
                print(*(label(each) for each in bundled if each.place.file.endswith(".lp")), file=file)

    def noted_slice(*arguments):
        part = slice_of(*arguments)
        note(part, part.statements)
        return part

    def noted_steady_part(*arguments):
        found = steady_part(*arguments)
        note(arguments, found[0])
        return found

    slicing.Program.slice, folding._steady_part = noted_slice, noted_steady_part


def pytest_configure():
    edit_or_note()
    workers.START = workers.START.replace("serve()", "import mutation; mutation.edit_or_note(); serve()")


def pytest_collection_modifyitems(items):
    if mutant := os.environ.get("MUTANT"):
        notes = json.loads((NOTES / "tests.json").read_text())
        place = json.loads(mutant)[0][0]
        chosen = [item for item in items if place in notes.get(item.nodeid, {}).get("statements", ())]
        # The lint comes last, so that a kill is put down to behaviour where it can be.
        lint = [item for item in items if LINT in item.nodeid]
        items[:] = sorted(chosen, key=lambda item: notes[item.nodeid]["seconds"]) + lint


@pytest.fixture(autouse=True)
def noting(request, monkeypatch):
    if os.environ.get("MUTANT"):
        yield
        return
    start = time.perf_counter()
    with tempfile.NamedTemporaryFile("a+") as log:  # a file, since a search runs in a child process
        monkeypatch.setenv("MUTATION_LOG", log.name)
        yield
        log.seek(0)
        entry = {"seconds": time.perf_counter() - start, "statements": sorted(set(log.read().split()))}
    with (NOTES / f"{os.getpid()}.jsonl").open("a") as notes:
        print(json.dumps({request.node.nodeid: entry}), file=notes)


def run_tests(*options, mutant=""):
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "mutation",
        "-p",
        "no:cacheprovider",
        "--tb=no",
        "-m",
        "slow or not slow",
        "-k",
        f"not ({LEFT_OUT})",
        *options,
        *SUITE,
    ]
    paths = os.pathsep.join([str(TOOLS), *filter(None, [os.environ.get("PYTHONPATH")])])
    environment = {**os.environ, "MUTANT": mutant, "PYTHONPATH": paths}
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=PATIENCE if mutant else None, check=False
    )


def take_notes():
    NOTES.mkdir(exist_ok=True)
    for path in NOTES.glob("*.jsonl"):  # a run that failed leaves these
        path.unlink()
    if (run := run_tests()).returncode:
        sys.exit(f"The tests must pass first.\n{run.stdout}")
    notes = {}
    for path in NOTES.glob("*.jsonl"):
        for line in path.read_text().splitlines():
            notes |= json.loads(line)
        path.unlink()
    (NOTES / "tests.json").write_text(json.dumps(notes))


def fate(mutant):
    try:
        run = run_tests("-x", "-n0", mutant=json.dumps(mutant.edits))
    except subprocess.TimeoutExpired:
        return "timed out"
    assert run.returncode in (0, 1), run.stdout + run.stderr
    return "survived" if not run.returncode else "killed by the lint" if LINT in run.stdout else "killed"


def deletions():
    # The searches behind `generate` read these files whole.
    whole = ("picking.lp", "witness.lp", "mistaking.lp", "exposing.lp")
    for path in sorted(path for path in (BUNDLED / "encodings").glob("*/**/*.lp") if path.name not in whole):
        for each in statements(path.read_text(encoding="utf-8"), str(path)):
            yield Mutant(f"leaving out {each.text}", [(label(each), each.text, "")])


def exposed_versions(report):
    pack = library_of().game(report["game"])
    unexposed = {(each["where"], each["mistake"]) for each in report["unexposed"]}
    right = programs.referee_program(pack).statements
    for version in wrong_versions(pack, RulingOptions()):
        if version.edits and (version.where, version.mistake) not in unexposed:
            edits = [(label(right[number]), right[number].text, text) for number, text in version.edits]
            yield Mutant(f"{version.mistake}, in {edits[0][1]}", edits)


def main(count=200, seed=0):
    reports = [json.loads(Path(word).read_text(encoding="utf-8")) for word in sys.argv[1:] if word.endswith(".json")]
    everything = [each for report in reports for each in exposed_versions(report)] if reports else [*deletions()]
    # Each mutant draws its own lot, so that an edit elsewhere leaves the sample as it was.
    sample = sorted(everything, key=lambda each: random.Random(f"{seed}:{each.says}").random())[:count]
    record = NOTES / "fates.json"
    earlier = json.loads(record.read_text()) if "--again" in sys.argv else {}
    fates = {each.says: earlier[each.says] for each in sample if earlier.get(each.says, "survived") != "survived"}
    take_notes()
    waiting = [each for each in sample if each.says not in fates]
    with ThreadPoolExecutor(workers.cores()) as pool:
        for mutant, result in zip(waiting, pool.map(fate, waiting), strict=True):
            fates[mutant.says] = result
            record.write_text(json.dumps(fates))
            if result != "killed":
                print(f"{result}: {mutant.edits[0][0]}: {mutant.says}", flush=True)
    tally = Counter(fates[each.says] for each in sample)
    print(f"{len(sample)} of {len(everything)} mutants: {dict(tally)}")
    return tally["survived"] > 0.05 * len(sample)


if __name__ == "__main__":
    sys.exit(main(*(int(word) for word in sys.argv[1:] if word.isdecimal())))
