"""Where Python gives a model an answer, quizapp gives the same one or refuses."""

import math
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

import pytest

from quizapp.model.engines import Solved, choose_engine
from quizapp.model.errors import ModelError
from quizapp.model.simulation.simulate import Simulation
from tests.model import cpython
from tests.model.python_programs import DECKS, EVERYTHING, FLAT, IDIOMS, python_program
from tests.model.running import program

FAULTS = (ArithmeticError, LookupError, ValueError, TypeError, RuntimeError, AttributeError)


def check(source, expected, report="mean", trials=1_500):
    """Both engines against the chance of each outcome. Gives what happened, for the count."""
    bound = program(source, report)
    is_solved = check_form(bound, expected, trials)
    if bound.is_translated:  # the machine takes over where the tree gives up
        with suppress(ModelError):
            check_form(replace(bound, body=()), expected, trials)
    return ("tree" if bound.body else "machine"), is_solved


def check_form(bound, expected, trials):
    source = bound.model.source
    mean = sum(Fraction(x) * chance for x, chance in expected.items())
    variance = sum((Fraction(x) - mean) ** 2 * chance for x, chance in expected.items())
    solved = choose_engine(bound)
    if isinstance(solved, Solved):
        assert solved.value == (mean if bound.report == "mean" else variance), source
    batches = list(Simulation(replace(bound, report="median")).extend(trials))
    seen = Counter(x for batch in batches if batch.outcomes for x in batch.outcomes[0].tolist())
    assert seen.keys() <= expected.keys(), source
    for outcome, chance in expected.items():
        spread = math.sqrt(seen.total() * chance * (1 - chance))
        assert abs(seen[outcome] - seen.total() * chance) <= 6 * spread + 4, source
    return isinstance(solved, Solved)


def verdict(bound):
    try:
        return getattr(choose_engine(bound), "value", None)
    except ModelError:
        return "fault"


def translated(source):
    try:
        bound = program(source)
    except ModelError:
        return None
    return bound if bound.is_translated else None


def survey(seeds, grammar):
    found = Counter()
    for seed in seeds:
        source = python_program(seed, grammar)
        try:
            expected = cpython.distribution(source, 700)
        except cpython.TooManyPaths:
            continue
        except FAULTS:
            # quizapp gives a meaning to some of what Python refuses, but the same in both forms.
            if bound := translated(source):
                assert verdict(bound) in ("fault", verdict(replace(bound, body=()))), source
            continue
        if not expected:
            continue
        try:
            found[check(source, expected, "variance" if seed % 2 else "mean")] += 1
        except ModelError as error:
            assert not translated(source), source
            found[error.message] += 1
    return found


def test_generated_programs_of_numbers_and_lists():
    found = survey(range(150), FLAT)
    assert found["tree", True] > 30 and found["machine", True] > 60


def test_generated_programs_of_every_kind_of_value():
    found = survey(range(120), EVERYTHING)
    assert found["machine", True] > 0.9 * found.total() > 70


def test_generated_programs_with_decks():
    found = survey(range(60), DECKS)
    assert found["machine", True] + found["tree", True] == found.total() > 40


def test_generated_programs_of_words_cards_and_tallies():
    found = survey(range(120), IDIOMS)
    assert found["tree", True] > 45 and found["machine", True] > 15


CARDS = "import random\ndeck = [(rank, suit) for rank in range(3) for suit in 'SH']\n"
COUNTER = "from collections import Counter\nxs = die(3, size=3)\nc = Counter(xs)\n"


