import math
import re
from fractions import Fraction as F
from itertools import combinations, permutations, product
from math import comb, factorial, perm, prod
from pathlib import Path

import pytest

from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import (
    MAX_VALUE_BITS,
    MAX_WEIGHT_BITS,
    SOLVE_STEPS,
    VERIFY_STEPS,
    NotExact,
)
from quizapp.model.exact.solve import distribution, solve_exactly
from quizapp.model.program import bind
from quizapp.model.syntax.source import Model

MODELS = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted((Path(__file__).parent / "models").glob("*.model"))
}


def solve(*lines, report=None, budget=VERIFY_STEPS):
    return solve_exactly(bind(Model("\n".join(lines), report), {}), budget)


def marked(finite):
    return [name for name, source in MODELS.items() if f"# finite: {finite}" in source]


def harmonic(n, power=1):
    return sum(F(1, k**power) for k in range(1, n + 1))


@pytest.mark.parametrize("name", [*marked("yes"), "ballot_tie", "pepys_twelve_dice"])
def test_finite_models_give_their_published_answers(name):
    answer = solve(MODELS[name])
    assert answer == F(re.search("# answer: (.*)", MODELS[name])[1])
    assert type(answer) is (F if answer % 1 else int)


@pytest.mark.parametrize("name", marked("no"))
def test_continuous_models_are_refused_without_running(name):
    with pytest.raises(NotExact, match="continuous"):
        solve(MODELS[name], budget=5_000)


UNTIL_SIX = "rolls = 1\nwhile die() != 6:\n    rolls += 1\n"
COUPONS = "have = 0\nn = 0\nwhile have < 50:\n    have += flip(1 - have / 50)\n    n += 1\nreturn n"
WALK = "x = 30\nn = 0\nwhile 0 < x < 100:\n    x += 1 if flip({}) else -1\n    n += 1\n"
EXPLODING = "total = roll = die()\nwhile roll == 6:\n    roll = die()\n    total += roll\n"
TENNIS = (
    "a = b = 0\nwhile max(a, b) < 4 or abs(a - b) < 2:\n"
    "    if flip(0.6):\n        a += 1\n    else:\n        b += 1\n"
)
SIXES = "n = 0\nt = 0\nwhile True:\n    d = die()\n    n += 1\n    t += d\n    if d == 6:\n        "


@pytest.mark.parametrize(
    ("source", "report", "answer"),
    [
        (COUPONS, "mean", 50 * harmonic(50)),
        (COUPONS, "variance", 2500 * harmonic(50, 2) - 50 * harmonic(50)),
        (WALK.format("1/2") + "return n", "mean", 30 * 70),
        (WALK.format("1/3") + "return x == 100", "mean", F(2**30 - 1, 2**100 - 1)),
        (UNTIL_SIX + "return rolls", "variance", 30),
        (UNTIL_SIX + "return rolls > 10", "mean", F(5, 6) ** 10),
        (UNTIL_SIX + "return rolls % 2", "mean", F(6, 11)),
        (UNTIL_SIX + "given(rolls % 2 == 0)\nreturn rolls <= 2", "mean", F(11, 36)),
        (EXPLODING + "return total >= 10", "mean", F(1, 12)),
        (EXPLODING + "return max(total - 2, die()) >= 18", "mean", F(5, 6**4)),
        ("x = 2\nwhile flip():\n    x *= x\nreturn x > 5", "mean", F(1, 4)),
        ("x = 1\nwhile flip():\n    x *= die(2)\nreturn x % 2", "mean", F(2, 3)),
        (TENNIS + "return a > b", "mean", F(3, 5) ** 4 * F(21, 5) + 20 * F(6, 25) ** 3 * F(9, 13)),
        (SIXES + "return t, n", "ratio", F(7, 2)),
        (SIXES + "return t, n", "covariance", 90),
        (SIXES + "return t - 3 * n", "variance", 10),
        ("return geometric(1 / 10**12)", "mean", 10**12),
        ("return sum(geometric(1/3, size=20))", "variance", 120),
        ("x = 1\nwhile flip(1/3):\n    x *= 2\nreturn x", "mean", 2),
        ("t = 0\nwhile flip():\n    while flip(2/3):\n        t += die()\nreturn t", "mean", 7),
        ("t = 0\nwhile flip():\n    t += 1\n    given(flip())\nreturn t", "variance", F(4, 9)),
        ("t = 0\nwhile flip():\n    t = t + 1 if flip() else 0\nreturn t", "mean", F(1, 3)),
        ("x = 0\nwhile flip():\n    x = 1 - x\nreturn x", "mean", F(1, 3)),
        ("if flip():\n    return 3\nwhile True:\n    given(flip())", "mean", 3),
    ],
)
def test_loops_that_may_run_for_ever(source, report, answer):
    assert solve(source, report=report) == answer


