"""Families are reviewed through stories not yet seen; cards and lone problems one by one."""

from random import Random

import pytest

from quizapp.bank.topics import Topic
from quizapp.study.coach.agenda import agenda, forecast
from quizapp.study.coach.coach import Reason
from quizapp.study.time_spent import seconds_needed
from tests.benchmarks.coach_learners import mixed_bank, problem
from tests.study.pupil import Pupil

EASY, MIDDLE, HARD = FAMILY = [problem(n, "bayes", n + 2) for n in range(3)]


def test_a_first_sight_success_sends_the_family_far_out_to_a_sibling():
    pupil = Pupil()
    pupil.answer(MIDDLE)
    days, entry = pupil.next_review(FAMILY, MIDDLE)
    assert days >= 14
    assert entry != MIDDLE


def test_a_hinted_success_comes_back_soon():
    pupil = Pupil()
    pupil.answer(MIDDLE, hints=1, rating=2)
    assert pupil.next_review(FAMILY, MIDDLE)[0] <= 3


def test_a_miss_returns_until_it_is_solved_and_then_a_sibling_does():
    pupil = Pupil()
    for _ in range(2):
        pupil.answer(MIDDLE, right=False)
        assert pupil.next_review(FAMILY, MIDDLE) == (1, MIDDLE)
        pupil.next_evening()
    assert pupil.sit(FAMILY, 1) == [(MIDDLE, Reason.REVIEW)]
    days, sibling = pupil.next_review(FAMILY, MIDDLE)
    pupil.next_evening(days)
    assert sibling != MIDDLE
    assert pupil.sit(FAMILY, 1) == [(sibling, Reason.REVIEW)]


def test_a_miss_mended_on_the_same_day_brings_an_easier_sibling_in_three_days():
    pupil = Pupil()
    pupil.answer(MIDDLE, right=False)
    pupil.answer(MIDDLE)
    assert pupil.next_review(FAMILY, MIDDLE) == (3, EASY)


@pytest.mark.parametrize(("hints", "rating", "is_far"), [(0, 3, True), (1, 2, False)])
def test_after_a_miss_only_a_sibling_solved_unaided_sends_the_family_far_out(hints, rating, is_far):
    pupil = Pupil()
    pupil.answer(MIDDLE, right=False)
    pupil.answer(MIDDLE)
    pupil.next_evening(3)
    pupil.answer(EASY, hints=hints, rating=rating)
    assert (pupil.next_review(FAMILY, MIDDLE)[0] >= 14) == is_far


def test_a_solved_sibling_does_not_excuse_a_miss():
    pupil = Pupil()
    pupil.answer(HARD, right=False)
    pupil.next_evening()
    pupil.answer(EASY)
    assert agenda(pupil.schedule(FAMILY), FAMILY).due == [HARD]


def test_a_story_solved_at_first_sight_is_not_asked_again_for_a_month():
    pupil = Pupil()
    pupil.plan(days=21)
    pupil.answer(MIDDLE)
    assert pupil.next_review([MIDDLE], MIDDLE) == (30, MIDDLE)


@pytest.mark.parametrize("change", [{"family": None}, {"kind": "card"}])
def test_cards_and_problems_with_no_family_are_scheduled_one_by_one(change):
    pupil, bank = Pupil(), [entry._replace(**change) for entry in FAMILY]
    pupil.answer(bank[0])
    assert pupil.next_review(bank, bank[0]) == (2, bank[0])
    assert pupil.schedule(bank).card(bank[1].id) is None


@pytest.mark.parametrize("family", ["one", None])
def test_a_miss_after_a_right_answer_on_the_same_day_is_a_full_lapse(family):
    bank = [entry._replace(family=family) for entry in FAMILY]

    def gaps(*first_day):
        pupil, found = Pupil(), []
        for right in first_day:
            pupil.answer(bank[0], right, rating=4 if right else 1)
        for _ in range(3):
            days, entry = pupil.next_review(bank, bank[0])
            found.append(days)
            pupil.next_evening(days)
            pupil.answer(entry)
        return found

    assert gaps(True, False) == gaps(False)
    assert gaps(True, False)[:2] <= [1, 4]


def test_harder_work_puts_off_its_prerequisites_but_not_a_lapse():
    harder = [problem(n, "ml", 4)._replace(topic="above") for n in range(0, 30, 3)]
    bank = [*FAMILY, *harder]

    def due_after(solved, *, right=True, needs=(EASY.topic,)):
        pupil = Pupil(Topic("above", "", "", needs=needs))
        pupil.answer(EASY, right)
        pupil.next_evening()
        for entry in harder[:solved]:
            pupil.answer(entry)
        return pupil.next_review(bank, EASY)[0]

    assert due_after(0) == due_after(5, needs=()) < due_after(2) < due_after(5) == due_after(10)
    assert due_after(5, right=False) == 0


def test_a_long_log_left_for_months_brings_no_flood_of_reviews():
    pupil, bank, random = Pupil(), mixed_bank(), Random(0)
    for entry in bank[::2]:
        pupil.answer(entry, random.random() < 0.7)
    pupil.next_evening(90)
    today = agenda(pupil.schedule(bank), bank)
    assert sum(map(seconds_needed, today.due[:-1])) < 20 * 60 <= sum(map(seconds_needed, today.due))
    picks = pupil.sit(bank, minutes=60)
    assert sum(pick.reason == Reason.NEW for pick in picks) >= len(picks) / 3


def test_a_long_problem_that_was_missed_returns_on_a_short_day():
    pupil, bank = Pupil(), mixed_bank()
    longest = max(bank, key=seconds_needed)
    pupil.plan(days=21, minutes=15)
    pupil.answer(longest, right=False)
    pupil.next_evening()
    assert pupil.sit(bank, 1) == [(longest, Reason.REVIEW)]


def test_a_problem_missed_six_times_running_rests_between_tries():
    pupil, gaps = Pupil(), []
    for _ in range(4):
        pupil.answer(MIDDLE, right=False)
        pupil.answer(MIDDLE, right=False)
        gaps.append(pupil.next_review(FAMILY, MIDDLE))
        pupil.next_evening(gaps[-1][0])
    assert gaps == [(1, MIDDLE), (1, MIDDLE), (5, MIDDLE), (5, MIDDLE)]


def test_a_miss_mended_just_before_the_interview_is_checked_on_its_eve():
    pupil = Pupil()
    pupil.plan(days=12)
    pupil.answer(HARD)
    pupil.next_evening(10)
    pupil.answer(MIDDLE, right=False)
    pupil.answer(MIDDLE)
    assert pupil.next_review(FAMILY, MIDDLE) == (1, EASY)


def test_the_forecast_spreads_a_backlog_as_the_days_will():
    pupil, bank = Pupil(), mixed_bank()
    missed = [entry for entry in bank[::3] if entry.difficulty == 3][:15]
    for entry in missed:
        pupil.answer(entry, right=False)
    load = list(forecast(pupil.schedule(bank), bank).values())
    pupil.next_evening()
    assert load == [0, 6, 6, 3, 0, 0, 0]
    assert len(agenda(pupil.schedule(bank), bank).due) == 6


def test_earlier_answers_count_towards_a_problems_present_topic():
    pupil = Pupil()
    pupil.answer(EASY._replace(topic="old"))
    pupil.history.set_topics({EASY.id: "new"})
    pupil.answer(EASY._replace(topic="old"))
    assert [attempt.topic for attempt in pupil.history.attempts] == ["new", "new"]
    assert pupil.history.topics_met() == {"new"}
