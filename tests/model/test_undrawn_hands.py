"""Hands that are filtered, joined, changed and asked many things, against CPython's every path."""

import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from quizapp.model.errors import ModelError
from quizapp.model.exact.solve import distribution, solve_exactly
from quizapp.model.machine.exact.questions import Source
from quizapp.model.machine.runtime.iteration import SET_ORDER
from tests.model import cpython
from tests.model.running import on_machine

GRAMMAR = {
    "DRAW": [
        *["[die(3) for _ in range(3)]", "[die(4) for _ in range(2)]", "list(die(3, size=2))"],
        *["[die(3) for _ in range(3 - len(kept))]", "[die(2) for x in xs if x == 1]"],
        *["random.choices([2, 9, 1], [1, 2, 1], k=3)", "random.sample([0, 1, 1, 2, 2], 3)"],
        "[r + s for r, s in random.sample([(0, 0), (0, 1), (1, 1), (2, 0)], 3)]",
    ],
    "FACE": ["1", "1", "2", "3", "a"],
    "LIST": [
        *["xs"] * 8,
        *["ys", "ys", "kept", "(kept + xs)", "(xs + [FACE])", "([2, 1] + LIST)", "(ys + LIST)"],
        *["[x for x in LIST if x != FACE]", "[x % 2 for x in LIST]", "[x > 1 for x in LIST]"],
        *["[x for x in xs if xs.count(x) > 1]", "[x for x in xs if x < max(xs)]", "xs[:2]"],
        *["[f for f in range(4) if xs.count(f) >= a]", "[f * xs.count(f) for f in (3, 1, 2)]"],
        *["[f for f in [1, 2, 3] if f in LIST]", "[x for x, n in COUNTS.items() if n == 1]"],
        *["list(COUNTS.values())", "list(COUNTS)", "sorted(LIST)", "sorted(set(LIST))"],
        *["[x * xs[:2].count(x) for x in xs]", "[sum(x < ys.count(y) for x in xs) for y in ys]"],
        *["[*kept, *LIST]", "[x + xs.count(2) for x in xs]", "[x * 1.0 for x in xs]"],
        *["[x if x > 1 else die(2) for x in LIST]", "[xs.count(f // 2) for f in range(4)]"],
    ],
    "COUNTS": [
        *["Counter(xs)", "Counter(xs)", "Counter(LIST)", "Counter(LIST)", "c", "c"],
        *["(Counter(xs) - Counter(ys))", "(c & Counter([1, 1, 2]))", "(Counter([3, 1]) + c)"],
        *["(Counter(kept) & COUNTS)", "(COUNTS - Counter([1, FACE]))", "(Counter(kept) - c)"],
    ],
    "NUMBER": [
        *["sum(LIST)", "len(LIST)", "max(LIST, default=7)", "min(LIST)", "LIST.count(FACE)"],
        *["(FACE in LIST)", "(FACE in set(LIST))", "len(set(LIST))", "any(LIST)", "all(LIST)"],
        *["COUNTS[FACE]", "COUNTS.get(FACE, 5)", "len(COUNTS)", "sum(COUNTS.values())"],
        *["COUNTS.most_common(1)[0][0]", "sum(COUNTS.most_common()[0])", "(not LIST)"],
        *["max(xs, key=xs.count)", "min(LIST, key=lambda x: x % 2, default=0)", "LIST[0]"],
        *["max(set(xs), key=xs.count)", "max(range(4), key=xs.count)", "max(c, key=c.get)"],
        *["max([(n, x) for x, n in COUNTS.items()])[1]", "sum(x * x for x in set(LIST))"],
        *["any(xs.count(f) == 2 for f in range(1, 4))", "all(f in xs for f in (1, 2, 3))"],
        *["len(str(max(LIST + [0])))", "sum(6 // (xs.count(f) - 3) for f in range(3))"],
        *["len({1, 2, 5} & set(LIST))", "sum(set(LIST) - {FACE})", "COUNTS.total()"],
        *["score(LIST)", "sum(min(xs.count(f), ys.count(f)) for f in range(4))"],
    ],
    "LINE": [
        *["a = NUMBER", "b += NUMBER", "b = 3 * b + NUMBER", "if NUMBER > 1:\n    b += NUMBER"],
        *["ys = LIST", "xs = LIST", "kept = LIST[:2]", "kept = [NUMBER] * a", "c = COUNTS"],
        *["xs = kept + DRAW", "xs += DRAW", "ys = DRAW", "ys += LIST", "kept.extend(LIST)"],
        *["if FACE in xs:\n    xs.remove(1)", "if a in xs:\n    xs.remove(a)", "xs.append(a)"],
        *["xs.sort()", "ys = xs", "for x in LIST:\n    b = 2 * b + x", "c.update(ys)"],
        *["for x in LIST:\n    b += x * x", "for x in ys:\n    if x in xs:\n        xs.remove(x)"],
        "ys = []\nfor x in xs:\n    if x != FACE:\n        ys.append(x + xs.count(x))",
        "b = 0\nfor x, n in c.items():\n    if n > 1:\n        b += x\n    else:\n        b += 9",
        "c = Counter()\nfor x in xs:\n    if x > a:\n        c[x // 2] += 1",
        "for x in kept:\n    if len(kept) < 3:\n        kept += LIST",
    ],
    "STORY": [
        *["return NUMBER", "LINE\nreturn b + 7 * NUMBER", "LINE\nLINE\nreturn b + 7 * NUMBER"],
        "LINE\nLINE\nLINE\nreturn b + 5 * NUMBER + 50 * NUMBER",
    ],
}
START = """\
import random
from collections import Counter
def score(dice):
    return max(f * dice.count(f) + a for f in range(1, 4))
a, b, xs, ys, kept = 1, 0, [1, 1], [3, 1], [2]
xs = DRAW
c = Counter(xs)
"""


