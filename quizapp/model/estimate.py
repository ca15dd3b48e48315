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
    # The interval at a given z-score. A rare event has one, though it has no value.
    within: Callable[[float], Interval] | None = field(default=None, repr=False, compare=False)

    def interval(self, level: float = 0.95) -> Interval | None:
        return self.within(NormalDist().inv_cdf((1 + level) / 2)) if self.within else None

    def __str__(self) -> str:
        """The value and its 95% margin, to the digits that the margin justifies."""
        if self.value is None:
            return "no estimate"
        low, high = self.interval() or (self.value, self.value)
        margin = max(self.value - low, high - self.value)
        if margin <= 1e-10 * abs(self.value) or not math.isfinite(margin):
            return f"{self.value:.10g}"
        places = 1 - math.floor(math.log10(margin))
        if not -9 < places < 10:
            digits = max(places + math.floor(math.log10(abs(self.value) or margin)), 1)
            return f"{self.value:.{digits}e} ± {margin:.1e}"
        shown = (f"{round(x, places):z.{max(places, 0)}f}" for x in (self.value, margin))
        return " ± ".join(shown)
