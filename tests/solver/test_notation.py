import inspect
import itertools
import random
from fractions import Fraction

import pytest

from quizapp.marking.formula import FormulaKey, judge_formula
from quizapp.marking.reading.reader import read
from quizapp.solver.formula.closed_forms import CLOSED_FORMS
from quizapp.solver.formula.formula import Formula
from quizapp.solver.formula.notation import NoNotation, as_mathematics
from quizapp.solver.formula.saying import as_said
from quizapp.solver.library.functions import FUNCTIONS
from quizapp.solver.numbers import FormulaError
from quizapp.solver.tolerance import same_number
from tests.solver.helpers import value

VALUES = {"sides": 6, "one": 1, "minus": -2, "rate": Fraction(3, 10), "xs": (1, 2), "word": "a"}


def printed(text, **definitions):
    return as_mathematics(Formula(text), VALUES, {k: Formula(v) for k, v in definitions.items()})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("n / (n + one)", "n/(n + 1)"),
        ("n * (n - 1) / 2", "n(n − 1)/2"),
        ("comb(n, 2)", "C(n, 2)"),
        ("n * harmonic(n)", "n Hₙ"),
        ("coupon_collector(n + 1)", "(n + 1) H(n + 1)"),
        ("1 - (1 - 1/sides)^n", "1 − (5/6)^n"),
        ("at_least_one(rate, n)", "1 − 0.7^n"),
        ("one * n^one + (one - 1) * k", "n"),
        ("n + sides + minus", "n + 4"),
        ("n * minus", "−2n"),
        ("minus^n", "(−2)^n"),
        ("-n^2", "−n²"),
        ("-n * k / (n + k)", "−n k/(n + k)"),
        ("minus * n / k^2", "−2n/k²"),
        ("(-n / k)^2", "(−n/k)²"),
        ("n - (k - 1)", "n − (k − 1)"),
        ("1 / (2 * n)", "1/(2n)"),
        ("n * (2/3)", "2n/3"),
        ("2^n * k", "2^n × k"),
        ("2^(n - 1) + 2^n^2", "2^(n − 1) + 2^(n²)"),
        ("sqrt(2 * pi * n) * exp(-n)", "√(2π n) e^(−n)"),
        ("factorial(2 * n) / factorial(n)^2", "(2n)!/(n!)²"),
        ("log2(n) + log(n) + log(n, 3)", "log₂(n) + ln(n) + ln(n)/ln(3)"),
        ("n // 2 + ceil(abs(k))", "⌊n/2⌋ + ⌈abs(k)⌉"),
        ("normal_cdf(n, sigma=2)", "Φ(n/2)"),
        ("sum(1/k for k in range(1, n + 1))", "Σ(k = 1 to n) 1/k"),
        ("2 * prod(1 - k/365 for k in range(n))", "2(Π(k = 0 to n − 1) (1 − k/365))"),
        ("sum(sides for sides in range(n))", "Σ(sides = 0 to n − 1) sides"),
        ("k + sum(k for k in range(n))", "k + (Σ(j = 0 to n − 1) j)"),
        ("sum(x / n^x for x in xs)", "1/n + 2/n²"),
        ("n if word == 'a' else 0", "n"),
        ("n * pattern_wait('HH')", "6n"),
        ("ruin_duration(k, n)", "k(n − k)"),
    ],
)
def test_a_formula_is_printed_as_mathematics(text, expected):
    assert printed(text) == expected


def test_definitions_are_expanded_and_unused_ones_need_no_notation():
    assert printed("pairs / d", m="n + 1", pairs="m * n", d="sides^2", x="secretary(n)") == (
        "(n + 1) n/36"
    )
    assert printed("sum(total * k for k in range(n))", total="k + 1") == (
        "Σ(j = 0 to n − 1) (k + 1) j"
    )


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("1 + secretary(n)", "secretary"),
        ("coupon_collector(n, 2)", "coupon_collector"),
        ("sum(k for k in range(n) if k % 2)", "sum"),
        ("sum(k for k in range(0, n, 2))", "sum"),
        ("1 if n > 2 else 0", "1 if n > 2 else 0"),
        ("n % 2", "n % 2"),
    ],
)
def test_a_part_with_no_notation_is_named(text, part):
    with pytest.raises(NoNotation) as refusal:
        printed(text)
    assert refusal.value.function == part


def test_definitions_that_double_up_are_refused_at_once():
    doubling = {f"a{i + 1}": f"a{i} * (a{i} + 1)" for i in range(60)}
    with pytest.raises(NoNotation):
        printed("a60", **doubling)


@pytest.mark.parametrize("name", CLOSED_FORMS)
def test_a_closed_form_equals_its_function(name):
    form, compared = Formula(CLOSED_FORMS[name]), 0
    keys = [
        key
        for key in inspect.signature(FUNCTIONS[name].meaning).parameters
        if key in form.variables
    ]
    for arguments in itertools.product([Fraction(1, 2), Fraction(1, 3), 2, 3, 7], repeat=len(keys)):
        given = dict(zip(keys, arguments, strict=True))
        try:
            expected, found = FUNCTIONS[name](**given), form.evaluate(given)
        except FormulaError:
            continue
        is_off_the_support = name.startswith("geometric") and given["k"] % 1
        assert is_off_the_support or same_number(found, expected), given
        compared += 1
    assert compared >= 2


