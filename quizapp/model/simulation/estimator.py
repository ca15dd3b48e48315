"""Turns batches of trials into an estimate, or into the reason that there is none."""

import math
from functools import cached_property, lru_cache, partial

import numpy as np

from quizapp.model.program import Program
from quizapp.model.simulation.estimate import Estimate, Interval
from quizapp.model.simulation.summaries import Mean, Median, Moments, Reading
from quizapp.model.simulation.tails.extent import hull
from quizapp.model.simulation.tails.foresight import Foresight
from quizapp.model.simulation.tails.unseen import Column, unseen_shift
from quizapp.model.simulation.vector.batch import Batch
from quizapp.model.simulation.vector.values import Array, extremes

_FEWEST_TRIALS = 30  # that an error may rest on
_ROUNDING = 1e-12  # outcomes this close, relative to their size, may all be the same number
_Z_95 = 1.96
_MISLEADING = 0.02  # of an estimate: unseen outcomes that could move it further leave it worthless
_POWER_TAIL_OCTAVES = 5  # a tail that fills so many doublings in size may have no mean


class Tally:
    """The trials run so far."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._foresight = Foresight(program)
        self.report = program.report
        self.is_random = bool(program.draws)
        self.trials = self.kept = self.unfinished = 0
        self._stopped_at: int | None = None
        self._summary = _summary_for(self.report)
        self._hits = 0  # all that a chance needs, so it leaves the summary empty
        self._estimate: Estimate | None = None
        self._seen: list[Interval] = []  # the extremes of each column
        self._sample: list[Array] = []

    def add(self, batch: Batch) -> None:
        self._estimate = None
        self.trials += batch.trials
        self.unfinished += batch.unfinished
        self._stopped_at = batch.stopped_at
        if batch.outcomes:
            if self.kept < 1_000:
                self._sample = batch.outcomes
            self.kept += len(batch.outcomes[0])
            if self.is_chance:
                self._hits += int(np.count_nonzero(batch.outcomes[0]))
                return
            seen = [(float(low), float(high)) for low, high in map(extremes, batch.outcomes)]
            self._seen = list(map(hull, zip(self._seen, seen, strict=False))) or seen
            self._summary.add(batch.outcomes, seen)

    @cached_property
    def is_chance(self) -> bool:
        """Whether the answer is the probability of an event: every outcome is 0 or 1."""
        if self.report != "mean" or self._program.returns_flags:
            return self.report == "mean"
        if not self._program.returns_whole_numbers:
            return False
        # Any other outcome settles it without the analysis, which is slow for a loop.
        may_be = all(low >= 0 and high <= 1 for low, high in map(extremes, self._sample))
        return may_be and self._foresight.is_0_or_1

    @property
    def is_certain(self) -> bool:
        """Whether the model's arithmetic allows only one outcome."""
        return self._foresight.is_constant

    @property
    def scale(self) -> float:
        """The outcomes' standard deviation, in the units of the report."""
        sds = [float(column.std()) for column in self._sample]
        if self.report == "ratio":
            return sds[0] / (abs(float(self._sample[1].mean())) or math.inf)
        if self.report in ("variance", "covariance"):
            return sds[0] * sds[-1]
        return 1.0 if self.report == "correlation" else sds[0]

    def point(self) -> tuple[int, float, float] | None:
        """The estimate so far, however rough."""
        if self.is_chance and self.kept > 1:
            return self.trials, self._hits / self.kept, self._error_of_chance()
        reading = self._summary.read() if self.kept > 1 else None
        if reading is None or not math.isfinite(reading.standard_error):
            return None
        return self.trials, reading.value, reading.standard_error

    def estimate(self) -> Estimate:
        self._estimate = self._estimate or self._estimated()
        return self._estimate

    def _estimated(self) -> Estimate:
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
        if self.is_chance:
            return self._chance() if self.is_random else self._certain(self._hits / self.kept)
        reading = self._summary.read()
        if reading is None:
            return self._without_value(
                "the ratio cannot be estimated, as the second mean is 0 or too near it to tell"
                if self.report == "ratio"
                else f"the {self.report} is undefined, as a value never varied"
            )
        if not self.is_random:
            return self._certain(self._seen[0][0] if self.report == "median" else reading.value)
        return self._checked(reading)

    def _certain(self, value: float) -> Estimate:
        return Estimate(value, 0.0, self.trials, self.kept, (), lambda _: (value, value))

    def _without_value(self, warning: str) -> Estimate:
        return Estimate(None, None, self.trials, self.kept, (warning,), None, self.unfinished)

    def _error_of_chance(self) -> float:
        chance = self._hits / self.kept
        return math.sqrt(chance * (1 - chance) / (self.kept - 1))

    def _chance(self) -> Estimate:
        hits = self._hits
        within = partial(_binomial_interval, hits, self.kept)
        rarer = min(hits, self.kept - hits)
        count = "none" if not hits else "all" if not rarer else f"{hits:,}"
        rare = "too rare" if rarer == hits else "failures are too rare"
        seen = f"the event happened in {count} of the {self.kept:,} trials"
        if not rarer:
            warning = f"{rare} to estimate: {seen}"
            return Estimate(None, None, self.trials, self.kept, (warning,), within)
        warnings = (f"{rare} to estimate well: {seen}",) if rarer < _FEWEST_TRIALS else ()
        value = hits / self.kept
        return Estimate(value, self._error_of_chance(), self.trials, self.kept, warnings, within)

    def _checked(self, reading: Reading) -> Estimate:
        constant = [low for low, high in self._seen if high - low <= _ROUNDING * abs(high)]
        if self.kept < 3 * _FEWEST_TRIALS:
            cause = "`given` kept" if self.kept < self.trials else "there were"
            return self._without_value(f"too few to estimate from: {cause} only {self.kept} trials")
        varying = len(self._seen) - len(constant)
        if varying < {"median": 0, "covariance": 2}.get(self.report, 1):
            return self._without_value(
                f"all {self.kept:,} trials gave {constant[0]:.12g}: either the outcome is "
                "constant, or any other is too rare to estimate"
            )
        # Outcomes tied together exactly, as x and 2x are, leave only rounding as their error.
        tied = self.report in ("correlation", "ratio") and reading.standard_error < 1e-9 * abs(
            reading.value
        )
        # A heavy tail can look tame until its first outlier, so a long run must show more.
        if reading.effective_trials < min(max(self.kept / 100, _FEWEST_TRIALS), 100) and not tied:
            return self._without_value(self._decided_by_a_few())
        return self._allowing_for_unseen(reading)

    def _decided_by_a_few(self) -> str:
        finding = f"a handful of the {self.kept:,} trials decide the {self.report}"
        if any(map(_has_power_tail, self._sample)) and not self._foresight.is_bounded:
            return f"heavy-tailed: {finding}, so it cannot be estimated and may be infinite"
        cause = "too few trials" if self.kept < 2_000 else "the outcomes that matter are too rare"
        return f"{cause} to estimate from: {finding}"

    def _allowing_for_unseen(self, reading: Reading) -> Estimate:
        """Widens the interval by what large outcomes that no trial met could do to it."""
        value, error, kept = reading.value, reading.standard_error, self.kept
        columns: list[Column] = []
        if not isinstance(self._summary, Median):
            moments = zip(self._seen, self._summary.means_and_sds(), strict=True)
            columns = [Column(seen, mean, sd) for seen, (mean, sd) in moments]
        tails = self._foresight.tails(columns, kept / self.trials)
        if not any(tail.distance for tail in tails):
            return Estimate(value, error, self.trials, kept, (), reading.within)
        shift = partial(unseen_shift, self.report, columns, tails, kept)

        def within(z: float) -> Interval:
            low, high = reading.within(z)
            return low - shift(z), high + shift(z)

        if shift(_Z_95) <= max(_Z_95 * error, _MISLEADING * abs(value)):
            return Estimate(value, error + shift(_Z_95) / _Z_95, self.trials, kept, (), within)
        warning = (
            f"too rare to estimate: the model allows outcomes far larger than any in {kept:,} "
            f"trials, and they may decide the {self.report}"
        )
        return Estimate(None, None, self.trials, kept, (warning,), within)


