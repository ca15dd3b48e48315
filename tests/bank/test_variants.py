"""Drawing a variant, filling its text, and verifying a problem."""

from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from quizapp.bank.faults import BankError
from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.variant import draw, draw_follow_up, read_pins
from quizapp.bank.verify.problem import check
from quizapp.bank.what_if import sliders


@pytest.fixture
def problem(write):
    def problem(*lines, question="Q?", answer="1"):
        head = ["id: a", "question: |", f"  {question}", *[f"answer: {answer}"] * bool(answer)]
        loaded = ProblemFile(write("- " + "\n  ".join([*head, *lines]) + "\n"))
        assert loaded.faults == []
        return loaded.problems[0]

    return problem


@pytest.mark.parametrize(
    ("template", "asked", "told"),
    [
        ("{{p}} {{q}} {{r}}", "0.10 1/3 5%", None),
        ("{{p + q}} {{n / 2}} {{n^20}}", "13/30 3/2 3486784401", None),
        ("{{p:%}} {{r:decimal}} {{p:fraction}} {{n * 1000:,}}", "10% 0.05 1/10 3,000", None),
        ("{{q:.2f}} {{q:.1%}}", "0.33 33.3%", None),
        ("{{1/8:.2f}} {{-1/8:.2f}} {{-1/800:.1f}}", "0.13 −0.13 0.0", None),
        ("{{q^12}}", "1/531441", "0.000001882"),
        ("{{1/2^15}}", "0.000030517578125", "0.00003052"),
        ("{{q:%}}", "33 1/3%", "33.33%"),
        ('{{"coin" if n == 1 else "coins"}} {{word}} {{data}}', "coins no 1, 2.50", None),
        ("{{data[0:1]}} {{sum(data)}}", "1 7/2", None),
        (r"\frac{{{n}}}{{{n + 1}}} x^{{{n}}}", r"\frac{3}{4} x^{3}", None),
    ],
)
def test_a_question_shows_values_exactly_and_a_solution_briefly(problem, template, asked, told):
    variant = draw(
        problem(
            "params: {p: 0.10, q: 1/3, r: 5%, n: 3}",
            "cases: [{word: no, data: [1, 2.50]}]",
            "solution: |",
            f"  {template}",
            question=template,
        ),
        0,
    )
    assert (variant.question, variant.solution) == (asked, told or asked)


@pytest.mark.parametrize(
    ("written", "key"),
    [("25%", "1/4"), ("5!", "120"), ("3 1/2", "7/2"), ("1 in 6", "1/6"), ("0.1 + 0.2", "3/10")],
)
def test_a_key_may_be_written_as_in_the_answer_box(problem, written, key):
    assert draw(problem(answer=written), 0).key.value == Fraction(key)


def test_draws_are_uniform_over_what_where_allows(problem):
    pairs = problem("params: {a: 1..4, b: 1..4}", "where: a < b")
    drawn = Counter(tuple(draw(pairs, seed).written.values()) for seed in range(1200))
    assert pairs.space.count() == len(drawn) == 6
    assert all(150 < times < 250 for times in drawn.values())


def test_a_rare_variant_is_still_found(problem):
    rare = problem("params: {a: 1..200, b: 1..200}", "where: a == 17 and b == 4")
    assert draw(rare, 1).written == {"a": "17", "b": "4"}


def test_where_can_guard_a_let_that_would_fail(problem):
    guarded = problem("params: {a: 1..3, b: 1..3}", "let: {r: a/(a-b)}", "where: a != b and r > 0")
    assert guarded.space.count() == 3


def test_a_parameter_may_shadow_a_function(problem):
    assert draw(problem("params: {mean: 4, e: 2}", answer="mean^e"), 0).answer == "16"


def test_pinning_one_column_picks_its_row(problem):
    rows = problem("cases: [{n: 4, word: four}, {n: 6, word: six}]", question="{{word}}")
    assert {draw(rows, seed, read_pins(rows, {"n": "6"})).question for seed in range(9)} == {"six"}


