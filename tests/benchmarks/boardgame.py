"""The peer: boardgame.io with bgio-postgres, from the folder `peer`."""

import shutil
import subprocess
from dataclasses import asdict
from pathlib import Path

import psycopg

from tests.benchmarks import child
from tests.benchmarks.load import Audit, Played
from tests.benchmarks.meter import Meter
from tests.benchmarks.stage import Contender, say
from tests.support.processes import Process, clean_env, free_port
from tests.support.stores import NotInstalled

FOLDER = Path(__file__).parent / "peer"


class PeerLoad:
    """The calls of `Load`, carried out by boardgame.io's own client."""

    def __init__(self, driver, database_url):
        self.driver, self.database_url = driver, database_url

    async def open(self, count):
        await self.driver.call("open", count=count)

    async def play(self, plan):
        return Played(**await self.driver.call("play", **asdict(plan)))

    async def close(self):
        acknowledged = await self.driver.call("close")
        with psycopg.connect(self.database_url) as database:
            rows = database.execute('SELECT id, log FROM "Games" WHERE id = ANY(%s)', [[*acknowledged]])
            logs = dict(rows.fetchall())
        audits = [Audit.of(dict(moves), _moves(logs.get(id, []))) for id, moves in acknowledged.items()]
        return sum(audits, Audit())


def _moves(log):
    made = [entry for entry in log if entry["action"]["type"] == "MAKE_MOVE"]
    return {entry["_stateID"] + 1: entry["action"]["payload"]["args"][0] for entry in made}


def _install():
    if not (shutil.which("node") and shutil.which("npm")):
        raise NotInstalled("The peer needs Node.js 20 or newer and npm; --no-peer leaves it out")
    # npm writes this file last, so an installation that was cut short is done again.
    if not (FOLDER / "node_modules" / ".package-lock.json").exists():
        say("installing the peer")
        command = ["npm", "ci", "--ignore-scripts"]
        subprocess.run(command, cwd=FOLDER, check=True, stdout=subprocess.DEVNULL, timeout=600)


async def start(stage):
    _install()
    port, database_url = free_port(), stage.postgres.new_database()
    options = {"cwd": FOLDER, "env": clean_env(NODE_ENV="production")}
    log = stage.new_folder() / "peer.log"
    server = stage.enter_context(Process(["node", "server.js", port, database_url], log, "ready", **options))
    driver = await stage.enter_async_context(child.running("node", "driver.js", port, **options))
    return Contender(PeerLoad(driver, database_url), Meter(stage.postgres, database_url, web=server.pid))
