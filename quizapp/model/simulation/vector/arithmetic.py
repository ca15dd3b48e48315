"""Operators and the functions that work item by item."""

import math
import sys
from collections.abc import Callable
from fractions import Fraction
from functools import partial

import numpy as np

from quizapp.model.language import FUNCTIONS
from quizapp.model.simulation.vector.inexact import (
    boxed_call,
    float_difference,
    float_floor,
    float_product,
    is_rational,
    needs_boxes,
)
from quizapp.model.simulation.vector.lanes import Lanes
from quizapp.model.simulation.vector.values import (
    INT64,
    LARGEST,
    ONE,
    ROUNDING,
    Array,
    Boxed,
    Exact,
    NeedsCare,
    Real,
    Vector,
    alike,
    fits,
    flags,
    floats,
    from_constant,
    measured,
    narrowest,
    operand,
    over_one_scale,
    real,
    select,
    truth,
    whole,
)
from quizapp.model.simulation.vector.waves import WAVES
from quizapp.solver.library.elementary import LARGEST_ROUNDED_ANGLE

_Bounds = Callable[[Exact, Exact], tuple[int, int]]
_LARGEST_LOG = math.log(sys.float_info.max)
_HALF = from_constant(Fraction(1, 2), careful=False)


def _sum_bounds(a: Exact, b: Exact) -> tuple[int, int]:
    return a.low + b.low, a.high + b.high


def _difference_bounds(a: Exact, b: Exact) -> tuple[int, int]:
    return a.low - b.high, a.high - b.low


def _product_bounds(a: Exact, b: Exact) -> tuple[int, int]:
    corners = a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high
    return min(corners), max(corners)


def _exactly(ufunc: np.ufunc, bounds: _Bounds, a: Exact, b: Exact, scale: int) -> Exact | None:
    low, high = bounds(a, b)
    dtype = narrowest(low, high)
    if a.data.dtype is dtype is b.data.dtype is not INT64 and scale < LARGEST:
        return Exact(ufunc(a.data, b.data), low, high, scale)
    if a.data.itemsize < dtype.itemsize > b.data.itemsize or not fits(low, high):
        # Bounds drift apart in a loop, so look at the numbers before paying for a wider dtype.
        a.tighten()
        b.tighten()
        low, high = bounds(a, b)
        dtype = narrowest(low, high)
    if not fits(low, high) or scale >= LARGEST:
        return None
    # An operand that wraps round in the result's dtype still gives the right result.
    return Exact(ufunc(a.data, b.data, dtype=dtype, casting="unsafe"), low, high, scale)


def in_plain_floats(
    name: str, lanes: Lanes, a: Vector, b: Vector, spare: Real | None
) -> Vector | None:
    """A short cut for an operator of `PLAIN` with a continuous operand, as then nothing ties.

    `spare` is an operand that nothing else refers to, so that the result may be written over it.
    """
    continuous = (type(a) is Real and not a.tolerance) + (type(b) is Real and not b.tolerance)
    may_tie = continuous == 1 and name.endswith("of two")  # the other operand may be picked
    if not continuous or (may_tie and lanes.run.careful) or type(a) is Boxed or type(b) is Boxed:
        return None
    x, y = (a.data, operand(b)) if type(a) is Real else (operand(a), b.data)
    if name in _COMPARISONS:
        return flags(PLAIN[name](x, y))
    if spare and (a.data.shape == b.data.shape or (b if spare is a else a).data.shape == (1,)):
        return Real(PLAIN[name](x, y, out=spare.data), may_tie * ROUNDING)
    return Real(PLAIN[name](x, y), may_tie * ROUNDING)


def _plus_or_minus(
    symbol: str, ufunc: np.ufunc, bounds: _Bounds, lanes: Lanes, a: Vector, b: Vector
) -> Vector:
    if type(a) is Exact and type(b) is Exact:
        pair = (a, b) if a.scale == b.scale else over_one_scale((a, b))
        if pair and (result := _exactly(ufunc, bounds, pair[0], pair[1], pair[0].scale)):
            return result
    if needs_boxes(lanes, a, b):
        return boxed_call(lanes, symbol, a, b)
    return float_difference(lanes, a, b, adding=symbol == "+")


add = partial(_plus_or_minus, "+", np.add, _sum_bounds)
subtract = partial(_plus_or_minus, "-", np.subtract, _difference_bounds)


def multiply(lanes: Lanes, a: Vector, b: Vector) -> Vector:
    if type(a) is Exact and type(b) is Exact:
        result = _exactly(np.multiply, _product_bounds, a, b, a.scale * b.scale)
        if result:
            return result
    if needs_boxes(lanes, a, b):
        return boxed_call(lanes, "*", a, b)
    return float_product(a, b, dividing=False)


