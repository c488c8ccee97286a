"""How many CPUs this process can keep busy, which is what `web --processes auto` starts."""

import math
import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath


def usable_cpus(root: Path = Path("/")) -> int:
    """Count the cores that this process may run on, but no more than its CPU quota, rounded up.

    A container's limit (`docker run --cpus`, Kubernetes, systemd's CPUQuota) is a quota on a control group.
    It leaves all of the host's cores visible, and Python's own counts ignore it.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([cores, *(math.ceil(quota) for quota in _quotas(root))])


def _quotas(root: Path) -> Iterator[float]:
    """Yield the quota, in CPUs, of each control group that this process is in, and of those above them."""
    mount = root / "sys/fs/cgroup"
    for line in _read(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        group = PurePosixPath(path.lstrip("/"))
        for each in (group, *group.parents):
            if not controllers:  # cgroup v2
                limit = _read(mount / each / "cpu.max").split()
            elif "cpu" in controllers.split(","):  # cgroup v1
                limit = [_read(mount / "cpu" / each / f"cpu.cfs_{name}_us") for name in ("quota", "period")]
            else:
                break
            # A group without a quota has "max" or -1 in its place.
            if limit and all(number.isdecimal() for number in limit):
                yield int(limit[0]) / int(limit[1])


def _read(file: Path) -> str:
    try:
        return file.read_text().strip()
    except OSError:
        return ""
