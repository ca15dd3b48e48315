"""Being walked through a problem, by JSON lines."""

import json

import pytest

from quizapp.progress.events import StepAnswer
from quizapp.study.learner import Learner

SET = """
- id: six
  kind: probability
  topic: dice
  difficulty: 3
  question: What is the chance of a six in two rolls?
  answer: 11/36
  steps:
    - {question: "And of none?", answer: 25/36, why: They multiply., topic: independence}
    - {question: "So of at least one?", answer: 11/36, why: It is the rest.}
- id: one-roll
  topic: dice
  difficulty: 1
  question: What is the chance of a six?
  answer: 1/6
"""


@pytest.fixture
def sit(run, write, small_bank):
    run("add", write(SET))

    def sit(*lines, problems=("six",)):
        chosen = [part for name in problems for part in ("--problem", name)]
        said = run("practice", "--jsonl", *chosen, typed="".join(f"{each}\n" for each in lines))
        return [json.loads(line) for line in said.stdout.splitlines()]

    return sit


def asked(events):
    return [
        each.get("step") or each["id"].partition("/")[2]
        if each["event"] == "question"
        else "taught"
        for each in events
        if each["event"] in ("question", "example", "lesson")
    ]


def test_on_a_question_it_counts_as_help_and_a_failed_step_names_its_lesson(sit, home):
    events = sit("steps", "1/2", "11/36")
    assert asked(events) == ["six", 1, 2]
    first, _, whole = [each for each in events if each["event"] == "result"]
    assert (first["verdict"], first["lesson"]) == ("wrong", "independence")
    assert "They multiply. See the lesson independence." in first["text"].replace("`", "")
    assert (whole["verdict"], "1 of 2 steps right" in whole["text"]) == ("correct", True)
    with Learner(home) as learner:
        [attempt] = learner.history.attempts
        steps = [(e.number, e.step.verdict, e.topic) for e in learner.history.events(StepAnswer)]
    assert (attempt.hints, attempt.is_unaided) == (1, False)
    assert steps == [(1, "wrong", "independence"), (2, "correct", "dice")]


def test_after_a_miss_it_only_teaches_and_the_second_try_still_comes(sit, run_json):
    events = sit("1/2", "last steps", "25/36", "11/36", "11/36")
    assert asked(events) == ["six", "six", 1, 2, "six"]
    assert "1 of 2 correct" in events[-1]["text"]
    assert run_json("stats")["answers"] == 2


def test_each_miss_brings_something_different(sit):
    assert asked(sit(*["1/2"] * 4)) == ["six", "six", 1, 2]
    assert asked(sit(*["1/2"] * 2))[:3] == ["six", "taught", "one-roll"]


@pytest.mark.parametrize(("kind", "follows"), [("number", True), ("probability", False)])
def test_the_easier_problem_is_of_a_kind_that_was_asked_for(sit, run, kind, follows):
    sit(*["1/2"] * 4)
    filters = ["--problem", "six", "--kind", "probability", "--kind", kind]
    said = run("practice", "--jsonl", *filters, typed="1/2\n" * 2)
    events = asked(map(json.loads, said.stdout.splitlines()))
    assert (events[:2], "one-roll" in events) == (["six", "taught"], follows)


def test_steps_put_off_by_quitting_come_first_next_time(sit):
    sit("1/2", "1/2")
    assert asked(sit("25/36", "11/36")) == [1, 2, "six"]


def test_quitting_between_steps_scores_nothing_as_the_pause_says(sit, run_json):
    events = sit("steps", "25/36", "pause", "quit")
    assert any("this problem is not scored" in each["text"] for each in events)
    assert run_json("stats")["answers"] == 0


def test_a_question_with_no_steps_says_so(sit):
    said = [each["text"] for each in sit("steps", "last steps", problems=["one-roll"])]
    assert "This question has no steps." in said
    assert "The last question was not a miss that has steps." in said
