"""The verdict on one reading against one value, before traps and second readings."""

from fractions import Fraction

from quizapp.marking.key import Key, Verdict
from quizapp.marking.precision import NEAR, NOT_FAR, cut_digits, equal, exact, rounded_digits
from quizapp.marking.reader import Reading

_FLOAT_LOSES_UNITS = 1e15


def grade(reading: Reading, key: Key) -> Verdict:
    """Correct, close or wrong. The key's traps play no part."""
    if equal(reading.value, key.value):
        return Verdict.CORRECT
    value, truth = exact(reading.value), exact(key.value)
    if key.kind == "probability" and not 0 < value < 1:
        return Verdict.WRONG
    if key.tolerance and abs(value - truth) <= key.tolerance.around(truth):
        return Verdict.CORRECT
    verdict = _by_form(reading, value, truth, _kind_in_effect(key))
    return Verdict.CLOSE if key.tolerance and verdict is Verdict.CORRECT else verdict


def _kind_in_effect(key: Key) -> str:
    """A count can be asked for to the last digit only if the key is whole and has that digit."""
    is_vague = isinstance(key.value, float) and abs(key.value) >= _FLOAT_LOSES_UNITS
    if key.kind == "count" and (is_vague or exact(key.value).denominator != 1):
        return "number"
    return key.kind


def _by_form(reading: Reading, value: Fraction, truth: Fraction, kind: str) -> Verdict:
    rounded = rounded_digits(value, truth)
    if kind == "count":
        return Verdict.CLOSE if rounded >= 2 else Verdict.WRONG

    cut = cut_digits(value, truth)
    error = abs(value - truth)
    scale = min(truth, 1 - truth) if kind == "probability" else abs(truth)
    stands_for_decimal = reading.whole and (truth.denominator != 1 or rounded or cut)
    if not (reading.approximate or stands_for_decimal):
        return Verdict.CLOSE if error <= NEAR * scale else Verdict.WRONG
    if rounded >= 2 or error <= NEAR * scale:
        return Verdict.CORRECT
    if rounded or cut >= 2 or error <= NOT_FAR * scale:
        return Verdict.CLOSE
    return Verdict.WRONG
