import math
from fractions import Fraction as F

import pytest

from quizapp.marking.judge import judge
from quizapp.marking.key import Key
from quizapp.marking.reading.reader import Unreadable, read

H6 = F(49, 20)
NO_SHARED_BIRTHDAY = F(math.perm(365, 23), 365**23)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("6(1 + 1/2 + ... + 1/6)", 6 * H6),
        ("6/6 + 6/5 + … + 6/1", 6 * H6),
        ("1 + 6/5 + 6/4 + ... + 6", 6 * H6),
        (r"1 + \frac{1}{2} + \cdots + \frac{1}{6}", H6),
        ("1 + ½ + ⅓ + … + ⅙", H6),
        ("6 H_6", 6 * H6),
        ("6H(6)", 6 * H6),
        ("H₆", H6),
        ("H_{6} - 1", H6 - 1),
        ("1+2+...+100", 5050),
        ("1+2+3...+100", 5050),
        ("1+2+3+...100", 5050),
        ("1 + 2 + ... + 99 + 100", 5050),
        ("100 + 99 + ... + 1", 5050),
        ("1 + 2 + ... + 4", 10),
        ("5 + 10 + ... + 50", 275),
        ("0.1 + 0.2 + ... + 1", F(11, 2)),
        ("1 + 2 + 4 + ... + 64", 127),
        ("1/2 + 1/4 + 1/8 + ... + 1/64", F(63, 64)),
        ("1 + 4 + 9 + ... + 100", 385),
        ("1^2 + 2^2 + ... + 10^2", 385),
        ("(1 + 2 + ... + 6)/6", F(7, 2)),
        ("1/(1*2) + 1/(2*3) + ... + 1/(9*10)", F(9, 10)),
        ("1 - 1/2! + 1/3! - ... - 1/6!", F(91, 144)),
        ("1 - 1 + 1/2 - 1/6 + ... + 1/6!", F(53, 144)),
        ("6 - 1 - 1/2 - ... - 1/6", 6 - H6),
        ("C(10,7) + C(10,8) + ... + C(10,10)", 176),
        ("1*2*3*...*10", math.factorial(10)),
        ("365*364*...*343/365^23", NO_SHARED_BIRTHDAY),
        ("1 - (365/365)(364/365)...(343/365)", 1 - NO_SHARED_BIRTHDAY),
        ("(1-1/365)(1-2/365)…(1-22/365)", NO_SHARED_BIRTHDAY),
        ("1/2 × 3/4 × 5/6 × ... × 9/10", F(63, 256)),
        ("1/2 + 1/4 + 1/8 + ...", 1),
        ("1/2 + 1/4 + 1/8...", 1),
        ("1/6 + (5/6)^2/6 + (5/6)^4/6 + ...", F(6, 11)),
        (r"\sum_{k=1}^{6} \frac{1}{k}", H6),
        (r"\sum\limits_{i=1}^6 6/i", 6 * H6),
        (r"\sum^{6}_{k=1} 1/k + 1", H6 + 1),
        (r"\sum_{1 \le k \le 6} k", 21),
        ("Σ_{k=1}^6 k", 21),
        ("sum_k=1^6 k", 21),
        ("sum(1/k, k, 1, 6)", H6),
        ("sum(1/k, (k, 1, 6))", H6),
        ("sum(1/k, k=1..6)", H6),
        ("sum(k, 1, 6, 1/k)", H6),
        ("sum(k=1..6, 1/k)", H6),
        ("sum(k=1 to 6) 1/k", H6),
        ("sum(1/k for k in range(1, 7))", H6),
        ("sum(k for k in range(7))", 21),
        ("sum(1/k for k in 1..6)/2", H6 / 2),
        ("sum of 1/k for k = 1 to 6", H6),
        ("sum of 1/k from k=1 to 6", H6),
        ("sum from k=1 to 6 of 1/k", H6),
        ("E = sum k=1 to 6 1/k", H6),
        ("the sum is 21", 21),
        (r"\prod_{k=0}^{22} (1 - k/365)", NO_SHARED_BIRTHDAY),
        (r"\sum_{i=1}^{3} \sum_{j=1}^{i} ij", 25),
        (r"\sum_{k=0}^{\infty} (35/36)^k", 36),
    ],
)
def test_a_series_is_read_exactly(typed, value):
    assert read(typed, "number").value == value


@pytest.mark.parametrize(
    ("typed", "value"),
    [(r"\sum_{k=1}^\infty k (5/6)^{k-1}/6", 6), ("1 + 1/2! + 1/3! + ...", math.e - 1)],
)
def test_an_infinite_series_is_added_until_it_settles(typed, value):
    assert read(typed, "number").value == pytest.approx(value, rel=1e-13)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("1 + 2 + ... + 64", "more terms"),
        ("1 + 1/2 + ... + 1/8", "more terms"),
        ("1 + 4 + ... + 100", "more terms"),
        ("1 + ... + 10", "more terms"),
        ("1 + 2 + 4 + ... + 100", "more terms"),
        ("1 + 3 + ... + 10", "more terms"),
        ("5 + 4 + ... + 10", "more terms"),
        ("1 - 1/2 + 1/3 - ... + 1/10", "more terms"),
        ("1/2 + 1/4 + ...", "more terms"),
        ("... + 1", "Dots"),
        ("1 + 2 + 3 + ... + 7 + ... + 10", "Dots"),
        ("1 + 2 + 4 + ...", "does not converge"),
        ("1 + 1/2 + 1/3 + ...", "30,000 steps"),
        ("1 + 2 + ... + 1000000", "30,000 steps"),
        ("sum(1/k, k=0..6)", "division by zero"),
        ("sum(k, k=1..2.5)", "a limit"),
        ("sum(k, k=1..6) + k", "“k”"),
    ],
)
def test_a_series_is_refused_and_never_guessed(typed, advice):
    with pytest.raises(Unreadable, match=advice):
        read(typed, "number")


def test_a_series_is_marked_as_any_exact_answer_is():
    key = Key(6 * H6, "number")
    assert judge("6(1 + 1/2 + ... + 1/6)", key).verdict == "correct"
    assert judge("6(1 + 1/2 + ... + 1/5)", key).verdict == "wrong"
    assert judge("1+1/2+...+1/6", key).read_as == "1 + 1/2 + … + 1/6 = 49/20 = 2.45"
