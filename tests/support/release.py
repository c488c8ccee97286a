"""The last release's code, from the repository's history."""

import io
import subprocess
import tarfile

from tests.support.processes import ROOT

RELEASE = "a51034b"


def checkout(folder):
    packed = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(packed)) as files:
        files.extractall(folder, filter="data")
    return folder
