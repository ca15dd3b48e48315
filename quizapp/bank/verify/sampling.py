"""Choose a few variants that differ as much as they can.

A wrong formula is often right when the parameters are equal or all at one end.
"""

from statistics import pvariance
from typing import Any

from quizapp.bank.parameters import ParameterSpace, Params
from quizapp.bank.values import is_number

FEWEST = 4
MOST = 8


def spread(space: ParameterSpace, candidates: list[Params]) -> list[Params]:
    """Mixed corners first, then whatever lies farthest from those chosen, in a new `cases` row."""
    if len(candidates) <= FEWEST:
        return candidates
    row_names = next((axis.names for axis in space.axes if axis.is_rows), ())
    rows = [tuple(params[name].value for name in row_names) for params in candidates]
    numeric = [
        name
        for name in space.parameters
        if all(is_number(params[name].value) for params in candidates)
    ]
    columns = [_positions([params[name].value for params in candidates]) for name in numeric]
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
    while len(chosen) < min(max(FEWEST, len(set(rows))), MOST):
        chosen.append(max(set(range(len(candidates))).difference(chosen), key=novelty))
    return [candidates[index] for index in chosen]


def _positions(values: list[Any]) -> list[float]:
    """Each value's rank among the distinct ones, from 0 to 1."""
    ranks = {value: rank for rank, value in enumerate(sorted(set(values)))}
    return [ranks[value] / max(len(ranks) - 1, 1) for value in values]
