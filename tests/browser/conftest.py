"""Real Chromium, with every page watched for console errors, and axe-core."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"width": 360, "height": 640}
# The client's pauses are for people to read by; a whole match would take minutes with them.
HURRY = """{
    const wait = window.setTimeout;
    window.setTimeout = (action, ms, ...rest) => wait(action, ms < 5000 ? ms / 40 : ms, ...rest);
}"""

expect.set_options(timeout=20_000)


# Not for the whole session: while Playwright's event loop runs, Django refuses database calls.
@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("chromium is not on PATH")
    if not AXE.exists():
        pytest.skip("node_modules is missing: run `npm ci`")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def console_errors():
    """What the test's pages have logged. The test fails if anything is left in it at the end."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def open_page(chromium, console_errors):
    """Opens an address in a browser profile of its own; on a phone and in a hurry, unless told otherwise."""
    contexts = []

    def note(message):
        if message.type == "error":
            console_errors.append(f"{message.text} {message.location['url']}")

    def open_page(url, *, hurry=True, **options):
        defaults = {"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"}
        context = chromium.new_context(**{**defaults, **options})
        contexts.append(context)
        if hurry:
            context.add_init_script(HURRY)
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
