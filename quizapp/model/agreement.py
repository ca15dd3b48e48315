"""The one rule for whether a key agrees with a model of the same story."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal, NamedTuple

from quizapp.model.engines import Solved, choose_engine
from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import VERIFY_STEPS
from quizapp.model.program import Program
from quizapp.model.simulation.estimate import Estimate
from quizapp.model.simulation.simulate import Simulation
from quizapp.model.target import Target
from quizapp.solver.display import format_decimal, format_exact
from quizapp.solver.numbers import FormulaError, Number
from quizapp.solver.tolerance import Tolerance

Status = Literal["exact", "agrees", "inconclusive", "disagrees"]

PRECISION = 0.02  # of the target's scale
_AGREE_LEVEL = 0.9999
_AGREE_Z = 3.8906
# A run looks at its result at most 20 times. So a right key is suspected less than once in 100
# runs, and a second, independent run confirms that less than once in 25 million.
_SUSPECT_Z = 3.5
_CONFIRM_Z = 6.0
# A run doubles at least, but for a few short steps when it is nearly precise enough.
_SHORT_STEP, _MOST_SHORT_STEPS = 1.25, 4
_MOST_TRIALS = 200_000_000
_HOPELESS_TRIALS = 5_000_000  # after which a run that still has no interval is not expected to
_CROSS_CHECK_TRIALS = 10_000
_CROSS_CHECK_STEPS = 60_000_000
# Costs in the simulator's steps, as measured on the built-in problems.
_STEPS_PER_EXACT_STEP = 250
_SET_UP_STEPS = 500_000


class Effort(NamedTuple):
    """The most work that one comparison does. A suspect key always gets `FULL`."""

    exact_steps: int
    simulation_steps: int
    first_trials: int
    cross_checks: bool = False  # whether an exact answer is also simulated


FULL = Effort(VERIFY_STEPS, 1_500_000_000, 20_000, cross_checks=True)


def effort_of(steps: float) -> Effort:
    """The effort that costs about so many steps, if the key is right."""
    if steps >= FULL.simulation_steps:
        return FULL
    exact_steps = min(int(steps / _STEPS_PER_EXACT_STEP), FULL.exact_steps)
    return Effort(exact_steps, int(steps), min(max(int(steps / 800), 2_000), FULL.first_trials))


@dataclass(frozen=True)
class Comparison:
    status: Status
    message: str
    steps: float = 0  # what it cost, in the simulator's steps
    is_final: bool = True  # if not, more effort could tell more
    estimate: Estimate | None = None  # where a simulation decided it
    # Where it is inconclusive: the largest error in the key that is not ruled out, as a share of
    # its scale, and how many standard errors the key lies from the estimate.
    leeway: float = math.inf
    z_score: float = 0


@dataclass(frozen=True)
class Comparer:
    """Each method raises ModelError for a fault in the model."""

    seed: int = 0
    threads: int | None = 1
    checkpoint: Callable[[], object] = lambda: None  # called between batches; may raise to stop

    def compare(self, program: Program, target: Target, effort: Effort = FULL) -> Comparison:
        """Exactly if that is possible, and otherwise by simulation."""
        engine = choose_engine(program, effort.exact_steps)
        if isinstance(engine, Solved):
            found = self._with_answer(program, target, engine.value, effort)
        else:
            found = self.by_simulation(program, target, effort)
            if engine.is_out_of_steps and effort.exact_steps < FULL.exact_steps:
                found = replace(found, is_final=found.status == "disagrees")
        steps = found.steps + _SET_UP_STEPS + engine.steps * _STEPS_PER_EXACT_STEP
        return replace(found, steps=steps)

    def by_simulation(self, program: Program, target: Target, effort: Effort = FULL) -> Comparison:
        if not -1e300 < target.key < 1e300:
            return Comparison("inconclusive", "the formula's answer is too large to simulate")
        first = self._test(program, target, stream=0)
        finding = first.run(effort.first_trials, effort.simulation_steps, _SUSPECT_Z)
        if finding is not _Finding.APART:
            is_final = finding is _Finding.CLOSE or effort == FULL
            return replace(first.comparison(finding), is_final=is_final)
        second = self._test(program, target, stream=1)
        trials = max(2 * first.simulation.tally.trials, FULL.first_trials)
        found = second.comparison(second.run(trials, FULL.simulation_steps, _CONFIRM_Z))
        return replace(found, steps=found.steps + first.simulation.steps)

    def _test(self, program: Program, target: Target, stream: int) -> "_SequentialTest":
        simulation = Simulation(program, self.seed, stream=stream, threads=self.threads)
        return _SequentialTest(simulation, target, self.checkpoint)

    def _with_answer(
        self, program: Program, target: Target, answer: Number, effort: Effort
    ) -> Comparison:
        is_equal = target.equals(answer)
        if not is_equal and target.gap(answer) > target.slack:
            return Comparison("disagrees", _both(target.key, answer))
        if effort.cross_checks and (estimate := self._contradiction(program, answer)):
            message = f"the model solves to {_shown(answer)} but simulates to {estimate}"
            return Comparison("inconclusive", message)
        if is_equal:
            return Comparison("exact", f"the formula and the model both give {_shown(answer)}")
        return Comparison("agrees", f"{_both(target.key, answer)}, which is within the tolerance")

    def _contradiction(self, program: Program, answer: Number) -> Estimate | None:
        """A short simulation's estimate, if it is at odds with the exact solver's answer."""
        if not -1e300 < answer < 1e300:
            return None
        try:
            for stream, trials in (0, _CROSS_CHECK_TRIALS), (1, 20 * _CROSS_CHECK_TRIALS):
                simulation = Simulation(
                    program, self.seed, stream=stream, threads=1, allowance=_CROSS_CHECK_STEPS
                )
                test = _SequentialTest(simulation, Target(answer), self.checkpoint)
                test.extend_to(trials, _CROSS_CHECK_STEPS)
                if test.finding(_CONFIRM_Z) is not _Finding.APART:
                    return None
        except (ModelError, FormulaError):
            return None  # the exact solver finds every fault, so this is a limit of the simulator
        return simulation.tally.estimate()


def _shown(x: Number, digits: int = 6) -> str:
    text = format_exact(x)
    if len(text) > 30 or isinstance(x, float):
        return format_decimal(x, digits)
    return f"{text} ≈ {format_decimal(x, digits)}" if "/" in text else text


def _both(key: Number, answer: Number) -> str:
    """Both values, with enough digits to tell them apart."""
    digits = next((d for d in (6, 12) if format_decimal(key, d) != format_decimal(answer, d)), 40)
    return f"the formula gives {_shown(key, digits)} and the model {_shown(answer, digits)}"


class _Finding(Enum):
    CLOSE = auto()
    APART = auto()
    UNSURE = auto()


class _SequentialTest:
    """One simulation, lengthened until it can tell whether the key is right."""

    def __init__(
        self, simulation: Simulation, target: Target, checkpoint: Callable[[], object]
    ) -> None:
        self.simulation = simulation
        self._tally = simulation.tally
        self._checkpoint = checkpoint
        target = target._replace(is_probability=target.is_probability or self._tally.is_chance)
        self._key, self._slack = float(target.key), float(min(target.slack, 1e300))
        self._key_scale = float(target.scale)

    @property
    def _scale(self) -> float:
        """For a key of 0, the outcomes' standard deviation."""
        return self._key_scale or (0 if self._tally.is_chance else self._tally.scale)

    @property
    def _margin(self) -> float:
        """How close to the key the whole interval must be."""
        return max(self._slack, PRECISION * self._scale)

    def extend_to(self, trials: int, most_steps: float) -> None:
        for _ in self.simulation.extend(trials - self._tally.trials):
            self._checkpoint()
            if self.simulation.steps > most_steps:
                break

    def run(self, trials: int, steps: int, z: float) -> _Finding:
        simulation, tally = self.simulation, self._tally
        short_steps = 0
        while True:
            self.extend_to(trials, 2 * steps)
            finding = self.finding(z)
            affordable = min(_MOST_TRIALS, int(tally.trials * steps / simulation.steps))
            is_spent = tally.unfinished or not tally.is_random or affordable < 1.2 * tally.trials
            if finding is not _Finding.UNSURE or is_spent:
                return finding
            growth = self._growth(tally.estimate())
            # With no hope of enough precision, run only long enough to catch a gross mistake.
            if growth * tally.trials > 3.6 * affordable and simulation.steps > steps / 6:
                return finding
            growth = max(growth, _SHORT_STEP if short_steps < _MOST_SHORT_STEPS else 2)
            short_steps += growth < 2
            trials = min(int(tally.trials * min(growth, 8)), affordable)

    def finding(self, z: float) -> _Finding:
        estimate, key = self._tally.estimate(), self._key
        if estimate.within is None:
            return _Finding.UNSURE
        rounding = Tolerance.TWO_ROUTES * self._scale + Tolerance.ONE_TRIAL * abs(key)
        low, high = estimate.within(z)
        if max(low - key, key - high) > self._slack + rounding:
            return _Finding.APART
        low, high = estimate.within(_AGREE_Z)
        is_precise = max(key - low, high - key) <= self._margin + rounding
        is_covered = max(low - key, key - high) <= self._slack + rounding
        # No number of trials can show that an event is certain, but the model's arithmetic can.
        is_certain = key in (0, 1) and self._tally.is_chance and self._tally.is_certain
        return _Finding.CLOSE if is_covered and (is_precise or is_certain) else _Finding.UNSURE

    def _growth(self, estimate: Estimate) -> float:
        """The factor by which the trials should grow to be precise enough."""
        if estimate.within is None or not self._margin:
            return math.inf if self._tally.trials > _HOPELESS_TRIALS else 4
        low, high = estimate.within(_AGREE_Z)
        # The interval must be narrower than the margin, as it will not be centred on the key.
        return min((high - low) / 2 / (0.85 * self._margin), 1e6) ** 2

    def comparison(self, finding: _Finding) -> Comparison:
        estimate, key, steps = self._tally.estimate(), self._key, self.simulation.steps
        message = f"the formula gives {format_decimal(key, 6)}"
        if span := estimate.span(_AGREE_LEVEL):
            message += f" and the model {span} (99.99% interval)"
        elif estimate.value is not None:
            message += f" and the model {estimate}"
        if finding is not _Finding.UNSURE:
            status: Status = "agrees" if finding is _Finding.CLOSE else "disagrees"
            return Comparison(status, message, steps, estimate=estimate)
        vague = f"{estimate.trials:,} trials cannot tell whether they are within {PRECISION:.0%}"
        reason = "; ".join(estimate.warnings) or vague
        found = Comparison("inconclusive", f"{message}; {reason}", steps, estimate=estimate)
        if estimate.within is None or not self._scale:
            return found
        low, high = estimate.within(_AGREE_Z)
        z_score = _AGREE_Z * abs(low + high - 2 * key) / (high - low or 1)
        return replace(found, leeway=max(key - low, high - key) / self._scale, z_score=z_score)
