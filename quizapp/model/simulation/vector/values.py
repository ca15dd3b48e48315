"""One value of a model, held for a whole batch of trials.

Trials are the last axis, so a list has one row for each item. Where every trial has the same
value, that axis has length 1.

Rational numbers are `Exact` while they fit in 64 bits. Past that they are `Real`, with enough noted
to tell when rounding could change a comparison. The batch is then run again, carefully, with such
numbers `Boxed` as Python's own.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from quizapp.solver.numbers import Number
from quizapp.solver.tolerance import Tolerance

Array = NDArray[Any]

LARGEST = 2**62
ROUNDING = Tolerance.ONE_TRIAL.value
RATIONAL_ROUNDING = 1e-12


class NeedsCare(Exception):
    """Floats cannot settle something in this batch."""


class Exact(Struct, gc=False):
    """`data / scale`, where `low <= data <= high`. The bounds pick dtypes that cannot overflow."""

    data: Array
    low: int
    high: int
    scale: int = 1

    def holding(self, data: Array) -> "Exact":
        return Exact(data, self.low, self.high, self.scale)

    def tighten(self) -> None:
        if self.data.size:
            self.low, self.high = extremes(self.data)


class Real(Struct, gc=False):
    """Floats. Two within `tolerance` of each other, relatively, may stand for the same number.

    Continuous values never tie, so their tolerance is 0. `max_denominator` is 0 unless the
    values are rational, and then it bounds how close two can be without being equal.
    """

    data: Array
    tolerance: float = 0.0
    max_denominator: float = 0.0

    def holding(self, data: Array) -> "Real":
        return Real(data, self.tolerance, self.max_denominator)


class Boxed(Struct, gc=False):
    data: Array

    def holding(self, data: Array) -> "Boxed":
        return Boxed(data)


Vector = Exact | Real | Boxed

_INT8, _INT16, _INT32, INT64 = (np.dtype(f"i{size}") for size in (1, 2, 4, 8))
_BOOL = np.dtype(np.bool_)


def narrowest(low: int, high: int) -> np.dtype[Any]:
    # Bounds are symmetric, so that negating never overflows.
    size = high if high > -low else -low
    return _INT8 if size < 2**7 else _INT16 if size < 2**15 else _INT32 if size < 2**31 else INT64


def fits(low: int, high: int) -> bool:
    return low > -LARGEST and high < LARGEST


@lru_cache(maxsize=512)
def whole(n: int) -> Exact:
    return Exact(np.array([n], narrowest(n, n)), n, n)


ZERO, ONE = whole(0), whole(1)


def flags(mask: Array) -> Exact:
    return Exact(mask.view(_INT8), 0, 1)


def extremes(data: Array) -> tuple[Any, Any]:
    """The least and the greatest, as Python's numbers."""
    if data.flags.c_contiguous:  # then these start several times as fast as `min` and `max`
        return data.item(data.argmin()), data.item(data.argmax())
    return data.min(keepdims=True).item(), data.max(keepdims=True).item()


def measured(data: Array) -> Exact:
    """Whole numbers, of any dtype, in the narrowest that holds them."""
    low, high = map(int, extremes(data)) if data.size else (0, 0)
    return Exact(data.astype(narrowest(low, high), copy=False), low, high)


def truth(x: Vector) -> Array:
    if type(x) is Exact and x.low >= 0 and x.high <= 1 and x.data.itemsize == 1:
        return x.data.view(_BOOL)
    mask: Array = x.data != 0
    return mask


