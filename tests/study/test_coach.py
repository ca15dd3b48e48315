from collections import Counter
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from quizapp.bank.tags import ARCHETYPES, PATTERNS
from quizapp.study.coach.coach import Coach, Reason
from quizapp.study.roles import ROLES
from quizapp.study.sittings.practice import Practice, Request
from tests.benchmarks.coach_learners import mixed_bank, problem, puzzle_bank, subject_of
from tests.study.pupil import Pupil

BANK = mixed_bank()


def reasons(steps):
    return [step.reason for step in steps]


@pytest.mark.parametrize("seed", range(8))
def test_a_newcomer_starts_on_inviting_sums_and_soon_meets_everything(seed):
    entries = [step.entry for step in Pupil().sit(BANK, 10, seed=seed)]
    assert all(entry.is_numeric and entry.difficulty <= 2 for entry in entries[:3])
    met = {tag for entry in entries for tag in (*entry.patterns, entry.archetype)}
    assert met == {*PATTERNS, *ARCHETYPES}


@pytest.mark.parametrize("seed", range(5))
def test_days_of_practice_keep_every_rule(seed):
    pupil, random = Pupil(), Random(seed)
    for day in range(10):
        steps = pupil.sit(BANK, 20, lambda _: random.random() < 0.65, seed=day)
        for before, after in pairwise(steps):
            assert before.entry.family != after.entry.family or after.reason == Reason.RELATIVE
            if after.reason == Reason.NEW:
                assert not after.entry.patterns or before.entry.patterns != after.entry.patterns
        retried = Counter(step.entry for step in steps if step.reason == Reason.RETRY)
        assert set(retried.values()) <= {1}
        pupil.next_evening()


def test_reviews_come_first_and_are_interleaved():
    pupil = Pupil()
    for pattern in ("bayes", "symmetry"):
        for number in (0, 3, 6):
            pupil.answer(problem(number, pattern, 3))
    pupil.next_evening(2)
    steps = pupil.sit(puzzle_bank(), 7)
    assert reasons(steps) == [Reason.REVIEW] * 6 + [Reason.NEW]
    assert all(a.entry.patterns != b.entry.patterns for a, b in pairwise(steps))


def test_a_miss_returns_once_even_if_the_app_is_closed_after_every_question():
    pupil = Pupil()
    [(missed, _)] = pupil.sit(BANK, 1, lambda _: False)
    steps = [pupil.sit(BANK, 1, lambda entry: entry != missed, seed=n)[0] for n in range(12)]
    assert [at for at, step in enumerate(steps) if step.entry == missed] == [3]
    pupil.next_evening()
    assert pupil.sit(BANK, 1) == [(missed, Reason.REVIEW)]


def test_new_problems_lean_to_the_weak_pattern_without_crowding_out_the_rest():
    asked = Counter()
    for seed in range(6):
        steps = Pupil().sit(puzzle_bank(), 70, lambda e: subject_of(e) != "bayes", seed=seed)
        asked.update(subject_of(step.entry) for step in steps if step.reason == Reason.NEW)
    assert asked.most_common(1)[0][0] == "bayes"
    assert 0.2 < asked["bayes"] / asked.total() < 0.4
    assert min(asked.values()) / asked.total() > 0.07


def test_difficulty_follows_the_learner():
    def settles_at(limit):
        steps = Pupil().sit(BANK, 70, lambda entry: entry.difficulty <= limit)
        return fmean(step.entry.difficulty for step in steps[30:])

    assert settles_at(1) < 2 < settles_at(3) < 3.5 < settles_at(5)


@pytest.mark.parametrize("role", ROLES)
def test_archetypes_get_about_the_share_of_the_role(role):
    asked = Counter()
    for seed in range(4):
        pupil = Pupil()
        pupil.plan(role=role)
        asked.update(step.entry.archetype for step in pupil.sit(BANK, 70, seed=seed)[10:])
    for archetype, share in ROLES[role].items():
        assert asked[archetype] / asked.total() == pytest.approx(share, abs=0.12)


def own(name, number):
    bare = {"archetype": None, "patterns": (), "topic": None, "family": None}
    return problem(number, "ml", 3)._replace(id=f"{name}/{number}", set=name, **bare)


