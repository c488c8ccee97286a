"""How the kernel's functions are compiled."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import numba
import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]
Doubles: TypeAlias = NDArray[np.float64]

Function = TypeVar("Function", bound=Callable[..., Any])

# Without numba's runtime a function cannot allocate, and pays for no reference counts on its arrays.
OPTIONS: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    result: Function = numba.njit(**OPTIONS)(function)
    return result


def inlined(function: Function) -> Function:
    result: Function = numba.njit(forceinline=True, **OPTIONS)(function)
    return result


def cached(function: Function) -> Function:
    """For the functions that Python calls: compiled once, with all that they call, and kept on disk."""
    # numba notices an edit only in the function's own file, so the cache is named after the whole kernel.
    function.__qualname__ += "_" + fingerprint(Path(__file__).parent)
    dispatcher: Any = compiled(function)
    # Where no directory can be written, each process compiles for itself.
    with suppress(RuntimeError):
        dispatcher.enable_caching()
    result: Function = dispatcher
    return result


def fingerprint(directory: Path) -> str:
    sources = b"".join(path.read_bytes() for path in sorted(directory.glob("*.py")))
    return hashlib.sha256(sources).hexdigest()[:12]
