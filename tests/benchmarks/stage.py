"""What a scenario runs on: a folder, one PostgreSQL, and whatever it starts. All of it goes at the end."""

import sys
import tempfile
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tests.benchmarks.load import Load
from tests.benchmarks.meter import Meter
from tests.support.servers import Cluster, EmbeddedServer
from tests.support.stores import Postgres, Redis


@dataclass(frozen=True)
class Contender:
    load: Load
    meter: Meter


def say(progress):
    print(f"… {progress}", file=sys.stderr, flush=True)


class Stage(AsyncExitStack):
    def new_folder(self):
        return Path(self.enter_context(tempfile.TemporaryDirectory(prefix="septica-bench-")))

    @cached_property
    def postgres(self):
        return self.enter_context(Postgres("fsync=on", "synchronous_commit=on"))

    def embedded(self):
        return self.enter_context(EmbeddedServer(self.new_folder(), SEPTICA_RATE_LIMITS="off"))

    def scaled_out(self):
        """One web process, a worker and a sweeper, with their own database and Redis, and their meter."""
        folder, database_url = self.new_folder(), self.postgres.new_database()
        redis = self.enter_context(Redis(folder))
        cluster = Cluster(folder, database_url, redis.url, webs=1, SEPTICA_RATE_LIMITS="off")
        self.enter_context(cluster)
        parts = {"web": cluster.webs[0], "worker": cluster.workers[0], "sweeper": cluster.sweeper}
        pids = {name: process.pid for name, process in parts.items()}
        return cluster, Meter(self.postgres, database_url, **pids, redis=redis.pid)

    def ours(self, target=2):
        cluster, meter = self.scaled_out()
        return Contender(Load(cluster.webs[0].port, target), meter)
