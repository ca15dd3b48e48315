"""Turns batches of trials into an estimate, or into the reason that there is none."""

import math
from functools import partial
from typing import Any

from quizapp.model.checker.program import Program
from quizapp.model.language import listed
from quizapp.model.simulation.estimate import Estimate, Interval
from quizapp.model.simulation.summaries import Median, Moments, Reading, Summary
from quizapp.model.simulation.vector.batch import Batch
from quizapp.model.simulation.vector.values import Array
from quizapp.model.traversal import walk
from quizapp.model.tree import Assign, Call, Const, Draw, Expr, If, IfElse, Return, Scalar

_FEWEST_WITNESSES = 30
_ROUNDING = 1e-12  # outcomes this close, relative to their size, may all be the same number


class Tally:
    def __init__(self, program: Program) -> None:
        self.report = program.report
        self.is_random = bool(program.draws)
        # Whether the answer is the chance of an event, so that no outcome can be outside 0 to 1.
        self.is_chance = program.report == "mean" and all(
            value.type.scalar is Scalar.BOOL or (isinstance(value, Const) and value.value in (0, 1))
            for node in walk(program.body)
            if isinstance(node, Return)
            for value in node.values
        )
        self._prize = float(min(_largest_prize(program), 1e300))
        self.trials = self.kept = self.unfinished = 0
        self._stopped_at: int | None = None
        self._summary: Summary = Median() if self.report == "median" else Moments(self.report)
        # For each column: the extremes seen, and those that its arithmetic could have reached.
        self._seen: list[Interval] = []
        self._possible: list[Interval] = []
        self._sample: list[Array] = []

    def add(self, batch: Batch) -> None:
        self.trials += batch.trials
        self.unfinished += batch.unfinished
        self._stopped_at = batch.stopped_at
        if batch.outcomes:
            if self.kept < 1_000:
                self._sample = batch.outcomes
            self.kept += len(batch.outcomes[0])
            seen = [(float(column.min()), float(column.max())) for column in batch.outcomes]
            self._seen, self._possible = (
                _hull(self._seen, seen),
                _hull(self._possible, batch.bounds),
            )
            self._summary.add(batch.outcomes)

    @property
    def scale(self) -> float:
        """The outcomes' standard deviation, in the units of the report."""
        sds = [float(column.std()) for column in self._sample]
        if self.report == "ratio":
            return sds[0] / (abs(float(self._sample[1].mean())) or math.inf)
        if self.report in ("variance", "covariance"):
            return sds[0] * sds[-1]
        return 1.0 if self.report == "correlation" else sds[0]

    @property
    def unseen(self) -> float:
        """How far the answer could be moved by extreme outcomes too rare to have turned up."""
        if self.report == "median" or self.is_chance or not self.is_random:
            return 0.0
        beyond = [
            max(seen[0] - possible[0], possible[1] - seen[1], self._prize - (seen[1] - seen[0]), 0)
            for seen, possible in zip(self._seen, self._possible, strict=True)
        ]
        shift = max(beyond) * 12 / self.kept  # an event this likely is missed once in 160,000 runs
        if self.report in ("mean", "ratio"):
            return shift
        if self.report == "sd":
            return min(math.sqrt(shift * max(beyond)), shift * max(beyond) / (self.scale or 1e-300))
        if self.report == "correlation":
            sds = [float(column.std()) or 1e-300 for column in self._sample]
            return max(far / sd for far, sd in zip(beyond, sds, strict=True)) ** 2 * 12 / self.kept
        return shift * max(beyond)

    def point(self) -> tuple[int, float, float] | None:
        """The estimate so far, however rough."""
        reading = self._summary.read() if self.kept > 1 else None
        if reading is None or not math.isfinite(reading.standard_error):
            return None
        return self.trials, reading.value, reading.standard_error

    def estimate(self) -> Estimate:
        if self.unfinished:
            where = f" in the loop on line {self._stopped_at}" if self._stopped_at else ""
            return self._without_value(
                f"some of {self.trials:,} trials were still unfinished{where} at "
                "the limit on steps, and leaving them out would bias the answer: the loop may "
                "never end, or its length may be heavy-tailed"
            )
        if not self.kept:
            return self._without_value(
                f"`given` kept none of {self.trials:,} trials: its condition is impossible or "
                "too rare to estimate"
            )
        reading = self._summary.read()
        if reading is None:
            return self._without_value(
                "the ratio cannot be estimated, as the second mean is 0 or too near it to tell"
                if self.report == "ratio"
                else f"the {self.report} is undefined, as a value never varied"
            )
        if not self.is_random:
            point = (reading.value, reading.value) if self.report != "median" else self._seen[0]
            return Estimate(point[0], 0.0, self.trials, self.kept, (), lambda _: point)
        if self.is_chance:
            return self._chance(reading)
        return self._judged(reading)

    def _without_value(self, warning: str) -> Estimate:
        return Estimate(None, None, self.trials, self.kept, (warning,), None, self.unfinished)

    def _chance(self, reading: Reading) -> Estimate:
        hits = round(reading.value * self.kept)
        within = partial(_binomial_interval, hits, self.kept)
        rarer = min(hits, self.kept - hits)
        count = "none" if not hits else "all" if not rarer else f"{hits:,}"
        rare = "too rare" if rarer == hits else "failures are too rare"
        seen = f"the event happened in {count} of the {self.kept:,} trials"
        if not rarer:
            warning = f"{rare} to estimate: {seen}"
            return Estimate(None, None, self.trials, self.kept, (warning,), within)
        warnings = (f"{rare} to estimate well: {seen}",) if rarer < _FEWEST_WITNESSES else ()
        value = hits / self.kept
        return Estimate(value, reading.standard_error, self.trials, self.kept, warnings, within)

    def _judged(self, reading: Reading) -> Estimate:
        steady = [low for low, high in self._seen if high - low <= _ROUNDING * abs(high)]
        if self.kept < 3 * _FEWEST_WITNESSES:
            cause = "`given` kept" if self.kept < self.trials else "there were"
            return self._without_value(f"too few to estimate from: {cause} only {self.kept} trials")
        varying = len(self._seen) - len(steady)
        if varying < {"median": 0, "covariance": 2}.get(self.report, 1):
            return self._without_value(
                f"all {self.kept:,} trials gave {steady[0]:.12g}: either the outcome is constant, "
                "or any other is too rare to estimate"
            )
        # Outcomes tied together exactly, as x and 2x are, leave only rounding as their error.
        tied = self.report in ("correlation", "ratio") and reading.standard_error < 1e-9 * abs(
            reading.value
        )
        # A heavy tail can look tame until its first outlier, so a long run must show more.
        if reading.witnesses < min(max(self.kept / 100, _FEWEST_WITNESSES), 100) and not tied:
            cause = "too few trials" if self.kept < 2_000 else "driven by rare outcomes"
            return self._without_value(
                f"heavy-tailed, or {cause}: a handful of the {self.kept:,} trials decide the "
                f"{self.report}, so it cannot be estimated and may be infinite"
            )
        return Estimate(
            reading.value, reading.standard_error, self.trials, self.kept, (), reading.within
        )


