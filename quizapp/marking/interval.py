"""Mark a typed interval by its ends and its width.

Errors are measured against the margin and not the ends, since a large centre would hide a wrong
margin: 1000 ± 1 and 1000 ± 2 have ends that differ by only 0.1%.
"""

from dataclasses import dataclass, replace
from fractions import Fraction

from quizapp.marking.grading import grade, needs_more_digits
from quizapp.marking.judge import CHECK_WORKING, MORE_DIGITS, Judgement
from quizapp.marking.key import Key, Tolerance
from quizapp.marking.precision import NEAR, NOT_FAR, equal, exact
from quizapp.marking.reading.intervals import TypedInterval, read_interval
from quizapp.marking.reading.reader import Reading, Unreadable
from quizapp.solver.numbers import Number
from quizapp.verdict import Verdict


@dataclass(frozen=True)
class IntervalTrap:
    low: Number
    high: Number
    why: str
    name: str
    is_named: bool = True


@dataclass(frozen=True)
class IntervalKey:
    low: Number
    high: Number
    kind: str = "number"
    tolerance: Tolerance | None = None
    traps: tuple[IntervalTrap, ...] = ()
    unit: str = ""
    question: str = ""


def judge_interval(typed: str, key: IntervalKey, *, already_close: bool = False) -> Judgement:
    try:
        interval = read_interval(typed, key.kind, key.unit, key.question)
    except Unreadable as error:
        return Judgement.unreadable(error)

    judgement = Judgement(Verdict.CORRECT, interval.echo, None)
    comparison = _Comparison(interval, key)
    if comparison.is_exact:
        return judgement
    for trap in key.traps:
        to_trap = _Comparison(interval, replace(key, low=trap.low, high=trap.high))
        if not to_trap.is_correct or comparison.distance < to_trap.distance:
            continue
        if comparison.is_correct and not to_trap.is_exact:
            return judgement.close(MORE_DIGITS, already_close)
        wrong = replace(judgement, verdict=Verdict.WRONG, message=trap.why or comparison.fault[1])
        return replace(wrong, mistake=trap.name, is_named=trap.is_named)
    if comparison.is_correct:
        return judgement
    if comparison.is_too_rough:
        return judgement.close(MORE_DIGITS, already_close)
    if comparison.is_close:
        return judgement.close(f"That is near, but not it. {CHECK_WORKING}", already_close)
    mistake, message = comparison.fault
    return replace(judgement, verdict=Verdict.WRONG, message=message, mistake=mistake)


class _Comparison:
    def __init__(self, typed: TypedInterval, key: IntervalKey) -> None:
        self.typed, self.key = typed, key
        low, high = exact(key.low), exact(key.high)
        self.centre, self.margin = (low + high) / 2, (high - low) / 2
        self.errors = exact(typed.low) - low, exact(typed.high) - high
        self.centre_error = abs(self.errors[0] + self.errors[1]) / 2
        self.margin_error = (self.errors[1] - self.errors[0]) / 2
        self.distance = max(map(abs, self.errors))
        truths = (self.centre, self.margin) if typed.has_margin else (low, high)
        self.parts = list(zip((typed.first, typed.second), truths, strict=True))

    @property
    def is_exact(self) -> bool:
        return equal(self.typed.low, self.key.low) and equal(self.typed.high, self.key.high)

    @property
    def is_correct(self) -> bool:
        if self.key.kind == "count" and not self.key.tolerance:
            return self.is_exact
        if tolerance := self.key.tolerance:
            allowed = map(tolerance.around, (self.key.low, self.key.high))
            ends_fit = all(abs(e) <= most for e, most in zip(self.errors, allowed, strict=True))
            return ends_fit and abs(self.margin_error) <= tolerance.around(self.margin)
        if all(self._is_well_rounded(*part) for part in self.parts):
            return True
        if self.typed.has_margin:
            centre_fits = self._is_well_rounded(*self.parts[0]) or self._centre_within(2 * NEAR)
            margin = grade(self.typed.second, Key(self.margin, "number"))
            return centre_fits and margin is Verdict.CORRECT
        return self._centre_within(2 * NEAR) and self._margin_within(NEAR)

    @property
    def is_too_rough(self) -> bool:
        """Whether each number typed is the true one, rounded or cut off."""
        return all(
            equal(reading.value, truth) or needs_more_digits(reading, truth)
            for reading, truth in self.parts
        )

    @property
    def is_close(self) -> bool:
        return self._centre_fits() and self._margin_within(NOT_FAR)

    @property
    def fault(self) -> tuple[str | None, str]:
        """The name of what is wrong, and a sentence that says it."""
        size = "too wide" if self.margin_error > 0 else "too narrow"
        if self._centre_fits():
            return "wrong width", f"The centre is right, but the width is wrong: it is {size}."
        if self._margin_within(NOT_FAR):
            return "wrong centre", "The width is right, but the centre is wrong, so both ends are."
        for error, right, wrong in zip(self.errors, _ENDS, _ENDS[::-1], strict=True):
            if abs(error) <= NOT_FAR * self.margin:
                return (
                    None,
                    f"The {right} end is right, but the {wrong} end is wrong: it is {size}.",
                )
        return None, "The centre and the width are both wrong."

    def _is_well_rounded(self, reading: Reading, truth: Fraction) -> bool:
        """Whether it is `truth` rounded finely enough to show two digits of the margin."""
        last, error = reading.last_digit, abs(exact(reading.value) - truth)
        is_rounded = last is not None and 2 * error <= last.worth <= self.margin / 10
        return is_rounded or equal(reading.value, truth)

    def _centre_fits(self) -> bool:
        return self._centre_within(2 * NOT_FAR) or self.centre_error <= self._rounding()

    def _rounding(self) -> Fraction:
        """How far rounding may have moved the centre, up to a tenth of the margin."""
        last = self.typed.first.last_digit
        return min(last.worth / 2, self.margin / 10) if last else Fraction(0)

    def _centre_within(self, share: Fraction) -> bool:
        return self.centre_error <= share * self.margin

    def _margin_within(self, share: Fraction) -> bool:
        return abs(self.margin_error) <= share * self.margin


_ENDS = ("lower", "upper")
