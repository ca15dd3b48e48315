"""Adds independent whole numbers to a total by multiplying generating functions.

All the rounds of a loop that does nothing else are then one power of a polynomial.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import compress
from math import gcd

from flint import fmpz_poly

from quizapp.model.exact.budget import Allowance, length_cost
from quizapp.model.exact.evaluation import Columns
from quizapp.model.exact.instructions import Accrue, Code, Names, flatten, jumps_out
from quizapp.model.exact.linear import only_adds
from quizapp.model.exact.running.states import BlockCompiler, State, Table, Transition

# A polynomial is not worth it if fewer than one in this many of its terms are used.
_SPARSE = 20
_TERMS_PER_STEP = 20

Totals = dict[int, int]  # the weight of each value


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
    compiler: BlockCompiler, table: Table, rounds: Sequence[int], body: Transition, total: str
) -> Table | None:
    """The states after each has had its number of rounds, or None if polynomials do not suit.

    The table has no dead column, and the body only adds to its `total`.
    """
    budget, live = compiler.budget, frozenset(table.columns)
    if None in table.columns[total] or max(rounds) > budget.steps:
        return None
    budget.spend(len(rounds))
    others = [name for name in table.columns if name != total]
    groups: dict[State, dict[int, Totals]] = defaultdict(lambda: defaultdict(dict))
    for state, count, start, weight in zip(
        table.states(others), rounds, table.columns[total], table.weights, strict=True
    ):
        alike = groups[state][count]
        alike[start] = alike.get(start, 0) + weight
    moving = [state for state, starts in groups.items() if max(starts)]
    zeroed = Table.of(others, moving, [1] * len(moving))
    zeroed.columns[total] = [0] * len(moving)
    if (once := body(zeroed, {})) is None:
        return None
    gains: dict[State, Totals] = {state: defaultdict(int) for state in moving}
    for state, gain, ways in zip(
        once.states(others), once.columns[total], once.weights, strict=True
    ):
        gains[state][gain] += ways
    parts = []
    for state, starts in groups.items():
        if not (own := gains.get(state, {0: once.scale})):
            return None
        sums = [_totals(starts, own, once.scale, budget)]
        if sums[0] is None:
            sums = [
                _totals({count: {start: weight}}, own, once.scale, budget)
                for count, totals in starts.items()
                for start, weight in totals.items()
            ]
        for found in sums:
            if found is None:
                return None
            ends, weights, scale = found
            columns: Columns = {
                name: [x] * len(ends) for name, x in zip(others, state, strict=True)
            }
            parts.append(Table(columns | {total: ends}, weights, scale * table.scale))
    return compiler.gathered(parts, live)


def _totals(
    starts: Mapping[int, Totals], gains: Totals, scale: int, budget: Allowance
) -> tuple[list[int], list[int], int] | None:
    """The totals at the end, their weights, and a denominator. None if the terms are too sparse.

    It follows Horner's rule, where `starts[k]` has k rounds to go. The gains are over `scale`.
    """
    least, most_rounds = min(gains), max(starts)
    lowest_ends = [start + k * least for k, totals in starts.items() for start in totals]
    low = min(lowest_ends)
    stride = gcd(*[gain - least for gain in gains], *[end - low for end in lowest_ends]) or 1
    width, spread = (max(gains) - least) // stride, (max(lowest_ends) - low) // stride
    degree = spread + most_rounds * width
    if width > _SPARSE * len(gains) or spread > _SPARSE * len(lowest_ends) + most_rounds * width:
        return None

    def polynomial(totals: Totals, origin: int) -> fmpz_poly:
        first = min(totals)
        shares = [totals.get(total, 0) for total in range(first, max(totals) + 1, stride)]
        return fmpz_poly(shares).left_shift((first - origin) // stride)

    common = gcd(scale, *gains.values())
    one, scale = polynomial(gains, least) // common, scale // common
    bits = most_rounds * (scale - 1).bit_length()
    bits += next(iter(starts[most_rounds].values())).bit_length()
    budget.spend((degree + 1) * (1 + len(starts) / _TERMS_PER_STEP) * (1 + 3 * length_cost(bits)))
    counts, ends = sorted(starts, reverse=True), fmpz_poly()
    for rounds, fewer in zip(counts, [*counts[1:], 0], strict=True):
        ends += polynomial(starts[rounds], low - rounds * least) * scale ** (most_rounds - rounds)
        ends *= one ** (rounds - fewer)
    weights = [*map(int, ends.coeffs())]
    if not weights:  # as a moment may be
        return [low], [0], 1
    totals = [*compress(range(low, low + len(weights) * stride, stride), weights)]
    return totals, [*filter(None, weights)], scale**most_rounds
