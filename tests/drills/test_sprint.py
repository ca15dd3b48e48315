import json
import re
from collections import Counter
from fractions import Fraction
from itertools import islice
from random import Random

import pytest

from quizapp.bank.catalog import Catalog
from quizapp.study.drills.arithmetic import SUM_KINDS, Sum, deal_sums
from quizapp.study.drills.records import USUAL_FORMATS, Subject, past_sprints
from quizapp.study.learner import Learner
from quizapp.study.sittings.practice import Practice, Request
from quizapp.study.sittings.sprint import Sprint
from quizapp.verdict import Verdict
from quizapp.views.drills import report

SUMS = USUAL_FORMATS[Subject.ARITHMETIC]
PROBLEMS = USUAL_FORMATS[Subject.PROBABILITY]


def sums(seed, count=80):
    return list(islice(deal_sums(Random(seed)), count))


def value_of(side):
    """One side of a sum as it is shown, worked out by Python."""
    code = re.sub(r"[\d./]+", lambda number: f"Fraction('{number[0]}')", side)
    for shown, meant in {"×": "*", "÷": "/", "−": "-", "%": "/100", "of": "*"}.items():
        code = code.replace(shown, meant)
    return eval(code, {"Fraction": Fraction})


def test_every_key_makes_its_sum_true_and_is_marked_right():
    for _, each in sums(0, 1500):
        left, right = each.text.replace("?", each.key).split(" = ")
        assert value_of(left) == value_of(right), each
        assert each.mark(each.key).verdict is Verdict.CORRECT, each
        assert each.mark(str(int(each.value) + 1)).verdict is Verdict.WRONG, each
        assert each.value > 0 and len(each.key.replace(".", "").lstrip("0")) <= 5, each


@pytest.mark.parametrize("seed", range(5))
def test_a_sprint_has_an_even_mix_and_no_repeats(seed):
    kinds = Counter(kind for kind, _ in sums(seed))
    assert kinds.keys() == SUM_KINDS.keys() and set(kinds.values()) == {5, 6}
    assert len({each.text for _, each in sums(seed)}) == 80


PRODUCT = Sum("37 × 43 = ?", Fraction(1591))
QUOTIENT = Sum("7 ÷ 0.8 = ?", Fraction(35, 4))
PERCENT = Sum("3/8 = ?%", Fraction(75, 2))
SIXTHS = Sum("2/3 + 1/2 = ?", Fraction(7, 6), takes_fraction=True)
EIGHTHS = Sum("1/2 − 1/8 = ?", Fraction(3, 8), takes_fraction=True)


@pytest.mark.parametrize(
    ("asked", "verdict", "answers"),
    [
        (PRODUCT, "correct", ["1591", "1,591", "1591.0"]),
        (PRODUCT, "wrong", ["1590", "1600", "1591.1", "-1591"]),
        (PRODUCT, "unreadable", ["37*43", "1600 - 9", "3182/2", "1591 or 1592", "no idea"]),
        (QUOTIENT, "correct", ["8.75", "8,75", "8.750"]),
        (QUOTIENT, "wrong", ["8.8", "9", "87.5"]),
        (QUOTIENT, "unreadable", ["35/4", "7/0.8", "8 3/4", "35 in 4"]),
        (PERCENT, "correct", ["37.5", "37.5%"]),
        (PERCENT, "wrong", ["0.375", "38%"]),
        (PERCENT, "unreadable", ["3/8"]),
        (SIXTHS, "correct", ["7/6", "1 1/6", "1.17", "1.166", "1.1667"]),
        (SIXTHS, "close", ["1.2"]),
        (SIXTHS, "wrong", ["1", "1.18", "1.1669", "6/7", "3/5"]),
        (SIXTHS, "unreadable", ["14/12", "2/3 + 1/2"]),
        (EIGHTHS, "correct", ["3/8", ".375"]),
        (EIGHTHS, "wrong", ["0.38"]),
    ],
)
def test_marking(asked, verdict, answers):
    assert {typed: asked.mark(typed).verdict for typed in answers} == dict.fromkeys(
        answers, verdict
    )


def race(learner, clock, answers, format=SUMS):
    """Each answer is the seconds that it takes, and `right`, `skip` or what is typed."""
    sprint = Sprint(learner, format, seed=1)
    sprint.next()
    for (seconds, typed), (_, asked) in zip(answers, sums(1), strict=False):
        clock.wait(seconds=seconds)
        if typed == "skip":
            sprint.skip()
        else:
            sprint.submit(asked.key if typed == "right" else typed)
    return sprint


