"""Problems in parts, and the other newer forms, in practice and in mocks."""

import json

import pytest

from quizapp.bank.catalog import Catalog
from quizapp.progress.events import MockStart
from quizapp.study.rating import Rating
from quizapp.study.sittings.mocks.mock import Mock
from quizapp.study.sittings.practice import Practice, Request
from quizapp.study.sittings.rules import Action
from quizapp.text.render import to_plain
from quizapp.views.results import feedback_from_log, feedback_on_result
from quizapp.views.turns import question_text
from tests.bank.test_forms import FORMS


@pytest.fixture
def learner(learner):
    learner.catalog = Catalog([FORMS])
    return learner


def practise(learner, name):
    sitting = Practice(learner, Request([learner.catalog.find(name)], seed=0))
    sitting.next()
    return sitting


def mock_of(learner, *names):
    problems = tuple(f"forms/{name}" for name in names)
    learner.record(MockStart(at=learner.now(), minutes=10, role=None, problems=problems, seed=0))
    return resumed(learner)


def resumed(learner):
    mock = Mock.unfinished(learner)
    mock.next()
    return mock


def answer(sitting, *rights):
    for is_right in rights:
        key = sitting.turn.asked.key
        wrong = next((o.label for o in key.options if o.label != key.answer), "0.77")
        assert sitting.submit(key.answer if is_right else wrong) is None


def shown(sitting):
    return to_plain(question_text(sitting, sitting.turn))


@pytest.mark.parametrize(
    ("rights", "verdict", "rating", "credit"),
    [
        ((True, True, True), "correct", Rating.GOOD, 1),
        ((False, True, True), "close", Rating.HARD, 2 / 3),
        ((True, False, False), "wrong", Rating.AGAIN, 1 / 3),
    ],
)
def test_parts_are_scheduled_as_one_with_partial_credit(learner, rights, verdict, rating, credit):
    answer(practise(learner, "parts"), *rights)
    [logged] = learner.answers(learner.history.attempts)
    assert (logged.verdict, logged.rating, logged.credit) == (verdict, rating, credit)
    assert tuple(part.verdict == "correct" for part in logged.parts) == rights


def test_the_stem_and_true_answers_stay_in_view_and_later_parts_do_not(learner):
    sitting = practise(learner, "parts")
    key = sitting.turn.asked.answer
    assert "order of the tosses" not in shown(sitting)
    answer(sitting, False)
    for text in ("A fair coin", f"✗ You said 0.77. Answer: {key}", "Part 2 of 3"):
        assert text in shown(sitting)


def test_each_part_may_be_close_once(learner):
    sitting = practise(learner, "parts")
    rough = f"{float(sitting.turn.asked.key.value) * 1.01:.5f}"
    assert sitting.submit("1/").verdict == "unreadable"
    assert sitting.submit(rough).verdict == "close"
    answer(sitting, True, True, True)
    assert sitting.turn.result.is_correct


def test_giving_up_costs_one_part_and_is_no_typo(learner):
    sitting = practise(learner, "parts")
    sitting.give_up()
    assert not sitting.can(Action.UNDO)
    answer(sitting, True, True)
    assert sitting.turn.result.answer.credit == 2 / 3


def test_undo_after_the_result_reopens_only_the_last_part(learner):
    sitting = practise(learner, "parts")
    answer(sitting, True, True, False)
    sitting.undo()
    assert (learner.history.attempts, sitting.turn.parts.number) == ([], 3)
    answer(sitting, True)
    assert [attempt.verdict for attempt in learner.history.attempts] == ["correct"]


def test_a_mock_resumes_at_the_next_part_with_its_time_spent(learner, clock):
    mock = mock_of(learner, "parts", "interval")
    clock.wait(seconds=100)
    answer(mock, False)
    clock.wait(hours=5)
    mock = resumed(learner)
    assert (mock.turn.parts.number, mock.seconds_left) == (2, 500)
    assert mock.turn.variant.parts[0].answer in shown(mock)
    assert "✗" not in shown(mock)
    answer(mock, True, True, True)
    parts, interval = mock.summary().results
    assert [part.verdict for part in parts.parts] == ["wrong", "correct", "correct"]
    assert (parts.verdict, parts.answer.seconds, interval.verdict) == ("close", 100, "correct")


@pytest.mark.parametrize("ending", ["time", "finish"])
def test_the_parts_answered_count_when_a_mock_ends_midway(learner, clock, ending):
    mock = mock_of(learner, "parts")
    clock.wait(minutes=11 if ending == "time" else 1)
    answer(mock, True)
    if ending == "finish":
        mock.finish()
    assert mock.turn is None
    assert [result.answer.credit for result in mock.summary().results] == [1 / 3]


def test_every_form_can_be_sat_in_a_mock(learner):
    mock = mock_of(learner, "formula", "select", "shortcut", "card")
    answer(mock, True, True, True)
    mock.turn.reveal("my notes")
    mock.submit("y")
    assert [result.verdict for result in mock.summary().results] == ["correct"] * 4


def test_notes_and_missed_points_are_in_the_result_and_the_log(learner):
    sitting = practise(learner, "spoken")
    sitting.turn.reveal(r"*both* sorts, $x$ \(y\)")
    sitting.submit("1")
    result = sitting.turn.result
    for feedback, heading in (
        (feedback_on_result(result, learner.today), "You missed"),
        (feedback_from_log(result.answer), "What was left out"),
    ):
        sections = dict(feedback.solution)
        assert to_plain(sections["Your notes"]) == r"*both* sorts, $x$ \(y\)"
        assert sections[heading] == "- It balances what you did not.\n- It justifies the test."


def test_a_draft_is_not_asked_even_by_name(learner):
    sitting = practise(learner, "draft")
    assert sitting.turn is None
    assert sitting.take_notices() == ["Left out 1 draft, since drafts are not asked."]


def test_json_lines_number_the_parts(run, small_bank):
    arguments = "practice", FORMS, "--problem", "parts", "--seed", 0, "--jsonl"
    output = run(*arguments, typed="0.77\nIt does not\nn/2\nquit\n").stdout
    objects = [json.loads(line) for line in output.splitlines()]
    asked = [(o["part"], o["kind"]) for o in objects if o["event"] == "question"]
    assert asked[:3] == [(1, "probability"), (2, "choice"), (3, "number")]
    results = [(o.get("part"), o["verdict"]) for o in objects if o["event"] == "result"]
    assert results == [(1, "wrong"), (2, "correct"), (3, "correct"), (None, "close")]


CASE = """
- id: case
  question: Two sums.
  parts:
    - {question: "1 + 1?", answer: 2}
    - {question: "2 + 2?", answer: 4}
    - {question: "3 + 3?", answer: 6}
"""


@pytest.mark.parametrize("options", [(), ("--seed", 10**30)])
def test_practice_resumes_parts_until_they_are_finished_or_edited(run, write, small_bank, options):
    def parts_asked(*lines):
        typed = "".join(f"{line}\n" for line in lines)
        output = run("practice", path, "--jsonl", *options, typed=typed).stdout
        objects = map(json.loads, output.splitlines())
        return [each["part"] for each in objects if each["event"] == "question"]

    path = write(CASE)
    assert parts_asked("2") == [1, 2]
    assert parts_asked("4") == [2, 3]
    assert parts_asked("undo") == [3, 2]
    assert parts_asked("4", "6") == [2, 3]
    assert parts_asked("2", "4") == [1, 2, 3]
    path = write(CASE.replace('2 + 2?", answer: 4', '2 + 3?", answer: 5'))
    assert parts_asked() == [2]
