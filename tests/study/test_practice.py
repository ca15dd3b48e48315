"""Ratings, scheduling and history, through sittings on a real log."""

import random
from datetime import date, datetime, timedelta, timezone
from random import Random

import pytest

from quizapp.bank.variant import draw
from quizapp.progress.events import Plan, Undo
from quizapp.study.coach.agenda import agenda
from quizapp.study.history import History
from quizapp.study.learner import Learner
from quizapp.study.sittings.mocks.mock import Mock, Setup
from quizapp.study.sittings.practice import Practice, Request
from quizapp.study.sittings.question import Question
from quizapp.study.sittings.rules import Action
from tests.conftest import Clock


def ask(learner, name="first-head"):
    variant = draw(learner.catalog.problem(f"core/{name}"), 0)
    return Question(learner, variant, "practice", "evening")


def answer(learner, name="first-head", *, right=True, seconds=45):
    question = ask(learner, name)
    learner.now.wait(seconds=seconds)
    question.submit(question.variant.answer if right else "0.0123")
    return question.result


def due(learner):
    return [entry.name for entry in agenda(learner.schedule(), learner.available()).due]


@pytest.mark.parametrize(
    ("seconds", "rating"), [(20, 4), (45, 3), (119, 3), (150, 2), (301, 3), (30_000, 3)]
)
def test_time_sets_the_rating_but_an_absence_does_not_count(learner, seconds, rating):
    recorded = answer(learner, seconds=seconds).answer
    assert recorded.rating == rating
    assert recorded.seconds <= 300


def test_a_hint_lowers_the_rating_and_a_pause_does_not(learner, clock):
    hinted, paused = ask(learner, "any-six"), ask(learner)
    hinted.take_hint()
    paused.stopwatch.pause()
    clock.wait(seconds=200)
    paused.stopwatch.resume()
    for question in (hinted, paused):
        question.submit(question.variant.answer)
    assert (hinted.result.answer.rating, paused.result.answer.rating) == (2, 4)


def test_one_close_answer_is_free_and_a_second_is_wrong(learner, clock):
    for second, verdict, rating in ((None, "correct", 3), ("cut", "wrong", 1)):
        question = ask(learner, "any-six")
        rough = f"{float(question.variant.key.value):.1f}"
        assert (question.submit(rough).verdict, question.result) == ("close", None)
        clock.wait(seconds=100)
        question.submit(rough if second else question.variant.answer)
        assert (question.result.answer.verdict, question.result.answer.rating) == (verdict, rating)
    assert len(learner.history.attempts) == 2


def test_good_answers_are_spaced_ever_wider(learner, clock):
    gaps = []
    for _ in range(5):
        gaps.append((answer(learner).next_review - learner.today).days)
        clock.wait(days=gaps[-1], hours=-1)
    assert gaps == [2, 11, 46, 60, 60]


def test_a_miss_is_due_tomorrow_even_after_a_right_retry_or_a_long_run(learner, clock):
    for _ in range(3):
        clock.wait(days=(answer(learner).next_review - learner.today).days)
    answer(learner, right=False)
    assert answer(learner, seconds=5).next_review == learner.today + timedelta(days=1)


def test_the_day_turns_at_four(learner, clock):
    answer(learner, right=False, seconds=0)
    clock.wait(hours=9, minutes=59)
    assert (learner.today, due(learner)) == (date(2027, 1, 4), [])
    clock.wait(minutes=1)
    assert (learner.today, due(learner)) == (date(2027, 1, 5), ["first-head"])


def test_the_streak_waits_for_today_and_breaks_on_a_gap(learner, clock):
    streaks = []
    for practises in (True, True, False, False, True):
        if practises:
            answer(learner)
        streaks.append(learner.history.streak(learner.today))
        clock.wait(days=1)
    assert streaks == [1, 2, 2, 0, 1]


