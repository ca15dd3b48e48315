"""Geometric probability: draw the region and compare areas."""

import math
from fractions import Fraction

from quizapp.solver.library.domains import non_negative, positive, whole
from quizapp.solver.library.elementary import comb, factorial
from quizapp.solver.library.lists import total
from quizapp.solver.numbers import Number, as_number, divide, multiply, power, to_float


def meeting_probability(window: Number, wait: Number, other_wait: Number | None = None) -> Number:
    """The chance that two people meet, each arriving uniformly in the window and then waiting."""
    window = positive(window, "window")
    waits = (wait, wait if other_wait is None else other_wait)
    corners = (max(0, 1 - divide(non_negative(w, "a wait"), window)) for w in waits)
    return 1 - divide(total(side**2 for side in corners), 2)


def irwin_hall_cdf(x: Number, n: Number) -> Number:
    """The chance that n uniforms on (0, 1) sum to at most x."""
    n = whole(n, "n", 1)
    if not 0 < as_number(x) < n:
        return int(x >= n)
    # In fractions even for a float, since the terms nearly cancel.
    orders, corners = factorial(n), range(math.floor(x) + 1)
    volume = total(multiply((-1) ** k * comb(n, k), power(Fraction(x) - k, n)) for k in corners)
    return to_float(divide(volume, orders)) if isinstance(x, float) else divide(volume, orders)


def semicircle_probability(n: Number) -> Number:
    """The chance that n uniform points on a circle lie within some half of it."""
    n = whole(n, "n", 1)
    return divide(n, power(2, n - 1))


def broken_stick_polygon(pieces: Number) -> Number:
    """The chance that a stick cut at uniform points makes a polygon: no piece is over half."""
    return 1 - semicircle_probability(whole(pieces, "pieces", 3))


def buffon(length: Number, gap: Number) -> float:
    """The chance that a dropped needle crosses one of the lines, which are `gap` apart."""
    ratio = to_float(divide(positive(length, "length"), positive(gap, "gap")))
    if ratio <= 1:
        return 2 * ratio / math.pi
    return 2 / math.pi * (1 / (ratio + math.sqrt(ratio**2 - 1)) + math.acos(1 / ratio))
