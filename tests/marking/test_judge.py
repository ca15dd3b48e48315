import math
from fractions import Fraction as F

import pytest

from quizapp.marking.judge import judge
from quizapp.marking.key import Key, Tolerance, Trap
from quizapp.solver.formula.formula import Formula

SENSITIVITY = Trap(F(9, 10), "That is P(positive | ill).", "reversed conditional")


def test_a_trap_is_named_in_any_form_that_would_be_right_for_it():
    key = Key(F(9, 58), "probability", traps=(SENSITIVITY,))
    for typed in ("9/10", "90%", "0.9004", "90"):
        judgement = judge(typed, key)
        assert judgement.verdict == "wrong"
        assert (judgement.mistake, judgement.message) == (SENSITIVITY.name, SENSITIVITY.why)
    assert judge("0.8", key).mistake is None


def test_a_trap_comes_before_a_general_slip():
    assert judge("0.9", Key(F(1, 10), "probability")).mistake == "complement"
    assert judge("0.9", Key(F(1, 10), "probability", traps=(SENSITIVITY,))).mistake == (
        SENSITIVITY.name
    )


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("100/101", "correct"),
        ("0.990099", "correct"),
        ("0.9901", "correct"),
        ("0.99", "close"),
        ("0.98996", "wrong"),
    ],
)
def test_an_answer_that_fits_a_trap_too_must_be_much_nearer_the_truth(typed, verdict):
    key = Key(F(100, 101), "probability", traps=(Trap(F(99, 100), "why", "near"),))
    assert judge(typed, key).verdict == verdict


def test_a_trap_that_equals_the_truth_in_this_variant_is_ignored():
    key = Key(F(1, 3), "probability", traps=(Trap(F(1, 3), "why", "harmless"),))
    assert judge("0.333", key).verdict == "correct"


def test_a_trap_may_be_a_value_that_the_kind_rules_out():
    added = Key(F(72, 100), "probability", traps=(Trap(F(7, 6), "why", "added"),))
    assert [judge(typed, added).mistake for typed in ("7/6", "1.17")] == ["added", "added"]


@pytest.mark.parametrize(
    ("truth", "kind", "typed", "mistake"),
    [
        (F(671, 1296), "probability", "(5/6)^4", "complement"),
        (F(671, 1296), "probability", "0.482", "complement"),
        (F(1, 6), "probability", "83%", "complement"),
        (F(2, 7), "probability", "2/5", "odds for a probability"),
        (F(1, 6), "probability", "5", "odds for a probability"),
        (F(1, 6), "probability", "6", "reciprocal"),
        (F(7, 2), "number", "0.286", "reciprocal"),
        (math.sqrt(35 / 12), "number", "35/12", "variance for standard deviation"),
        (F(35, 12), "number", "1.71", "standard deviation for variance"),
        (F(1, 6), "probability", "0.167%", "factor of 100"),
        (F(1, 4), "number", "25", "factor of 100"),
        (23, "count", "22", "off by one"),
        (F(53, 5), "number", "9.6", "off by one"),
        (F(-1, 19), "number", "1/19", "wrong sign"),
        # Two slips fit.
        (10, "number", "0.1", None),
        (F(1, 10), "number", "10", None),
        # Too coarse, or too common a guess.
        (F(1, 3), "probability", "1/2", None),
        (F(671, 1296), "probability", "0.48", None),
        (F(1, 6), "probability", "0.8", None),
        (2, "number", "4", None),
        (2, "count", "3", None),
        # Makes no sense for the kind.
        (12, "count", "144", None),
        (F(1, 6), "probability", "1/36", None),
        (F(1, 6), "number", "5/6", None),
        (0, "number", "5", None),
    ],
)
def test_general_slips(truth, kind, typed, mistake):
    judgement = judge(typed, Key(truth, kind))
    assert (judgement.verdict, judgement.mistake) == ("wrong", mistake)
    assert bool(judgement.message) == bool(mistake)


def test_close_gives_no_hint_of_high_or_low():
    key = Key(F(147, 10), "number")
    low, high = judge("14.5", key), judge("14.9", key)
    assert low.verdict == high.verdict == "close"
    assert low.message == high.message


@pytest.mark.parametrize(
    ("truth", "tolerance", "typed", "would_help"),
    [
        (F(1, 6), None, "0.2", True),
        (F(147, 10), None, "14", True),
        (144, None, "140", True),
        (F(147, 10), None, "14.5", False),
        (1022, None, "1021", False),
        (F(1, 3), None, "0.33999", False),
        (F(100, 101), None, "99/100", False),
        (F(1, 6), Tolerance.parse("0.1%"), "0.167", True),
        (F(1, 6), Tolerance.parse("0.1%"), "0.1672", False),
    ],
)
def test_more_digits_are_asked_for_only_where_they_would_help(truth, tolerance, typed, would_help):
    judgement = judge(typed, Key(truth, "number", tolerance))
    assert judgement.verdict == "close"
    assert ("more digits" in judgement.message) == would_help


@pytest.mark.parametrize(
    "typed",
    ["391", "-0.25", "3/8", r"\frac{3}{8}", "1 in 6", "3 1/2", "17%", "2.5k", "x = 4 rolls"],
)
def test_a_final_number_is_read_without_a_calculator(typed):
    assert judge(typed, Key(7, "number"), final_only=True).verdict == "wrong"


@pytest.mark.parametrize(
    "typed",
    ["3+4", "14/2", "7/1", "sqrt(49)", "7C1", "3+4 = 7", "(3)(7/3)", "50% of 14", "3.5/0.5"],
)
def test_arithmetic_is_unreadable_without_a_calculator(typed):
    judgement = judge(typed, Key(7, "number"), final_only=True)
    assert (judgement.verdict, judgement.read_as) == ("unreadable", None)
    assert judge(typed, Key(7, "number")).verdict == "correct"


@pytest.mark.parametrize(
    ("typed", "verdict"), [("0.2", "wrong"), ("0.167", "correct"), ("1/", "unreadable")]
)
def test_only_a_second_close_becomes_wrong(typed, verdict):
    assert judge(typed, Key(F(1, 6), "probability"), already_close=True).verdict == verdict


@pytest.mark.parametrize(
    ("truth", "kind", "typed", "verdict"),
    [
        (2.9999999999999996, "count", "3", "correct"),
        (2.9999999999999996, "number", "6/2", "correct"),
        (2.9999999999999996, "number", "2", "wrong"),
        (101.99999999999999, "number", "101", "wrong"),
        (0.1 + 0.2, "probability", "3/10", "correct"),
        (0.12499999999999999, "probability", "0.13", "correct"),
        (0.9999999999999998, "probability", "1", "correct"),
        (1.0000000000000002, "probability", "100%", "correct"),
        (1 - 1e-9, "probability", "1", "wrong"),
        (Formula("exp(log(10)) - 10").evaluate({}), "number", "0", "correct"),
        (math.exp(-40), "probability", "0", "wrong"),
        (2, "count", "sqrt(2)^2", "correct"),
        (math.pi, "number", "22/7", "close"),
    ],
)
def test_a_float_is_trusted_only_to_its_precision(truth, kind, typed, verdict):
    assert judge(typed, Key(truth, kind)).verdict == verdict


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("1020", "correct"),
        ("1000", "close"),
        ("1021", "close"),
        ("1024.0", "close"),
        ("1030", "wrong"),
    ],
)
def test_a_whole_number_for_a_whole_truth_claims_exactness_unless_rounded(typed, verdict):
    assert judge(typed, Key(1022, "number")).verdict == verdict
