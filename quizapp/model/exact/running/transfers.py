"""Finishes a loop's rounds by the transfer-matrix method, once its states show that it will pay.

A round is linear in the weights, so where it leads from each state need be worked out only once.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from math import lcm
from typing import Any

from flint import fmpq, fmpq_mat, fmpq_poly

from quizapp.model.exact.budget import MAX_WEIGHT_BITS, Allowance, arithmetic_cost, check_value
from quizapp.model.exact.evaluation import State
from quizapp.model.exact.running.states import Exits, Weights

STAYS = -1  # the label of the states that are still in the loop

# From one state and the round's value, the states that follow, by the label that they jump to.
Round = Callable[[State, Any], Exits]
Node = tuple[int, State]  # a label and a state
# A generating function of a total: the least total, and a polynomial in the excess over it.
Sums = tuple[int, fmpq_poly]

_MOST_STATES = 60  # in a matrix
_PRODUCTS_PER_STEP = 10
_FEWEST_TOTALS = 5  # for each state, on average
_SPARSE = 4  # times as many terms as totals
_WIDEST_GAIN = 1_000
_TERMS_PER_STEP = 8


def by_matrix_power(
    weights: Weights, one_round: Round, rounds: int, steps_each: float, budget: Allowance
) -> Exits | None:
    """For rounds that are all alike and reach no new state. None if `steps_each` is cheaper."""
    if len(weights) > _MOST_STATES:
        return None
    rows = [one_round(state, None) for state in weights]
    nodes = {(STAYS, state): place for place, state in enumerate(weights)}
    entries = [
        (source, nodes.setdefault((label, target), len(nodes)), share)
        for source, row in enumerate(rows)
        for label, targets in row.items()
        for target, share in targets.items()
    ]
    size, left = len(nodes), list(nodes)[len(weights) :]
    shares = [share for *_, share in entries]
    denominator = lcm(*[int(share.q) for share in shares])
    numerators = [int((share * denominator).p) for share in shares]
    bits = rounds * max([x.bit_length() for x in (denominator, *numerators)])
    if bits > MAX_WEIGHT_BITS:
        return None
    steps = size**2 * (
        rounds.bit_length() + (2 + size / _PRODUCTS_PER_STEP) * arithmetic_cost(bits)
    )
    steps += size**3 * rounds.bit_length() / _PRODUCTS_PER_STEP
    if steps > steps_each * rounds or any(label == STAYS for label, _ in left):
        return None
    budget.spend(steps)
    matrix = fmpq_mat(size, size)
    for source, target, share in entries:
        matrix[source, target] = share
    for place in range(len(weights), size):
        matrix[place, place] = 1
    ends = fmpq_mat([[*weights.values(), *[0] * len(left)]]) * matrix**rounds
    found: Exits = defaultdict(dict)
    for (label, state), weight in zip(nodes, ends.entries(), strict=True):
        if weight:
            found[label][state] = weight
    return found


def by_generating_functions(
    weights: Weights,
    one_round: Round,
    values: Sequence[Any],
    places: Mapping[int, int | None],
    budget: Allowance,
) -> Exits | None:
    """Keeps a total that the rounds only add to as a polynomial for each of the other states.

    `places` has the total's place in the states of each label, where it is live. Gives None if the
    totals are too few or too sparse for that.
    """
    start = _grouped({STAYS: weights}, places)
    terms = sum([max(totals) - min(totals) for totals in start.values()])
    if len(start) * _FEWEST_TOTALS > len(weights) or terms > _SPARSE * len(weights):
        return None

    @cache
    def row(state: State, value: Any) -> dict[Node, Sums] | None:
        check_value(state[1:])
        gains = _grouped(one_round(state, value), places)
        is_dense = all(abs(gain) <= _WIDEST_GAIN for each in gains.values() for gain in each)
        return {node: _as_sums(each) for node, each in gains.items()} if is_dense else None

    sums = {node: _as_sums(totals) for node, totals in start.items()}
    for value in values:
        staying = [(node[1], sums.pop(node)) for node in list(sums) if node[0] == STAYS]
        if not staying:
            break
        for state, (low, so_far) in staying:
            if (targets := row(state, value)) is None:
                return None
            each = (1 + arithmetic_cost(so_far.denom().bit_length())) / _TERMS_PER_STEP
            budget.spend(len(targets) * (3 + len(so_far) * each))
            for node, (least, gains) in targets.items():
                sums[node] = _plus(sums.get(node), (low + least, so_far * gains))
    found: Exits = defaultdict(dict)
    for (label, state), (low, ends) in sums.items():
        budget.spend(len(ends) * (1 + arithmetic_cost(ends.denom().bit_length())))
        if (place := places[label]) is None:
            found[label][state] = ends(1)
            continue
        for total, weight in enumerate(ends.coeffs(), low):
            if weight:
                found[label][*state[:place], total, *state[place + 1 :]] = weight
    return found


def _grouped(states: Exits, places: Mapping[int, int | None]) -> dict[Node, dict[int, fmpq]]:
    """The weight of each total, for each state with its total set to 0."""
    groups: dict[Node, dict[int, fmpq]] = defaultdict(dict)
    for label, weights in states.items():
        place = places[label]
        for state, weight in weights.items():
            if place is None:
                groups[label, state][0] = weight
            else:
                groups[label, (*state[:place], 0, *state[place + 1 :])][state[place]] = weight
    return groups


def _as_sums(totals: dict[int, fmpq]) -> Sums:
    low = min(totals)
    return low, fmpq_poly([totals.get(total, 0) for total in range(low, max(totals) + 1)])


def _plus(a: Sums | None, b: Sums) -> Sums:
    if a is None:
        return b
    (low, first), (high, second) = (a, b) if a[0] <= b[0] else (b, a)
    return low, first + (second.left_shift(high - low) if high > low else second)
