import random
from fractions import Fraction as F
from itertools import product

import pytest

from quizapp.marking.formula import FormulaKey, FormulaTrap, judge_formula
from quizapp.marking.key import Tolerance
from quizapp.marking.reading.reader import read_formula
from quizapp.solver.formula.formula import Formula
from quizapp.solver.formula.notation import as_mathematics

N = {"n": range(1, 41)}
N_K = {"n": range(6, 14), "k": range(1, 7)}
N_P = {"n": range(1, 8), "p": [F(k, 10) for k in range(1, 9)]}
RATE = {"lam": [F(k, 2) for k in range(1, 8)], "t": range(1, 8)}


def key_for(answer, ranges, traps=(), **more):
    points = tuple(dict(zip(ranges, values, strict=True)) for values in product(*ranges.values()))

    def values(formula):
        return tuple(Formula(formula).evaluate(point) for point in points)

    traps = tuple(FormulaTrap(values(trap), "Why.", trap) for trap in traps)
    return FormulaKey(points, values(answer), traps=traps, **more)


def letters(*names):
    return dict.fromkeys(names, range(1, 8))


EQUIVALENT = [
    ("n/(n+1)", N, ["n/(n+1)", "1 - 1/(n+1)", r"\frac{n}{n+1}", r"$\frac n{n+1}$", "N/(N+1)"]),
    ("n/(n+1)", N, ["p = n/(1+n)", "P(n) = n/(n+1)", "p_n = (1+1/n)^-1", "n in (n+1)"]),
    ("n/(n+1)", N, ["n/(n+1) = 1 - 1/(n+1)", "1/2 + 1/6 + ... + 1/(n(n+1))", "n over (n+1)"]),
    ("comb(n,2)", N, ["C(n,2)", "n(n-1)/2", "nC2", "n choose 2", r"\binom{n}{2}", "0.5n(n−1)"]),
    ("comb(n,2)", N, ["(n²-n)/2", "1+2+...+(n-1)", "(n-1) + (n-2) + ... + 1", "comb(n, 2) pairs"]),
    ("comb(n,2)", N, [r"{n \choose 2}", "n x (n-1) / 2", "(n**2 - n)/2", "½n(n-1)"]),
    ("n*harmonic(n)", N, ["n H_n", "nH_n", "nHn", "n·H(n)", "n H_{n}", "nHₙ", "n*harmonic(n)"]),
    ("n*harmonic(n)", N, ["n(1 + 1/2 + ... + 1/n)", "n/n + n/(n-1) + ... + n/1"]),
    ("n*harmonic(n)", N, [r"n\sum_{k=1}^{n}\frac{1}{k}", r"\sum_{i=0}^{n-1} \frac{n}{n-i}"]),
    ("n*harmonic(n)", N, ["n*sum(1/k for k in range(1, n+1))", "n sum(1/k, k=1..n)"]),
    ("n*harmonic(n)", N, ["n H_n ≈ n ln n", "E[X] = n H_n", "n + n/2 + n/3 + … + 1"]),
    ("factorial(n)", N, ["n!", "n(n-1)!", "n(n-1)...1", "1·2·3·…·n", r"\prod_{k=1}^n k"]),
    ("2^n - 1", N, ["2ⁿ - 1", "1 + 2 + 4 + ... + 2^(n-1)", "C(n,1) + C(n,2) + ... + C(n,n)"]),
    ("n^2", N, ["1 + 3 + ... + (2n-1)", "nn", "n squared", "sqrt(n^4)", "exp(2 ln n)"]),
    ("n*(n+1)*(2*n+1)/6", N, ["1 + 4 + 9 + ... + n^2", "1^2 + 2^2 + ... + n^2"]),
    ("derangements(n)/factorial(n)", N, ["1 - 1 + 1/2! - ... + (-1)^n/n!"]),
    ("derangements(n)/factorial(n)", N, [r"\sum_{k=0}^n \frac{(-1)^k}{k!}"]),
    ("factorial(2*n)/(2^n*factorial(n))", N, ["(2n-1)!!", "1*3*5*...*(2n-1)", "(2n)!/(n!2^n)"]),
    ("floor(n/2)", N, ["⌊n/2⌋", r"\lfloor n/2 \rfloor", "n - ceil(n/2)"]),
    ("n*log(n)", N, ["n ln n", "nln(n)", "nlogn", r"n\ln{n}"]),
    ("perm(n,k)", N_K, ["n(n-1)...(n-k+1)", "n!/(n-k)!", "nPk", "P(n,k)", "k! nCk"]),
    ("k*(n-k)", N_K, ["k(n-k)", "nk - k^2", "k|k - n|", "min(n,k) (max(n,k) - k)"]),
    ("n*p*(1-p)", N_P, ["np(1-p)", "n p (1 - p)", "np - np²", "Var = np(1−p)"]),
    ("(1-p^n)/(1-p)", N_P, ["1 + p + ... + p^(n-1)", "1 + p + p^2 + … + p^{n-1}"]),
    ("n*p", {**N_P, "n": range(20, 27)}, ["sum(k C(n,k) p^k (1-p)^(n-k), k=0..n)"]),
    ("1/(1-p)", N_P, ["1 + p + p^2 + ...", r"\sum_{k=0}^\infty p^k"]),
    ("1-exp(-lam*t)", RATE, ["1 - e^(-λt)", r"1 - e^{-\lambda t}", "1 - exp(-lam*t)"]),
    ("2*x*m", letters("x", "m"), ["2xm", "2 x m", "2m x"]),
    ("3*k+2*b", letters("k", "b"), ["3k + 2b"]),
    ("5*c*2 + 2*e - 1", letters("c", "e"), ["5c*2 + 2e-1", "C(5,2)c + 2e - 1"]),
    ("a*n/(a+n)", letters("a", "n"), ["an/(a+n)", "a n/(n + a)"]),
    ("m*n", letters("m", "n"), ["mn", "1mn"]),
    ("n1/(n1+n2)", letters("n1", "n2"), ["n_1/(n_1+n_2)", "n₁/(n₁+n₂)", "n1/(n2+n1)"]),
    ("n/N", letters("n", "N"), ["n/N"]),
    ("(sides+1)/2", letters("sides"), ["(sides + 1)/2", "0.5sides + 0.5"]),
]


