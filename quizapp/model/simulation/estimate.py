"""A simulation's answer, and how far it can be trusted."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import NormalDist

Interval = tuple[float, float]


@dataclass(frozen=True)
class Estimate:
    """`value` is None where any number would mislead; `warnings` then says why.

    `trials` counts those run, and `kept` those that returned an outcome.
    """

    value: float | None
    standard_error: float | None
    trials: int
    kept: int
    warnings: tuple[str, ...] = ()
    # The interval at a given z-score. An event that never happened has one, but has no value.
    within: Callable[[float], Interval] | None = field(default=None, repr=False, compare=False)
    unfinished: int = 0

    def interval(self, level: float = 0.95) -> Interval | None:
        return self.within(NormalDist().inv_cdf((1 + level) / 2)) if self.within else None

    def span(self, level: float = 0.95) -> str:
        """The interval as `1.2 to 1.4`; empty if there is none or it has no width."""
        low, high = self.interval(level) or (0, 0)
        margin = (high - low) / 2
        return (
            f"{_rounded(low, margin)} to {_rounded(high, margin)}"
            if margin > 1e-10 * abs(high)
            else ""
        )

    def __str__(self) -> str:
        """The value and its 95% margin."""
        if self.value is None:
            return "no estimate"
        low, high = self.interval() or (self.value, self.value)
        margin = max(self.value - low, high - self.value)
        if margin <= 1e-10 * abs(self.value):
            return f"{self.value:.10g}"
        return f"{_rounded(self.value, margin)} ± {_rounded(margin, margin)}"


def _rounded(x: float, margin: float) -> str:
    """x, rounded to the place of the margin's second digit."""
    places = 1 - math.floor(math.log10(margin))
    if -9 < places < 10:
        return f"{round(x, places):z.{max(places, 0)}f}"
    return f"{x:.{min(max(places + math.floor(math.log10(abs(x) or margin)), 1), 15)}e}"
