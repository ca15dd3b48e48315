"""Treats alike the values of a variable that the model's comparisons cannot tell apart.

If a model only asks whether `rolls > 3`, or whether `rolls` is even, a few values are enough. If it
only asks whether a running maximum reaches 6, two are.
"""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, TypeGuard

from msgspec.structs import replace

from quizapp.model.checker.scope import constant
from quizapp.model.exact import outcomes
from quizapp.model.exact.instructions import (
    OUTCOMES,
    Code,
    Sample,
    Set,
    flatten,
    in_unbounded_loops,
)
from quizapp.model.exact.linear import is_whole
from quizapp.model.exact.queries import COMPARISONS, apply
from quizapp.model.traversal import children, constants
from quizapp.model.tree import Call, Const, Expr, Scalar, Var

_NEVER_NEGATIVE = ("flip", "die", "binomial")
_EXTREMES = ("$min", "$max", "min of two", "max of two")

Test = tuple[str, Any]  # an operator, with the variable on its left, and a constant
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


def limit_counters(code: Code) -> None:
    """Saturates each counter that may grow for ever, where all its large values act alike."""
    steps = flatten(code)

    def increase(step: Set) -> Expr | None:
        term = children(step.value)[0][1] if _is_increase(step) else None
        return term if term and _never_negative(term, steps) else None

    for name in sorted({step.name for step in in_unbounded_loops(code) if _is_increase(step)}):
        increases, tests = _updates_and_tests(name, steps, increase)
        if tests:
            limit = max(0 if symbol == "%" else math.floor(x) + 1 for symbol, x in tests)
            period = math.lcm(*[x for symbol, x in tests if symbol == "%"])
            bounds = constant(limit), constant(period)
            for step in increases:
                step.value = apply("$wrap", step.value, *bounds, scalar=Scalar.INT)


def round_extremes(code: Code) -> None:
    """Rounds what enters a running maximum or minimum down to a value at which some test turns."""
    steps = flatten(code)
    for name in sorted({step.name for step in steps if type(step) is Set and _rival(step)}):
        updates, tests = _updates_and_tests(name, steps, _rival)
        if not tests or any(symbol == "%" for symbol, _ in tests):
            continue
        turns = {math.ceil(x) for symbol, x in tests if symbol not in ("<=", ">")}
        turns |= {math.floor(x) + 1 for symbol, x in tests if symbol not in (">=", "<")}
        levels = constant((min(turns) - 1, *sorted(turns)))
        for step in updates:
            assert isinstance(step.value, Call)
            args = [
                arg
                if arg is not _rival(step)
                else apply("$round down", arg, levels, scalar=Scalar.INT)
                for arg in step.value.args
            ]
            step.value = replace(step.value, args=tuple(args))


def _rival(step: Set) -> Expr | None:
    """The whole number that a running maximum or minimum is updated with."""
    if type(step.value) is Call and step.value.function in _EXTREMES:
        for own, rival in step.value.args, step.value.args[::-1]:
            if type(own) is Var and own.name == step.name and is_whole(rival):
                return rival
    return None


def _updates_and_tests(
    name: str, steps: Code, operand: Callable[[Set], Expr | None]
) -> tuple[list[Set], list[Test]]:
    """The updates of a variable and its copies, and their tests: none if there is another use.

    An update is an assignment for which `operand` gives what the variable is combined with.
    """
    group, updates, tests = _copies(name, steps), [], list[Test | None]()
    for step in steps:
        if group.isdisjoint(step.reads):
            continue
        read = step.expressions
        if isinstance(step, Set) and step.name in group:
            if _name_of(step.value):
                continue
            if other := operand(step):
                updates.append(step)
                read = (other,)
        tests += _tests(read, group)
    is_only_tested = None not in tests and group.isdisjoint(OUTCOMES)
    return updates, [test for test in tests if test and is_only_tested]


def _name_of(node: Expr) -> str | None:
    """The variable whose value this is. A running extreme is kept as a list of at most one."""
    if type(node) is Call and node.function in ("min", "max"):
        node = node.args[0]
    return node.name if type(node) is Var else None


def _is_increase(step: object) -> TypeGuard[Set]:
    match step:
        case Set(name, Call("+", (Var(own), _), type_)):
            return own == name and type_.scalar is Scalar.INT and not type_.is_list
    return False


def _copies(name: str, steps: list[Any]) -> set[str]:
    """A variable, and all those that it is copied to."""
    copies = [(step.name, _name_of(step.value)) for step in steps if type(step) is Set]
    group: set[str] = set()
    found = {name}
    while found:
        group |= found
        found = {copy for copy, source in copies if source in group} - group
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
            if node.name in step.written
        )
    return node.type.scalar is Scalar.BOOL


def _tests(node: Any, group: set[str]) -> Iterator[Test | None]:
    """Each use of the variables, or None for one that is not a test."""
    match node:
        case Var() if node.name in group:
            yield None
        case Call(symbol, (left, Const(int() | Fraction() as bound))) if (
            symbol in COMPARISONS and _name_of(left) in group
        ):
            yield symbol, bound
        case Call(symbol, (Const(int() | Fraction() as bound), right)) if (
            symbol in COMPARISONS and _name_of(right) in group
        ):
            yield _MIRRORED.get(symbol, symbol), bound
        case Call("%", (Var(name), Const(value=int(period)))) if name in group and period > 0:
            yield "%", period
        case _:
            for child in children(node):
                yield from _tests(child, group)
