import re
from fractions import Fraction
from pathlib import Path

import pytest

from quizapp.marking.formula import FEWEST_VALUES, MAX_POINTS
from quizapp.marking.reading.expression import MAX_STEPS
from quizapp.marking.reading.intervals import read_interval
from quizapp.marking.reading.reader import Unreadable, read, read_formula
from quizapp.marking.slips import SLIPS

MANUAL = (Path(__file__).parents[2] / "docs" / "marking.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^#+ (.+)\n([^#]*)", MANUAL, re.MULTILINE))
READERS = {
    "Formulas": lambda typed: read_formula(typed, ["n"]),
    "Intervals": lambda typed: read_interval(typed, "number"),
}
CONVERSIONS = re.findall(r"\| (.+) \| (`.+`) \| (.+) \|", SECTIONS["Units and other words"])


def examples(text):
    return re.findall("`([^`]+)`", text)


@pytest.mark.parametrize("heading", [name for name, text in SECTIONS.items() if examples(text)])
def test_every_example_in_the_manual_can_be_read(heading):
    reader = READERS.get(heading, lambda typed: read(typed, "number"))
    assert all(reader(example).echo for example in examples(SECTIONS[heading]))


@pytest.mark.parametrize(("asked", "typed", "value"), CONVERSIONS)
def test_each_conversion_is_as_the_manual_says(asked, typed, value):
    unit, question = ("", f"What is {asked}?") if asked.startswith("a ") else (asked, "")
    for example in examples(typed):
        if value == "unreadable":
            with pytest.raises(Unreadable, match="does not fit"):
                read(example, "number", unit, question)
        else:
            assert read(example, "number", unit, question).value == Fraction(
                value.replace("−", "-")
            )


def test_the_manual_names_every_slip_and_limit():
    assert [slip.name for slip in SLIPS if f"| {slip.name} |" not in MANUAL] == []
    assert f"| {MAX_STEPS:,} |" in MANUAL
    assert f"up to {MAX_POINTS} points" in MANUAL
    assert f"takes {FEWEST_VALUES} values" in MANUAL
