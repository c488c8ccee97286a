"""SIMD operations on a row of 64 floats, which LLVM keeps in the processor's vector registers.

The same arithmetic written as loops over arrays would go through memory at every step.
"""

from collections.abc import Callable
from typing import Any, Final

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, models, register_model

from bots.kernel.compiling import Floats

WIDTH: Final = 64

_FLOAT = ir.FloatType()
_INT = ir.IntType(32)
_VECTOR = ir.VectorType(_FLOAT, WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)


class _LanesType(types.Type):
    pass


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)  # type: ignore[no-untyped-call]


_LANES = _LanesType("Lanes")
_MATRIX = types.Array(types.float32, 2, "C")


def matrix(*shape: int) -> Floats:
    """Return a zeroed array of rows, aligned to a cache line so that they load quickly."""
    size = int(np.prod(shape)) * WIDTH
    memory = np.zeros(size + 16, np.float32)
    start = -memory.ctypes.data % 64 // memory.itemsize
    return memory[start : start + size].reshape(*shape, WIDTH)


def _address(context: Any, builder: Any, rows: Any, row: Any) -> Any:
    data = context.make_array(_MATRIX)(context, builder, rows).data
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [row])


def _shuffle(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_INT, len(lanes)), lanes))


def _load(typing: Any, rows: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, *values), align=4, typ=_VECTOR)

    return _LANES(_MATRIX, types.int64), emit


def _store(typing: Any, rows: Any, row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _address(context, builder, *values[:2]), align=4)
        return context.get_dummy_value()

    return types.none(_MATRIX, types.int64, _LANES), emit


def _zeros(typing: Any) -> Any:
    return _LANES(), lambda context, builder, signature, values: _ZEROS


def _add(typing: Any, left: Any, right: Any) -> Any:
    return _LANES(_LANES, _LANES), lambda context, builder, signature, values: builder.fadd(*values)


def _add_scaled(typing: Any, total: Any, lanes: Any, factor: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        factors = _shuffle(builder, builder.insert_element(_ZEROS, values[2], _INT(0)), [0] * WIDTH)
        shape = ir.FunctionType(_VECTOR, [_VECTOR] * 3)
        fused = builder.module.declare_intrinsic(f"llvm.fmuladd.v{WIDTH}f32", fnty=shape)
        return builder.call(fused, [values[1], factors, values[0]])

    return _LANES(_LANES, _LANES, types.float32), emit


def _where_positive(typing: Any, test: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", values[0], _ZEROS), values[1], _ZEROS)

    return _LANES(_LANES, _LANES), emit


def _positives(typing: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.bitcast(builder.fcmp_ordered(">", values[0], _ZEROS), ir.IntType(WIDTH))

    return types.int64(_LANES), emit


def _lowest_bit(typing: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], ir.IntType(1)(1))

    return types.int64(types.int64), emit


def _dot(typing: Any, left: Any, right: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        total, width = builder.fmul(*values), WIDTH
        while width := width // 2:
            low, high = list(range(width)), list(range(width, 2 * width))
            total = builder.fadd(_shuffle(builder, total, low), _shuffle(builder, total, high))
        return builder.extract_element(total, _INT(0))

    return types.float32(_LANES, _LANES), emit


# The definitions above take a typing context first, but compiled code calls them without it. The annotations
# below give mypy the signatures that callers use.
_instruction: Callable[[Any], Any] = intrinsic

load: Callable[[Floats, Any], Any] = _instruction(_load)
store: Callable[[Floats, Any, Any], None] = _instruction(_store)
zeros: Callable[[], Any] = _instruction(_zeros)
add: Callable[[Any, Any], Any] = _instruction(_add)
add_scaled: Callable[[Any, Any, Any], Any] = _instruction(_add_scaled)
where_positive: Callable[[Any, Any], Any] = _instruction(_where_positive)
# `positives` returns a bit for each lane above zero. `lowest_bit` returns the index of the lowest set bit.
positives: Callable[[Any], int] = _instruction(_positives)
lowest_bit: Callable[[int], int] = _instruction(_lowest_bit)
dot: Callable[[Any, Any], float] = _instruction(_dot)
