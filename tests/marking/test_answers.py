import pytest

from quizapp.marking.judge import judge
from tests.marking.cases import load

CASES = load("answers.tsv") + load("more_answers.tsv")


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.family}: {case.typed}")
def test_each_answer_gets_an_accepted_verdict(case):
    assert judge(case.typed, case.key).verdict in case.verdicts


def test_the_verdict_is_the_rules_own_but_for_two_cases():
    others = {
        c.typed for c in load("answers.tsv") if judge(c.typed, c.key).verdict != c.verdicts[0]
    }
    assert others == {"50-50", "5 squared"}  # refused as a range, and understood