def test_a_miss_returns_once_a_few_questions_later_and_tomorrow_with_new_numbers(learner, clock):
    entries = [entry for entry in learner.available() if entry.is_numeric]
    practice, asked = Practice(learner, Request(entries, seed=1)), []
    while turn := practice.next():
        asked.append(turn.variant)
        is_missed = turn.variant.problem is asked[0].problem
        turn.submit("0.0123" if is_missed else turn.variant.answer)
        clock.wait(seconds=30)
    first, again = [at for at, variant in enumerate(asked) if variant.problem is asked[0].problem]
    assert 3 <= again - first <= 6
    clock.wait(days=1)
    tomorrow = Practice(learner, Request()).next().variant
    assert tomorrow.problem is asked[0].problem
    assert asked[first].answer != asked[again].answer != tomorrow.answer


def test_with_nothing_due_or_new_there_is_still_something_to_do(learner):
    for entry in learner.available():
        question = ask(learner, entry.name)
        question.submit(question.variant.answer or "all")
    assert due(learner) == []
    assert isinstance(Practice(learner, Request()).next(), Question)


@pytest.mark.parametrize("reading", [2, 200])
def test_home_and_the_sitting_keep_one_clock(learner, clock, reading):
    learner.decide(Plan(at=clock(), interview=None, minutes=60, role=None))
    practice = Practice(learner, Request())
    for _ in range(4):
        turn = practice.next()
        practice.pause()
        clock.wait(minutes=11)
        practice.resume()
        clock.wait(seconds=5)
        turn.give_up()
        clock.wait(seconds=reading)
    left = practice.seconds_left
    practice.finish()
    assert left == 3600 - 4 * (5 + reading)
    assert agenda(learner.schedule(), learner.available()).minutes_left == left / 60
    assert Practice(learner, Request()).seconds_left == pytest.approx(left)


def test_a_timed_sitting_ends_when_its_minutes_are_up(learner, clock):
    practice = Practice(learner, Request(minutes=10))
    while turn := practice.next():
        clock.wait(minutes=3)
        if isinstance(turn, Question):
            turn.submit(turn.variant.answer or "all")
    assert 3 <= len(practice.results) <= 4


def test_a_problem_that_fails_when_drawn_is_reported_and_passed_over(
    home, clock, write, small_bank
):
    write("- {id: a, params: {n: 0}, question: Q?, answer: 1/n}", "home/sets/bad/bad.yaml")
    with Learner(home, clock) as learner:
        practice = Practice(learner, Request([learner.catalog.find("bad/a")]))
        assert practice.next() is None
        assert "bad/a was left out" in practice.take_notices()[0]


def test_an_answer_from_a_wrong_clock_does_not_hide_its_problem(learner, clock):
    clock.wait(days=3000)
    answer(learner)
    learner.suspend("core/first-head")
    clock.wait(days=-3000)
    learner.suspend("core/first-head", False)
    assert answer(learner, right=False).next_review == date(2027, 1, 5)
    clock.wait(days=1)
    assert due(learner) == ["first-head"]


def test_any_travel_or_clock_change_gives_a_sane_schedule_in_any_order(learner, clock):
    rng = random.Random(3)
    names = ["first-head", "own-hats", "any-six"]
    for _ in range(80):
        zone = timezone(timedelta(hours=rng.randint(-12, 14)))
        clock.time = (clock.time + timedelta(hours=rng.uniform(-40, 60))).astimezone(zone)
        result = answer(
            learner, rng.choice(names), right=rng.random() < 0.7, seconds=rng.choice((-900, 40))
        )
        assert 1 <= (result.next_review - learner.today).days <= 61
        if rng.random() < 0.2:
            learner.record(Undo(at=clock(), target=result.answer.id))
    events = [event for _, event in learner.log.events()]
    rng.shuffle(events)
    rebuilt = History()
    for event in events:
        rebuilt.add([event])
    assert rebuilt.attempts == learner.history.attempts
    for name in names:
        unit = learner.curriculum.units[f"core/{name}"]
        assert rebuilt.card(unit, learner.today) == learner.history.card(unit, learner.today)


def test_cached_history_follows_other_copies_and_resets(learner, home, clock, run):
    for _ in range(60):
        answer(learner)
    with Learner(home, clock) as second:
        assert (home / "cache" / "history").exists()
        answer(second, "own-hats", right=False)
    answer(learner)
    with Learner(home, clock) as third:
        assert third.history.attempts == learner.history.attempts
        assert len(third.history.attempts) == 62
    run("reset", "--yes")
    with Learner(home, clock) as fourth:
        assert fourth.history.attempts == []


