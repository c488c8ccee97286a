from argparse import ArgumentParser
from typing import Any

from septica_server.runtime import sweeper, worker
from septica_server.runtime.process import Process


class Command(Process):
    help = "Run one Celery worker of a scaled-out deployment: computers' moves, timeouts, hints and reviews."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--preload", action="store_true", help="load the expert now, not when first needed"
        )
        parser.add_argument("--sweep", action="store_true", help="be the sweeper too, which saves a process")

    def run(self, **options: Any) -> None:
        self.in_background("worker", lambda: worker.run(self.stop, preload_expert=options["preload"]))
        if options["sweep"]:
            sweeper.start_threads(self)
        self.say("The worker is ready.")
        self.stop.wait()
