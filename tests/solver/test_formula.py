import math
import pickle
import random
import subprocess
import sys
from fractions import Fraction

import pytest

from quizapp.solver.formula.formula import Formula
from quizapp.solver.library.functions import FUNCTIONS
from quizapp.solver.numbers import FormulaError
from tests.solver.helpers import value


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2^3^2", 512),
        ("2*3^2", 18),
        ("2^-2", Fraction(1, 4)),
        ("0^0", 1),
        ("(-1)^(10^50 + 1)", -1),
        ("6/3", 2),
        ("0.1 + 0.2 == 0.3", True),
        ("1e-3 + .5 + 1_000.", Fraction(1000501, 1000)),
        ("0.12345678901234567890123", Fraction(12345678901234567890123, 10**23)),
        ("1e400 / 1e399", 10),
        ("-7 // 2", -4),
        ("7.5 % 2", Fraction(3, 2)),
        ("(27/8)^(2/3)", Fraction(9, 4)),
        ("(-8)^(1/3)", -2),
        ("(7^3000)^(1/1000)", 343),
        ("sqrt(10^9000) == 10^4500", True),
        ("sqrt(2)^2", 2),
        ("-sqrt(2) * sqrt(8)", -4),
        ("(-sqrt(3))^2", 3),
        ("ceil((1.5 * sqrt(2) / 0.3)^2)", 50),
        ("se_proportion(0.1, 7)^2", Fraction(9, 700)),
        ("log(1000, 10)", 3),
        ("log(4/9, 27/8)", Fraction(-2, 3)),
        ("log2(2^20000)", 20000),
        ("log(1, 7) + log(1) + exp(0)", 1),
        ("normal_cdf(0)", Fraction(1, 2)),
        ("[round(0.5), round(-2.5), round(1250, -2)]", (1, -3, 1300)),
        ("round(2.675, 2)", Fraction(268, 100)),
        ("'a^b − #' + \"×\"", "a^b − #×"),
        ("“it’s” if ‘a’ == 'a' else 0", "it’s"),
        (r'"\theta"', r"\theta"),
        ("['é', 0.1][1]", Fraction(1, 10)),
        ("  1 +\n\t2  # three\n + 4\n", 7),
        ("6\u00a0÷ 4 · 2 – 1 − 1e−1", Fraction(19, 10)),
        ("10⁻² * 2¹⁰", Fraction(1024, 100)),
        ("0 and 1/0", 0),
        ("3 or 1/0", 3),
        ("2 < 1 < 1/0", False),
        ("'HT' in 'HHT' and 3 in range(5)", True),
        ("[(a, b) for a in range(3) if a for b in range(a)]", ((1, 0), (2, 0), (2, 1))),
        ("[[k for k in range(k)] + [k] for k in range(2)]", ((0,), (0, 1))),
        ("any(1/(2 - k) == 1 for k in range(10^12))", True),
        ("min(n for n in range(10^12) if n^2 > 50)", 8),
        ("max(n for n in range(100) if n^2 < 50)", 7),
        ("min(n for n in range(20, 0, -3) if n > 6)", 8),
        ("max(n for n in range(20, 0, -3) if n < 19)", 17),
        ("min(-n for n in range(5))", -4),
        ("min((n for n in range(5) if n > 9), default=0)", 0),
        ("sum(1 for k in range(200000))", 200000),
    ],
)
def test_value_and_type(text, expected):
    found = value(text)
    assert (found, type(found)) == (expected, type(expected))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sqrt(2 * 10^600)", math.sqrt(2) * 1e300),
        ("sqrt(2) * sqrt(3) / -5", -math.sqrt(6) / 5),
        ("(-sqrt(2))^3", -(2**1.5)),
        ("log(10^5000 / 3)", 5000 * math.log(10) - math.log(3)),
        ("log(1 + 1e-30)", 1e-30),
        ("log2(2^100 + 1)", 100.0),
        ("10^400 * exp(-700)", math.exp(400 * math.log(10) - 700)),
        ("exp(700) * 10^-400", math.exp(700 - 400 * math.log(10))),
        ("(1 + 1e-20)^(10^20 + 1/3)", math.e),
    ],
)
def test_irrational_value(text, expected):
    found = value(text)
    assert isinstance(found, float)
    assert math.isclose(found, expected, rel_tol=1e-11)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "empty"),
        ("1 +", "incomplete"),
        ("(1", "never closed"),
        ("1) + (2", "unmatched"),
        ("'a", "never closed"),
        ("1\0", "cannot read"),
        ("2n", r"2\*n"),
        ("2 n", "operator"),
        ("2(3)", "multiply"),
        ("n(n - 1)", "multiply"),
        ("5!", "factorial"),
        ("25%", "percentage"),
        ("50% - 0.1", "percentage"),
        ("1,234", "comma"),
        ("max(1,000)", "thousands"),
        ("n = 3", "=="),
        ("lambda * 2", "keyword"),
        (r"\frac{1}{2}", "LaTeX"),
        ("2^{3}", "braces"),
        ("1 & 2", "and"),
        ("n²^3", "cannot read"),
        ("1j", "cannot read"),
        ("None", "cannot contain"),
        ("f'{n}'", "cannot contain"),
        ("(lambda: 1)()", "cannot contain"),
        ("(x := 1)", "cannot contain"),
        ("().__class__", "no dots"),
        ("__import__('os')", "unknown function"),
        ("facorial(3)", "did you mean factorial"),
        ("sids", "did you mean sides"),
        ("C(5, 2)", "did you mean comb"),
        ("binomial(5, 2)", "model.*comb.*binomial_pmf"),
        ("die", "model"),
        ("sqrt", "is a function"),
        ("comb(5)", r"comb\(n, k\): missing"),
        ("var([1], dof=1)", r"var\(xs, ddof\)"),
        ("comb(2.5, 1)", "comb: n must be a whole number, not 5/2"),
        ("binomial_pmf(1, 2, 30)", "from 0 to 1"),
        ("1/0", "zero"),
        ("pi % 0", "zero"),
        ("0^-1", "zero"),
        ("(-4)^0.5", "not a real number"),
        ("log(0)", "above 0"),
        ("'a' + 1", "found the word 'a'"),
        ("'a' < 1", "in order"),
        ("[1][1]", "outside"),
        ("sum(3)", "expected a list"),
        ("min(k for k in range(3) if k > 5)", "min: there is nothing"),
        ("[a for a, b in [1]]", "list of 2"),
        ("1e999999999", "digits"),
        ("9^9^9", "digits"),
        ("10^10000", "digits"),
        ("factorial(10^9)", "digits"),
        ("comb(10^9, 10^8)", "digits"),
        ("harmonic(10^9)", "digits"),
        ("exp(1000)", "too large"),
        ("pi^1000", "too large"),
        ("exp(700) * exp(700)", "too large"),
        ("'a' * 10^9", "items"),
        ("[0] * 10^9", "items"),
        ("range(10^12)", "items"),
        ("[[[0] * 1000] * 1000] * 1000", "steps"),
        ("sum(1 for a in range(10^6) for b in range(10^6) if a < 0 < b)", "steps"),
        ("1" * 4001, "characters"),
        ("-" * 3000 + "1", "nest"),
        ("(" * 1000 + "1" + ")" * 1000, "nest"),
        ("+".join("1" * 1500), "chain"),
        ("[1 " + "for a in [1] " * 250 + "]", "nest"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_refusal(text, message):
    with pytest.raises(FormulaError, match=message):
        value(text, n=3, sides=6)


def test_variables_are_the_free_names_with_constants():
    assert Formula("sum(k * p for k in range(k)) + pi").variables == {"k", "p", "pi"}
    assert Formula("[k for k in xs]").variables == {"xs"}


def test_a_name_shadows_unless_it_is_called():
    assert value("mean + mean([1, 3]) + e", mean=10, e=100) == 112


def test_names_keep_their_spelling():
    assert value("n²", n=3, n2=100) == 9
    micro, mu = "\u00b5", "\u03bc"
    assert value(micro, **{micro: 1, mu: 2}) == 1
    with pytest.raises(FormulaError, match="unknown name pⁿ"):
        value("pⁿ", pn=1)


def test_check_names_sees_a_branch_that_is_not_taken():
    formula = Formula("pi if n else sids")
    formula.check_names({"n", "sids"})
    with pytest.raises(FormulaError, match="did you mean sides"):
        formula.check_names({"n", "sides"})


def test_a_root_stays_exact_from_one_formula_to_the_next():
    assert value("se^2 == 2/3", se=pickle.loads(pickle.dumps(value("sqrt(2/3)"))))


def test_each_evaluation_has_its_own_steps():
    formula = Formula("len([[0] * 1000] * n)")
    with pytest.raises(FormulaError, match="steps"):
        formula.evaluate({"n": 5000})
    assert [formula.evaluate({"n": 500}) for _ in range(3)] == [500] * 3


def test_common_formulas_load_nothing_heavy():
    script = (
        "import sys; from quizapp.solver.formula.formula import Formula;"
        "Formula('Phi(1) + normal_quantile(0.9) + binomial_cdf(1, 3, 0.5)').evaluate({});"
        "sys.exit(bool({'numpy', 'scipy', 'flint'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def random_expression(rng, depth):
    """Text, and its value by Python's own fractions."""
    if depth == 0:
        text = rng.choice([str(rng.randint(0, 30)), f"{rng.random():.2f}", "25e-1"])
        return text, Fraction(text)
    (left, a), (right, b) = (random_expression(rng, rng.randrange(depth)) for _ in range(2))
    k = rng.randint(-3, 3)
    forms = {
        f"{left} + {right}": a + b,
        f"{left} - {right}": a - b,
        f"{left} * {right}": a * b,
        f"{left} if {left} < {right} else {right}": min(a, b),
        f"abs({left})": abs(a),
        f"sqrt({left} * {left})": abs(a),
        f"sum(k * {left} for k in range(4))": 6 * a,
    }
    if b:
        forms[f"{left} / {right}"] = a / b
        forms[f"{left} // {right}"] = Fraction(a // b)
        forms[f"{left} % abs({right})"] = a % abs(b)
        forms[f"-{right}^{k}"] = -(b**k)
        forms[f"({right}^3)^(1/3)"] = b
    text, result = rng.choice(list(forms.items()))
    return f"({text})", result


def test_arithmetic_agrees_with_fractions():
    rng = random.Random(1)
    for _ in range(1000):
        text, expected = random_expression(rng, 4)
        found = value(text)
        assert found == expected, text
        assert type(found) is (int if expected.denominator == 1 else Fraction), text


def is_sound(x):
    if isinstance(x, tuple):
        return all(map(is_sound, x))
    if isinstance(x, float):
        return math.isfinite(x)
    return type(x) in (int, bool, str) or (type(x) is Fraction and x.denominator > 1)


def sound_values(texts):
    """How many of the texts have a value; all the others must raise FormulaError."""
    count = 0
    for text in texts:
        try:
            result = value(text, n=3)
        except FormulaError:
            continue
        assert is_sound(result), text
        count += 1
    return count


ODD_VALUES = [
    *("0", "1", "2", "3", "-1", "1/2", "0.9", "pi", "sqrt(2)", "True", "1e400", "-1e400"),
    *("1e-400", "exp(700)", "'HT'", "''", "[]", "[1/2, 1/2]", "[1, 'a']", "[[0, 1], [1, 0]]"),
]


def test_no_text_raises_anything_else():
    rng = random.Random(2)
    pieces = [*ODD_VALUES, *"+-*/^%()[],:<n²'. ", " if ", " else ", " in ", " for n in ", "max("]
    texts = ("".join(rng.choices(pieces, k=rng.randint(1, 6))) for _ in range(10_000))
    assert sound_values(texts) > 500


def test_no_operands_raise_anything_else():
    signs = ("+", "-", "*", "/", "//", "%", "^", "<", "==", "in")
    texts = (f"({a}) {sign} ({b})" for a in ODD_VALUES for b in ODD_VALUES for sign in signs)
    assert sound_values(texts) > 1500


def test_no_arguments_raise_anything_else():
    rng = random.Random(3)
    texts = (
        f"{name}({', '.join(rng.choices(ODD_VALUES, k=rng.randint(1, 4)))})"
        for name in FUNCTIONS
        for _ in range(60)
    )
    assert sound_values(texts) > 300
