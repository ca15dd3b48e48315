"""The sums of a sprint. Each kind is built so that a known shortcut does it in the head."""

import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from math import gcd
from random import Random
from typing import NamedTuple

from quizapp.marking.judge import Judgement
from quizapp.marking.reading.reader import Unreadable, read
from quizapp.marking.reading.unreadable import NotAllowed
from quizapp.solver.display import format_exact, terminating_decimal
from quizapp.verdict import Verdict

_OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
_DENOMINATORS = (2, 3, 4, 5, 6, 8, 9, 10, 12)
_PERCENTS = (4, 5, 8, 12, 15, 20, 25, 30, 35, 40, 45, 60, 75, 80, 120, 150)
_FEWEST_DIGITS = 3  # of a decimal that stands for a fraction such as 5/12
_NO_FRACTION = "Give it as a decimal."
_TRIES_FOR_A_NEW_SUM = 20


class Sum(NamedTuple):
    text: str  # with one `?` for the answer
    value: Fraction
    # Elsewhere a fraction is refused, since 7/8 would "answer" 7 ÷ 8.
    takes_fraction: bool = False

    @property
    def key(self) -> str:
        return format_exact(self.value) if self.takes_fraction else _decimal(self.value)

    @property
    def prompt(self) -> str:
        if self.takes_fraction:
            return "A fraction in lowest terms, or a decimal"
        return "A whole number or a decimal"

    def mark(self, typed: str) -> Judgement:
        """The answer must be exact. Only a value whose decimal never ends may be rounded."""
        try:
            reading = read(typed, "number", final_only=True)
        except Unreadable as error:
            if "/" in typed and not self.takes_fraction:
                return Judgement.unreadable(NotAllowed(_NO_FRACTION))
            return Judgement.unreadable(error)
        value = Fraction(reading.value)
        if not (self.takes_fraction or reading.approximate or value.denominator == 1):
            return Judgement.unreadable(NotAllowed(_NO_FRACTION))
        if reading.percent and "?%" in self.text:
            value *= 100
        verdict = Verdict.CORRECT if value == self.value else Verdict.WRONG
        if reading.approximate and terminating_decimal(self.value) is None:
            verdict = _rounding_verdict(value, self.value)
        return Judgement(verdict, reading.echo, value)


def _rounding_verdict(given: Fraction, truth: Fraction) -> Verdict:
    """Rounded or cut off at its last digit, and close if that is one digit too soon."""
    whole, _, decimals = (terminating_decimal(abs(given)) or "").partition(".")
    digits = len((whole + decimals).lstrip("0"))
    places = len(decimals) + max(0, _FEWEST_DIGITS - digits)  # 0.19 may be 0.190 with its 0 lost
    if abs(given - truth) < Fraction(1, 10**places):
        return Verdict.CORRECT
    is_rough = digits > 1 and abs(given - truth) < Fraction(1, 10 ** len(decimals))
    return Verdict.CLOSE if is_rough else Verdict.WRONG


def _decimal(value: Fraction | int) -> str:
    digits = terminating_decimal(value)
    assert digits is not None
    return digits


def _in_decimals(a: Fraction | int, sign: str, b: Fraction | int) -> Sum:
    return Sum(f"{_decimal(a)} {sign} {_decimal(b)} = ?", _OPERATIONS[sign](Fraction(a), b))


def _in_fractions(a: Fraction, sign: str, b: Fraction) -> Sum:
    return Sum(f"{a} {sign} {b} = ?", _OPERATIONS[sign](a, b), takes_fraction=True)


def _unround(random: Random, low: int, high: int) -> int:
    """A number that does not end in 0, which would make the sum a different, easier one."""
    return random.choice([n for n in range(low, high + 1) if n % 10])


def _fraction(random: Random, denominator: int) -> Fraction:
    numerators = [n for n in range(1, denominator) if gcd(n, denominator) == 1]
    return Fraction(random.choice(numerators), denominator)


def _add(random: Random) -> Sum:
    return _in_decimals(_unround(random, 110, 899), "+", _unround(random, 25, 899))


def _subtract(random: Random) -> Sum:
    less, difference = _unround(random, 25, 499), _unround(random, 15, 499)
    return _in_decimals(less + difference, "−", less)


def _multiply_by_a_digit(random: Random) -> Sum:
    larger = _unround(random, *random.choice([(23, 99), (112, 349)]))
    return _in_decimals(larger, "×", random.randint(3, 9))


def _multiply_two_digits(random: Random) -> Sum:
    ten, step = 10 * random.randint(2, 7), random.randint(1, 3)
    square = _unround(random, 13, 35)
    pairs = [
        (_unround(random, 13, 49), random.randint(11, 16)),
        (_unround(random, 12, 48), random.choice([19, 21, 25, 49, 99])),
        (ten - step, ten + step),
        (square, square),
    ]
    a, b = random.choice(pairs)
    return _in_decimals(a, "×", b)


def _divide(random: Random) -> Sum:
    divisor = random.choice([3, 4, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 25])
    return _in_decimals(divisor * _unround(random, 12, 99 if divisor < 10 else 32), "÷", divisor)


def _missing_number(random: Random) -> Sum:
    a, b = _unround(random, 35, 299), _unround(random, 35, 299)
    factor, other = random.randint(4, 9), _unround(random, 12, 39)
    sums = [
        (f"? + {a} = {a + b}", b),
        (f"{a + b} − ? = {a}", b),
        (f"? − {a} = {b}", a + b),
        (f"{factor} × ? = {factor * other}", other),
        (f"? ÷ {factor} = {other}", factor * other),
    ]
    text, value = random.choice(sums)
    return Sum(text, Fraction(value))


