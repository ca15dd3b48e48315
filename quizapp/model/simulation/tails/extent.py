"""A rough description of a random value, and arithmetic on such descriptions.

The limits follow interval arithmetic, so no trial can pass them. The rest are estimates, which take
the operands of each operation to be independent and need only be right to an order of magnitude.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from operator import mul

from msgspec import Struct

from quizapp.model.simulation.estimate import Interval
from quizapp.solver.numbers import Number

SIGMAS = 10  # how far into its tail a draw is followed: a chance of about 1e-23
EVERYTHING = (-math.inf, math.inf)

HUGE = 1e150  # its square is still a float
_GRID = [step * SIGMAS / 8 for step in range(-8, 9)]
_DENSITY = [math.exp(-z * z / 2) for z in _GRID]
_NORMAL_NODES = [(z, density / sum(_DENSITY)) for z, density in zip(_GRID, _DENSITY, strict=True)]


class Extent(Struct, frozen=True, gc=False):
    """One value, or any item of a list."""

    limits: Interval  # may be infinite
    reach: Interval  # the limits when every draw is cut off far out in its tail
    mean: float
    variance: float

    def limited(self, limits: Interval) -> "Extent":
        return Extent(limits, self.reach, self.mean, self.variance)

    @property
    def is_constant(self) -> bool:
        return self.limits[0] == self.limits[1]

    @property
    def is_bounded(self) -> bool:
        return all(map(math.isfinite, self.limits))

    @property
    def width(self) -> float:
        return self.reach[1] - self.reach[0]

    @property
    def mean_square(self) -> float:
        return min(self.variance + self.mean * self.mean, HUGE * HUGE)


def extent(limits: Interval, reach: Interval, mean: float, variance: float) -> Extent:
    """An Extent whose parts are finite where they must be, and consistent with each other."""
    (least, most), (low, high) = limits, reach
    # The analysis of a loop spends most of its time here, and most extents need no mending.
    if least <= low <= mean <= high <= most and low > -HUGE and high < HUGE:
        widest = (high - low) * (high - low) / 4
        variance = widest if variance > widest else 0.0 if variance < 0 else variance
        return Extent(limits, reach, mean, variance)
    if not -HUGE < least <= most < HUGE:
        limits = min(least, HUGE), max(most, -HUGE)
        least, most = _within(least, -HUGE, HUGE), _within(most, -HUGE, HUGE)
    low, high = _within(low, least, most), _within(high, least, most)
    variance = _within(variance, 0.0, (high - low) ** 2 / 4)
    return Extent(limits, (low, high), _within(mean, low, high), variance)


def _within(x: float, low: float, high: float) -> float:
    x = low if x < low else x  # several times as fast as `max`
    return high if x > high else x


def exactly(x: Number) -> Extent:
    try:
        x = float(x)
    except OverflowError:
        x = math.inf if x > 0 else -math.inf
    x = _within(x, -HUGE, HUGE)
    return Extent((x, x), (x, x), x, 0.0)


def between(low: float, high: float) -> Extent:
    """A value that is spread evenly over a finite range."""
    return extent((low, high), (low, high), (low + high) / 2, (high - low) ** 2 / 12)


def indicator(chance: float) -> Extent:
    # Rounding must not hide the rarer side of an event that is nearly certain.
    return extent((0, 1), (0, 1), chance, max(chance * (1 - chance), 1e-16 * chance))


def hull(intervals: Iterable[Interval]) -> Interval:
    lows, highs = zip(*intervals, strict=True)
    return min(lows), max(highs)


def mixture(parts: Sequence[tuple[float, Extent]]) -> Extent:
    """One of the parts, picked in proportion to their weights."""
    first = parts[0][1]
    (least, most), (low, high) = first.limits, first.reach
    total = mean = variance = 0.0
    is_mixed = False
    for weight, part in parts:
        total += weight
        if part is not first:
            is_mixed = True
            (a, b), (c, d) = part.limits, part.reach
            least, most = a if a < least else least, b if b > most else most
            low, high = c if c < low else low, d if d > high else high
    if not is_mixed:
        return first
    total = total or 1
    for weight, part in parts:
        mean += weight / total * part.mean
    for weight, part in parts:
        variance += weight / total * (part.variance + (part.mean - mean) ** 2)
    return extent((least, most), (low, high), mean, variance)


def add(x: Extent, y: Extent) -> Extent:
    limits = x.limits[0] + y.limits[0], x.limits[1] + y.limits[1]
    reach = x.reach[0] + y.reach[0], x.reach[1] + y.reach[1]
    return extent(limits, reach, x.mean + y.mean, x.variance + y.variance)


def negate(x: Extent) -> Extent:
    return Extent((-x.limits[1], -x.limits[0]), (-x.reach[1], -x.reach[0]), -x.mean, x.variance)


def subtract(x: Extent, y: Extent) -> Extent:
    return add(x, negate(y))


def times(a: Interval, b: Interval) -> Interval:
    corners = [p * q if p and q else 0.0 for p in a for q in b]  # 0 × infinity is 0 here
    return min(corners), max(corners)


def multiply(x: Extent, y: Extent) -> Extent:
    variance = x.variance * y.mean_square + y.variance * x.mean * x.mean
    return extent(times(x.limits, y.limits), times(x.reach, y.reach), x.mean * y.mean, variance)


def divide(x: Extent, y: Extent) -> Extent:
    nearest = max(y.reach[0], -y.reach[1])
    typical = math.sqrt(y.mean_square) or 1 / HUGE
    if nearest > typical / 1000:
        return multiply(x, mapped(lambda value: 1 / value if value else 0.0, y, turns_at_0=False))
    # Where the divisor can be near 0, the dividend usually is too, as in x / (x + y). Intervals
    # cannot tell, so such a quotient is given its typical size.
    rough = multiply(x, exactly(math.copysign(1 / typical, y.mean)))
    radius = SIGMAS * math.sqrt(rough.variance)
    reach = max(rough.reach[0], rough.mean - radius), min(rough.reach[1], rough.mean + radius)
    limits = (0.0, math.inf) if min(x.limits + y.limits) >= 0 else EVERYTHING
    return Extent(limits, reach, rough.mean, rough.variance)


def mapped(function: Callable[[float], float], x: Extent, *, turns_at_0: bool = True) -> Extent:
    """`function(x)`, where it is monotonic on each side of 0."""

    def value_at(point: float) -> float:
        try:
            return function(point)
        except OverflowError:
            return math.copysign(math.inf, function(math.copysign(1, point)))

    def image(low: float, high: float) -> Interval:
        values = [value_at(low), value_at(high), *[value_at(0)] * (turns_at_0 and low < 0 < high)]
        return min(values), max(values)

    # The moments come from quadrature, as if x were normal.
    (low, high), sd = x.reach, math.sqrt(x.variance)
    weights: dict[float, float] = {}  # most nodes lie out of reach, and so fall on its ends
    for z, weight in _NORMAL_NODES if sd else [(0.0, 1.0)]:
        at = x.mean + z * sd
        at = low if at < low else high if at > high else at
        weights[at] = weights.get(at, 0) + weight
    values = [-HUGE if y < -HUGE else HUGE if y > HUGE else y for y in map(value_at, weights)]
    mean = sum(map(mul, weights.values(), values))
    variance = sum(map(mul, weights.values(), [(y - mean) ** 2 for y in values]))
    return extent(image(*x.limits), image(low, high), mean, variance)


def larger(x: Extent, y: Extent) -> Extent:
    limits = max(x.limits[0], y.limits[0]), max(x.limits[1], y.limits[1])
    reach = max(x.reach[0], y.reach[0]), max(x.reach[1], y.reach[1])
    return extent(limits, reach, max(x.mean, y.mean), max(x.variance, y.variance))


def smaller(x: Extent, y: Extent) -> Extent:
    return negate(larger(negate(x), negate(y)))


def total(item: Extent, count: Extent) -> Extent:
    """The sum of `count` independent items."""
    mean = count.mean * item.mean
    variance = count.mean * item.variance + count.variance * item.mean * item.mean
    # As in Bernstein's inequality: many items are not all extreme at once.
    radius = SIGMAS * math.sqrt(variance) + item.width
    low, high = times(item.reach, count.reach)
    reach = max(low, mean - radius), min(high, mean + radius)
    return extent(times(item.limits, count.limits), reach, mean, variance)


def product(item: Extent, count: int) -> Extent:
    """The product of `count` independent items, by repeated squaring."""
    if count <= 1:
        return item if count else exactly(1)
    half = product(item, count // 2)
    return multiply(multiply(half, half), product(item, count % 2))