@pytest.mark.parametrize(
    ("draw", "outcomes"),
    [
        ("die(size=4)", list(product(range(1, 7), repeat=4))),
        ("flip(size=4)", list(product((0, 1), repeat=4))),
        ("choice([-3, 0, 0, 5], size=4)", list(product((-3, 0, 0, 5), repeat=4))),
        ("choice([1, 2, 900], size=4)", list(product((1, 2, 900), repeat=4))),
        ("choice([1 / 2, 2], size=4)", list(product((F(1, 2), 2), repeat=4))),
        ("sample([-2, 1, 1, 1, 4, 7], 4)", list(permutations((-2, 1, 1, 1, 4, 7), 4))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_ranks_and_places_match_a_list_of_every_outcome(draw, outcomes):
    def mean_cube(values):
        return F(sum(value**3 for value in values), len(outcomes))

    for low, high in combinations(range(5), 2):
        expected = mean_cube(sum(sorted(xs)[low:high]) for xs in outcomes)
        assert solve(f"return sum(sorted({draw})[{low}:{high}]) ** 3") == expected
    for best in min, max:
        expected = mean_cube(xs.index(best(xs)) for xs in outcomes)
        assert solve(f"return arg{best.__name__}({draw}) ** 3") == expected


def test_the_first_ace_is_found_without_listing_the_deck():
    assert solve("deck = shuffle(repeat([1, 0], [4, 48]))\nreturn argmax(deck) + 1") == F(53, 5)


def test_a_chain_in_which_every_state_leads_to_every_other():
    source = "x = 0\nn = 0\nwhile x != 1:\n    x = (x + die(29)) % 30\n    n += 1\nreturn n"
    assert solve(source) == 29
    assert solve(source, report="variance") == 29 * 28
    with pytest.raises(ModelError, match="never ends"):
        solve(source.replace("x != 1", "x >= 0"))
    with pytest.raises(NotExact, match="infinite"):
        solve(source.replace("n += 1", "n = 2 * n + 1"))


BIRTHDAYS = 1 - F(perm(365, 23), 365**23)
WAYS_TO_TIE = sum((-1) ** k * comb(200, k) * comb(699 - 6 * k, 199) for k in range(84))
WAYS_TO_175 = sum((-1) ** k * comb(50, k) * comb(174 - 6 * k, 49) for k in range(21))


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        ("return sum(die(size=50)) == 175", F(WAYS_TO_175, 6**50)),
        ("return sum(die(size=1000))", 3500),
        ("return count(flip(size=200), 1) == 100", F(comb(200, 100), 2**200)),
        ("return binomial(10**18, 1/4)", 10**18 // 4),
        ("return max(die(100, size=50))", sum(1 - F(k, 100) ** 50 for k in range(100))),
        ("return any(die(size=100) == 6)", 1 - F(5, 6) ** 100),
        ("return distinct(die(365, size=23)) < 23", BIRTHDAYS),
        ("return sum(sorted(die(size=4))[-3:])", F(15869, 1296)),
        ("return sum(sorted(die(size=40), reverse=True)[:2]) == 2", F(1, 6**40)),
        ("return sorted(sample(range(1, 60), 9))[2]", 18),
        ("xs = die(size=40)\nreturn max(xs) == min(xs)", F(1, 6**39)),
        ("xs = sample(range(52), 5) // 4\nreturn distinct(xs) == 4", F(1098240, comb(52, 5))),
        ("xs = die(size=5)\nreturn max(count(xs, x) for x in xs) == 5", F(1, 1296)),
        ("return sum(die(size=100)) > sum(die(size=100))", (1 - F(WAYS_TO_TIE, 6**200)) / 2),
        (
            "xs = die(365, size=50)\nreturn max(count(xs, x) for x in xs) < 3",
            F(
                sum(
                    comb(50, 2 * k) * prod(range(1, 2 * k, 2)) * perm(365, 50 - k)
                    for k in range(26)
                ),
                365**50,
            ),
        ),
        (
            "a = b = 0\nwhile abs(a - b) < 3:\n    won = flip(0.6)\n    a += won\n"
            "    b += 1 - won\nreturn a > b",
            F(27, 35),
        ),
        ("return all(diff(sorted(sample(range(49), 6))) > 1)", F(comb(44, 6), comb(49, 6))),
        ("xs = flip(size=99)\nreturn sum(xs[i] != xs[i - 1] for i in range(99))", F(99, 2)),
        (
            "xs = shuffle(range(9))\nreturn all(xs[i] != i for i in range(9))",
            F(133496, factorial(9)),
        ),
        ("xs = shuffle(range(52))\nreturn xs[0] < 4 and xs[51] < 4", F(1, 221)),
        ("xs = shuffle(range(52))\nn = 0\nwhile xs[n] >= 4:\n    n += 1\nreturn n + 1", F(53, 5)),
        (
            "n = 0\nfor c in shuffle(range(52)):\n    n += 1\n    if c < 4:\n        return n",
            F(53, 5),
        ),
        (
            "seen = zeros(50)\nn = 0\nwhile not all(seen):\n    seen[die(50) - 1] = 1\n    n += 1\n"
            "return n",
            50 * harmonic(50),
        ),
    ],
)
def test_lists_with_too_many_outcomes_to_write_out(source, answer):
    assert solve(source) == answer


@pytest.mark.parametrize(
    ("turn", "answer"),
    [
        ("x += die()\n    if x >= 60:\n        return x >= 60", 1),
        ("x = (x + die(4)) % 4", F(3, 2)),
    ],
    ids=["that every trial leaves", "whose chances stay short"],
)
def test_a_loop_with_more_rounds_than_its_fractions_could_grow_for(turn, answer):
    source = f"x = 0\nfor _ in range(120_000):\n    {turn}\nreturn x"
    assert solve(source, budget=SOLVE_STEPS) == answer


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        (
            "xs = die(50, size=20)\nreturn count(xs, max(xs)) == 1",
            F(20 * sum(below**19 for below in range(50)), 50**20),
        ),
        ("xs = die(size=60)\ngiven(sum(xs) == 240)\nreturn xs[0]", 4),
        ("xs = die(40, size=15)\nreturn sum(count(xs, x) == 1 for x in xs)", 15 * F(39, 40) ** 14),
        (
            "xs = sorted(sample(range(49), 6))\nreturn all(xs[i+1] > xs[i] + 1 for i in range(5))",
            F(comb(44, 6), comb(49, 6)),
        ),
        (
            "xs = sorted(die(12, size=20))\nxs[0] = die(12)\nreturn sum(xs)",
            21 * F(13, 2) - sum(F(k, 12) ** 20 for k in range(1, 13)),
        ),
        (
            "xs = [die(k) for k in [4, 6, 8] * 4]\nreturn sorted(xs)[-1] <= 4",
            F(4 * 4, 6 * 8) ** 4,
        ),
        (
            "d = shuffle(range(52))\nreturn sum([any(d[2*i:2*i+2] < 4) for i in range(9)])",
            9 * (1 - F(comb(48, 2), comb(52, 2))),
        ),
        (
            "xs = sample(range(1, 31), 8)\nt = geometric(1/2)\nreturn t * sum(xs) - max(xs)",
            2 * 8 * F(31, 2) - F(8 * 31, 9),
        ),
        ("xs = sample(range(1, 31), 8) * 1e6\nreturn sum(xs) + min(xs)", (124 + F(31, 9)) * 10**6),
    ],
)
def test_several_questions_about_one_large_hand(source, answer):
    assert solve(source) == answer