@pytest.mark.parametrize(("answer", "ranges", "forms"), EQUIVALENT, ids=lambda x: str(x)[:20])
def test_any_equivalent_form_is_correct(answer, ranges, forms):
    key = key_for(answer, ranges)
    judgements = {typed: judge_formula(typed, key) for typed in forms}
    assert {typed: j.message for typed, j in judgements.items() if j.verdict != "correct"} == {}


@pytest.mark.parametrize(
    "answer",
    [
        "n * harmonic(n) + coupon_collector(k + 1)",
        "sqrt(2 * pi * n) * exp(-k)",
        "factorial(2 * n) / factorial(k)^2",
        "log2(n) + log(k) + log(n, 3)",
        "n // 2 + ceil(abs(k - n) / 3)",
        "normal_cdf(n, sigma=k)",
        "2 * prod(1 - j/365 for j in range(n))",
        "k + sum(sides * k for sides in range(n))",
        "2^(n - 1) * k + 2^k^2",
        "max(n, 2 * k) - min(n, k)",
    ],
)
def test_the_key_as_it_is_printed_is_correct(answer):
    printed = as_mathematics(Formula(answer), {}, {})
    assert judge_formula(printed, key_for(answer, N_K)).verdict == "correct", printed


@pytest.mark.parametrize(
    ("typed", "echo"),
    [
        ("n(n-1)/2", "n × (n − 1)/2"),
        ("1/2n", "1/2 × n"),
        (r"\frac{n}{n+1}", "n/(n + 1)"),
        ("nH_n", "n × H(n)"),
        (r"n\sum_{k=1}^n 1/k", "n × (Σ(k = 1 to n) 1/k)"),
        ("1+1/2+...+1/n", "1 + 1/2 + … + 1/n"),
    ],
)
def test_the_preview_shows_the_formula_as_read(typed, echo):
    assert read_formula(typed, ["n"]).echo == echo
    assert read_formula(echo, ["n"]).at({"n": 5}) == read_formula(typed, ["n"]).at({"n": 5})


@pytest.mark.parametrize(
    ("typed", "letter"),
    [
        ("m/(m+1)", "m"),
        ("n/(k+1)", "k"),
        ("2k", "k"),
        ("nq", "q"),
        ("n q", "q"),
        ("np", "p"),
        ("n(x+1)", "x"),
        ("2x", "x"),
        ("n/b", "b"),
        ("n + theta", "theta"),
        ("H_m", "m"),
        (r"\sum_{k=1}^n k + k", "k"),
    ],
)
def test_an_undeclared_letter_is_named(typed, letter):
    judgement = judge_formula(typed, key_for("n", N))
    assert judgement.verdict == "unreadable"
    assert judgement.message == f"“{letter}” has no meaning here. Write your answer in terms of n."


