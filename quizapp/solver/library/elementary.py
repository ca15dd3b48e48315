"""Counting, roots, logs and rounding: exact wherever the result is rational."""

import math
from fractions import Fraction

from quizapp.solver.library.domains import integer, non_negative, positive, require, whole
from quizapp.solver.numbers import (
    MAX_DIGITS,
    Number,
    add,
    as_number,
    checked,
    divide,
    expect_digits,
    magnitude,
    multiply,
    natural_log,
    power,
    spend,
    to_float,
)

_EXACT_LOG_STEPS = 40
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
        placed += whole(count, "each count")
        ways = _count(ways * comb(placed, count))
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
    return power(non_negative(x, "the number under a root"), Fraction(1, 2))


def exp(x: Number) -> Number:
    if as_number(x) == 0:
        return 1
    require(x < 709, "a power of e is too large (over 1e308)")
    return math.exp(max(x, -1000))


def log(x: Number, base: Number | None = None) -> Number:
    x = positive(x, "the number in a log")
    if base is None:
        return 0 if x == 1 else natural_log(x)
    base = positive(base, "the base")
    require(base != 1, "the base cannot be 1")
    estimate = divide(log(x), natural_log(base))
    if isinstance(x, float) or isinstance(base, float):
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


def ln(x: Number) -> Number:
    return log(x)


def log2(x: Number) -> Number:
    return log(x, 2)


def log10(x: Number) -> Number:
    return log(x, 10)


def floor(x: Number) -> int:
    return math.floor(as_number(x))


def ceil(x: Number) -> int:
    return math.ceil(as_number(x))


def round_half_up(x: Number, places: Number = 0) -> Number:
    """Round as on paper: halves go away from zero, and the result is an exact decimal."""
    scale = power(10, integer(places, "places"))
    size = math.floor(add(multiply(abs(Fraction(as_number(x))), scale), Fraction(1, 2)))
    return divide(size if x >= 0 else -size, scale)


def sin(x: Number) -> Number:
    return 0 if x == 0 else math.sin(to_float(as_number(x)))


def cos(x: Number) -> Number:
    return 1 if x == 0 else math.cos(to_float(as_number(x)))


def tan(x: Number) -> Number:
    require(magnitude(cos(x)) > 1e-15, "the tangent of a right angle is undefined")
    return 0 if x == 0 else math.tan(x)


def asin(x: Number) -> Number:
    require(-1 <= as_number(x) <= 1, "x must be from -1 to 1")
    return 0 if x == 0 else math.asin(x)


def acos(x: Number) -> Number:
    require(-1 <= as_number(x) <= 1, "x must be from -1 to 1")
    return 0 if x == 1 else math.acos(x)


def atan(x: Number) -> Number:
    return 0 if x == 0 else math.atan(to_float(as_number(x)))
