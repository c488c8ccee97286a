"""What the gateway saves over Django's ASGI handler, plain SQL over the ORM, and kept cursors."""

import json
import subprocess
import sys

from tests.support.processes import ROOT, clean_env
from tests.support.servers import SECRET_KEY


async def run(stage, rounds=6):
    env = clean_env(
        DATABASE_URL=stage.postgres.new_database(),
        SEPTICA_SECRET_KEY=SECRET_KEY,
        SEPTICA_LOG_LEVEL="warning",
        SEPTICA_RATE_LIMITS="off",
    )
    command = [sys.executable, "-m", "tests.benchmarks.shortcuts", str(rounds)]
    done = subprocess.run(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, check=True)  # noqa: ASYNC221
    return {"cpu_ms": json.loads(done.stdout), "targets": {}}
