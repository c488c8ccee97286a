import socket
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from games.server import checks
from septica_server.runtime import cpu_count, supervisor, web
from septica_server.runtime.process import Process

MOST_PROCESSES = 256


def process_count(text: str) -> int:
    if text == "auto":
        return min(cpu_count.usable_cpus(), MOST_PROCESSES)
    if not (text.isdecimal() and 1 <= int(text) <= MOST_PROCESSES):
        raise ArgumentTypeError(f"must be auto, or a number from 1 to {MOST_PROCESSES}")
    return int(text)


class Command(Process):
    help = "Run the web processes of a scaled-out deployment."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)"
        )
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one (default: 8000)")
        if self.needs_redis:
            about = "how many to run behind that port; auto is one a CPU (default: 1)"
            parser.add_argument("--processes", type=process_count, default=1, metavar="N", help=about)

    def run(self, **options: Any) -> None:
        # A busy port is reported before any slow work. Early callers wait in its backlog.
        with web.listen(options["host"], options["port"]) as listener:
            if (count := options.get("processes", 1)) > 1:
                supervisor.supervise(count, listener, self.stop, lambda: self._announce(listener))
                return
            config = web.configure()
            self.prepare()
            if not self.stop.is_set():
                self._announce(listener)
                web.run(config, listener, self.stop)

    def _announce(self, listener: socket.socket) -> None:
        checks.export()
        self.say(f"Septica is ready at {web.url_of(listener)}")

    def prepare(self) -> None:
        """Do whatever must come before the first request. `serve` overrides this."""
