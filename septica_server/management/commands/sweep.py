from typing import Any

from games.server import progress
from septica_server.running.process import Process
from septica_server.running.sweeper import Sweeper


class Command(Process):
    help = "Run the sweeper of a scaled-out deployment: it queues whatever is overdue."

    def run(self, **options: Any) -> None:
        progress.begin("sweeper")
        self.say("The sweeper is ready.")
        Sweeper().run(self.stop)
