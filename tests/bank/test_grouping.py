"""A substituted value keeps its grouping, or the text is a fault."""

from fractions import Fraction
from random import Random

import pytest

from quizapp.bank.faults import ProblemError
from quizapp.bank.template import Template
from quizapp.solver.formula.formula import Formula
from quizapp.text.render import to_plain

WRITTEN = {"p": "1/6", "m": "-3", "a": "12", "b": "52", "s": "1 + 1/2", "r": "5%"}
SCOPE = {"p": Fraction(1, 6), "m": -3, "a": 12, "b": 52, "s": Fraction(3, 2), "r": Fraction(1, 20)}


def filled(text, letters=None):
    template = Template(text, (), [*SCOPE, "word"], exact=True)
    return template.fill(SCOPE | {"word": "1/2 off"}, WRITTEN, letters and (lambda _: letters))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("${{p}}^2 + {{m}}^2 + 64^{{p}} + 1/{{p}}$", "(1/6)² + (−3)² + 64^(1/6) + 1/(1/6)"),
        (r"$\frac{{a}}{{b}}$", "12/52"),
        (r"$\frac{{p}}{{m}}$", "(1/6)/(−3)"),
        (r"$\frac{1}{{p}}$", "1/(1/6)"),
        (r"$\frac{{{a}}}{{b}}$", "12/52"),
        (r"$\binom{{b}}{{a}}$", "C(52, 12)"),
        (r"$\sqrt{{p}} + \sqrt[3]{{p}}$", "√(1/6) + ∛(1/6)"),
        (r"$x^{{a}}\frac12 + {{a}}\frac{1}{x}$", "x¹²(1/2) + 12(1/x)"),
        (r"${{{p}}}^2$", "(1/6)²"),
        (r"$e^{-{{m}}} x_{{a}}$", "e⁻⁽⁻³⁾x₁₂"),
        (r"${{p}} x + 2 {{m}} + {{p}}\pi + \log {{p}}$", "(1/6)x + 2(−3) + (1/6)π + log(1/6)"),
        (r"$2 \cdot {{m}} + 2 {{a}}$", "2 · (−3) + 2(12)"),
        (r"$x = {{m}}, y \le {{p}} \text{ or so}$", "x = −3, y ≤ 1/6 or so"),
        ("{{p}}² and {{m}}² and √{{p}} and {{r}}^2", "(1/6)² and (−3)² and √(1/6) and (5%)^2"),
        ("2^{{p}}, {{p}}/{{p}}, 5 − {{m}}, −{{m}}", "2^(1/6), (1/6)/(1/6), 5 − (−3), −(−3)"),
        ("2 × {{s}}, 5 - {{s}}, 5 + {{s}}", "2 × (1 + 1/2), 5 - (1 + 1/2), 5 + 1 + 1/2"),
        ("{{p}}x and {{a}}x and 2{{m}}", "(1/6)x and 12x and 2(−3)"),
        ("2 × {{p}} + {{a}}^2, ({{p}})^2", "2 × 1/6 + 12^2, (1/6)^2"),
        ("It is **{{p}}**, or *{{m}}*, or {{p}}!", "It is 1/6, or −3, or 1/6!"),
        ("A list:\n\n- {{m}}\n- {{s}}", "A list:\n\n• −3\n• 1 + 1/2"),
        ("It is {{word}}^2, 0.{{a}}, ${{a}} or ${{b}}", "It is 1/2 off^2, 0.12, $12 or $52"),
    ],
)
def test_a_value_is_bracketed_only_where_it_must_be(text, shown):
    assert to_plain(filled(text)) == shown


@pytest.mark.parametrize(
    ("text", "letters", "shown"),
    [
        ("{{a}}! and {{a}}th", "n - 1", "(n - 1)! and (n - 1)th"),
        ("1/{{a}} and {{a}}/2", "2n", "1/(2n) and 2n/2"),
        ("{{a}}^2 and 1/{{a}}", "n^2", "(n^2)^2 and 1/n^2"),
        ("{{a}}^2 and 2{{a}}", "C(n, 2)", "C(n, 2)^2 and 2C(n, 2)"),
        ("1/{{a}}", "n(n + 1)", "1/(n(n + 1))"),
    ],
)
def test_a_value_in_letters_keeps_its_grouping(text, letters, shown):
    assert filled(text, letters) == shown


@pytest.mark.parametrize(
    "text",
    ["2{{a}}", "${{a}}{{b}}$", "{{a}}0", "$3{{p}}$", r"${{a}}\frac12$", r"$2\frac{{a}}{{b}}$"],
)
def test_digits_that_would_run_together_are_a_fault(text):
    with pytest.raises(ProblemError, match="runs into other digits"):
        filled(text)


def test_filled_arithmetic_has_the_value_of_its_formula():
    random = Random(0)
    for _ in range(400):
        names = random.choices("pmas", k=3)
        first, second = (
            random.choice(["", " "]).join(["", sign, ""]) for sign in random.choices("+-*/", k=2)
        )
        shape = random.choice(["%s", "%s^2", "-%s"]) + first + "%s" + second + "%s^2"
        text = filled(shape % tuple(f"{{{{{name}}}}}" for name in names))
        assert Formula(text).evaluate({}) == Formula(shape % tuple(names)).evaluate(SCOPE), text
