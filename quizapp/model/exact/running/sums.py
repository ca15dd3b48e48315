"""Adds independent whole numbers to a total by multiplying generating functions.

All the rounds of a loop that does nothing else are then one power of a polynomial.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import gcd

from flint import fmpq, fmpq_poly

from quizapp.model.exact.budget import Allowance, arithmetic_cost
from quizapp.model.exact.evaluation import State
from quizapp.model.exact.instructions import Accrue, Code, Names, flatten, jumps_out
from quizapp.model.exact.linear import only_adds
from quizapp.model.exact.outcomes import CERTAIN
from quizapp.model.exact.running.states import Transition, Weights, merged

# A polynomial is not worth it if fewer than one in this many of its terms are used.
_SPARSE = 20
_TERMS_PER_STEP = 20

Totals = dict[int, fmpq]  # the weight of each value


def unread_totals(steps: Code, live: Names) -> list[str]:
    """The `live` variables that some flattened instructions add to, and use in no other way."""
    added, used = set[str](), set[str]()
    for step in steps:
        if only_adds(step):
            added.update(step.written)
            used |= step.reads.difference(step.written)
        else:
            used.update(step.reads, step.written)
    return sorted(live & added - used)


def added_total(code: Code, live: Names) -> str | None:
    """The one `live` variable that some code changes, if it only adds to it and never reads it."""
    steps = flatten(code)
    changed = live.intersection([name for step in steps for name in step.written])
    if len(changed) != 1 or jumps_out(steps) or Accrue in map(type, steps):
        return None
    return next(iter(unread_totals(steps, changed)), None)


def repeated_sums(
    by_rounds: Mapping[int, Weights],
    body: Transition,
    place: int,
    budget: Allowance,
    *,
    may_scale: bool,
) -> Weights | None:
    """The states after each has had its number of rounds, or None if polynomials do not suit.

    The body only adds to the total at `place`. If these are all the trials, only the ratios of
    their weights matter, so it `may_scale` them to whole numbers, which add with no gcd.
    """
    groups: dict[State, dict[int, Totals]] = defaultdict(lambda: defaultdict(dict))
    for rounds, weights in by_rounds.items():
        budget.spend(len(weights))
        for state, weight in weights.items():
            if state[place] is None or rounds > budget.steps:
                return None
            groups[*state[:place], 0, *state[place + 1 :]][rounds][state[place]] = weight
    result: Weights = {}
    for zeroed, starts in groups.items():
        once = body({zeroed: CERTAIN}, {}) if max(starts) else {zeroed: CERTAIN}
        if not once:
            return None
        gains = {state[place]: share for state, share in once.items()}
        parts = [_totals(starts, gains, budget, as_whole=may_scale and len(groups) == 1)]
        if parts[0] is None:
            parts = [
                _totals({rounds: {start: weight}}, gains, budget)
                for rounds, totals in starts.items()
                for start, weight in totals.items()
            ]
        before, after = zeroed[:place], zeroed[place + 1 :]
        for part in parts:
            if part is None:
                return None
            result = merged(result, {(*before, end, *after): x for end, x in part.items()})
    return result


def _totals(
    starts: Mapping[int, Totals], gains: Totals, budget: Allowance, *, as_whole: bool = False
) -> Totals | None:
    """By Horner's rule, where `starts[k]` has k rounds to go. None if the terms are too sparse."""
    least, most_rounds = min(gains), max(starts)
    lowest_ends = [start + k * least for k, totals in starts.items() for start in totals]
    low = min(lowest_ends)
    stride = gcd(*[gain - least for gain in gains], *[end - low for end in lowest_ends]) or 1
    width, spread = (max(gains) - least) // stride, (max(lowest_ends) - low) // stride
    degree = spread + most_rounds * width
    if width > _SPARSE * len(gains) or spread > _SPARSE * len(lowest_ends) + most_rounds * width:
        return None

    def polynomial(totals: Totals, origin: int) -> fmpq_poly:
        first = min(totals)
        shares = [totals.get(total, 0) for total in range(first, max(totals) + 1, stride)]
        return fmpq_poly(shares).left_shift((first - origin) // stride)

    one = polynomial(gains, least)
    bits = most_rounds * (one.denom() - 1).bit_length()
    bits += next(iter(starts[most_rounds].values())).height_bits()
    budget.spend((degree + 1) * (2 + len(starts) / _TERMS_PER_STEP) * (1 + arithmetic_cost(bits)))
    counts, ends = sorted(starts, reverse=True), fmpq_poly()
    for rounds, fewer in zip(counts, [*counts[1:], 0], strict=True):
        ends = (ends + polynomial(starts[rounds], low - rounds * least)) * one ** (rounds - fewer)
    if as_whole:
        ends *= ends.denom()
    return {low + k * stride: share for k, share in enumerate(ends.coeffs()) if share}
