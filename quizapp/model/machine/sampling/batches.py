"""Runs a model's trials in batches, in step for as long as that is quicker than one at a time."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from quizapp.model.errors import TOO_LARGE, ModelError
from quizapp.model.limits import MAX_TRIAL_STEPS
from quizapp.model.machine.runtime.draws import Request
from quizapp.model.machine.runtime.execution import Code, OutOfSteps, Stack
from quizapp.model.machine.runtime.trials import Answer, run_trial
from quizapp.model.machine.sampling.columns import Column
from quizapp.model.machine.sampling.lockstep import MACHINE_STEP, Lockstep
from quizapp.model.machine.sampling.scalar import Sampler
from quizapp.model.simulation.vector.batch import Batch
from quizapp.model.simulation.vector.bits import Source
from quizapp.model.simulation.vector.lanes import Run
from quizapp.model.simulation.vector.values import Array, floats
from quizapp.solver.numbers import Budget

_PILOT_TRIALS = 50
_SINGLY_STEPS = 60_000_000  # of a batch that may have to run one trial at a time
_FEWEST_IN_STEP = 200
_MOST_LANES = 2**17
_MOST_VALUES = 50_000_000  # a batch's trials times the steps of each, which bounds its memory
_TRYING_STEPS = 300_000_000  # of a batch in step that has yet to pay
# As multiples of the cost of running one at a time:
_WORTHWHILE = 0.7
_PATIENCE = 2


class MachineBatches:
    """Costs are counted in steps and never timed, so a seed always gives the same trials."""

    def __init__(self, code: Code, report: str, seed: tuple[int, ...], allowance: float) -> None:
        self.code = code
        self.report = report
        self.seed = seed
        self.allowance = allowance
        self._count = 0
        self._singly = 0.0  # the steps of one trial on its own
        self._has_given_up = False  # on running in step
        self._lanes = 0

    def run(self, most_trials: int) -> Iterator[Batch]:
        """Some or all of so many trials. Raises ModelError."""
        self._count += 1
        yield self._batch(_Runner(self.code, self.report, (self._count, *self.seed)), most_trials)

    def _batch(self, runner: "_Runner", most_trials: int) -> Batch:
        if not self._singly:
            batch = runner.singly(min(most_trials, _PILOT_TRIALS), _SINGLY_STEPS)
            self._singly = batch.steps / batch.trials
            self._lanes = max(int(min(_SINGLY_STEPS, self.allowance / 2) / self._singly), 1)
            return batch
        trials, singly = min(most_trials, self._lanes, _MOST_LANES), self._singly
        if self._has_given_up or not self.code.is_restartable or trials < _FEWEST_IN_STEP:
            return runner.singly(most_trials, min(_SINGLY_STEPS, self.allowance / 2))
        batch = runner.in_step(trials, _PATIENCE * singly * trials)
        each = batch.steps / trials
        # A small batch may cost more in step only for its overheads, so a larger one is tried.
        pays = each < _WORTHWHILE * singly
        most_steps = self.allowance / 6 if pays else min(self.allowance / 6, _TRYING_STEPS)
        lanes = int(min(8 * trials, most_steps / each, _MOST_VALUES * MACHINE_STEP / singly))
        is_hopeless = each > _PATIENCE * singly or min(lanes, _MOST_LANES) < 2 * trials
        self._has_given_up = not pays and is_hopeless
        self._lanes = max(self._lanes, lanes)
        return batch


class _Runner:
    """Runs one batch."""

    def __init__(self, code: Code, report: str, seed: tuple[int, ...]) -> None:
        self.code = code
        self.report = report
        self.source = Source(seed)
        self.sampler = Sampler(self.source.random)
        self.budget = Budget(MAX_TRIAL_STEPS)
        self.finished = 0
        self.steps = 0.0
        self.singles: list[tuple[Any, ...]] = []
        self.groups: list[list[Array]] = []

    def singly(self, most_trials: int, most_steps: float) -> Batch:
        # The trial that passes `most_steps` still counts, so quick ones are not favoured.
        try:
            with self.budget:
                self._first_trial(min(most_trials, _MOST_LANES))
                while self.finished < most_trials and self.steps < most_steps:
                    self.finish(self.code.start())
        except OutOfSteps as error:
            return self.batch(self.finished + 1, error.line)
        return self.batch(self.finished)

    def _first_trial(self, most_trials: int) -> None:
        """If it draws nothing, every trial would be the same, so it stands for them all."""
        requests: list[Request] = []

        def answer(request: Request) -> Any:
            requests.append(request)
            return self.sampler(request)

        self._finish(self.code.start(), answer)
        if not requests and most_trials > 1:
            self.record(self.singles[0] if self.singles else (), most_trials - 1)

    def in_step(self, trials: int, allowance: float) -> Batch:
        run = Run(self.source, False, allowance, {})
        lockstep = Lockstep(self.code, self.report, run, self.budget, self.finish, self.record)
        try:
            with self.budget:
                lockstep.run(trials)
        except OutOfSteps as error:
            return self.batch(trials, error.line)
        self.steps += lockstep.steps
        return self.batch(trials)

    def finish(self, stack: Stack, request: Request | None = None) -> None:
        self._finish(stack, self.sampler, request)

    def _finish(self, stack: Stack, answer: Answer, request: Request | None = None) -> None:
        self.budget.left = MAX_TRIAL_STEPS
        try:
            outcomes = run_trial(stack, self.report, answer, self.budget, request)
        finally:
            self.steps += (MAX_TRIAL_STEPS - self.budget.left + self.code.main.cost) * MACHINE_STEP
        self.finished += 1
        if outcomes:
            self.singles.append(outcomes)

    def record(self, outcomes: Sequence[Any], size: int) -> None:
        self.finished += size
        if outcomes:
            self.groups.append(
                [
                    floats(x.vector) if type(x) is Column else _floats([x]).repeat(size)
                    for x in outcomes
                ]
            )

    def batch(self, trials: int, stopped_at: int | None = None) -> Batch:
        singles = [[*map(_floats, zip(*self.singles, strict=True))]] if self.singles else []
        outcomes = [np.concatenate(parts) for parts in zip(*self.groups, *singles, strict=True)]
        batch = Batch(trials, outcomes, unfinished=trials - self.finished, stopped_at=stopped_at)
        batch.steps = batch.lane_steps = self.steps
        return batch


def _floats(values: Sequence[Any]) -> Array:
    try:
        column = np.array(values, np.float64)
    except OverflowError:
        raise ModelError(TOO_LARGE) from None
    if not np.isfinite(column).all():
        raise ModelError(TOO_LARGE)
    return column
