"""Turn the model of an interval into two models of one number each, which any engine can run."""

import ast
from collections.abc import Callable
from copy import copy, deepcopy

from quizapp.bank.answers.numeric_keys import read_model
from quizapp.bank.spec_reader import SpecReader
from quizapp.model.errors import ModelError
from quizapp.model.reports import PAIRED_REPORTS
from quizapp.model.syntax.source import Model


def tail_models(reader: SpecReader) -> list[Model]:
    """From a model of one value: whether it falls below the interval, and whether above."""

    def beyond(end: int, sign: ast.cmpop) -> Callable[[ast.expr], ast.expr]:
        limit = ast.Subscript(ast.Name("answer", ast.Load()), ast.Constant(end), ast.Load())
        return lambda value: ast.Compare(value, [sign], [limit])

    if reader.spec["report"]:
        reader.refuse("report", "with `level`, a model has no `report`", "Remove it.")
    if not (model := read_model(reader, "mean")):
        return []
    return [
        _returning(model, beyond(0, ast.Lt()), " < answer[0]"),
        _returning(model, beyond(1, ast.Gt()), " > answer[1]"),
    ]


def end_models(reader: SpecReader) -> list[Model]:
    """From a model that ends with `return low, high`: one for each end."""

    def item(end: int) -> Callable[[ast.expr], ast.expr]:
        return lambda pair: pair.elts[end] if isinstance(pair, ast.Tuple) else pair

    if reader.spec["report"]:
        reader.refuse("report", "the model of an interval has no `report`", "Remove it.")
    with_pair = PAIRED_REPORTS[0]  # any of these makes the checker insist on two values
    if reader.spec["model"] and _returns_one_value(reader):
        cause = "the model returns one value, and an interval has two ends"
        remedy = "Add `level: 95%` if that share of its results lies inside, or `return low, high`."
        reader.refuse("model", cause, remedy)
    model = read_model(reader, with_pair)
    return [_returning(model, item(end), f"[{end}]") for end in (0, 1)] if model else []


def _returns_one_value(reader: SpecReader) -> bool:
    try:
        Model(reader.spec["model"], "mean")
    except ModelError:
        return False
    return True


def _returning(model: Model, rewrite: Callable[[ast.expr], ast.expr], suffix: str) -> Model:
    """The mean of `rewrite` of what the model returns. Lines keep their numbers."""
    changed = copy(model)
    changed.syntax = deepcopy(model.syntax)
    changed.report, changed.suffix = "mean", suffix
    changed.mentioned = model.mentioned | {"answer"}
    for node in ast.walk(changed.syntax):
        if isinstance(node, ast.Return) and node.value:
            node.value = ast.fix_missing_locations(
                ast.copy_location(rewrite(node.value), node.value)
            )
    return changed
