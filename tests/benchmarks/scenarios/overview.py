"""Whether the admin's overview takes longer with ten times as many matches stored."""

import time
from statistics import median

import httpx

from tests.benchmarks.deployment import Deployment
from tests.benchmarks.figures import at_most, ratio
from tests.benchmarks.stage import say

MOST_GROWTH = 1.3


async def run(stage, rounds=60, matches=100_000):
    small, large = await Deployment().start(stage), await Deployment().start(stage)
    stored = {"small": await small.store(matches // 10), "large": await large.store(matches)}
    return {"stored": stored, **await measure({"small": small, "large": large}, rounds)}


async def measure(deployments, views):
    """`deployments` has a `small` and a `large` one, which are already filled. They take turns."""
    say("the admin's overview")
    times = {size: [] for size in deployments}
    cookies = {}
    for size, deployment in deployments.items():
        await deployment.inside.call("count_days_again")
        cookies[size] = {"Cookie": f"sessionid={await deployment.inside.call('operator_session')}"}
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        for _ in range(views + 1):
            for size, deployment in deployments.items():
                began = time.perf_counter()
                page = await http.get(
                    f"http://127.0.0.1:{deployment.ours.load.port}/admin/", headers=cookies[size]
                )
                times[size].append(1000 * (time.perf_counter() - began))
                # This refuses a redirect to the login too.
                page.raise_for_status()
    # The first view compiles the templates.
    small, large = (median(times[size][1:]) for size in ("small", "large"))
    return {
        "overview_ms": {"small": small, "large": large},
        "targets": at_most("overview_large/small", ratio(large, small), MOST_GROWTH),
    }
