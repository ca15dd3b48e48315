"""The arithmetic of typed answers: each operation by the name that an expression gives it."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import partial

from quizapp.solver.library import elementary
from quizapp.solver.library.distributions import normal_cdf, normal_pdf
from quizapp.solver.library.domains import integer, require
from quizapp.solver.numbers import (
    Number,
    add,
    checked,
    divide,
    expect_digits,
    magnitude,
    multiply,
    negate,
    power,
    subtract,
)


def function_named(name: str) -> Callable[..., Number]:
    """`log7` and `root3` carry their base or index in the name."""
    if name in _FUNCTIONS:
        return _FUNCTIONS[name]
    if name.startswith("log"):
        return partial(elementary.log, base=from_digits(name.removeprefix("log")))
    return partial(power, b=divide(1, from_digits(name.removeprefix("root"))))


def from_digits(digits: str) -> Number:
    expect_digits(len(digits))
    return checked(Fraction(Decimal(digits)))


def _double_factorial(n: Number) -> Number:
    n = integer(n, "n")
    require(n >= -1, "a double factorial starts at -1")
    half = (n + 1) // 2
    if n % 2:
        return divide(elementary.perm(2 * half, half), power(2, half))
    return multiply(elementary.factorial(half), power(2, half))


def _circular(function: Callable[[Number], Number]) -> Callable[[Number], Number]:
    def at(angle: Number) -> Number:
        value = function(angle)
        # π is rounded, so sin(π) would otherwise be 1e-16.
        return 0 if -1e-14 < value < 1e-14 and not -1 < angle < 1 else value

    return at


def _phi(z: Number) -> Number:
    # A float this near 1 has no room for the tail, which is all that 1 − Φ(z) leaves.
    return subtract(1, Fraction(normal_cdf(-z))) if z > 7 else normal_cdf(z)


# Nothing here answers a question outright, as the solver's derangements or quantiles would.
_FUNCTIONS: dict[str, Callable[..., Number]] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "^": power,
    "negate": negate,
    "!": elementary.factorial,
    "!!": _double_factorial,
    "C": elementary.comb,
    "P": elementary.perm,
    "min": min,
    "max": max,
    "abs": magnitude,
    "floor": elementary.floor,
    "ceil": elementary.ceil,
    "√": elementary.sqrt,
    "exp": elementary.exp,
    "ln": elementary.log,
    "log": elementary.log,
    "Φ": _phi,
    "φ": normal_pdf,
    "sin": _circular(elementary.sin),
    "cos": _circular(elementary.cos),
    "tan": _circular(elementary.tan),
    "arcsin": elementary.asin,
    "arccos": elementary.acos,
    "arctan": elementary.atan,
}