def _summary_for(report: str) -> Mean | Median | Moments:
    return Mean() if report == "mean" else Median() if report == "median" else Moments(report)


def _has_power_tail(column: Array) -> bool:
    """Whether the larger outcomes are spread over many orders of magnitude."""
    sizes = np.abs(column - np.median(column))
    large = sizes[sizes > np.quantile(sizes, 0.75)]
    return len(np.unique(np.floor(np.log2(large)))) >= _POWER_TAIL_OCTAVES


@lru_cache(maxsize=8)  # a test asks for the same interval several times
def _binomial_interval(hits: int, trials: int, z: float) -> Interval:
    """The chances that a likelihood-ratio test accepts, which holds up where hits are few."""

    def too_far(p: float, seen: float) -> bool:
        of_hits = seen and seen * math.log(seen / p)
        of_misses = (1 - seen) and (1 - seen) * math.log((1 - seen) / (1 - p))
        return 2 * trials * (of_hits + of_misses) > z * z

    def limit(count: float, outside: float) -> float:
        inside = seen = min(max(count / trials, 0), 1)
        while abs(outside - inside) > 1e-5 * abs(outside - seen):
            middle = (inside + outside) / 2
            if middle in (inside, outside):
                break
            inside, outside = (inside, middle) if too_far(middle, seen) else (middle, outside)
        return outside

    return limit(hits - 0.5, 0.0), limit(hits + 0.5, 1.0)
