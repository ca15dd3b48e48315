"""Exact solution of small linear systems."""

from collections.abc import Sequence

from quizapp.solver.numbers import (
    FormulaError,
    Number,
    divide,
    magnitude,
    multiply,
    spend,
    subtract,
)


def solve(rows: Sequence[Sequence[Number]]) -> list[Number]:
    """Gauss–Jordan elimination. Each row is an equation's coefficients, then its right side."""
    rows = list(rows)
    for column in range(len(rows)):
        spend(len(rows))
        best = max(range(column, len(rows)), key=lambda row: magnitude(rows[row][column]))
        rows[column], rows[best] = rows[best], rows[column]
        if (size := rows[column][column]) == 0:
            raise FormulaError("the equations have no single solution")
        pivot = rows[column] = [divide(x, size) for x in rows[column]]
        for index, row in enumerate(rows):
            if index != column and (factor := row[column]):
                spend(len(row))
                rows[index] = [
                    subtract(x, multiply(factor, y)) if y else x
                    for x, y in zip(row, pivot, strict=True)
                ]
    return [row[-1] for row in rows]
