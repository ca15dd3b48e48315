from fractions import Fraction

import pytest

from quizapp.model.errors import ModelError
from quizapp.model.language import DRAWS, FUNCTIONS
from quizapp.model.simulation.simulate import Simulation
from quizapp.model.simulation.vector.draws import SAMPLERS
from quizapp.model.simulation.vector.evaluate import IMPLEMENTATIONS, RANGE_END
from quizapp.model.syntax.source import Model
from tests.model.running import outcomes, program

# `one` is 1 in every trial, but the checker cannot know that, so nothing is folded away.
ONE = "one = die(1)\n"
MANY_COPIES = "".join(f"x{i} = x + 1\ngiven(x{i}[0])\n" for i in range(30))


def test_the_simulator_implements_exactly_what_is_declared():
    assert IMPLEMENTATIONS.keys() - {RANGE_END} == FUNCTIONS.keys() - {"zeros"}
    assert SAMPLERS.keys() == DRAWS.keys()


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("0.1 * one + 0.2 == 0.3", 1),
        ("one / 10 * 3 >= 0.3", 1),
        ("sum(one / 3 for i in range(3)) == 1", 1),
        ("1 / (49 * one) * 49 == 1", 1),
        ("(10 ** 9 + 1 / (3 * one)) - 10 ** 9 == 1 / 3", 1),
        ("1 - (one / 2) ** 80 < 1", 1),
        ("(one / 2) ** 2000 > 0", 1),
        ("floor(0.29 * one * 100)", 29),
        ("(2 * one) ** 64 % 7", 2),
        ("(3 * one) ** 50 + 1 - 3 ** 50", 1),
        ("sqrt(2 * one) ** 2 == 2", 1),
        ("floor(log(1000 * one) / log(10))", 3),
        ("log(8 * one, 2) == 3", 1),
        ("sin(pi * one) == 0", 1),
        ("(-8 * one) ** (1 / 3)", -2),
        ("(one > 0) + (one > 0)", 2),
        ("-(one > 0)", -1),
        ("127 * one + 1", 128),
        ("sum(repeat(100 * one, 400))", 40_000),
        ("round(2.5 * one) - round(-0.5 * one)", 4),
        ("round(one * 0.125, 2) == 0.13", 1),
        ("-7 * one // 2", -4),
        ("-7 * one % 3", 2),
        ("2 * 3 ^ (2 * one)", 18),
        ("[5, 6, 7][-one]", 7),
        ("(0 * one or 5) + (2 * one and 3)", 8),
        ("1 / (one - 1) if one > 1 else 4", 4),
        ("one == 1 or [1][one] == 1", 1),
        ("any([1, 0][i] for i in range(9 * one))", 1),
        ("sum([one] * 3 + [2])", 5),
        ("sum([1, 2] * [3, 4 * one])", 11),
        ("sum(array(range(3)) * (2 * one))", 6),
        ("len(list(range(3)) * 2) * one", 6),
        ("len(list(die(size=2)) + list(range(3))) * one", 5),
        ("max([one, 6] * 2.0) + len(2.0 * [one])", 13),
        ("one in range(2)", 1),
        ("one not in (2, 3)", 1),
        ("var([one, 3], ddof=1) + std([one, 5])", 4),
        ("median([one, 2, 4, 9])", 3),
        ("argmax([one, 3, 3]) + distinct([0.1 * one + 0.2, 0.3])", 2),
        ("sorted([one, 3, 2], reverse=True)[0]", 3),
        ("len([x for x in [one, 2, 3] if x > 1])", 2),
        ("sum(die(1, size=3 * one))", 3),
        ("choice([d for d in range(3) if d != one and d != 0])", 2),
        ("comb(5, 2) * one", 10),
    ],
)
def test_an_expression_has_one_value_whether_folded_or_simulated(expression, value):
    assert set(outcomes(f"{ONE}return {expression}", trials=50)) == {value}
    assert set(outcomes(f"return {expression}", trials=50, one=1)) == {value}


