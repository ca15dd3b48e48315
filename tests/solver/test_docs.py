"""docs/formulas.md names every function, and its examples and limits are true."""

import inspect
import re
from pathlib import Path

import pytest

from quizapp.solver.display import format_decimal, format_exact
from quizapp.solver.formula.syntax import MAX_DEPTH, MAX_LENGTH
from quizapp.solver.library.domains import MAX_ITEMS
from quizapp.solver.library.functions import FUNCTIONS
from quizapp.solver.numbers import MAX_DIGITS, MAX_STEPS
from tests.solver.helpers import value

PAGE = (Path(__file__).parents[2] / "docs" / "formulas.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"\| `([^`]+)` \| ([^|`]+) \|$", PAGE, re.MULTILINE)
SIGNATURES = re.findall(r"`(\w+)\(([^`]*)\)`", "".join(re.findall(r"(?m)^\| `[^|]*", PAGE)))


def shown(x):
    if isinstance(x, tuple):
        return f"[{', '.join(map(shown, x))}]"
    if isinstance(x, float):
        return f"≈ {format_decimal(x)}"
    if isinstance(x, str):
        return f'"{x}"'
    return str(x) if isinstance(x, bool) else format_exact(x)


@pytest.mark.parametrize(("text", "expected"), EXAMPLES)
def test_example(text, expected):
    assert shown(value(text)) == expected


def test_the_documented_functions_are_those_that_exist():
    documented = {name for name, _ in SIGNATURES} | set(re.findall(r"`(Phi)\(", PAGE))
    for family in re.findall(r"(?m)^\| `(\w+)` \|", PAGE):
        density = "pmf" if f"{family}_pmf" in FUNCTIONS else "pdf"
        documented |= {f"{family}_{form}" for form in (density, "cdf", "quantile")}
    assert documented == set(FUNCTIONS)


def test_each_function_in_a_table_has_an_example():
    used = set(re.findall(r"(\w+)\(", " ".join(text for text, _ in EXAMPLES)))
    assert {name for name, _ in SIGNATURES} <= used


def test_the_documented_arguments_are_the_real_keywords():
    for name, arguments in SIGNATURES:
        parameters = inspect.signature(FUNCTIONS[name].meaning).parameters
        if not any(p.kind is p.VAR_POSITIONAL for p in parameters.values()):
            assert [a.partition("=")[0] for a in arguments.split(", ")] == list(parameters), name


def test_the_documented_limits_are_the_real_ones():
    limits = re.findall(
        r"\| ([\d,]+)(?: characters)? \|", PAGE.split("## Limits")[1].split("##")[0]
    )
    assert limits == [f"{n:,}" for n in (MAX_LENGTH, MAX_DEPTH, MAX_DIGITS, MAX_ITEMS, MAX_STEPS)]
