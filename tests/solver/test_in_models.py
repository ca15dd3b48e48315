"""Every function of the table gives a model's random values what it gives a formula's numbers."""

import inspect
import itertools
import math
import random
from fractions import Fraction

import numpy as np
import pytest

from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import NotExact
from quizapp.model.exact.solve import solve_exactly
from quizapp.model.language import FUNCTIONS as IN_MODELS
from quizapp.model.language import LOG_TO_A_BASE
from quizapp.model.simulation.vector.kernels import KERNELS
from quizapp.solver.library.function import Gives
from quizapp.solver.library.functions import FUNCTIONS
from quizapp.solver.numbers import FormulaError
from tests.model.running import estimate, outcomes, program
from tests.solver.helpers import value

# Arguments in terms of d, a roll of a three-sided die. Those of other functions are searched for.
CHAIN = "[[1/2, 1/2, 0], [1/4, 1/4, 1/2], [1, 0, 0]]"
XS, YS, PS = "[d, 2, 5/2, d]", "[1, d^2, 3, 8]", "[d/4, 1 - d/4]"
ARGUMENTS = {
    **dict.fromkeys(("covariance", "correlation", "slope", "intercept"), f"{XS}, {YS}"),
    **dict.fromkeys(("chi2_statistic", "posterior"), f"{XS}, {YS}"),
    **dict.fromkeys(("cross_entropy", "kl_divergence"), f"{PS}, [1/8, 7/8]"),
    **dict.fromkeys(("entropy", "gini_impurity"), PS),
    "hitting_time": f"{CHAIN}, d - 1, [2]",
    "absorption_probability": "[[1, 0, 0], [1/2, 1/4, 1/4], [0, 0, 1]], d - 1, 2",
    "geometric_quantile": "d/4, 1/9",
    **dict.fromkeys(("gcd", "lcm", "multinomial"), "2 * d, 4, 8"),
    **dict.fromkeys(("any", "all"), "[d == 1, d < 3]"),
    "count": f"{XS}, 2",
    "reroll_value": f"{XS}, d, cost=1/2",
    "pattern_wait": "'HTH', d/4",
    "pattern_race": "'HTH', 'TTH', p=d/4",
    "word_wait": "'aa', d",
    "round": "d/8, places=2",
    "log": "2^d, base=4",
}
# A typed list is flat and of one length, so the two engines cannot build these from a draw.
NEED_NESTED_LISTS = {"zip", "enumerate", "chi2_independence", "stationary"}


def results(call):
    return [value(call, d=d) for d in (1, 2, 3)]


def candidate_calls(name):
    function = FUNCTIONS[name]
    if name in ARGUMENTS or function.takes_lists or name == "range":
        yield f"{name}({ARGUMENTS.get(name, 'd' if name == 'range' else XS)})"
        return
    parameters = inspect.signature(function.meaning).parameters.values()
    needed = [p for p in parameters if p.default is p.empty] or ["one"]
    for arguments in itertools.product(["d", "d/4", "d + 4", "d/5", "9"], repeat=len(needed)):
        yield f"{name}({', '.join(arguments)})"


def varying_call(name):
    """A call that is valid for each d and depends on it."""
    for call in candidate_calls(name):
        if FUNCTIONS[name].length or name == "range":
            call = f"list({call})" if name == "reversed" else call  # an iterator, as in Python
            call = f"sum((i + 1) * {call}[i] for i in range({'d' if name == 'range' else 2}))"
        try:
            if len(set(results(call))) > 1 or name == "len":
                return call
        except FormulaError:
            continue
    raise AssertionError(f"give {name} a row in ARGUMENTS")


@pytest.mark.parametrize("name", sorted(FUNCTIONS.keys() - NEED_NESTED_LISTS - {"range"}))
def test_both_engines_agree_with_the_formula(name):
    call = varying_call(name)
    expected = results(call)
    simulated = outcomes(f"d = die(3)\nreturn {call}", trials=60)
    assert sorted(set(simulated)) == pytest.approx(sorted({*map(float, expected)}), rel=1e-12)
    weighted = program(f"d = die(3)\nreturn 10^d * {call}")
    if any(isinstance(x, float) for x in expected):
        with pytest.raises(NotExact, match="not rational"):
            solve_exactly(weighted)
    else:
        total = sum(10**d * x for d, x in enumerate(expected, 1))
        assert solve_exactly(weighted) == Fraction(total, 3)


