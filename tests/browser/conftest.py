"""Real Chromium, with every page watched for console errors, and axe-core."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.playing import PHONE, WHOLE_CHROMIUM
from tests.support.client import Person, connect

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# The client's pauses are for people to read by; a whole match would take minutes with them.
HURRY = "localStorage.getItem('septica.pace') ?? localStorage.setItem('septica.pace', 'instant')"
# Chromium otherwise draws an address bar that nobody sees, which costs a second of CPU for every profile.
LIGHT = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton,"
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,PaintHolding,Translate,MediaRouter",
]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def chromium_programs():
    """The programs to look for, in order. The headless shell needs half the CPU of the whole browser."""
    return ["chromium-headless-shell", *WHOLE_CHROMIUM]


# Not for the whole session: while Playwright's event loop runs, Django refuses database calls.
@pytest.fixture(scope="module")
def chromium(chromium_programs):
    program = next(filter(None, map(shutil.which, chromium_programs)), None)
    if program is None:
        pytest.skip("chromium is not on PATH")
    if not AXE.exists():
        pytest.skip("node_modules is missing: run `npm ci`")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=LIGHT)
        yield browser
        browser.close()


@pytest.fixture
def console_errors():
    """What the test's pages have logged. The test fails if anything is left in it at the end."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def forgive(console_errors):
    """The browser logs every failed request. Call it with what a test has caused on purpose."""
    expected = []
    yield lambda *words: expected.extend(words)
    console_errors[:] = [error for error in console_errors if not any(word in error for word in expected)]


@pytest.fixture(scope="session")
def someone(server):
    """Makes a person who uses the API directly, to set a position up or to sit opposite."""
    with connect(server.url) as http:
        yield lambda name="Ana", **fields: Person(http, name, **fields)


def _become(person):
    """Once only, so that the page may forget or replace the token."""
    return f"""if (!localStorage.getItem('began')) localStorage.setItem('septica.token', '{person.token}');
        localStorage.setItem('began', 'yes')"""


@pytest.fixture
def open_page(chromium, console_errors, forgive):
    """Opens an address in a browser profile of its own; on a phone and in a hurry, unless told otherwise.

    `person` is who the browser already is, and `script` runs before the page's own.
    """
    contexts = []

    def note(message):
        if message.type == "error":
            console_errors.append(f"{message.text} {message.location['url']}")

    def open_page(url, *, hurry=True, person=None, script=None, **options):
        defaults = {"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"}
        context = chromium.new_context(**{**defaults, **options})
        contexts.append(context)
        for source in filter(None, [hurry and HURRY, person and _become(person), script]):
            context.add_init_script(f"if (location.protocol === 'http:') {{ {source} }}")
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: console_errors.append(str(error)))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def axe():
    """Fails on any serious or critical finding on the page as it is now."""

    def check(page):
        if not page.evaluate("'axe' in window"):
            # Evaluated, because the Content-Security-Policy would refuse a script tag.
            page.evaluate(AXE.read_text(encoding="utf-8"))
        # Preloading fetches style sheets that axe does not need here.
        found = page.evaluate(
            "axe.run({preload: false, resultTypes: ['violations']}).then(r => r.violations)"
        )
        serious = [
            (violation["id"], [node["html"][:200] for node in violation["nodes"]])
            for violation in found
            if violation["impact"] in ("serious", "critical")
        ]
        assert serious == []

    return check
