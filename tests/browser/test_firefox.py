"""A whole match in Firefox."""

import asyncio
import shutil

import pytest

from tests.browser.firefox import firefox_tab
from tests.browser.layout import FIND_FAULTS
from tests.browser.playing import LEGAL, RESULT, TAP_TO_THE_END
from tests.support.client import connect, ok

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")


async def play_a_match(server, profile):
    async with firefox_tab(FIREFOX, profile) as tab:
        await tab.open(server.url)
        await tab.evaluate("localStorage.setItem('septica.pace', 'instant')")
        await tab.click('.tile[href="#/computer"]')
        await tab.click("form > .large")
        await tab.wait_for(LEGAL)
        assert await tab.evaluate(FIND_FAULTS) == []

        await tab.evaluate(TAP_TO_THE_END)
        tally = await tab.wait_for(f"{RESULT} .tally")

        token, address = await tab.evaluate("[localStorage.getItem('septica.token'), location.hash]")
        with connect(server.url) as http:
            match = ok(
                http.get(
                    f"/matches/{address.rpartition('/')[2]}", headers={"Authorization": f"Bearer {token}"}
                )
            )
        assert (match["end_reason"], tally) == ("won", "{} – {}".format(*match["wins"]))
        await tab.click('.actions [href^="#/review"]')
        await tab.wait_for(".chances")
        await tab.click(".stepper > :last-child")
        await tab.wait_for(".pile .card")
        assert await tab.evaluate(FIND_FAULTS) == []
        assert tab.errors == []


@pytest.mark.skipif(FIREFOX is None, reason="firefox is not on PATH")
def test_a_whole_match_and_its_review(server, tmp_path):
    asyncio.run(play_a_match(server, tmp_path))
