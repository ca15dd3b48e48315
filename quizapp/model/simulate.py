"""Estimates a model's answer by running many trials."""

import math
import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from quizapp.model.errors import ModelError
from quizapp.model.estimate import Estimate
from quizapp.model.program import Program
from quizapp.model.tally import Tally
from quizapp.model.vector.batch import Batch, run_batch
from quizapp.model.vector.plan import Plan
from quizapp.model.vector.values import Array

_PILOT_TRIALS = 1_024
_MOST_LANES = 2**18
_BATCH_BYTES = 2**20  # of a batch's widest value, so that its work stays in the cache
_MOST_BYTES = 2**24
_BATCH_STEPS = 200_000_000
_TRACE_STEPS = 400_000_000
_TRACE_POINTS = 60
_TRACE_SAMPLE = 20_000


class Simulation:
    """Trials added a batch at a time. Each batch has its own seed, so threads change nothing."""

    def __init__(
        self, program: Program, seed: int = 0, *, stream: int = 0, threads: int | None = None
    ) -> None:
        self.plan = Plan(program)
        self.tally = Tally(program)
        self.steps = 0.0
        self.unreached = set(self.plan.lines)
        self._seed = (abs(seed), int(seed < 0), stream)
        self._threads = threads or min(os.cpu_count() or 1, 8)
        self._batches = 0
        self._lanes = 0

    def extend(self, trials: int) -> Iterator[Batch]:
        """Runs `trials` more, unless some fail to finish, and yields each batch once counted."""
        if not self._lanes and trials:
            size = min(trials, _PILOT_TRIALS, max(_MOST_BYTES // 4 // self.plan.width, 2))
            pilot = run_batch(self.plan, *self._next(size))
            self._lanes = self._batch_size(pilot)
            trials -= size
            yield self._count(pilot)
        if self.tally.unfinished or not trials:
            return
        batches = math.ceil(trials / self._lanes)
        jobs = (self._next((trials + i) // batches) for i in range(batches))
        results = (
            (run_batch(self.plan, *job) for job in jobs)
            if batches == 1 or self._threads == 1
            else self._in_threads(jobs)
        )
        for batch in results:
            yield self._count(batch)
            if batch.unfinished:
                return

    def _next(self, size: int) -> tuple[int, tuple[int, ...]]:
        self._batches += 1
        return size, (*self._seed, self._batches)

    def _in_threads(self, jobs: Iterator[tuple[int, tuple[int, ...]]]) -> Iterator[Batch]:
        pool = ThreadPoolExecutor(self._threads)
        running: deque[Future[Batch]] = deque()
        try:
            for job in jobs:
                running.append(pool.submit(run_batch, self.plan, *job))
                if len(running) > self._threads:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _batch_size(self, pilot: Batch) -> int:
        each = pilot.lane_steps / pilot.trials
        # Enough lanes to outweigh the cost of starting each operation, memory and time allowing.
        worthwhile = 4 * (pilot.steps - pilot.lane_steps) / each
        lanes = max(_BATCH_BYTES / self.plan.width, worthwhile)
        lanes = min(lanes, _MOST_LANES, _MOST_BYTES / self.plan.width, _BATCH_STEPS / each)
        return max(int(lanes), pilot.trials // 2, 1)

    def _count(self, batch: Batch) -> Batch:
        if batch.unfinished == batch.trials and not self.tally.trials:
            raise ModelError(
                "no trial finished within the limit on steps: does this loop ever end?"
                if batch.stopped_at
                else "no trial finished within the limit on steps: use smaller lists and numbers",
                batch.stopped_at,
            )
        self.steps += batch.steps
        self.unreached -= batch.lines
        self.tally.add(batch)
        return batch


def simulate(
    program: Program,
    *,
    trials: int,
    seed: int = 0,
    on_progress: Callable[[int], None] | None = None,
    threads: int | None = None,
) -> Estimate:
    """Raises ModelError. `on_progress` is told how many trials have been run so far."""
    simulation = Simulation(program, seed, threads=threads)
    for _ in simulation.extend(trials):
        if on_progress:
            on_progress(simulation.tally.trials)
    return simulation.tally.estimate()


@dataclass(frozen=True)
class Trace:
    points: list[tuple[int, float, float]]  # trials so far, the estimate and its standard error
    outcomes: Array  # a fair sample of the first value returned
    estimate: Estimate


def trace(
    program: Program,
    *,
    trials: int,
    seed: int = 0,
    cancelled: Callable[[], bool] = lambda: False,
) -> Trace:
    """How the estimate settles as trials are added. A slow model gets fewer than asked for."""
    simulation, replay = Simulation(program, seed, threads=1), Tally(program)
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
            replay.add(Batch(stop - start, columns, batch.bounds))
            if columns and len(sample) < _TRACE_SAMPLE:
                sample = np.append(sample, columns[0][: _TRACE_SAMPLE - len(sample)])
            if replay.trials in marks and (point := replay.point()):
                points.append(point)
            start = stop
        if simulation.steps > _TRACE_STEPS or cancelled():
            break
    if replay.trials not in marks and (point := replay.point()):
        points.append(point)
    return Trace(points, sample, simulation.tally.estimate())
