"""A Bayesian logistic regression that takes one answer at a time.

The belief about the weights is a multivariate normal. After each answer it becomes the normal with
the exact posterior's mean and covariance (assumed-density filtering).

Plain lists and pasted quadrature constants keep NumPy out of Home's start-up.
"""

from collections.abc import Mapping
from itertools import product
from math import exp

Loadings = Mapping[str, float]  # a weighted sum of the weights, by name

# Gauss–Hermite quadrature: points and masses that stand in for the standard normal.
_HALF = [(1.154405395, 0.2401231786), (2.366759411, 0.03075712397), (3.750439718, 0.000548268856)]
_NORMAL = [(0.0, 16 / 35), *_HALF, *((-z, mass) for z, mass in _HALF)]


class Belief:
    def __init__(self, prior_variances: Mapping[str, float]) -> None:
        """At first the weights are independent, each with mean 0."""
        self._index = {name: at for at, name in enumerate(prior_variances)}
        # The matrices are flat, row after row, which is quicker to update.
        self._prior = [prior_variances[a] * (a == b) for a, b in product(self._index, repeat=2)]
        self._covariances = self._prior.copy()
        self._means = [0.0] * len(self._index)

    def mean(self, loadings: Loadings) -> float:
        return self._combine(loadings, self._means)

    def variance(self, loadings: Loadings) -> float:
        return self._combine(loadings, self._covariance_with(loadings))

    def observe(
        self,
        loadings: Loadings,
        *,
        offset: float,
        noise: float,
        guess: float,
        slip: float,
        right: float,
        wrong: float,
    ) -> None:
        """Take in `right` successes and `wrong` failures, which may be fractions.

        The log odds of knowing are the weighted sum, plus `offset`, plus normal noise of variance
        `noise`. Someone who does not know is still right with probability `guess`, and someone
        who knows is still wrong with probability `slip`.
        """
        shared = self._covariance_with(loadings)
        centre = self.mean(loadings) + offset
        spread = (self._combine(loadings, shared) + noise) ** 0.5
        total = first = second = 0.0
        for z, mass in _NORMAL:
            miss = slip + (1 - guess - slip) / (1 + exp(centre + spread * z))
            mass *= (1 - miss) ** right * miss**wrong
            total += mass
            first += mass * z
            second += mass * z * z
        shift = first / total
        step, shrink = shift / spread, (1 - second / total + shift**2) / spread**2
        self._means = [mean + step * s for mean, s in zip(self._means, shared, strict=True)]
        pairs = zip(self._covariances, product([shrink * s for s in shared], shared), strict=True)
        self._covariances = [value - a * b for value, (a, b) in pairs]

    def drift(self, name: str, variance: float) -> None:
        """The weight takes one step of a random walk."""
        self._covariances[self._index[name] * (len(self._means) + 1)] += variance

    def fade(self, kept: float) -> None:
        """Go part of the way back to the prior: all the way when `kept` is 0."""
        self._means = [kept * mean for mean in self._means]
        pairs, share = zip(self._covariances, self._prior, strict=True), kept**2
        self._covariances = [prior + share * (value - prior) for value, prior in pairs]

    def _covariance_with(self, loadings: Loadings) -> list[float]:
        size = len(self._means)
        shared = [0.0] * size
        for name, load in loadings.items():
            start = self._index[name] * size
            row = self._covariances[start : start + size]
            shared = [s + load * value for s, value in zip(shared, row, strict=True)]
        return shared

    def _combine(self, loadings: Loadings, values: list[float]) -> float:
        return sum([load * values[self._index[name]] for name, load in loadings.items()])
