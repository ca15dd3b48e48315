import math
import random
from fractions import Fraction

import pytest

from quizapp.solver.display import format_decimal, format_exact, format_number
from tests.solver.helpers import value


@pytest.mark.parametrize(
    ("x", "text"),
    [
        (0, "0"),
        (0.0, "0"),
        (2598960, "2598960"),
        (Fraction(-244, 495), "-244/495"),
        (Fraction(50729723, 10**8), "0.5073"),
        (math.pi, "3.142"),
        (1234.5678, "1234.6"),
        (100.0, "100"),
        (0.00012345678, "0.0001235"),
        (1.5e-9, "1.5e-9"),
        (Fraction(1, 3 * 10**5000), "3.333e-5001"),
        (6.0221e23, "6.022e23"),
        (0.99997123, "0.9999712"),
        (1 - Fraction(1, 3 * 10**40), "1 - 3.333e-41"),
    ],
    ids=lambda x: x if isinstance(x, str) else "",
)
def test_format_number(x, text):
    assert format_number(x) == text


def test_format_exact_never_rounds_a_rational():
    assert format_exact(Fraction(10**6000 + 1, 10**5000)) == f"1{'0' * 5999}1/1{'0' * 5000}"
    assert format_exact(math.pi) == "3.14159265359"


def test_format_decimal_rounds_as_on_paper():
    assert format_decimal(Fraction(1, 8), 2) == "0.13"
    assert format_decimal(Fraction(-1, 8), 2) == "-0.13"
    assert format_decimal(Fraction(1, 2)) == "0.5"
    assert format_decimal(12345, 2) == "12345"


def test_a_shown_number_reads_back_close_to_itself_and_its_complement():
    rng = random.Random(4)
    for _ in range(1000):
        small = Fraction(rng.randint(1, 10**9), 10 ** rng.randint(9, 40))
        for x in (small, 1 - small, 1 / small):
            error = abs(value(format_number(x)) - x)
            assert error <= x / 2000
            assert x >= 1 or error <= (1 - x) / 200
