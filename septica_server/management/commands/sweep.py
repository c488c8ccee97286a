from typing import Any

from septica_server.runtime import sweeper
from septica_server.runtime.process import Process


class Command(Process):
    help = (
        "Run a scaled-out deployment's sweeper: it queues whatever is overdue, empties the outbox, "
        "and runs tournaments' rounds."
    )

    def run(self, **options: Any) -> None:
        sweeper.start_threads(self)
        self.say("The sweeper is ready.")
        self.stop.wait()