@pytest.mark.parametrize(
    "source",
    [
        "hand = sample(['a'] * 2 + ['b', 'c'], 2)\nreturn hand.count('a') + ('c' in hand)",
        "day = 'sun'\nwhile day == 'sun' and flip():\n    day = 'rain'\nreturn day != 'rain'",
        "return (choice([1, '1', 2]) == 1) + 2 * (choice(['HT', 'T', 'x']) in 'HTH')",
        "xs = die(3, size=3)\nreturn sum(a < b for a, b in zip(xs, xs[1:]))",
        "return sum(1 for a, b in zip(sorted(die(3, size=2)), die(3, size=3)) if a > b)",
        "return all(x > 1 and 1 / (x - 1) > i for i, x in enumerate(sorted(die(3, size=2))))",
        "xs = die(2, size=3)\nfor i, x in enumerate(xs, start=1):\n    xs = [i, x, 0]\nreturn x",
        "def rest():\n    return xs[1:]\nxs = [1, die(2), 3]\nfor i, x in enumerate(rest()):\n"
        "    xs[2] = 9\nreturn x",
        "xs = [die(3), 1]\nseen = set(xs)\nxs[0] = 5\nreturn len(seen) + 2 * (5 in seen)",
        COUNTER + "return c[1] + c[7] + 4 * sum(n == 1 for n in c.values())",
        COUNTER + "return max(face for face, n in c.items() if n == max(c.values()))",
        "xs = []\nfor i in range(2):\n    ys = die(3, size=2)\n    ys.sort()\n"
        "    xs.append(ys[0] * i + ys[1])\nreturn xs[0] + 9 * xs[1]",
        "def gap(n):\n    xs = die(n, size=2)\n    if xs[0] == 1:\n        return 5\n"
        "    return max(xs) - min(xs)\nreturn gap(2) + gap(3)",
        CARDS + "a, b = random.sample(deck, 2)\nreturn (a[1] == b[1]) + 2 * (a == (0, 'S'))",
        CARDS + "random.shuffle(deck)\nreturn len({suit for rank, suit in deck[:3] if rank})",
        "dx, dy = choice([(0, 1), (-1, 0), (2, 2)])\nreturn 3 * dx + dy",
        "worth = {'J': 10, 'A': 11}\ncard = choice([2, 'J', 'A'])\nreturn worth.get(card, card)",
        "jumps = {2: 9, 4: 1}\nx = die()\nreturn jumps.get(x, x) + {1: 0, 2: 20}[die(2)]",
    ],
)
def test_an_idiom_is_restated_in_the_typed_tree(source):
    assert check(source, cpython.distribution(source)) == ("tree", True)


@pytest.mark.parametrize(
    "source",
    [
        "return choice(['b', 'a', 'c']) < 'b'",
        "return sorted(sample(['b', 'a', 'c'], 2))[0] == 'a'",
        "x = 'a' if flip() else die(2) - 1\nreturn x == 0",
        "x = 0\nif flip():\n    x = 'a'\nreturn x == 'a'",
        "return choice([(1, 'a'), (2, 'a')]) == [1, 'a']",
        "return choice([[1, 2], (1, 2)]) == (1, 2)",
        "return sorted((2, 1)) in sample([(1, 2), (2, 1)], 1)",
        "urns = [[1], [2]]\nurn = choice(urns)\nurn[0] += 5\nreturn urns[0][0]",
        "xs = [1]\nd = {'a': xs}\nxs[0] = die()\nreturn d['a'][0]",
        "xs = [1, 2, 3]\nfor a, b in zip(xs, xs[1:]):\n    xs[2] = die()\nreturn b",
        "s = t = set(die(2, size=2))\nt.add(3)\nreturn len(s)",
        COUNTER + "return [n for n in c.values()][0]",
        COUNTER + "for face in c:\n    return face",
        COUNTER + "c[1] += 1\nreturn c[1] + c.get(2, 9)",
        "from collections import Counter\nreturn Counter({1: 5})[die(2)]",
        "xs = []\nt = 0\nfor i in range(2):\n    t = t + die(2)\n    xs.append(t)\nreturn xs[1]",
        "xs = []\nfor i in range(2):\n    x = die(2)\n    xs.append(x)\nreturn x + xs[1]",
        "xs = []\nfor i in range(2):\n    if flip():\n        return 7\n    xs.append(i)\n"
        "return xs[1]",
        "ys = xs = []\nfor i in range(2):\n    x = die(2)\n    xs.append(x)\nreturn sum(ys)",
        "row, rows = [0], []\nfor x in [1, 2]:\n    rows.append(row)\nrow[0] = die()\n"
        "return rows[1][0]",
        "xs = [(1, 2)]\nif flip():\n    xs = [[1, 2]]\nreturn (1, 2) in xs",
        "from collections import Counter\n"
        "return any(k == 3 or 1 / (k - 1) > 0 for k in Counter([3, die(2)]))",
        "def low(xs):\n    xs.sort()\n    return xs[0]\nys = [2, die(3)]\n"
        "return low(ys) + 4 * ys[1]",
    ],
)
def test_a_near_miss_of_an_idiom_stays_on_the_machine(source):
    assert check(source, cpython.distribution(source)) == ("machine", True)


