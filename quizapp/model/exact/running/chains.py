"""The expected visits to each state of an absorbing Markov chain.

States are numbered, and `rows[i][j]` is the weight that passes from i to j in one round. Weights
on a cycle are never negative.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from math import gcd

from flint import fmpq, fmpq_mat

from quizapp.model.exact.budget import Allowance, arithmetic_cost, length_cost

Row = dict[int, fmpq]
Ways = dict[int, int]  # a row, before it is divided by its scale
ZERO, ONE = fmpq(0), fmpq(1)
# Removing a state joins each state before it to each after it. Past this many joins for each
# state that is left, the rest are quicker solved as a matrix.
_JOINS_PER_STATE = 1
_FEW_JOINS = 16
_FEW_DIVISORS = 6


class Endless(Exception):
    """The visits to each of these states add up without limit."""

    def __init__(self, states: list[int]) -> None:
        self.states = states


def whole_visits(
    rows: list[Ways],
    scales: list[int],
    start: Sequence[int],
    wanted: Collection[int],
    budget: Allowance,
) -> dict[int, fmpq]:
    """The visits to the `wanted` states, from the weights that `start` in the first few.

    If no state is returned to from another, as when a total only rises, the weights still to be
    passed on are whole numbers over one denominator, and adding them needs no gcd.
    """
    order = list(components(rows))[::-1]
    escapes = [scale - rows[state].get(state, 0) for state, scale in enumerate(scales)]
    if len(order) < len(rows) or min(escapes) <= 0 or len({*escapes}) > _FEW_DIVISORS:
        arriving = [*map(fmpq, start), *[ZERO] * (len(rows) - len(start))]
        shares = [
            {target: fmpq(ways, scale) for target, ways in row.items()}
            for row, scale in zip(rows, scales, strict=True)
        ]
        return dict(enumerate(visits(shares, arriving, budget, order)))
    waiting, denominator, found = dict(enumerate(start)), 1, {}
    for (state,) in order:
        row, escape = rows[state], escapes[state]
        each = 0.2 + length_cost(max(denominator, abs(waiting[state])).bit_length())
        if (rest := waiting[state] % escape) != 0:
            factor = escape // gcd(rest, escape)
            budget.spend(len(waiting) * each)
            waiting = {other: weight * factor for other, weight in waiting.items()}
            denominator *= factor
        unit = waiting[state] // escape
        budget.spend(1 + len(row) * each)
        for target, ways in row.items():
            waiting[target] = waiting.get(target, 0) + unit * ways
        del waiting[state]
        if state in wanted:
            budget.spend(arithmetic_cost(denominator.bit_length()))
            found[state] = fmpq(unit * scales[state], denominator)
    return found


def visits(
    rows: list[Row], arriving: list[fmpq], budget: Allowance, order: Iterable[list[int]] = ()
) -> list[fmpq]:
    """Solves x = arriving + x·rows, one strongly connected component at a time."""
    weights, endless = list(arriving), []
    for component in order or reversed(list(components(rows))):
        first = component[0]
        try:
            if len(component) > 1:
                _solve(component, rows, weights, budget)
            elif first in rows[first]:
                weights[first] /= _escape(rows[first][first])
        except ZeroDivisionError:
            endless.append(first)
        inside = set(component)
        for state in component:
            weight, row = weights[state], rows[state]
            budget.spend(1 + len(row) * (0.3 + arithmetic_cost(weight.height_bits())))
            for target, share in row.items():
                if target not in inside:
                    weights[target] += weight * share
    if endless:
        raise Endless(endless)
    return weights


def _escape(stay: fmpq) -> fmpq:
    if stay >= 1:
        raise ZeroDivisionError
    return 1 - stay


def components(rows: Sequence[Iterable[int]]) -> Iterator[list[int]]:
    """Tarjan's algorithm. Each component comes after all that it leads to."""
    finished = len(rows) + 1
    low = [0] * len(rows)
    stack: list[int] = []
    for root in range(len(rows)):
        if low[root]:
            continue
        stack.append(root)
        low[root] = 1
        path = [(root, 1, iter(rows[root]))]
        while path:
            state, depth, targets = path[-1]
            for target in targets:
                if not low[target]:
                    stack.append(target)
                    low[target] = len(stack)
                    path.append((target, len(stack), iter(rows[target])))
                    break
                if low[target] < low[state]:
                    low[state] = low[target]
            else:
                path.pop()
                if low[state] == depth:
                    component = stack[depth - 1 :]
                    del stack[depth - 1 :]
                    for member in component:
                        low[member] = finished
                    yield component
                elif low[state] < low[path[-1][0]]:
                    low[path[-1][0]] = low[state]


def _solve(component: list[int], rows: list[Row], weights: list[fmpq], budget: Allowance) -> None:
    """Replaces the weight arriving at each state of a component with its visits.

    States with few neighbours are removed one by one, which is all that a walk on a line needs.
    """
    sources: dict[int, Row] = {state: {} for state in component}
    targets: dict[int, set[int]] = {state: set() for state in component}
    for state in component:
        for target, share in rows[state].items():
            if target in sources:
                sources[target][state] = share
                targets[state].add(target)

    def joins(state: int) -> int:
        return len(sources[state]) * len(targets[state])

    waiting = [(joins(state), state) for state in component]
    heapify(waiting)
    removed = []
    while waiting:
        expected, state = heappop(waiting)
        if (needed := joins(state)) > expected:
            heappush(waiting, (needed, state))
            continue
        if needed > max(_FEW_JOINS, _JOINS_PER_STATE * len(sources)):
            break
        before, after = sources.pop(state), targets.pop(state)
        after.discard(state)
        escape = _escape(before.pop(state, ZERO))
        budget.spend(5 + needed * (0.5 + arithmetic_cost(escape.height_bits())))
        for source in before:
            targets[source].discard(state)
            targets[source] |= after
        for target in after:
            into = sources[target]
            onward = into.pop(state) / escape
            weights[target] += weights[state] * onward
            for source, share in before.items():
                into[source] = into.get(source, ZERO) + share * onward
        removed.append((state, before, escape))
    if sources:
        _solve_matrix(sources, weights, budget)
    for state, before, escape in reversed(removed):
        budget.spend(len(before) * arithmetic_cost(weights[state].height_bits()))
        total = weights[state]
        for source, share in before.items():
            total += weights[source] * share
        weights[state] = total / escape


def _solve_matrix(sources: dict[int, Row], weights: list[fmpq], budget: Allowance) -> None:
    size = len(sources)
    bits = max(share.height_bits() for row in sources.values() for share in row.values())
    arithmetic_cost(size * bits)
    budget.spend(size * size * (1 + size * (8 + bits) / 400))
    places = {state: place for place, state in enumerate(sources)}
    matrix, known = fmpq_mat(size, size), fmpq_mat(size, 2)
    for state, place in places.items():
        for source, share in sources[state].items():
            matrix[place, places[source]] = -share
        matrix[place, place] += 1
        known[place, 0], known[place, 1] = weights[state], ONE
    solution = matrix.solve(known)
    for state, place in places.items():
        # The visits converge just when a positive weight at every state gives positive visits.
        if solution[place, 1] <= 0:
            raise ZeroDivisionError
        weights[state] = solution[place, 0]