def test_a_list_indexed_by_an_earlier_pick_keeps_its_order():
    lines = ["xs = zeros(3)", "j = die(3) - 1", "for i in range(2):", "    xs[j] += 1"]
    assert solve(*lines, "return max(xs)") == 2


def test_only_an_irrational_root_is_a_float():
    assert solve("return die()", report="sd") == pytest.approx(math.sqrt(35 / 12), rel=1e-15)
    assert isinstance(solve("return die()", report="sd"), float)
    assert type(solve("return flip()", report="sd")) is F
    pair = "x = die()\ny = die()\nreturn {}"
    assert solve(pair.format("x, 1 - 2 * x"), report="correlation") == -1
    assert solve(pair.format("x, y - x"), report="correlation") == pytest.approx(-(0.5**0.5))
    assert solve("return sqrt(die()**2)") == F(7, 2)


@pytest.mark.parametrize("start", ["x = die(4)", "x = {0: die(4)}[0]"], ids=["tree", "machine"])
def test_the_distribution_is_of_the_trials_that_are_kept(start):
    chances = distribution(bind(Model(f"{start}\ngiven(x > 1)\nreturn abs(x - 3) / 2"), {}))
    assert list(chances.items()) == [(0, F(1, 3)), (F(1, 2), F(2, 3))]


