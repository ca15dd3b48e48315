"""Practice, mocks and the spot drill as plain lines."""

import re

import pytest

from quizapp.plain.consoles import TextConsole
from quizapp.plain.loop import LineDriver
from quizapp.progress.events import Answer
from quizapp.progress.log import Log
from quizapp.study.sittings.practice import Practice, Request
from tests.study.answers import miss
from tests.typist import Typist

pytestmark = pytest.mark.usefixtures("small_bank")


@pytest.fixture
def practise(run):
    def practise(problem, *lines):
        typed = "".join(f"{line}\n" for line in lines)
        result = run("practice", "--plain", "--problem", problem, "--seed", 0, typed=typed)
        assert result.exit_code == 0
        return result.stdout

    return practise


@pytest.fixture
def logged(home):
    def logged():
        with Log(home) as log:
            return [event for _, event in log.events() if isinstance(event, Answer)]

    return logged


@pytest.fixture
def type_(monkeypatch, clock):
    return lambda lines: monkeypatch.setattr("sys.stdin", Typist(lines, clock))


def test_the_title_and_tags_come_only_after_the_answer(practise, run_json):
    key = run_json("show", "any-six")["answer"]
    before, after = practise("any-six", "hint", key).split("Correct.")
    assert "Count the ways to fail." in before
    assert "A six at last" not in before
    assert "complement" not in before
    for part in ("A six at last", "complement", "In 30 seconds", "Sanity check", "Next review"):
        assert part in after


def test_input_that_ends_early_records_nothing(practise, logged):
    assert "E[X]" in practise("losing-bet", "", "1/2 or 1/3")
    assert logged() == []


def test_a_miss_is_named_and_returns_with_new_numbers(practise, logged, run_json):
    rolls = run_json("show", "any-six")["params"]["rolls"]
    said = practise("any-six", f"{rolls}/6", "give up")
    assert f"Wrong. Read as {rolls}/6" in said
    assert "That is the expected number of sixes." in said
    first, second = logged()
    assert (first.mistake, first.rating, second.verdict) == ("overlap counted twice", 1, "gave-up")
    assert first.params != second.params


def test_undo_withdraws_a_typo(practise, run_json):
    assert "1 of 1 correct" in practise("losing-bet", "-12", "undo", "-1/2")
    assert run_json("stats")["answers"] == 1


def test_a_wrong_option_says_why(practise, run_json, logged):
    options = run_json("show", "p-value")["options"]
    letter = next(option["letter"] for option in options if "null has" in option["text"])
    said = practise("p-value", "Z", letter.lower())
    assert "Give one letter, from A to C." in said
    assert "That needs a prior." in said
    assert logged()[0].mistake == "p-value misread"


@pytest.mark.parametrize(("ticked", "rating"), [("all", 3), ("1, 3", 2), ("2", 1), ("none", 1)])
def test_an_explanation_is_rated_by_the_points_covered(practise, logged, ticked, rating):
    before, after = practise("overfitting", "", "9", ticked).split("Then press Enter.")[:2]
    assert "Noise is fitted." not in before
    assert "Noise is fitted." in after
    assert logged()[0].rating == rating


def test_flags_keep_the_numbers_and_suspension_can_be_undone(practise, run, run_json):
    practise("any-six", "flag Is the die fair?", "suspend")
    listed = run_json("flags")
    [flag] = listed["flags"]
    assert (flag["id"], flag["note"]) == ("core/any-six", "Is the die fair?")
    assert flag["params"] == {"rolls": str(run_json("show", "any-six")["params"]["rolls"])}
    assert listed["suspended"] == ["core/any-six"]
    assert run("practice", "--plain", "--topic", "counting", typed="").exit_code == 1
    run("unsuspend", "any-six")
    assert run("practice", "--plain", "--topic", "counting", typed="").exit_code == 0


