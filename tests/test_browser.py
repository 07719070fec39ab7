"""The page's four jobs, on both games, in headless Chromium.

They are skipped on a machine without Chromium or Playwright, unless RULEJUDGE_NEEDS_BROWSER is set.
"""

import os
import shutil
from contextlib import ExitStack
from importlib.util import find_spec

import pytest
import yaml
from serving import serving

import rulejudge

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 1000}}

pytestmark = pytest.mark.skipif(
    not (CHROMIUM and find_spec("playwright")) and not os.environ.get("RULEJUDGE_NEEDS_BROWSER"),
    reason='The browser tests need Chromium on the PATH, and pip install ".[browser]".',
)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    assert CHROMIUM, "Chromium is not on the PATH."
    expect.set_options(timeout=40_000)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=CHROMIUM) as launched:
        yield launched


class Player:
    """Someone at the page, who waits for it to settle after each thing that she does."""

    def __init__(self, page, log, touches):
        self.page, self.log, self.touches = page, log, touches

    def settled(self):
        self.page.wait_for_selector("body:not(.busy)")

    def _hit(self, control):
        control.tap() if self.touches else control.click()
        self.settled()

    def press(self, name, role="button", within="body"):
        self._hit(self.page.locator(within).get_by_role(role, name=name, exact=True))

    def square(self, name):
        return self.page.locator(f'[data-square="{name}"]')

    def point(self, *squares):
        for name in squares:
            self._hit(self.square(name))

    def drag(self, start, end):
        self.square(start).drag_to(self.square(end))
        self.settled()

    def enter(self, label, text, within="#side"):
        control = self.page.locator(within).get_by_label(label, exact=True).filter(visible=True)
        control.fill(text)
        control.press("Enter")
        self.settled()

    def choose(self, label, option, within="#side"):
        self.page.locator(within).get_by_role("combobox", name=label, exact=True).select_option(option)
        self.settled()

    def sees(self, text, within="#reply"):
        from playwright.sync_api import expect

        expect(self.page.locator(within)).to_contain_text(text)

    def lit(self, style):
        return sorted(self.page.locator(f".squares .{style}").evaluate_all("cells => cells.map(c => c.dataset.square)"))

    def value(self, key):
        """As the record's file has it."""
        return rulejudge.query(self.log, f"value {key}").answer


