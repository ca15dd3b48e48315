import re
from pathlib import Path

import pytest

from quizapp.marking.reading.reader import read
from quizapp.marking.slips import SLIPS

MANUAL = (Path(__file__).parents[2] / "docs" / "marking.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("example", re.findall("`([^`]+)`", MANUAL))
def test_every_example_in_the_manual_can_be_read(example):
    assert read(example, "number").echo


def test_the_manual_names_every_slip():
    assert [slip.name for slip in SLIPS if f"| {slip.name} |" not in MANUAL] == []
