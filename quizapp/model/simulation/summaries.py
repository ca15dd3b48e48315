"""Running summaries of outcomes, in memory that does not grow with the trials."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from quizapp.model.simulation.estimate import Interval
from quizapp.model.simulation.vector.values import Array


@dataclass(frozen=True)
class Reading:
    value: float
    standard_error: float
    within: Callable[[float], Interval]
    # The effective sample size of the standard error. If it is small, the error is unreliable.
    effective_trials: float


# Each report is a smooth function of the means of these products of the outcomes.
_PRODUCTS: dict[str, tuple[tuple[int, ...], ...]] = {
    "mean": ((0,),),
    "variance": ((0,), (0, 0)),
    "sd": ((0,), (0, 0)),
    "ratio": ((0,), (1,)),
    "covariance": ((0,), (1,), (0, 1)),
    "correlation": ((0,), (1,), (0, 1), (0, 0), (1, 1)),
}
_CLEAR_OF_ZERO = 5  # standard errors; with a divisor any nearer, a ratio has no finite interval


class Moments:
    """Every report but the median, with its standard error by the delta method."""

    def __init__(self, report: str) -> None:
        self.report = report
        self.products = _PRODUCTS[report]
        self.count = 0
        # Outcomes are centred and scaled by the first batch, so that their powers keep precision.
        self.centres: list[float] = []
        self.units: list[float] = []
        self.sums = np.zeros(len(self.products))
        self.cross = np.zeros((len(self.products), len(self.products)))
        self.squares = self.fourths = 0.0  # of each trial's influence on the answer

    @np.errstate(all="ignore")
    def add(self, outcomes: list[Array], extremes: list[Interval]) -> None:
        size = len(outcomes[0])
        self.count += size
        outcomes, weights = _value_counts(outcomes, extremes[0])
        if not self.centres:
            self.centres = [
                (float(x.sum(dtype=float)) if weights is None else _dot(x, weights)) / size
                for x in outcomes
            ]
            self.units = [high - low or abs(low) or 1 for low, high in extremes]
        scaled = [
            np.subtract(x, c, dtype=float) for x, c in zip(outcomes, self.centres, strict=True)
        ]
        for column, unit in zip(scaled, self.units, strict=True):
            column *= 1 / unit
        terms = [scaled[p[0]] * scaled[p[1]] if p[1:] else scaled[p[0]] for p in self.products]
        for i, term in enumerate(terms):
            weighted = term if weights is None else term * weights
            self.sums[i] += weighted.sum()
            for j in range(i + 1):
                self.cross[j, i] = self.cross[i, j] = self.cross[i, j] + _dot(weighted, terms[j])
        if (found := self._value()) is None:
            return
        gradient = found[1] / (np.abs(found[1]).max() or 1)
        influence = terms[0]
        if gradient[0] != 1:
            influence *= gradient[0]
        for term, derivative in zip(terms[1:], gradient[1:], strict=True):
            term *= derivative
            influence += term
        influence -= _dot(gradient, self.sums) / self.count
        influence *= influence
        weighted = influence if weights is None else influence * weights
        self.squares += float(weighted.sum())
        self.fourths += _dot(weighted, influence)

    def _value(self) -> tuple[float, Array] | None:
        """The report, and its derivative with respect to each product's mean."""
        means, units, centres = self.sums / self.count, self.units, self.centres
        x = means[0]
        if self.report == "mean":
            return centres[0] + x * units[0], np.array(units)
        if self.report == "ratio":
            top, bottom = np.array(centres) + means * units
            if abs(bottom) <= 1e-12 * units[1]:
                return None
            return top / bottom, np.array([1, -top / bottom]) * units / bottom
        unbiased = self.count / max(self.count - 1, 1)
        if self.report in ("variance", "sd"):
            variance, gradient = max(means[1] - x * x, 0) * unbiased, np.array([-2 * x, 1])
            if self.report == "variance":
                return variance * units[0] * units[0], gradient * units[0] * units[0]
            sd = math.sqrt(variance)
            return sd * units[0], gradient * units[0] / (2 * sd or 1)
        y = means[1]
        covariance, gradient = means[2] - x * y, np.array([-y, -x, 1])
        if self.report == "covariance":
            return covariance * unbiased * units[0] * units[1], gradient * units[0] * units[1]
        xx, yy = means[3] - x * x, means[4] - y * y
        if min(xx, yy) <= 1e-20:
            return None
        r = covariance / math.sqrt(xx * yy)
        gradient = np.append(gradient, [0, 0]) / math.sqrt(xx * yy)
        return r, gradient - r / 2 * np.array([-2 * x / xx, -2 * y / yy, 0, 1 / xx, 1 / yy])

    @np.errstate(all="ignore")
    def read(self) -> Reading | None:
        """None where the report has no value, as with a ratio whose divisor may be 0."""
        found = self._value()
        if found is None:
            return None
        value, gradient = float(found[0]), found[1]
        size, count = float(np.abs(gradient).max()) or 1, self.count
        means = self.sums / count
        covariances = self.cross / count - np.outer(means, means)
        if self.report == "ratio":
            divisor = self.centres[1] / self.units[1] + means[1]
            if divisor * divisor * count < _CLEAR_OF_ZERO**2 * covariances[1, 1]:
                return None
        variance = float((np.outer(gradient / size, gradient / size) * covariances).sum())
        error = size * math.sqrt(max(variance, 0) / max(count - 1, 1))
        effective_trials = self.squares * self.squares / self.fourths if self.fourths else 0.0
        # The delta method's second-order term. For the variance of a fair coin it is the only one.
        curvature = 0.0 if self.report == "mean" else self._curvature(covariances) / count
        if not all(map(math.isfinite, (value, error, effective_trials, curvature))):
            return Reading(0, math.inf, lambda _: (-math.inf, math.inf), 0)

        def within(z: float) -> Interval:
            # As in Wilson's interval, allow for the error having been underestimated.
            skew = z / (2 * math.sqrt(max(effective_trials, 1)))
            margin = z * error * (skew + math.hypot(1, skew)) + (1 + z * z) * curvature
            return value - margin, value + margin

        return Reading(value, math.hypot(error, curvature), within, effective_trials)

    def means_and_sds(self) -> list[tuple[float, float]]:
        """Of each value that the model returns."""
        means = self.sums / self.count
        variances = np.maximum(self.cross.diagonal() / self.count - means * means, 0)
        return [
            (centre + float(mean) * unit, math.sqrt(variance) * unit)
            for centre, unit, mean, variance in zip(
                self.centres, self.units, means, variances, strict=False
            )
        ]

    def _curvature(self, covariances: Array) -> float:
        sds = [unit * math.sqrt(max(covariances[i, i], 0)) for i, unit in enumerate(self.units)]
        if self.report == "ratio":
            top, bottom = np.array(self.centres) + self.sums / self.count * self.units
            return float((sds[0] + abs(top / bottom) * sds[1]) * sds[1] / bottom / bottom)
        return {"sd": sds[0], "correlation": 0.0}.get(self.report, sds[0] * sds[-1])


def _dot(a: Array, b: Array) -> float:
    # Not np.dot, whose threads would make the last digits depend on the machine.
    return float(np.einsum("i,i", a, b))


def _value_counts(outcomes: list[Array], extremes: Interval) -> tuple[list[Array], Array | None]:
    """A column of small whole numbers as its values and their counts, which is far less work."""
    column = outcomes[0]
    if len(outcomes) > 1 or column.itemsize > 2 or column.size < 2_000:
        return outcomes, None
    low, high = map(int, extremes)
    values = np.arange(low, high + 1)
    if high - low < 8:
        counts = np.array([np.count_nonzero(column == value) for value in values.tolist()])
    else:
        counts = np.bincount(np.subtract(column, low, dtype=np.intp))
    return [values], counts.astype(float)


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
