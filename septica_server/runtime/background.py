"""The tasks that run on a web process's event loop for as long as it serves."""

import asyncio
from contextlib import suppress

from games.live import revoking
from games.live.hub import hub
from games.matches.services import uptime


class BackgroundTasks:
    """Wakes streams, records that the server is up, and ends the streams of revoked tokens."""

    def __init__(self) -> None:
        self._task: asyncio.Task[None] | None = None
        self._started = asyncio.Event()

    async def start(self) -> None:
        """Start the tasks, unless they are running."""
        if self._task is None or self._task.done():
            self._started = asyncio.Event()
            self._task = asyncio.create_task(self._run())
        await self._started.wait()

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    async def _run(self) -> None:
        async with hub.running():
            self._started.set()
            await asyncio.gather(uptime.keep_beating(), revoking.keep_checking())
