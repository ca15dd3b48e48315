"""Estimates a model's answer by running many trials."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from quizapp.model.errors import ModelError
from quizapp.model.limits import MAX_BATCH_STEPS
from quizapp.model.program import Program
from quizapp.model.simulation.estimate import Estimate
from quizapp.model.simulation.estimator import Tally
from quizapp.model.simulation.vector.batch import Batch
from quizapp.model.simulation.vector.batches import VectorBatches
from quizapp.model.simulation.vector.values import Array

_TRACE_STEPS = 400_000_000
_TRACE_POINTS = 60
_TRACE_SAMPLE = 20_000


class Simulation:
    """Trials added a batch at a time. Each batch has its own seed, so threads change nothing."""

    def __init__(
        self,
        program: Program,
        seed: int = 0,
        *,
        stream: int = 0,
        threads: int | None = None,
        allowance: float = MAX_BATCH_STEPS,
    ) -> None:
        """`stream` picks fresh trials for the same seed; `allowance` is one batch's steps."""
        seeds = (stream, int(seed < 0), abs(seed))
        self.tally = Tally(program)
        self.steps = 0.0
        self._batches: Callable[[int], Iterator[Batch]]
        if program.body:
            self._batches = VectorBatches(program, seeds, allowance, threads).run
        else:
            from quizapp.model.machine.sampling.batches import MachineBatches

            self._batches = MachineBatches(program.code, program.report, seeds, allowance).run
        # Once it has freed a block this large, glibc reuses memory instead of mapping it afresh.
        np.empty(2**25 - 2**20, np.uint8)

    def extend(self, trials: int) -> Iterator[Batch]:
        """Runs `trials` more, unless some fail to finish, and yields each batch once counted."""
        goal = self.tally.trials + trials
        while (left := goal - self.tally.trials) > 0 and not self.tally.unfinished:
            for batch in self._batches(left):
                yield self._count(batch)
                if batch.unfinished:
                    break

    def _count(self, batch: Batch) -> Batch:
        if batch.unfinished == batch.trials and not self.tally.trials:
            raise ModelError(
                "no trial finished within the limit on steps: this loop is too long, or never ends"
                if batch.stopped_at
                else "no trial finished within the limit on steps: use smaller lists and numbers",
                batch.stopped_at,
            )
        self.steps += batch.steps
        self.tally.add(batch)
        return batch


def simulate(
    program: Program,
    *,
    trials: int,
    seed: int = 0,
    on_progress: Callable[[int], None] | None = None,
    threads: int | None = None,
    steps: float = math.inf,
) -> Estimate:
    """Raises ModelError. `on_progress` is told how many trials have been run so far.

    It runs fewer than `trials` if they would take much more than `steps`.
    """
    allowance = MAX_BATCH_STEPS if program.body else min(MAX_BATCH_STEPS, 2 * steps)
    simulation = Simulation(program, seed, threads=threads, allowance=allowance)
    for _ in simulation.extend(trials):
        if on_progress:
            on_progress(simulation.tally.trials)
        if simulation.steps > steps:
            break
    return simulation.tally.estimate()


@dataclass(frozen=True)
class Trace:
    points: list[tuple[int, float, float]]  # trials so far, the estimate and its standard error
    outcomes: Array  # a fair sample; empty where the model returns two values
    estimate: Estimate


def trace(
    program: Program,
    *,
    trials: int,
    seed: int = 0,
    checkpoint: Callable[[], None] = lambda: None,
) -> Trace:
    """How the estimate settles as trials are added. A slow model gets fewer than asked for."""
    simulation = Simulation(program, seed, threads=1, allowance=2 * _TRACE_STEPS)
    replay = Tally(program)
    random = np.random.default_rng(abs(seed))
    marks = sorted({round(x) for x in np.geomspace(min(10, trials), trials, _TRACE_POINTS)})
    points, sample = [], np.zeros(0)
    for batch in simulation.extend(trials):
        # A batch lists its quickest trials first, so deal them back into a random order.
        kept = len(batch.outcomes[0]) if batch.outcomes else 0
        order = random.permutation(batch.trials)
        first, start = replay.trials, 0
        cuts = [mark - first for mark in marks if first < mark < first + batch.trials]
        for stop in (*cuts, batch.trials):
            places = order[start:stop][order[start:stop] < kept]
            columns = [column[places] for column in batch.outcomes] if places.size else []
            replay.add(Batch(stop - start, columns))
            if len(columns) == 1 and len(sample) < _TRACE_SAMPLE:
                sample = np.append(sample, columns[0][: _TRACE_SAMPLE - len(sample)])
            if replay.trials in marks and (point := replay.point()):
                points.append(point)
            start = stop
        checkpoint()  # which may raise, to cancel
        if simulation.steps > _TRACE_STEPS:
            break
    if replay.trials not in marks and (point := replay.point()):
        points.append(point)
    return Trace(points, sample, simulation.tally.estimate())