@pytest.mark.parametrize("typed", ["1 + 2 + ... + 2^n", "1 + ... + n", "1 + 2 + 4 + ... + n"])
def test_an_ambiguous_series_is_refused(typed):
    assert "not clear" in judge_formula(typed, key_for("n", N)).message


def test_a_wrong_formula_gets_the_smallest_counter_example():
    key = key_for("n/(n+1)", {"n": [9, 3, 2, 1, 30]})
    judgement = judge_formula("1/2", key)
    assert judgement.verdict == "wrong"
    assert judgement.message == "For example, at n = 2 yours gives 1/2, and it should be 2/3."
    assert "at n = 6, k = 2 yours" in judge_formula("n", key_for("n*k", N_K)).message
    assert "at n = 40 yours" in judge_formula("min(n, 39)", key_for("n", N)).message


def test_traps_and_general_slips_are_named():
    key = key_for("n/(n+1)", N, traps=["(n-1)/n"], kind="probability")
    trapped = judge_formula("1 - 1/n", key)
    assert (trapped.verdict, trapped.mistake) == ("wrong", "(n-1)/n")
    assert trapped.message.startswith("Why. For example, at n = 1")
    assert judge_formula("1/(n+1)", key).mistake == "complement"
    assert judge_formula("n/(n+2)", key).mistake is None


def test_a_formula_with_no_value_in_range_is_never_correct():
    key = key_for("n+1", N)
    hole = judge_formula("(n^2-1)/(n-1)", key)
    assert hole.verdict == "close"
    assert hole.message.startswith("Yours has no value at n = 1: division by zero.")
    assert judge_formula("(n^2-1)/(n-1)", key, already_close=True).verdict == "wrong"
    assert judge_formula("1/(n-1)", key).verdict == "wrong"
    assert "at n = 1 yours has no value" in judge_formula("1/(n-n)", key).message


@pytest.mark.parametrize(
    ("answer", "ranges", "typed", "advice"),
    [
        ("1/(2*n)", N, "1/2n", "divide by"),
        ("exp(-lam*t)", RATE, "e^-λt", "power"),
        ("log2(n)", N, "log n", "logarithm"),
        ("n/3", N, "0.333n", "exact"),
    ],
)
def test_a_second_reading_or_a_rounded_constant_is_close(answer, ranges, typed, advice):
    judgement = judge_formula(typed, key_for(answer, ranges))
    assert judgement.verdict == "close"
    assert advice in judgement.message


def test_a_stated_tolerance_and_a_unit_apply():
    rough = key_for("n/e", N, tolerance=Tolerance.parse("1%"))
    assert [judge_formula(typed, rough).verdict for typed in ("0.37n", "n/3")] == [
        "correct",
        "wrong",
    ]
    minutes = key_for("30*n", N, unit="minutes")
    typed = ("n/2 hours", "30n minutes", "30n hours")
    assert [judge_formula(t, minutes).verdict for t in typed] == ["correct", "correct", "wrong"]


def test_a_formula_past_the_limits_is_refused_by_name():
    assert "200 numbers and signs" in judge_formula("n" * 499, key_for("n", N)).message


def test_sides_that_differ_are_unreadable():
    assert judge_formula("n/(n+1) = 1/2", key_for("n/(n+1)", N)).verdict == "unreadable"


def test_points_too_large_to_work_out_are_passed_over_only_if_enough_are_left():
    typed = "1 + 2 + ... + n"
    wide = key_for("n*(n+1)/2", {"n": [*range(1, 21), 10**6]})
    assert judge_formula(typed, wide).verdict == "correct"
    assert judge_formula("(n+1)!/(2(n-1)!)", wide).verdict == "correct"
    assert judge_formula("exp(-n^5)", wide).verdict == "wrong"
    huge = key_for("n*(n+1)/2", {"n": [1, 2, *range(10**6, 10**6 + 20)]})
    assert judge_formula(typed, huge).verdict == "unreadable"


# Random formulas are nested tuples, with values worked out by `fractions` alone.


