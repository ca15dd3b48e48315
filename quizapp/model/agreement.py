"""Checks a formula's answer against a model of the same story."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from quizapp.model.estimate import Estimate
from quizapp.model.program import Program
from quizapp.model.simulate import Simulation
from quizapp.solver.display import format_decimal
from quizapp.solver.numbers import Number, to_float

Status = Literal["exact", "agrees", "inconclusive", "disagrees"]

PRECISION = 0.02  # of the key
_AGREE_Z = 3.8906  # 99.99%
_SUSPECT_Z = 3.5
_CONFIRM_Z = 5.0
_FIRST_TRIALS = 20_000
_MOST_TRIALS = 200_000_000
_STEPS = 1_500_000_000
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Comparison:
    status: Status
    message: str
    found: Number | None  # the model's answer


def compare(
    program: Program, key: Number, *, slack: Number = 0, seed: int = 0, threads: int | None = 1
) -> Comparison:
    """Raises ModelError. `slack` is how far off an approximate key may be."""
    return compare_by_simulation(program, key, slack=slack, seed=seed, threads=threads)


class _Finding(Enum):
    CLOSE = auto()
    APART = auto()
    UNSURE = auto()


def compare_by_simulation(
    program: Program, key: Number, *, slack: Number = 0, seed: int = 0, threads: int | None = 1
) -> Comparison:
    target, allowed = to_float(key), to_float(slack)
    first = _Test(Simulation(program, seed, threads=threads), target, allowed)
    finding = first.settle(_FIRST_TRIALS, _SUSPECT_Z)
    if finding is not _Finding.APART:
        return first.comparison(finding)
    # Each run looks at most 12 times. It suspects a right key under once in 150 runs, and a fresh
    # one confirms that under once in 100,000.
    second = _Test(Simulation(program, seed, stream=1, threads=threads), target, allowed)
    return second.comparison(second.settle(2 * first.simulation.tally.trials, _CONFIRM_Z))


class _Test:
    """One simulation, lengthened until it can tell whether the key is right."""

    def __init__(self, simulation: Simulation, key: float, slack: float) -> None:
        self.simulation = simulation
        self.key = key
        self.slack = slack
        self.doubt = ""

    @property
    def margin(self) -> float:
        """How close to the key the whole interval must be."""
        return max(self.slack, PRECISION * (abs(self.key) or self.simulation.tally.scale))

    def settle(self, trials: int, z: float) -> _Finding:
        simulation, tally = self.simulation, self.simulation.tally
        while True:
            for _ in simulation.extend(trials - tally.trials):
                if simulation.steps > 2 * _STEPS:
                    break
            estimate = tally.estimate()
            finding = self._finding(estimate, z)
            affordable = min(_MOST_TRIALS, int(tally.trials * _STEPS / simulation.steps))
            spent = tally.unfinished or not tally.is_random or affordable < 1.2 * tally.trials
            if finding is not _Finding.UNSURE or spent:
                return finding
            growth = self._growth(estimate)
            # With no hope of enough precision, look only long enough to catch a gross mistake.
            if growth * tally.trials > 5 * affordable and simulation.steps > _STEPS / 6:
                return finding
            trials = min(int(tally.trials * min(growth, 8)), affordable)

    def _finding(self, estimate: Estimate, z: float) -> _Finding:
        if estimate.within is None:
            return _Finding.UNSURE
        tally, key = self.simulation.tally, self.key
        rounding = _ROUNDING * (abs(key) or tally.scale)
        low, high = estimate.within(z)
        gap = max(low - key, key - high) - self.slack - rounding
        if gap > 0:
            unreached = self.simulation.unreached
            bounded = tally.is_chance or tally.report == "median" or not tally.is_random
            if unreached and not bounded:
                self.doubt = f"no trial reached line {min(unreached)}, which might explain the gap"
            elif gap <= tally.unseen and not tally.is_chance:
                self.doubt = "outcomes too rare to have turned up might explain the gap"
            else:
                return _Finding.APART
            return _Finding.UNSURE
        self.doubt = ""
        low, high = estimate.within(_AGREE_Z)
        inside = max(key - low, high - key) <= self.margin + rounding
        plausible = max(low - key, key - high) <= self.slack + rounding
        return _Finding.CLOSE if inside and plausible else _Finding.UNSURE

    def _growth(self, estimate: Estimate) -> float:
        """How many times as many trials should be precise enough."""
        if estimate.within is None or not self.margin:
            return math.inf if self.simulation.tally.trials > 5_000_000 else 4
        low, high = estimate.within(_AGREE_Z)
        return max(2.0, min((high - low) / 2 / (0.72 * self.margin), 1e6) ** 2)

    def comparison(self, finding: _Finding) -> Comparison:
        estimate = self.simulation.tally.estimate()
        message = f"the formula gives {format_decimal(self.key, 6)}"
        if estimate.value is not None:
            message += f" and the model {estimate}"
        elif finding is not _Finding.UNSURE and (interval := estimate.interval(0.9999)):
            message += f" and the model between {interval[0]:.6g} and {interval[1]:.6g}"
        if finding is _Finding.UNSURE:
            vague = f"{estimate.trials:,} trials cannot tell whether they are within 2%"
            reason = "; ".join(estimate.warnings) or self.doubt or vague
            return Comparison("inconclusive", f"{message}; {reason}", estimate.value)
        status: Status = "agrees" if finding is _Finding.CLOSE else "disagrees"
        return Comparison(status, message, estimate.value)
