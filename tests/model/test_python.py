"""Stories in ordinary Python: their answers, which are exact, and the limits that they keep to."""

import math
import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from quizapp.model.engines import Solved, choose_engine
from quizapp.model.errors import ModelError
from quizapp.model.simulation.simulate import simulate
from quizapp.solver.formula.formula import Formula
from tests.model.running import estimate, program

HERE = Path(__file__).parent
STORIES = {
    path.stem: path.read_text(encoding="utf-8")
    for folder in ("python", "stories")
    for path in sorted((HERE / folder).glob("*.model"))
}
ONLY_SIMULATED = {
    *("even_rolls_to_a_six", "label_picked_by_all", "tennis_two_scores", "three_chords"),
    *("birthday_seen", "broken_stick", "bus_stop", "longest_run", "points_in_a_square"),
    *("prisoners_and_boxes", "secretary"),
}


def answer_of(source):
    return Formula(re.search("# answer: (.*)", source)[1]).evaluate({})


def forms(source):
    """Its program, and that of the machine too if that is what a translation falls back on."""
    bound = program(source)
    return [bound, replace(bound, body=())] if bound.is_translated else [bound]


@pytest.mark.parametrize("name", sorted(STORIES.keys() - ONLY_SIMULATED))
def test_a_story_is_solved_exactly(name):
    for form in forms(STORIES[name]):
        assert choose_engine(form).value == answer_of(STORIES[name])


@pytest.mark.parametrize("name", sorted(STORIES.keys() - {"same_list_twice"}))
def test_a_story_is_simulated(name):
    for form in forms(STORIES[name]):
        found = simulate(form, trials=50_000, steps=3e7)
        low, high = found.interval(0.9999) or (0, math.inf)
        assert low < answer_of(STORIES[name]) < high
        assert found.value is not None or name not in ONLY_SIMULATED


DECK = "import random\nfrom collections import Counter\n"
DECK += "deck = [(rank, suit) for rank in range(6) for suit in 'SHDC']\n"


@pytest.mark.parametrize(
    "dealing",
    [
        "ranks = [r for r, s in random.sample(deck, 5)]\n"
        "return len(set(ranks)) == 2 and ranks.count(ranks[0]) in (2, 3)",
        "counts = {}\nfor r, s in random.sample(deck, 5):\n    counts[r] = counts.get(r, 0) + 1\n"
        "return sorted(counts.values()) == [2, 3]",
        "top = Counter(c[0] for c in random.sample(deck, 5)).most_common()\n"
        "return top[0][1] == 3 and top[1][1] == 2",
        "random.shuffle(deck)\nhand = [deck.pop() for _ in range(5)]\n"
        "return set(Counter(c[0] for c in hand).values()) == {2, 3}",
    ],
)
def test_a_full_house_is_exact_however_it_is_dealt(dealing):
    # The 24 cards have five million ordered hands, which these steps could not list.
    for form in forms(DECK + dealing):
        assert choose_engine(form, 200_000).value == Fraction(720, math.comb(24, 5))


def exactly(source, report=None):
    return choose_engine(replace(program(source, report), body=()))


ROLLS = "n = t = 0\nwhile True:\n    d = die()\n    n += 1\n    t += d\n    if d == 6:\n        "


@pytest.mark.parametrize(
    ("source", "report", "answer"),
    [
        (ROLLS + "return n", "variance", 30),
        (ROLLS + "return t, n", "covariance", 90),
        (ROLLS + "return t, n", "ratio", Fraction(7, 2)),
        (ROLLS + "return t - 3 * n", "variance", 10),
        ("x = 1\nwhile flip(1/3):\n    x = x + x\nreturn x", "mean", 2),
        (
            "t = 0\nwhile flip():\n    t += 1\n    given(flip())\nreturn t",
            "variance",
            Fraction(4, 9),
        ),
        ("return max([die(), die()])", "median", 5),
        ("def f():\n    return 0 if flip() else die() + f()\nreturn f()", "mean", 3.5),
        (
            "def f(n):\n    return f(n - 1) + n if n else die()\nreturn f(50)",
            "variance",
            Fraction(35, 12),
        ),
        ("u = uniform(0, 4)\nreturn (u < 1) + (u > 1/2) * (3 >= u)", "mean", Fraction(7, 8)),
    ],
)
def test_the_machine_gives_every_report(source, report, answer):
    assert exactly(source, report).value == answer


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("x = 1\nwhile flip():\n    x = x + x\nreturn x", "infinite"),
        ("x = 0\nwhile flip():\n    x += 1 - 4 * x\nreturn x", "sign"),
        ("x = 1\nwhile x:\n    x += choice([-1, 1, 1])\nreturn 1", "no limit"),
        ("return sqrt(die())", "not rational"),
        ("return uniform() < uniform()", "continuous"),
    ],
)
def test_what_the_machine_leaves_to_simulation(source, reason):
    assert reason in exactly(source).reason