def random_tree(rng, depth):
    if depth == 0 or rng.random() < 0.15:
        return rng.choice(["n", "k", rng.randint(1, 9)])
    if rng.random() < 0.15:
        return "^", random_tree(rng, depth - 1), rng.randint(2, 3)
    return rng.choice("+-*/"), random_tree(rng, depth - 1), random_tree(rng, depth - 1)


def value_of(tree, point):
    if not isinstance(tree, tuple):
        return F(point.get(tree, tree))
    a, b = value_of(tree[1], point), value_of(tree[2], point)
    operations = {"+": a.__add__, "-": a.__sub__, "*": a.__mul__, "/": a.__truediv__}
    return operations.get(tree[0], a.__pow__)(b)


def rearranged(rng, tree):
    if not isinstance(tree, tuple):
        return rng.choice([tree, tree, ("-", ("+", tree, "n"), "n"), ("/", ("*", 2, tree), 2)])
    sign, a, b = tree
    if sign == "^":
        return rng.choice([("^", rearranged(rng, a), b), ("*", a, ("^", a, b - 1))])
    if sign == "*" and isinstance(b, tuple) and b[0] in "+-":
        return b[0], ("*", a, b[1]), ("*", b[2], a)
    a, b = rearranged(rng, a), rearranged(rng, b)
    others = {"-": ("+", ("-", 0, b), a), "/": ("*", ("/", 1, b), a)}
    return rng.choice([(sign, a, b), others.get(sign, (sign, b, a))])


def changed(rng, tree):
    if not isinstance(tree, tuple):
        return rng.choice(["n", "k", rng.randint(1, 9), ("+", tree, ("/", 1, 10**9))])
    sign, a, b = tree
    choices = [(sign, changed(rng, a), b)]
    if sign != "^":
        choices += [(sign, a, changed(rng, b)), (rng.choice("+-*/"), a, b), (sign, b, a)]
    return rng.choice(choices)


def spelt(rng, tree):
    if not isinstance(tree, tuple):
        return str(tree)
    forms = {
        "+": ["({} + {})"],
        "-": ["({} - {})", "[{}−{}]"],
        "*": ["({}*{})", "(({})({}))", r"({} \cdot {})"],
        "/": ["({}/{})", r"(\frac{{{}}}{{{}}})"],
        "^": ["({}^{})", "({}**{})", "({}^{{{}}})"],
    }
    return rng.choice(forms[tree[0]]).format(spelt(rng, tree[1]), spelt(rng, tree[2]))


POINTS = tuple({"n": n, "k": k} for n, k in product(range(7, 13), range(1, 7)))


def values_of(tree):
    try:
        return tuple(value_of(tree, point) for point in POINTS)
    except ZeroDivisionError:
        return None


def random_keys(rng, count):
    trees = (random_tree(rng, 3) for _ in range(count))
    return [(tree, FormulaKey(POINTS, values)) for tree in trees if (values := values_of(tree))]


def test_any_rearrangement_is_correct():
    rng = random.Random(6)
    for tree, key in random_keys(rng, 150):
        typed = spelt(rng, rearranged(rng, tree))
        assert judge_formula(typed, key).verdict == "correct", typed


def test_a_change_is_correct_only_if_it_alters_no_value_in_range():
    rng = random.Random(7)
    for tree, key in random_keys(rng, 300):
        other = changed(rng, tree)
        typed = spelt(rng, other)
        is_correct = judge_formula(typed, key).verdict == "correct"
        assert is_correct == (values_of(other) == key.values), typed


def test_no_text_crashes():
    rng = random.Random(8)
    forms = [typed for _, _, forms in EQUIVALENT for typed in forms]
    pieces = [*"nk+-*/^!()|_{},=…", "...", "sum", r"\sum_{k=1}^n", "H_", " hours", "%", "0", ""]
    key = key_for("n*k", {"n": range(4), "k": [-1, F(1, 2), 3]}, unit="minutes")
    for _ in range(2000):
        typed = rng.choice(forms)
        for _ in range(rng.randint(1, 3)):
            at = rng.randint(0, len(typed))
            typed = typed[:at] + rng.choice(pieces) + typed[at + rng.randint(0, 2) :]
        judgement = judge_formula(typed, key)
        assert judgement.message.isprintable(), typed
        assert 0 <= (judgement.position or 0) <= len(typed), typed
