"""Any function of the solver's table, on random values.

The general way is to work out each distinct combination of arguments once, by the function's own
meaning, which is exact and is fast for dice and counts. Faster ways are tried where there are any.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial, reduce
from typing import Any

import numpy as np

from quizapp.model.language import BUILT_IN, FUNCTIONS
from quizapp.model.simulation.vector import lists
from quizapp.model.simulation.vector.arithmetic import ELEMENTWISE, divide, multiply, subtract
from quizapp.model.simulation.vector.kernels import KERNELS
from quizapp.model.simulation.vector.lanes import Lanes
from quizapp.model.simulation.vector.values import (
    ROUNDING,
    Array,
    Boxed,
    Exact,
    Real,
    Vector,
    boxed,
    floats,
    from_constant,
    measured,
    whole,
)
from quizapp.solver.numbers import Budget, Value

_MOST_DISTINCT = 500  # with more combinations than this, a kernel in floats is used if there is one
_KERNEL_STEPS = 40
_LANE_STEPS = 20
_CALL_STEPS = 10_000
_STEPS_PER_SOLVER_STEP = 500
_LARGEST_KEY = 2**31


def _call(name: str, lanes: Lanes, *args: Vector) -> Vector:
    if name in _FROM_ARITHMETIC and (result := _FROM_ARITHMETIC[name](lanes, *args)):
        return result
    is_elementwise = FUNCTIONS[name].elementwise
    shape = np.broadcast_shapes(*(arg.data.shape[0 if is_elementwise else -1 :] for arg in args))
    # Arguments that are the same in every lane need working out just once.
    wanted = np.broadcast_to(lanes.matters(np.array(True)) if shape[-1] > 1 else True, shape)
    has_kernel = name in KERNELS and not any(isinstance(arg, Boxed) for arg in args)
    if has_kernel and any(isinstance(arg, Real) and not arg.tolerance for arg in args):
        return _by_kernel(name, lanes, args, wanted, tolerance=0)
    columns = [_in_lanes(arg, wanted, is_list=not is_elementwise) for arg in args]
    examples, places = _distinct(lanes, columns)
    if has_kernel and examples.size > _MOST_DISTINCT:
        return _by_kernel(name, lanes, args, wanted, tolerance=ROUNDING)
    results = _each_meaning(name, lanes, [x.holding(x.data[..., examples]) for x in columns])
    spread = np.zeros(shape, np.intp)
    spread[wanted] = places
    return results.holding(results.data[..., spread])


def _in_lanes(x: Vector, wanted: Array, *, is_list: bool) -> Vector:
    """The wanted values along one last axis. If `is_list`, a list's items stay on the first."""
    shape = (*x.data.shape[:-1], *wanted.shape) if is_list else wanted.shape
    return x.holding(np.broadcast_to(x.data, shape)[..., wanted])


def _distinct(lanes: Lanes, columns: Sequence[Vector]) -> tuple[Array, Array]:
    """A place that has each distinct combination, and for every place, which one it has."""
    size = columns[0].data.shape[-1]
    key, span = np.zeros(size, np.int64), 1
    for column in columns:
        for row in np.atleast_2d(column.data):
            lanes.run.spend(size * _LANE_STEPS)
            codes, count = _codes(row)
            key, span = key * count + codes, span * count
            if span > _LARGEST_KEY:
                key, span = _codes(key)
    if span > 4 * size:
        key, span = _codes(key)
    example = np.full(span, -1)
    example[key] = np.arange(size)
    is_present = example >= 0
    return example[is_present], (np.cumsum(is_present) - 1)[key]


def _codes(row: Array) -> tuple[Array, int]:
    """Small whole numbers that are equal where the values are, and a bound on them."""
    if row.dtype == object:
        row = np.fromiter(map(id, row), np.int64, row.size)
    if not row.size:
        return row.astype(np.int64), 1
    low, high = row.min().item(), row.max().item()
    if low == high or (row.dtype.kind == "i" and high - low < row.size):
        return np.subtract(row, low, dtype=np.result_type(row, np.int64)).astype(np.int64), int(
            high - low
        ) + 1
    values, codes = np.unique(row, return_inverse=True)
    return codes, values.size


def _each_meaning(name: str, lanes: Lanes, columns: Sequence[Vector]) -> Vector:
    """The function's meaning at each place on the last axis."""
    lanes.run.spend(columns[0].data.shape[-1] * _CALL_STEPS)
    values = [
        list(map(tuple, data.T.tolist())) if data.ndim == 2 else data.tolist()
        for data in (boxed(column).data for column in columns)
    ]
    results = []
    for args in zip(*values, strict=True):
        result, steps = _remembered(name, *args)
        lanes.run.spend(steps * _STEPS_PER_SOLVER_STEP, 0)
        results.append(result)
    table = np.array(results or [0], object).T
    flat = from_constant(tuple(table.ravel()), lanes.run.careful)
    return flat.holding(flat.data.reshape(table.shape))


