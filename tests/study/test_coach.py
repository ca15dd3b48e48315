from collections import Counter
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from quizapp.bank.tags import ARCHETYPES, PATTERNS
from quizapp.study.coach.coach import Coach, Reason
from quizapp.study.curriculum import Curriculum
from quizapp.study.roles import ROLES
from quizapp.study.sittings.practice import Practice, Request
from tests.benchmarks.coach_learners import mixed_bank, problem, puzzle_bank, subject_of
from tests.study.pupil import Pupil

BANK = mixed_bank()


def reasons(picks):
    return [pick.reason for pick in picks]


@pytest.mark.parametrize("seed", range(8))
def test_a_newcomer_starts_on_an_inviting_sum_and_soon_meets_everything(seed):
    entries = [pick.entry for pick in Pupil().sit(BANK, 12, seed=seed)]
    assert all(entry.is_numeric for entry in entries[:3])
    assert entries[0].difficulty == 2
    met = {tag for entry in entries for tag in (*entry.patterns, entry.archetype)}
    assert met == {*PATTERNS, *ARCHETYPES}


@pytest.mark.parametrize("seed", range(5))
def test_days_of_practice_keep_every_rule(seed):
    pupil, random, teaching = Pupil(), Random(seed), (Reason.EXAMPLE, Reason.RELATIVE)
    for day in range(10):
        picks = pupil.sit(BANK, 20, lambda _: random.random() < 0.65, seed=day)
        for before, after in pairwise(picks):
            assert before.entry.family != after.entry.family or after.reason in teaching
            if after.reason == Reason.NEW:
                assert not after.entry.patterns or before.entry.patterns != after.entry.patterns
        retried = Counter(pick.entry for pick in picks if pick.reason == Reason.RETRY)
        assert set(retried.values()) <= {1}
        pupil.next_evening()


def test_reviews_come_first_and_are_interleaved():
    pupil = Pupil()
    for pattern in ("bayes", "symmetry"):
        for number in (0, 3, 6):
            pupil.answer(problem(number, pattern, 3))
    pupil.next_evening(20)
    pupil.plan(days=60, minutes=120)
    picks = pupil.sit(puzzle_bank(), 7)
    assert reasons(picks) == [Reason.REVIEW] * 6 + [Reason.NEW]
    assert all(a.entry.patterns != b.entry.patterns for a, b in pairwise(picks))


def test_a_miss_returns_once_even_if_the_app_is_closed_after_every_question():
    pupil = Pupil()
    [(missed, _)] = pupil.sit(BANK, 1, lambda _: False)
    picks = [pupil.sit(BANK, 1, lambda entry: entry != missed, seed=n)[0] for n in range(12)]
    assert [at for at, pick in enumerate(picks) if pick.entry == missed] == [3]
    pupil.next_evening()
    assert pupil.sit(BANK, 1) == [(missed, Reason.REVIEW)]


def test_new_problems_lean_to_the_weak_pattern_without_crowding_out_the_rest():
    asked = Counter()
    for seed in range(6):
        picks = Pupil().sit(puzzle_bank(), 70, lambda e: subject_of(e) != "bayes", seed=seed)
        asked.update(subject_of(pick.entry) for pick in picks if pick.reason == Reason.NEW)
    assert asked.most_common(1)[0][0] == "bayes"
    assert 0.2 < asked["bayes"] / asked.total() < 0.4
    assert min(asked.values()) / asked.total() > 0.07


def test_difficulty_follows_the_learner():
    def settles_at(limit):
        picks = Pupil().sit(BANK, 70, lambda entry: entry.difficulty <= limit)
        return fmean(pick.entry.difficulty for pick in picks[30:])

    assert settles_at(1) < 2 < settles_at(3) < 3.5 < settles_at(5)


@pytest.mark.parametrize("role", ROLES)
def test_archetypes_get_about_the_share_of_the_role(role):
    asked = Counter()
    for seed in range(4):
        pupil = Pupil()
        pupil.plan(role=role)
        asked.update(pick.entry.archetype for pick in pupil.sit(BANK, 70, seed=seed)[10:])
    for archetype, share in ROLES[role].items():
        assert asked[archetype] / asked.total() == pytest.approx(share, abs=0.12)


def own(name, number):
    bare = {"archetype": None, "patterns": (), "topic": None, "family": None}
    return problem(number, "ml", 3)._replace(id=f"{name}/{number}", set=name, **bare)


def test_a_set_just_added_comes_up_at_once_and_takes_turns():
    pupil, bank = Pupil(), BANK + [own("big", number) for number in range(2000)]
    pupil.sit(bank, 20)
    picks = pupil.sit([*bank, own("fresh", 0), own("fresh", 1)], 8)
    sets = [pick.entry.set for pick in picks]
    assert "fresh" in sets[:2]
    assert Counter(sets) == {"core": 4, "fresh": 2, "big": 2}


@pytest.mark.parametrize("seed", range(6))
def test_a_follow_up_waits_for_its_parent(seed):
    child, loop = problem(0, "bayes", 1), own("core", 1)._replace(follow_up="core/1")
    parent = problem(3, "ml", 5)._replace(follow_up=child.id)
    order = [pick.entry for pick in Pupil().sit([child, parent, loop], 3, seed=seed)]
    assert order.index(parent) < order.index(child)
    assert loop in order


@pytest.mark.parametrize("nearest", range(3))
def test_three_misses_bring_a_worked_example_and_then_the_nearest_easier_relative(nearest):
    hard = problem(0, "bayes", 4)
    same_topic = problem(0, "ml", 1)._replace(topic=hard.topic)
    relatives = [problem(1, "bayes", 2), same_topic, problem(3, "bayes", 2)][nearest:]
    others = [problem(2, "bayes", 5), *(problem(n, "experiment", 1) for n in range(3, 30, 3))]
    pupil = Pupil()
    for _ in range(3):
        pupil.answer(hard, right=False)
        pupil.next_evening()
    picks = pupil.sit([hard, *relatives, *others], 8, lambda entry: entry != hard)
    assert picks[:2] == [(hard, Reason.EXAMPLE), (relatives[0], Reason.RELATIVE)]
    assert (hard, Reason.REVIEW) in picks[3:6]
    assert reasons(picks).count(Reason.EXAMPLE) == 1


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
    assert seen == "qq qT q q qT q q "


def test_with_everything_learnt_each_problem_gets_a_turn_before_any_gets_two():
    pupil, bank = Pupil(), BANK[::40]
    pupil.sit(bank, len(bank))
    picks = pupil.sit(bank, len(bank))
    assert set(reasons(picks)) == {Reason.EXTRA}
    assert {pick.entry for pick in picks} == set(bank)


def test_skipped_problems_and_those_too_long_for_the_time_are_left_out():
    pupil, (short, long) = Pupil(), (problem(0, "bayes", 1), problem(0, "ml", 5))
    coach = Coach(Curriculum([short, long], {}), [short, long], Random(0))
    assert coach.next(pupil.history, pupil.now, skipped={short.id}, seconds_left=5).entry == long
    assert coach.next(pupil.history, pupil.now, seconds_left=100).entry == short
    assert coach.next(pupil.history, pupil.now, seconds_left=5) is None
    assert coach.next(pupil.history, pupil.now, skipped={short.id, long.id}) is None
