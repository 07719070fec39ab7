"""The manual says what the product does. `python tools/regenerate.py` brings it up to date."""

import doctest
import re

import faq_pages
import manual
import pytest
import reference_pages
from conftest import slow_if

import rulejudge


@pytest.mark.parametrize(
    "page",
    [slow_if(page.stem in ("horizon", "scenarios", "solving"), page) for page in manual.PAGES],
    ids=lambda page: page.name,
)
def test_examples_and_links(page):
    text = page.read_text(encoding="utf-8")
    assert manual.refreshed(page) == text
    assert [link for link in re.findall(r"\]\(([^)#]+)", text) if not (page.parent / link).exists()] == []
    examples = doctest.DocTestParser().get_doctest(text.replace("```", "\n"), {}, page.name, None, None)
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_the_package_docstring():
    assert doctest.testmod(rulejudge) == (0, 2)


@pytest.mark.parametrize("maker", [reference_pages, faq_pages], ids=["reference", "faq"])
def test_the_generated_pages_are_current(maker):
    assert [path.name for path, text in maker.pages() if path.read_text(encoding="utf-8") != text] == []


def test_the_tutorial_shows_every_file_of_the_fixture_game():
    tutorial = (manual.ROOT / "docs" / "writing-a-pack.md").read_text(encoding="utf-8")
    files = (path.relative_to(manual.FIXTURES) for path in manual.FIXTURES.rglob("*.*"))
    assert [path for path in files if f"`{path.as_posix()}`:" not in tutorial] == []


def test_ci_runs_the_readmes_test_command():
    command = re.search(r"python3 -m venv .*pytest.*", (manual.ROOT / "README.md").read_text(encoding="utf-8"))[0]
    assert command in (manual.ROOT / ".ci" / "run").read_text()
