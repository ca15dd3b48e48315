"""Estimates a model's answer by running many trials."""

import math
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import numpy as np

from quizapp.model.checker.program import Program
from quizapp.model.errors import ModelError
from quizapp.model.limits import MAX_BATCH_STEPS
from quizapp.model.simulation.estimate import Estimate
from quizapp.model.simulation.estimator import Tally
from quizapp.model.simulation.vector.batch import Batch, run_batch
from quizapp.model.simulation.vector.prepared import Prepared
from quizapp.model.simulation.vector.values import Array

_PILOT_TRIALS = 20_000
_PILOT_STEPS = 100_000_000
_FEW_TRIALS = 64
_MOST_LANES = 2**20  # a loop ends with many rounds on few lanes, which threads cannot share
_BATCH_BYTES = 2**19  # of a batch's widest value, so that its work stays in the cache
_MOST_BYTES = 2**24
_BATCH_OVERHEAD = 100_000  # steps to seed a batch and sum it up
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
        self.prepared = Prepared(program)
        self.tally = Tally(program)
        self.steps = 0.0
        self._seed = (stream, int(seed < 0), abs(seed))
        self._threads = threads or min(os.cpu_count() or 1, 8)
        self._allowance = allowance
        self._careful = False
        self._rounds = 0
        self._lanes = 0
        # Once it has freed a block this large, glibc reuses memory instead of mapping it afresh.
        np.empty(2 * _MOST_BYTES - 2**20, np.uint8)

    def extend(self, trials: int) -> Iterator[Batch]:
        """Runs `trials` more, unless some fail to finish, and yields each batch once counted."""
        goal = self.tally.trials + trials
        while (left := goal - self.tally.trials) > 0 and not self.tally.unfinished:
            for batch in self._batches(left) if self._lanes else [self._pilot(left)]:
                if batch.unfinished and batch.careful and batch.trials > _FEW_TRIALS:
                    # Careful trials cost far more than the pilot's did, so use smaller batches.
                    self._lanes = max(batch.trials // 32, _FEW_TRIALS)
                    self.steps += batch.steps
                    break
                yield self._count(batch)
                if batch.unfinished:
                    break

    def _jobs(self, sizes: Iterable[int], allowance: float) -> Iterator[Callable[[], Batch]]:
        self._rounds += 1
        for place, size in enumerate(sizes):
            seed = (self._rounds, place, *self._seed)
            yield partial(run_batch, self.prepared, size, seed, allowance, careful=self._careful)

    def _pilot(self, trials: int) -> Batch:
        """A first batch, to learn what a trial costs. If that is a lot, a tiny one is used."""
        size = min(trials, _PILOT_TRIALS, max(_MOST_BYTES // 4 // self.prepared.width, 2))
        pilot = next(self._jobs([size], min(_PILOT_STEPS, self._allowance)))()
        self._careful = pilot.careful
        if pilot.unfinished:
            self.steps += pilot.steps
            pilot = next(self._jobs([min(size, _FEW_TRIALS)], self._allowance))()
        self._lanes = self._batch_size(pilot)
        return pilot

    def _batches(self, trials: int) -> Iterator[Batch]:
        count = math.ceil(trials / self._lanes)
        jobs = self._jobs(((trials + i) // count for i in range(count)), self._allowance)
        return (job() for job in jobs) if 1 in (count, self._threads) else self._in_threads(jobs)

    def _in_threads(self, jobs: Iterator[Callable[[], Batch]]) -> Iterator[Batch]:
        pool = ThreadPoolExecutor(self._threads)
        running: deque[Future[Batch]] = deque()
        try:
            for job in jobs:
                running.append(pool.submit(job))
                if len(running) > self._threads:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _batch_size(self, pilot: Batch) -> int:
        each = pilot.lane_steps / pilot.trials
        # Enough lanes to outweigh the cost of starting each operation, memory and time allowing.
        worthwhile = 16 * (pilot.steps - pilot.lane_steps + _BATCH_OVERHEAD) / each
        lanes = min(
            max(_BATCH_BYTES / self.prepared.width, worthwhile), _MOST_BYTES / self.prepared.width
        )
        lanes = min(lanes, _MOST_LANES, self._allowance / 6 / each)
        return max(int(lanes), 1)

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
    outcomes: Array  # a fair sample; empty where the model returns two values
    estimate: Estimate


def trace(
    program: Program,
    *,
    trials: int,
    seed: int = 0,
    cancelled: Callable[[], bool] = lambda: False,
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
        if simulation.steps > _TRACE_STEPS or cancelled():
            break
    if replay.trials not in marks and (point := replay.point()):
        points.append(point)
    return Trace(points, sample, simulation.tally.estimate())
