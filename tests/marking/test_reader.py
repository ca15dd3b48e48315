import math
from fractions import Fraction

import pytest

from quizapp.marking.reading.asked import Asked
from quizapp.marking.reading.reader import Unreadable, read, read_key, unit_in
from quizapp.solver.library.functions import FUNCTIONS


@pytest.mark.parametrize(
    ("typed", "echo"),
    [
        ("1-(5/6)^4", "1 − (5/6)^4 = 671/1296 ≈ 0.5177"),
        (".17", "0.17"),
        ("17 percent", "17% = 0.17"),
        ("50.7", "50.7% = 0.507"),
        ("-1/2", "−1/2 = −0.5"),
        ("1,234", "1234"),
        ("52C5", "C(52, 5) = 2598960"),
        ("1/2e", "1/2 × e ≈ 1.359"),
        ("log 2", "ln(2) ≈ 0.6931"),
        (r"\frac{1+2}{2*4}", "(1 + 2)/(2 × 4) = 3/8 = 0.375"),
        ("1 - Phi(1.79)", "1 − Φ(1.79) ≈ 0.03673"),
        ("365!", "365! ≈ 2.51e778"),
    ],
)
def test_the_echo_shows_how_the_line_was_read(typed, echo):
    assert read(typed, "probability").echo == echo


@pytest.mark.parametrize(
    ("typed", "position", "advice"),
    [
        ("", 0, "such as 0.25"),
        ("1/", 2, "missing value"),
        ("2*(1+3", 2, "never closed"),
        ("1/6)", 3, "Add one"),
        ("1 +* 2", 3, "A number should come before"),
        ("2 3", 2, "put * or /"),
        ("22 or 23", 3, "Give one value"),
        ("1:5", 1, "2 in 7"),
        ("0.2.5", 0, "1,234.5"),
        ("C(5)", 3, "C(5, 2)"),
        ("1 + sqrt(-4)", 4, "under a root"),
        ("5 rolls squared", 8, "“squared”"),
        ("5 rolls + 2", 8, "words last"),
        ("1/6 = 0.6", 4, "0.6 is not 1/6"),
        (r"p = \left(１ @", 12, "“@”"),
        ("1\x1b[2J", 1, "hidden character"),
    ],
)
def test_unreadable_text_is_pointed_at_with_advice(typed, position, advice):
    with pytest.raises(Unreadable) as caught:
        read(typed, "number")
    assert caught.value.position == position
    assert advice in caught.value.message


@pytest.mark.parametrize(
    ("typed", "limit"),
    [
        ("9^9^9", "10,000 digits"),
        ("1e99999", "10,000 digits"),
        ("1e" + "9" * 5000, "10,000 digits"),
        ("9" * 10_001, "10,000 digits"),
        ("+".join(["3000!"] * 60), "30,000 steps"),
        ("(" * 240 + "1" + ")" * 240, "200 numbers and signs"),
        ("1+" * 1000 + "1", "500 characters"),
        ("1" * 10**6, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_input_past_a_limit_is_refused_by_name(typed, limit):
    with pytest.raises(Unreadable, match=limit):
        read(typed, "number")


def test_input_within_the_limits_is_read():
    assert read("365!", "count").value == math.factorial(365)
    assert read("9" * 10_000, "count").value == 10**10_000 - 1
    assert read("(" * 99 + "1" + ")" * 99, "count").value == 1
    assert read("-" * 198 + "1", "count").value == 1


def test_only_the_solvers_elementary_functions_can_be_typed():
    def is_readable(name):
        for arguments in ("1", "4, 2", "2, 4, 1/2"):
            try:
                read(f"{name}({arguments})", "number")
            except Unreadable:
                continue
            return True
        return False

    assert {name for name in FUNCTIONS if is_readable(name)} <= {
        *("comb", "perm", "factorial", "sqrt", "exp", "ln", "log", "log2", "log10"),
        *("Phi", "normal_cdf", "floor", "ceil", "abs", "min", "max"),
        *("sin", "cos", "tan", "asin", "acos", "atan", "arcsin", "arccos", "arctan"),
    }


@pytest.mark.parametrize(
    ("text", "value"),
    [("25%", "1/4"), ("5!", 120), ("25", 25), ("1.125", "9/8"), ("1e-3", "1/1000"), ("3,5", "7/2")],
)
def test_a_key_is_read_as_in_the_answer_box(text, value):
    assert read_key(text) == Fraction(value)


@pytest.mark.parametrize("text", ["1,234", "1/2e", "log 2", "8!/5!3!", "50 cents", "5m"])
def test_a_key_with_two_readings_is_refused(text):
    with pytest.raises(Unreadable, match="two readings"):
        read_key(text)


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("250 ms", 250, "ms"),
        ("50 cents", 50, "cents"),
        ("$3.50", "7/2", "dollars"),
        ("8,146.5 users per arm", "16293/2", "users per arm"),
        ("4 m²", 4, "m²"),
        ("2.6 million users", 2_600_000, "users"),
        ("25%", "1/4", ""),
    ],
)
def test_a_key_may_carry_its_unit(text, value, unit):
    assert (read_key(text, unit), unit_in(text)) == (Fraction(value), unit)


@pytest.mark.parametrize(
    ("typed", "unit", "echo"),
    [
        ("120 s", "minutes", "120 s = 2 minutes"),
        ("2 mins", "minutes", "2"),
        ("2.87%", "percentage points", "2.87% = 2.87 percentage points"),
        ("a loss of $0.50", "dollars", "a loss of $0.50 = −0.5 dollars"),
    ],
)
def test_the_echo_shows_a_conversion(typed, unit, echo):
    assert read(typed, "number", unit).echo == echo


def test_degrees_of_freedom_are_not_an_angle():
    assert Asked(question="How many degrees of freedom are there?").measure.unit is None
    assert Asked(question="How many degrees does it turn?").measure.unit.dimension == "angle"
