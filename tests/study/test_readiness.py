"""Weak spots, the map of core topics, and what the days left can cover."""

import pytest

from quizapp.bank.topics import Topic
from quizapp.study.coach.outlook import outlook
from quizapp.study.skill.readiness import Grasp, grasps
from quizapp.study.skill.weak_spots import diagnose
from quizapp.views.readiness import prospects
from tests.benchmarks.coach_learners import mixed_bank, problem, subject_of
from tests.study.pupil import Pupil

BANK = [entry._replace(topic=None) for entry in mixed_bank()]
BY_TOPIC = [
    problem(n, "ml", 3)._replace(archetype=None, family=None, topic="abcd"[n % 4])
    for n in range(80)
]


def diagnosis(pupil, bank):
    return diagnose(pupil.schedule(bank), bank)


def test_with_no_answers_the_drill_is_ordinary_practice():
    found = diagnosis(Pupil(), BANK)
    assert found.drill(BANK) == BANK
    assert "no answers yet" in found.why_drilled()


def test_the_drill_keeps_to_the_weak_patterns_and_archetypes():
    pupil = Pupil()
    pupil.sit(BANK, 90, lambda entry: subject_of(entry) not in ("geometric", "ml"))
    assert set(map(subject_of, diagnosis(pupil, BANK).drill(BANK))) == {"geometric", "ml"}


def test_a_weak_pattern_is_drilled_in_the_topics_that_have_been_met():
    pupil, bank = Pupil(), [problem(n, "bayes", 3) for n in range(12)]
    pupil.answer(bank[0], right=False)
    assert diagnosis(pupil, bank).drill(bank) == bank[:3]


def test_the_last_days_have_no_outlook():
    pupil = Pupil()
    pupil.plan(days=10, minutes=60)
    pupil.sit(BANK, 10)
    pupil.next_evening(8)
    assert outlook(pupil.history, {"a": Grasp.SHAKY}, pupil.today) is None


def test_a_weak_topic_outranks_patterns_with_too_few_answers():
    pupil, bank = Pupil(), BANK + BY_TOPIC
    for entry in BY_TOPIC[:32]:
        pupil.answer(entry, entry.topic != "b")
    pupil.answer(BANK[0], right=False)
    found = diagnosis(pupil, bank)
    assert {entry.topic for entry in found.drill(bank)} == {"b"}
    assert found.why_drilled().startswith(f"Drilling b (topic, {found.weak[0].skill.chance:.0%}):")


def test_the_drill_goes_down_to_a_weak_prerequisite():
    pupil = Pupil(Topic("a", "", ""), Topic("c", "", ""), Topic("b", "", "", needs=("a", "c")))
    for entry in BY_TOPIC[:32]:
        if entry.topic != "a" or entry in BY_TOPIC[:12]:
            pupil.answer(entry, entry.topic in "cd")
    found = diagnosis(pupil, BY_TOPIC)
    assert [spot.area.name for spot in found.weak] == ["a", "b"]
    assert "needed for b" in found.why_drilled()


@pytest.mark.parametrize(
    ("answers", "grasp"),
    [
        ("", Grasp.NOT_MET),
        ("a3+", Grasp.STARTED),
        ("a3-", Grasp.SHAKY),
        ("a3- b3+", Grasp.STARTED),
        ("a3- b3- c3+", Grasp.SHAKY),
        ("a3+ b5- c5-", Grasp.STARTED),
        ("a5- b5-", Grasp.SHAKY),
        ("a3+ b2+", Grasp.SOLID),
        ("a3+ a3+ a3+", Grasp.STARTED),  # repeats
        ("a3- a3+ b3- b3+", Grasp.SHAKY),
        ("a1+ b2+ c2+", Grasp.STARTED),  # only easy ones
        ("a3+ b3+ c3-", Grasp.SOLID),
        ("a3+ b3+ c3- d4-", Grasp.SHAKY),
        ("a3+ b3+ c5- d5-", Grasp.SOLID),
        ("a3h b3h", Grasp.SHAKY),
    ],
)
def test_a_topic_is_judged_on_first_sight_answers(answers, grasp):
    pupil, typical = Pupil(), problem(0, "bayes", 3)
    for name, difficulty, outcome in answers.split():
        hinted = {"hints": 1, "rating": 2} if outcome == "h" else {}
        entry = typical._replace(id=name, difficulty=int(difficulty))
        pupil.answer(entry, outcome != "-", **hinted)
    assert grasps(pupil.history, [typical]) == {typical.topic: grasp}


@pytest.mark.parametrize(
    ("days", "said"),
    [
        (20, "There is time to make the other 5 topics solid."),
        (5, "There is time to make about 3 more solid. At risk: e and f."),
        (0, "Too little time is left to make another topic solid."),
    ],
)
def test_the_outlook_names_what_will_not_fit(days, said):
    pupil = Pupil()
    pupil.plan(days=days, minutes=20)
    topics = {"a": Grasp.SOLID, "b": Grasp.SHAKY} | dict.fromkeys("cdef", Grasp.NOT_MET)
    assert prospects(outlook(pupil.history, topics, pupil.today)) == said
