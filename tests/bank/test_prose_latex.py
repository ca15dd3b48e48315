import random
import re
from fractions import Fraction

import pytest

from quizapp.solver.formula.formula import Formula
from quizapp.text.latex.convert import to_unicode

CASES = {
    r"\dfrac{11}{36}": "11/36",
    r"\frac{a+b}{c+d}": "(a + b)/(c + d)",
    r"\frac{1}{2}x": "(1/2)x",
    r"2\frac{a}{b}": "2(a/b)",
    r"2\frac12": "2 1/2",
    r"\frac{1}{2n}": "1/(2n)",
    r"\frac{a}{b}^2": "(a/b)²",
    r"\frac{\frac12}{3}": "(1/2)/3",
    r"x=\frac12.": "x = 1/2.",
    r"\frac12\text{Var}(X)": "(1/2) Var(X)",
    r"\frac{1}{n(n+1)}": "1/(n(n + 1))",
    r"\frac{n!}{k!(n-k)!}": "n!/(k!(n − k)!)",
    r"\frac{P(B\mid A)P(A)}{P(B)}": "P(B | A)P(A)/P(B)",
    r"\frac{\sum x_i}{n}": "(∑ xᵢ)/n",
    r"\ln\frac{p}{1-p}": "ln(p/(1 − p))",
    r"\binom{n}{k}p^k(1-p)^{n-k}": "C(n, k)pᵏ(1 − p)ⁿ⁻ᵏ",
    r"{n\choose k}": "C(n, k)",
    r"\left(\frac56\right)^4": "(5/6)⁴",
    r"\frac{\bar X-\mu}{\sigma/\sqrt n}": "(X̄ − μ)/(σ/√n)",
    r"\hat p\pm\sqrt{n+1}": "p̂ ± √(n + 1)",
    r"\sqrt{2}\pi": "√2 π",
    r"\sqrt[3]{x}": "∛x",
    r"e^{-x^2/2}": "e^(−x²/2)",
    r"{x^2}^3": "(x²)³",
    "2^10": "2¹⁰",
    "2^(n-1)": "2^(n − 1)",
    r"\sum_{i=1}^n X_i": "∑ᵢ₌₁ⁿ Xᵢ",
    r"\sum_{k=0}^\infty \frac{\lambda^k}{k!}": "∑_(k=0)^∞ λᵏ/k!",
    r"\int_0^1 x^2\,dx": "∫₀¹ x² dx",
    r"\operatorname{Var}(X)=\mathbb{E}[X^2]-\mu^2": "Var(X) = E[X²] − μ²",
    r"P(|X-\mu|\ge k\sigma)": "P(|X − μ| ≥ kσ)",
    r"x\not\in\mathbb R": "x ∉ ℝ",
    "a<-1": "a < −1",
    "3:1": "3:1",
    r"1{,}000+1,000": "1,000 + 1,000",
    "7" * 70: "7" * 70,
    r"5% + 3\%": "5% + 3%",
    r"\foo{a}{b} + \baz x": r"\foo{a}{b} + \baz x",
    r"\begin{cases}1&\text{if }x>0\\0,&\text{otherwise}\end{cases}": "{1, if x > 0; 0, otherwise}",
    r"\begin{aligned}E[X]&=1+2\\[2pt]&=3\end{aligned}": "E[X] = 1 + 2\n     = 3",
    r"\begin{bmatrix}1&2\\3&4\end{bmatrix}": "[1, 2; 3, 4]",
}


@pytest.mark.parametrize(("latex", "shown"), CASES.items())
def test_latex_reads_as_plain_maths(latex, shown):
    assert to_unicode(latex) == shown


def expression(rng, depth):
    """Random LaTeX and its value."""
    if depth == 0:
        digit = rng.randint(1, 9)
        return str(digit), Fraction(digit)
    (a, x), (b, y) = (expression(rng, rng.randrange(depth)) for _ in range(2))
    return rng.choice(
        [
            (f"{a}+{b}", x + y),
            (rf"\frac{{{a}}}{{{b}}}", x / y),
            (rf"\frac{{{a}}}{{{b}}}^2", (x / y) ** 2),
            (rf"\frac{{{a}}}{{{b}}}({a})", x / y * x),
            (rf"({b})\frac{{{a}}}{{{b}}}", x),
            (rf"3/\frac{{{a}}}{{{b}}}", 3 * y / x),
            (rf"\frac{{{a}}}{{2({b})}}", x / (2 * y)),
            (rf"\left({a}\right)\cdot({b})", x * y),
        ]
    )


def test_the_text_has_the_value_of_the_latex():
    rng = random.Random(1)
    for _ in range(300):
        latex, value = expression(rng, 4)
        text = to_unicode(latex).replace("²", "^2").replace("·", "*")
        # Factors side by side bind tightest for a reader, so 1/2(3) must never be written.
        assert not re.search(r"/\d\(", text), latex
        assert Formula(re.sub(r"(?<=[\d)])\(", "*(", text)).evaluate({}) == value, latex