def _largest_prize(program: Program) -> Any:
    """The largest constant that only some trials meet, as in `10**9 if flip(p) else 0`."""
    found: list[Expr] = []
    for node in walk(program.body):
        match node:
            case IfElse(then=then, otherwise=otherwise):
                found += then, otherwise
            case Call("*", args) if any(arg.type.scalar is Scalar.BOOL for arg in args):
                found += args
            case Draw("choice", (items, _)):
                found.append(items)
            case If(then=yes, otherwise=no):
                for step in (*yes, *no):
                    values = step.values if isinstance(step, Return) else ()
                    for value in (step.value,) if isinstance(step, Assign) else values:
                        found += (
                            value.args
                            if isinstance(value, Call) and value.function in "+-"
                            else (value,)
                        )
    sizes = (abs(x) for node in found if isinstance(node, Const) for x in listed(node.value))
    return max(sizes, default=0)


def _hull(old: list[Interval], new: list[Interval]) -> list[Interval]:
    return [(min(a[0], b[0]), max(a[1], b[1])) for a, b in zip(old or new, new, strict=True)]


def _binomial_interval(hits: int, trials: int, z: float) -> Interval:
    """The chances that a likelihood-ratio test accepts, which holds up where hits are few."""

    def too_far(p: float, seen: float) -> bool:
        sides = (seen, p), (1 - seen, 1 - p)
        return 2 * trials * sum(a * math.log(a / b) for a, b in sides if a) > z * z

    def limit(count: float, outside: float) -> float:
        inside = seen = min(max(count / trials, 0), 1)
        for _ in range(60):
            middle = (inside + outside) / 2
            if middle in (0, 1):
                break
            inside, outside = (inside, middle) if too_far(middle, seen) else (middle, outside)
        return outside

    return limit(hits - 0.5, 0.0), limit(hits + 0.5, 1.0)
