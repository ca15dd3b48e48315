"""Hands that the machine draws only a summary of, against CPython on every path of draws."""

import re
from fractions import Fraction
from itertools import product
from math import perm
from random import Random

import pytest

from quizapp.model.exact.solve import solve_exactly
from tests.model import cpython
from tests.model.running import on_machine

GRAMMAR = {
    "DRAW": [
        "hand = [random.randint(1, 5) for _ in range(n)]",
        "hand = [random.choice([0, 1, 1, 4, 7]) for _ in range(3)]",
        "hand = []\nfor _ in range(n):\n    hand.append(random.randint(1, 5))",
        "hand = [random.randint(1, 3 + i) for i in range(n)]",
        "hand = random.choices([2, 0, 3, 9, 5], [1, 2, 1, 1, 1], k=3)",
        "hand = random.sample([0, 1, 1, 2, 2, 5], 3)",
        "deck = [1, 1, 2, 3, 3]\nrandom.shuffle(deck)\nhand = deck[SLICE]",
        "deck = [(r, s) for r in range(3) for s in 'SH']\n"
        "hand = [r + (s == 'S') for r, s in random.sample(deck, 3)]",
    ],
    "SLICE": [":3", "1:", "::2", ":"],
    "ITEMS": [
        *["hand"] * 4,
        *["hand[SLICE]", "list(hand)", "[x % 2 for x in hand]", "[x + n for x in hand]"],
        *["[x for x in hand if x != 1] + [0]", "[x > 1 for x in hand]"],
    ],
    "COUNTS": ["Counter(ITEMS)", "Counter(ITEMS)", "Counter(str(x // 2) for x in hand)"],
    "SUMMARY": [
        *["sum(ITEMS)", "min(ITEMS)", "max(ITEMS)", "len(set(ITEMS))", "(ITEMS).count(1)"],
        *["(2 in ITEMS)", "any(ITEMS)", "all(x < 4 for x in ITEMS)", "len(COUNTS)", "len(ITEMS)"],
        *["max(COUNTS.values())", "min(COUNTS.values())", "sorted(COUNTS.values())[-1]"],
        *["sum(k == 2 for k in COUNTS.values())", "any(k > 1 for k in COUNTS.values())"],
        *["COUNTS.most_common(1)[0][1]", "COUNTS.most_common()[-1][0] == 1", "COUNTS[1]"],
        *["list(COUNTS.values())[0]", "hand[0]", "any(x < 9 or 1 / 0 for x in [1] + hand)"],
    ],
    "STORY": [
        *["return SUMMARY"] * 3,
        "return (SUMMARY) + 10 * (SUMMARY)",
        "return SUMMARY if random.random() < 0.5 else SUMMARY",
        "c = COUNTS\nreturn len(c) + 10 * max(c.values())",
        "a = SUMMARY\nhand.append(1)\nreturn a + 10 * (SUMMARY)",
    ],
}
# A dict keeps it off the typed tree.
START = "import random\nfrom collections import Counter\nn = {0: 3}[0]\n"


def test_a_summary_has_the_law_that_python_gives_it():
    def expand(text):
        return re.sub(r"\b[A-Z]{3,}\b", lambda word: expand(random.choice(GRAMMAR[word[0]])), text)

    for seed in range(90):
        random = Random(seed)
        source = START + expand("DRAW\nSTORY")
        chances = cpython.distribution(source)
        mean = sum(Fraction(x) * chance for x, chance in chances.items())
        variance = sum((x - mean) ** 2 * chance for x, chance in chances.items())
        report, expected = ("variance", variance) if seed % 2 else ("mean", mean)
        assert solve_exactly(on_machine(source, report)) == expected, source


FILLS = [
    "xs = []\nfor i in range(3):\n    xs.append({})",
    "xs = Counter()\nfor i in range(3):\n    xs[{}] += 1",
]
ITEMS = ["die(3)", "die(2) + i", "len(xs) + die(2)", "size() + die(2)", "(k := k + die(2))"]
AFTERS = [
    "return sum(xs) + 10 * list(xs)[-1]",
    "return sum(xs) + i + k",
    "for i in range(i):\n    k += i\nreturn k + len(xs)",
    "for i in range(2):\n    k += i\nreturn k + len(xs)",
    "return sum(xs) + last()",
]


@pytest.mark.parametrize("fill", FILLS, ids=["list", "Counter"])
def test_a_loop_that_fills_a_collection_means_what_it_does_in_python(fill):
    start = "from collections import Counter\nk = 0\ndef size():\n    return len(xs)\n"
    for item, after in product(ITEMS, AFTERS):
        own = "def last():\n    return i\n" if "last" in after else ""
        source = f"{start}{own}{fill.format(item)}\n{after}"
        mean = sum(x * chance for x, chance in cpython.distribution(source).items())
        assert solve_exactly(on_machine(source)) == mean, source


@pytest.mark.parametrize("fill", FILLS, ids=["list", "Counter"])
def test_dice_that_a_loop_collects_are_not_listed(fill):
    loop = fill.format("die(365)").replace("range(3)", "range(23)")
    repeats = "len(xs) < 23" if "Counter" in fill else "len(set(xs)) < 23"
    source = f"from collections import Counter\n{loop}\nreturn {repeats}"
    assert solve_exactly(on_machine(source)) == 1 - Fraction(perm(365, 23), 365**23)


@pytest.mark.parametrize(
    "step",
    ["t += r", "t += r / 2", "t += t + r", "t += r * die(2)", "if s == 'S':\n        t += r"],
)
@pytest.mark.parametrize("end", ["t", "t + r", "t + hand[0][0]", "t + sum(r for r, s in hand)"])
def test_a_loop_that_adds_up_cards_means_what_it_does_in_python(step, end):
    hand = "hand = sample([(r, s) for r in range(3) for s in 'SH'][1:], 3)"
    source = f"{hand}\nt = 0\nfor r, s in hand:\n    {step}\nreturn ({end}) ** 2"
    mean = sum(Fraction(x) * chance for x, chance in cpython.distribution(source).items())
    assert solve_exactly(on_machine(source)) == mean


@pytest.mark.parametrize(
    ("deck", "card", "answer"),
    [
        ("['ace'] * 4 + ['other'] * 48", "'ace'", Fraction(53, 5)),
        ("[rank + suit for rank in 'A23456789TJQK' for suit in 'CDHS']", "'AS'", Fraction(53, 2)),
    ],
)
def test_a_card_is_found_without_listing_the_deck(deck, card, answer):
    source = f"{START}deck = {deck}\nrandom.shuffle(deck)\nreturn deck.index({card}) + 1"
    assert solve_exactly(on_machine(source)) == answer
