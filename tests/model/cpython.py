"""Runs a model's source in CPython itself, to test quizapp against. Only tests may use `exec`."""

import ast
import builtins
import math
import random
import statistics
from fractions import Fraction
from types import SimpleNamespace


class Discarded(Exception):
    pass


def _given(condition):
    if not condition:
        raise Discarded


def as_function(source, module=random):
    """One trial of the model, with `module` as its `random`."""
    syntax = ast.parse("def trial(): pass")
    body = ast.parse(source).body
    imports = [node for node in body if isinstance(node, ast.Import | ast.ImportFrom)]
    syntax.body[0].body = [node for node in body if node not in imports]
    for node in ast.walk(syntax):
        if isinstance(node, ast.Global):  # the model's variables are now those of a function
            node.__class__ = ast.Nonlocal
    syntax.body[:0] = imports

    def importing(name, *args):
        return module if name == "random" else builtins.__import__(name, *args)

    def sized(draw):
        return lambda *args, size=None: (
            draw(*args) if size is None else [draw(*args) for _ in range(size)]
        )

    names = {
        "__builtins__": {**vars(builtins), "__import__": importing},
        "given": _given,
        "die": sized(lambda sides=6: module.randint(1, sides)),
        "flip": sized(lambda p=0.5: module.random() < p),
        "uniform": module.random,
        "randint": module.randint,
        "choice": module.choice,
        "sample": module.sample,
        "shuffle": lambda xs: module.sample(xs, len(xs)),
        "mean": statistics.fmean,
        "math": math,
    }
    exec(compile(syntax, "model", "exec"), names)
    return names["trial"]


def scripted(below):
    """A `random` module whose every choice among n things is made by `below(n)`."""

    def sample(population, k):
        left = list(population)
        return [left.pop(below(len(left))) for _ in range(k)]

    def shuffle(xs):
        xs[:] = sample(xs, len(xs))

    def choices(population, weights=None, k=1):
        tickets = [
            x
            for x, n in zip(population, weights or [1] * len(population), strict=True)
            for _ in range(n)
        ]
        return [tickets[below(len(tickets))] for _ in range(k)]

    return SimpleNamespace(
        random=lambda: (below(4) + 0.5) / 4,  # as good as uniform, when compared with quarters
        randint=lambda a, b: a + below(b - a + 1),
        randrange=lambda *ends: range(*ends)[below(len(range(*ends)))],
        choice=lambda xs: xs[below(len(xs))],
        choices=choices,
        sample=sample,
        shuffle=shuffle,
    )


class TooManyPaths(Exception):
    pass


def distribution(source, most_paths=3_000):
    """The chance of each outcome, from running the source once for every sequence of draws."""
    path, chances, place = [], {}, 0

    def below(n):
        nonlocal place
        if n < 1:
            raise ValueError
        if place == len(path):
            path.append([0, n])
        place += 1
        return path[place - 1][0]

    trial = as_function(source, scripted(below))
    for _ in range(most_paths):
        place = 0
        try:
            outcome = trial()
            chances[outcome] = chances.get(outcome, 0) + Fraction(1, math.prod(n for _, n in path))
        except Discarded:
            pass
        while path and path[-1][0] == path[-1][1] - 1:
            path.pop()
        if not path:
            kept = sum(chances.values())
            return {outcome: chance / kept for outcome, chance in chances.items()}
        path[-1][0] += 1
    raise TooManyPaths
