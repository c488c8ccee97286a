"""Our scaled-out server, with a way in that is faster than its API, and the cost of each kind of work."""

import sys
from collections import Counter, defaultdict

from tests.benchmarks import child
from tests.benchmarks.figures import Tally
from tests.benchmarks.filling import fill
from tests.benchmarks.load import Load
from tests.benchmarks.meter import Meter
from tests.benchmarks.stage import Contender
from tests.benchmarks.table import API
from tests.benchmarks.wire import Connection, Refused
from tests.support.processes import ROOT

ORIGINALS, OPEN_MATCHES = 40, 50


class Deployment:
    async def start(self, stage):
        cluster, meter = stage.scaled_out()
        self.database_url, self.ours = (
            cluster.env["DATABASE_URL"],
            Contender(Load(cluster.webs[0].port), meter),
        )
        env = cluster.env | {"DJANGO_SETTINGS_MODULE": "septica_server.settings"}
        command = child.running(sys.executable, "-m", "tests.benchmarks.inside", cwd=ROOT, env=env)
        self.inside = await stage.enter_async_context(command)
        self._inside_meter = Meter(stage.postgres, self.database_url, sweeper=self.inside.pid)
        self.reset()
        return self

    def reset(self):
        self.moves, self._cpu, self._times = Tally(), defaultdict(Counter), Counter()

    async def store(self, matches):
        """Fills the database. `regular` is then the token of a player with more than a page of matches."""
        self.regular = await self.inside.call("finished_matches", count=ORIGINALS)
        await self.inside.call("open_matches", count=OPEN_MATCHES)
        return await fill(self.database_url, matches)

    async def read_list(self, name, path, token, times):
        connection = Connection(self.ours.load.port)
        if not (await connection.json("GET", API + path, token))["next"]:
            raise Refused(f"{path} has no full page, so its cost would say nothing")
        async with self.ours.meter.adding_to(self._cpu[name]):
            for _ in range(times):
                await connection.call("GET", API + path, token)
        self._times[name] += times
        connection.close()

    async def sweep(self, times):
        """Back to back, since the real sweeper's four a second are too little to measure."""
        async with self._inside_meter.adding_to(self._cpu["sweep"]):
            await self.inside.call("sweep", times=times)
        self._times["sweep"] += times

    def cpu_ms(self):
        others = {name: 1000 * self._cpu[name].total() / times for name, times in self._times.items()}
        return {"move": self.moves.cpu_ms_per_move, **others}