def test_a_follow_up_keeps_shared_numbers_unless_they_break_it(problem):
    second = problem("params: {n: 2..9}", "where: n != 5")
    for n, kept in (("4", True), ("5", False), ("12", False)):
        earlier = read_pins(second, {"n": n})
        assert all((draw_follow_up(second, s, earlier).written["n"] == n) == kept for s in range(9))


def test_a_trap_is_dropped_where_it_equals_the_key(problem):
    doubled = problem("params: {n: 2..3}", "traps: [{answer: n^2, why: No.}]", answer="2*n")
    traps = {v.written["n"]: len(v.key.target.traps) for v in (draw(doubled, s) for s in range(9))}
    assert traps == {"2": 0, "3": 1}


@pytest.mark.parametrize(
    ("known", "status"),
    [
        ("2/3", "known"),
        ("0.667", "known"),
        ("66.7%", "known"),
        ("6.67e-1", "known"),
        ("0.666", "disagrees"),
        ("0.6670", "disagrees"),
        ("667/1000", "disagrees"),
        ("1", "disagrees"),
    ],
)
def test_a_known_decimal_matches_to_its_last_digit(problem, known, status):
    lines = ["params: {n: 5..9}", f"known: [{{params: {{n: 3}}, answer: {known}}}]"]
    assert check(problem(*lines, question="{{n}}?", answer="2/n")).status == status


@pytest.mark.parametrize(
    ("lines", "answer", "status"),
    [
        (
            ["model: return die(a) > die(b)"],
            "sum(min(x - 1, b) for x in range(1, a + 1))/a/b",
            "exact",
        ),
        (["model: return die(a) == die(b)"], "1/a", "disagrees"),
        (["model: return uniform(0, a) + uniform(0, b)"], "(a + b)/2", "agrees"),
        (["model: return uniform(0, a) + uniform(0, b)"], "(a + b)/2 * 1.04", "disagrees"),
        (["model: return uniform(0, a)", "tolerance: 9%"], "a/2 * 1.04", "disagrees"),
        (
            ["model: return uniform(0, a)", "tolerance: 9%", "approximate: yes"],
            "a/2 * 1.04",
            "agrees",
        ),
        (["model: return abs(uniform()) < 1e-12"], "1e-12", "inconclusive"),
        ([], "a", "unchecked"),
    ],
)
def test_status(problem, lines, answer, status):
    grid = problem("params: {a: 2..6, b: 2..6}", *lines, question="{{a}}, {{b}}?", answer=answer)
    assert check(grid).status == status


def test_exactly_one_option_must_be_right_in_every_variant(problem):
    options = "options: [{text: Low, why: L., right: n < 3}, {text: High, why: H., right: n > 3}]"
    assert (
        check(problem("params: {n: [2, 4]}", options, question="{{n}}?", answer="")).status
        == "unchecked"
    )
    outcome = check(problem("params: {n: 2..4}", options, question="{{n}}?", answer=""))
    assert (outcome.status, str(outcome.errors[0])) == ("invalid", "0 options are right (with n=3)")


def test_the_sample_set_verifies(run_json):
    reports = run_json("verify", Path(__file__).parent / "my-set.yaml")
    assert reports[0]["status"] == "unchecked"
    assert "kind: probability" in reports[0]["message"]
    assert {report["status"] for report in reports[1:]} <= {"exact", "agrees"}


def test_a_slider_moves_the_other_numbers_only_when_it_must(problem):
    tied = problem("params: {a: 1..4, b: 1..4}", "where: a <= b", answer="a/b")
    start = draw(tied, 0, read_pins(tied, {"a": "2", "b": "3"}))
    up = sliders(start)[0].turned(1)
    assert up.written == {"a": "3", "b": "3"}
    assert sliders(up)[0].turned(1).written == {"a": "4", "b": "4"}
    assert sliders(start)[0].sweep() == ([(1, 1 / 3), (2, 2 / 3), (3, 1)], (2, 2 / 3))
    with pytest.raises(BankError, match="needs a <= b"):
        sliders(start)[0].set_to("9")
