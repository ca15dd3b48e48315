"""Mistakes that can be made on any problem, recognised only where they are unmistakable."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from quizapp.marking.key import Key
from quizapp.marking.precision import (
    NOT_FAR,
    equal,
    exact,
    last_digit_of,
    rounded_digits,
    significant_digits,
)
from quizapp.marking.reading.reader import Reading
from quizapp.solver.library.elementary import sqrt
from quizapp.solver.numbers import FormulaError, Number, divide, multiply

# So many routes lead to these that reaching one says nothing about the route.
_COMMON_GUESSES = frozenset(range(5)) | {Fraction(n, d) for d in range(5) for n in range(1, d)}


@dataclass(frozen=True)
class Slip:
    name: str
    sentence: str
    kinds: tuple[str, ...]
    results: Callable[[Number], Iterable[Number]]  # what the slip makes of the truth
    plain: bool = False  # evident even in a common guess
    needs_exact: bool = False


SLIPS = (
    Slip(
        "complement",
        "That is 1 minus the answer: the probability of the opposite event.",
        ("probability",),
        lambda p: [1 - p],
        plain=True,
    ),
    Slip(
        "odds for a probability",
        "That is the odds, which set one outcome against the other. A probability is out of all.",
        ("probability",),
        lambda p: [divide(p, 1 - p), divide(1 - p, p)],
    ),
    Slip(
        "reciprocal",
        "That is 1 divided by the answer: the ratio is upside down.",
        ("probability", "number"),
        lambda x: [divide(1, x)],
    ),
    Slip(
        "variance for standard deviation",
        "That is the square of the answer, as a variance is of a standard deviation.",
        ("number",),
        lambda x: [multiply(x, x)] if x > 0 else [],
    ),
    Slip(
        "standard deviation for variance",
        "That is the square root of the answer, as a standard deviation is of a variance.",
        ("number",),
        lambda x: [sqrt(x)] if x > 0 else [],
    ),
    Slip(
        "factor of 100",
        "That is out by a factor of 100, as when a percent is taken for a proportion.",
        ("probability", "number"),
        lambda x: [multiply(x, 100), divide(x, 100)],
        plain=True,
    ),
    Slip(
        "off by one",
        "That is exactly 1 away from the answer.",
        ("number", "count"),
        lambda x: [x - 1, x + 1] if not -5 < x < 5 or exact(x).denominator > 2 else [],
        needs_exact=True,
    ),
    Slip(
        "wrong sign",
        "That is the right size with the opposite sign.",
        ("number",),
        lambda x: [-x],
        plain=True,
    ),
)


def find_slip(reading: Reading, key: Key) -> Slip | None:
    """The slip that leads from the key to this wrong answer, if exactly one does."""
    fitting = [slip for slip in SLIPS if key.kind in slip.kinds and _fits(slip, reading, key.value)]
    if len(fitting) != 1:
        return None
    is_common = exact(reading.without_implied_percent().value) in _COMMON_GUESSES
    return None if is_common and not fitting[0].plain else fitting[0]


def _fits(slip: Slip, reading: Reading, truth: Number) -> bool:
    if not slip.plain:
        reading = reading.without_implied_percent()  # the 6 typed for 1/6 shows the slip, not 6%
    with suppress(FormulaError):
        return any(
            equal(reading.value, result)
            or (not slip.needs_exact and _is_rounded(reading, exact(result), exact(truth)))
            for result in slip.results(truth)
        )
    return False


def _is_rounded(reading: Reading, result: Fraction, truth: Fraction) -> bool:
    """Whether the answer is `result` to enough digits to rule out luck, or a rough try at truth."""
    if not (reading.approximate or reading.whole):
        return False
    value = exact(reading.value)
    if 10 * abs(value - result) > abs(result):
        return False
    digits, gap = significant_digits(value), abs(result - truth)
    rounded = rounded_digits(value, result, last_digit_of(value))
    if digits is None or digits >= 3:
        is_match = rounded or abs(value - result) <= abs(result) / 1000
        return bool(is_match) and gap > NOT_FAR * abs(truth)
    return rounded == 2 and gap > abs(truth) / 4
