"""Running summaries of outcomes, in memory that does not grow with the trials."""

import math
from collections.abc import Callable
from functools import partial
from operator import mul

import numpy as np
from msgspec import Struct

from quizapp.model.simulation.estimate import Interval
from quizapp.model.simulation.vector.values import Array


class Reading(Struct, frozen=True):
    value: float
    standard_error: float
    within: Callable[[float], Interval]
    # The effective sample size of the standard error. If it is small, the error is unreliable.
    effective_trials: float


# Each report is a smooth function of the means of these products of the outcomes.
_PRODUCTS: dict[str, tuple[tuple[int, ...], ...]] = {
    "variance": ((0,), (0, 0)),
    "sd": ((0,), (0, 0)),
    "ratio": ((0,), (1,)),
    "covariance": ((0,), (1,), (0, 1)),
    "correlation": ((0,), (1,), (0, 1), (0, 0), (1, 1)),
}
_CLEAR_OF_ZERO = 5  # standard errors; with a divisor any nearer, a ratio has no finite interval


class Mean:
    """By Chan's update of the sum of squared deviations, which keeps its precision."""

    def __init__(self) -> None:
        self.count = 0
        self.mean = self.unit = 0.0
        self.spread = 0.0  # the sum of squared deviations from the mean, in units
        self.squares = self.fourths = 0.0  # of deviations from the mean as it stood at the time

    @np.errstate(all="ignore")
    def add(self, outcomes: list[Array], extremes: list[Interval]) -> None:
        (low, high), size = extremes[0], len(outcomes[0])
        if not self.unit:  # which is 1 unless fourth powers could leave the range of floats
            self.unit = high - low or abs(low)
            self.unit = 1.0 if 1e-20 < self.unit < 1e20 else self.unit or 1.0
        (column,), weights = _value_counts(outcomes, (low, high))
        column = column.astype(float, copy=False)
        earlier, self.count = self.count, self.count + size
        step = (_sum(column, weights) / size - self.mean) * (size / self.count)
        self.mean += step
        deviations = column - self.mean
        if self.unit != 1:
            deviations /= self.unit
        deviations *= deviations
        squares = _sum(deviations, weights)
        deviations *= deviations
        self.squares += squares
        self.fourths += _sum(deviations, weights)
        self.spread += squares + (earlier and earlier * (step / self.unit) * (step / self.unit))

    def read(self) -> Reading:
        error = self.means_and_sds()[0][1] / math.sqrt(max(self.count - 1, 1))
        return _reading(self.mean, error, self.squares, self.fourths, curvature=0.0)

    def means_and_sds(self) -> list[tuple[float, float]]:
        return [(self.mean, math.sqrt(self.spread / self.count) * self.unit)]


def _reading(
    value: float, error: float, squares: float, fourths: float, curvature: float
) -> Reading:
    """`squares` and `fourths` are sums of powers of each trial's influence on the value."""
    effective_trials = squares * squares / fourths if fourths else 0.0
    if not all(map(math.isfinite, (value, error, effective_trials, curvature))):
        return Reading(0, math.inf, lambda _: (-math.inf, math.inf), 0)

    def within(z: float) -> Interval:
        # As in Wilson's interval, allow for the error having been underestimated.
        skew = z / (2 * math.sqrt(max(effective_trials, 1)))
        margin = z * error * (skew + math.hypot(1, skew)) + (1 + z * z) * curvature
        return value - margin, value + margin

    return Reading(value, math.hypot(error, curvature), within, effective_trials)


