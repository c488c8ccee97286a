"""The server on the Docker image's Python, against the server on this one."""

import subprocess

from tests.benchmarks import contest
from tests.benchmarks.stage import say
from tests.support.processes import NEWEST_PYTHON, ROOT
from tests.support.stores import NotInstalled


async def run(stage, tables=24, rounds=6, seconds=15, rate=None):
    contenders = {
        "this": stage.ours(lean=True),
        "newest": stage.ours(lean=True, python=_install(stage.new_folder())),
    }
    held = await contest.hold(contenders, list(contenders), tables, rounds, seconds, rate)
    gains = {
        phase: contest.ratios(figures["newest"], figures["this"])
        for phase, figures in (("flat_out", held.flat_out), ("paced", held.paced))
    }
    return {**vars(held), "newest/this": gains}


def _install(folder):
    if not NEWEST_PYTHON.exists():
        raise NotInstalled("The Docker image's Python is not installed; .ci/run does that")
    say("installing the server's packages for the newest Python")
    subprocess.run([NEWEST_PYTHON, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/pip", "install", "-qr", ROOT / "requirements/run.txt"], check=True)
    return folder / "bin/python"
