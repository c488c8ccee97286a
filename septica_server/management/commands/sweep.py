from typing import Any

from games.server import progress
from septica_server.runtime import maintenance
from septica_server.runtime.process import Process
from septica_server.runtime.sweeper import Sweeper


class Command(Process):
    help = "Run a scaled-out deployment's sweeper: it queues whatever is overdue, and empties the outbox."

    def run(self, **options: Any) -> None:
        progress.begin("sweeper")
        self.in_background("outbox sender", lambda: maintenance.outbox_sender().run(self.stop))
        self.say("The sweeper is ready.")
        Sweeper().run(self.stop)
