"""Seeded properties, with the expected values worked out by `decimal` and `fractions`."""

import math
import random
from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import pytest

from quizapp.marking.judge import judge
from quizapp.marking.key import Key, Tolerance, Trap
from quizapp.marking.reading.reader import Unreadable, read
from quizapp.marking.reading.vocabulary import PHRASES
from quizapp.solver.display import format_exact, format_number
from quizapp.solver.formula.formula import Formula
from tests.marking.cases import load

SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
LEAD_INS = ["", "", "p = ", "E[X] = ", "about ", "answer: ", "≈", "$"]
ENDINGS = ["", "", " rolls", " users per arm", " bits.", "  ", " on average"]


def fraction_forms(x):
    n, d = x.numerator, x.denominator
    yield from (f"{n}/{d}", f"{n:,} / {d:,}", f"{n}÷{d}", f"{n} in {d:,}", f"{n} out of {d}")
    yield from (rf"\frac{{{n}}}{{{d}}}", f"{n}*{d}^-1", f"({n})({d})⁻¹", f"1 − {d - n}/{d}")
    if n > d > 1:
        yield from (f"{n // d} {n % d}/{d}", f"{n // d} and {n % d}/{d}")


def decimal_forms(x):
    mantissa, exponent = f"{x:e}".split("e")
    power = str(int(exponent))
    yield from (f"{x:f}", f"{x:,f}", f"{x:,f}".replace(",", " "), f"{x:e}", f"{x:E}")
    yield from (f"{x.scaleb(2):f}%", f"{x.scaleb(2):f} percent", f"{x.scaleb(-3):f}k")
    yield from (f"{mantissa} x 10^{power}", rf"{mantissa}\times10^{{{power}}}")
    yield f"{mantissa}×10{power.translate(SUPERSCRIPTS)}"
    if x.as_tuple().exponent != -3:
        yield f"{x:f}".replace(".", ",")


def random_key(rng):
    """A key of any kind: tiny, huge, negative, near 0 or 1, rational or not."""
    share = Fraction(rng.randint(1, 10**6 - 1), 10**6 + rng.randint(0, 99))
    small = share / 10 ** rng.choice([0, 0, 1, 2, 3, 5, 8, 11, 13, 15, 30, 200])
    sized = share * Fraction(10) ** rng.randint(-30, 30) * rng.choice([1, -1])
    short = Fraction(rng.randint(1, 49), rng.randint(50, 999))
    value, kind = rng.choice(
        [
            *((p, "probability") for p in (small, 1 - small, short)),
            *((x, "number") for x in (sized, 1 / short, -short, 1 - small)),
            (rng.randint(0, 10 ** rng.choice([1, 3, 9, 14, 18, 25, 300])), "count"),
        ]
    )
    return Key(float(value) if rng.random() < 0.4 else value, kind)


def test_any_value_in_any_form_reads_back():
    rng = random.Random(1)
    for _ in range(150):
        fraction = Fraction(*(rng.randint(1, 10 ** rng.randint(1, 7)) for _ in range(2)))
        decimal = Decimal(rng.randint(-(10**7), 10**7)).scaleb(rng.randint(-12, 4))
        for value, forms in ((fraction, fraction_forms), (decimal, decimal_forms)):
            for form in forms(value):
                typed = rng.choice(LEAD_INS) + form + rng.choice(ENDINGS)
                assert read(typed, "number").value == Fraction(value), typed


def test_honest_rounding_to_three_digits_is_correct():
    rng = random.Random(2)
    for _ in range(1500):
        key = random_key(rng)
        context = Context(prec=3, rounding=rng.choice([ROUND_HALF_UP, ROUND_HALF_DOWN]))
        rounded = context.divide(*key.value.as_integer_ratio())
        verdict = judge(f"{rounded:e}", key).verdict
        if math.isclose(rounded, key.value, rel_tol=2e-12):
            continue  # equality is tested elsewhere
        if key.kind == "probability" and rounded == 1:
            assert verdict == "wrong", key
        elif key.kind == "count":
            assert verdict != "correct" or isinstance(key.value, float), key
        else:
            assert verdict == "correct", key


def test_an_answer_a_fifth_out_is_never_correct():
    rng = random.Random(3)
    for _ in range(500):
        key = random_key(rng)
        off = Fraction(key.value) * rng.choice([Fraction(4, 5), Fraction(6, 5)])
        typed = f"{Context(prec=4).divide(off.numerator, off.denominator):e}"
        assert not off or judge(typed, key).verdict != "correct", (key, typed)


@pytest.mark.parametrize("show", [format_number, format_exact])
def test_the_answer_that_is_shown_is_marked_correct(show):
    rng = random.Random(4)
    extremes = [
        Key(math.factorial(3000), "count"),
        Key(Fraction(1, 2**9000), "probability"),
        Key(1 - Fraction(1, 2**9000), "probability"),
        Key(1 - 2**-53, "probability"),
        *(Key(Formula(f"Phi({z})").evaluate({}), "probability") for z in range(-30, 30)),
        Key(5e-324, "number"),
        Key(-1.7e308, "number"),
    ]
    for key in extremes + [random_key(rng) for _ in range(1500)]:
        assert judge(show(key.value), key).verdict == "correct", key


def scrambled(rng, answers):
    pieces = [*PHRASES, *"012½²₂_\\$:İ٣\0", "10", "365", ".5", "1,000", "1e9", "rolls"]
    if rng.random() < 0.4:
        pool = pieces + ["1", "2", "(", ")", " "] * 30
        return rng.choice(["", " "]).join(rng.choices(pool, k=rng.randint(1, 7)))
    text = rng.choice(answers)
    for _ in range(rng.randint(1, 3)):
        at = rng.randint(0, len(text))
        new = rng.choice(["", rng.choice(pieces), rng.choice(answers), chr(rng.randrange(0x3000))])
        text = text[:at] + new + text[at + rng.randint(0, 2) :]
    return text


def test_no_text_crashes_and_reading_never_depends_on_the_truth():
    rng = random.Random(5)
    answers = [case.typed for case in load()]
    for _ in range(6000):
        typed, key = scrambled(rng, answers), random_key(rng)
        tolerance = rng.choice([None, Tolerance.parse("2%")])
        trap = Trap(random_key(rng).value, "why", "name")
        judgement = judge(typed, Key(key.value, key.kind, tolerance, (trap,)))
        try:
            assert judgement.read_as == read(typed, key.kind).echo, typed
        except Unreadable as error:
            assert (judgement.verdict, judgement.message) == ("unreadable", error.message), typed
            assert 0 <= error.position <= len(typed), typed
            assert error.message.isprintable(), typed
