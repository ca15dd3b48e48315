from datetime import date, timedelta
from random import Random

import pytest

from quizapp.bank.variant import draw
from quizapp.progress.events import Plan
from quizapp.study.coach.agenda import agenda, forecast
from quizapp.study.coach.coach import Reason
from quizapp.study.sittings.question import Question
from quizapp.study.time_spent import seconds_needed
from quizapp.views.plan import PlanError, read_date, read_minutes
from tests.benchmarks.coach_learners import mixed_bank
from tests.study.pupil import Pupil

BANK = mixed_bank()
MONDAY = date(2027, 1, 4)


def ahead(pupil):
    return agenda(pupil.schedule(BANK), BANK)


def practise(pupil, knows=lambda entry: True):
    """Today's practice, and then on to tomorrow."""
    steps = pupil.sit(BANK, knows=knows, minutes=ahead(pupil).minutes_left, seed=pupil.today.day)
    assert ahead(pupil).minutes_left < 2
    pupil.next_evening()
    return steps


@pytest.mark.parametrize("seed", range(3))
def test_each_day_fits_and_the_last_two_bring_no_new_family(seed):
    pupil, random = Pupil(), Random(seed)
    pupil.plan(days=14, minutes=45)
    for days_left in range(14, 0, -1):
        known, day = {each.family for each in pupil.history.attempts}, pupil.today
        assert (ahead(pupil).days_left, ahead(pupil).new == 0) == (days_left, days_left <= 2)
        practise(pupil, lambda _: random.random() < 0.75)
        assert sum(attempt.seconds + 30 for attempt in pupil.history.on_day(day)) <= 45 * 60
        assert days_left > 2 or {each.family for each in pupil.history.attempts} == known
    assert len(pupil.history.by_problem) > 20


def test_single_problems_are_brought_forward_and_spread_over_the_last_days():
    pupil, learnt = Pupil(), [entry._replace(family=None) for entry in BANK[::12]]
    for wait in (2, 11, 0):
        for entry in learnt:
            pupil.answer(entry)
        pupil.next_evening(wait)
    pupil.plan(days=20)
    loads, reviewed = [], []
    for _ in range(21):
        pupil.next_evening(1 if loads else 0)
        loads.append(len(due := agenda(pupil.schedule(learnt), learnt).due))
        reviewed += due
        for entry in due:
            pupil.answer(entry)
    assert sorted(reviewed) == sorted(learnt)
    assert sum(loads[15:20]) == len(learnt)
    assert max(loads) < len(learnt) / 2


def test_the_result_gives_the_date_on_which_the_review_really_comes(learner, clock):
    interview = learner.today + timedelta(5)
    learner.decide(Plan(at=clock(), interview=interview, minutes=None, role=None))
    variant = draw(learner.catalog.problem("core/own-hats"), 0)
    question = Question(learner, variant, "practice", "evening")
    question.submit(variant.answer)
    promised = question.result.next_review
    assert learner.today < promised < interview < learner.schedule().card("core/own-hats").due
    load = forecast(learner.schedule(), learner.available(), (interview - learner.today).days)
    assert {day: reviews for day, reviews in load.items() if reviews} == {promised: 1}


def test_days_off_leave_the_load_the_same_and_are_explained():
    pupil = Pupil()
    pupil.plan(days=40, minutes=30)
    for _ in range(8):
        assert "off," not in ahead(pupil).note
        practise(pupil)
    pupil.next_evening(12)
    today = ahead(pupil)
    put_off = len(pupil.schedule(BANK).reviews(BANK, pupil.today)) - len(today.due)
    assert today.minutes_left == 30
    assert sum(map(seconds_needed, today.due[:-1])) < 10 * 60 <= sum(map(seconds_needed, today.due))
    assert today.note == (
        "After 12 days off, today is still 30 minutes. You will meet fewer new problems, "
        f"and {put_off} reviews must wait."
    )


def test_minutes_left_allow_for_reading_and_never_leave_a_scrap():
    pupil, entry = Pupil(), BANK[0]._replace(par_seconds=120)
    pupil.plan(minutes=9)
    left = []
    for right in (True, False, True):
        pupil.answer(entry, right)
        left.append(ahead(pupil).minutes_left)
    assert left == [6.5, 3, 0]