@pytest.mark.parametrize(
    ("source", "values"),
    [
        (
            "xs = zeros(40)\nxs[die(1)] = 1\nys = xs[:]\nys[1] = 5\nxs[2] = 7\nreturn xs[1]+ys[2]",
            {1},
        ),
        ("xs = die(1, size=40)\nxs[0] = 2\nfirst = xs[0]\nxs[0] = 3\nreturn first", {2}),
        ("xs = [1, 2]\nfor x in xs:\n    xs[1] = 9\nreturn x", {9}),
        ("return distinct([die()] * 3)", {1}),
        ("return distinct(flip(flip(), size=die()))", {1}),
        ("x = 5\nxs = [x for x in die(1, size=2)]\nreturn x", {5}),
        ("xs = []\nfor i in range(3):\n    xs = xs + [die(1)]\nreturn sum(xs)", {3}),
        ("xs = die(1, size=4)\nreturn sum(sum(xs[:k]) for k in range(5))", {10}),
        ("xs = die(1, size=4)\nreturn sum(sum(xs[k : k + 2]) for k in range(4))", {7}),
        ("i = die(3)\nreturn sum(range(5)[i : i + 2])", {3, 5, 7}),
        ("for i in range(3):\n    if i:\n        y = last\n    last = i + die(1)\nreturn y", {2}),
        ("if flip():\n    y = 1\nelse:\n    y = 2\nreturn y", {1, 2}),
        (
            "if flip():\n    y = [1, 2]\n    z = sum(y)\nelse:\n    y = 4\n    z = y\nreturn z",
            {3, 4},
        ),
        (f"return max({'die(2), ' * 2000}1)", {2}),
        ("xs = [1, 2]\nxs *= 3.0\nreturn max(xs)", {6}),
        ("n = 3\nreturn len(die(size=n))", {3}),
        ("count = 2\nreturn count([count, die(1)], 2)", {1}),
        ("x = 1\nfor i in range(70):\n    x *= 2 if flip() else 4\nreturn (x + 1) % 2", {1}),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else None,
)
def test_statements_do_what_one_trial_would(source, values):
    assert set(outcomes(source)) == values


def test_constants_may_be_words_lists_and_starting_values():
    source = """
        while n > 0 and side == "left":
            n -= die(1)
        return n + grid[1][0] + sum(prices) + p
    """
    constants = {"n": 3, "grid": ((1, 2), (3, 4)), "prices": (1, 2), "p": Fraction(1, 2)}
    assert set(outcomes(source, side="left", unused="x", **constants)) == {6.5}
    assert set(outcomes(source, side="right", **constants)) == {9.5}


def test_a_model_names_the_constants_it_needs_and_its_report():
    model = Model("# report: SD\r\nx = die(n)\r\nreturn x * pi + comb(k, 2)\r\n")
    assert (model.names, model.report) == ({"n", "k"}, "sd")
    assert Model(model.source, "median").report == "median"


@pytest.mark.parametrize("comment", ["# report: sd", "## Report = SD", "#report:sd  # the spread"])
def test_a_report_is_read_from_a_comment_anywhere(comment):
    assert Model(f"{comment}\nreturn die()").report == "sd"
    assert Model(f"return die()  {comment}").report == "sd"


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("import os\nreturn 1", 1, "can import only"),
        ("x = 1\nreturn x.real", 2, "no attributes"),
        ("xs = []\nxs.apend(1)\nreturn 1", 2, "did you mean append()"),
        ("def f():\n    return 1", None, "`return f()`"),
        ("return {1: 2}[die()]", 1, "no key"),
        ("return open('x')", 1, "no function open"),
        ("return dice()", 1, "did you mean die()"),
        ("return die", 1, "write die()"),
        ("total = 0\nreturn totl", 2, "did you mean `total`"),
        ("xs = [1]\nshuffle(xs)\nreturn 1", 2, "xs = shuffle(xs)"),
        ("x = (1\nreturn x", 1, "never closed"),
        ("x = 1", None, "never returns"),
        ("break\nreturn 1", 1, "inside a loop"),
        ("# report: sd\n# report: mean\nreturn 1", 2, "already `sd`"),
        ("lambda = 3\nreturn poisson(lambda)", 1, "reserved word"),
        ("return flip(5%)", 1, "percentage"),
        ("```python\nreturn 1\n```", 1, "remove the ```"),
        ("while true:\n    return 1", 1, "write True"),
        ("return 1, 2", 1, "covariance"),
        ("# report: mode\nreturn 1", 1, "not one of"),
        ("return die(size=3)", 1, "all(), any() or sum()"),
        ("return choice(['H', 'T'])", 1, "must be a number"),
        ("return sum(list(range(2)) + die(size=2))", 1, "join(a, b)"),
        ("if die(size=2) > 3:\n    return 1\nreturn 0", 1, "any() or all()"),
        ("return sum([1] + die(size=1))", 1, "join(a, b)"),
        ("return sum(die(size=2) - die(size=3))", 1, "2 and 3"),
        ("return comb(die(), 2, 1)", 1, "too many"),
        ("return die(faces=6)", 1, "takes no `faces`"),
        ("return sum(sample(range(3), 4))", 1, "cannot deal 4"),
        ("return sum(zeros(10 ** 9))", 1, "100,000 items"),
        ("return sum([0] * 10 ** 30)", 1, "100,000 items"),
        ("return sum(range(10 ** 30))", 1, "100,000 items"),
        ("return sum(die(size=10 ** 7))", 1, "100,000 items"),
        ("return sum(zeros(1 / 0))", 1, "division by zero"),
        (f"x = die(size=99999)\n{MANY_COPIES}return 1", None, "in all"),
        ("return 1e999999999", 1, "exponent"),
        ("return " + "-" * 100 + "1", 1, "nested"),
        ("return 1" + " " * 30_000, None, "20,000 characters"),
        ("return 1\0", None, "null bytes|not text"),
        ("x = 0\nreturn 1 / (die() - 1)", 2, "division by zero"),
        ("return [1, 2][die(2)]", 1, "index 2 is outside"),
        ("return [1, 2][die(2) / 2]", 1, "whole number"),
        ("i = die(4)\nreturn sum(range(5)[i : i + 2])", 2, "runs off"),
        ("if flip():\n    y = 1\nreturn y", 3, "no value in some trials"),
        ("if flip():\n    return 1", 2, "without a `return`"),
        ("return flip(die() / 5)", 1, "from 0 to 1, but is 6/5"),
        ("return randint(die(), 5)", 1, "at most b"),
        ("return choice([1, 2], weights=[0, flip()])", 1, "all 0"),
        ("return log(die() - 1)", 1, "log"),
        ("return sqrt(normal())", 1, "root"),
        ("return max(x for x in die(size=2) if x > 3)", 1, "at least one item"),
        ("return 10 ** 10 ** 10", 1, "digits"),
        ("return die() ** 10 ** 9", 1, "digits"),
        ("x = 2 + uniform()\nwhile True:\n    x *= x\nreturn x", 3, "too large"),
        ("x = 1 + die()\nwhile True:\n    x *= x\nreturn x", 3, "digits"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else None,
)
def test_a_fault_names_its_line_and_cause(source, line, words):
    with pytest.raises(ModelError) as caught:
        outcomes(source)
    assert any(option in caught.value.message for option in words.split("|"))
    assert caught.value.line == line


def test_a_loop_that_never_ends_is_refused():
    endless = program("x = 0\nwhile x >= 0:\n    x += die()\nreturn x")
    with pytest.raises(ModelError, match=r"line 2: .* never ends"):
        list(Simulation(endless, allowance=1e7).extend(1_000))


def test_an_idle_trial_cannot_be_at_fault():
    source = """
        n = die() - 3
        if n > 0:
            x = die(n) + binomial(n, 1 / n) + log(n) + sqrt(n) + geometric(1 / n) + randint(1, n)
            x += choice([1, 2], weights=[n, 0]) + exponential(n) + beta(n, n) + [1, 2, 3][n - 1]
            x += poisson(n) + gamma(n, n) + normal(0, n) + n ** 0.5 + exp(-800 * n) + 6 % n
        return n
    """
    assert set(outcomes(source)) == set(range(-2, 4))