def test_a_set_just_added_comes_up_at_once_and_takes_turns():
    pupil, bank = Pupil(), BANK + [own("big", number) for number in range(2000)]
    pupil.sit(bank, 20)
    steps = pupil.sit([*bank, own("fresh", 0), own("fresh", 1)], 8)
    sets = [step.entry.set for step in steps]
    assert "fresh" in sets[:2]
    assert Counter(sets) == {"core": 4, "fresh": 2, "big": 2}


@pytest.mark.parametrize("seed", range(6))
def test_a_follow_up_waits_for_its_parent(seed):
    child, loop = problem(0, "bayes", 1), own("core", 1)._replace(follow_up="core/1")
    parent = problem(3, "ml", 5)._replace(follow_up=child.id)
    order = [step.entry for step in Pupil().sit([child, parent, loop], 3, seed=seed)]
    assert order.index(parent) < order.index(child)
    assert loop in order


@pytest.mark.parametrize("nearest", range(3))
def test_three_misses_bring_a_worked_example_and_then_the_nearest_easier_relative(nearest):
    hard = problem(0, "bayes", 4)
    same_topic = problem(0, "ml", 1)._replace(topic=hard.topic)
    relatives = [problem(1, "bayes", 2), problem(3, "bayes", 2), same_topic][nearest:]
    others = [problem(2, "bayes", 5), *(problem(n, "experiment", 1) for n in range(3, 30, 3))]
    pupil = Pupil()
    for _ in range(3):
        pupil.answer(hard, right=False)
        pupil.next_evening()
    steps = pupil.sit([hard, *relatives, *others], 8, lambda entry: entry != hard)
    assert steps[:2] == [(hard, Reason.TEACH), (relatives[0], Reason.RELATIVE)]
    assert (hard, Reason.REVIEW) in steps[3:6]
    assert reasons(steps).count(Reason.TEACH) == 1


def test_a_solution_between_the_misses_restarts_the_count():
    pupil, entry = Pupil(), problem(0, "bayes", 3)
    for right in (False, False, True, False, False):
        pupil.answer(entry, right)
        pupil.next_evening()
    assert reasons(pupil.sit([entry], 1)) == [Reason.REVIEW]


def test_a_single_problem_is_asked_at_every_sitting_and_taught_after_every_third_miss(
    learner, clock
):
    seen = ""
    for _ in range(7):
        practice = Practice(learner, Request([learner.catalog.find("first-head")]))
        while turn := practice.next():
            clock.wait(seconds=20)
            seen += "q" if practice.asking else "T"
            if practice.asking:
                turn.give_up()
        seen += " "
    assert seen == "qq q Tq q q Tq q "


def test_with_everything_learnt_each_problem_gets_a_turn_before_any_gets_two():
    pupil, bank = Pupil(), BANK[::40]
    pupil.sit(bank, len(bank))
    steps = pupil.sit(bank, len(bank))
    assert set(reasons(steps)) == {Reason.EXTRA}
    assert {step.entry for step in steps} == set(bank)


def test_the_weak_drill_keeps_to_the_weakest_and_works_with_no_history():
    pupil = Pupil()
    assert len(pupil.sit(BANK, 1, weak=True)) == 1
    pupil.sit(BANK, 70, lambda entry: subject_of(entry) not in ("geometric", "ml"))
    pupil.next_evening(2)
    assert {subject_of(step.entry) for step in pupil.sit(BANK, 15, weak=True)} == {
        "geometric",
        "ml",
    }


def test_the_weak_drill_goes_by_topic_in_a_set_with_no_other_tags():
    bank = [own("mine", number)._replace(topic="abcd"[number % 4]) for number in range(80)]
    pupil = Pupil()
    pupil.sit(bank, 30, lambda entry: entry.topic in "ac")
    assert {step.entry.topic for step in pupil.sit(bank, 10, weak=True)} == {"b", "d"}


def test_skipped_problems_and_those_too_long_for_the_time_are_left_out():
    pupil, (short, long) = Pupil(), (problem(0, "bayes", 1), problem(0, "ml", 5))
    coach = Coach([short, long], Random(0))
    assert coach.next(pupil.history, pupil.now, skipped={short.id}, seconds_left=5).entry == long
    assert coach.next(pupil.history, pupil.now, seconds_left=100).entry == short
    assert coach.next(pupil.history, pupil.now, seconds_left=5) is None
    assert coach.next(pupil.history, pupil.now, skipped={short.id, long.id}) is None
