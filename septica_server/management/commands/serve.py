from typing import Any

from septica_server import datadir
from septica_server.management.commands import web
from septica_server.runtime import schema, sweeper, worker


class Command(web.Command):
    help = "Migrate, then run the web server, a worker and the sweeper in one process."
    needs_redis = False

    def run(self, **options: Any) -> None:
        with datadir.sole_server():
            super().run(**options)

    def prepare(self) -> None:
        schema.migrate_if_needed()
        self.in_background("worker", lambda: worker.run(self.stop, preload_expert=True))
        sweeper.start_threads(self)