class Moments:
    """Every other report but the median, with its standard error by the delta method."""

    def __init__(self, report: str) -> None:
        self.report = report
        self.products = _PRODUCTS[report]
        self.count = 0
        # Outcomes are centred and scaled by the first batch, so that their powers keep precision.
        self.centres: list[float] = []
        self.units: list[float] = []
        self.sums = [0.0] * len(self.products)
        self.cross = [[0.0] * len(self.products) for _ in self.products]
        self.squares = self.fourths = 0.0  # of each trial's influence on the answer

    @np.errstate(all="ignore")
    def add(self, outcomes: list[Array], extremes: list[Interval]) -> None:
        size = len(outcomes[0])
        self.count += size
        outcomes, weights = _value_counts(outcomes, extremes[0])
        columns = [column.astype(float, copy=False) for column in outcomes]
        if not self.centres:
            self.centres = [_sum(x, weights) / size for x in columns]
            self.units = [high - low or abs(low) or 1 for low, high in extremes]
        scaled = [x - centre for x, centre in zip(columns, self.centres, strict=True)]
        for column, unit in zip(scaled, self.units, strict=True):
            column *= 1 / unit
        terms = [scaled[p[0]] * scaled[p[1]] if p[1:] else scaled[p[0]] for p in self.products]
        for i, term in enumerate(terms):
            weighted = term if weights is None else term * weights
            self.sums[i] += _sum(weighted)
            for j in range(i + 1):
                self.cross[j][i] = self.cross[i][j] = self.cross[i][j] + _sum(weighted, terms[j])
        if (found := self._value()) is None:
            return
        gradient, _ = _normalised(found[1])
        influence = terms[0]
        influence *= gradient[0]
        for term, derivative in zip(terms[1:], gradient[1:], strict=True):
            term *= derivative
            influence += term
        influence -= sum(map(mul, gradient, self.sums)) / self.count
        influence *= influence
        weighted = influence if weights is None else influence * weights
        self.squares += _sum(weighted)
        self.fourths += _sum(weighted, influence)

    def _mean(self, column: int) -> float:
        return self.centres[column] + self.sums[column] / self.count * self.units[column]

    def _covariance(self, i: int, j: int) -> float:
        """Of two of the scaled products."""
        count = self.count
        return self.cross[i][j] / count - self.sums[i] / count * (self.sums[j] / count)

    def _value(self) -> tuple[float, list[float]] | None:
        """The report, and its derivative with respect to each product's mean."""
        units = self.units
        if self.report == "ratio":
            top, bottom = self._mean(0), self._mean(1)
            if abs(bottom) <= 1e-12 * units[1]:
                return None
            return top / bottom, [units[0] / bottom, -top / bottom * units[1] / bottom]
        x, y, *means = [total / self.count for total in self.sums]
        unbiased = self.count / max(self.count - 1, 1)
        if self.report in ("variance", "sd"):
            variance, unit = max(y - x * x, 0) * unbiased, units[0]
            if self.report == "variance":
                return variance * unit * unit, [-2 * x * unit * unit, unit * unit]
            sd = math.sqrt(variance)
            return sd * unit, [slope * unit / (2 * sd or 1) for slope in (-2 * x, 1)]
        covariance = means[0] - x * y
        if self.report == "covariance":
            unit = units[0] * units[1]
            return covariance * unbiased * unit, [-y * unit, -x * unit, unit]
        xx, yy = means[1] - x * x, means[2] - y * y
        if min(xx, yy) <= 1e-20:
            return None
        spread = math.sqrt(xx * yy)
        r = covariance / spread
        of_means = [r * x / xx - y / spread, r * y / yy - x / spread]
        return r, [*of_means, 1 / spread, -r / 2 / xx, -r / 2 / yy]

    def read(self) -> Reading | None:
        """None where the report has no value, as with a ratio whose divisor may be 0."""
        if (found := self._value()) is None:
            return None
        value, (gradient, size), count = found[0], _normalised(found[1]), self.count
        if self.report == "ratio":
            divisor = self._mean(1) / self.units[1]
            if divisor * divisor * count < _CLEAR_OF_ZERO**2 * self._covariance(1, 1):
                return None
        slopes = list(enumerate(gradient))
        variance = sum([a * b * self._covariance(i, j) for i, a in slopes for j, b in slopes])
        error = size * math.sqrt(max(variance, 0) / max(count - 1, 1))
        # The delta method's second-order term. For the variance of a fair coin it is the only one.
        return _reading(value, error, self.squares, self.fourths, self._curvature() / count)

    def means_and_sds(self) -> list[tuple[float, float]]:
        """Of each value that the model returns."""
        return [
            (self._mean(i), math.sqrt(max(self._covariance(i, i), 0)) * unit)
            for i, unit in enumerate(self.units)
        ]

    def _curvature(self) -> float:
        found = self.means_and_sds()
        means, sds = [mean for mean, _ in found], [sd for _, sd in found]
        if self.report == "ratio":
            return (sds[0] + abs(means[0] / means[1]) * sds[1]) * sds[1] / means[1] / means[1]
        return {"sd": sds[0], "correlation": 0.0}.get(self.report, sds[0] * sds[-1])


