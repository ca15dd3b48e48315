"""The verdict on one reading against one value, before traps and second readings."""

from fractions import Fraction

from quizapp.marking.key import Key
from quizapp.marking.precision import (
    FLOAT_ERROR,
    NEAR,
    NOT_FAR,
    cut_digits,
    equal,
    exact,
    rounded_digits,
)
from quizapp.marking.reading.reader import Reading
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


def _by_form(reading: Reading, value: Fraction, truth: Fraction, key: Key) -> Verdict:
    rounded = rounded_digits(value, truth)
    if key.kind == "count" and truth.denominator == 1:
        # A float that large has lost its last digits, so they cannot be asked for.
        is_vague = isinstance(key.value, float) and truth * FLOAT_ERROR >= 1
        if is_vague and abs(value - truth) <= truth * _FOUR_DIGITS:
            return Verdict.CORRECT
        return Verdict.CLOSE if rounded >= 2 else Verdict.WRONG

    cut = cut_digits(value, truth)
    error = abs(value - truth)
    scale = min(truth, 1 - truth) if key.kind == "probability" else abs(truth)
    stands_for_decimal = reading.whole and (truth.denominator != 1 or rounded or cut)
    if not (reading.approximate or stands_for_decimal):
        return Verdict.CLOSE if error <= NEAR * scale else Verdict.WRONG
    if rounded >= 2 or error <= NEAR * scale:
        return Verdict.CORRECT
    if rounded or cut >= 2 or error <= NOT_FAR * scale:
        return Verdict.CLOSE
    return Verdict.WRONG
