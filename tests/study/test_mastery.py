from datetime import timedelta
from random import Random
from statistics import fmean

import numpy as np
import pytest

from quizapp.progress.events import Spot, Study, Undo
from quizapp.study.clock import study_day
from quizapp.study.curriculum import Curriculum
from quizapp.study.skill.logistic_filter import Belief
from quizapp.study.skill.mastery import OVERALL, Mastery
from quizapp.study.skill.weak_spots import diagnose
from tests.benchmarks.coach import DAYS, START, coach_for, covered, prepare
from tests.benchmarks.coach_learners import SUBJECTS, Changing, Steady, mixed_bank, problem
from tests.study.pupil import Pupil


@pytest.mark.parametrize(("guess", "slip"), [(0, 0), (0.25, 0.08)])
def test_the_filter_agrees_with_the_posterior_on_a_grid(guess, slip):
    random, belief = Random(1), Belief({"a": 0.5, "b": 0.64})
    a, b = np.meshgrid(*[np.linspace(-4, 4, 81)] * 2)
    posterior = np.exp(-(a**2) / 1.0 - b**2 / 1.28)
    noise = np.linspace(-2.5, 2.5, 21)
    masses = np.exp(-2 * noise**2) / np.exp(-2 * noise**2).sum()
    for _ in range(30):
        load, offset, right = random.randint(0, 1), random.randint(-2, 2), random.random() < 0.7
        outcome = {"right": right, "wrong": 1 - right, "guess": guess, "slip": slip}
        belief.observe({"a": 1, "b": load}, offset=offset, noise=0.25, **outcome)
        knows = (1 / (1 + np.exp(-(a + load * b + offset)[..., None] - noise))) @ masses
        chance = guess + (1 - guess - slip) * knows
        posterior *= chance if right else 1 - chance
    for loadings, values in (({"a": 1}, a), ({"a": 1, "b": 1}, a + b)):
        mean = np.average(values, weights=posterior)
        assert belief.mean(loadings) == pytest.approx(mean, abs=0.04)
        variance = np.average((values - mean) ** 2, weights=posterior)
        assert belief.variance(loadings) == pytest.approx(variance, rel=0.1)


def test_the_intervals_cover_the_truth_about_four_times_in_five():
    bank, shares = mixed_bank(), []
    for seed in range(120):
        learner, pupil = Steady(seed, bank), Pupil()
        for entry in Random(-seed).sample(bank, 60):
            pupil.answer(entry, learner.answer(entry, 0)[0])
        shares.append(covered(Mastery.of(pupil.history, pupil.today), learner, SUBJECTS, 0))
    assert 0.75 <= fmean(shares) <= 0.85


def test_weeks_of_reviews_neither_flatter_a_learner_nor_leave_the_intervals_wide():
    bank, errors, widths = mixed_bank(), [], []
    for seed in range(16):
        learner = Changing(seed, bank)
        history, _ = prepare(learner, None, coach_for(Curriculum(bank, {}), None, Random(seed)))
        mastery = Mastery.of(history, study_day(START) + timedelta(DAYS))
        for subject in SUBJECTS:
            skill = mastery.skill(subject)
            errors.append(skill.chance - learner.skill(subject, DAYS))
            widths.append(skill.high - skill.low)
    assert abs(fmean(errors)) < 0.03
    assert fmean(widths) < 0.3


def after(rights, difficulty=3, kind="number", **changes):
    pupil = Pupil()
    for number, right in enumerate(rights):
        pupil.answer(problem(number, "bayes", difficulty, kind), right, **changes)
    return pupil


def chance(*arguments, **options):
    return after(*arguments, **options).skill("bayes").chance


def test_the_same_score_means_more_on_harder_problems():
    assert chance([1, 0] * 5, 1) < 0.3 < chance([1, 0] * 5, 3) < 0.7 < chance([1, 0] * 5, 5)


def test_recent_answers_count_for_more():
    assert chance([0] * 20 + [1] * 20) > chance([1] * 20 + [0] * 20) + 0.03
    pupil = after([1] * 10)
    fresh = pupil.skill("bayes")
    pupil.wait(days=365)
    stale = pupil.skill("bayes")
    assert (fresh.is_known, stale.is_known) == (True, False)
    assert stale.high - stale.low > fresh.high - fresh.low


