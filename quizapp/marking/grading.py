"""The verdict on one reading against one value, before traps and second readings."""

from fractions import Fraction

from quizapp.marking.key import Key
from quizapp.marking.precision import (
    FLOAT_ERROR,
    NEAR,
    NOT_FAR,
    cut_digits,
    digits_before_zeros,
    equal,
    exact,
    rounded_digits,
)
from quizapp.marking.reading.reader import Reading
from quizapp.solver.numbers import Number
from quizapp.verdict import Verdict

_FOUR_DIGITS = Fraction(5, 10_000)


def grade(reading: Reading, key: Key) -> Verdict:
    """Correct, close or wrong. The key's traps play no part."""
    if equal(reading.value, key.value):
        return Verdict.CORRECT
    value, truth = exact(reading.value), exact(key.value)
    if key.kind == "probability" and not 0 < value < 1:
        return Verdict.WRONG
    if key.tolerance and abs(value - truth) <= key.tolerance.around(truth):
        return Verdict.CORRECT
    verdict = _by_form(reading, value, truth, key)
    return Verdict.CLOSE if key.tolerance and verdict is Verdict.CORRECT else verdict


def needs_more_digits(reading: Reading, truth: Number) -> bool:
    """Whether the answer is the truth rounded or cut off, so that more digits would mend it."""
    if not (reading.approximate or reading.whole):
        return False
    numbers = exact(reading.value), exact(truth), reading.last_digit
    return bool(digits_before_zeros(*numbers) or cut_digits(*numbers))


def _by_form(reading: Reading, value: Fraction, truth: Fraction, key: Key) -> Verdict:
    error = abs(value - truth)
    kept = digits_before_zeros(value, truth, reading.last_digit)
    if key.kind == "count" and truth.denominator == 1:
        # A float that large has lost its last digits, so they cannot be asked for.
        is_vague = isinstance(key.value, float) and truth * FLOAT_ERROR >= 1
        if is_vague and error <= truth * _FOUR_DIGITS:
            return Verdict.CORRECT
        return Verdict.CLOSE if kept >= 2 else Verdict.WRONG

    scale = min(truth, 1 - truth) if key.kind == "probability" else abs(truth)
    is_near, is_not_far = error <= NEAR * scale, error <= NOT_FAR * scale
    if not (reading.approximate or reading.whole):
        return Verdict.CLOSE if is_near else Verdict.WRONG

    rounded = rounded_digits(value, truth, reading.last_digit)
    # A whole number for a whole value claims to be exact, unless it is a large one rounded.
    claims_exact = reading.whole and truth.denominator == 1
    if claims_exact:
        is_good = kept >= 2 and is_near and abs(truth) >= 1000
    else:
        is_good = is_near or (kept >= 2 and is_not_far)
    if rounded >= 2 or kept >= 3 or is_good:
        return Verdict.CORRECT
    is_rough = rounded or kept >= 2 or cut_digits(value, truth, reading.last_digit) >= 2
    return Verdict.CLOSE if is_rough or (is_near if claims_exact else is_not_far) else Verdict.WRONG
