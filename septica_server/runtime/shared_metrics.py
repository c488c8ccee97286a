"""The metrics of a supervisor's children. Each child counts in files, and the supervisor adds them up.

The files outlive the children, so no total falls when one dies.
"""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from prometheus_client import REGISTRY, Metric, multiprocess
from prometheus_client.registry import Collector

from games import metrics

_OF_THE_CHILDREN = (metrics.MOVES, metrics.REQUEST_SECONDS, metrics.OPEN_STREAMS)


class SharedMetrics(Collector):
    """Collects the children's metrics from their files. Start the children inside its `with` block."""

    def __enter__(self) -> "SharedMetrics":
        self._folder = Path(tempfile.mkdtemp(prefix="septica-metrics-"))
        self._names = {family.name for each in _OF_THE_CHILDREN for family in each.describe()}
        self._claim_folder()
        for each in _OF_THE_CHILDREN:
            REGISTRY.unregister(each)
        REGISTRY.register(self)
        return self

    def __exit__(self, *_: object) -> None:
        os.close(self._lock)
        shutil.rmtree(self._folder, ignore_errors=True)

    def collect(self) -> Iterator[Metric]:
        files = multiprocess.MultiProcessCollector(None, str(self._folder))  # type: ignore[no-untyped-call]
        return (family for family in files.collect() if family.name in self._names)  # type: ignore[no-untyped-call]

    def forget_process(self, pid: int | None) -> None:
        """Stop counting the open streams of a child that has ended."""
        multiprocess.mark_process_dead(pid, str(self._folder))  # type: ignore[no-untyped-call]

    def restore_if_removed(self) -> bool:
        """Make the folder again if it was removed or emptied, and say whether it was."""
        if self._marker.exists():
            return False
        os.close(self._lock)
        # The running children know the old path, so we keep it, unless another user has taken it meanwhile.
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if self._folder.lstat().st_uid != os.geteuid():
            self._folder = Path(tempfile.mkdtemp(prefix="septica-metrics-"))
        self._claim_folder()
        return True

    def _claim_folder(self) -> None:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(self._folder)
        # The marker is the oldest file in the folder, so a cleaner that goes by age removes it first.
        handle, marker = tempfile.mkstemp(prefix="in-use-", dir=self._folder)
        os.close(handle)
        self._marker = Path(marker)
        # systemd-tmpfiles leaves a folder alone while someone holds a lock on it.
        self._lock = os.open(self._folder, os.O_RDONLY)
        fcntl.flock(self._lock, fcntl.LOCK_SH)