def _add_decimals(random: Random) -> Sum:
    tenths = Fraction(_unround(random, 11, 299), 10)
    hundredths = Fraction(_unround(random, 15, 999), 100)
    return _in_decimals(max(tenths, hundredths), random.choice("+−"), min(tenths, hundredths))


def _multiply_decimals(random: Random) -> Sum:
    a = Fraction(_unround(random, 3, 45), 10)
    return _in_decimals(a, "×", random.randint(2, 9) * Fraction(10) ** random.choice([-2, -1, 1]))


def _divide_decimals(random: Random) -> Sum:
    divisor = Fraction(
        random.choice([2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 25]), random.choice([10, 100])
    )
    quotient = random.choice([3, 4, 6, 7, 8, 9, 11, 12]) * Fraction(10) ** random.randint(-1, 1)
    return _in_decimals(divisor * quotient, "÷", divisor)


def _add_fractions(random: Random) -> Sum:
    pairs = [(m, n) for m in _DENOMINATORS for n in _DENOMINATORS if m < n <= 24 * gcd(m, n) / m]
    a, b = (_fraction(random, denominator) for denominator in random.choice(pairs))
    return _in_fractions(max(a, b), random.choice("+−"), min(a, b))


def _multiply_fractions(random: Random) -> Sum:
    a, b = (_fraction(random, each) for each in random.sample(_DENOMINATORS[1:-2], 2))
    return _in_fractions(a, random.choice("×÷"), b)


def _fraction_of(random: Random) -> Sum:
    share = _fraction(random, random.choice([3, 4, 5, 6, 7, 8, 9, 12]))
    whole = share.denominator * random.randint(6, 24)
    return Sum(f"{share} of {whole} = ?", share * whole)


def _fraction_as_percent(random: Random) -> Sum:
    share = _fraction(random, random.choice([8, 8, 16, 20, 25, 40]))
    return Sum(f"{share} = ?%", 100 * share)


def _percent_of(random: Random) -> Sum:
    percent = random.choice(_PERCENTS)
    whole = 10 * _unround(random, 2, 48) if percent % 5 == 0 else 25 * random.choice([2, 3, 6, 10])
    return Sum(f"{percent}% of {whole} = ?", Fraction(percent * whole, 100))


def _reverse_percent(random: Random) -> Sum:
    percent = random.choice([each for each in _PERCENTS if each % 5 == 0])
    whole = 20 * random.choice([1, 2, 3, 4, 6, 7, 8, 12, 15])
    part = percent * whole // 100
    sums = [(f"?% of {whole} = {part}", percent), (f"{percent}% of ? = {part}", whole)]
    text, value = random.choice(sums)
    return Sum(text, Fraction(value))


class SumKind(NamedTuple):
    draw: Callable[[Random], Sum]
    shortcut: str


# The names are stored in the log.
SUM_KINDS = {
    "adding": SumKind(_add, "Go from the left: 468 + 275 is 668, then 738, then 743."),
    "subtracting": SumKind(_subtract, "Round, then give back: 623 − 287 is 623 − 300 + 13."),
    "times one digit": SumKind(_multiply_by_a_digit, "Go from the left: 67 × 8 is 480 + 56."),
    "times two digits": SumKind(
        _multiply_two_digits, "Use a round number: 34 × 19 is 680 − 34, and 37 × 43 is 40² − 3²."
    ),
    "dividing": SumKind(_divide, "Take out a round multiple: 518 ÷ 7 is (490 + 28) ÷ 7."),
    "missing numbers": SumKind(_missing_number, "Undo it first: ? − 85 = 140 is 140 + 85."),
    "adding decimals": SumKind(_add_decimals, "Count in hundredths: 7.3 − 2.85 is 730 − 285."),
    "multiplying decimals": SumKind(
        _multiply_decimals, "Digits first, then places: 1.3 × 0.06 is 78, three places down."
    ),
    "dividing decimals": SumKind(_divide_decimals, "Shift both points: 5.6 ÷ 0.08 is 560 ÷ 8."),
    "adding fractions": SumKind(_add_fractions, "Cross-multiply: 2/3 − 1/4 is (8 − 3)/12."),
    "multiplying fractions": SumKind(
        _multiply_fractions, "Flip to divide, and cancel first: 3/8 ÷ 3/4 is 3/8 × 4/3."
    ),
    "fractions of": SumKind(_fraction_of, "Divide first: 5/8 of 96 is 5 × 12."),
    "fractions as percents": SumKind(
        _fraction_as_percent, "Know the units: 1/8 is 12.5%, 1/16 is 6.25% and 1/40 is 2.5%."
    ),
    "percents of": SumKind(_percent_of, "Build on 10%, or swap: 12% of 75 is 75% of 12."),
    "reverse percents": SumKind(
        _reverse_percent, "Go through 5%: if 35% is 42, then 5% is 6 and the whole is 120."
    ),
}


def deal_sums(random: Random) -> Iterator[tuple[str, Sum]]:
    """Every kind comes up once before any comes again, so that scores can be compared."""
    asked = set()
    while True:
        for name in random.sample(list(SUM_KINDS), len(SUM_KINDS)):
            tries = (SUM_KINDS[name].draw(random) for _ in range(_TRIES_FOR_A_NEW_SUM))
            new = next((each for each in tries if each not in asked), None)
            asked.add(new := new or SUM_KINDS[name].draw(random))
            yield name, new
