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

# `_nrt=False` turns off numba's runtime. The functions then cannot allocate memory, but they also skip the
# reference counting of their arrays.
OPTIONS: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    result: Function = numba.njit(**OPTIONS)(function)
    return result


def inlined(function: Function) -> Function:
    result: Function = numba.njit(forceinline=True, **OPTIONS)(function)
    return result


def cached(function: Function) -> Function:
    """Compile a function that Python calls, with everything that it calls, and cache the result on disk."""
    # numba notices edits only in the function's own file, so we put a hash of all the kernel's files into the
    # name under which it is cached.
    function.__qualname__ += "_" + fingerprint(Path(__file__).parent)
    dispatcher: Any = compiled(function)
    # If no cache directory is writable, each process compiles the function itself.
    with suppress(RuntimeError):
        dispatcher.enable_caching()
    result: Function = dispatcher
    return result


def fingerprint(directory: Path) -> str:
    sources = b"".join(path.read_bytes() for path in sorted(directory.glob("*.py")))
    return hashlib.sha256(sources).hexdigest()[:12]
