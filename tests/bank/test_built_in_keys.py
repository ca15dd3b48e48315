"""Every built-in key verifies. `-k TOPIC` checks one topic."""

from collections import defaultdict

import pytest

from quizapp.bank.verify.allowance import LEAST_STEPS
from quizapp.bank.verify.problem import check
from tests.bank.built_in import FILES, PROBLEMS

TOPICS = defaultdict(list)
for file in FILES:
    TOPICS[file.path.parent.name].append(file)


def allowed(problem):
    is_numeric = any("model" in task.form.KEYS for task in (problem.task, *problem.parts))
    return {"exact", "agrees", "known"} | (set() if is_numeric else {"unchecked"})


@pytest.mark.parametrize("topic", TOPICS)
def test_every_key_is_confirmed(topic):
    doubted = [str(fault) for file in TOPICS[topic] for fault in file.faults]
    for problem in (problem for file in TOPICS[topic] for problem in file.problems):
        outcome = check(problem, LEAST_STEPS, threads=1)
        if outcome.status not in allowed(problem):
            causes = "; ".join(map(str, outcome.errors)) or outcome.message
            doubted.append(f"{problem.entry.id} is {outcome.status}: {causes}")
    assert doubted == []


def test_every_follow_up_is_another_problem():
    for problem in PROBLEMS.values():
        assert problem.entry.follow_up in {None, *PROBLEMS} - {problem.entry.id}
