"""A release's code, from the repository's history."""

import io
import subprocess
import tarfile

from tests.support.processes import ROOT

COMMITS = {"1.0": "a51034b", "1.1": "c4525bf"}


def checkout(folder, release="1.0"):
    packed = subprocess.run(
        ["git", "archive", COMMITS[release]], cwd=ROOT, check=True, capture_output=True
    ).stdout
    with tarfile.open(fileobj=io.BytesIO(packed)) as files:
        files.extractall(folder, filter="data")
    return folder
