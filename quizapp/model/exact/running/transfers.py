"""Finishes a loop's rounds by the transfer-matrix method, once its states show that it will pay.

A round is linear in the weights, so where it leads from each state need be worked out only once.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import compress
from math import gcd, lcm
from typing import Any

from flint import fmpz_mat, fmpz_poly

from quizapp.model.exact.budget import MAX_WEIGHT_BITS, Allowance, arithmetic_cost, length_cost
from quizapp.model.exact.running.states import STAYS, State

Node = tuple[int, State]  # a state, with the label that it has jumped to
Ends = tuple[dict[Node, int], int]  # weights, and their denominator
# From some states and the round's value, each move as the place of its state, where it leads and
# its weight. Then their denominator.
Round = Callable[[Sequence[State], Any], tuple[list[tuple[int, Node, int]], int]]
# A generating function of a total: the least total, and a polynomial in the excess over it.
Sums = tuple[int, fmpz_poly]

_MOST_STATES = 100  # in a matrix
_ROUNDS_BETWEEN_GCDS = 64
_PRODUCTS_PER_STEP = 10
_FEWEST_TOTALS = 8  # for each state, on average
_SPARSE = 4  # times as many terms as totals
_WIDEST_GAIN = 1_000
_TERMS_PER_STEP = 16


def by_known_moves(
    weights: dict[State, int], one_round: Round, rounds: int, budget: Allowance
) -> Ends:
    """For rounds that are all alike, and that mostly lead to states that have been met before."""
    nodes = {(STAYS, state): place for place, state in enumerate(weights)}
    vector, rows = [*weights.values()], list[list[tuple[int, int]]]()
    scale = denominator = 1
    for left in range(rounds, 0, -1):
        if new := [*nodes][len(rows) :] if len(rows) < len(nodes) else []:
            places = [nodes[node] for node in new if node[0] == STAYS]
            staying = [state for label, state in new if label == STAYS]
            moves, own = one_round(staying, None) if staying else ([], 1)
            if (factor := lcm(scale, own) // scale) > 1:
                scale, rows = scale * factor, [[(to, x * factor) for to, x in row] for row in rows]
            # A state that has left the loop stays as it is.
            rows += [[] if node[0] == STAYS else [(nodes[node], scale)] for node in new]
            for source, node, ways in moves:
                target = nodes.setdefault(node, len(nodes))
                rows[places[source]].append((target, ways * (scale // own)))
            edges = sum(map(len, rows))
            steps = 1 + len(nodes) / 5 + edges / 5
            if len(nodes) == len(rows) and (
                ends := _powered(vector, rows, scale, left, steps, budget)
            ):
                vector, denominator = ends, denominator * scale**left
                break
        denominator *= scale
        bits = max(denominator, *vector).bit_length()
        budget.spend(steps * (1 + 5 * length_cost(bits)) + arithmetic_cost(bits) / 8)
        before, vector = vector, [0] * len(nodes)
        for weight, row in zip(before, rows, strict=True):
            if weight:
                for target, ways in row:
                    vector[target] += weight * ways
        if not any(label == STAYS for label, _ in compress(nodes, vector)):
            break
        if left % _ROUNDS_BETWEEN_GCDS == 0 and (common := gcd(denominator, *vector)) > 1:
            vector, denominator = [weight // common for weight in vector], denominator // common
    return {node: weight for node, weight in zip(nodes, vector, strict=True) if weight}, denominator


def _powered(
    vector: list[int],
    rows: list[list[tuple[int, int]]],
    scale: int,
    rounds: int,
    steps_each: float,
    budget: Allowance,
) -> list[int] | None:
    """The weights after the rounds, by a power of the matrix. None if `steps_each` is cheaper."""
    size = len(rows)
    bits = rounds * max([scale, *[abs(ways) for row in rows for _, ways in row]]).bit_length()
    if size > _MOST_STATES or bits > MAX_WEIGHT_BITS:
        return None
    steps = size**2 * (
        rounds.bit_length() + (2 + size / _PRODUCTS_PER_STEP) * arithmetic_cost(bits)
    )
    steps += size**3 * rounds.bit_length() / _PRODUCTS_PER_STEP
    if steps > min(rounds * steps_each * (1 + 2 * length_cost(bits)), budget.left):
        return None
    budget.spend(steps)
    matrix = fmpz_mat(size, size)
    for source, row in enumerate(rows):
        for target, ways in row:
            matrix[source, target] = ways
    return [*map(int, (fmpz_mat([vector]) * matrix**rounds).entries())]


def by_generating_functions(
    weights: dict[State, int],
    one_round: Round,
    values: Sequence[Any],
    places: Mapping[int, int | None],
    budget: Allowance,
) -> Ends | None:
    """Keeps a total that the rounds only add to as a polynomial for each of the other states.

    `places` has the total's place in the states of each label, where it is live. Gives None if the
    totals are too few or too sparse for that.
    """
    start = _grouped([(0, (STAYS, state), weight) for state, weight in weights.items()], places)
    terms = sum([max(totals) - min(totals) for totals in start.values()])
    if len(start) * _FEWEST_TOTALS > len(weights) or terms > _SPARSE * len(weights):
        return None

    @cache
    def transfer(states: tuple[State, ...], value: Any) -> tuple[list[Any], int] | None:
        moves, scale = one_round(states, value)
        gains = _grouped(moves, places)
        if any(abs(gain) > _WIDEST_GAIN for each in gains.values() for gain in each):
            return None
        return [(*move, *_as_sums(each)) for move, each in gains.items()], scale

    sums, denominator = {node: _as_sums(totals) for (_, node), totals in start.items()}, 1
    for value in values:
        if not (staying := {node[1]: sums.pop(node) for node in [*sums] if node[0] == STAYS}):
            break
        if (found := transfer(tuple(staying), value)) is None:
            return None
        (moves, scale), before = found, [*staying.values()]
        denominator *= scale
        longest = max([len(so_far) for _, so_far in (*before, *sums.values())])
        each = (1 + length_cost(denominator.bit_length())) / _TERMS_PER_STEP
        budget.spend((len(moves) + len(sums)) * (3 + longest * each))
        sums = {node: (low, gone * scale) for node, (low, gone) in sums.items()}
        for source, node, least, gains in moves:
            low, so_far = before[source]
            sums[node] = _plus(sums.get(node), (low + least, so_far * gains))
    ends: dict[Node, int] = {}
    for (label, state), (low, totals) in sums.items():
        budget.spend(len(totals) * (1 + length_cost(denominator.bit_length())))
        if (place := places[label]) is None:
            ends[label, state] = int(totals(1))
            continue
        for total, weight in enumerate(totals.coeffs(), low):
            if weight:
                ends[label, (*state[:place], total, *state[place + 1 :])] = int(weight)
    return ends, denominator


def _grouped(
    moves: list[tuple[int, Node, int]], places: Mapping[int, int | None]
) -> dict[tuple[int, Node], dict[int, int]]:
    """The weight of each total, for each move with its total set to 0."""
    groups: dict[tuple[int, Node], dict[int, int]] = defaultdict(dict)
    for source, (label, state), weight in moves:
        if (place := places[label]) is None:
            groups[source, (label, state)][0] = weight
        else:
            groups[source, (label, (*state[:place], 0, *state[place + 1 :]))][state[place]] = weight
    return groups


def _as_sums(totals: dict[int, int]) -> Sums:
    low = min(totals)
    return low, fmpz_poly([totals.get(total, 0) for total in range(low, max(totals) + 1)])


def _plus(a: Sums | None, b: Sums) -> Sums:
    if a is None:
        return b
    (low, first), (high, second) = (a, b) if a[0] <= b[0] else (b, a)
    return low, first + (second.left_shift(high - low) if high > low else second)
