"""The model-labelled answers that the tests and the benchmark share.

- common_answers.tsv: what candidates most often type, right and wrong.
- notation_variants.tsv: the rarer spellings of each notation.
- worded_answers.tsv: units, directions, scopes and round numbers, each with its question.
"""

import csv
from pathlib import Path
from typing import NamedTuple

from quizapp.marking.key import Key, Tolerance
from quizapp.marking.reading.reader import read_key, unit_in
from quizapp.solver.formula.formula import Formula
from quizapp.solver.numbers import FormulaError

FILES = ("common_answers.tsv", "notation_variants.tsv", "worded_answers.tsv")


class Case(NamedTuple):
    key: Key
    typed: str
    verdicts: list[str]  # any is acceptable, and the first is the rule's
    family: str


def load(*names):
    cases = []
    for name in names or FILES:
        with (Path(__file__).parent / name).open(encoding="utf-8", newline="") as file:
            rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            cases += [_case(**row) for row in rows]
    return cases


def _case(kind, truth, typed, verdict, family, tolerance="", unit="", question=""):
    try:
        value = Formula(truth).evaluate({})
    except FormulaError:
        unit = unit_in(truth)
        value = read_key(truth, unit)
    key = Key(value, kind, Tolerance.parse(tolerance) if tolerance else None, (), unit, question)
    return Case(key, typed, verdict.split("|"), family)
