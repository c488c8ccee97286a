from argparse import ArgumentParser
from typing import Any

from games.server import checks
from septica_server.running import web
from septica_server.running.process import Process


class Command(Process):
    help = "Run one web process of a scaled-out deployment."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)"
        )
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one (default: 8000)")

    def run(self, **options: Any) -> None:
        # A busy port is reported before any slow work. Early callers wait in its backlog.
        with web.listen(options["host"], options["port"]) as listener:
            config = web.configure()
            self.prepare()
            if not self.stop.is_set():
                checks.export()
                self.say(f"Septica is ready at {web.url_of(listener)}")
                web.run(config, listener, self.stop)

    def prepare(self) -> None:
        """Whatever must be ready before the first request. A web process needs nothing."""