@pytest.mark.parametrize("key", ["die(3)", "choice([1, 2, 'a'])"])
def test_a_missing_key_is_a_fault(key):
    with pytest.raises(ModelError, match="key"):
        choose_engine(program(f"return {{1: 5, 2: 6, 4: 0}}[{key}]"))


def test_an_empty_counter_has_no_largest_count():
    with pytest.raises(ModelError):
        choose_engine(program(COUNTER + "return max(Counter(xs[:0]).values())"))


def test_a_restated_model_that_only_the_machine_can_solve_is_solved():
    bound = program(
        "deck = shuffle([(rank, suit) for rank in range(13) for suit in 'SHDC'])\n"
        "for place, (rank, suit) in enumerate(deck, 1):\n    if rank == 0:\n        return place"
    )
    assert bound.body
    assert choose_engine(bound, 300_000).value == Fraction(53, 5)


# Python has an answer for each, and a reading of lists as values or as arrays would give another.
@pytest.mark.parametrize(
    "source",
    [
        "left, right = [3, 1], [1, 3]\nurn = left if flip() else right\nurn[0] -= 1\n"
        "return left[0] + right[0]",
        "a = b = [0, 0]\na[0] = die()\nreturn b[0]",
        "a = [1]\nb = a\nb += [die()]\nreturn sum(a)",
        "a = [1, 2]\nrows = [a, a]\na[0] = die()\nreturn rows[1][0]",
        "grid = [[0] * 2] * 2\ngrid[0][0] = die()\nreturn grid[1][0]",
        "xs = [1, 2, 3]\nt = 0\nfor x in xs:\n    xs[2] = die()\n    t += x * x\nreturn t",
        "xs = [1, 2, 3]\nfor i, x in enumerate(xs):\n    xs[2] += x\nreturn xs[2]",
        "k = t = 0\nfor x in (k + i for i in range(3)):\n    k += die(2)\n    t += x\nreturn t",
        "return sum([1, 2] * 2 ** die(2))",
        "return sum([1, 2] * ([die(2), 1] == [1, 1]))",
        "return sum(max([die(3), 1], [2, 5]))",
        "return len(sorted([die(), 1]) + sorted([2, 3]))",
        "return [die(2), 1] < [2, 0]",
        "return ([1, 2] in [(1, 2)]) + die(2)",
        "def f(x, seen=[]):\n    seen.append(x)\n    return sum(seen)\nreturn f(1) + f(die())",
        "fs = [lambda: i for i in range(3)]\nreturn fs[die(3) - 1]()",
        "xs = [1, 2, 3, 4]\nfor x in xs:\n    if flip():\n        xs.remove(x)\nreturn sum(xs)",
        "pairs = zip([1, 2], [3, die()])\nreturn len(list(pairs)) + len(list(pairs))",
        "def f(n):\n    return 'ab'[n % 2] + f(n - 1) if n else ''\nreturn f(die()).find('ab')",
        "def sum(xs):\n    return xs[0]\nreturn sum([die(), 5])",
        "x = 1\ndef f():\n    return x\nreturn sum(f() for x in range(die()))",
        "for i in range(3):\n    if flip():\n        break\nelse:\n    i = 9\nreturn i",
        "t = 0\nfor x in {10, 3, die()}:\n    y = x * x\n    if y > 9:\n        t += y\nreturn t",
        "b = 0\nb += flip()\nxs = [0, 1, 2, b]\nimport random\nrandom.shuffle(xs)\nreturn xs[0]",
        "t = 0\nfor i, x in enumerate(die(2) + x for x in [1, 2]):\n    t += i * x\nreturn t",
        "s = {0}\nfor i in range(3):\n    r = 7 * die(3)\n    s |= {t + r for t in s if t < 30}\n"
        "return len(s)",
        "s = set()\nfor i in range(5):\n    r = die(3)\n    if r in s:\n        s.remove(r)\n"
        "    else:\n        s.add(r)\ns.discard(die(2))\nreturn sum(s)",
        "return max(x + die() for x in {10, 3})",
        "return len(str(flip() if flip() else 1))",
    ],
)
def test_python_that_is_easy_to_get_wrong(source):
    check(source, cpython.distribution(source))


