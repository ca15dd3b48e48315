"""Boundaries, cancellation and far tails, against mpmath at hundreds of digits."""

import inspect
import random
from fractions import Fraction

import mpmath
import pytest
from mpmath import mp, mpf

from quizapp.marking.reading.reader import read
from quizapp.solver.display import format_number
from quizapp.solver.library.function import Gives
from quizapp.solver.library.functions import FUNCTIONS
from quizapp.solver.numbers import FormulaError, TooLarge
from quizapp.solver.tolerance import same_number
from tests.model.running import outcomes, program
from tests.solver.helpers import value


@pytest.fixture(autouse=True)
def many_digits():
    with mp.workdps(450):
        yield


def precise(x):
    numerator, denominator = Fraction(x).as_integer_ratio()
    return mpf(numerator) / denominator


def is_right(found, expected):
    return abs(precise(found) - expected) <= abs(expected) * mpf("1e-12")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ceil(log(125) / log(5))", 3),
        ("floor(log(1000) / log(10))", 3),
        ("ceil(log(1 - 0.992) / log(1 - 0.8))", 3),
        ("ceil(log(125 + 1e-200) / log(5))", 4),
        ("floor(log(125 - 1e-2000) / log(5))", 2),
        ("log(243) // log(3)", 5),
        ("log(243) % log(3)", 0),
        ("round(exp(log(2.5)))", 3),
        ("round(-exp(log(2.675)), 2)", Fraction(-268, 100)),
        ("round(pi, 20)", Fraction("3.14159265358979323846")),
        ("floor(factorial(60) / e + 1/2) == derangements(60)", True),
        ("round(((1 + sqrt(5))/2)^300 / sqrt(5)) == fibonacci(300)", True),
        ("floor(exp(pi * sqrt(163)))", 262537412640768743),
        ("[sin(pi), cos(pi/2), tan(10^20 * pi), (1 + sqrt(2))^2 - 3 - sqrt(8)]", (0, 0, 0, 0)),
        ("sin(pi/6) == 1/2 and asin(sin(pi/2)) == pi/2 and acos(cos(pi)) == pi", True),
        ("sqrt(exp(log(10)) - 10)", 0),
        ("exp(log(10)) == 10 and not exp(log(10)) > 10 and exp(log(10)) in [10]", True),
        ("[1, log(4)] == [1, 2 * log(2)] and [log(125)/log(5), 0] < [3, 1]", True),
        ("Phi(9) < Phi(10) < Phi(1000) < 1 and exp(-10^6) > 0", True),
        ("floor(Phi(10^10)) + ceil(Phi(-10^10))", 1),
        ("argmax([Phi(9), Phi(11), Phi(10)])", 1),
        ("argmax([3, log(125)/log(5)])", 0),
        ("sorted([1, Phi(10), Phi(9)])[0] == min(1, Phi(9))", True),
        ("[distinct([3, log(125)/log(5), Phi(9), 1]), count([1, Phi(9)], 1)]", (3, 1)),
        ("comb(log(125)/log(5), 2) + [0, 0, 0, 1][log(125)/log(5)]", 4),
        ("(-2)^(log(125)/log(5))", -8),
        ("binomial_pmf(log(125)/log(5), 3, 1/2)", Fraction(1, 8)),
        ("min(n for n in range(1, 99) if exp(n * log(0.2)) <= 0.008)", 3),
        ("poisson_quantile(poisson_cdf(7, 2.5), 2.5)", 7),
        ("poisson_quantile(poisson_cdf(7, 2.5) + 1e-40, 2.5)", 8),
        ("poisson_quantile(1/2, log(2))", 0),
        ("poisson_quantile(1 - 1e-30, 1)", 28),
        ("geometric_quantile(1 - exp(-30), 1 - exp(-1))", 30),
        ("binomial_quantile(1/2, 100001, 1/2)", 50000),
        ("Phi(normal_quantile(0.3)) == 0.3 and normal_quantile(Phi(12)) == 12", True),
        ("t_quantile(3/4, 1) == 1 and t_cdf(t_quantile(0.99, 7), 7) == 0.99", True),
        ("chi2_quantile(0.95, 1) == z_critical()^2", True),
        ("beta_quantile(11/16, 2, 3) == 1/2", True),
        ("exponential_quantile(1 - exp(-800)) == 800", True),
        ("sample_size_means(z_critical() + normal_quantile(0.8), 7)", 98),
        ("floor(sum(log(1 + 1/k) for k in range(1, 4096)) / log(2))", 12),
    ],
)
def test_a_decision_on_a_boundary(text, expected):
    found = value(text)
    assert (found, type(found)) == (expected, type(expected))


def upper_gamma(shape, x):
    return mpmath.gammainc(shape, x, regularized=True)