def from_constant(value: Any, careful: bool) -> Vector:
    if type(value) is int and fits(value, value):
        return whole(value)
    if type(value) is Fraction:
        top, scale = value.as_integer_ratio()
        if -LARGEST < top < LARGEST > scale:
            return Exact(whole(top).data, top, top, scale)
    items: Sequence[Number] = value if isinstance(value, tuple) else (value,)
    shape = (len(items), 1) if isinstance(value, tuple) else (1,)
    rationals = [item for item in items if not isinstance(item, float)]
    scale = 1
    for item in rationals:
        if scale < LARGEST:
            scale = math.lcm(scale, item.denominator)
    if len(rationals) == len(items) and scale < LARGEST:
        scaled = [item.numerator * (scale // item.denominator) for item in rationals]
        low, high = min(scaled, default=0), max(scaled, default=0)
        if fits(low, high):
            return Exact(np.array(scaled, narrowest(low, high)).reshape(shape), low, high, scale)
    boxes = Boxed(np.array(items, object).reshape(shape))
    if careful:
        return boxes
    if any(
        item and not 1e-300 < abs(float(min(max(item, -1e301), 1e301))) < 1e300 for item in items
    ):
        raise NeedsCare
    if len(rationals) < len(items):
        return Real(floats(boxes), ROUNDING)
    max_denominator = min(max(item.denominator for item in rationals), 1e300)
    return Real(floats(boxes), RATIONAL_ROUNDING, float(max_denominator))


def floats(x: Vector) -> Array:
    if type(x) is Exact and x.scale != 1:
        return x.data / x.scale
    return x.data.astype(np.float64, copy=False)


def operand(x: Vector) -> Array | float:
    """As floats. NumPy works faster with a plain number than with an array of one."""
    data = x.data
    if data.shape != (1,):
        return data if type(x) is Real else floats(x)
    return float(data.item() / x.scale if type(x) is Exact else data.item())


def real(x: Vector) -> Real:
    if isinstance(x, Exact):
        return Real(floats(x), RATIONAL_ROUNDING, float(x.scale))
    return x if isinstance(x, Real) else Real(floats(x), ROUNDING)


def boxed(x: Vector) -> Boxed:
    if not isinstance(x, Exact):
        return Boxed(x.data.astype(object, copy=False))
    values, places = (
        np.unique(x.data, return_inverse=True)
        if x.data.size > 1
        else (x.data.ravel(), np.arange(x.data.size))
    )
    numbers = [n if x.scale == 1 else Fraction(n, x.scale) for n in values.tolist()]
    return Boxed(np.array(numbers, object)[places.reshape(x.data.shape)])


def rescaled(x: Exact, scale: int) -> Exact | None:
    """The same numbers over a multiple of their scale, if they fit."""
    factor = scale // x.scale
    if factor == 1:
        return x
    if not fits(x.low * factor, x.high * factor):
        x.tighten()
    low, high = x.low * factor, x.high * factor
    if scale >= LARGEST or not fits(low, high):
        return None
    dtype = narrowest(min(low, -factor), high)
    return Exact(np.multiply(x.data, factor, dtype=dtype, casting="unsafe"), low, high, scale)


def over_one_scale(values: Sequence[Vector]) -> list[Exact] | None:
    if len(values) == 2:  # nearly every operation, so worth a short cut
        a, b = values
        if type(a) is not Exact or type(b) is not Exact:
            return None
        if a.scale == b.scale:
            return [a, b]
    exact = [value for value in values if type(value) is Exact]
    if len(exact) < len(values):
        return None
    scales = {value.scale for value in exact}
    if len(scales) == 1:
        return exact
    scale = math.lcm(*scales)
    scaled = [result for value in exact if (result := rescaled(value, scale))]
    return scaled if len(scaled) == len(exact) else None


def alike(values: Sequence[Vector], careful: bool) -> tuple[list[Array], Vector]:
    """The values' data in one form, and a value whose `holding` suits any mixture of them."""
    if exact := over_one_scale(values):
        low, high = exact[0].low, exact[0].high
        for x in exact:
            low, high = (x.low if x.low < low else low), (x.high if x.high > high else high)
        dtype = narrowest(low, high)
        data = [x.data.astype(dtype, copy=False) for x in exact]
        return data, Exact(data[0], low, high, exact[0].scale)
    if careful and not all(type(value) is Real for value in values):
        boxes = [boxed(value) for value in values]
        return [box.data for box in boxes], boxes[0]
    reals = [real(value) for value in values]
    tolerance, denominators = max([x.tolerance for x in reals]), [x.max_denominator for x in reals]
    if min(denominators):
        form = Real(reals[0].data, tolerance, max(denominators))
    else:
        form = Real(reals[0].data, tolerance and ROUNDING)
    return [x.data for x in reals], form


def select(mask: Array, then: Vector, otherwise: Vector, careful: bool) -> Vector:
    (a, b), form = alike((then, otherwise), careful)
    if mask.size < 500 or a.dtype == object:
        return form.holding(np.where(mask, a, b))
    # Arithmetic has no branches to mispredict, so it is several times as fast as np.where.
    bits = INT64 if a.itemsize == 8 else a.dtype
    chosen = (a.view(bits) ^ (base := b.view(bits))) * mask.view(_INT8)
    chosen ^= base
    return form.holding(chosen.view(a.dtype))


def joined(lists: Sequence[Vector], careful: bool) -> Vector:
    """One list made of the items of lists and of single values."""
    if not lists:
        return ZERO.holding(np.zeros((0, 1), np.int8))
    arrays, form = alike(lists, careful)
    rows = [array if array.ndim == 2 else array[None] for array in arrays]
    data = np.empty((sum(map(len, rows)), max(row.shape[1] for row in rows)), rows[0].dtype)
    start = 0
    for row in rows:
        data[start : start + len(row)] = row
        start += len(row)
    return form.holding(data)


def take(x: Vector, trials: Array) -> Vector:
    return x if x.data.shape[-1] == 1 else x.holding(x.data.take(trials, -1, None, "wrap"))


def pooled(values: Sequence[Vector], sizes: Sequence[int], careful: bool) -> Vector:
    """One value for the trials of several batches, in order."""
    first = values[0]
    if len(values) == 1:
        return first
    if first.data.shape[-1] == 1 and all(value is first for value in values):
        return first
    arrays, form = alike(values, careful)
    parts = zip(arrays, sizes, strict=True)
    full = [array if array.shape[-1] == size else array.repeat(size, -1) for array, size in parts]
    return form.holding(np.concatenate(full, -1))
