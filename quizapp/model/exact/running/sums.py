"""Runs all the rounds of a loop at once, where each just adds an independent whole number.

The total's distribution is then a power of one round's generating function.
"""

from math import gcd

from flint import fmpq, fmpq_poly

from quizapp.model.exact.budget import Allowance, arithmetic_cost
from quizapp.model.exact.evaluation import State
from quizapp.model.exact.instructions import (
    Branch,
    Rounds,
    Sample,
    Set,
    expressions,
    flatten,
    written,
)
from quizapp.model.exact.outcomes import CERTAIN
from quizapp.model.exact.running.states import Transition, Weights, merged
from quizapp.model.traversal import free_names
from quizapp.model.tree import Call, Scalar, Type, Var

_FEW_ROUNDS = 3
# A polynomial is not worth it if fewer than one in this many of its terms are used.
_SPARSE = 20


def added_total(node: Rounds) -> str | None:
    """The one variable that the rounds change, if they only add to it and are all alike."""
    steps = list(flatten(node.body))
    if node.name in node.top or not node.values[_FEW_ROUNDS:]:
        return None
    changed = {name for step in steps for name in written(step)} & (node.top | node.after)
    if len(changed) != 1 or not all(isinstance(step, (Set, Sample, Branch)) for step in steps):
        return None
    (total,) = changed
    for step in steps:
        match step:
            case Set(name, Call("+" | "-", (Var(own), term), Type(Scalar.INT, None))) if (
                name == own == total and total not in free_names(term)
            ):
                pass
            case _ if total in written(step) or total in free_names(expressions(step)):
                return None
    return total


def repeated_sums(
    weights: Weights, body: Transition, place: int, rounds: int, budget: Allowance
) -> Weights | None:
    """The states after all the rounds, or None if they are better taken one at a time."""
    result: Weights = {}
    known: dict[State, list[tuple[int, fmpq]]] = {}
    for state, weight in weights.items():
        before, start, after = state[:place], state[place], state[place + 1 :]
        if start is None:
            return None
        zeroed = (*before, 0, *after)
        if zeroed not in known:
            gains = {new[place]: share for new, share in body({zeroed: CERTAIN}, {}).items()}
            if (totals := _power(gains, rounds, budget)) is None:
                return None
            known[zeroed] = totals
        totals = known[zeroed]
        budget.spend(len(totals) * (1 + arithmetic_cost(totals[0][1].height_bits())))
        ends = {(*before, start + gain, *after): weight * share for gain, share in totals}
        result = merged(result, ends)
    return result


def _power(gains: dict[int, fmpq], rounds: int, budget: Allowance) -> list[tuple[int, fmpq]] | None:
    least = min(gains)
    stride = gcd(*(gain - least for gain in gains)) or 1
    degree = (max(gains) - least) // stride
    if degree > _SPARSE * len(gains):
        return None
    one = fmpq_poly([gains.get(least + k * stride, 0) for k in range(degree + 1)])
    budget.spend((degree * rounds + 1) * (1 + arithmetic_cost(rounds * one.denom().bit_length())))
    shares = (one**rounds).coeffs()
    return [(least * rounds + k * stride, share) for k, share in enumerate(shares) if share]
