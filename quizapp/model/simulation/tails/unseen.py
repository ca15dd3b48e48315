"""How far an estimate could be moved by large outcomes that its trials never met."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from quizapp.model.simulation.estimate import Interval
from quizapp.model.simulation.tails.extent import HUGE, Extent

# A foreseen range is often too wide, as its terms may cancel. It is believed where it exceeds the
# range seen by far more than that explains, or where its size is owed to a rare event.
_LARGE = 10  # times the range seen; anything nearer is covered by the sampling error
_VAST = 1_000
_RARE = 100  # standard deviations: so wide a range is reached once in 10,000 trials or less
# The factors by which a foreseen variance must exceed the sample's. A mean feels only its root.
_EXCESS_FOR_MEANS, _EXCESS_FOR_SPREADS = 4, 1.2
_NEGLIGIBLE = 0.01  # of the variance
_CAUTION = 2  # the foreseen variance is an estimate, and may fall short
_CAUTION_OF_SEARCH = 100  # a few weighted trials usually fall far short of their mean


class Column(NamedTuple):
    """One of the values that a model returns, as the trials found it."""

    seen: Interval
    mean: float
    sd: float


class Find(NamedTuple):
    """A trial of a search for rare outcomes."""

    outcomes: Sequence[float]
    weight: float  # its likelihood ratio: roughly, the chance of trials like it


class Tail(NamedTuple):
    """What the model allows beyond the outcomes of one column."""

    distance: float  # of the farthest outcome from those seen
    variance: float  # that the trials do not account for

    def shift(self, chance: float) -> float:
        """Of the mean, if so large a share of outcomes lie out there. By Cauchy–Schwarz."""
        return min(self.distance * chance, math.sqrt(self.variance * chance))

    def added_variance(self, chance: float) -> float:
        return min(self.distance * self.distance * chance, self.variance)


NO_TAIL = Tail(0.0, 0.0)


def _excess(report: str) -> float:
    return _EXCESS_FOR_MEANS if report in ("mean", "ratio") else _EXCESS_FOR_SPREADS


def rules_out_tail(report: str, column: Column, bound: Interval) -> bool:
    """Whether `tail_of` finds none in any extent whose reach is within `bound`."""
    seen_width = column.seen[1] - column.seen[0]
    rare_width = _RARE * math.sqrt(_excess(report)) * column.sd
    return bound[1] - bound[0] <= max(_LARGE * seen_width, min(rare_width, _VAST * seen_width))


def negligible_share(column: Column, bound: Interval) -> float:
    """So few of the trials add next to nothing to the variance, wherever in `bound` they lie."""
    return _NEGLIGIBLE * (column.sd / (bound[1] - bound[0])) ** 2


def is_accounted_for(report: str, column: Column, variance: float) -> bool:
    """Whether the trials show as much variance as is foreseen for all but a negligible share."""
    return variance <= (_excess(report) - 10 * _NEGLIGIBLE) * column.sd * column.sd


def tail_of(report: str, column: Column, foreseen: Extent) -> Tail:
    seen_width = column.seen[1] - column.seen[0]
    is_rare = foreseen.width > _RARE * math.sqrt(foreseen.variance)
    is_large = foreseen.width > (_LARGE if is_rare else _VAST) * seen_width
    seen_variance = column.sd * column.sd
    if not is_large or foreseen.variance <= _excess(report) * seen_variance:
        return NO_TAIL
    return Tail(foreseen.width - seen_width, _CAUTION * (foreseen.variance - seen_variance))


def tail_found(column: Column, index: int, finds: Sequence[Find], share_kept: float) -> Tail:
    """`index` says which of each trial's outcomes the column holds."""
    low, high = column.seen
    gaps = [(max(low - f.outcomes[index], f.outcomes[index] - high), f.weight) for f in finds]
    far = [(gap, weight) for gap, weight in gaps if gap > _LARGE * (high - low)]
    variance = max((gap * gap * weight for gap, weight in far), default=0) / share_kept
    return Tail(max((gap for gap, _ in far), default=0), _CAUTION_OF_SEARCH * variance)


def have_a_ceiling(finds: Sequence[Find]) -> bool:
    """Whether the most extreme trials end at one size, however hard they were pushed."""
    sizes = sorted((max(map(abs, find.outcomes)) for find in finds), reverse=True)
    return len(sizes) > 1 and sizes[0] < HUGE and sizes[1] > 0.99 * sizes[0]


def unseen_shift(
    report: str, columns: Sequence[Column], tails: Sequence[Tail], trials: int, z: float
) -> float:
    """The most that the report could be moved, with the confidence of a z-score."""
    chance = (z * z / 2 + 1) / trials  # anything likelier would have turned up; 3 / n at 95%
    shifts = [tail.shift(chance) for tail in tails]
    added = [tail.added_variance(chance) for tail in tails]
    x, y = columns[0], columns[-1]
    match report:
        case "mean":
            return shifts[0]
        case "variance":
            return added[0]
        case "sd":
            return math.sqrt(x.sd * x.sd + added[0]) - x.sd
        case "ratio":
            return (shifts[0] + abs(x.mean / y.mean) * shifts[1]) / abs(y.mean)
        case "covariance":
            crossed = shifts[0] * (y.seen[1] - y.seen[0]) + shifts[1] * (x.seen[1] - x.seen[0])
            return math.sqrt(added[0]) * math.sqrt(added[1]) + crossed
        case "correlation":
            return min(added[0] / x.sd / x.sd + added[1] / y.sd / y.sd, 2.0)
    raise ValueError(f"no large outcome moves a {report}")
