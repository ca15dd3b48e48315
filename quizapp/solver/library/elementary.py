"""Counting, roots, logs, rounding and angles: exact wherever the result is rational."""

import math
from fractions import Fraction

from quizapp.solver.estimates import approximate
from quizapp.solver.library.domains import integer, non_negative, positive, require, whole
from quizapp.solver.numbers import (
    MAX_DIGITS,
    PI,
    Number,
    add,
    as_number,
    checked,
    compare,
    divide,
    expect_digits,
    floor,
    magnitude,
    multiply,
    power,
    spend,
    subtract,
)

_EXACT_LOG_STEPS = 40
_HALF = Fraction(1, 2)
LARGEST_ROUNDED_ANGLE = 1e12  # past this, a plain float's rounding spoils its sine
_SURELY_TOO_MANY = 10 * MAX_DIGITS  # a product of this many factors of 2 or more is too long


def _count(n: int) -> int:
    return int(checked(n))


def _log10_falling(n: int, k: int) -> float:
    """About log10 of n(n-1)...(n-k+1), for k up to n."""
    k = min(k, _SURELY_TOO_MANY)
    if n > 10**9:
        return k * math.log10(n)
    return (math.lgamma(n + 1) - math.lgamma(n - k + 1)) / math.log(10)


def perm(n: Number, k: Number | None = None) -> int:
    n = whole(n, "n")
    k = n if k is None else whole(k, "k")
    if k > n:
        return 0
    expect_digits(_log10_falling(n, k))
    return _count(math.perm(n, k))


def factorial(n: Number) -> int:
    return perm(n)


def comb(n: Number, k: Number) -> int:
    n, k = whole(n, "n"), integer(k, "k")
    if not 0 <= k <= n:
        return 0
    k = min(k, n - k, _SURELY_TOO_MANY)
    expect_digits(_log10_falling(n, k) - _log10_falling(k, k))
    spend(k // 8 + k * k // 8192)
    return _count(math.comb(n, k))


def multinomial(*counts: Number) -> int:
    ways, placed = 1, 0
    for count in counts:
        placed += (size := whole(count, "each count"))
        ways = _count(ways * comb(placed, size))
    return ways


def catalan(n: Number) -> int:
    n = whole(n, "n")
    return comb(2 * n, n) // (n + 1)


def stirling2(n: Number, k: Number) -> int:
    """Ways to split n labelled things into k unlabelled groups, none empty."""
    n, k = whole(n, "n"), whole(k, "k")
    if k > n:
        return 0
    orders = factorial(k)
    onto = sum((-1) ** j * comb(k, j) * int(power(k - j, n)) for j in range(k + 1))
    return onto // orders


def fibonacci(n: Number) -> int:
    a, b = 0, 1
    n = whole(n, "n")
    expect_digits(min(n, _SURELY_TOO_MANY) * math.log10((1 + math.sqrt(5)) / 2))
    spend(n)
    for _ in range(n):
        a, b = b, a + b
    return _count(a)


def derangements(n: Number) -> int:
    n = whole(n, "n")
    expect_digits(_log10_falling(n, n))
    spend(2 * n)
    ways = 1
    for k in range(1, n + 1):
        ways = k * ways + (-1) ** k
    return _count(ways)


def harmonic(n: Number, order: Number = 1) -> Number:
    """1 + 1/2^order + ... + 1/n^order."""
    n, order = whole(n, "n"), whole(order, "order", 1)
    # The denominator is close to lcm(1..n)^order, and lcm(1..n) to e^n.
    expect_digits(min((n - 1) * order, _SURELY_TOO_MANY) * 0.3)
    spend(n)
    return _reciprocal_sum(1, n + 1, order) if n else 0


def _reciprocal_sum(start: int, stop: int, order: int) -> Number:
    """Summed by halves, so that only the last few additions are of long fractions."""
    if stop - start == 1:
        return power(start, -order)
    middle = (start + stop) // 2
    return add(_reciprocal_sum(start, middle, order), _reciprocal_sum(middle, stop, order))


def gcd(*numbers: Number) -> int:
    return math.gcd(*(integer(n, "each number") for n in numbers))


def lcm(*numbers: Number) -> int:
    multiple = 1
    for n in numbers:
        multiple = _count(math.lcm(multiple, integer(n, "each number")))
    return multiple


def sqrt(x: Number) -> Number:
    return power(non_negative(x, "the number under a root"), _HALF)


def exp(x: Number) -> Number:
    return approximate("exp", x) if as_number(x) else 1


def ln(x: Number) -> Number:
    x = positive(x, "the number in a log")
    if not 0.9 < x < 1.1:
        return approximate("log", x)
    excess = subtract(x, 1)
    return approximate("log1p", excess) if excess else 0


def log(x: Number, base: Number | None = None) -> Number:
    if base is None:
        return ln(x)
    x, base = positive(x, "the number in a log"), positive(base, "the base")
    require(bool(log_base := ln(base)), "the base cannot be 1")
    estimate = divide(ln(x), log_base)
    if isinstance(x, float) or isinstance(base, float) or magnitude(estimate) < 1e-5:
        return estimate
    spend(_EXACT_LOG_STEPS)
    # If x^q = base^p in lowest terms then base is a q-th power, which bounds q.
    base_bits, x_bits = (math.log2(max(y.numerator, y.denominator)) for y in (base, x))
    guess = Fraction(estimate).limit_denominator(int(base_bits) + 1)
    if abs(guess) < 10 * MAX_DIGITS and math.isclose(abs(guess) * base_bits, x_bits):
        root = power(base, Fraction(1, guess.denominator))
        if not isinstance(root, float) and power(root, guess.numerator) == x:
            return checked(guess)
    return estimate


def log2(x: Number) -> Number:
    return log(x, 2)


def log10(x: Number) -> Number:
    return log(x, 10)


def round_half_up(x: Number, places: Number = 0) -> Number:
    """Round as on paper: halves go away from zero, and the result is an exact decimal."""
    size = magnitude(x)
    if places := integer(places, "places"):
        scale = power(10, places)
        units = floor(size) if places > 0 else 0  # set aside, as scaling could overflow a float
        size = add(units, divide(round_half_up(multiply(subtract(size, units), scale)), scale))
    else:
        size = floor(add(size, _HALF))
    return size if x >= 0 else -size


def _angle(x: Number) -> Number:
    is_rounded = type(x := as_number(x)) is float
    require(not is_rounded or magnitude(x) < LARGEST_ROUNDED_ANGLE, "this angle is too large")
    return x


def sin(x: Number) -> Number:
    return approximate("sin", x) if _angle(x) else 0


def cos(x: Number) -> Number:
    return approximate("cos", x) if _angle(x) else 1


def tan(x: Number) -> Number:
    require(bool(adjacent := cos(x)), "the tangent of a right angle is undefined")
    return divide(sin(x), adjacent)


def atan(x: Number) -> Number:
    return approximate("atan", x) if as_number(x) else 0


def _to_either_end(x: Number) -> tuple[Number, Number]:
    require(compare(magnitude(x), 1) <= 0, "x must be from -1 to 1")
    return subtract(1, x), add(1, x)


def asin(x: Number) -> Number:
    """By a half-angle formula, like `acos`, since these stay accurate near -1 and 1."""
    return multiply(2, atan(divide(x, add(1, sqrt(multiply(*_to_either_end(x)))))))


def acos(x: Number) -> Number:
    below, above = _to_either_end(x)
    return multiply(2, atan(sqrt(divide(below, above)))) if above else PI