def check_story(seed):
    def expand(text):
        return re.sub(r"\b[A-Z]{4,}\b", lambda word: expand(random.choice(GRAMMAR[word[0]])), text)

    random = Random(seed)
    source = expand(START + "STORY")
    try:
        chances = cpython.distribution(source, 1_500)
    except cpython.TooManyPaths:
        return "too long"
    except (ArithmeticError, LookupError, ValueError):
        with pytest.raises(ModelError):
            solve_exactly(on_machine(source))
        return "fault"
    try:
        if seed % 2:
            assert distribution(on_machine(source)) == chances, source
        else:
            mean = sum(Fraction(x) * chance for x, chance in chances.items())
            assert solve_exactly(on_machine(source)) == mean, source
    except ModelError as error:
        if not error.message.startswith((SET_ORDER, "str() takes only")):
            raise AssertionError(source) from error
    return "solved"


def test_generated_stories_have_the_law_that_python_gives_them(monkeypatch):
    def watched(draw, number, answers, budget):
        asked[draw.questions[number].fold, bool(answers)] += 1
        return law(draw, number, answers, budget)

    law, asked = Source.law, Counter()
    monkeypatch.setattr(Source, "law", watched)
    found = Counter(map(check_story, range(250)))
    assert found["solved"] > 150 and found["fault"] > 5
    assert len(asked) == 8  # each fold, as a first question and as a later one


def test_a_list_is_not_put_in_order_while_a_comprehension_reads_it():
    source = """\
xs, ys = [die(3) for _ in range(2)], []
ys.append(3)
ys.append(1)
return sum(y * len([x for x in xs if x in ys]) for y in ys)
"""
    assert distribution(on_machine(source)) == cpython.distribution(source)


YAHTZEE = """
from collections import Counter
kept = []
for throw in range(3):
    dice = kept + [die() for _ in range(5 - len(kept))]
    face, copies = Counter(dice).most_common(1)[0]
    kept = [face] * copies
return len(kept) == 5
"""
BY_KEY = """
dice = [die() for _ in range(5)]
for throw in range(2):
    best = max(dice, key=dice.count)
    kept = [face for face in dice if face == best]
    dice = kept + [die() for _ in range(5 - len(kept))]
return len(set(dice)) == 1
"""
SCORED = """
from collections import Counter
counts = Counter(die(size=20))
score = 0
for face, copies in counts.items():
    if copies == 20:
        score += face
    elif copies == 19:
        score += 1
return score
"""
CREW = """
dice = [die() for _ in range(30)]
for face in (6, 5):
    if face not in dice:
        return 0
    dice.remove(face)
return len(dice)
"""
WIDEST = """
rolls = die(10, size=12)
width, height = max((rolls.count(face), face) for face in range(1, 11))
return (width, height) == (11, 3)
"""
UNIQUE = """
from collections import Counter
bids = Counter(die(20) for _ in range(20))
return min([bid for bid, copies in bids.items() if copies == 1], default=0) == 1
"""


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        (YAHTZEE, Fraction(347_897, 7_558_272)),
        (BY_KEY, Fraction(347_897, 7_558_272)),
        (SCORED, Fraction(21 + 6 * 5 * 20, 6**20)),
        (CREW, 28 * (1 - Fraction(2 * 5**30 - 4**30, 6**30))),
        (WIDEST, Fraction(12 * 9, 10**12)),
        (UNIQUE, Fraction(19, 20) ** 19),
    ],
)
def test_hands_with_too_many_outcomes_to_list(source, answer):
    assert solve_exactly(on_machine(source), 600_000) == answer
