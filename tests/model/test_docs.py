import re
from pathlib import Path

import pytest

from quizapp.model import limits
from quizapp.model.agreement import Comparer
from quizapp.model.language import BUILT_IN, DRAWS
from quizapp.model.machine.runtime.library import PYTHON_NAMES
from quizapp.model.reports import REPORTS
from quizapp.model.syntax.modules import MODULES
from quizapp.model.target import Target
from quizapp.solver.formula.formula import Formula
from tests.model.running import program

PAGE = (Path(__file__).parents[2] / "docs" / "models.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("source", re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL))
def test_an_example_gives_its_answer(source):
    answer = Formula(re.search("# answer: (.*)", source)[1]).evaluate({})
    assert Comparer().compare(program(source), Target(answer)).status in ("exact", "agrees")


def test_the_whole_language_is_documented():
    names = [name for name in (*BUILT_IN, *DRAWS) if name.isidentifier() and name != "not"]
    assert [name for name in names if f"`{name}(" not in PAGE] == []
    words = set(re.findall(r"\w+", " ".join(re.findall("`(.*?)`", PAGE))))
    members = {name for module in MODULES.values() for name in module}
    assert {*members, *filter(str.isidentifier, PYTHON_NAMES)} - words == set()
    assert [name for name in REPORTS if f"`{name}`" not in PAGE] == []


@pytest.mark.parametrize(
    "name",
    [
        "SOURCE",
        "DEPTH",
        "LIST",
        "HELD",
        "NODES",
        "RAGGED",
        "BATCH_STEPS",
        "TRIAL_STEPS",
        "CALL_DEPTH",
        "NESTING",
        "ROWS",
    ],
)
def test_a_limit_is_stated(name):
    assert f" {getattr(limits, 'MAX_' + name):,} " in PAGE.replace(";", " ")
