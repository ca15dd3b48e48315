"""What `verify` catches, and what it says about how much it compared."""

from pathlib import Path
from textwrap import indent

import pytest

from quizapp.bank.answers.formula import FormulaInSymbols
from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.variant import draw
from quizapp.bank.verify.problem import check
from quizapp.bank.verify.sampling import sample_variants

LITTLE = 1  # an allowance that leaves only the variants that are always compared


@pytest.fixture
def file_of(write):
    return lambda *lines: write("- id: a\n" + indent("\n".join(lines), "  "))


@pytest.fixture
def verified(file_of, run_json):
    return lambda *lines: run_json("verify", file_of(*lines))[0]


@pytest.fixture
def problem(file_of):
    def problem(*lines):
        loaded = ProblemFile(file_of(*lines))
        assert loaded.faults == []
        return loaded.problems[0]

    return problem


def test_each_wrong_key_is_refused_and_not_installed(run, run_json, small_bank):
    path = Path(__file__).with_name("wrong-keys.yaml")
    statuses = {report["id"].split("/")[1]: report["status"] for report in run_json("verify", path)}
    assert statuses.pop("never-shown") == "invalid"
    assert list(statuses.values()) == ["disagrees"] * 4
    assert run("add", path).exit_code == 1


def test_a_small_set_has_every_variant_compared(verified):
    report = verified(
        "params: {a: 2..21, b: 2..21}",
        "where: a != b",
        "question: '{{a}}, {{b}}?'",
        "answer: (a + b)/2 + 1",
        "model: return die(a) + die(b)",
    )
    assert (report["status"], report["checked"], report["variants"]) == ("exact", 380, 380)
    assert report["message"].endswith("380 of 380 variants compared with a model")


@pytest.mark.parametrize("value", range(1, 13))
def test_a_simulated_key_that_is_slightly_wrong_at_one_value_is_caught(verified, value):
    report = verified(
        "params: {n: 1..12}",
        "question: '{{n}}?'",
        f"answer: n * (1.03 if n == {value} else 1)",
        "model: return exponential(1 / n)",
    )
    assert report["status"] == "disagrees"
    assert f"(with n={value})" in report["message"]
    assert f"{report['checked']} of 12 variants compared" in report["message"]


@pytest.mark.parametrize(
    "where_wrong", ["a == 37", "b == 58", "a == b", "b == c", "a == 1 and c == 10^6", "c == 1"]
)
def test_a_huge_space_has_its_values_extremes_and_equal_values_compared(problem, where_wrong):
    huge = problem(
        "params: {a: 1..60, b: 11..70, c: 1..1000000}",
        "question: '{{a}}, {{b}}, {{c}}?'",
        f"answer: a + b + c + (1 if {where_wrong} else 1/2)",
        "model: return a + b + c + flip()",
    )
    assert check(huge, LITTLE).status == "disagrees"


def test_a_partial_comparison_says_so(problem):
    huge = problem(
        "params: {a: 1..30, b: 1..30, c: 1..30}",
        "question: '{{a}}, {{b}}, {{c}}?'",
        "answer: a + b + c + 1/2",
        "model: return a + b + c + flip()",
    )
    outcome = check(huge, LITTLE)
    assert 30 <= outcome.checked < 100
    assert f"; {outcome.checked} of 27,000 variants compared" in outcome.message


def test_variants_that_were_only_screened_are_not_passed_off_as_precise(problem):
    rare = problem(
        "params: {n: 20..39}",
        "question: '{{n}}?'",
        "answer: 1/n",
        "model: return abs(uniform()) < 1/n",
    )
    assert "20 of 20 variants compared with a model, 16 of them only to within" in (
        check(rare, LITTLE).message
    )
    assert check(rare).message.endswith("20 of 20 variants compared with a model")


def test_variants_with_the_same_model_inputs_share_one_comparison(problem):
    shared = problem(
        "params: {n: 2..4, colour: 1..60}",
        "question: '{{n}}, {{colour}}?'",
        "answer: 1/n",
        "model: return die(n) == 1",
    )
    assert check(shared, LITTLE).checked == 180


def test_a_right_key_is_not_flagged_in_any_of_many_variants(problem):
    skewed = problem(
        "params: {n: 1..40}", "question: '{{n}}?'", "answer: n", "model: return gamma(n, 1)"
    )
    assert {check(skewed, seed=seed).status for seed in range(5)} == {"agrees"}


