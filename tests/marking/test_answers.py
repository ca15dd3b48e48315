import pytest

from quizapp.marking.judge import judge
from tests.marking.cases import load


@pytest.mark.parametrize("case", load(), ids=lambda case: f"{case.family}: {case.typed}")
def test_each_answer_gets_an_accepted_verdict(case):
    assert judge(case.typed, case.key).verdict in case.verdicts


def test_the_verdict_is_the_rules_own_but_for_three_cases():
    cases = load("common_answers.tsv")
    others = {c.typed for c in cases if judge(c.typed, c.key).verdict != c.verdicts[0]}
    # Refused as a range; understood; and four digits, of which two are wrong.
    assert others == {"50-50", "5 squared", "0.1700"}
