"""The arithmetic of typed answers: each operation by the name that an expression gives it."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import partial

from quizapp.solver.library import elementary
from quizapp.solver.library.domains import integer, require
from quizapp.solver.library.functions import FUNCTIONS
from quizapp.solver.numbers import (
    Number,
    add,
    checked,
    divide,
    expect_digits,
    multiply,
    negate,
    power,
    spend,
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
    if len(digits) < 20 and digits.isdecimal():
        return int(digits)
    expect_digits(len(digits))
    spend(len(digits) ** 2 // 20_000)
    return checked(Fraction(Decimal(digits)))


def _double_factorial(n: Number) -> Number:
    n = integer(n, "n")
    require(n >= -1, "a double factorial starts at -1")
    half = (n + 1) // 2
    if n % 2:
        return divide(elementary.perm(2 * half, half), power(2, half))
    return multiply(elementary.factorial(half), power(2, half))


# Nothing here answers a question outright, as the solver's derangements or quantiles would.
_SOLVER_NAMES = {
    "!": "factorial",
    "C": "comb",
    "P": "perm",
    "√": "sqrt",
    "Φ": "Phi",
    "φ": "normal_pdf",
    **{f"arc{name}": f"a{name}" for name in ("sin", "cos", "tan")},
    **{name: name for name in ("min", "max", "abs", "floor", "ceil", "exp", "ln", "log")},
    **{name: name for name in ("sin", "cos", "tan")},
}
_FUNCTIONS: dict[str, Callable[..., Number]] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "^": power,
    "negate": negate,
    "!!": _double_factorial,
    **{sign: FUNCTIONS[name].meaning for sign, name in _SOLVER_NAMES.items()},
}