def test_the_leading_variants_include_mixed_corners_and_every_row(problem):
    def leading(*lines):
        sample = sample_variants(problem("question: Q?", "answer: 1", *lines).space, 200)
        return [tuple(p.value for p in each.values()) for each in sample.variants[: sample.leading]]

    assert {(1, 9), (9, 1)} <= set(leading("params: {a: 1..9, b: 1..9}"))
    rows = leading("params: {a: 1..9}", "cases: [{w: u}, {w: v}, {w: x}, {w: y}, {w: z}]")
    assert {row[0] for row in rows} == set("uvxyz")


OPTIONS = "options: [{text: Low, right: n < 5}, {text: High, right: n >= 5}]"
PARTS = "parts: [{question: 'First%s?', answer: n}, {question: 'Second%s?', answer: 2 * n}]"


@pytest.mark.parametrize(
    ("lines", "is_fault"),
    [
        (["question: Q?", "answer: n"], True),
        (["question: Q?", "answer: n - n"], False),
        (["question: '{{n / 100:.1f}}?'", "answer: n / 100"], True),
        (["question: Q?", "answer: [n, 2 * n]"], True),
        (["question: Q?", OPTIONS], True),
        (["question: '{{n}}?'", OPTIONS], False),
        (["question: Q?", "options: [{text: '{{n}}', right: true}, {text: '{{9 - n}}'}]"], True),
        (["question: '{{n}}?'", "symbols: [n]", "answer: n + 1"], False),
        (["question: Q.", PARTS % (" {{n}}", "")], False),
        (["question: Q.", PARTS % ("", " {{n}}")], True),
    ],
)
def test_one_question_may_not_have_two_keys(verified, lines, is_fault):
    report = verified("params: {n: 1..9}", *lines)
    assert (report["status"] == "invalid") == is_fault
    assert ("reads the same" in report["message"]) == is_fault


def test_a_parameter_left_out_of_the_question_is_found_in_a_huge_space(problem):
    hidden = problem(
        "params: {a: 1..1000000, b: 1..1000000, c: 1..1000000}",
        "question: '{{a}}, {{b}}?'",
        "answer: a + b + c",
    )
    assert "Show {{c}}" in check(hidden, LITTLE).errors[0].remedy


def test_each_part_and_step_answers_to_its_own_model(verified):
    right = "{question: A?, answer: 7/2, model: return die()}"
    wrong = "{question: B?, answer: 3, model: return die()}"
    assert verified("question: Q.", f"parts: [{right}, {right}]")["status"] == "exact"
    assert (
        "part 2: the formula" in verified("question: Q.", f"parts: [{right}, {wrong}]")["message"]
    )
    bare = verified("question: Q.", f"parts: [{right}, {{question: B?, answer: 3}}]")
    assert bare["status"] == "unchecked"
    steps = f"steps: [{wrong[:-1]}, why: W.}}, {right[:-1]}, why: W.}}]"
    assert "step 1: the formula" in verified("question: Q?", "answer: 7/2", steps)["message"]


def test_a_model_that_cuts_its_story_short_can_say_so_without_changing_the_question(problem):
    cut_short = "model: |\n  n = 1\n  while n < 20 and flip():\n      n += 1\n  return n"
    lines = "question: Q?", cut_short, "model_tolerance: 0.01%"
    assert check(problem("answer: 2", *lines[:2])).status == "disagrees"
    assert check(problem("answer: 2", *lines)).status == "agrees"
    assert check(problem("answer: 2.001", *lines)).status == "disagrees"
    assert draw(problem("answer: 2", *lines), 0).as_asked == "Q?"


def test_a_repeated_fault_is_said_once_with_its_count(run, run_json, write):
    cards = "".join(f"- {{id: c{n}, question: Q?, answer: 1, deck: x}}\n" for n in range(200))
    path = write(cards + "- {id: other, question: Q?, answer: 1/}\n")
    lines = run("verify", path).stdout.splitlines()
    assert len(lines) < 20
    assert sum("200 times" in line and "line 2 (my-set/c1)" in line for line in lines) == 1
    assert lines[-1] == "201 invalid"
    assert len(run_json("verify", path)) == 201


def test_a_formula_is_marked_once_for_each_key_and_not_for_each_value_of_its_symbols(
    problem, monkeypatch
):
    marked = []
    monkeypatch.setattr(FormulaInSymbols, "check", lambda key: marked.append(key.answer))
    lines = "params: {n: 1..8, k: [2, 3]}", "symbols: [n]", "question: Give {{k}} times {{n}}."
    check(problem(*lines, "answer: k * n"))
    assert len(marked) == len(set(marked)) == 2
