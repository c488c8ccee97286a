"""Saves and loads the trained networks. Each table size has files for default and for house rules."""

from functools import cache
from pathlib import Path
from typing import Final

import numpy as np

from bots.kernel import features, forecast, kinds, simd
from bots.kernel.compiling import Floats

DIRECTORY: Final = Path(__file__).parent / "policies"


def save(policies: Floats, players: int, directory: Path, house: bool = False) -> None:
    directory.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(_path(players, directory, house), policies=policies.astype(np.float16))


@cache
def load(players: int, directory: Path = DIRECTORY, house: bool = False) -> Floats:
    """Load a table size's networks. The master is used in place of any network that the file lacks."""
    policies = simd.matrix(kinds.NETWORKS, features.ROWS)
    with np.load(_path(players, directory, house)) as file:
        stored = file["policies"]
    policies[:] = stored[kinds.MASTER]
    policies[: len(stored)] = stored
    return policies


def save_values(values: Floats, players: int, directory: Path, house: bool = False) -> None:
    np.savez_compressed(_path(players, directory, house, "-values"), values=values.astype(np.float16))


@cache
def load_values(players: int, directory: Path = DIRECTORY, house: bool = False) -> Floats:
    values = simd.matrix(forecast.ROWS)
    with np.load(_path(players, directory, house, "-values")) as file:
        values[:] = file["values"]
    return values


def _path(players: int, directory: Path, house: bool, suffix: str = "") -> Path:
    return directory / f"{players}-players{'-house' if house else ''}{suffix}.npz"