@pytest.mark.parametrize(
    ("source", "spelling"),
    [
        ("mine, shared = die(size=2), die(size=2)\nreturn 6 in mine + shared", "join(a, b)"),
        ("deck = shuffle(range(6))\nreturn (deck[3:] + deck[:3])[0] == 0", "array(a) + b"),
        ("xs = [1]\nxs += die(size=1)\nreturn sum(xs)", "join(a, b)"),
        ("return sum(die(size=2) * 2)", "list(xs) * n or array(xs) * n"),
        ("k = 2 ** die(2)\nreturn len(sample(range(5), 2) * k)", "list(xs) * n"),
        ("return sum(max(die(size=2), die(size=2)))", "array(a)"),
        ("return die(size=2) == 6", "x in xs"),
        ("return flip() ^ flip()", "a != b"),
        ("odd = 0\nfor i in range(3):\n    odd = odd ^ flip()\nreturn odd", "a != b"),
        ("on = die(2) - 1\non ^= 1\nreturn on", "a != b"),
        ("on = die(2) - 1\nreturn on ^ 1", "a != b"),
        ("return len({1} ^ {die()})", "symmetric_difference"),
        ("rolls = (die() for i in range(2))\nreturn sum(rolls) + sum(rolls)", "list()"),
        ("k = 0\nfor i, x in enumerate(k + j for j in [1, 2]):\n    k += 1\nreturn x", "list()"),
        (
            "a = [1]\nfor x, y in zip('ab', (a[0] for _ in 'ab')):\n    a[0] += 1\nreturn y",
            "list()",
        ),
        ("k = 0\nit = enumerate(k for j in [1])\nk = 5\nreturn next(it)[1]", "list()"),
        ("return list({10, 3, die()})[0]", "sorted()"),
        ("for x in {10, 3}:\n    return x", "sorted()"),
        ("for x in {10, 3}:\n    last = x\nreturn last", "sorted()"),
        ("t = 1\nfor x in {10, 3}:\n    t += t * x + 1\nreturn t", "sorted()"),
        ("return [x + die() for x in {10, 3}][0]", "sorted()"),
        ("s = ''\nfor x in {10, 3}:\n    s += str(x)\nreturn int(s)", "sorted()"),
        ("return len(str(4 / 2))", "whole number"),
    ],
)
def test_what_has_two_readings_is_refused_with_a_spelling_for_each(source, spelling):
    for run in choose_engine, lambda bound: list(Simulation(bound).extend(100)):
        with pytest.raises(ModelError) as caught:
            run(program(source))
        assert spelling in caught.value.message


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        ("return 6 in join(die(size=2), die(size=2))", Fraction(671, 1296)),
        ("return 6 in list(die(size=2)) + list(die(size=2))", Fraction(671, 1296)),
        ("return 6 in array(die(size=2)) + die(size=2)", Fraction(335, 1296)),
        ("return sum(array(die(size=2)) * 3) + len(list(die(size=2)) * 3)", 27),
        ("return sum(die(size=3) == 6) + sum(die(size=2) / 2 > 2)", Fraction(7, 6)),
        ("return 2^die(2) + (-1)^flip() + (0.1 + 0.2 == 0.3) + round(2.5)", 7),
    ],
)
def test_each_spelling_means_the_same_in_the_tree_and_on_the_machine(source, answer):
    typed = program(source)
    assert typed.body
    assert choose_engine(typed).value == choose_engine(replace(typed, body=())).value == answer