def test_an_error_costs_a_mark_and_a_late_answer_does_not_count(learner, clock):
    answers = [(5, "right"), (20, "right"), (5, "right"), (5, "-1"), (5, "skip"), (441, "right")]
    sprint = race(learner, clock, answers)
    summary = sprint.summary()
    assert sprint.turn is None
    assert summary.lines[:2] == [
        "Score 2 of 80: 3 right, 1 wrong, 1 skipped, 75 not reached.",
        "Time ran out, at 96.0 s a question. Finishing takes 6.0 s.",
    ]
    assert summary.sections["Slowest kinds of sum"][0].startswith(sums(1)[1][0])
    assert len(summary.sections["Missed"]) == 2
    [record] = past_sprints(learner.history)
    assert (record.total.score, record.is_complete) == (2, True)


def test_a_pause_stops_the_clock(learner, clock):
    sprint = race(learner, clock, [(10, "right")])
    sprint.pause()
    clock.wait(hours=1)
    sprint.resume()
    assert sprint.seconds_left == 470


def test_each_answer_is_saved_at_once_and_stays_out_of_the_schedule(learner, clock, home):
    race(learner, clock, [(4, "right"), (4, "-1"), (4, "right")])
    with Learner(home, clock) as other:
        [record] = past_sprints(other.history)
        assert (record.total.asked, record.total.score, record.is_complete) == (3, 1, False)
        assert not other.history.attempts and not other.history.streak(other.today)


def test_scores_are_compared_only_between_whole_sprints_of_one_length(learner, clock):
    short = SUMS.resized(2, None)
    race(learner, clock, [(1, "right"), (1, "-1")], short)
    race(learner, clock, [(1, "right")], short).finish()
    race(learner, clock, [(1, "right")] * 3, SUMS.resized(3, None))
    last = race(learner, clock, [(1, "right")] * 2, short)
    assert last.summary().lines[2] == "Before this: 0. This is your best yet."
    _, scores, totals = report(learner.history)["Mental arithmetic, 2 in 1 minute"]
    assert scores.split() == ["0", "2"]
    assert totals.startswith("2 sprints, best 2, 1 stopped early.")


EASY = """
defaults: {difficulty: 1, archetype: puzzle, kind: probability}
problems:
  - {id: third, question: 'One of three?', answer: 1/3}
  - {id: quarter, question: 'One of four?', answer: 1/4}
  - {id: awkward, question: 'A six in four rolls?', answer: 671/1296}
  - {id: hard, question: 'One of five?', answer: 1/5, difficulty: 3}
"""


@pytest.fixture
def easy(learner, write):
    learner.catalog = Catalog([write(EASY)])
    return learner


def test_quick_fire_takes_only_what_fits_the_head_and_only_final_numbers(easy):
    sprint = Sprint(easy, PROBLEMS, seed=0)
    asked = set()
    while turn := sprint.turn or (None if asked else sprint.next()):
        asked.add(turn.prompt.id)
        assert sprint.submit("1 - 2/3").verdict is Verdict.UNREADABLE
        sprint.submit("1/3")
    assert asked == {"my-set/third", "my-set/quarter"}
    assert sprint.summary().lines[0] == "Score 0 of 2: 1 right, 1 wrong."
    assert not easy.history.attempts and easy.next_review("my-set/quarter") is None
    assert easy.history.met() == asked


def test_quick_fire_leaves_out_a_problem_whose_review_is_near(easy):
    practice = Practice(easy, Request([easy.catalog.find("third")]))
    practice.next()
    practice.give_up()
    sprint = Sprint(easy, PROBLEMS)
    assert (sprint.length, sprint.next().prompt.id) == (1, "my-set/quarter")


@pytest.mark.usefixtures("small_bank")
def test_json_lines_and_stats(run, run_json):
    first, second, _ = (each for _, each in sums(7, 3))
    typed = f"{first.key}\n1+1\n-1\nskip\n"
    output = run("sprint", "--questions", 3, "--seed", 7, "--jsonl", typed=typed).stdout
    events = [json.loads(line) for line in output.splitlines()]
    questions = [event for event in events if event["event"] == "question"]
    assert questions[1]["question"] == second.text and questions[1]["waits"]
    assert {"id", "params", "kind", "options", "reason"} <= questions[0].keys()
    verdicts = [event["verdict"] for event in events if event["event"] == "result"]
    assert verdicts == ["unreadable", "correct", "wrong", "gave-up"]
    assert (events[-1]["event"], events[-1]["score"], events[-1]["skipped"]) == ("summary", 0, 1)
    stats = run_json("stats")
    assert (stats["answers"], stats["due"]) == (0, 0)
    assert [(each["right"], each["wrong"]) for each in stats["sprints"]] == [(1, 1)]
    assert "Slowest kinds of sum lately" in run("stats").stdout