@pytest.mark.parametrize(
    "weaker", [{"hints": 1}, {"kind": "choice"}, {"kind": "explain"}, {"verdict": "close"}]
)
def test_help_guesses_and_own_marking_are_weaker_evidence(weaker):
    assert chance([0] * 4) < 0.5 <= chance([1] * 4, **weaker) < chance([1] * 4) - 0.02


def test_a_right_answer_counts_for_less_the_more_was_shown_before():
    entry, chances = problem(0, "bayes", 3), []
    spot = {"patterns": ("bayes",), "named": "bayes", "seconds": 3}
    for kind, fields, days in ((None, {}, 0), (Spot, spot, 0), (Study, {}, 2), (Study, {}, 0)):
        pupil = Pupil()
        if kind:
            pupil.history.add([kind(at=pupil.now, problem=entry.id, **fields)])
            assert pupil.skill("bayes").evidence == 0
        pupil.wait(days=days)
        pupil.answer(entry)
        chances.append(pupil.skill("bayes").chance)
    assert chances[0] > chances[1] > chances[2] > chances[3] > 0.5


def test_one_problem_answered_again_and_again_proves_little():
    pupil = Pupil()
    for _ in range(30):
        pupil.answer(problem(0, "bayes", 3))
        pupil.wait(days=1)
    assert not pupil.skill("bayes").is_known
    assert pupil.skill("bayes").chance < chance([1] * 4)


def test_an_untried_pattern_takes_the_overall_level_and_is_marked_unknown():
    pupil = Pupil()
    for number in range(30):
        pupil.answer(problem(number, SUBJECTS[number % 3], 3))
    untried, tried = pupil.skill("martingale"), pupil.skill(SUBJECTS[0])
    assert 0.7 < untried.chance < tried.chance
    assert untried.low < tried.low
    assert not untried.is_known


def weakest(pupil):
    bank = [entry._replace(topic=None) for entry in mixed_bank()]
    return [spot.area.name for spot in diagnose(pupil.schedule(bank), bank).weak]


def test_nobody_is_called_weak_on_two_answers():
    pupil = Pupil()
    for number in range(12):
        for subject in ("symmetry", "linearity", "ml"):
            pupil.answer(problem(number, subject, 3), number % 4 > 0)
    named = []
    for number in range(6):
        pupil.answer(problem(number, "bayes", 3), right=False)
        named.append(weakest(pupil))
    assert named[:3] == [[], [], []]
    assert named[-1] == ["bayes"]


def test_a_long_run_on_one_pattern_does_not_erase_another():
    pupil = after([0] * 10)
    for number in range(700):
        pupil.answer(problem(number, "symmetry", 1))
    assert weakest(pupil) == ["bayes"]


def test_keeping_up_gives_the_same_as_starting_over_even_after_an_undo():
    pupil, mastery = Pupil(), Mastery()
    for number in range(20):
        pupil.answer(problem(number, SUBJECTS[number % 4], 3), number % 3 > 0)
        mastery.catch_up(pupil.history, pupil.today)
        if number % 7 == 0:
            pupil.history.add([Undo(at=pupil.now, target=pupil.history.attempts[-1].id)])
    assert mastery.skill(OVERALL) == pytest.approx(pupil.skill(OVERALL))


def test_an_undo_leaves_the_topics_and_first_sights_as_if_the_answer_was_never_given():
    random, pupil = Random(0), Pupil()
    history = pupil.history
    for _ in range(200):
        if history.attempts and random.random() < 0.45:
            history.add([Undo(at=pupil.now, target=random.choice(history.attempts[-2:]).id)])
        else:
            entry = problem(random.randrange(6), "bayes", 3)
            pupil.answer(entry, random.random() < 0.5, topic=random.choice("abcd"))
        assert history.topics_met() == {each.topic for each in history.attempts}
        assert history.topics_solved() == {a.topic for a in history.attempts if not a.missed}
        assert history.first_sights() == sorted(each[0] for each in history.by_problem.values())


def test_tags_from_another_release_and_answers_from_the_future_do_no_harm():
    pupil = after([1] * 5)
    before = pupil.skill("bayes")
    pupil.wait(days=900)
    pupil.answer(problem(9, "bayes", 3), right=False)
    pupil.wait(days=-900)
    assert pupil.skill("bayes") == before
    pupil.answer(problem(0, "ml", 3), archetype="riddle", patterns=("induction",))
    assert pupil.skill("bayes").chance > before.chance
