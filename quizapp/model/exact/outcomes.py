"""The outcomes of each discrete draw, each with its number of ways to happen.

A law takes the budget and one trial's arguments. It counts its outcomes and pays for them before
listing any, and it lists none that is impossible. An outcome holds a value for each name that the
draw sets. Its chance is its share of all the ways, so that no law makes a fraction.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import permutations, product
from math import comb, factorial, lcm, perm, prod
from typing import Any

from flint import fmpq

from quizapp.model.errors import too_few
from quizapp.model.exact.budget import Allowance, NotExact, length_cost
from quizapp.model.language import DRAWS
from quizapp.solver.numbers import FormulaError, divide

Chances = list[tuple[Any, int]]
Law = Callable[..., Chances]
Pool = tuple[tuple[Any, int], ...]  # each value that is left, in order, and how many there are
CERTAIN = fmpq(1)


def rational(x: int | Fraction) -> fmpq:
    return fmpq(*x.as_integer_ratio())


def probabilities(chances: Chances) -> list[tuple[Any, fmpq]]:
    total = sum([ways for _, ways in chances])
    return [(outcome, fmpq(ways, total)) for outcome, ways in chances]


def _bits(chances: Chances) -> int:
    return sum([ways for _, ways in chances]).bit_length()


def faces(budget: Allowance, name: str, *args: Any) -> Chances:
    """The values of one draw. For `geometric`, whether one of its attempts succeeds."""
    budget.spend(6)
    if name == "flip" or name == "geometric":
        hits, total = args[0].as_integer_ratio()
        if 0 < hits < total:
            return [(False, total - hits), (True, hits)]
    DRAWS[name].check(name, args)
    match name:
        case "flip" | "geometric":
            return [(bool(args[0]), 1)]
        case "die" | "randint":
            low, high = (1, args[0]) if name == "die" else args
            budget.spend(high - low + 1)
            return [(face, 1) for face in range(low, high + 1)]
        case "binomial":
            return _binomial(budget, args[0], *args[1].as_integer_ratio())
        case "choice":
            return _choice(budget, *args)
    raise NotExact(f"the outcomes of {name}() cannot be listed")


def _choice(
    budget: Allowance, items: Sequence[Any], weights: Sequence[Any] | None = None
) -> Chances:
    if not items:
        raise FormulaError(too_few("choice"))
    budget.spend(len(items))
    shares: dict[Any, Any] = {}
    for item, weight in zip(items, weights or [1] * len(items), strict=True):
        if weight:
            shares[item] = shares.get(item, 0) + weight
    scale = lcm(*[share.denominator for share in shares.values()])
    return [(item, int(share * scale)) for item, share in shares.items()]


def _binomial(budget: Allowance, n: int, hits: int, total: int) -> Chances:
    if hits in (0, total):
        return [(n if hits else 0, 1)]
    budget.spend((n + 1) * (1 + 3 * length_cost(n * total.bit_length())))
    misses = total - hits
    chances, ways = [], misses**n
    for k in range(n + 1):
        chances.append((k, ways))
        ways = ways * (hits * (n - k)) // (misses * (k + 1))
    return chances


def one(budget: Allowance, name: str, *args: Any) -> Chances:
    return [((face,), chance) for face, chance in faces(budget, name, *args)]


def so_many_in(budget: Allowance, hits: int, total: int) -> Chances:
    """`flip(hits / total)`, without the cost of making and hashing a Fraction."""
    if not 0 < hits < total:
        return one(budget, "flip", divide(hits, total))
    budget.spend(3)
    return [((False,), total - hits), ((True,), hits)]


def binomial_moments(budget: Allowance, name: str, n: int, p: int | Fraction) -> Chances:
    """A draw of two values that has the mean and variance of a binomial."""
    DRAWS[name].check(name, (n, p))
    value = 1 + (n - 1) * p
    chance = Fraction(n * p, value) if n else 0
    return [((value * hit,), share) for hit, share in faces(budget, "flip", chance)]


def several(budget: Allowance, size: int, name: str, *args: Any) -> Chances:
    """A list of independent draws."""
    each = faces(budget, name, *args)
    values, chances = zip(*each, strict=True)
    budget.spend(
        len(values) ** min(size, 64) * (1 + size // 4 + int(length_cost(size * _bits(each))))
    )
    weights = [1]
    for _ in range(size):
        weights = [weight * chance for weight in weights for chance in chances]
    return list(zip(zip(product(values, repeat=size)), weights, strict=True))


def several_sorted(budget: Allowance, size: int, name: str, *args: Any) -> Chances:
    chances = sorted(faces(budget, name, *args))
    ways = comb(size + len(chances) - 1, min(size, len(chances) - 1, 64))
    budget.spend(ways * (2 + size // 16 + 2 * int(length_cost(size * _bits(chances)))))
    return _hands(budget, size, [(face, size, chance) for face, chance in chances], dealt=False)


def dealt_sorted(budget: Allowance, size: int, items: Sequence[Any]) -> Chances:
    pool = pool_of(items)
    # Hands without a repeated value are enough to show that a large deck is hopeless.
    budget.expect(2 * comb(len(pool), min(size, max(len(pool) - size, 0), 64)))
    budget.spend(len(pool) * size * max(copies for _, copies in pool) // 16)
    ways = [1] + [0] * size
    for _, copies in pool:
        ways = [sum(ways[max(held - copies, 0) : held + 1]) for held in range(size + 1)]
    budget.expect(ways[size] * (2 + size // 16))
    return _hands(budget, size, [(item, copies, 1) for item, copies in pool], dealt=True)


def _hands(budget: Allowance, size: int, kinds: list[tuple[Any, int, int]], dealt: bool) -> Chances:
    """Each sorted hand and its ways, from each value, the most copies of it, and its own ways."""
    room = [0] * (len(kinds) + 1)
    for place in reversed(range(len(kinds))):
        room[place] = room[place + 1] + kinds[place][1]
    hands: Chances = []
    waiting: list[tuple[tuple[Any, ...], int, int]] = [((), 0, 1)]
    while waiting:
        hand, first, weight = waiting.pop()
        short = size - len(hand)
        if not short:
            hands.append(((hand,), weight))
            continue
        budget.spend(1.5 + len(hand) / 100)
        for place in range(first, len(kinds)):
            if room[place] < short:
                break
            value, most, chance = kinds[place]
            for k in range(max(1, short - room[place + 1]), min(most, short) + 1):
                ways = comb(most, k) if dealt else comb(short, k) * chance**k
                waiting.append((hand + (value,) * k, place + 1, weight * ways))
    return hands


def dealt(budget: Allowance, size: int, items: Sequence[Any]) -> Chances:
    """The first items of a shuffled list."""
    pool = pool_of(items)
    budget.expect(perm(len(pool), min(size, len(pool), 20)))
    if len(pool) == len(items):
        budget.spend(perm(len(items), size))
        return [((hand,), 1) for hand in permutations(items, size)]
    hands = dealt_sorted(budget, size, items)
    orders = [_orders(pool_of(hand)) for (hand,), _ in hands]
    budget.spend(sum(orders) * (3 + size // 8))
    outcomes: Chances = []
    every_order = factorial(size)
    for ((hand,), ways), different in zip(hands, orders, strict=True):
        each = ways * every_order // different
        outcomes += [((order,), each) for order in _arrangements(list(hand))]
    return outcomes


def _orders(pool: Pool) -> int:
    placed = 0
    return prod(comb(placed := placed + copies, copies) for _, copies in pool)


def _arrangements(items: list[Any]) -> list[tuple[Any, ...]]:
    """The different orders of a sorted list, each the next in dictionary order."""
    found = [tuple(items)]
    while True:
        rise = len(items) - 2
        while rise >= 0 and items[rise] >= items[rise + 1]:
            rise -= 1
        if rise < 0:
            return found
        above = len(items) - 1
        while items[above] <= items[rise]:
            above -= 1
        items[rise], items[above] = items[above], items[rise]
        items[rise + 1 :] = items[:rise:-1]
        found.append(tuple(items))


def pool_of(items: Sequence[Any]) -> Pool:
    return tuple(sorted(Counter(items).items()))


def next_card(budget: Allowance, pool: Pool) -> Chances:
    """One item from a pool, and the pool without it."""
    budget.spend(4 + len(pool) * (1 + len(pool) // 4))
    outcomes: Chances = []
    for place, (item, copies) in enumerate(pool):
        others = ((item, copies - 1),) if copies > 1 else ()
        outcomes.append(((item, pool[:place] + others + pool[place + 1 :]), copies))
    return outcomes