def _normalised(gradient: list[float]) -> tuple[list[float], float]:
    """Over the size of its largest part, so that its square cannot overflow; and that size."""
    size = max(map(abs, gradient)) or 1
    return [slope / size for slope in gradient], size


def _sum(a: Array, b: Array | None = None) -> float:
    """Of the items, or of their products with `b`'s."""
    # Not np.dot, whose threads would make the last digits depend on the machine.
    return float(np.add.reduce(a) if b is None else np.einsum("i,i", a, b))


def _value_counts(outcomes: list[Array], extremes: Interval) -> tuple[list[Array], Array | None]:
    """A column of small whole numbers as its values and their counts, which is far less work."""
    column = outcomes[0]
    if len(outcomes) > 1 or column.itemsize > 2 or column.size < 2_000:
        return outcomes, None
    # Trials leave a loop in groups, so a count of its rounds comes in long runs of one value.
    if np.count_nonzero(changes := column[1:] != column[:-1]) < column.size / 50:
        edges = np.concatenate(([-1], changes.nonzero()[0], [changes.size]))
        return [column[edges[1:]]], (edges[1:] - edges[:-1]).astype(float)
    low, high = map(int, extremes)
    if high - low < min(column.size / 4_000, 20):
        counts = np.array([np.count_nonzero(column == x) for x in range(low, high + 1)])
    else:
        counts = np.bincount(np.subtract(column, low, dtype=np.intp))
    return [np.arange(low, high + 1.0)], counts.astype(float)


class Median:
    """Keeps only the outcomes near the middle, and counts those below them."""

    _KEEP = 12  # standard errors either side, so that the middle never drifts out

    def __init__(self) -> None:
        self.count = self.below = 0
        self.low, self.high = -math.inf, math.inf
        self.values: Array = np.zeros(0)
        self.counts: Array = np.zeros(0, np.int64)

    def add(self, outcomes: list[Array], _: list[Interval]) -> None:
        column = outcomes[0]
        self.count += len(column)
        self.below += int(np.count_nonzero(column < self.low))
        near = column[(column >= self.low) & (column <= self.high)]
        added, counts = np.unique(near, return_counts=True)
        values, places = np.unique(np.append(self.values, added), return_inverse=True)
        self.values = values
        self.counts = np.bincount(places, np.append(self.counts, counts)).astype(np.int64)
        self.low, self.high = self._order_statistics(
            self._KEEP, self.values, self._ranks(), self.count
        )
        self.below += int(self.counts[values < self.low].sum())
        kept = (values >= self.low) & (values <= self.high)
        self.values, self.counts = values[kept], self.counts[kept]

    def _ranks(self) -> Array:
        return np.cumsum(self.counts, dtype=np.int64) + np.int64(self.below)

    @staticmethod
    def _order_statistics(z: float, values: Array, ranks: Array, count: int) -> Interval:
        """The order statistics z standard errors from the middle, whatever the distribution."""
        margin = z * math.sqrt(count) / 2
        first, last = math.floor((count + 1) / 2 - margin), math.ceil((count + 1) / 2 + margin)
        low, high = values[np.minimum(np.searchsorted(ranks, [first, last]), len(values) - 1)]
        return float(low) if first >= 1 else -math.inf, float(high) if last <= count else math.inf

    def read(self) -> Reading:
        within = partial(
            self._order_statistics, values=self.values, ranks=self._ranks(), count=self.count
        )
        value = sum(within(0)) / 2
        low, high = within(4)
        # A discrete median may lie on a jump between two values; the error is then half the jump.
        jump = np.diff(self.values[(self.values >= low) & (self.values <= high)]).max(initial=0)
        return Reading(value, max((high - low) / 8, float(jump) / 2), within, self.count)
