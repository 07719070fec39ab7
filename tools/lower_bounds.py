"""Prints each dependency pinned to its declared lower bound, for pip: python tools/lower_bounds.py [EXTRA...]"""

import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [text for extra in sys.argv[1:] for text in project["optional-dependencies"][extra]]
    for requirement in map(Requirement, [*project["dependencies"], *extras]):
        (lowest,) = (each.version for each in requirement.specifier if each.operator == ">=")
        print(f"{requirement.name}=={lowest}")
