"""Counts the hands that can be rolled or dealt, one face at a time and in whole numbers.

Given how many of a hand's items are still to be placed, the number that show the next face is
binomial for dice and hypergeometric for cards. Which items they are never matters.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import comb, factorial
from typing import Any

from flint import fmpq, fmpq_poly
from msgspec import Struct

from quizapp.model.exact import outcomes
from quizapp.model.exact.budget import Allowance, arithmetic_cost
from quizapp.model.exact.outcomes import Chances
from quizapp.model.exact.queries import WITHOUT_REPLACEMENT
from quizapp.model.traversal import constants
from quizapp.model.tree import Draw

_SHORT = 100  # bits, up to which the length of a number costs nothing
_ITEMS_PER_FACE = 4
_TERMS_PER_STEP = 4


class Urn(Struct, frozen=True):
    """A hand of `size` items. A face's weight is its copies in the deck, or its sides of a die."""

    faces: tuple[Any, ...]
    weights: tuple[int, ...]
    size: int
    is_dealt: bool

    @classmethod
    def of(cls, budget: Allowance, draw: Draw) -> "Urn":
        """For a draw that `has_fixed_faces`. They are in ascending order."""
        return cls.drawn(
            budget, draw.distribution, constants(draw.args) or (), draw.type.length or 0
        )

    @classmethod
    def drawn(cls, budget: Allowance, name: str, args: Sequence[Any], size: int) -> "Urn":
        if is_dealt := name in WITHOUT_REPLACEMENT:
            budget.spend(len(args[0]) / 4)
        pool = outcomes.pool_of(args[0]) if is_dealt else outcomes.faces(budget, name, *args)
        faces, weights = zip(*sorted(pool), strict=True)
        return cls(faces, weights, size, is_dealt)

    def reversed(self) -> "Urn":
        return Urn(self.faces[::-1], self.weights[::-1], self.size, self.is_dealt)

    def masses(self) -> list[int]:
        """The weight of each face together with those after it."""
        return list(accumulate(self.weights[::-1]))[::-1]

    def hands(self, mass: int, count: int) -> int:
        """The ways to draw so many items from faces of this total weight."""
        return comb(mass, count) if self.is_dealt else mass**count

    def price(self, mass: int, count: int) -> float:
        """The steps for one operation on a number as long as that."""
        bits = count * mass.bit_length()
        return (
            1 if bits < _SHORT else 1 + arithmetic_cost(min(bits, mass) if self.is_dealt else bits)
        )

    def splits(
        self, budget: Allowance, weight: int, mass: int, left: int, most: int
    ) -> list[tuple[int, int, int]]:
        """Each number of the `left` items that can show a face, whose weight is part of `mass`.

        With it go the ways to pick those items, and the ways to draw the others from the other
        faces. The row for `most` counts all the hands that have at least so many.
        """
        others = mass - weight
        if self.is_dealt:
            numbers = range(max(left - others, 0), min(most, weight + 1))
            budget.spend((2 + len(numbers)) * self.price(mass, left))
            rows = [(k, comb(weight, k), comb(others, left - k)) for k in numbers]
        else:
            budget.spend((2 + most) * self.price(mass, left))
            numbers = range(most if others else 0)
            rows = [(k, comb(left, k) * weight**k, others ** (left - k)) for k in numbers]
        rest = self.hands(mass, left) - sum([picks * completions for _, picks, completions in rows])
        return [*rows, (most, rest, 1)] if rest else rows

    def showing(self, budget: Allowance, weight: int, mass: int, left: int, most: int) -> Chances:
        """The law of that number, counting no further than `most`."""
        rows = self.splits(budget, weight, mass, left, most)
        return [(copies, picks * others) for copies, picks, others in rows]

    def fold_of_counts(
        self, budget: Allowance, start: Any, step: Callable[[Any, int], Any]
    ) -> Chances:
        """The law of a fold over the number of copies of each face that shows."""
        step = cache(step)
        ways, done = {(start, self.size): 1}, defaultdict[Any, int](int)
        price = self.price(sum(self.weights), self.size) / 2
        for weight, mass in zip(self.weights, self.masses(), strict=True):
            rows = {n: self.splits(budget, weight, mass, n, n) for n in {left for _, left in ways}}
            budget.spend(price * sum([len(rows[left]) for _, left in ways]))
            before, ways = ways, defaultdict(int)
            for (value, left), so_far in before.items():
                for copies, picks, _ in rows[left]:
                    new = step(value, copies) if copies else value
                    if copies == left:
                        done[new] += so_far * picks
                    else:
                        ways[new, left - copies] += so_far * picks
        return list(done.items())

    @property
    def has_many_faces(self) -> bool:
        """Whether `largest_count` is quicker than taking the faces one at a time."""
        return self.size <= _ITEMS_PER_FACE * len(self.faces)

    def largest_count(self, budget: Allowance) -> Chances:
        """The law of how often the commonest face shows.

        The hands with no more than so many of any face are one coefficient of the product of the
        faces' generating functions, which are exponential ones for dice.
        """
        size, mass = self.size, sum(self.weights)
        price = 4 + size * self.price(mass * size, size) / _TERMS_PER_STEP

        def times(a: fmpq_poly, b: fmpq_poly) -> fmpq_poly:
            budget.spend(price)
            return (a * b).truncate(size + 1)

        def term(weight: int, copies: int) -> fmpq:
            return fmpq(self.hands(weight, copies), 1 if self.is_dealt else factorial(copies))

        alike, orders = Counter(self.weights), 1 if self.is_dealt else factorial(size)
        ways = {weight: fmpq_poly([1]) for weight in alike}
        chances, fewer = [], 0
        for most in range(1, size + 1):
            product = fmpq_poly([1])
            for weight, faces in alike.items():
                ways[weight] += fmpq_poly([term(weight, most)]).left_shift(most)
                power = ways[weight]
                for bit in f"{faces:b}"[1:]:
                    power = times(power, power)
                    power = times(power, ways[weight]) if bit == "1" else power
                product = times(product, power)
            if (no_more := int((product[size] * orders).p)) > fewer:
                chances.append((most, no_more - fewer))
            if (fewer := no_more) == self.hands(mass, size):
                break
        return chances

    def extremes(self, budget: Allowance) -> Chances:
        """The law of the first and last faces that show, by inclusion and exclusion."""
        below, count = [0, *accumulate(self.weights)], len(self.faces)
        budget.spend(count * count * self.price(below[-1], self.size))
        within = [[self.hands(max(top - floor, 0), self.size) for top in below] for floor in below]
        chances = []
        for low, (including, excluding) in enumerate(pairwise(within)):
            for high in range(low, count):
                ways = including[high + 1] - including[high] - excluding[high + 1] + excluding[high]
                if ways:
                    chances.append(((self.faces[low], self.faces[high]), ways))
        return chances
