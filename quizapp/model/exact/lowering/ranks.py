"""Order statistics of a draw, such as the highest three of ten dice.

The faces are taken in order, asking how many dice or cards show each. Only the number accounted
for so far matters, not which they were.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from math import comb
from typing import Any

from flint import fmpq, fmpq_poly

from quizapp.model.exact import outcomes
from quizapp.model.exact.budget import Allowance, arithmetic_cost
from quizapp.model.exact.outcomes import CERTAIN, Chances, Law, binomial, pool_of
from quizapp.model.exact.queries import is_dealt
from quizapp.model.traversal import constants
from quizapp.model.tree import Draw, Scalar

# Past this many, the totals are better left to the states, which may need only their mean.
_FEW_TOTALS = 500
_TERMS_PER_STEP = 40


class Ranks:
    """Counts from whichever end is nearer the places, so a whole draw is in ascending order."""

    def __init__(self, budget: Allowance, draw: Draw, places: Sequence[int]) -> None:
        size, args = draw.type.length or 0, constants(draw.args) or ()
        low, high = sorted((places[0], places[-1]))
        descending = size - 1 - high < low
        self.scalar = draw.type.scalar
        self.kept = len(places)
        self.skipped = size - 1 - high if descending else low
        self.needed = self.skipped + self.kept
        if is_dealt(draw):
            self.faces, self._counts = _cards(args[0], size, self.needed, descending)
        else:
            chances = outcomes.faces(budget, draw.distribution, *args)
            self.faces, self._counts = _dice(chances, size, self.needed, descending)

    def showing(self, budget: Allowance, place: int, seen: int) -> Chances:
        """A face, its copies among the places, and the number accounted for afterwards."""
        face = self.faces[place]
        return [
            ((face, max(0, min(more, seen + more - self.skipped)), seen + more), chance)
            for more, chance in self._counts(budget, place, seen)
        ]

    @property
    def has_few_totals(self) -> bool:
        spread = max(self.faces) - min(self.faces)
        return self.scalar <= Scalar.INT and self.kept * spread < _FEW_TOTALS

    def totals(self, budget: Allowance) -> Chances:
        """The law of the sum, from a generating function for each number accounted for."""
        least = min(self.faces)
        sums = {0: fmpq_poly([1])}
        for place in range(len(self.faces)):
            before, sums = sums, defaultdict(fmpq_poly)
            sums[self.needed] = before.pop(self.needed, fmpq_poly())
            for seen, so_far in before.items():
                ways = self.showing(budget, place, seen)
                each = 1 + arithmetic_cost(so_far.denom().bit_length())
                budget.spend(len(ways) * each * (1 + len(so_far) / _TERMS_PER_STEP))
                for (face, copies, now), chance in ways:
                    sums[now] += (so_far * chance).left_shift(copies * (face - least))
        shares = enumerate(sums[self.needed].coeffs(), least * self.kept)
        return [((total,), share) for total, share in shares if share]


def _dice(
    chances: Chances, size: int, needed: int, descending: bool
) -> tuple[tuple[Any, ...], Law]:
    """The faces in order, and the law of how many more of the dice needed show each."""
    values, shares = zip(*sorted(chances, reverse=descending), strict=True)
    from_here = list(accumulate(reversed(shares)))[::-1]

    def showing(budget: Allowance, place: int, seen: int) -> Chances:
        return binomial(budget, size - seen, shares[place] / from_here[place], needed - seen)

    return values, showing


def _cards(
    deck: Sequence[Any], size: int, needed: int, descending: bool
) -> tuple[tuple[Any, ...], Law]:
    values, counts = zip(*pool_of(deck)[:: -1 if descending else 1], strict=True)
    from_here = list(accumulate(reversed(counts)))[::-1]

    def showing(budget: Allowance, place: int, seen: int) -> Chances:
        copies, short, others = counts[place], size - seen, from_here[place] - counts[place]
        budget.spend(4 + min(copies, short) * (1 + arithmetic_cost(from_here[place] + short)))
        hands, chances, rest = comb(copies + others, short), [], CERTAIN
        for k in range(max(short - others, 0), min(copies + 1, needed - seen)):
            chances.append((k, fmpq(comb(copies, k) * comb(others, short - k), hands)))
            rest -= chances[-1][1]
        return [*chances, (needed - seen, rest)] if rest else chances

    return values, showing