def lower_beta(a, b, x):
    return mpmath.betainc(a, b, 0, x, regularized=True)


TINY = mpf(10) ** -20
FAR = {
    "1 - Phi(9)": lambda: mpmath.ncdf(-9),
    "1 - Phi(3)": lambda: mpmath.ncdf(-3),
    "2 - 2 * Phi(45)": lambda: 2 * mpmath.ncdf(-45),
    "Phi(11) - Phi(10)": lambda: mpmath.ncdf(-10) - mpmath.ncdf(-11),
    "Phi(-1001) / Phi(-1000)": lambda: mpmath.ncdf(-1001) / mpmath.ncdf(-1000),
    "log(Phi(30))": lambda: mpmath.log(mpmath.ncdf(30)),
    "1 - Phi(9)^1000": lambda: 1 - mpmath.ncdf(9) ** 1000,
    "Phi(1e-30) - 1/2": lambda: mpmath.ncdf(mpf("1e-30")) - 0.5,
    "normal_pdf(50)": lambda: mpmath.npdf(50),
    "1 - lognormal_cdf(1e9)": lambda: mpmath.ncdf(-mpmath.log(10**9)),
    "1 - exp(-1e-20)": lambda: -mpmath.expm1(-TINY),
    "1 - cos(1e-20)": lambda: 1 - mpmath.cos(TINY),
    "exp(1e-20) - 1 - 1e-20": lambda: mpmath.expm1(TINY) - TINY,
    "sqrt(10^40 + 1) - 10^20": lambda: mpmath.sqrt(10**40 + 1) - 10**20,
    "e - sum(1/factorial(k) for k in range(100))": lambda: mp.e * (1 - upper_gamma(100, 1)),
    "(1 + 1e-18)^1e18": lambda: (1 + mpf(10) ** -18) ** 10**18,
    "e - (1 + 1e-18)^1e18": lambda: mp.e - (1 + mpf(10) ** -18) ** 10**18,
    "at_least_one(1e-20, 10^6)": lambda: 1 - (1 - TINY) ** 10**6,
    "expected_distinct(10^20, 10^6)": lambda: (1 - (1 - TINY) ** 10**6) / TINY,
    "(364/365)^3000 * (364/365)^3000": lambda: (mpf(364) / 365) ** 6000,
    "1000^1000 / factorial(1000) * exp(-1000)": lambda: 1000**1000 / mp.e**1000 / mpmath.fac(1000),
    "sin(10^30)": lambda: mpmath.sin(10**30),
    "acos(1 - 1e-20)": lambda: mpmath.acos(1 - TINY),
    "pi/2 - atan(1e20)": lambda: mpmath.atan(TINY),
    "std([1e20 + pi, 1e20 + e])": lambda: (mp.pi - mp.e) / 2,
    "1 - sigmoid(800)": lambda: 1 / (1 + mpmath.exp(800)),
    "logit(Phi(9))": lambda: mpmath.log(mpmath.ncdf(9) / mpmath.ncdf(-9)),
    "entropy([1e-20, 1 - 1e-20], e)": lambda: -sum(p * mpmath.log(p) for p in (TINY, 1 - TINY)),
    "1 - exponential_cdf(2000)": lambda: mpmath.exp(-2000),
    "1 - gamma_cdf(900, 2.5)": lambda: upper_gamma(2.5, 900),
    "1 - chi2_cdf(200, 3)": lambda: upper_gamma(1.5, 100),
    "1 - poisson_cdf(100, 2)": lambda: 1 - upper_gamma(101, 2),
    "poisson_cdf(5, 1000)": lambda: upper_gamma(6, 1000),
    "poisson_pmf(10^8, 10^8)": lambda: mpf(10) ** (8 * 10**8) / mp.e**10**8 / mpmath.fac(10**8),
    "1 - binomial_cdf(40, 10^6, 1e-6)": lambda: lower_beta(41, 10**6 - 40, mpf(10) ** -6),
    "1 - geometric_cdf(10^6, 1e-3)": lambda: (1 - mpf(10) ** -3) ** 10**6,
    "negative_binomial_cdf(10^5, 3, 1e-20)": lambda: lower_beta(3, 10**5 - 2, TINY),
    "1 - beta_cdf(1 - 1e-20, 1.5, 2.5)": lambda: lower_beta(2.5, 1.5, TINY),
    "1 - t_cdf(1e6, 5)": lambda: lower_beta(2.5, 0.5, mpf(5) / (5 + 10**12)) / 2,
    "t_quantile(1 - 1e-20, 1)": lambda: mpmath.cot(mp.pi * TINY),
    "chi2_quantile(1 - 1e-400, 2)": lambda: 800 * mpmath.log(10),
    "1 - z_power(12, 1, Phi(-2), 1)": lambda: mpmath.ncdf(-10),
    "ruin_probability(90, 100, 1 - 1/pi)": lambda: (
        ((mp.pi - 1) ** 10 - 1) / ((mp.pi - 1) ** 100 - 1)
    ),
}


