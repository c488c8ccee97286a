"""Child processes on loopback, each ended by its own id."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import psutil
from prometheus_client.parser import text_string_to_metric_families

ROOT = Path(__file__).resolve().parents[2]
# The version in the Dockerfile, which .ci/run installs.
NEWEST_PYTHON = ROOT / ".newest-python/bin/python"
SEPTICA = [sys.executable, str(ROOT / "manage.py")]


def free_port():
    """Return a free port below the range of outgoing connections, so that it stays free during a restart."""
    while True:
        port = 10_000 + int.from_bytes(os.urandom(2)) % 20_000
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
            return port


def clean_env(**extra):
    ours = ("SEPTICA_", "DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE", "MAKE", "MFLAGS")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | {name: str(value) for name, value in extra.items()}


def until(condition, seconds=30, what="the condition"):
    """Wait until `condition()` returns a true value, and return that value."""
    ends = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < ends, f"gave up on {what} after {seconds} s"
        time.sleep(0.03)
    return value


def septica(*arguments, env=None, check=True, command=SEPTICA, **options):
    done = subprocess.run(
        [*command, *map(str, arguments)], env=env or clean_env(), capture_output=True, text=True, **options
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


class Process:
    """Its output goes to `log_path`. It counts as started once it has written each line of `ready` there."""

    def __init__(self, command, log_path, ready, **options):
        self.command, self.log_path, self.ready, self.options = command, Path(log_path), ready, options
        self.child = None

    def launch(self):
        with self.log_path.open("ab") as log:
            self._log_start = log.tell()
            self.child = subprocess.Popen(
                list(map(str, self.command)), stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self.options
            )
        return self

    def wait_ready(self):
        def ready():
            assert self.child.poll() is None, f"{self.command} ended:\n{self.log[-3000:]}"
            written = self.log_path.read_bytes()[self._log_start :]
            return all(line.encode() in written for line in self.ready.split("\n"))

        try:
            until(ready, 180, f"the start of {self.command}")
        except BaseException:
            self.kill()
            raise
        return self

    def start(self):
        return self.launch().wait_ready()

    def stop(self, how=signal.SIGTERM, seconds=15):
        """Send the signal, wait for the process to end, and return its exit status."""
        if self.child and self.child.poll() is None:
            self.child.send_signal(how)
            try:
                self.child.wait(seconds)
            finally:
                self.child.kill()
        return self.child and self.child.returncode

    def kill(self):
        self.stop(signal.SIGKILL)

    @property
    def pid(self):
        return self.child.pid

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


def metric(url, name, **labels):
    """The sum of the Prometheus samples that have this name and these labels."""
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=10) as response:
        families = text_string_to_metric_families(response.read().decode())
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def children_of(web):
    def serves(child):
        with suppress(psutil.Error):
            return "--multiprocessing-fork" in child.cmdline()

    return list(filter(serves, psutil.Process(web.pid).children()))