def test_an_interrupted_mock_resumes_and_tells_nothing_until_the_end(run, logged):
    begun = run("mock", "--plain", "--seed", 1, typed="steps\nskip\nskip\n").stdout
    assert not any(word in begun for word in ("Unsolved", "Answer:", "Step 1"))
    assert "`quizapp mock` resumes it." in begun
    resumed = run("mock", "--plain", typed="skip\n" * 9).stdout
    assert "question 3 of 8" in resumed
    assert "0 of 7 correct, 7 unsolved. Score 0%.\nSpoken, by your own marking: 0 of 1." in resumed
    assert len({answer.problem for answer in logged()}) == len(logged()) == 8


def test_spotting_accepts_any_pattern_that_works_and_solves_nothing(run, run_json):
    said = run("spot", "--plain", "--pattern", "first-step", typed="eight\nmartingale\n").stdout
    assert "1 of 1 patterns named" in said
    said = run("spot", "--plain", "--topic", "counting", typed="5\n").stdout
    assert "Any one of several rolls will do." in said
    assert "complement taken for bayes" in said
    assert run_json("stats")["answers"] == 0


def test_a_pause_stops_the_sittings_clock_as_well_as_the_questions(learner, clock, type_, capsys):
    practice = Practice(learner, Request([learner.catalog.find("own-hats")], minutes=10))
    type_([(30, "pause"), (11 * 60, ""), (30, "-1")])
    LineDriver(practice, TextConsole()).run()
    assert "Second try" in capsys.readouterr().out
    assert (practice.seconds_left, learner.history.attempts[0].seconds) == (540, 60)


def test_a_timed_practice_ends_at_zero(learner, type_, capsys):
    type_([(11 * 60, "-1"), (0, "-1")])
    practice = Practice(learner, Request([learner.catalog.find("own-hats")], minutes=10))
    LineDriver(practice, TextConsole()).run()
    said = capsys.readouterr().out
    assert "0 of 1 correct" in said
    assert "Second try" not in said


def test_a_problem_missed_three_times_is_shown_worked(learner, type_, capsys):
    for _ in range(3):
        miss(learner, "any-six")
    type_([])
    LineDriver(Practice(learner, Request([learner.catalog.find("any-six")])), TextConsole()).run()
    example, question = capsys.readouterr().out.split("Question 1")
    assert "A worked example to study" in example
    assert "Derivation: No six has probability" in example
    assert "Derivation" not in question


def test_an_undo_comes_back_to_the_question_that_it_interrupted(run, logged):
    problems = ("--problem", "own-hats", "--problem", "first-head")
    said = run("practice", "--plain", *problems, typed="-1\nundo\nundo\n-2\n-3\n").stdout
    first, second, first_again, second_again, _ = re.findall(r".*on average\?", said)
    assert (first_again, second_again) == (first, second)
    assert "There is no answer to undo." in said
    assert [answer.typed for answer in logged()] == ["-1", "-2", "-3"]


def test_the_right_options_reason_is_given_by_show_and_after_a_miss(run, practise):
    assert "By definition." in run("show", "p-value").stdout
    assert "By definition." in practise("p-value", "give up")


def test_a_mistake_is_called_by_its_name_only_if_it_has_one(run, practise, write):
    write(
        """
        - id: a
          question: Q?
          answer: 1
          traps:
            - {answer: 20, name: counts each of the pairs once in either order, why: Halve it.}
            - {answer: 30, why: Too many}
        """,
        "home/sets/x.yaml",
    )
    named = "Counts each of the pairs once in either order. Halve it."
    assert named in run("check", "x/a", "20").stdout
    assert named in practise("x/a", "20")
    assert run("check", "x/a", "30").stdout == "Wrong. Read as 30. Too many\n"


def test_the_flag_command_keeps_the_variant_that_it_names(run, run_json):
    assert run("flag", "any-six", "Too easy", "--param", "rolls=3").exit_code == 0
    [flag] = run_json("flags")["flags"]
    assert (flag["id"], flag["note"], flag["params"]) == (
        "core/any-six",
        "Too easy",
        {"rolls": "3"},
    )
    assert run("flag", "no-such-problem").exit_code == 1
