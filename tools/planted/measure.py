"""Counts the planted bugs that the suites catch: python tools/planted/measure.py CASES...

Only the cases that the program passes with no bug count. It exits 1 if more than two bugs get through.
"""

import sys
from pathlib import Path

import yaml

from rulejudge.packs.library import library_of
from rulejudge.requests.against import against
from rulejudge.requests.cases import read_cases

HERE = Path(__file__).parent
PROGRAM = [sys.executable, str(HERE / "program.py")]


def main(sources):
    library = library_of()
    sound = list(against(PROGRAM, read_cases(sources), library))
    passed = [each.case for each in sound if not each.fault]
    declined = len([each for each in sound if each.is_declined])
    print(f"With no bug: {len(passed)} passed, {declined} declined, {len(sound) - len(passed) - declined} differ.")
    bugs, caught = yaml.safe_load((HERE / "bugs.yaml").read_text(encoding="utf-8")), 0
    for bug in bugs:
        cases = [case for case in passed if case.data["position"]["game"] == bug["game"]]
        failed = len([each for each in against([*PROGRAM, bug["name"]], cases, library) if each.fault])
        print(f"{failed:4} cases fail {bug['name']}", flush=True)
        caught += bool(failed)
    print(f"{caught} of {len(bugs)} caught.")
    return len(bugs) - caught > 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