def test_a_median_between_two_values_is_their_middle():
    assert solve("return die()", report="median") == F(7, 2)
    assert solve("return die(5)**2", report="median") == 9
    assert solve("x = die()\ngiven(x > 1)\nreturn x", report="median") == 4


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("return sqrt(die())", "not rational"),
        ("return exp(die()) > 20", "not rational"),
        ("return flip(1 / pi)", "not rational"),
        ("return max(choice([1, pi], size=3))", "not rational"),
        ("return std(die(size=3))", "not rational"),
        ("return 2**(die() / 2)", "not rational"),
        ("return sum(poisson(2, size=3))", "not rational"),
        ("x = 1\nwhile flip():\n    x *= 2\nreturn x", "infinite"),
        ("x = 0\nwhile flip():\n    x = 3 * x + choice([-1, 1])\nreturn x", "infinite"),
        ("x = 1\nwhile flip():\n    x *= choice([-3, 3])\nreturn x", "sign"),
        ("x = 1\nwhile x:\n    x += 1 if flip(2/3) else -1\nreturn 1", "no limit"),
        ("x = 2\nwhile flip():\n    x *= x\nreturn x // die() % 7", "too long"),
        ("return die()**(10**5)", "too long"),
        ("return sum(flip(1 / 10**1000, size=50000)) > 1", "too long"),
        ("return die(10**18) > 5", "too many"),
        ("xs = shuffle(range(52))\nreturn xs[xs[0]]", "too many"),
        ("xs = flip(1 / 10**1000, size=14)\nreturn xs[argmax(xs)]", "too many"),
        ("t = 0\nfor i in range(10**30):\n    t += die()\nreturn t > 3", "too many"),
        ("i = die(10000)\nxs = zeros(100000)\nxs[i] = 1\nreturn xs[5]", "too many"),
        ("return sum(i for i in range(10**30 * die(1)))", "too many"),
    ],
)
def test_what_is_left_to_simulation(source, reason):
    with pytest.raises(NotExact, match=reason):
        solve(source)


def test_an_infinite_variance_is_refused_though_the_mean_is_finite():
    with pytest.raises(NotExact, match="infinite"):
        solve("x = 1\nwhile flip(1/3):\n    x *= 2\nreturn x", report="variance")


def test_the_budget_decides_how_far_to_go():
    with pytest.raises(NotExact, match="1,000 steps"):
        solve(MODELS["yahtzee"], budget=1_000)


RARE = "flip(1 / 10**15)"


@pytest.mark.parametrize(
    ("source", "message", "line"),
    [
        (f"x = {RARE}\nreturn 1 / (1 - x)", "division by zero", 2),
        (f"x = {RARE}\nunused = 1 / (1 - x)\nreturn x", "division by zero", 2),
        (f"xs = [1, 2]\nreturn xs[2 * {RARE}]", "outside", 2),
        ("xs = [1, 2]\nreturn xs[flip() / 2]", "whole", 2),
        ("xs = die(size=3)\nk = die(3)\nreturn sum(xs[k:k + 2])", "runs off", 3),
        (f"p = 1 + {RARE}\nxs = flip(p, size=3)\nreturn 1", "from 0 to 1", 2),
        ("return any(1 / (die(size=2) - 1) + 5)", "division by zero", 1),
        ("return max(x for x in die(size=2) if x > 3)", "at least one", 1),
        ("return choice([1, 2], weights=[0, flip()])", "all 0", 1),
        (f"if not {RARE}:\n    x = 1\nreturn x", "no value", 3),
        (f"if not {RARE}:\n    return 1", "return", 2),
        ("given(die() > 6)\nreturn 1", "keeps no trial", None),
        (f"stuck = {RARE}\nn = 0\nwhile stuck or flip():\n    n += 1\nreturn n", "never ends", 3),
        ("x = 0\nwhile x != 3:\n    x = (x + 2 * die()) % 4\nreturn 1", "never ends", 2),
    ],
)
def test_a_fault_is_found_however_rare(source, message, line):
    with pytest.raises(ModelError, match=message) as caught:
        solve(source)
    assert caught.value.line == line


def test_a_fault_that_no_trial_meets_is_none():
    assert solve("x = flip(0)\nreturn 1 / (1 - x)") == 1
    assert solve("x = die() - 1\nreturn 0 if x == 0 else 60 / x") == F(137, 6)
    assert solve("return any(1 / (2 - k) > 0 * die() for k in range(3))") == 1


@pytest.mark.parametrize("report", ["ratio", "correlation"])
def test_a_report_with_no_value(report):
    with pytest.raises(ModelError, match=f"no {report}"):
        solve("return die(), 0", report=report)


def test_the_manual_is_right():
    manual = (Path(__file__).parents[2] / "docs" / "exact.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)# answer: (\S+)\n```", manual, re.DOTALL)
    assert examples
    for source, answer in examples:
        assert solve(source) == F(answer)
    for limit in SOLVE_STEPS, VERIFY_STEPS, MAX_VALUE_BITS, MAX_WEIGHT_BITS:
        assert f" {limit:,} " in manual