def random_formula(rng, depth):
    if not depth:
        return rng.choice(["2", "3", "17", "0.3", "(2/3)", "(-1)", "(-5)", "1", "pi", "e", "12345"])
    a, b = (random_formula(rng, rng.randrange(depth)) for _ in range(2))
    forms = [f"{a} {sign} {b}" for sign in "+-**//"]
    forms += [f"-{a}", f"{a}^2", f"{a}^7", f"sqrt({a})", f"ln({a})"]
    small = rng.choice(["-3", "pi", "1/3", "2 * pi", "sqrt(2)", "1 - e", "pi^2"])
    forms += [f"2^({small})", f"exp({small})", f"Phi({small})"]
    return f"({rng.choice([*forms, 'factorial(9)', 'comb(30, 9)'])})"


def test_the_answer_reader_reads_back_what_is_printed():
    rng, compared = random.Random(5), 0
    for _ in range(600):
        text = random_formula(rng, 3)
        try:
            expected = value(text)
        except FormulaError:
            continue
        assert same_number(read(printed(text), "number").value, expected), (text, printed(text))
        compared += 1
    assert compared > 400


def random_formula_in_letters(rng, depth):
    if not depth:
        return rng.choice(["n", "n", "k", "p", "x", "rate", "2", "0.3", "(2/3)", "(-1)", "pi", "e"])
    a, b = (random_formula_in_letters(rng, rng.randrange(depth)) for _ in range(2))
    whole = rng.choice(["n", "k", "n + 1", "2 * n", "3"])
    forms = [f"{a} {sign} {b}" for sign in "+-***//"]
    forms += [f"{name}({a})" for name in ("-", "sqrt", "ln", "log2", "abs", "floor", "atan")]
    forms += [f"{name}({whole})" for name in ("exp", "factorial", "harmonic", "Phi", f"{a}^")]
    forms += [f"comb({whole}, 2)", f"min({a}, {b})", f"sum({a}/j for j in range(1, {whole} + 1))"]
    return f"({rng.choice(forms)})"


def test_a_printed_key_in_letters_is_marked_correct():
    rng, marked = random.Random(7), 0
    points = tuple(
        {"n": n, "k": k, "p": Fraction(n, 11), "x": Fraction(k, 3), "rate": Fraction(n, 2)}
        for n, k in itertools.product((2, 3, 5), (1, 4))
    )
    for _ in range(300):
        formula = Formula(random_formula_in_letters(rng, 3))
        try:
            key = FormulaKey(points, tuple(map(formula.evaluate, points)))
        except FormulaError:
            continue
        assert judge_formula(text := as_mathematics(formula, {}), key).verdict == "correct", text
        marked += 1
    assert marked > 250


@pytest.mark.parametrize(
    ("text", "in_full", "short", "is_rounded"),
    [
        ("sides + 1", "7", "7", False),
        ("244/495", "244/495 ≈ 0.4929", "244/495", False),
        ("3/8", "3/8 = 0.375", "3/8", False),
        ("1 - (5/6)^4", "671/1296 ≈ 0.5177", "671/1296", False),
        ("(7/9)^4", "(7/9)^4 ≈ 0.366", "0.366", True),
        ("sqrt(8 - 4677/4096)", "2.619", "2.619", True),
        ("3 * 0.47^2 * 0.53 * 0.53^2", "0.09866", "0.09866", True),
        ("0.9995^3000", "0.9995^3000 ≈ 0.223", "0.223", True),
        ("401/125", "3.208", "3.208", False),
        ("9 * (1 - 1/9)^9", "9(8/9)^9 ≈ 3.118", "3.118", True),
        ("1 - exp(-1)", "1 − e^(−1) ≈ 0.6321", "0.6321", True),
        ("birthday_collision(23)", "1 − P(365, 23)/365^23 ≈ 0.5073", "0.5073", True),
        ("factorial(52)", "52! ≈ 8.066e67", "8.066e67", True),
        ("secretary(100)", "0.371", "0.371", True),
        ("t_cdf(2, 10)", "0.9633", "0.9633", True),
        ("round(pi / 12.5, 2)", "0.25", "0.25", False),
        ("1.96 / 3", "0.6533", "0.6533", True),
    ],
)
def test_a_key_is_said_as_a_person_would(text, in_full, short, is_rounded):
    assert as_said(value(text, **VALUES), Formula(text), VALUES) == (in_full, short, is_rounded)


def test_a_rounded_definition_is_not_dressed_as_a_fraction():
    said = as_said(
        Fraction(1, 4), Formula("x"), {}, {"y": Formula("round(pi/4, 1)"), "x": Formula("y - 0.55")}
    )
    assert said.in_full == "0.25"
