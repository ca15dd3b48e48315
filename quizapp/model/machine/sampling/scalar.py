"""Answers the draws of one trial at a time."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from random import Random
from typing import Any

import numpy as np

from quizapp.model.language import DRAWS
from quizapp.model.machine.runtime.draws import Request
from quizapp.model.machine.runtime.values import concrete
from quizapp.solver.numbers import spend

_MOST_REMEMBERED = 10_000
_STEPS_TO_PREPARE = 60
_FLOAT_BITS = 32  # below this many, scaling a float is fair to within one part in two million


class Sampler:
    def __init__(self, random: np.random.Generator) -> None:
        self._numpy = random
        # Python's generator is several times as quick for one number.
        self._random = Random(int(random.integers(2**63)))
        self._prepared: dict[tuple[str, tuple[Any, ...]], Callable[[], Any]] = {}

    def __call__(self, request: Request) -> Sequence[Any]:
        name, args, size, population, _ = request
        if population is None:
            if size is None:
                return (self._draw(name, args)(),)
            spend(4 * size)
            return [self._draw(name, row)() for row in request.rows()]
        if size is None and not args and len(population) < 1 << _FLOAT_BITS:
            return (int(self._random.random() * len(population)),)
        count, places = 1 if size is None else size, range(len(population))
        spend(4 * count)
        if name != "choice":
            return self._random.sample(places, count)
        draw = self._draw(name, args) if args else self._draw("randint", (0, len(places) - 1))
        return [draw() for _ in range(count)]

    def _draw(self, name: str, args: tuple[Any, ...]) -> Callable[[], Any]:
        draw = self._prepared.get((name, args))
        if draw is None:
            spend(_STEPS_TO_PREPARE + (10 * len(args) if name == "choice" else 0))
            if len(self._prepared) > _MOST_REMEMBERED or len(args) > 100:
                self._prepared.clear()
            values = tuple(map(concrete, args))
            DRAWS[name].check(name, ((), values) if name == "choice" else values)
            draw = self._prepared[name, args] = self._prepare(name, *values)
        return draw

    def _prepare(self, name: str, *args: Any) -> Callable[[], Any]:
        random, uniform = self._random, self._random.random
        if name in ("die", "randint"):
            low, high = (1, int(args[0])) if name == "die" else map(int, args)
            if (sides := high - low + 1).bit_length() < _FLOAT_BITS:
                return lambda: low + int(uniform() * sides)
            return partial(random.randint, low, high)
        if name == "choice":
            total = sum(args)
            edges = [float(edge / total) for edge in accumulate(args)]
            return lambda: random.choices(range(len(edges)), cum_weights=edges)[0]
        a, b = float(args[0]), float(args[-1])
        draws: dict[str, Callable[[], Any]] = {
            "flip": lambda: uniform() < a,
            "binomial": lambda: int(self._numpy.binomial(int(args[0]), b)),
            "poisson": lambda: int(self._numpy.poisson(a)),
            "geometric": lambda: 1 if a == 1 else 1 + int(random.expovariate(-math.log1p(-a))),
            "uniform": lambda: a + (b - a) * uniform(),
            "normal": lambda: random.gauss(a, b),
            "exponential": lambda: random.expovariate(a),
            "beta": lambda: float(self._numpy.beta(a, b)),
            "gamma": lambda: float(self._numpy.standard_gamma(a)) / b,
        }
        return draws[name]
