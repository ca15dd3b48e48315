import random
from dataclasses import replace
from fractions import Fraction as F

import pytest

from quizapp.marking.interval import IntervalKey, IntervalTrap, judge_interval
from quizapp.marking.key import Tolerance
from quizapp.marking.reading.intervals import read_interval


def around(centre, margin, *more, **named):
    return IntervalKey(F(centre) - F(margin), F(centre) + F(margin), *more, **named)


MINUTES = around(50, "1.96", unit="minutes")
SHARE = around("0.52", "0.031", "probability")
LIFT = around("1.2", "1.96", unit="percentage points")
LARGE = around(1300, 100)

CORRECT = [
    (MINUTES, ["[48.04, 51.96]", "(48.04,51.96)", "48.04 to 51.96", "50 ± 1.96", "50+/-1.96"]),
    (MINUTES, ["50 +- 1.96", r"50 \pm 1.96", "50 plus or minus 1.96", "48.04, 51.96"]),
    (MINUTES, ["48.04-51.96", "48.04 – 51.96", "48.04..51.96", "[48,04; 51,96]", "[51.96, 48.04]"]),
    (MINUTES, ["between 48.04 and 51.96", "from 48.04 to 51.96 minutes", "48.04 < μ < 51.96"]),
    (
        MINUTES,
        ["95% CI: [48.04, 51.96]", "CI = 50 ± 1.96", "μ ∈ [48.04, 51.96]", "50 ± 1.96*10/10"],
    ),
    (MINUTES, ["[50 - 1.96, 50 + 1.96]", "50 ± 1.96 = [48.04, 51.96]", "[48.04, 51.96] minutes"]),
    (MINUTES, ["[48.0, 52.0]", "50 ± 2.0", "3000 ± 117.6 s", "50 min ± 118 s", "(50 ± 1.96) min"]),
    (
        MINUTES,
        [r"$\left[48.04, 51.96\right]$", "the interval is 48.04 to 51.96", "about 50 ± 1.96"],
    ),
    (SHARE, ["[0.489, 0.551]", "48.9% to 55.1%", "48.9 to 55.1%", "[48.9, 55.1]", "52 ± 3.1%"]),
    (SHARE, ["52% ± 3.1", "52% ± 3.1 pp", "0.52 ± 3.1%", "0.52 ± 0.031", "48.9-55.1%"]),
    (around("0.52", "0.008", "probability"), ["52 ± 0.8", "52% ± 0.8"]),
    (around("0.02", "0.015", "probability"), ["[0.5, 3.5]", "[0.5, 3.5]%"]),
    (LIFT, ["[-0.76, 3.16]", "-0.76% to 3.16%", "1.2 ± 1.96 pp", "−76 to 316 bps", "-0.76 - 3.16"]),
    (LARGE, ["[1,200, 1,400]", "1,200 to 1,400", "[1200,1400]", "1.2 to 1.4k", "1.3k ± 100"]),
    (around(150, 50, unit="dollars"), ["[100,200]", "$100 to $200", "$150 ± 50", "$100-$200"]),
]


@pytest.mark.parametrize(("key", "forms"), CORRECT)
def test_each_way_to_write_an_interval_is_one_answer(key, forms):
    judgements = {typed: judge_interval(typed, key) for typed in forms}
    assert {typed: j for typed, j in judgements.items() if j.verdict != "correct"} == {}


@pytest.mark.parametrize(
    ("typed", "verdict", "message"),
    [
        ("50 ± 1.645", "wrong", "The centre is right, but the width is wrong: it is too narrow."),
        ("[46.08, 53.92]", "wrong", "The centre is right, but the width is wrong: it is too wide."),
        ("51 ± 1.96", "wrong", "The width is right, but the centre is wrong"),
        ("[48.04, 53]", "wrong", "The lower end is right, but the upper end is wrong"),
        ("[40, 45]", "wrong", "both wrong"),
        ("48.04 to 51.96 hours", "wrong", "both wrong"),
        ("[48, 52]", "close", "more digits"),
        ("50 ± 2", "close", "more digits"),
        ("50 ± 1.984", "close", "near"),
        ("50", "unreadable", "Give an interval"),
        ("50 - 1.96", "unreadable", "Give an interval"),
        ("± 1.96", "unreadable", "Give an interval"),
        ("[48.04, 51.96] km", "unreadable", "Answer in minutes"),
        ("50 ± 3.92%", "unreadable", "same units"),
        ("50 ± 1.96 = [40, 60]", "unreadable", "two intervals"),
        ("[48.04, 50, 51.96]", "unreadable", "one value"),
    ],
)
def test_the_message_says_what_is_wrong(typed, verdict, message):
    judgement = judge_interval(typed, MINUTES)
    assert judgement.verdict == verdict
    assert message in judgement.message


def test_a_wrong_margin_cannot_hide_behind_a_large_centre():
    rng = random.Random(9)
    for _ in range(200):
        centre, margin = rng.randint(1, 10**7) / 10, rng.randint(100, 999) / 100
        key = around(str(centre), str(margin), tolerance=rng.choice([None, Tolerance.parse("2%")]))
        for factor, is_correct in ((1, True), (rng.choice([0.84, 0.95, 1.05, 2]), False)):
            m = margin * factor
            for typed in (f"{centre} ± {m:.3f}", f"[{centre - m:.3f}, {centre + m:.3f}]"):
                assert (judge_interval(typed, key).verdict == "correct") == is_correct, typed


def test_traps_and_a_second_close_answer():
    key = replace(MINUTES, traps=(IntervalTrap(F("30.4"), F("69.6"), "Divide by √n.", "sd"),))
    trapped = judge_interval("50 ± 19.6", key)
    assert (trapped.verdict, trapped.mistake, trapped.message) == ("wrong", "sd", "Divide by √n.")
    assert judge_interval("[48, 52]", key, already_close=True).verdict == "wrong"


def test_the_preview_shows_both_ends():
    assert read_interval("50+-1.96", "number").echo == "50 ± 1.96 = [48.04, 51.96]"
    assert read_interval("1 to 2.5", "number").echo == "[1, 2.5]"


def test_no_text_crashes():
    rng = random.Random(10)
    pieces = [*"[](),;-±%=<.0k$", " to ", "e", "1/0", "9^999", " hours", ""]
    for _ in range(2000):
        key, forms = rng.choice(CORRECT)
        typed = rng.choice(forms)
        for _ in range(rng.randint(1, 3)):
            at = rng.randint(0, len(typed))
            typed = typed[:at] + rng.choice(pieces) + typed[at + rng.randint(0, 2) :]
        assert 0 <= (judge_interval(typed, key).position or 0) <= len(typed), typed
