"""Complement: "at least one" is one minus "none"."""

from fractions import Fraction

from quizapp.solver.library.domains import probability, require, whole
from quizapp.solver.library.elementary import comb, derangements, factorial, perm
from quizapp.solver.library.lists import total
from quizapp.solver.numbers import Number, divide, multiply, power, spend, subtract


def at_least_one(p: Number, n: Number) -> Number:
    """The chance of a success in n independent tries."""
    return subtract(1, power(subtract(1, probability(p)), whole(n, "n")))


def at_least_one_drawn(population: Number, special: Number, draws: Number) -> Number:
    """The chance of a special item when drawing without replacement."""
    population, special = whole(population, "population"), whole(special, "special")
    draws = whole(draws, "draws")
    require(max(special, draws) <= population, "special and draws must be at most the population")
    return 1 - divide(comb(population - special, draws), comb(population, draws))


def birthday_collision(people: Number, days: Number = 365) -> Number:
    """The chance that at least two people share a day."""
    people, days = whole(people, "people"), whole(days, "days", 1)
    return 1 if people > days else subtract(1, divide(perm(days, people), power(days, people)))


def all_seen(n: Number, draws: Number) -> Number:
    """The chance that each of n equally likely kinds appears, by inclusion-exclusion."""
    n, draws = whole(n, "n", 1), whole(draws, "draws")
    spend(n)
    onto = total(multiply((-1) ** k * comb(n, k), power(n - k, draws)) for k in range(n + 1))
    return divide(onto, power(n, draws))


def at_least_one_match(n: Number) -> Number:
    """The chance that a shuffle of n things leaves one in its place."""
    return 1 - Fraction(derangements(n), factorial(n))
