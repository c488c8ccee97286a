"""A small WebDriver BiDi client for Debian's Firefox. Playwright drives only its own build of it."""

import asyncio
import json
from contextlib import asynccontextmanager
from itertools import count

import aiohttp

from tests.browser.playing import PHONE

_CENTRE = """(element => {
    element.scrollIntoView({block: 'center'});
    const box = element.getBoundingClientRect();
    return {x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2)};
})"""


class Tab:
    """One tab. `errors` holds what it has logged as an error, uncaught exceptions included."""

    def __init__(self, socket):
        self.errors, self._socket, self._ids, self._context = [], socket, count(1), None

    async def _send(self, method, **params):
        id = next(self._ids)
        await self._socket.send_json({"id": id, "method": method, "params": params})
        while (message := await self._socket.receive_json(timeout=120)).get("id") != id:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    async def open(self, url):
        await self._send("session.new", capabilities={})
        await self._send("session.subscribe", events=["log.entryAdded"])
        self._context = (await self._send("browsingContext.create", type="tab"))["context"]
        await self._send("browsingContext.setViewport", context=self._context, viewport=PHONE)
        await self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    async def evaluate(self, expression):
        wrapped = f"Promise.resolve({expression}).then(value => JSON.stringify(value ?? null))"
        target = {"context": self._context}
        answer = await self._send("script.evaluate", expression=wrapped, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    async def wait_for(self, selector, then="(element => element.textContent)"):
        """Wait until an element is on the page, and return what the function `then` makes of it."""
        return await self.evaluate(
            f"""new Promise(function look(resolve) {{
                const element = document.querySelector('#screen:not([inert]) :is({selector})');
                element ? resolve({then}(element)) : setTimeout(look, 20, resolve);
            }})"""
        )

    async def click(self, selector):
        place = await self.wait_for(selector, _CENTRE)
        steps = [
            {"type": "pointerMove", **place},
            *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")),
        ]
        actions = [{"type": "pointer", "id": "mouse", "actions": steps}]
        await self._send("input.performActions", context=self._context, actions=actions)


@asynccontextmanager
async def firefox_tab(program, profile):
    flags = ("--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
    process = await asyncio.create_subprocess_exec(program, *flags, stderr=asyncio.subprocess.PIPE)
    try:
        await asyncio.wait_for(process.stderr.readuntil(b"BiDi listening on "), 120)
        address = (await process.stderr.readline()).decode().strip()
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{address}/session") as socket:
            yield Tab(socket)
    finally:
        process.terminate()
        await process.communicate()
