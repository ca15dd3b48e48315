"""Geometric probability: draw the region and compare areas."""

from fractions import Fraction

from quizapp.solver.library.domains import non_negative, positive, whole
from quizapp.solver.library.elementary import acos, comb, factorial, sqrt
from quizapp.solver.library.lists import total
from quizapp.solver.numbers import (
    PI,
    Number,
    add,
    compare,
    divide,
    floor,
    multiply,
    power,
    subtract,
)


def meeting_probability(window: Number, wait: Number, other_wait: Number | None = None) -> Number:
    """The chance that two people meet, each arriving uniformly in the window and then waiting."""
    window = positive(window, "window")
    waits = (wait, wait if other_wait is None else other_wait)
    corners = (max(0, subtract(1, divide(non_negative(w, "a wait"), window))) for w in waits)
    return subtract(1, divide(total(power(side, 2) for side in corners), 2))


def irwin_hall_cdf(x: Number, n: Number) -> Number:
    """The chance that n uniforms on (0, 1) sum to at most x."""
    n = whole(n, "n", 1)
    if not 0 <= (last := floor(x)) < n:
        return int(last >= n)
    # The terms nearly cancel, and a plain float has no further digits to call on.
    at = Fraction(x) if type(x) is float else x
    terms = (multiply((-1) ** k * comb(n, k), power(subtract(at, k), n)) for k in range(last + 1))
    chance = divide(total(terms), factorial(n))
    return float(chance) if type(x) is float else chance


def semicircle_probability(n: Number) -> Number:
    """The chance that n uniform points on a circle lie within some half of it."""
    n = whole(n, "n", 1)
    return divide(n, power(2, n - 1))


def broken_stick_polygon(pieces: Number) -> Number:
    """The chance that a stick cut at uniform points makes a polygon: no piece is over half."""
    return subtract(1, semicircle_probability(whole(pieces, "pieces", 3)))


def buffon(length: Number, gap: Number) -> Number:
    """The chance that a dropped needle crosses one of the lines, which are `gap` apart."""
    ratio = divide(positive(length, "length"), positive(gap, "gap"))
    if compare(ratio, 1) <= 0:
        return divide(multiply(2, ratio), PI)
    slanted = divide(1, add(ratio, sqrt(subtract(power(ratio, 2), 1))))
    return divide(multiply(2, add(slanted, acos(divide(1, ratio)))), PI)
