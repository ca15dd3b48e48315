"""Put a problem's variants in the order in which they are most likely to show a wrong key.

A wrong formula is often right except at one value, at an extreme, or where two values are equal.
"""

from collections.abc import Hashable, Iterator
from itertools import combinations, islice, zip_longest
from math import prod
from random import Random
from statistics import pvariance
from typing import Any, NamedTuple

from quizapp.bank.faults import ProblemError
from quizapp.bank.parameters import Axis, ParameterSpace, Params, identity
from quizapp.bank.values import is_number
from quizapp.solver.numbers import Budget

FEWEST_LEADING = 4
MOST_LEADING = 8
_LEADING_CANDIDATES = 200
_TRIES = 30  # to complete some values into a variant that `where` allows


class Sample(NamedTuple):
    variants: list[Params]
    leading: int  # how many at the front are far apart, and are compared with full effort
    covering: int  # how many at the front it takes to show every value, extreme and equal pair
    total: int | None  # of the problem's variants; None if there are too many to count


def sample_variants(space: ParameterSpace, most: int) -> Sample:
    """Every variant, or else about `most` of them."""
    size = prod(map(len, space.axes))
    pool = space.sample(min(most, size))
    if len(pool) == 1 == size:
        return Sample(pool, 1, 1, 1)
    total = size if len(pool) == size else space.count()
    leading = _far_apart(space, pool[:_LEADING_CANDIDATES])
    neighbours = []
    if total != len(pool):
        neighbours = _neighbours(space, leading[0])
        pool = [*_special_variants(space, most), *pool]
    covering = _covering(space, pool, [*leading, *neighbours])
    variants = _distinct([*covering, *pool])[:most]
    return Sample(variants, len(leading), min(len(_distinct(covering)), most), total)


def _distinct(variants: list[Params]) -> list[Params]:
    return list({identity(params): params for params in variants}.values())


def _far_apart(space: ParameterSpace, candidates: list[Params]) -> list[Params]:
    """Farthest-point sampling, from a corner that mixes low and high values.

    It prefers a new row of `cases`, and unequal values, where a symmetric mistake cannot hide.
    """
    if len(candidates) <= FEWEST_LEADING:
        return candidates
    row_names = next((axis.names for axis in space.axes if axis.is_rows), ())
    rows = [tuple(params[name].value for name in row_names) for params in candidates]
    numeric = _numeric_names(space, candidates)
    columns = [_ranks([params[name].value for params in candidates]) for name in numeric]
    points = [[column[index] for column in columns] for index in range(len(candidates))]

    def has_no_equal_values(index: int) -> bool:
        return len({candidates[index][name].value for name in numeric}) == len(numeric)

    def mixedness(index: int) -> tuple[bool, float, float]:
        return has_no_equal_values(index), pvariance(points[index] or [0]), sum(points[index])

    def novelty(index: int) -> tuple[bool, float]:
        distance = min(
            sum(abs(a - b) for a, b in zip(points[index], points[other], strict=True))
            for other in chosen
        )
        is_new_row = all(rows[index] != rows[other] for other in chosen)
        return is_new_row, distance * (1 if has_no_equal_values(index) else 0.5)

    chosen = [max(range(len(candidates)), key=mixedness)]
    while len(chosen) < min(max(FEWEST_LEADING, len(set(rows))), MOST_LEADING):
        chosen.append(max(set(range(len(candidates))).difference(chosen), key=novelty))
    return [candidates[index] for index in chosen]


def _numeric_names(space: ParameterSpace, variants: list[Params]) -> list[str]:
    return [
        name
        for name in space.parameters
        if all(is_number(params[name].value) for params in variants)
    ]


def _ranks(values: list[Any]) -> list[float]:
    """Each value's rank among the distinct ones, from 0 to 1."""
    ranks = {value: rank for rank, value in enumerate(sorted(set(values)))}
    return [ranks[value] / max(len(ranks) - 1, 1) for value in values]


def _covering(space: ParameterSpace, pool: list[Params], chosen: list[Params]) -> list[Params]:
    """Adds to `chosen` until it has each equal pair, pair of extremes and value, in that order."""
    numeric = _numeric_names(space, pool)
    columns: dict[str, list[Any]] = {name: [p[name].value for p in pool] for name in numeric}
    extremes = {name: (min(values), max(values)) for name, values in columns.items()}

    def equal_pairs(params: Params) -> set[Hashable]:
        return {(a, b) for a, b in combinations(numeric, 2) if params[a].value == params[b].value}

    def corners(params: Params) -> set[Hashable]:
        ends = [(n, params[n].value) for n in numeric if params[n].value in extremes[n]]
        return {*ends, *combinations(ends, 2)}

    def values(params: Params) -> set[Hashable]:
        return {tuple((name, params[name].value) for name in axis.names) for axis in space.axes}

    chosen = list(chosen)
    for features in equal_pairs, corners, values:
        covered: set[Hashable] = set().union(*map(features, chosen))
        waiting = [(params, features(params)) for params in pool]
        # Greedy set cover: first take the variants that add the most.
        while waiting := [(params, new) for params, old in waiting if (new := old - covered)]:
            enough = max(len(new) for _, new in waiting)
            for params, new in waiting:
                if len(new - covered) == enough:
                    chosen.append(params)
                    covered |= new
    return chosen


def _neighbours(space: ParameterSpace, base: Params) -> list[Params]:
    """Variants that differ from `base` in one choice, to show if the question leaves it out."""
    found: list[Params] = []
    for axis in space.axes:
        changed = (base | choice for choice in islice(_ends_first(axis), _TRIES))
        found += islice(filter(space.allows, changed), 3)
    return found


def _special_variants(space: ParameterSpace, most: int) -> list[Params]:
    """Variants that a random sample of a large space would miss."""
    random, budget = Random(0), Budget()
    found: list[Params] = []
    with budget:  # one allowance for the whole search, however costly `where` is
        try:
            for fixed in islice(_special_values(space.axes), most):
                tries = (_random_variant(space.axes, random) | fixed for _ in range(_TRIES))
                found += islice(filter(space.allows, tries), 1)
        except ProblemError:
            if budget.left >= 0:
                raise
    return found


def _random_variant(axes: list[Axis], random: Random) -> Params:
    return {n: p for axis in axes for n, p in axis[random.randrange(len(axis))].items()}


def _special_values(axes: list[Axis]) -> Iterator[Params]:
    """Equal pairs, then each axis's values in turn, working inwards from its ends."""
    for a, b in combinations(axes, 2):
        yield from _equal_values(a, b)
        yield from _equal_values(b, a)
    for choices in zip_longest(*map(_ends_first, axes)):
        yield from filter(None, choices)


def _ends_first(axis: Axis) -> Iterator[Params]:
    return (axis[-(step + 1) // 2 if step % 2 else step // 2] for step in range(len(axis)))


def _equal_values(axis: Axis, other: Axis) -> Iterator[Params]:
    """Choices of two axes in which a parameter of each has the same value."""
    if len(other.names) > 1:
        return iter(())
    pairs = (
        choice | {other.names[0]: choice[name]}
        for choice in islice(_ends_first(axis), _LEADING_CANDIDATES)
        for name in axis.names
        if is_number(choice[name].value)
    )
    return islice(filter(other.offers, pairs), 2)
