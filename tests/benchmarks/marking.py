"""Reading and judging beside Math-Verify, on the model-labelled answers.

Math-Verify has many settings, so it is measured three ways: on the bare text, where it picks out
a number with a regular expression; on the text as LaTeX, where it parses the line; and leniently,
trying both and rounding to two places. It is given its key already parsed, and its caches are
emptied before each call, since a learner does not type the same answer twice.
"""

import logging
import statistics
import time
from fractions import Fraction
from functools import partial

import math_verify
import sympy
from math_verify import parser as math_verify_parser

from quizapp.marking.formula import MAX_POINTS, FormulaKey, judge_formula
from quizapp.marking.interval import IntervalKey, judge_interval
from quizapp.marking.judge import judge
from quizapp.marking.key import Key, Tolerance
from quizapp.marking.reading.reader import prepare
from tests.marking.cases import load

REPEATS = 3
PEER_TIMEOUT = 1  # seconds
NUMBERS_AT_THE_LIMITS = [
    "9^9^9",
    "9" * 10_000,
    "+".join(["3000!"] * 60),
    "+".join(["C(33000,16500)"] * 25),
    "+".join(f"1/{n}^1200" for n in (3, 7, 11, 13, 17, 19, 23)),
    "log(3^20000/7^11000)/2e + 1,000% + 1.000 + 1e-3",
    "(" * 99 + "1" + ")" * 99,
    "1e" + "9" * 9000,
    "floor(sum(ln(k), k=1..500) - ln(500!))",
    "C(20000,10000) + 1,000/2e",
    "9" * 10_000 + "/" + "7" * 10_000 + " + 1,000/2e + log 2",
    "1 + 2 + ... + 4500",
    "1 + 1/2 + ... + 1/4000",
    "1 + 1/2 + 1/3 + ...",
    "sum(Phi(k/1000), k=1..4000)",
    "sum(sqrt(k) ln(k), k=1..4000)/2e + 1,000",
    "sum(C(20000,k), k=9990..10010)",
    "+".join(["(1+2+...+9)"] * 19),
    "1 " + "orders per 1,000 " * 4,
]
FORMULAS_AT_THE_LIMITS = [
    "+".join(["n/(n+1)"] * 24),
    "+".join(["sqrt(n)e^-n"] * 21),
    "+".join(["Phi(1/n)"] * 27),
    "+".join(["sin(n pi)"] * 30),
    "sum(sum(1/(i+j+n), i=1..n), j=1..n)",
    "sum(C(n,k)(1/3)^k(2/3)^(n-k), k=0..n)/2n",
    "sum(k^n, k=1..n^3)",
    "C(500n,250n)",
    "(50n)!/(49n)!",
    "n^n^n",
    "+".join(["(1/n+1/(n+1)+...+1/(2n))"] * 7),
    "sum " * 60 + "k=1 to " * 30,
    "n" * 199,
]
INTERVALS_AT_THE_LIMITS = [
    "[" + ",".join(["100"] * 200) + "]",
    "-".join(["3000!"] * 40),
    "1+2+...+7000 ± 1+1/2+...+1/4000",
    f"[{'8' * 10_000}, {'9' * 10_000}]",
]


def ours(case):
    return judge(case.typed, case.key).verdict == "correct"


def peer(case, *, wrappers, places=6):
    value = case.key.value
    gold = sympy.Float(value) if isinstance(value, float) else sympy.Rational(value)
    for wrapper in wrappers:
        answer = math_verify.parse(wrapper.format(case.typed), parsing_timeout=PEER_TIMEOUT)
        if math_verify.verify(gold, answer, float_rounding=places, timeout_seconds=PEER_TIMEOUT):
            return True
    return False


def forget_parses():
    math_verify_parser.parse_latex_cached.cache_clear()
    math_verify_parser.parse_expr_cached.cache_clear()
    math_verify_parser.extract_latex.cache_clear()


def measure(mark, case):
    """Whether the answer was accepted, and the least CPU time of a few tries in milliseconds."""
    times = []
    while len(times) < REPEATS and sum(times) < 200:
        forget_parses()
        start = time.process_time()
        accepted = mark(case)
        times.append(1000 * (time.process_time() - start))
    return accepted, min(times)


def share(results, cases, is_counted):
    counted = [accepted for (accepted, _), c in zip(results, cases, strict=True) if is_counted(c)]
    return sum(counted) / len(counted)


def at_the_limits():
    points = tuple({"n": n} for n in range(1, MAX_POINTS + 1))
    values = tuple(Fraction(n, n + 1) for n in range(1, MAX_POINTS + 1))
    # Everything is inside this tolerance, so no formula is dropped early for being wrong.
    formula = FormulaKey(points, values, tolerance=Tolerance(Fraction(10**10_000), relative=False))
    kinds = {
        "numbers": (partial(judge, key=Key(Fraction(1, 3), "number")), NUMBERS_AT_THE_LIMITS),
        "formulas": (partial(judge_formula, key=formula), FORMULAS_AT_THE_LIMITS),
        "intervals": (partial(judge_interval, key=IntervalKey(1, 2)), INTERVALS_AT_THE_LIMITS),
    }
    usual = measure(kinds["formulas"][0], "1 - 1/(n+1)")[1]
    print(f"A right formula at {MAX_POINTS} points: {usual:.1f} ms")
    for name, (mark, inputs) in kinds.items():
        worst, typed = max((measure(mark, typed)[1], typed) for typed in inputs)
        print(f"Slowest of {len(inputs)} {name} at the limits: {worst:.1f} ms, for {typed[:30]}")


def main():
    logging.disable()
    start = time.process_time()
    prepare()
    print(f"Building the parser, once: {1000 * (time.process_time() - start):.0f} ms")

    cases = load("common_answers.tsv")
    markers = {
        "quizapp": ours,
        "Math-Verify, bare": partial(peer, wrappers=["{}"]),
        "Math-Verify, LaTeX": partial(peer, wrappers=["${}$"]),
        "Math-Verify, lenient": partial(peer, wrappers=["${}$", "{}"], places=2),
    }
    print(
        f"{len(cases)} answers{'median ms':>21}{'ratio':>8}{'worst ms':>10}{'right':>8}{'wrong':>8}"
    )
    base = None
    for name, mark in markers.items():
        mark(cases[0])
        results = [measure(mark, case) for case in cases]
        times = [milliseconds for _, milliseconds in results]
        median = statistics.median(times)
        base = base or median
        right = share(results, cases, lambda case: case.verdicts == ["correct"])
        wrong = share(results, cases, lambda case: "correct" not in case.verdicts)
        print(
            f"{name:22}{median:10.3f}{median / base:7.1f}×{max(times):10.1f}"
            f"{right:8.0%}{wrong:8.0%}"
        )
    print("right, wrong: the share accepted of answers that must be, and must not be, correct")
    at_the_limits()
    print("Targets: a ratio of 10× or more, and no case over 50 ms")


if __name__ == "__main__":
    main()
