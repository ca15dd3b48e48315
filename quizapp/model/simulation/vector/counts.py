"""Binomial and Poisson draws with fixed parameters, by inverting a table of their chances."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from quizapp.model.simulation.vector.bits import Source
from quizapp.model.simulation.vector.values import Array, narrowest

_CELL_BITS = 14
_CELLS = 2**_CELL_BITS
_FEWEST = 1_000  # draws that repay building a table
_MOST_VARIANCE = 300**2
_SAMPLED, _MOST_RATES = 100, 8


class GuideTable:
    """Draws values by their weights. The unit interval is cut into cells, most of one value."""

    def __init__(self, weights: Array, first: int = 0) -> None:
        """The values are `first` and the whole numbers after it."""
        totals = weights.cumsum()
        edges = totals / totals[-1] * _CELLS
        places = np.arange(len(edges), dtype=narrowest(0, len(edges)))
        ends = np.ceil(edges).astype(np.intp)
        self.first = first
        self.edges = edges[:-1]  # where each value gives way to the next, counted in cells
        # Each cell's place among the values, or −1 if it has several.
        self.cells = places.repeat(ends - np.concatenate(([0], ends[:-1])))
        self.cells[edges[edges < _CELLS].astype(np.intp)] = -1

    def draw(self, source: Source, count: int) -> Array:
        cells = source.raw(count, 2) >> (16 - _CELL_BITS)
        places = self.cells.take(cells, mode="wrap")
        mixed = (places < 0).nonzero()[0]
        darts = cells[mixed] + source.random.random(mixed.size)
        places[mixed] = self.edges.searchsorted(darts, side="right")
        if not self.first:
            return places
        values: Array = np.add(places, self.first, dtype=narrowest(0, self.first + len(self.edges)))
        return values


def _table(
    mean: float, variance: float, most: float, ratio: Callable[[Array], Array]
) -> GuideTable:
    """`ratio(k)` is P(k + 1) / P(k). Values too rare for a float's digits to reach are left out."""
    reach = 10 * math.sqrt(variance) + 30  # by Bernstein's inequality, a chance below 1e-19
    first, last = max(math.floor(mean - reach), 0), min(math.ceil(mean + reach), most)
    logs = np.append(0, np.log(ratio(np.arange(first, last, dtype=float))).cumsum())
    return GuideTable(np.exp(logs - logs.max()), first)


@lru_cache(maxsize=64)
def _binomial_table(n: int, p: float) -> GuideTable:
    return _table(n * p, n * p * (1 - p), n, lambda k: (n - k) / (k + 1) * (p / (1 - p)))


@lru_cache(maxsize=64)
def _poisson_table(rate: float) -> GuideTable:
    return _table(rate, rate, math.inf, lambda k: rate / (k + 1))


def binomials(source: Source, count: int, n: int, p: float) -> Array:
    if count < _FEWEST or n > 2**40 or not 1e-9 < n * p * (1 - p) < _MOST_VARIANCE:
        return source.random.binomial(n, p, count)
    return _binomial_table(n, p).draw(source, count)


def poissons(source: Source, count: int, rate: float) -> Array:
    if count < _FEWEST or not 1e-9 < rate < _MOST_VARIANCE:
        return source.random.poisson(rate, count)
    return _poisson_table(rate).draw(source, count)


def mixed_poissons(source: Source, rates: Array) -> Array:
    """One for each rate. A mixture has only a few rates, and each of those gets its table."""
    common = np.unique(rates[:: len(rates) // _SAMPLED + 1])
    if len(common) > _MOST_RATES or len(rates) < _FEWEST * len(common):
        return source.random.poisson(rates)
    values = np.full(len(rates), -1)
    for rate in common.tolist():
        places = (rates == rate).nonzero()[0]
        values[places] = poissons(source, len(places), rate)
    others = (values < 0).nonzero()[0]
    values[others] = source.random.poisson(rates[others])
    return values
