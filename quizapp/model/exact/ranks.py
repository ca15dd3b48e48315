"""Order statistics of a draw, such as the highest three of ten dice.

The faces are taken in order, asking how many dice or cards show each. Only the number accounted
for so far matters, not which they were.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

from flint import fmpz_poly

from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.outcomes import Chances
from quizapp.model.exact.urns import Urn

# Past this many, the totals are better left to the states, which may need only their mean.
_FEW_TOTALS = 500
_TERMS_PER_STEP = 40


class Ranks:
    """Some neighbouring places in a sorted hand.

    It counts from whichever end is nearer them, so a whole hand is in ascending order.
    """

    def __init__(self, urn: Urn, places: Sequence[int]) -> None:
        low, high = sorted((places[0], places[-1]))
        descending = urn.size - 1 - high < low
        self.urn = urn.reversed() if descending else urn
        self.masses = self.urn.masses()
        self.kept = len(places)
        self.skipped = urn.size - 1 - high if descending else low
        self.needed = self.skipped + self.kept

    def _sizes(self, place: int, seen: int) -> tuple[int, int, int, int]:
        return self.urn.weights[place], self.masses[place], self.urn.size - seen, self.needed - seen

    def _kept_of(self, seen: int, more: int) -> int:
        return max(0, min(more, seen + more - self.skipped))

    def showing(self, budget: Allowance, place: int, seen: int) -> Chances:
        """A face, its copies among the places, and the number accounted for afterwards."""
        face = self.urn.faces[place]
        return [
            ((face, self._kept_of(seen, more), seen + more), chance)
            for more, chance in self.urn.showing(budget, *self._sizes(place, seen))
        ]

    @property
    def has_few_totals(self) -> bool:
        faces = self.urn.faces
        is_whole = all(isinstance(face, int) for face in faces)
        return is_whole and self.kept * abs(faces[-1] - faces[0]) < _FEW_TOTALS

    def _one_place(self, budget: Allowance) -> Chances:
        """A face is in the place or before it if enough items show that face or an earlier one."""
        urn, mass, chances, earlier = self.urn, self.masses[0], [], 0
        for face, weight in zip(urn.faces, accumulate(urn.weights), strict=True):
            copies, ways, _ = urn.splits(budget, weight, mass, urn.size, self.needed)[-1]
            if copies == self.needed and ways > earlier:
                chances.append(((int(face),), ways - earlier))
                earlier = ways
        return chances

    def totals(self, budget: Allowance) -> Chances:
        """The law of the sum, from a generating function for each number accounted for."""
        if self.kept == 1:
            return self._one_place(budget)
        urn, least = self.urn, min(self.urn.faces)
        each = urn.price(self.masses[0], urn.size)
        sums, complete = {0: fmpz_poly([1])}, fmpz_poly()
        for place, face in enumerate(urn.faces):
            before, sums = sums, defaultdict(fmpz_poly)
            for seen, so_far in before.items():
                rows = urn.splits(budget, *self._sizes(place, seen))
                budget.spend(len(rows) * each * (1 + len(so_far) / _TERMS_PER_STEP))
                for more, picks, _ in rows:
                    kept = self._kept_of(seen, more) if self.skipped else more
                    sums[seen + more] += (so_far * picks).left_shift(kept * (face - least))
            complete += sums.pop(self.needed, 0)
        counts = enumerate(complete.coeffs(), least * self.kept)
        return [((total,), int(ways)) for total, ways in counts if ways]