def test_merged_logs_give_one_schedule(tmp_path, clock, run, small_bank):
    homes = [tmp_path / "laptop", tmp_path / "desk"]
    for hours, folder in enumerate(homes):
        clock.time = datetime(2027, 1, 4, 9 + hours, tzinfo=clock.time.tzinfo)
        with Learner(folder, clock) as learner:
            for right in (True, bool(hours), True):
                last = answer(learner, right=right)
                clock.wait(days=2)
            learner.record(Undo(at=clock(), target=last.answer.id))
        run("export", f"{folder}.jsonl", on=folder)
    for folder, other in (homes, homes[::-1], homes):
        assert run("import", f"{other}.jsonl", on=folder).exit_code == 0
    with Learner(homes[0], clock) as one, Learner(homes[1], clock) as other:
        assert len(one.history.attempts) == 4
        assert one.history.attempts == other.history.attempts
        assert one.schedule().card("core/first-head") == other.schedule().card("core/first-head")


def test_a_mock_follows_up_with_the_same_numbers_and_lets_a_close_answer_stand(learner):
    answer(learner, "own-hats")
    mock, asked = Mock.begin(learner, Setup(14, "quant", seed=2)), {}
    while question := mock.next():
        asked[question.entry.name] = question
        is_rough = question.entry.name == "any-six"
        question.submit(
            f"{float(question.variant.key.value):.1f}" if is_rough else question.variant.answer
        )
    names = list(asked)
    assert "own-hats" not in names
    assert names.index("two-sixes") == names.index("any-six") + 1
    assert asked["two-sixes"].variant.written == asked["any-six"].variant.written
    assert asked["any-six"].result.answer.verdict == "close"
    assert "1 close" in mock.summary().lines[0]


def test_a_mock_stops_at_its_time_and_is_compared_with_earlier_ones(learner, clock):
    for _ in range(2):
        mock = Mock.begin(learner, Setup(10, None, seed=1))
        question = mock.next()
        clock.wait(minutes=11)
        question.submit(question.variant.answer)
        assert mock.next() is None
    assert "not reached" in mock.summary().lines[0]
    assert mock.summary().lines[2].startswith("Earlier: 4 Jan, 10 min")


def test_a_mock_resumed_on_two_machines_counts_the_first_answer_only(tmp_path, clock, small_bank):
    with Learner(tmp_path / "laptop", clock) as laptop, Learner(tmp_path / "desk", clock) as desk:
        desk.record(Mock.begin(laptop, Setup(30, None, seed=1)).start)
        for learner in (laptop, desk):
            clock.wait(minutes=1)
            Mock.unfinished(learner).next().give_up()
        [first], [second] = (each.answers(each.history.attempts) for each in (laptop, desk))
        laptop.record(second)
        desk.record(first)
        for learner in (laptop, desk):
            assert [attempt.id for attempt in learner.history.attempts] == [first.id]
            assert Mock.unfinished(learner).position == 1


@pytest.mark.parametrize("seed", range(4))
def test_looking_ahead_changes_nothing_whatever_happens_before_the_next_turn(
    tmp_path, small_bank, seed
):
    def turns(looks_ahead):
        random, clock, seen = Random(seed), Clock(), []
        with Learner(tmp_path / str(looks_ahead), clock) as learner:
            sitting = Practice(learner, Request(minutes=25, seed=seed))
            while (turn := sitting.next()) and len(seen) < 30:
                seen.append((sitting.heading(), getattr(turn, "text", None)))
                while sitting.asking:
                    clock.wait(seconds=20)
                    if random.random() < 0.5 or sitting.submit(sitting.turn.asked.answer):
                        sitting.give_up()
                if looks_ahead:
                    sitting.look_ahead()
                match random.randrange(6):
                    case 0:
                        clock.wait(minutes=5)
                    case 1:
                        learner.suspend(random.choice(sorted(learner.catalog.entries)))
                    case 2 if sitting.can(Action.UNDO):
                        sitting.undo()
                        sitting.give_up()
        return seen

    assert len(expected := turns(looks_ahead=False)) > 5
    assert turns(looks_ahead=True) == expected
