"""A program that takes a call a line on its input, and answers each with a line of JSON."""

import asyncio
import json
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager, suppress

LONGEST_ANSWER = 64 * 2**20


class Child:
    def __init__(self, process):
        self._process, self.pid = process, process.pid

    async def call(self, name, **options):
        self._process.stdin.write(json.dumps([name, options]).encode() + b"\n")
        answer = await self._process.stdout.readline()
        if not answer:
            raise ChildProcessError(f"The program ended during {name!r}.")
        return json.loads(answer)


@asynccontextmanager
async def running(*command, **options):
    process = await asyncio.create_subprocess_exec(
        *map(str, command), stdin=PIPE, stdout=PIPE, limit=LONGEST_ANSWER, **options
    )
    try:
        yield Child(process)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
