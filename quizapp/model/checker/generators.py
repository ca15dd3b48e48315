"""Checks comprehensions and generators, writing them out where their length depends on it."""

import ast
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from quizapp.model.checker import calls
from quizapp.model.checker.scope import (
    INT,
    NeedsConstant,
    NotTyped,
    Scope,
    constant,
    constant_items,
    extent,
    item_type,
    list_type,
    widest,
)
from quizapp.model.errors import ModelError
from quizapp.model.language import DRAWS
from quizapp.model.traversal import constants
from quizapp.model.tree import (
    Const,
    Draw,
    Each,
    Expr,
    Generator,
    Origin,
    Part,
    Range,
    Type,
    Var,
    When,
    Yield,
)

Parts = tuple[Part, ...]


class Checker(Protocol):
    """What comprehensions need of `Expressions`, which calls them in turn."""

    def check(self, node: ast.expr, scope: Scope) -> Expr: ...

    def condition(self, node: ast.expr, scope: Scope) -> Expr: ...

    def iterable(self, node: ast.expr, scope: Scope) -> Expr | Range: ...

    def temporary(self, type_: Type) -> Var: ...

    def rolled(self, name: str, over: Expr | Range) -> AbstractContextManager[None]: ...

    def spend(self, work: int = 1) -> None: ...


def comprehension(checker: Checker, node: ast.ListComp | ast.GeneratorExp, scope: Scope) -> Expr:
    steps: list[ast.comprehension | ast.expr] = []
    for clause in node.generators:
        steps += [clause, *clause.ifs]
    if len(steps) > 20:
        raise ModelError("a comprehension may have at most 20 of `for` and `if`")
    parts = _parts(checker, steps, node.elt, scope)
    values = [part.value for part in parts if isinstance(part, Yield)]
    # A generator that is not constant stays one, so that any() and all() can stop early.
    eager = isinstance(node, ast.ListComp) or all(isinstance(value, Const) for value in values)
    if eager and len(values) == len(parts):
        return calls.list_of(values)
    items = generator_of(parts, Origin.BRACKETS)
    match parts:
        # Both engines do far better with a list of draws when they can see that it is one.
        case (Each(_, Range() | Const(), (Yield(Draw(name, args)),)),) if (
            isinstance(node, ast.ListComp) and items.type.length and constants(args) is not None
        ):
            return Draw(name, args, items.type)
    return items


def generator_of(parts: Parts, origin: Origin = Origin.EITHER) -> Generator:
    values = _yielded(parts)
    for value in values:
        calls.single(value, "an item of a list")
    scalar, length = widest(values), _length(parts)
    if length is None:
        return Generator(parts, Type(scalar, origin=origin, ragged=True))
    return Generator(parts, list_type(scalar, length, origin))


def many_draws(checker: Checker, name: str, args: list[Expr], size: Expr) -> Expr:
    """A draw with a random size, as a generator of single draws."""
    if name in ("shuffle", "sample") or any(
        arg.type.is_list and not parameter.takes_list
        for parameter, arg in zip(DRAWS[name].parameters, args, strict=False)
    ):
        raise NeedsConstant("size must be the same in every trial here")
    if not all(isinstance(arg, Const | Var) or not arg.type.is_list for arg in args):
        raise NeedsConstant("with a random size, first assign the list to a name")
    held: list[Expr] = [
        arg if isinstance(arg, Const | Var) else checker.temporary(arg.type) for arg in args
    ]
    rounds = Range(constant(0), size, 1)
    part = Each(checker.temporary(INT).name, rounds, (Yield(calls.draw(name, held, None)),))
    # A loop over one item evaluates an argument once for all the draws.
    for arg, holder in zip(args, held, strict=True):
        if holder is not arg and isinstance(holder, Var):
            part = Each(holder.name, calls.list_of([arg]), (part,))
    return generator_of((part,))


def _parts(
    checker: Checker,
    steps: Sequence[ast.comprehension | ast.expr],
    element: ast.expr,
    scope: Scope,
) -> Parts:
    if not steps:
        return (Yield(checker.check(element, scope)),)
    step, rest = steps[0], steps[1:]
    if isinstance(step, ast.expr):
        condition = checker.condition(step, scope)
        if isinstance(condition, Const):
            return _parts(checker, rest, element, scope) if condition.value else ()
        return (When(condition, _parts(checker, rest, element, scope)),)

    if not isinstance(step.target, ast.Name):
        raise NotTyped("a loop has several names")
    name, over = step.target.id, checker.iterable(step.iter, scope)
    items = constant_items(over)
    if items is None or not _worth_unrolling(rest, element, scope, name):
        item = checker.temporary(item_type(over))
        try:
            if not isinstance(over, Range):
                calls.plain(over)
            with checker.rolled(item.name, over):
                parts = _parts(checker, rest, element, {**scope, name: item})
            return (Each(item.name, over, parts),)
        except NeedsConstant:
            if items is None:
                raise
    checker.spend(extent(items))
    origin = Origin.EITHER if isinstance(over, Range) else over.type.origin
    return tuple(
        part
        for value in items
        for part in _parts(checker, rest, element, {**scope, name: constant(value, origin)})
    )


def _worth_unrolling(
    steps: Sequence[ast.comprehension | ast.expr], element: ast.expr, scope: Scope, name: str
) -> bool:
    """Whether writing a loop out would make its items constant, or its length known."""
    clauses = [step for step in steps if isinstance(step, ast.comprehension)]
    own = {name} | {word.id for clause in clauses for word in _words(clause.target)}

    def is_constant(nodes: Sequence[ast.AST]) -> bool:
        words = {word.id for node in nodes for word in _words(node)} - own
        return all(word not in DRAWS and not isinstance(scope.get(word), Var) for word in words)

    if is_constant([*steps, element]):
        return True
    bounds = [step.iter if isinstance(step, ast.comprehension) else step for step in steps]
    depends = any(word.id == name for bound in bounds for word in _words(bound))
    return depends and is_constant(bounds)


def _words(node: ast.AST) -> list[ast.Name]:
    """The names in `node`, but for a list that is only measured, as its length is constant."""
    match node:
        case ast.Name():
            return [node]
        case ast.Call(func=ast.Name(id="len"), args=[ast.Name()]):
            return []
    return [word for child in ast.iter_child_nodes(node) for word in _words(child)]


def _yielded(parts: Parts) -> list[Expr]:
    return [
        value
        for part in parts
        for value in ([part.value] if isinstance(part, Yield) else _yielded(part.parts))
    ]


def _length(parts: Parts) -> int | None:
    total = 0
    for part in parts:
        if isinstance(part, When):
            return None
        if isinstance(part, Yield):
            total += 1
            continue
        rounds, each = rounds_of(part.over), _length(part.parts)
        if rounds is None or each is None:
            return None
        total += rounds * each
    return total


def rounds_of(over: Expr | Range) -> int | None:
    """How many rounds a loop has, where that is the same in every trial."""
    if not isinstance(over, Range):
        return over.type.length
    items = constant_items(over)
    return None if items is None else extent(items)
