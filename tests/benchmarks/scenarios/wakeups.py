"""Wake-up messages for a move with 2 web processes and with 8. Its listeners are on another process."""

from itertools import cycle, pairwise

from redis import Redis

from tests.benchmarks.figures import Tally, at_most, nothing_lost, ratio
from tests.benchmarks.load import Load, Plan
from tests.benchmarks.stage import Contender
from tests.benchmarks.table import Table

# Slow enough that few moves share a message, which would flatter the busier processes.
MOVES, PACE_SECONDS = 12, 1


class Spread(Load):
    def __init__(self, ports):
        super().__init__(ports[0])
        self._pairs = pairwise(cycle(ports))

    def new_table(self):
        return Table(*next(self._pairs))


async def run(stage, tables=16):
    columns, tallies = {}, []
    for webs in (2, 8):
        cluster, meter = stage.scaled_out(webs)
        ours, tally = Contender(Spread([web.port for web in cluster.webs]), meter), Tally()
        await ours.load.open(tables)
        with Redis.from_url(cluster.env["REDIS_URL"], protocol=2) as redis:
            redis.config_resetstat()
            await tally.add_round(ours, Plan.paced(tables, MOVES, PACE_SECONDS))
            # Each goes to the channel of one process.
            messages = redis.info("commandstats")["cmdstat_publish"]["calls"]
        columns[f"{webs}_processes"] = {
            "messages_a_move": ratio(messages, tally.audit.stored),
            **tally.figures(),
        }
        tallies.append(tally)
    few, many = (column["messages_a_move"] for column in columns.values())
    return {"figures": columns, "targets": nothing_lost(tallies) | at_most("messages_8/2", many / few, 1.1)}
