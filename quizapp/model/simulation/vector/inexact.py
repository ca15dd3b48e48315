"""Arithmetic past the reach of `Exact`: floats that notice a near tie, and Python's own numbers."""

import numpy as np

from quizapp.model.language import FUNCTIONS
from quizapp.model.meanings import ROUNDING
from quizapp.model.simulation.vector.lanes import Lanes
from quizapp.model.simulation.vector.values import (
    LARGEST,
    Array,
    Boxed,
    Exact,
    NeedsCare,
    Real,
    Vector,
    boxed,
    measured,
    real,
)
from quizapp.solver.numbers import Number

_LANE_STEPS = 300
_VALUE_STEPS = 6_000
_FLOAT_ERROR = 1e-14  # what a few dozen operations may add up to, relatively


def is_rational(x: Vector) -> bool:
    return not isinstance(x, Real) or x.grain > 0


def needs_boxes(lanes: Lanes, a: Vector, b: Vector) -> bool:
    if not lanes.run.careful:
        return False
    return (is_rational(a) and is_rational(b)) or isinstance(a, Boxed) or isinstance(b, Boxed)


def boxed_call(lanes: Lanes, name: str, *args: Vector) -> Boxed:
    """The function's declared meaning, one active lane at a time."""
    wanted, *arrays = np.broadcast_arrays(
        lanes.matters(np.array(True)), *(boxed(arg).data for arg in args)
    )
    columns = [array[wanted].tolist() for array in arrays]
    # Most lanes share their values with others, so equal results are made one object, and each
    # combination of objects is worked out once.
    keys = list(zip(*(map(id, column) for column in columns), strict=True))
    lanes.run.spend(_LANE_STEPS * len(keys), 5)
    meaning, known = FUNCTIONS[name].meaning, {}
    shared: dict[tuple[type, Number], Number] = {}
    for key, place in dict(zip(keys, range(len(keys)), strict=True)).items():
        result = meaning(*[column[place] for column in columns])
        known[key] = shared.setdefault((type(result), result), result)
        bits = sum(part.bit_length() for part in result.as_integer_ratio())
        lanes.run.spend(_VALUE_STEPS + bits * 4 + bits * bits // 1_000, 0)
    data = np.ones(wanted.shape, object)
    data[wanted] = np.fromiter(map(known.__getitem__, keys), object, len(keys))
    return Boxed(data)


def _confirm(lanes: Lanes, near: Array, size: Array, tolerance: float, grain: float) -> None:
    """Checks that rational numbers of this `size` which are `near` each other must be equal."""
    if grain:
        near, size = np.broadcast_arrays(lanes.matters(near), size)
        largest = float(size[near].max(initial=0))
        if largest and largest * tolerance * grain > 0.25:
            raise NeedsCare


def float_difference(lanes: Lanes, a: Vector, b: Vector, *, adding: bool) -> Real:
    x, y = real(a), real(b)
    data = x.data + y.data if adding else x.data - y.data
    if not (x.tolerance and y.tolerance):
        return Real(data)
    grain = x.grain and y.grain and x.grain * y.grain
    tolerance = max(x.tolerance, y.tolerance) if grain else ROUNDING
    size, left = np.abs(x.data if x.data.size <= y.data.size else y.data), np.abs(data)
    lanes.run.spend(data.size * 2, 3)
    cancelled = lanes.matters(left < size * 0.01)
    if not cancelled.any():
        return Real(data, tolerance, grain)
    near = left <= size * tolerance
    _confirm(lanes, near, size, tolerance, grain)
    data *= ~near
    if grain:
        # What is left after most digits have cancelled is known less well.
        cancelled, size, left = np.broadcast_arrays(cancelled & ~near, size, left)
        loss = float((size[cancelled] / left[cancelled]).max(initial=1))
        tolerance = max(tolerance, loss * _FLOAT_ERROR)
    return Real(data, tolerance, grain)


def float_product(a: Vector, b: Vector, *, dividing: bool) -> Real:
    x, y = real(a), real(b)
    ufunc = np.divide if dividing else np.multiply
    if not (x.grain and y.grain):
        return Real(ufunc(x.data, y.data), x.tolerance and y.tolerance and ROUNDING)
    grain = x.grain * y.grain
    if dividing and isinstance(b, Exact):
        grain = x.grain * max(b.high, -b.low, 1)
    elif dividing:
        grain *= float(np.abs(y.data).max(initial=1))
    with np.errstate(under="raise"):
        return Real(ufunc(x.data, y.data), max(x.tolerance, y.tolerance), grain)


def float_floor(lanes: Lanes, x: Real) -> Vector:
    data = np.floor(x.data)
    if x.tolerance:
        closest = np.rint(x.data)
        size = np.abs(closest)
        near = np.abs(x.data - closest) <= size * x.tolerance
        _confirm(lanes, near, size, x.tolerance, x.grain)
        data = np.maximum(data, closest - ~near)
    if data.min(initial=0) > -LARGEST and data.max(initial=0) < LARGEST:
        return measured(data)
    return x.holding(data)
