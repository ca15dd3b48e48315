"""The extent of each function's result and of each draw."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import product as combinations

from quizapp.model.language import FUNCTIONS
from quizapp.model.simulation.tails.extent import (
    EVERYTHING,
    SIGMAS,
    Extent,
    add,
    between,
    divide,
    exactly,
    extent,
    indicator,
    larger,
    mapped,
    mixture,
    multiply,
    negate,
    product,
    smaller,
    subtract,
    total,
)
from quizapp.model.tree import Call, Const, Expr, Scalar
from quizapp.solver.numbers import FormulaError, Value

_ZERO, _ONE = exactly(0), exactly(1)
_NOT_NEGATIVE = (0.0, math.inf)
_STANDARD_NORMAL = extent(EVERYTHING, (-SIGMAS, SIGMAS), 0, 1)
_STANDARD_EXPONENTIAL = extent(_NOT_NEGATIVE, (0, SIGMAS**2 / 2), 1, 1)
# The chance of a comparison is only a guess, so neither result is taken to be rarer than this.
_LEAST_CHANCE = 1e-6
_MOST_CORNERS = 4  # arguments of a function without a rule, as each doubles the work


def truth(x: Extent) -> Extent:
    """1 where x is not 0."""
    return x if x.limits in ((0, 1), (0, 0), (1, 1)) else _not(_equal(x, _ZERO))


def _not(x: Extent) -> Extent:
    return subtract(_ONE, truth(x))


def _guessed(chance: float) -> Extent:
    return indicator(min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE))


def less(x: Extent, y: Extent) -> Extent:
    if x.limits[1] < y.limits[0] or x.limits[0] >= y.limits[1]:
        return exactly(x.limits[1] < y.limits[0])
    sd = math.sqrt(x.variance + y.variance)
    chance = math.erfc((x.mean - y.mean) / sd / math.sqrt(2)) / 2 if sd else float(x.mean < y.mean)
    # A normal curve overrates the very end of a range, as in `uniform() < 1e-9`.
    if width := x.width + y.width:
        below, above = (y.reach[1] - x.reach[0]) / width, (x.reach[1] - y.reach[0]) / width
        chance = max(min(chance, 100 * below), 1 - 100 * above)
    return _guessed(chance)


def _equal(x: Extent, y: Extent) -> Extent:
    if x.limits[1] < y.limits[0] or x.limits[0] > y.limits[1]:
        return _ZERO
    if x.is_constant and y.is_constant:
        return _ONE
    return _guessed(1 / max(math.sqrt(12 * (x.variance + y.variance)), 2))


def _log(x: Extent) -> Extent:
    # The logarithm of a value near 0 has a light tail, so its reach can be cut off.
    floor = math.sqrt(x.mean_square) / 100
    limits = mapped(lambda value: math.log(value) if value > 0 else -math.inf, x).limits
    likely = mapped(lambda value: math.log(max(value, floor, 1e-300)), x)
    return likely.limited(limits)


def _power(x: Extent, y: Extent) -> Extent:
    if not y.is_constant:
        size = mapped(math.exp, multiply(y, _log(mapped(abs, x))))
        return size if x.limits[0] >= 0 else multiply(size, between(-1, 1))
    if y.mean < 0:
        return divide(_ONE, _power(x, negate(y)))
    return mapped(lambda value: math.pow(max(value, 0) if y.mean % 1 else value, y.mean), x)


def _rounded(x: Extent) -> Extent:
    """x rounded up or down."""
    (least, most), (low, high) = x.limits, x.reach
    limits = (
        math.floor(least) if math.isfinite(least) else least,
        math.ceil(most) if math.isfinite(most) else most,
    )
    return extent(limits, (math.floor(low), math.ceil(high)), x.mean, x.variance + 1 / 12)


def _remainder(_: Extent, divisor: Extent) -> Extent:
    return multiply(between(0, 1), divisor)


def _sample_variance(item: Extent, count: Extent) -> Extent:
    low, high = item.limits
    mean = item.variance
    reach = 0.0, min(item.width**2, SIGMAS * mean)
    return extent(
        (0, (high - low) * (high - low)), reach, mean, 2 * mean * mean / max(count.mean, 1)
    )


def _any(item: Extent, count: Extent) -> Extent:
    hit = truth(item)
    if hit.is_constant and (count.limits[0] or not hit.mean):
        return hit
    return indicator(min(count.mean * hit.mean, 1 - _LEAST_CHANCE))


def _all(item: Extent, count: Extent) -> Extent:
    hit = truth(item)
    return hit if hit.is_constant and hit.mean else indicator(hit.mean**count.mean)


def _some_of(_: Extent, count: Extent) -> Extent:
    return multiply(between(0, 1), count)


def _product(item: Extent, count: Extent) -> Extent:
    longest = product(item, math.ceil(count.reach[1]))
    if count.is_constant:
        return longest
    usual = product(item, round(count.mean))
    return mixture([(1, usual), (1e-20, longest), (1e-20, _ONE)]).limited(EVERYTHING)


_sqrt = partial(mapped, lambda value: math.sqrt(max(value, 0)))

_OF_VALUES: Mapping[str, Callable[..., Extent]] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "//": lambda x, y: _rounded(divide(x, y)),
    "%": _remainder,
    "**": _power,
    "<": less,
    ">": lambda x, y: less(y, x),
    "<=": lambda x, y: _not(less(y, x)),
    ">=": lambda x, y: _not(less(x, y)),
    "==": _equal,
    "!=": lambda x, y: _not(_equal(x, y)),
    "not": _not,
    "min of two": smaller,
    "max of two": larger,
    "abs": partial(mapped, abs),
    "sqrt": _sqrt,
    "exp": partial(mapped, math.exp),
    "log": _log,
    **dict.fromkeys(("round", "floor", "ceil"), _rounded),
    **dict.fromkeys(("sin", "cos"), lambda _: between(-1, 1)),
    "join": lambda a, b: mixture([(1, a), (1, b)]),
}

# Each takes an item of the list, and the list's length.
_OF_LISTS: Mapping[str, Callable[[Extent, Extent], Extent]] = {
    "sum": total,
    "prod": _product,
    "any": _any,
    "all": _all,
    "len": lambda _, count: count,
    "mean": lambda item, count: narrowed(
        multiply(total(item, exactly(size := max(count.mean, 1))), exactly(1 / size)), item.limits
    ),
    "var": _sample_variance,
    "std": lambda item, count: _sqrt(_sample_variance(item, count)),
    "cumsum": lambda item, count: mixture([(1, item), (1, total(item, count))]),
    "diff": lambda item, _: subtract(item, item),
    **dict.fromkeys(("argmin", "argmax", "distinct", "count"), _some_of),
    **dict.fromkeys(("min", "max", "median", "sorted", "repeat"), lambda item, _: item),
}


def narrowed(x: Extent, limits: tuple[float, float]) -> Extent:
    """x, given that it lies within these limits."""
    low, high = max(x.limits[0], limits[0]), min(x.limits[1], limits[1])
    return extent((low, high), x.reach, x.mean, x.variance) if low <= high else x


def of_call(node: Call, args: Sequence[Extent], count: Extent) -> Extent:
    """`count` is the length of the first argument, if that is a list."""
    if node.function == "*" and node.args[0] == node.args[1] and not node.type.is_list:
        return _power(args[0], exactly(2))
    if node.function in _OF_LISTS:
        return _OF_LISTS[node.function](args[0], count)
    if node.function in _OF_VALUES:
        return _OF_VALUES[node.function](*args)
    return _by_trying(node, args)


def _by_trying(node: Call, args: Sequence[Extent]) -> Extent:
    """For a function without a rule: its value at the usual arguments, and at their extremes."""
    if node.type.scalar is Scalar.BOOL:
        return indicator(1 / 2)

    def result(values: Sequence[float]) -> Extent | None:
        given = map(_argument, node.args, values)
        with suppress(FormulaError):
            found = FUNCTIONS[node.function].apply(*given)
            return None if isinstance(found, str | tuple) else exactly(found)
        return None

    tried = []
    if len(args) <= _MOST_CORNERS and all(
        isinstance(arg, Const) or not arg.type.is_list for arg in node.args
    ):
        for sigmas in 0, 1, 3, SIGMAS:
            ends = [
                {
                    min(max(x.mean + side * sigmas * math.sqrt(x.variance), x.reach[0]), x.reach[1])
                    for side in (-1, 1)
                }
                for x in args
            ]
            weight = math.exp(-sigmas * sigmas / 2)
            tried += [(weight, found) for found in map(result, combinations(*ends)) if found]
    return (mixture(tried) if tried else _ZERO).limited(EVERYTHING)


def _argument(node: Expr, value: float) -> Value:
    if isinstance(node, Const):
        return node.value
    return round(value) if node.type.scalar <= Scalar.INT else value


def _with_mean_as_variance(mean: Extent) -> Extent:
    """A Poisson count, or a gamma of rate 1."""
    most = max(mean.reach[1], 0)
    reach = 0.0, most + SIGMAS * math.sqrt(most) + SIGMAS
    return extent(_NOT_NEGATIVE, reach, mean.mean, mean.mean + mean.variance)


def _flip(p: Extent) -> Extent:
    return p if p.limits in ((0, 0), (1, 1)) else indicator(min(max(p.mean, 0), 1))


def _uniform(a: Extent, b: Extent) -> Extent:
    limits, reach = (a.limits[0], b.limits[1]), (a.reach[0], b.reach[1])
    variance = subtract(b, a).mean_square / 12 + (a.variance + b.variance) / 4
    return extent(limits, reach, (a.mean + b.mean) / 2, variance)


def _randint(a: Extent, b: Extent) -> Extent:
    even = _uniform(a, b)
    return extent(even.limits, even.reach, even.mean, even.variance + (b.mean - a.mean) / 6)


def _beta(a: Extent, b: Extent) -> Extent:
    size = a.mean + b.mean
    mean = a.mean / size if size > 0 else 1 / 2
    return extent((0, 1), (0, 1), mean, mean * (1 - mean) / (1 + abs(size)))


def _geometric(p: Extent) -> Extent:
    failures = multiply(_STANDARD_EXPONENTIAL, divide(subtract(_ONE, p), p))
    return add(_ONE, _rounded(narrowed(failures.limited(EVERYTHING), _NOT_NEGATIVE)))


DRAW_RULES: Mapping[str, Callable[..., Extent]] = {
    "flip": _flip,
    "die": partial(_randint, _ONE),
    "randint": _randint,
    "binomial": lambda n, p: total(_flip(p), n),
    "poisson": _with_mean_as_variance,
    "geometric": _geometric,
    "uniform": _uniform,
    "normal": lambda mu, sigma: add(mu, multiply(sigma, _STANDARD_NORMAL)),
    "exponential": lambda rate: divide(_STANDARD_EXPONENTIAL, rate),
    "gamma": lambda shape, rate: divide(_with_mean_as_variance(shape), rate),
    "beta": _beta,
    **dict.fromkeys(("choice", "shuffle", "sample"), lambda items, *_: items),
}
