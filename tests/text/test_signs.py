import pytest

from quizapp.marking.reading.reader import read
from quizapp.model.exact.solve import solve_exactly
from quizapp.model.program import bind
from quizapp.model.syntax.source import Model
from quizapp.solver.formula.formula import Formula
from quizapp.text.signs import PASTED_FOR


def in_a_formula(text):
    return Formula(text).evaluate({})


def in_a_model(text):
    return solve_exactly(bind(Model(f"return {text}"), {}))


def in_an_answer(text):
    return read(text, "number").value


@pytest.mark.parametrize("value_of", [in_a_formula, in_a_model, in_an_answer])
def test_every_pasted_sign_means_the_same_everywhere(value_of):
    for typed, expected in {"-": 4, "*": 12, "/": 3, "^": 36}.items():
        for sign in PASTED_FOR[typed]:
            assert value_of(f"6 {sign} 2") == expected, sign
    for space in PASTED_FOR[" "]:
        assert value_of(f"6{space}+{space}2") == 8
    assert value_of("3² × 2⁻¹ × 4") == 18


@pytest.mark.parametrize("value_of", [in_a_formula, in_a_model])
def test_pasted_comparisons(value_of):
    assert value_of("1 ≤ 2 ≠ 3 ≥ 3") == 1


def test_signs_in_a_word_stay_as_they_are():
    assert in_a_formula('"2 × 3²" # 6 ÷ 2') == "2 × 3²"
