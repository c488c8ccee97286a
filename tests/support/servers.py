"""The product as real processes, in its two ways to run."""

import re
import shlex
import sys
from pathlib import Path

import yaml

from tests.support.processes import ROOT, SEPTICA, Process, clean_env, free_port, septica

SECRET_KEY = "a-key-for-tests-only-" + "0123456789abcdefghijklmnopqrstuvwxyz"


def _ready_with_expert(env):
    """What a process with a worker writes as it starts. Most tests want the expert's warm-up out of the way.

    Those that empty numba's cache do not, and with a higher log level the line is not written.
    """
    can_wait = not {"NUMBA_CACHE_DIR", "SEPTICA_LOG_LEVEL"} & env.keys()
    return "is ready\nhas warmed up" if can_wait else "is ready"


class EmbeddedServer(Process):
    """`septica serve` on a folder of its own. Use it as a context manager; `env` adds settings."""

    def __init__(self, folder, command=SEPTICA, **env):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = Path(folder) / "data"
        self.env = clean_env(**{"SEPTICA_DATA_DIR": self.data_dir, **env})
        serve = [*command, "serve", "--port", self.port]
        super().__init__(
            serve, Path(folder) / "server.log", _ready_with_expert(env), env=self.env, cwd=folder
        )

    def manage(self, *arguments, **options):
        return septica(*arguments, env=self.env, **options)


def compose_services(root=ROOT):
    return yaml.safe_load((root / "docker-compose.yml").read_text())["services"]


class Cluster:
    """The very commands that docker-compose.yml names, as plain processes on free loopback ports."""

    def __init__(
        self,
        folder,
        database_url,
        redis_url,
        webs=2,
        workers=1,
        processes=1,
        root=ROOT,
        lean=False,
        script=None,
        python=sys.executable,
        **env,
    ):
        """`root` can be the checkout of another commit. With `lean`, every worker is a sweeper too, as in
        Compose's default layout. Otherwise the sweeper is a process that a test can strike by itself.

        `processes` is the `--processes` of every web server, or a list with a number for each.
        """
        self.folder, self._root = Path(folder), root
        self._processes = processes if isinstance(processes, list) else [processes] * webs
        self._septica = [python, script or root / "manage.py"]
        self.env = clean_env(
            DATABASE_URL=database_url, REDIS_URL=redis_url, SEPTICA_SECRET_KEY=SECRET_KEY, **env
        )
        self._worker_ready = _ready_with_expert(env) if root == ROOT else "is ready"
        self.webs = [self._process("web", number) for number in range(webs)]
        self.workers = [self._process("worker", number, lean) for number in range(workers)]
        self.sweeper = None if lean else self._process("sweeper", 0)
        self.processes = list(filter(None, [*self.webs, *self.workers, self.sweeper]))

    def _process(self, service, number, sweeps=False):
        port, metrics_port = free_port(), free_port()
        text = compose_services(self._root)[service]["command"].replace("0.0.0.0", "127.0.0.1")
        if service == "web":
            text = text.replace("${WEB_PROCESSES:-auto}", str(self._processes[number]))
        text = re.sub(r"\b(8000|9100)\b", lambda old: str(port if old[0] == "8000" else metrics_port), text)
        text = text.replace(" --sweep", "") + (" --sweep" if sweeps else "")
        log = self.folder / f"{service}-{number}.log"
        ready = self._worker_ready if service == "worker" else "is ready"
        process = Process([*self._septica, *_arguments(text)], log, ready, env=self.env, cwd=self.folder)
        process.port, process.url = port, f"http://127.0.0.1:{port}"
        process.metrics_url = f"http://127.0.0.1:{metrics_port}/metrics"
        return process

    def manage(self, *arguments, **options):
        return septica(*arguments, env=self.env, command=self._septica, **options)

    @property
    def log(self):
        return "".join(process.log for process in self.processes)

    def __enter__(self):
        self.manage(*_arguments(compose_services()["migrate"]["command"]))
        try:
            for process in self.processes:
                process.launch()
            for process in self.processes:
                process.wait_ready()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()


def _arguments(command):
    name, *arguments = shlex.split(command)
    assert name == "septica"
    return arguments