@pytest.mark.parametrize("text", FAR)
def test_cancellation_and_far_tails(text):
    assert is_right(value(text), FAR[text]())


@pytest.mark.parametrize("q", ["1e-200", "1e-9", "0.3", "1/2 + 1e-20", "1 - 1e-9", "1 - 1e-200"])
@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("normal", "0"),
        ("t", "3"),
        ("t", "10^4"),
        ("gamma", "0.7"),
        ("gamma", "5000"),
        ("beta", "0.5, 30"),
        ("beta", "200, 300"),
    ],
)
def test_a_quantile_inverts_its_cdf_in_both_tails(name, parameters, q):
    back = f"{name}_cdf({name}_quantile({q}, {parameters}), {parameters})"
    assert same_number(value(back), value(q))
    assert same_number(value(f"1 - {back}"), value(f"1 - ({q})"))


def random_expression(rng, depth):
    """Text, and its value by mpmath. Near neighbours are subtracted, to make digits cancel."""
    if not depth:
        text = rng.choice(["2", "7", "0.3", "1e-9", "1e-25", "1e12", "12.5"])
        return text, mpf(text)
    (left, a), (right, b) = (random_expression(rng, rng.randrange(depth)) for _ in range(2))
    name, function = rng.choice(
        [("sin", mpmath.sin), ("cos", mpmath.cos), ("atan", mpmath.atan), ("log", mpmath.log)]
        + [("sqrt", mpmath.sqrt)]
        + [("exp", mpmath.exp), ("Phi", mpmath.ncdf)] * (abs(a) < 13)
    )
    forms = [
        (f"{left} + {right}", a + b),
        (f"{left} * {right}", a * b),
        (f"{left} / -{right}", -a / b),
        (f"{name}(abs({left}))", function(abs(a))),
        (
            f"{name}(abs({left}) + 1e-15) - {name}(abs({left}))",
            function(abs(a) + mpf("1e-15")) - function(abs(a)),
        ),
    ]
    text, result = rng.choice([form for form in forms if abs(form[1]) > 1e-100] or [("3", mpf(3))])
    return f"({text})", result


def test_random_expressions_are_right_to_twelve_digits():
    rng = random.Random(6)
    for _ in range(200):
        text, expected = random_expression(rng, 4)
        assert is_right(value(text), expected), text


@pytest.mark.parametrize(
    "name", [name for name, entry in FUNCTIONS.items() if not entry.takes_lists]
)
def test_no_function_forgets_the_further_digits_of_its_arguments(name):
    """Python's own operators on an irrational number would, leaving a plain float."""
    function, rng = FUNCTIONS[name], random.Random(name)
    pool = [value(text) for text in ("1/pi", "e/3", "e", "log(8)/log(2)", "exp(log(7))", "2", "9")]
    for _ in range(30):
        count = rng.randint(1, len(inspect.signature(function.meaning).parameters))
        try:
            result = function(*rng.choices(pool, k=count))
        except FormulaError:
            continue
        results = result if isinstance(result, tuple) else (result,)
        assert float not in map(type, results)
        assert function.gives is not Gives.WHOLE or {*map(type, results)} <= {int}


@pytest.mark.parametrize(
    "text",
    ["ceil(log(125)/log(5))", "1 - Phi(9)", "1 - exp(-1e-20)", "(1 + 1e-18)^1e18", "sin(pi)"],
)
def test_the_answer_box_and_a_model_s_constants_agree_with_a_key(text):
    key = value(text)
    assert read(text.replace("log", "ln"), "number").value == key
    assert outcomes(f"return {text}", trials=1) == [key]


def test_digits_survive_from_one_formula_to_the_next_and_into_a_model():
    near_one = value("Phi(9)")
    assert is_right(value("1 - p", p=near_one), mpmath.ncdf(-9))
    assert is_right(outcomes("return 1 - p", trials=1, p=near_one)[0], mpmath.ncdf(-9))
    assert program("return 1 if p < 1 else 0", p=near_one).body == program("return 1").body


def test_a_result_too_near_zero_for_a_float_is_still_shown_and_compared():
    assert format_number(value("Phi(-40)")) == "3.656e-350"
    assert not same_number(value("Phi(-40)"), value("Phi(-41)"))
    assert not same_number(value("Phi(-40)"), 0)


@pytest.mark.parametrize("text", ["exp(-10^6)", "1/(1 + exp(-10^6)) < 1", "gamma_cdf(1, 10^12)"])
def test_what_cannot_be_settled_is_refused_and_never_guessed(text):
    with pytest.raises(TooLarge):
        value(text)
