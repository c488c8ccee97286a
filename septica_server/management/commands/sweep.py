from typing import Any

from septica_server.running.process import Process
from septica_server.running.sweeper import Sweeper


class Command(Process):
    help = "Run the sweeper of a scaled-out deployment: it queues whatever is overdue."

    def run(self, **options: Any) -> None:
        self.say("The sweeper is ready.")
        Sweeper().run(self.stop)
