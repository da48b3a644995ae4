"""The phone page in the system's Chromium: from a file, offline, on small touch screens.

The page's clock stands still but when a test moves it, so no test depends on the machine's speed.
"""

import inspect
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--disable-gpu",
]
KEY = "cardgames.stick-or-twist"
# Width, height, and the browser's text size in per cent.
SCREENS = [(360, 640, 100), (360, 640, 200), (640, 280, 100), (533, 296, 100), (320, 454, 100)]
LONG_ENOUGH_TO_LOOK_MS = 2000


class Tab:
    """One open copy of the page."""

    def __init__(self, page):
        self.page = page

    def wait_for(self, phase):
        expect(self.page.locator("body")).to_have_attribute("data-phase", phase)

    def wait_until_ready(self):
        self.page.wait_for_selector("body[data-phase]")
        self.look()

    def let_pass(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def look(self):
        self.let_pass(LONG_ENOUGH_TO_LOOK_MS)

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    def tap(self, *labels):
        for label in labels:
            self.page.touchscreen.tap(*self.middle_of(label))
            self.look()

    def middle_of(self, label):
        """Where a finger would aim. Nothing is scrolled into view for it."""
        box = self.page.locator("button:visible", has_text=label).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press(self, keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.look()

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    def buttons(self):
        commands = [self.page.locator(f"{part}:visible") for part in ["#controls button", "#exit"]]
        return [label for part in commands for label in part.all_inner_texts()]

    def hand(self, side):
        cards = self.page.locator(f"#{side} .card")
        names = cards.evaluate_all("cards => cards.map(card => card.dataset.card)")
        return {"cards": names, "total": int(self.text(f"#{side} .total") or 0)}

    def wins(self):
        """Asks for the scores, from the opening screen."""
        self.wait_for("opening")
        self.look()
        self.press("c")
        return int(self.text("#player-wins")), int(self.text("#computer-wins"))

    def stored(self):
        return self.page.evaluate("key => localStorage.getItem(key)", KEY)

    def store(self, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])


@pytest.fixture(scope="session")
def page_path(checkout):
    default = checkout / "build-phone/stick-or-twist.html"
    path = Path(os.environ.get("CARDGAMES_PHONE_PAGE", default)).resolve()
    assert path.is_file(), f"{path} is not built"
    return path


# Playwright's event loop must not outlive these tests, nor its threads meet another test's fork.
@pytest.fixture(scope="module")
def browser(request):
    """The headless shell opens a tab for half the work, but cannot install an app."""
    whole = ["chromium", "chromium-browser"]
    needs_whole = getattr(request.module, "NEEDS_WHOLE_BROWSER", False)
    names = whole if needs_whole else ["chromium-headless-shell", *whole]
    chromium = next(filter(None, map(shutil.which, names)), None)
    assert chromium, "chromium is not on PATH"
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=QUIET, chromium_sandbox=os.geteuid() != 0
        )


@pytest.fixture
def screen():
    return SCREENS[0]


def pytest_generate_tests(metafunc):
    """A test that asks for `screen` runs on each one, and any other on the first."""
    if "screen" in inspect.signature(metafunc.function).parameters:
        screens = getattr(metafunc.module, "SCREENS", SCREENS)
        metafunc.parametrize("screen", screens, ids="{0[0]}x{0[1]}-{0[2]}%".format)


@pytest.fixture
def open_tab(browser, page_path, screen):
    """Opens tabs of one browser profile. A script error or a request from disk fails the test."""
    width, height, text_size = screen
    context = browser.new_context(
        viewport={"width": width, "height": height}, has_touch=True, is_mobile=True
    )
    context.set_default_timeout(60_000)
    context.clock.pause_at("2030-01-01")
    faults = []
    context.on("weberror", lambda failure: faults.append(failure.error))

    def open_(query="", before=None, address=None):
        tab = Tab(context.new_page())
        sizes = {"fontSizes": {"standard": 16 * text_size // 100}}
        context.new_cdp_session(tab.page).send("Page.setFontSizes", sizes)
        if before:
            tab.page.add_init_script(before)
        if not address:
            context.set_offline(True)
            tab.page.on(
                "request", lambda ask: ask.is_navigation_request() or faults.append(ask.url)
            )
        tab.page.goto((address or page_path.as_uri()) + query)
        tab.wait_until_ready()
        return tab

    yield open_
    context.close()
    assert faults == []


@pytest.fixture
def open_rigged(open_tab):
    """Opens the real table, not a practice one, with its cards chosen through its saved game."""

    def open_(cards, before=None):
        tab = open_tab(f"?cards={cards}", before)
        tab.store(tab.page.evaluate("Object.values(sessionStorage)[0]"))
        tab.page.goto(tab.page.url.partition("?")[0])
        tab.wait_until_ready()
        return tab

    return open_
