"""The model-labelled answers that the tests and the benchmark share."""

from pathlib import Path
from typing import NamedTuple

from quizapp.marking.key import Key, Tolerance
from quizapp.solver.formula.formula import Formula


class Case(NamedTuple):
    key: Key
    typed: str
    verdicts: list[str]  # any is acceptable, and the first is the rule's
    family: str


def load(name):
    lines = (Path(__file__).parent / name).read_text(encoding="utf-8").split("\n")
    return [_case(*line.split("\t")) for line in lines[1:] if line]


def _case(kind, truth, tolerance, typed, verdicts, family):
    key = Key(Formula(truth).evaluate({}), kind, Tolerance.parse(tolerance) if tolerance else None)
    return Case(key, typed, verdicts.split("|"), family)
