"""Checks comprehensions and generators, writing them out where their length depends on it."""

import ast
from collections.abc import Callable, Sequence
from typing import Any

from quizapp.model.checker import calls
from quizapp.model.checker.keyed import note_faces
from quizapp.model.checker.loops import Loop, loop_over
from quizapp.model.checker.reader import Reader
from quizapp.model.checker.scope import (
    INT,
    Checked,
    Coded,
    NeedsConstant,
    NotTyped,
    Scope,
    Table,
    Tally,
    Unusable,
    carried,
    carrying,
    constant,
    constant_item,
    constant_items,
    extent,
    is_numeric,
    item_type,
    list_type,
    rounds_of,
    widest,
)
from quizapp.model.errors import ModelError
from quizapp.model.language import DRAWS
from quizapp.model.traversal import constants, with_yields
from quizapp.model.tree import (
    Const,
    Draw,
    Each,
    Expr,
    Generator,
    Let,
    Origin,
    Part,
    Range,
    Type,
    Var,
    When,
    Yield,
)

# Until `_list_from` has numbered them, what is yielded may be any checked value.
Parts = tuple[Part, ...]
Steps = Sequence[ast.comprehension | ast.expr]


def comprehension(
    checker: Reader,
    node: ast.ListComp | ast.SetComp | ast.GeneratorExp,
    scope: Scope,
    loop: Loop | None = None,
) -> Checked:
    """Its items as a list. `loop` is what its first clause runs over, if that is already known."""
    steps: list[ast.comprehension | ast.expr] = []
    for clause in node.generators:
        steps += [clause, *clause.ifs]
    if len(steps) > 20:
        raise ModelError("a comprehension may have at most 20 of `for` and `if`")
    first = node.generators[0]
    loop = loop or loop_over(checker, first.iter, scope)
    parts = _looped(checker, loop, first.target, steps[1:], node.elt, scope)
    items = _list_from(checker, parts, is_eager=not isinstance(node, ast.GeneratorExp))
    for name, value in reversed(loop.held):
        body = calls.numeric(carried(items))
        items = carrying(items, Let(name, value, body, body.type))
    return Tally("any order", items, None) if loop.shows else items


def _list_from(checker: Reader, parts: Parts, *, is_eager: bool) -> Any:
    values = _yielded(parts)
    # A generator that is not constant stays one, so that any() and all() can stop early.
    if all(type(part) is Yield for part in parts) and (is_eager or constants(values) is not None):
        return checker.book.list_of(values)
    if not all(map(is_numeric, values)):
        possible = frozenset[Any]().union(*[checker.book.item(value).values for value in values])
        parts = with_yields(parts, lambda value: checker.book.item(value).codes)
        return Coded(_list_from(checker, parts, is_eager=is_eager), possible)
    items = generator_of(parts, Origin.BRACKETS)
    match parts:
        # Both engines do far better with a list of draws when they can see that it is one.
        case (Each(own, Range() | Const(), (Yield(Draw(name, args)),)),) if (
            is_eager and items.type.length and all(_is_fixed(arg, own) for arg in args)
        ):
            return Draw(name, args, items.type)
    return items


def _is_fixed(value: Expr, counter: str) -> bool:
    return type(value) is Const or (type(value) is Var and value.name != counter)


def generator_of(parts: Parts, origin: Origin = Origin.EITHER) -> Generator:
    values = _yielded(parts)
    for value in values:
        calls.single(value, "an item of a list")
    scalar, length = widest(values), _length(parts)
    if length is None:
        return Generator(parts, Type(scalar, origin=origin, ragged=True))
    return Generator(parts, list_type(scalar, length, origin))


def many_draws(checker: Reader, name: str, args: list[Expr], size: Expr) -> Expr:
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


def _parts(checker: Reader, steps: Steps, element: ast.expr, scope: Scope) -> Parts:
    if not steps:
        value: Any = checker.value(element, scope)
        return (Yield(value),)
    step, rest = steps[0], steps[1:]
    if isinstance(step, ast.expr):
        return _when(checker.condition(step, scope), lambda: _parts(checker, rest, element, scope))
    loop = loop_over(checker, step.iter, scope)
    if loop.held or loop.shows:
        raise NotTyped("only a first loop may run over a set, or over new lists in step")
    return _looped(checker, loop, step.target, rest, element, scope)


def _when(condition: Expr, parts: Callable[[], Parts]) -> Parts:
    if isinstance(condition, Const):
        return parts() if condition.value else ()
    return (When(condition, parts()),)


def _looped(
    checker: Reader,
    loop: Loop,
    target: ast.expr,
    rest: Steps,
    element: ast.expr,
    scope: Scope,
) -> Parts:
    def round_(value: Expr) -> Parts:
        inside = {**scope, **dict(loop.names(checker.book, target, value))}
        if checker.tallies and isinstance(value, Var):
            note_faces(value.name, loop.over, inside)
        if loop.shows:
            return _when(loop.shows(value), lambda: _parts(checker, rest, element, inside))
        return _parts(checker, rest, element, inside)

    over, items = loop.over, constant_items(loop.over)
    if items is None or not (
        loop.is_constant and _worth_unrolling(checker, rest, element, scope, target)
    ):
        item = checker.temporary(item_type(over))
        try:
            if not isinstance(over, Range):
                calls.plain(over)
            with checker.rolled(item.name, over):
                return (Each(item.name, over, round_(item)),)
        except NeedsConstant:
            if items is None:
                raise
    checker.spend(extent(items))
    return tuple(part for value in items for part in round_(constant_item(over, value)))


def _worth_unrolling(
    checker: Reader, steps: Steps, element: ast.expr, scope: Scope, target: ast.expr
) -> bool:
    """Whether writing a loop out would make its items constant, or its length known."""
    clauses = [step for step in steps if isinstance(step, ast.comprehension)]
    names = {word.id for word in _words(target)}
    own = names | {word.id for clause in clauses for word in _words(clause.target)}

    def is_constant(nodes: Sequence[ast.AST]) -> bool:
        words = {word.id for node in nodes for word in _words(node)} - own
        return words.isdisjoint(checker.drawing) and all(
            isinstance(scope.get(word), Const | Table | Unusable | None) for word in words
        )

    if is_constant([*steps, element]):
        return True
    bounds = [step.iter if isinstance(step, ast.comprehension) else step for step in steps]
    depends = any(word.id in names for bound in bounds for word in _words(bound))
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