@pytest.fixture
def visit(browser, tmp_path):
    troubles, log = [], tmp_path / "game.yaml"

    def opened(source, device=LAPTOP):
        link = f"http://127.0.0.1:{stack.enter_context(serving(source, log)).port}/"
        page = stack.enter_context(browser.new_context(**device)).new_page()
        page.on("pageerror", troubles.append)
        page.on("console", lambda message: "Content Security" in message.text and troubles.append(message.text))
        page.on("request", lambda request: request.url.startswith(link) or troubles.append(request.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(link)
        page.wait_for_selector(".squares, dialog[open]")
        player = Player(page, log, device is PHONE)
        player.settled()
        return player

    with ExitStack() as stack:
        yield opened
    assert troubles == []


def test_draw_a_town(visit, tmp_path):
    she = visit(None)
    she.page.get_by_role("button", name="Draw a new board").nth(1).click()
    she.press("Buildings")
    she.page.get_by_label("Name").fill("Gun Shop")
    she.drag("a1", "b3")
    she.press("Doors")
    she.point("b2", "c2", "a1", "a2")
    she.sees("Fault 1", "#flaws")  # a door needs a wall
    assert she.lit("flawed") == ["a1", "a2"]
    she.press("Walls")
    she.drag("a1", "a2")
    assert she.lit("flawed") == []
    she.press("Pits")
    she.point("l12")
    she.press("Add a piece")
    she.choose("Piece", "jade")
    she.point("c1")
    she.enter("wounds", "1")
    she.choose("items", "revolver")
    she.press("Add to items")
    she.page.get_by_label("keys", exact=True).check()
    she.press("Select")
    she.drag("c1", "a3")
    she.press("Game…")
    with she.page.expect_download() as download:
        she.page.get_by_text("Save the position").click()
    download.value.save_as(tmp_path / "town.yaml")
    saved = yaml.safe_load(rulejudge.dumps(rulejudge.load(tmp_path / "town.yaml")))
    assert saved["board"]["buildings"] == {"gun-shop": {"at": ["a1-b3"], "doors": ["a1/a2", "b2/c2"]}}
    assert saved["board"]["pits"] == ["l12"]
    assert saved["pieces"] == {"jade": {"at": "a3", "wounds": 1, "items": ["revolver"], "keys": True}}


def test_draw_an_encounter_by_touch(visit, tmp_path):
    (tmp_path / "mine.yaml").write_text("game: horizon\nnote: <img src=x onerror=alert(1)>\nboard: {size: 6x6}\n")
    she = visit("river", PHONE)
    she.press("Game…")
    she.page.set_input_files("#upload", tmp_path / "mine.yaml")
    she.sees("<img src=x onerror=alert(1)>", "#legend")
    she.press("Draw", "tab")
    she.press("Water")
    she.point("c1", "c2")
    she.press("Add a piece")
    she.choose("Piece", "cultist")
    she.point("e2")
    she.press("Patrol")
    she.point("e2", "e3", "f3")
    she.press("End with loop")
    assert (she.value("board.water"), she.value("cultist1.patrol")) == (["c1", "c2"], ["e2", "e3", "f3", "loop"])
    assert she.page.evaluate("document.documentElement.scrollWidth") == 360


def test_ask_why_in_last_night(visit):
    she = visit("brawl")
    she.press("Ask why", "tab")
    she.point("d2")  # Stacy has rolled 2, and the bank's only door is beside her
    assert ("b2" in she.lit("open"), "a2" in she.lit("open")) == (True, False)
    she.point("a2")
    she.sees("Last Night on Earth base rulebook, Move Action")
    she.choose("What", "sees")
    she.choose("piece", "z2")
    she.press("Show")
    she.sees("Stacy can see z2")
    assert she.page.locator("#board svg line").count() == 1
    she.enter("A question", "jade rolled 2 and 2, the zed got a 5. is she hurt?")
    sides = she.page.locator(".sides > div")
    assert ["takes no wound" in text for text in sides.all_inner_texts()] == [False, True]
    sides.nth(1).get_by_role("button").click()
    she.sees("Settled")
    assert rulejudge.load(she.log).readings == {"jade-doubles": "protect"}


def test_ask_why_in_horizon_by_keyboard(visit):
    she = visit(rulejudge.load("river", changes=["deathbringer.at=a4"]))
    she.page.get_by_role("tab", name="Play").press("ArrowRight")
    she.settled()
    she.square("a1").focus()
    assert she.lit("selected") == ["b2"]  # it is Aloy's turn
    for key in ("ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
        she.page.keyboard.press(key)
    she.sees("Heart of the Nora, Water")  # every sprint from b2 to d2 enters the river first
    assert "Forbidden" in she.square("d2").get_attribute("aria-label")
    she.choose("What", "route")
    she.choose("piece", "thug")
    she.page.get_by_label("square", exact=True).focus()
    she.point("b2")
    she.press("Show")
    she.sees("4 steps")
    she.sees("Cultists cross water", ".sides")
    she.choose("What", "barrage-target")
    she.enter("range", "3")
    she.sees("The Barrage hits Aloy")  # she is two squares from it, and Sona three


def test_play_last_night_on_a_phone(visit):
    she = visit("main-street", PHONE)
    she.page.get_by_text("Play a card, or any other move").tap()
    she.choose("card", "taken-over")
    she.enter("target", "barn")
    she.point("g1", "f2")
    she.press("end", within="#actions")
    she.press("2", within="#prompt")
    she.point("e4", "h4")
    she.sees("What did Sally roll to move?", "#prompt")
    she.press("3", within="#prompt")
    assert [she.value(key) for key in ("z1.at", "board.buildings.barn.taken_over", "sally.at")] == ["f2", True, "h4"]
    she.page.reload()
    she.press("Undo")
    assert she.value("sally.at") == "e4"


def test_play_horizon_in_two_tabs(visit):
    she = visit("river")
    other = she.page.context.new_page()
    other.route("**/api/state?version=?*", lambda route: route.fulfill(json={}))  # it has yet to hear of her moves
    other.goto(she.page.url)
    other.wait_for_selector(".squares .open")
    she.point("b3")
    she.press("aloy sneak b3", within="#prompt")
    late = Player(other, she.log, touches=False)
    late.point("b4")
    late.sees("another tab")
    she.press("shoot thug", within="#actions")
    she.enter("What total did Aloy roll?", "4")
    she.sees("thug is killed")
    assert yaml.safe_load(she.log.read_text())["moves"] == ["aloy sneak b3", "aloy shoot thug rolled 4"]


@pytest.mark.parametrize(
    ("name", "changes", "ending"),
    [("last-dash", [], "Round 1"), ("last-stand", ["turn.step=hunter", "deathbringer.wounds=44"], "killed")],
)
def test_check_a_scenario(visit, name, changes, ending):
    she = visit(rulejudge.load(name, changes=changes))
    she.press("Check", "tab")
    she.press("Solve")
    she.sees("Solvable", "#search")
    she.sees("Step 0", "#search")
    start = she.page.locator("#board").inner_html()
    for _ in range(she.page.evaluate("fetch('api/search').then(answer => answer.json())")["steps"] - 1):
        she.press("Next")
    she.sees(ending, "#search")
    assert she.page.locator("#board").inner_html() != start
    she.enter("Games", "100000")
    she.press("Stop")
    she.sees("Stopped", "#search")
    she.enter("Games", "4")
    she.sees("4 simulated games", "#chart")
