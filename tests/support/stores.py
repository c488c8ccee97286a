"""A private PostgreSQL and a private Redis, from the programs installed on this machine."""

import os
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.support.processes import Process, free_port


class NotInstalled(Exception):
    pass


def program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda path: float(path.parts[-3]))
    found = str(debian[-1]) if debian else shutil.which(name)
    if found is None:
        raise NotInstalled(f"{name} is not installed")
    return found


class Postgres(Process):
    """With PostgreSQL's default durability: a commit is synced."""

    def __init__(self, *settings):
        initdb, postgres = program("initdb"), program("postgres")
        self.port, self._numbers = free_port(), count(1)
        self.folder = Path(tempfile.mkdtemp(prefix="septica-postgres-"))
        # PostgreSQL refuses to run as root.
        options = {"cwd": self.folder, **({"user": "nobody"} if os.geteuid() == 0 else {})}
        if "user" in options:
            shutil.chown(self.folder, "nobody")
        data = self.data = self.folder / "data"
        make = [initdb, "-D", data, "-U", "septica", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(make, check=True, capture_output=True, **options)
        command = [postgres, "-D", data, "-p", self.port, "-h", "127.0.0.1", "-k", ""]
        command += [word for setting in settings for word in ("-c", setting)]
        super().__init__(command, self.folder / "log", "database system is ready to accept", **options)

    def url(self, database="postgres"):
        return f"postgresql://septica@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"septica_{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def copy_from(self, primary):
        """Fill the empty data folder, so that this server starts as a replica of `primary`."""
        command = [
            program("pg_basebackup"),
            "-d",
            primary.url(),
            "-D",
            self.data,
            "-R",
            "-c",
            "fast",
            "--no-sync",
        ]
        subprocess.run(command, check=True, capture_output=True, **self.options)

    def stop(self, how=signal.SIGINT, seconds=30):
        """SIGINT is PostgreSQL's fast shutdown, and SIGQUIT a crash."""
        return super().stop(how, seconds)

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Redis(Process):
    """It saves nothing, so it comes back empty."""

    def __init__(self, folder, *options):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        command = [program("redis-server"), "--port", self.port, "--bind", "127.0.0.1", "--save", ""]
        command += options
        super().__init__(command, Path(folder) / "redis.log", "Ready to accept connections", cwd=folder)
