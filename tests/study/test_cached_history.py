"""What a history keeps, in its cache or in memory, is what working it out afresh would give."""

import pickle
from collections import Counter
from datetime import timedelta
from random import Random
from unittest.mock import Mock

import pytest

from quizapp.progress.errors import ProgressError
from quizapp.progress.events import Study, Undo
from quizapp.study.attempt_list import Store
from quizapp.study.history import History
from quizapp.study.learner import Learner
from quizapp.study.skill.mastery import OVERALL, Mastery
from tests.benchmarks.coach import START
from tests.progress.samples import answer
from tests.study.answers import miss

TODAY = START.date() + timedelta(90)


def random_events(random):
    """Mostly in order, with answers from another machine, undos and worked examples."""
    events = []
    for number in range(120):
        at = START + timedelta(hours=12 * number - random.choice([0, 0, 0, 500]))
        problem = f"set/{random.randrange(8)}"
        if events and random.random() < 0.2:
            events.append(Undo(at=at, target=random.choice(events[-4:]).id))
        elif random.random() < 0.1:
            events.append(Study(at=at - timedelta(9), problem=problem))
        else:
            varied = {"rating": random.randint(1, 4), "credit": random.choice([None, 1.0])}
            varied |= {"id": str(number), "topic": random.choice("ab"), "seconds": random.random()}
            events.append(answer(at=at, problem=problem, **varied))
    return events


def figures(history):
    mastery = Mastery.of(history, TODAY)
    return (
        repr(list(history.attempts)),  # which tells 1 from 1.0, and a verdict from its name
        {problem: list(attempts) for problem, attempts in history.by_problem.items()},
        list(history.first_sights()),
        list(history.first_sights_in("a")),
        mastery.skill(OVERALL),
        mastery.topics(history, "ab"),
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_history_is_the_same_however_often_it_is_cached(seed):
    random, history = Random(seed), History()
    events = random_events(random)
    for count, event in enumerate(events, 1):
        history.add([event])
        if random.random() < 0.3:
            history = pickle.loads(pickle.dumps(history))
        afresh = History()
        afresh.add(events[:count])
        assert figures(history) == figures(afresh)
        assert +history.answers_by_day == Counter(each.day for each in history.attempts)
    tags = Counter((each.patterns, each.archetype, each.topic) for each in history.attempts)
    assert +history.answers_by_tags == tags


def test_a_fit_in_steps_is_kept_only_if_the_history_has_not_changed():
    history, events = History(), random_events(Random(0))
    history.add(events)
    steps = Mastery.fitting(history, TODAY, topics=True)
    next(steps)
    undos = [Undo(at=START, target=each.id) for each in history.attempts[-30:]]
    history.add(undos)
    assert (list(steps), history.fits) == ([], {})
    assert len(list(Mastery.fitting(history, TODAY, topics=True))) > len(history.attempts)
    assert list(Mastery.fitting(history, TODAY, topics=True)) == []
    afresh = History()
    afresh.add(events + undos)
    assert figures(history) == figures(afresh)


def test_the_start_after_a_short_sitting_replays_and_decodes_nothing(
    home, clock, small_bank, monkeypatch
):
    with Learner(home, clock) as learner:
        miss(learner, "first-head")
        card = learner.schedule().card("core/first-head")
    monkeypatch.delattr(History, "_replay")
    monkeypatch.delattr(Store, "__missing__")
    with Learner(home, clock) as learner:
        assert learner.schedule().card("core/first-head") == card
        assert learner.history.streak(learner.today) == len(learner.history.attempts) == 1


def test_an_undo_holds_though_reading_the_log_fails_just_after_it():
    def events():
        yield answer(id="typo")
        yield Undo(at=START, target="typo")
        raise ProgressError("Another program is holding on to it.")

    history = History()
    with pytest.raises(ProgressError):
        history.add(events())
    assert list(history.attempts) == []


def test_an_answer_that_ctrl_c_kept_from_the_history_is_there_next_time(
    home, clock, small_bank, monkeypatch
):
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(History, "add_attempt", Mock(side_effect=KeyboardInterrupt))
        with Learner(home, clock) as learner:
            miss(learner, "first-head")
    with Learner(home, clock) as learner:
        assert list(learner.history.by_problem) == ["core/first-head"]