def test_ordinary_scheduling_resumes_after_the_date():
    pupil = Pupil()
    pupil.plan(days=4, minutes=30)
    for _ in range(5):
        practise(pupil)
    lapsed = ahead(pupil)
    pupil.plan()
    assert lapsed == ahead(pupil)
    assert (lapsed.days_left, lapsed.minutes_left, lapsed.note) == (None, None, "")


def test_someone_who_starts_the_day_before_still_gets_new_problems():
    pupil = Pupil()
    pupil.plan(days=1, minutes=45)
    assert {step.reason for step in practise(pupil)[:8]} == {Reason.NEW}


@pytest.mark.parametrize(
    "text",
    ["2027-02-01", "2027/2/1", "1 Feb", "1feb", " FEB 1 ", "1st of February", "February 1, 2027",
     "Mon 1 Feb 2027", "1-Feb-2027"],
)  # fmt: skip
def test_dates_are_read_as_people_type_them(text):
    assert read_date(text, MONDAY) == date(2027, 2, 1)


@pytest.mark.parametrize(
    ("text", "today", "day"),
    [
        ("tomorrow", MONDAY, date(2027, 1, 5)),
        ("in 3 weeks", MONDAY, date(2027, 1, 25)),
        ("in three weeks", MONDAY, date(2027, 1, 25)),
        ("Twenty-one days", MONDAY, date(2027, 1, 25)),
        ("in a fortnight", MONDAY, date(2027, 1, 18)),
        ("in two weeks' time", MONDAY, date(2027, 1, 18)),
        ("4 jan", MONDAY, MONDAY),
        ("25/02", MONDAY, date(2027, 2, 25)),
        ("2/25/2027", MONDAY, date(2027, 2, 25)),
        ("3/3", MONDAY, date(2027, 3, 3)),
        ("9 Sept", MONDAY, date(2027, 9, 9)),
        ("5 Jan", date(2027, 12, 20), date(2028, 1, 5)),
        ("29 Feb", date(2027, 12, 20), date(2028, 2, 29)),
    ],
)
def test_a_date_with_one_reading_is_taken(text, today, day):
    assert read_date(text, today) == day


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02", "could be 2 January or 1 February"),
        ("01/02/2027", "could be 2 January or 1 February"),
        ("2027-01-03", "3 January 2027 has passed"),
        ("28 Dec", "28 December 2026 has passed"),
        ("2207-02-01", "years away"),
        ("Tue 1 Feb", "is a Monday"),
        ("30 Feb", "not a date"),
        ("01/02/27", "not a date"),
        ("Feb 2027", "not a date"),
        ("2027-02", "not a date"),
        ("45", "not a date"),
        ("", "not a date"),
    ],
)
def test_other_dates_are_refused_with_the_cause(text, cause):
    with pytest.raises(PlanError, match=cause):
        read_date(text, MONDAY)


@pytest.mark.parametrize(
    ("minutes", "texts"),
    [
        (30, ["30", "30 min", "30m", "half an hour", "0.5 h", "thirty minutes"]),
        (45, ["forty-five", "forty five mins"]),
        (60, ["1 hour", "An hour", "one hr", "1h"]),
        (90, ["1.5 hours", "1h30", "1 hour and 30 minutes", "an hour and a half"]),
        (150, ["two and a half hours"]),
    ],
)
def test_the_minutes_may_be_given_in_words_or_hours(minutes, texts):
    assert [read_minutes(text) for text in texts] == [minutes] * len(texts)


@pytest.mark.parametrize("text", ["", "0", "-5", "1.5", "1 30", "25 hours", "hour", "2 days", "²"])
def test_other_minutes_are_refused(text):
    with pytest.raises(PlanError, match="whole number"):
        read_minutes(text)


def test_any_text_gives_a_coming_date_or_a_message():
    random, pieces = Random(0), [*"0129/-. ,²٣", "feb", "2027", "31", "mon", "st", "%d", "9999"]
    days = []
    for _ in range(1500):
        try:
            days.append(read_date("".join(random.choices(pieces, k=random.randint(1, 5))), MONDAY))
        except PlanError as error:
            assert str(error).endswith(".")
    assert min(days) >= MONDAY


def test_the_role_outlasts_the_interview(learner, clock):
    learner.decide(Plan(at=clock(), interview=learner.today - timedelta(1), minutes=30, role="ml"))
    assert learner.track().roles == ("ml",)
