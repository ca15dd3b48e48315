"""Answers the draws of one trial at a time."""

import math
from bisect import bisect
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


class Sampler:
    def __init__(self, random: np.random.Generator) -> None:
        self._numpy = random
        # Python's generator is several times as quick for one number.
        self._random = Random(int(random.integers(2**63)))
        self._prepared: dict[tuple[str, tuple[Any, ...]], Callable[[], Any]] = {}
        # By site. Constant arguments are the same object each time, and a Fraction is slow to hash.
        self._latest: dict[int, tuple[tuple[Any, ...], Callable[[], Any]]] = {}

    def __call__(self, request: Request) -> Sequence[Any]:
        name, args, size, population, site = request
        if population is None:
            if size is None:
                latest = self._latest.get(site)
                if latest is None or latest[0] is not args:
                    latest = self._latest[site] = args, self._draw(name, args)
                return (latest[1](),)
            spend(4 * size)
            if size and tuple not in map(type, args):
                draw = self._draw(name, args)
                return [draw() for _ in range(size)]
            return [self._draw(name, row)() for row in request.rows()]
        if size is None and not args:
            return (self._between(0, len(population)),)
        count = 1 if size is None else size
        spend(4 * count)
        if name != "choice":
            return self._random.sample(range(len(population)), count)
        draw = self._draw(name, args) if args else self._draw("randint", (0, len(population) - 1))
        return [draw() for _ in range(count)]

    def _between(self, low: int, sides: int) -> int:
        """Exactly fair, and several times as quick as `randrange`."""
        bits = (sides - 1).bit_length()
        while (place := self._random.getrandbits(bits)) >= sides:
            pass
        return low + place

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
            return partial(self._between, low, high - low + 1)
        if name == "choice":
            total = sum(args)
            edges = [float(edge / total) for edge in accumulate(args)]
            return lambda: bisect(edges, uniform(), hi=len(edges) - 1)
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
