"""Saturates a counter that may grow for ever, where all its large values act alike.

If a model only asks whether `rolls > 3`, or whether `rolls` is even, a few values are enough.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, TypeGuard

from quizapp.model.checker.scope import constant
from quizapp.model.exact import outcomes
from quizapp.model.exact.instructions import (
    OUTCOMES,
    Code,
    Sample,
    Set,
    expressions,
    flatten,
    in_unbounded_loops,
    written,
)
from quizapp.model.exact.queries import COMPARISONS, apply
from quizapp.model.traversal import children, constants, free_names
from quizapp.model.tree import Call, Const, Expr, Scalar, Var

_NEVER_NEGATIVE = ("flip", "die", "binomial")


def limit_counters(code: Code) -> None:
    steps = list(flatten(code))
    for name in sorted({step.name for step in in_unbounded_loops(code) if _is_increase(step)}):
        group = _copies(name, steps)
        if not group.isdisjoint(OUTCOMES):
            continue
        tests: list[tuple[int, int] | None] = []
        increases = []
        for step in steps:
            read: tuple[Expr, ...] = expressions(step)
            if isinstance(step, Set) and step.name in group:
                if isinstance(step.value, Var):
                    continue
                if _is_increase(step) and _never_negative(children(step.value)[0][1], steps):
                    increases.append(step)
                    read = children(step.value)[0][1:]
            tests += _tests(read, group)
        if tests and None not in tests:
            limits, periods = zip(*filter(None, tests), strict=True)
            bounds = constant(max(limits)), constant(math.lcm(*periods))
            for step in increases:
                step.value = apply("$wrap", step.value, *bounds, scalar=Scalar.INT)


def _is_increase(step: object) -> TypeGuard[Set]:
    match step:
        case Set(name, Call("+", (Var(own), _), type_)):
            return own == name and type_.scalar is Scalar.INT and not type_.is_list
    return False


def _copies(name: str, steps: list[Any]) -> set[str]:
    """A variable, and all those that it is copied to."""
    copies = [step for step in steps if isinstance(step, Set) and isinstance(step.value, Var)]
    group: set[str] = set()
    found = {name}
    while found:
        group |= found
        found = {step.name for step in copies if free_names(step.value) <= group} - group
    return group


def _never_negative(node: Expr, steps: list[Any]) -> bool:
    if isinstance(node, Const):
        return isinstance(node.value, int) and node.value >= 0
    if isinstance(node, Var) and node.type.scalar is not Scalar.BOOL:
        return all(
            isinstance(step, Sample)
            and step.law is outcomes.one
            and (constants(step.args[:1]) or ())[0] in _NEVER_NEGATIVE
            for step in steps
            if node.name in written(step)
        )
    return node.type.scalar is Scalar.BOOL


def _tests(node: Any, group: set[str]) -> Iterator[tuple[int, int] | None]:
    """For each use, the value from which it repeats and its period, or None if it never does."""
    match node:
        case Var() if node.name in group:
            yield None
        case Call(symbol, (Var(name), Const(value=bound)) | (Const(value=bound), Var(name))) if (
            name in group and symbol in COMPARISONS and isinstance(bound, (int, Fraction))
        ):
            yield math.floor(bound) + 1, 1
        case Call("%", (Var(name), Const(value=int(period)))) if name in group and period > 0:
            yield 0, period
        case _:
            for child in children(node):
                yield from _tests(child, group)
