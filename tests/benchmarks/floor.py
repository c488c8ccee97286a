"""The floor as a contender, driven by the same generator as our server."""

import sys
import uuid

import psycopg

from tests.benchmarks.load import Load
from tests.benchmarks.meter import Meter
from tests.benchmarks.stage import Contender
from tests.benchmarks.table import Table
from tests.support.processes import ROOT, Process, free_port


class FloorTable(Table):
    def __init__(self, port, database):
        super().__init__(port)
        self.database = database

    async def open(self, target):
        await self.sit(uuid.uuid4(), [None, None])

    async def logged(self):
        rows = self.database.execute("SELECT turn, move FROM moves WHERE match = %s", [self.id])
        return dict(rows.fetchall())


class FloorLoad(Load):
    def __init__(self, port, database):
        super().__init__(port)
        self.database = database

    def new_table(self):
        return FloorTable(self.port, self.database)


def start(stage):
    port, database_url = free_port(), stage.postgres.new_database()
    command = [sys.executable, "-m", "tests.benchmarks.floor_server", port, database_url]
    server = Process(command, stage.new_folder() / "floor.log", "Uvicorn running", cwd=ROOT).start()
    stage.callback(server.kill)
    database = stage.enter_context(psycopg.connect(database_url, autocommit=True))
    return Contender(FloorLoad(port, database), Meter(stage.postgres, database_url, web=server.pid))
