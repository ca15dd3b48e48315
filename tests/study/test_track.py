"""Placement, the role's topics, lessons and remedies, on the built-in bank."""

from random import Random

import pytest

from quizapp.study.coach.coach import Reason
from quizapp.study.roles import ROLES
from quizapp.study.track import Track
from tests.benchmarks.coach import built_in_bank, time_use
from tests.study.pupil import Pupil

each_role = pytest.mark.parametrize("role", [None, *ROLES])


@pytest.fixture(scope="module")
def bank():
    return built_in_bank()


@pytest.fixture
def entries(bank):
    return list(bank.entries.values())


@pytest.fixture
def pupil(bank):
    return Pupil(*(topic._replace(has_lesson=True) for topic in bank.topics.values()))


def questions(picks):
    return [
        entry
        for entry, reason in picks
        if reason not in (Reason.LESSON, Reason.EXAMPLE, Reason.STEPS)
    ]


@each_role
def test_a_strong_learner_is_soon_at_difficulty_4_and_is_given_no_lesson(pupil, entries, role):
    pupil.plan(role=role)
    picks = pupil.sit(entries, 30)
    assert [pick.entry.difficulty for pick in picks[:3]] == [2, 3, 4]
    assert Reason.LESSON not in {pick.reason for pick in picks}


@each_role
@pytest.mark.parametrize("seed", range(3))
def test_one_who_keeps_missing_gets_nothing_hard_and_is_taught_first(pupil, entries, role, seed):
    pupil.plan(role=role)
    picks = pupil.sit(entries, 30, lambda _: False, seed=seed)
    assert max(entry.difficulty for entry in questions(picks)[:20]) <= 3
    assert Reason.LESSON not in {pick.reason for pick in picks[:3]}
    met = {pick.entry.topic for pick in picks[:3]}
    for at, (entry, reason) in enumerate(picks[3:], 3):
        assert reason == Reason.LESSON or entry.topic in met or picks[at - 1] == (entry, "lesson")
        met |= {entry.topic} if reason != Reason.LESSON else set()


@pytest.mark.parametrize("role", ROLES)
def test_core_topics_come_first_after_their_prerequisites(pupil, bank, entries, role):
    pupil.plan(role=role)
    core = set(Track.of(pupil.history.plan, bank).core) & {entry.topic for entry in entries}
    order = [entry.topic for entry in questions(pupil.sit(entries, len(core) + 6))]
    assert core <= set(order)
    for at, topic in enumerate(order[6 : len(core)], 6):  # the first six look for the level
        assert topic in core
        assert core & bank.ancestors[topic] <= set(order[:at])


def test_roles_add_up_and_skip_and_focus_override_them(pupil, bank):
    def track(**plan):
        pupil.wait(seconds=1)
        pupil.plan(**plan)
        return Track.of(pupil.history.plan, bank)

    assert "neural-networks" in track(role="quant").left_out
    both = track(role="quant", other_roles=("ml",))
    assert {"neural-networks", "martingales"} <= set(both.core) - set(both.left_out)
    chosen = track(role="quant", skip=("martingales",), focus=("neural-networks",))
    assert "martingales" in set(chosen.left_out) - set(chosen.core)
    assert "neural-networks" in set(chosen.core) - set(chosen.left_out)


def test_a_focus_takes_about_half_of_the_new_problems(pupil, entries):
    focus = ("linearity-of-expectation", "geometric-probability", "bayes-rule")
    pupil.plan(focus=focus)
    asked = questions(pupil.sit(entries, 50))
    assert 17 <= sum(entry.topic in focus for entry in asked) <= 35


def test_a_third_miss_brings_the_lesson_and_a_problem_that_really_is_easier(bank, entries):
    for entry in Random(0).sample([each for each in entries if each.difficulty > 1], 40):
        pupil = Pupil(*(topic._replace(has_lesson=True) for topic in bank.topics.values()))
        for _ in range(2):
            pupil.answer(entry, right=False)
        picks = pupil.sit(entries, 3 + bool(entry.step_count), lambda _: False, only=[entry])
        asked, lesson, easier = picks[-3:]
        assert (asked.entry, lesson) == (entry, (entry, Reason.LESSON))
        assert easier.reason == Reason.RELATIVE
        assert easier.entry.difficulty < entry.difficulty
        assert easier.entry.topic in {entry.topic, *bank.ancestors[entry.topic]}


@pytest.mark.parametrize("seed", range(4))
def test_a_strong_learners_three_weeks_go_on_new_problems(bank, seed):
    spent = time_use(seed, bank)
    assert spent["Questions that were new"] >= 0.6
    assert spent["Repeats of a problem never missed"] <= 0.05
    assert spent["Met every core topic"]
    assert spent["Days over half repeats, but the last 3"] <= 0.2