@lru_cache(maxsize=20_000, typed=True)
def _remembered(name: str, *args: Value) -> tuple[Any, int]:
    """The result and its cost, which is paid every time so that a seed always gives one run."""
    with Budget() as budget:
        return FUNCTIONS[name].meaning(*args), budget.spent


def _by_kernel(
    name: str, lanes: Lanes, args: Sequence[Vector], wanted: Array, tolerance: float
) -> Vector:
    lanes.run.spend(wanted.size * _KERNEL_STEPS, 4)
    with np.errstate(all="ignore"):
        data = KERNELS[name](*map(floats, args))
    if not (is_sure := np.isfinite(data)).all():
        data = np.where(is_sure, data, 1.0)
        if (unsure := wanted & ~is_sure).any():
            columns = [_in_lanes(arg, unsure, is_list=False) for arg in args]
            examples, places = _distinct(lanes, columns)
            results = _each_meaning(name, lanes, [x.holding(x.data[examples]) for x in columns])
            data[unsure] = floats(results)[places]
    return Real(data, tolerance)


# These are built from the engine's own arithmetic, so that rational results stay exact. Each gives
# None for arguments that are unusual or faulty, and leaves them to the general way.


def _gcd(_: Lanes, *numbers: Vector) -> Vector | None:
    if len(numbers) > 1 and all(type(n) is Exact and n.scale == 1 for n in numbers):
        return measured(reduce(np.gcd, (n.data for n in numbers)))
    return None


def _are_paired(xs: Vector, ys: Vector) -> bool:
    are_lists = xs.data.ndim == ys.data.ndim == 2
    return are_lists and len(xs.data) == len(ys.data) > 1


def _anywhere(lanes: Lanes, mask: Array) -> bool:
    return bool(lanes.matters(mask).any())


def _sum_of_products(lanes: Lanes, xs: Vector, ys: Vector) -> Vector:
    """Of the deviations from the means."""
    deviations = (subtract(lanes, items, lists.mean(lanes, items)) for items in (xs, ys))
    lanes.run.spend(xs.data.nbytes + ys.data.nbytes, 4)
    return lists.total(lanes, multiply(lanes, *deviations))


def _covariance(lanes: Lanes, xs: Vector, ys: Vector, ddof: Vector) -> Vector | None:
    is_usual = type(ddof) is Exact and ddof.scale == 1 and 0 <= ddof.low <= ddof.high <= 1
    if not (_are_paired(xs, ys) and is_usual and ddof.data.ndim == 1):
        return None
    divisor = subtract(lanes, whole(len(xs.data)), ddof)
    return divide(lanes, _sum_of_products(lanes, xs, ys), divisor)


def _slope(lanes: Lanes, xs: Vector, ys: Vector) -> Vector | None:
    if not _are_paired(xs, ys):
        return None
    spread = _sum_of_products(lanes, xs, xs)
    if _anywhere(lanes, spread.data == 0):
        return None
    return divide(lanes, _sum_of_products(lanes, xs, ys), spread)


def _intercept(lanes: Lanes, xs: Vector, ys: Vector) -> Vector | None:
    if not (slope := _slope(lanes, xs, ys)):
        return None
    return subtract(lanes, lists.mean(lanes, ys), multiply(lanes, slope, lists.mean(lanes, xs)))


def _correlation(lanes: Lanes, xs: Vector, ys: Vector) -> Vector | None:
    if not _are_paired(xs, ys):
        return None
    spread = multiply(lanes, _sum_of_products(lanes, xs, xs), _sum_of_products(lanes, ys, ys))
    if _anywhere(lanes, spread.data == 0):
        return None
    return divide(lanes, _sum_of_products(lanes, xs, ys), ELEMENTWISE["sqrt"](lanes, spread))


def _chi2_statistic(lanes: Lanes, observed: Vector, expected: Vector) -> Vector | None:
    if not _are_paired(observed, expected):
        return None
    if _anywhere(lanes, (observed.data < 0) | (expected.data <= 0)):
        return None
    gaps = subtract(lanes, observed, expected)
    return lists.total(lanes, divide(lanes, multiply(lanes, gaps, gaps), expected))


_FROM_ARITHMETIC: dict[str, Callable[..., Vector | None]] = {
    "gcd": _gcd,
    "covariance": _covariance,
    "slope": _slope,
    "intercept": _intercept,
    "correlation": _correlation,
    "chi2_statistic": _chi2_statistic,
}

LIBRARY: dict[str, Callable[..., Vector]] = {
    name: partial(_call, name) for name in FUNCTIONS if name not in BUILT_IN
}