@pytest.mark.parametrize("name", sorted(FUNCTIONS.keys() - NEED_NESTED_LISTS - {"range"}))
def test_the_traits_are_true(name):
    function, call = FUNCTIONS[name], varying_call(name)
    allowed = {Gives.TRUTH: bool, Gives.WHOLE: int, Gives.ANY_NUMBER: object}
    assert all(isinstance(x, allowed.get(function.gives, int | Fraction)) for x in results(call))
    if function.ignores_order:
        rest = (Fraction(1, 8),) if name == "count" else ()
        orders = itertools.permutations([Fraction(n, 8) for n in (1, 2, 1, 4)])
        assert len({function(items, *rest) for items in orders}) == 1
    if function.length and function.takes_lists:
        lists = ((1, 2, 3),) * (2 if name == "posterior" else 1)
        assert len(function(*lists)) == function.length(3)


@pytest.mark.parametrize("name", KERNELS)
def test_a_kernel_is_right_wherever_it_is_sure(name):
    rng, sure = random.Random(name), 0
    pool = [-1.5, 0, 1, 1, 2, 2, 3, 7, 40, 1e-9, 0.02, 0.3, 0.5, 0.85, 2.6]
    meaning = FUNCTIONS["log" if name == LOG_TO_A_BASE else name].meaning
    count = len(inspect.signature(meaning).parameters)
    rows = [rng.choices(pool, k=count) for _ in range(20 * 3**count)]
    with np.errstate(all="ignore"):
        found = KERNELS[name](*np.array(rows, float).T)
    for row, x in [pair for pair in zip(rows, found, strict=True) if np.isfinite(pair[1])][:60]:
        expected = IN_MODELS[name].meaning(*map(Fraction, row))
        assert x == pytest.approx(float(expected), rel=1e-9, abs=1e-300), row
        sure += 1
    assert sure >= 10


@pytest.mark.parametrize(
    ("expression", "mean"),
    [
        ("normal_cdf(normal())", 1 / 2),
        ("tan(uniform())", -math.log(math.cos(1))),
        ("normal_quantile(uniform()) ^ 2", 1),
        ("z_p_value(normal()) < 0.05", 0.05),
        ("binomial_pmf(2, 5, uniform())", 1 / 6),
        ("binomial_pmf(die(), 3, uniform())", 1 / 8),
        ("kelly_fraction(uniform())", 1 / 4),
        ("gcd(die(10^9), die(10^9)) == 1", 6 / math.pi**2),
        ("log10(die(10^9)) % 1 < log10(2)", 1 / 9),
        ("sum(comb(die(size=3), 2))", 35 / 2),
        ("correlation(normal(size=5), normal(size=5)) ^ 2", 1 / 4),
        ("chi2_p_value(sum(normal(size=3) ^ 2), 3)", 1 / 2),
        ("wald_interval(binomial(400, 1/2), 400)[0] < 1/2", 0.9745),
    ],
)
def test_a_function_of_a_continuous_or_wide_draw(expression, mean):
    found = estimate(f"return {expression}", trials=4_000)
    assert abs(found.value - mean) < 4 * found.standard_error


def test_only_the_trials_that_reach_a_call_can_fail_in_it():
    guarded = "x = normal()\nreturn log2(x) > 0 if x > 0 else comb(die() if x < 0 else -1, 7)"
    assert set(outcomes(guarded)) == {0, 1}
    for source, message in [
        ("return log2(normal())", "log2: the number in a log must be above 0"),
        ("return comb(die() - 2, 1)", "comb: n must be at least 0, not -1"),
        ("return slope(die(2, size=2), [1, 2])", "slope: the x values must vary"),
        ("return comb(die())", r"comb\(n, k\): missing"),
    ]:
        with pytest.raises(ModelError, match=message):
            outcomes(source)


def test_ties_hold_in_a_function_of_a_die():
    ties = "d = die(40)\nreturn log2(2^d) == d and ceil(log(5^d, 5)) == d and tan(d * pi) == 0"
    assert set(outcomes(ties)) == {1}
