from typing import Any

from bots.sweeper import Sweeper
from septica_server.running.process import Process


class Command(Process):
    help = "Run the sweeper of a scaled-out deployment: it queues whatever is overdue."

    def run(self, **options: Any) -> None:
        self.say("The sweeper is ready.")
        Sweeper().run(self.stop)