def _divisor(lanes: Lanes, b: Vector) -> Vector:
    """`b`, with any zero in an idle lane made harmless."""
    if type(b) is Exact and (b.low > 0 or b.high < 0):
        return b
    if not np.count_nonzero(zero := b.data == 0):
        return b
    lanes.forbid(zero, "division by zero")
    return lanes.select(zero, ONE, b)


def divide(lanes: Lanes, a: Vector, b: Vector) -> Vector:
    b = _divisor(lanes, b)
    if type(a) is Exact and type(b) is Exact and b.data.shape == (1,):
        if b.scale == 1 and 0 < (scale := a.scale * b.data.item()) < LARGEST:
            return Exact(a.data, a.low, a.high, scale)
        return multiply(lanes, a, from_constant(Fraction(b.scale, b.data.item()), careful=False))
    if needs_boxes(lanes, a, b):
        return boxed_call(lanes, "/", a, b)
    return float_product(a, b, dividing=True)


def _quotient(a: Exact, b: Exact) -> Exact:
    """Of numbers over one scale."""
    size = max(a.high, -a.low)
    low, high = -size, size
    if b.low > 0:
        low, high = min(a.low // b.low, a.low // b.high), max(a.high // b.low, a.high // b.high)
    return Exact(a.data // b.data, low, high)


def floor_divide(lanes: Lanes, a: Vector, b: Vector) -> Vector:
    if pair := over_one_scale((a, _divisor(lanes, b))):
        return _quotient(*pair)
    return floor(lanes, divide(lanes, a, b))


def remainder(lanes: Lanes, a: Vector, b: Vector) -> Vector:
    if pair := over_one_scale((a, _divisor(lanes, b))):
        a, b = pair
        low, high = min(b.low + 1, 0), max(b.high - 1, 0)
        # Faster than np.remainder, which does not use the processor's vector instructions.
        data = a.data - a.data // b.data * b.data
        return Exact(data.astype(narrowest(low, high), copy=False), low, high, a.scale)
    return subtract(lanes, a, multiply(lanes, b, floor_divide(lanes, a, b)))


def floor(lanes: Lanes, x: Vector) -> Vector:
    if isinstance(x, Exact):
        return x if x.scale == 1 else _quotient(x, whole(x.scale))
    if isinstance(x, Real):
        return float_floor(lanes, x)
    # As floats would have given, so that a careful batch makes the same draws from here on.
    floors = boxed_call(lanes, "floor", x)
    is_small = fits(floors.data.min(initial=0), floors.data.max(initial=0))
    return measured(floors.data) if is_small else floors


def negate(x: Vector) -> Vector:
    return Exact(-x.data, -x.high, -x.low, x.scale) if isinstance(x, Exact) else x.holding(-x.data)


def ceil(lanes: Lanes, x: Vector) -> Vector:
    return negate(floor(lanes, negate(x)))


def absolute(_: Lanes, x: Vector) -> Vector:
    if isinstance(x, Exact):
        return Exact(np.abs(x.data), max(x.low, -x.high, 0), max(x.high, -x.low), x.scale)
    return x.holding(np.abs(x.data))


def nearest(lanes: Lanes, x: Vector) -> Vector:
    size = floor(lanes, add(lanes, absolute(lanes, x), _HALF))
    return lanes.select(x.data < 0, negate(size), size)


def compare(symbol: str, lanes: Lanes, a: Vector, b: Vector) -> Vector:
    ufunc = _COMPARISONS[symbol]
    if type(a) is Exact and type(b) is Exact and a.scale == b.scale:
        return flags(ufunc(a.data, b.data))
    if plain := in_plain_floats(symbol, lanes, a, b, None):
        return plain
    if pair := over_one_scale((a, b)):
        return flags(ufunc(pair[0].data, pair[1].data))
    if needs_boxes(lanes, a, b):
        return flags(truth(boxed_call(lanes, symbol, a, b)))
    return flags(ufunc(float_difference(lanes, a, b, adding=False).data, 0))


def _extreme(
    ufunc: np.ufunc, pick: Callable[[int, int], int], lanes: Lanes, a: Vector, b: Vector
) -> Vector:
    pair = over_one_scale((a, b))
    (x, y), form = alike(pair or (a, b), lanes.run.careful)
    if x.size != y.size:  # NumPy's fast path needs both sides in full
        shape = np.broadcast(x, y).shape
        x, y = [side if side.shape == shape else np.full(shape, side) for side in (x, y)]
    if pair:
        a, b = pair
        return Exact(ufunc(x, y), pick(a.low, b.low), pick(a.high, b.high), a.scale)
    return form.holding(ufunc(x, y))


def as_whole(lanes: Lanes, x: Vector, role: str) -> Exact:
    if type(x) is Exact and x.scale == 1:
        return x
    rounded = floor(lanes, x)
    lanes.forbid(truth(compare("!=", lanes, x, rounded)), f"{role} must be a whole number")
    if isinstance(rounded, Exact):
        return rounded
    far = np.abs(rounded.data) >= LARGEST
    lanes.forbid(far, f"{role} is too large")
    return measured(np.where(far, 0, rounded.data).astype(np.int64))


def power(lanes: Lanes, a: Vector, b: Vector) -> Vector:
    if isinstance(b, Exact) and b.scale == 1 and b.data.shape == (1,) and abs(b.data[0]) <= 8:
        result: Vector = a if b.data[0] else ONE.holding(np.ones(a.data.shape, np.int8))
        for bit in f"{abs(b.data.item()):b}"[1:]:  # by repeated squaring
            result = multiply(lanes, result, result)
            result = multiply(lanes, result, a) if bit == "1" else result
        return result if b.data[0] >= 0 else divide(lanes, ONE, result)
    if isinstance(a, Exact) and isinstance(b, Exact) and a.scale == b.scale == 1:
        b.tighten()
        size = max(a.high, -a.low, 1)
        if b.low >= 0 and b.high * math.log2(size) < 61:
            return measured(np.power(a.data, b.data, dtype=np.int64))
    if needs_boxes(lanes, a, b):
        return boxed_call(lanes, "**", a, b)
    base, exponent = real(a), real(b)
    if not (base.tolerance and exponent.tolerance) and base.data.min(initial=1) > 0:
        return Real(base.data**exponent.data)
    lanes.forbid((base.data == 0) & (exponent.data < 0), "division by zero")
    fractional = exponent.data != np.rint(exponent.data)
    if lanes.matters((base.data < 0) & fractional).any():
        if not lanes.run.careful:
            raise NeedsCare  # an odd root of a negative number is real
        return boxed_call(lanes, "**", a, b)
    idle = (base.data <= 0) & (fractional | (exponent.data < 0)) & ~lanes.matters(np.array(True))
    rational = is_rational(a) and is_rational(b) and not lanes.matters(fractional).any()
    with np.errstate(under="raise" if rational else "ignore"):
        data = np.where(idle, 1.0, base.data) ** exponent.data
    if not rational:
        return Real(data, base.tolerance and exponent.tolerance and ROUNDING)
    most = max(float(np.abs(exponent.data).max(initial=0)), 1)
    height = base.max_denominator * (
        max(np.abs(base.data).max(initial=0), 1) if exponent.data.min(initial=0) < 0 else 1
    )
    max_denominator = math.exp(min(most * math.log(height), 700))
    return Real(data, base.tolerance + most * 1e-15, max_denominator)


def _smooth(
    name: str, ufunc: np.ufunc, outside: Callable[[Array], Array], lanes: Lanes, x: Vector
) -> Vector:
    if isinstance(x, Boxed):
        return boxed_call(lanes, name, x)
    data = floats(x)
    if np.count_nonzero(bad := outside(data)):
        if (value := lanes.first_bad(bad, data)) is not None:
            FUNCTIONS[name].meaning(value)  # raises the fault, in the usual words
        data = select(bad, Real(np.ones(1)), Real(data), careful=False).data
    if isinstance(x, Real) and not x.tolerance:
        return Real(WAVES.get(name, ufunc)(data))
    result = ufunc(data)
    if name in ("sin", "cos"):
        result *= np.abs(result) > ROUNDING * np.abs(data)
    return Real(result, ROUNDING)


def _far(angle: Array) -> Array:
    return np.abs(angle) >= LARGEST_ROUNDED_ANGLE


_COMPARISONS: dict[str, np.ufunc] = {
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
}

PLAIN: dict[str, np.ufunc] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "min of two": np.minimum,
    "max of two": np.maximum,
    **_COMPARISONS,
}

ELEMENTWISE: dict[str, Callable[..., Vector]] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "//": floor_divide,
    "%": remainder,
    "**": power,
    **{symbol: partial(compare, symbol) for symbol in _COMPARISONS},
    "not": lambda _, x: flags(~truth(x)),
    "min of two": partial(_extreme, np.minimum, min),
    "max of two": partial(_extreme, np.maximum, max),
    "abs": absolute,
    "round": nearest,
    "floor": floor,
    "ceil": ceil,
    "sqrt": partial(_smooth, "sqrt", np.sqrt, lambda x: x < 0),
    "exp": partial(_smooth, "exp", np.exp, lambda x: x > _LARGEST_LOG),
    "log": partial(_smooth, "log", np.log, lambda x: x <= 0),
    "sin": partial(_smooth, "sin", np.sin, _far),
    "cos": partial(_smooth, "cos", np.cos, _far),
}
