"""Sizes the vector engine's batches from a pilot, and runs them on several threads."""

import math
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from quizapp.model.program import Program
from quizapp.model.simulation.vector.batch import Batch, run_batch
from quizapp.model.simulation.vector.prepared import Prepared

_PILOT_TRIALS = 20_000
_PILOT_STEPS = 100_000_000
_FEW_TRIALS = 64
_MOST_LANES = 2**20  # a loop ends with many rounds on few lanes, which threads cannot share
_WORTH_HALVING = 2**18  # trials
_BATCH_BYTES = 2**20  # of a batch's widest value, so that its work stays in the cache
_MOST_BYTES = 2**24
_BATCH_OVERHEAD = 150_000  # steps to seed a batch and sum it up


class VectorBatches:
    def __init__(
        self, program: Program, seed: tuple[int, ...], allowance: float, threads: int | None
    ) -> None:
        self.prepared = Prepared(program)
        self._seed = seed
        self._threads = threads or min(os.cpu_count() or 1, 8)
        self._allowance = allowance
        self._careful = False
        self._rounds = 0
        self._lanes = 0
        self._wasted = 0.0  # the steps of abandoned batches, which the next one is charged

    def run(self, most_trials: int) -> Iterator[Batch]:
        """Some or all of so many trials. Raises ModelError."""
        for batch in self._batches(most_trials) if self._lanes else [self._pilot(most_trials)]:
            if batch.unfinished and batch.careful and batch.trials > _FEW_TRIALS:
                # Careful trials cost far more than the pilot's did, so use smaller batches.
                self._lanes = max(batch.trials // 32, _FEW_TRIALS)
                self._wasted += batch.steps
                return
            batch.steps, self._wasted = batch.steps + self._wasted, 0.0
            yield batch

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
            self._wasted += pilot.steps
            pilot = next(self._jobs([min(size, _FEW_TRIALS)], self._allowance))()
        self._lanes = self._batch_size(pilot)
        return pilot

    def _batches(self, trials: int) -> Iterator[Batch]:
        count = math.ceil(trials / self._lanes)
        count += count % 2 * (trials > _WORTH_HALVING)  # so that two threads finish together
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
        worthwhile = 32 * (pilot.steps - pilot.lane_steps + _BATCH_OVERHEAD) / each
        lanes = min(
            max(_BATCH_BYTES / self.prepared.width, worthwhile), _MOST_BYTES / self.prepared.width
        )
        lanes = min(lanes, _MOST_LANES, self._allowance / 6 / each)
        return max(int(lanes), 1)
