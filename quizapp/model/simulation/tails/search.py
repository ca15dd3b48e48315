"""Importance sampling for rare large outcomes, in a model that has no typed tree to analyse."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from quizapp.model.errors import ModelError
from quizapp.model.machine.runtime.draws import Request
from quizapp.model.machine.runtime.trials import run_trial
from quizapp.model.machine.runtime.values import concrete
from quizapp.model.machine.sampling.scalar import Sampler
from quizapp.model.program import Program
from quizapp.model.simulation.tails.extent import HUGE
from quizapp.model.simulation.tails.tilting import Tilt, tilted
from quizapp.model.simulation.tails.unseen import Find
from quizapp.solver.numbers import Budget, spend

_STRENGTHS = (1.5, 2, 4, 16, 256, 1e4, 1e6, 1e8, 1e10, 1e13)
_PLAIN_TRIALS = 20  # to learn which draws there are, and what a trial costs
_MIXED_TRIALS = 100  # in which every draw is tilted, each in its own way
_STEPS = 400_000  # of the machine, for the whole search
_PATIENCE = (
    20  # a tilt may keep a loop from ending, so a trial gets this many times the usual steps
)
_STEPS_PER_DRAW = 10


def search(program: Program) -> list[Find]:
    """The outcomes of trials whose draws were tilted to their extremes."""
    return _Search(program).run()


class _Search:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._random = np.random.Generator(np.random.SFC64(0))
        self._sampler = Sampler(self._random)
        self._sites: set[int] = set()
        self._tilts: Mapping[int, Tilt] = {}
        self._log_weight = 0.0
        self._spent = 0

    def run(self) -> list[Find]:
        plain = 0
        while plain < _PLAIN_TRIALS and self._spent < _STEPS:
            self._trial({}, _STEPS)
            plain += 1
        usual, self._spent = self._spent // plain, 0
        finds = []
        for tilts in self._policies():
            finds.append(self._trial(tilts, _PATIENCE * usual + _STEPS // 100))
            if self._spent > max(_STEPS, 100 * usual):
                break
        return [find for find in finds if find]

    def _policies(self) -> Iterator[dict[int, Tilt]]:
        """Each draw alone to each end, the likeliest tilts first; then random mixtures."""
        random = self._random
        for strength in sorted(_STRENGTHS, key=lambda each: each not in (2, 1e10)):
            for site in sorted(self._sites):
                yield from ({site: Tilt(end, strength)} for end in (1, 0))
        for _ in range(_MIXED_TRIALS):
            share = random.choice([1 / 2, 1])
            yield {
                site: Tilt(random.choice([0, 1, random.random()]), random.choice(_STRENGTHS))
                for site in sorted(self._sites)
                if random.random() < share
            }

    def _trial(self, tilts: Mapping[int, Tilt], steps: int) -> Find | None:
        self._tilts, self._log_weight = tilts, 0.0
        program, budget = self._program, Budget(steps)
        try:
            with budget:
                outcomes = run_trial(program.code.start(), program.report, self._answer, budget)
            values = [float(min(max(concrete(x), -HUGE), HUGE)) for x in outcomes or ()]
        except (ModelError, ArithmeticError):
            return None  # extremes may break a model that no real trial would
        finally:
            self._spent += steps - max(budget.left, 0)
        return Find(values, math.exp(min(self._log_weight, 0))) if values else None

    def _answer(self, request: Request) -> Sequence[Any]:
        self._sites.add(request.site)
        plain = self._sampler(request)  # this also checks the arguments
        tilt = self._tilts.get(request.site)
        if tilt is None:
            return plain
        name, rows = request.name, request.rows() if request.population is None else []
        if name == "choice" and request.population is not None:
            is_weighted = bool(request.args)
            name = name if is_weighted else "randint"
            rows = [request.args if is_weighted else (0, len(request.population) - 1)] * len(plain)
        spend(_STEPS_PER_DRAW * len(rows))
        answers = list(plain)
        for place, row in enumerate(rows):
            if drawn := tilted(self._random, tilt, name, [float(concrete(x)) for x in row]):
                answers[place] = drawn[0]
                self._log_weight += drawn[1]
        return answers