def test_a_uniform_draw_that_is_compared_with_a_number_is_a_coin_flip():
    assert choose_engine(program("import random\nreturn random.random() < 0.3")).value == Fraction(
        3, 10
    )
    assert choose_engine(program("return 2 * (uniform() >= die() / 3)")).value == Fraction(1, 3)
    assert not isinstance(choose_engine(program("u = uniform()\nreturn u * (u < 0.3)")), Solved)


@pytest.mark.parametrize(
    ("expression", "mean"),
    [
        ("random.randrange(2, 10, 3)", 5),
        ("random.getrandbits(3)", 3.5),
        ("random.choices([0, 1], cum_weights=[1, 4])[0]", 0.75),
        ("sum(random.sample([0, 1], counts=[1, 3], k=2))", 1.5),
        ("random.gauss(sigma=2, mu=3) ** 2", 13),
        ("random.expovariate(4)", 1 / 4),
        ("random.gammavariate(2, 3)", 6),
        ("random.betavariate(1, 3)", 1 / 4),
        ("random.lognormvariate(0, 0.5)", math.exp(1 / 8)),
        ("random.paretovariate(9)", 9 / 8),
        ("random.binomialvariate(10, 0.2) + geometric(1/4) + poisson(3)", 9),
        ("math.dist((0, 0), (3 * flip(), 4)) + math.comb(4, 2) + math.log2(8)", 13.5),
        ("statistics.variance([0, 2 * flip()]) + math.floor(math.log(1000, 10))", 4),
        ("min(math.inf, random.uniform(1, 3)) + math.atan2(1, 1) * 4 / math.pi", 3),
    ],
)
@pytest.mark.parametrize("trials", [150, 20_000], ids=["one at a time", "in step"])
def test_the_modules_draw_as_python_does(expression, mean, trials):
    bound = program(f"import math, random, statistics\nreturn {expression}")
    for form in bound, replace(bound, body=()):
        found = simulate(form, trials=trials)
        assert abs(found.value - mean) < 4.5 * found.standard_error if found.value else trials < 200


@pytest.mark.parametrize(
    "source",
    [
        "wins = 0\nN = 100000\nfor _ in range(N):\n    wins += flip()\nprint(wins / N)",
        "import random\nwins = 0\nfor _ in range(10**5):\n    wins += flip()\nreturn wins / 10**5",
        "def trial():\n    return flip()\nprint(sum(trial() for _ in range(100)) / 100)",
    ],
)
def test_a_script_with_its_own_loop_of_trials_is_told_how_to_become_one(source):
    with pytest.raises(ModelError, match=r"line 3: .* keep just the body of the loop"):
        program(source)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def f(n):\n    return 2 * f(n + 1)\nreturn f(0)", "1,000 deep"),
        ("s = 'a'\nwhile True:\n    s += s\nreturn 1", "100,000 items"),
        ("return len('ab' * 10**10)", "100,000 items"),
        ("return len(('a' * 999).replace('a', 'b' * 999))", "100,000 items"),
        ("xs = []\nwhile True:\n    xs.append([0] * 99999)\nreturn 1", "limit on steps"),
        ("t = ()\nfor i in range(45):\n    t = (t, t)\nreturn len({t})", "limit on steps"),
        ("xs = []\nxs.append(xs)\nreturn xs == [xs]", "50 deep"),
        ("import itertools\nreturn len(list(itertools.permutations(range(30))))", "100,000 items"),
        ("return 1 << 10**10", "digits"),
        ("return len(str(10**9000))", "4,000 digits"),
        ("return eval('1')", "no function eval"),
        ("return ().__class__()", "no method"),
        ("return '{0.real}'.format(1)", "no method"),
        ("from os import system\nreturn 1", "can import only"),
        ("import random\nreturn random.randit(1, 2)", "did you mean random.randint"),
        ("import random\nxs = random.shuffle([1, 2])\nreturn 1", "its own line"),
        ("def f(a, b):\n    return a\nreturn f(1)", "f(a, b) needs `b`"),
        ("x = None\nreturn x + 1", "None and a number"),
    ],
)
def test_a_model_keeps_to_its_limits(source, words):
    with pytest.raises(ModelError) as caught:
        estimate(source)
    assert words in caught.value.message


def test_each_trial_gets_its_own_copy_of_a_parameter():
    source = "urn.append(urn.pop(0) + 1)\nreturn urn[-1] + die()"
    assert choose_engine(program(source, urn=(1, 5))).value == Fraction(11, 2)
    assert estimate(source, urn=(1, 5)).value == pytest.approx(5.5, abs=0.05)
