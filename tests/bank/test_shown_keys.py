"""How a key, its unit and its prompt read."""

import pytest

from quizapp.bank.answers.numeric_keys import with_unit
from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.variant import draw


@pytest.fixture
def drawn(write):
    def drawn(*lines, question="Q?"):
        loaded = ProblemFile(write("\n  ".join(["- id: a", f"question: '{question}'", *lines])))
        assert loaded.faults == []
        return draw(loaded.problems[0], 0)

    return drawn


@pytest.mark.parametrize(
    ("unit", "for_one"),
    [
        ("dollars", "dollar"),
        ("percentage points", "percentage point"),
        ("degrees of freedom", "degree of freedom"),
        ("degrees Celsius", "degree Celsius"),
        ("dollars squared", "dollar squared"),
        ("sales calls per 1,000 users", "sales call per 1,000 users"),
        ("tosses", "toss"),
        ("cases", "case"),
        ("batches", "batch"),
        ("tries", "try"),
        ("ties", "tie"),
        ("people", "person"),
        *((unit, unit) for unit in ["ms", "m/s", "Mbps", "m²", "species", "million dollars"]),
    ],
)
def test_a_key_of_one_has_a_singular_unit(drawn, unit, for_one):
    key = drawn("answer: 1", f"unit: {unit}").key
    assert key.in_full == f"1 {for_one}"
    assert key.mark(key.in_full).verdict == "correct"
    assert with_unit("-1", unit) == f"−1 {for_one}"
    assert with_unit("10", unit) == f"10 {unit}"


def test_negative_numbers_have_a_minus_sign_except_in_code_and_for_programs(drawn):
    variant = drawn(
        "params: {x: -2}",
        "cases: [{xs: [1, -3], score: 3-1}]",
        "answer: x / 8",
        "solution: '{{answer}}, {{x / 10^9}}, and `f({{answer}})`'",
        question="{{x}}, {{x - 1}}, {{xs}}, {{score}} and `f({{x}})`",
    )
    assert variant.question == "−2, −3, 1, −3, 3-1 and `f(-2)`"
    assert variant.solution == "−1/4, −2e-9, and `f(-1/4)`"
    assert (variant.key.in_full, variant.answer) == ("−1/4 = −0.25", "-1/4")
    assert drawn("answer: [-3, -1]").key.in_full == "[−3, −1], or −2 ± 1"


def test_a_negative_option_can_be_typed_with_a_hyphen(drawn):
    variant = drawn("params: {x: 2}", "options: [{text: '{{-x}}', right: true}, '{{x}}']")
    assert variant.key.mark("-2").verdict == "correct"


@pytest.mark.parametrize(
    ("question", "prompt"),
    [
        ("How likely is a six?", "A probability"),
        ("Find the chance of a six.", "A probability"),
        ("What is the NDCG?", "A number from 0 to 1"),
        ("Each label is wrong with probability 0.1. What is the AUC?", "A number from 0 to 1"),
    ],
)
def test_only_a_probability_is_asked_for_as_one(drawn, question, prompt):
    key = drawn("kind: probability", "answer: 1/6", question=question).key
    assert key.input.prompt.startswith(prompt)


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        (["params: {z: 1.25}"], "4/5 = 0.8"),
        (["params: {z: 1.96}"], "0.5102"),
        (["params: {z: 3}", "approximate: true", "tolerance: 5%"], "0.3333"),
    ],
)
def test_an_approximation_is_not_shown_as_a_fraction(drawn, lines, shown):
    assert drawn("answer: 1 / z", *lines, question="{{z}}?").key.in_full == shown
