"""The learned policies: a file for each table size, holding the hunter and the master."""

from functools import cache
from pathlib import Path
from typing import Final

import numpy as np

from bots.kernel import features, lanes
from bots.kernel.compiling import Floats

DIRECTORY: Final = Path(__file__).parent / "policies"


def save(policies: Floats, players: int, directory: Path) -> None:
    directory.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(directory / f"{players}-players.npz", policies=policies.astype(np.float16))


@cache
def load(players: int, directory: Path = DIRECTORY) -> Floats:
    policies = lanes.matrix(2, features.ROWS)
    with np.load(directory / f"{players}-players.npz") as file:
        policies[:] = file["policies"]
    return policies
