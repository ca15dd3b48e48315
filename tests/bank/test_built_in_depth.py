"""The built-in bank is deep enough for reviews, recurring mistakes and mocks to work."""

from collections import Counter, defaultdict
from random import Random

import pytest

from quizapp.bank.files.locations import BUILT_IN
from quizapp.study.sittings.mocks.mock import DEFAULT_MINUTES, LEVELS
from quizapp.study.sittings.mocks.questions import MOST_FOR_ONE_FEATURE, Planner
from quizapp.study.sittings.mocks.rounds import ROUNDS
from tests.bank.built_in import PROBLEMS

ENTRIES = [problem.entry for problem in PROBLEMS.values()]
MISTAKES = [
    line.partition(":")[0]
    for line in (BUILT_IN / "mistakes.txt").read_text(encoding="utf-8").splitlines()
    if line and not line.startswith("#")
]


def mistakes_named(problem):
    specs = (task.spec for task in problem.tasks)
    return {each["name"] for spec in specs for each in spec["traps"] + spec["options"]} - {None}


def test_mistakes_are_named_from_the_shared_list():
    """That every trap and wrong option has a name is tested with each problem."""
    unlisted = {id: mistakes_named(problem) - {*MISTAKES} for id, problem in PROBLEMS.items()}
    assert {id: names for id, names in unlisted.items() if names} == {}


def test_a_mistake_can_recur_across_problems():
    uses = Counter(name for problem in PROBLEMS.values() for name in mistakes_named(problem))
    assert len(set(MISTAKES)) == len(MISTAKES)
    assert [name for name in MISTAKES if not uses[name]] == []
    lonely = [name for name in MISTAKES if uses[name] == 1]
    assert len(lonely) <= 0.05 * len(MISTAKES), lonely


def test_nearly_every_family_has_three_problems_over_two_difficulties():
    families = defaultdict(list)
    for entry in ENTRIES:
        families[entry.family].append(entry.difficulty)
    shallow = [name for name, levels in families.items() if len(levels) < 3 or len({*levels}) < 2]
    assert len(shallow) <= 0.05 * len(families), shallow


@pytest.mark.parametrize("role", ROUNDS)
def test_each_feature_of_a_round_has_enough_problems_for_six_mocks(role):
    room = MOST_FOR_ONE_FEATURE * 60 * DEFAULT_MINUTES
    for feature in ROUNDS[role]:
        fitting = [entry for entry in ENTRIES if feature.suits(entry) and entry.par_seconds <= room]
        assert sum(bool(entry.follow_up) or not feature.is_ladder for entry in fitting) >= 6


@pytest.mark.parametrize("role", ROUNDS)
@pytest.mark.parametrize("level", LEVELS)
def test_a_mock_holds_the_features_of_its_round(learner, role, level):
    """The usual length has room for the two most typical, and an hour for all."""
    for minutes, features in (DEFAULT_MINUTES, ROUNDS[role][:2]), (60, ROUNDS[role]):
        for seed in range(3):
            slots = Planner(learner.history, ENTRIES, minutes, Random(seed)).plan(role, level)
            asked = [slot[0] for slot in slots]
            assert 0.75 * 60 * minutes <= sum(entry.par_seconds for entry in asked) <= 60 * minutes
            for feature in features:
                suited = [entry for entry in asked if feature.suits(entry)]
                if feature.is_ladder:
                    suited = [e for e in suited if e.follow_up in {each.id for each in asked}]
                assert suited, (minutes, seed, ROUNDS[role].index(feature))
                asked.remove(suited[0])
