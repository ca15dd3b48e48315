"""A Bayesian logistic regression that takes one answer at a time.

The belief about the weights is a multivariate normal. After each answer it becomes the normal with
the exact posterior's mean and covariance (assumed-density filtering).
"""

from collections.abc import Mapping
from math import exp

Loadings = Mapping[str, float]  # a weighted sum of the weights, by name

# Gauss–Hermite quadrature: points and masses that stand in for the standard normal.
_HALF = [(1.154405395, 0.2401231786), (2.366759411, 0.03075712397), (3.750439718, 0.000548268856)]
_NORMAL = [(0.0, 16 / 35), *_HALF, *((-z, mass) for z, mass in _HALF)]


def logistic(x: float) -> float:
    return 1 / (1 + exp(-x))


class Belief:
    def __init__(self, prior_variances: Mapping[str, float]) -> None:
        """At first the weights are independent, each with mean 0."""
        self._index = {name: at for at, name in enumerate(prior_variances)}
        self._prior = [
            [variance * (name == other) for other in prior_variances]
            for name, variance in prior_variances.items()
        ]
        self._means = [0.0] * len(prior_variances)
        self._covariances = [row.copy() for row in self._prior]

    def mean(self, loadings: Loadings) -> float:
        return sum([load * self._means[self._index[name]] for name, load in loadings.items()])

    def variance(self, loadings: Loadings) -> float:
        return self._combine(loadings, self._covariance_with(loadings))

    def observe(
        self,
        loadings: Loadings,
        *,
        offset: float,
        noise: float,
        guess: float,
        right: float,
        wrong: float,
    ) -> None:
        """Take in `right` successes and `wrong` failures, which may be fractions.

        The log odds of knowing are the weighted sum, plus `offset`, plus normal noise of variance
        `noise`. Someone who does not know is still right with probability `guess`.
        """
        shared = self._covariance_with(loadings)
        centre = self.mean(loadings) + offset
        spread = (self._combine(loadings, shared) + noise) ** 0.5
        total = first = second = 0.0
        for z, mass in _NORMAL:
            miss = (1 - guess) * logistic(-centre - spread * z)
            mass *= (1 - miss) ** right * miss**wrong
            total += mass
            first += mass * z
            second += mass * z * z
        shift = first / total
        step, shrink = shift / spread, (1 - second / total + shift**2) / spread**2
        self._means = [mean + step * s for mean, s in zip(self._means, shared, strict=True)]
        self._covariances = [
            [value - scale * s for value, s in zip(row, shared, strict=True)]
            for row, scale in zip(self._covariances, [shrink * s for s in shared], strict=True)
        ]

    def drift(self, name: str, variance: float) -> None:
        """The weight takes one step of a random walk."""
        at = self._index[name]
        self._covariances[at][at] += variance

    def fade(self, kept: float) -> None:
        """Go part of the way back to the prior: all the way when `kept` is 0."""
        self._means = [kept * mean for mean in self._means]
        self._covariances = [
            [prior + kept**2 * (value - prior) for value, prior in zip(row, priors, strict=True)]
            for row, priors in zip(self._covariances, self._prior, strict=True)
        ]

    def _covariance_with(self, loadings: Loadings) -> list[float]:
        shared = [0.0] * len(self._means)
        for name, load in loadings.items():
            row = self._covariances[self._index[name]]
            shared = [s + load * value for s, value in zip(shared, row, strict=True)]
        return shared

    def _combine(self, loadings: Loadings, values: list[float]) -> float:
        return sum([load * values[self._index[name]] for name, load in loadings.items()])
