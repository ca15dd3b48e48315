"""Checks a formula's answer against a model of the same story."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import Literal

from quizapp.model.checker.program import Program
from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import VERIFY_STEPS, NotExact
from quizapp.model.exact.solve import solve_exactly
from quizapp.model.simulation.estimate import Estimate
from quizapp.model.simulation.simulate import Simulation
from quizapp.solver.display import format_decimal, format_exact
from quizapp.solver.numbers import FormulaError, Number, to_float
from quizapp.solver.tolerance import Tolerance, same_number

Status = Literal["exact", "agrees", "inconclusive", "disagrees"]

PRECISION = 0.02  # of the key
_AGREE_LEVEL = 0.9999
_AGREE_Z = 3.8906
_SUSPECT_Z = 3.5
_CONFIRM_Z = 5.0
_FIRST_TRIALS = 20_000
_MOST_TRIALS = 200_000_000
_STEPS = 1_500_000_000
_GLANCE_TRIALS = 10_000
_GLANCE_STEPS = 60_000_000


@dataclass(frozen=True)
class Comparison:
    status: Status
    message: str
    found: Number | None  # the model's answer


def compare(
    program: Program, key: Number, *, slack: Number = 0, seed: int = 0, threads: int | None = 1
) -> Comparison:
    """Raises ModelError. `slack` is how far off an approximate key may be."""
    try:
        answer = solve_exactly(program, VERIFY_STEPS)
    except NotExact:
        return compare_by_simulation(program, key, slack=slack, seed=seed, threads=threads)
    equal = same_number(key, answer)
    if not equal and abs(Fraction(key) - Fraction(answer)) > slack:
        return Comparison("disagrees", _both(key, answer), answer)
    if doubt := _contradiction(program, answer, seed):
        message = f"the model solves to {_shown(answer)} but simulates to {doubt}"
        return Comparison("inconclusive", message, None)
    if equal:
        return Comparison("exact", f"the formula and the model both give {_shown(answer)}", answer)
    return Comparison("agrees", f"{_both(key, answer)}, which is within the tolerance", answer)


def _shown(x: Number, digits: int = 6) -> str:
    text = format_exact(x)
    if len(text) > 30 or isinstance(x, float):
        return format_decimal(x, digits)
    return f"{text} ≈ {format_decimal(x, digits)}" if "/" in text else text


def _both(key: Number, answer: Number) -> str:
    digits = next((d for d in (6, 12) if format_decimal(key, d) != format_decimal(answer, d)), 40)
    return f"the formula gives {_shown(key, digits)} and the model {_shown(answer, digits)}"


def _contradiction(program: Program, answer: Number, seed: int) -> Estimate | None:
    """A short simulation's estimate, if it is at odds with the exact solver's answer."""
    try:
        for stream, trials in (0, _GLANCE_TRIALS), (1, 20 * _GLANCE_TRIALS):
            simulation = Simulation(
                program, seed, stream=stream, threads=1, allowance=_GLANCE_STEPS
            )
            for _ in simulation.extend(trials):
                if simulation.steps > _GLANCE_STEPS:
                    break
            if _Test(simulation, to_float(answer), 0).finding(_CONFIRM_Z) is not _Finding.APART:
                return None
    except (ModelError, FormulaError):
        return None  # the exact solver finds every fault, so this is only a limit of the simulator
    return simulation.tally.estimate()


class _Finding(Enum):
    CLOSE = auto()
    APART = auto()
    UNSURE = auto()


def compare_by_simulation(
    program: Program, key: Number, *, slack: Number = 0, seed: int = 0, threads: int | None = 1
) -> Comparison:
    if not -1e300 < key < 1e300:
        return Comparison("inconclusive", "the formula's answer is too large to simulate", None)
    target, allowed = float(key), float(min(slack, 1e300))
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
            finding = self.finding(z)
            affordable = min(_MOST_TRIALS, int(tally.trials * _STEPS / simulation.steps))
            spent = tally.unfinished or not tally.is_random or affordable < 1.2 * tally.trials
            if finding is not _Finding.UNSURE or spent:
                return finding
            growth = self._growth(tally.estimate())
            # With no hope of enough precision, look only long enough to catch a gross mistake.
            if growth * tally.trials > 5 * affordable and simulation.steps > _STEPS / 6:
                return finding
            trials = min(int(tally.trials * min(growth, 8)), affordable)

    def finding(self, z: float) -> _Finding:
        estimate = self.simulation.tally.estimate()
        if estimate.within is None:
            return _Finding.UNSURE
        tally, key = self.simulation.tally, self.key
        rounding = Tolerance.TWO_ROUTES * (abs(key) or tally.scale)
        low, high = estimate.within(z)
        gap = max(low - key, key - high) - self.slack - rounding
        self.doubt = "outcomes too rare to have turned up might explain the gap" if gap > 0 else ""
        if gap > 0:
            return _Finding.APART if gap > tally.unseen else _Finding.UNSURE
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
        if span := estimate.span(_AGREE_LEVEL):
            message += f" and the model {span} (99.99% interval)"
        elif estimate.value is not None:
            message += f" and the model {estimate}"
        if finding is _Finding.UNSURE:
            vague = f"{estimate.trials:,} trials cannot tell whether they are within 2%"
            reason = "; ".join(estimate.warnings) or self.doubt or vague
            return Comparison("inconclusive", f"{message}; {reason}", estimate.value)
        status: Status = "agrees" if finding is _Finding.CLOSE else "disagrees"
        return Comparison(status, message, estimate.value)
