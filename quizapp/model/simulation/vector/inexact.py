"""Arithmetic past the reach of `Exact`: floats that notice a near tie, and Python's own numbers."""

import numpy as np

from quizapp.model.language import FUNCTIONS
from quizapp.model.simulation.vector.lanes import Lanes
from quizapp.model.simulation.vector.values import (
    LARGEST,
    ROUNDING,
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
    return not isinstance(x, Real) or x.max_denominator > 0


def needs_boxes(lanes: Lanes, a: Vector, b: Vector) -> bool:
    if not lanes.run.careful:
        return False
    return (is_rational(a) and is_rational(b)) or isinstance(a, Boxed) or isinstance(b, Boxed)


def boxed_call(lanes: Lanes, name: str, *args: Vector) -> Boxed:
    """The function's declared meaning, one active lane at a time."""
    if all(arg.data.shape == (1,) for arg in args):
        lanes.run.spend(_LANE_STEPS, 5)
        result = _meaning(lanes, name, [boxed(arg).data[0] for arg in args])
        return Boxed(np.array([result], object))
    wanted, *arrays = np.broadcast_arrays(
        lanes.matters(np.array(True)), *(boxed(arg).data for arg in args)
    )
    columns = [array[wanted].tolist() for array in arrays]
    # Most lanes share their values with others, so equal results are made one object, and each
    # combination of objects is worked out once.
    keys = list(zip(*(map(id, column) for column in columns), strict=True))
    lanes.run.spend(_LANE_STEPS * len(keys), 5)
    known = {}
    shared: dict[tuple[type, Number], Number] = {}
    for key, place in dict(zip(keys, range(len(keys)), strict=True)).items():
        result = _meaning(lanes, name, [column[place] for column in columns])
        known[key] = shared.setdefault((type(result), result), result)
    data = np.ones(wanted.shape, object)
    data[wanted] = np.fromiter(map(known.__getitem__, keys), object, len(keys))
    return Boxed(data)


def _meaning(lanes: Lanes, name: str, args: list[Number]) -> Number:
    result: Number = FUNCTIONS[name].meaning(*args)
    numerator, denominator = result.as_integer_ratio()
    bits = numerator.bit_length() + denominator.bit_length()
    lanes.run.spend(_VALUE_STEPS + bits * 4 + bits * bits // 1_000, 0)
    # A float sheds its recipe, which would grow with every round of a loop.
    return float(result) if isinstance(result, float) else result


def _confirm(
    lanes: Lanes, near: Array, size: Array, tolerance: float, max_denominator: float
) -> None:
    """Checks that rational numbers of this `size` which are `near` each other must be equal."""
    if max_denominator:
        near, size = np.broadcast_arrays(lanes.matters(near), size)
        largest = float(size[near].max(initial=0))
        if largest and largest * tolerance * max_denominator > 0.25:
            raise NeedsCare


def float_difference(lanes: Lanes, a: Vector, b: Vector, *, adding: bool) -> Real:
    x, y = real(a), real(b)
    data = x.data + y.data if adding else x.data - y.data
    if not (x.tolerance and y.tolerance):
        return Real(data)
    max_denominator = (
        x.max_denominator and y.max_denominator and x.max_denominator * y.max_denominator
    )
    tolerance = max(x.tolerance, y.tolerance) if max_denominator else ROUNDING
    size, left = np.abs(x.data if x.data.size <= y.data.size else y.data), np.abs(data)
    lanes.run.spend(data.size * 2, 3)
    cancelled = lanes.matters(left < size * 0.01)
    if not cancelled.any():
        return Real(data, tolerance, max_denominator)
    near = left <= size * tolerance
    _confirm(lanes, near, size, tolerance, max_denominator)
    data *= ~near
    if max_denominator:
        # What is left after most digits have cancelled is known less well.
        cancelled, size, left = np.broadcast_arrays(cancelled & ~near, size, left)
        loss = float((size[cancelled] / left[cancelled]).max(initial=1))
        tolerance = max(tolerance, loss * _FLOAT_ERROR)
    return Real(data, tolerance, max_denominator)


def float_product(a: Vector, b: Vector, *, dividing: bool) -> Real:
    x, y = real(a), real(b)
    ufunc = np.divide if dividing else np.multiply
    if not (x.max_denominator and y.max_denominator):
        return Real(ufunc(x.data, y.data), x.tolerance and y.tolerance and ROUNDING)
    max_denominator = x.max_denominator * y.max_denominator
    if dividing and isinstance(b, Exact):
        max_denominator = x.max_denominator * max(b.high, -b.low, 1)
    elif dividing:
        max_denominator *= float(np.abs(y.data).max(initial=1))
    with np.errstate(under="raise"):
        return Real(ufunc(x.data, y.data), max(x.tolerance, y.tolerance), max_denominator)


def float_floor(lanes: Lanes, x: Real) -> Vector:
    data = np.floor(x.data)
    if x.tolerance:
        closest = np.rint(x.data)
        size = np.abs(closest)
        near = np.abs(x.data - closest) <= size * x.tolerance
        _confirm(lanes, near, size, x.tolerance, x.max_denominator)
        data = np.maximum(data, closest - ~near)
    if data.min(initial=0) > -LARGEST and data.max(initial=0) < LARGEST:
        return measured(data)
    return x.holding(data)
