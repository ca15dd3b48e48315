"""Rewrites a loop that only fills a new list or Counter, or adds up a hand, as a comprehension.

The engines can then see that its items are like draws, or one hand, and take them all at once.
"""

import ast
from collections.abc import Callable
from itertools import pairwise

from quizapp.model.syntax.nodes import all_nodes, bound_names, call_of, children, store

Called = Callable[[ast.AST], str | None]  # the name of the built-in that a node calls
_READING = {"count", "get", "items", "keys", "values"}  # methods


def as_comprehensions(body: list[ast.stmt], module: ast.Module, called: Called) -> None:
    for place, pair in enumerate(pairwise(body.copy())):
        match pair:
            case ast.Assign([ast.Name(name)], start), ast.For(body=[step], orelse=[]) as loop:
                value = _in_one_go(name, start, loop, called)
            case _:
                continue
        # Nothing may see the result while it is part made, or the loop's variables afterwards.
        if value is None or any(_may_see(node, name, called) for node in all_nodes(value)):
            continue
        if not any(_is_read_later(own, loop, module) for own in bound_names(loop.target)):
            body[place] = ast.copy_location(ast.Pass(), loop)
            body[place + 1] = ast.copy_location(ast.Assign([store(name)], value), step)


def _in_one_go(name: str, start: ast.expr, loop: ast.For, called: Called) -> ast.expr | None:
    def each(item: ast.expr, *tests: ast.expr) -> ast.ListComp:
        return ast.ListComp(item, [ast.comprehension(loop.target, loop.iter, [*tests], 0)])

    is_rounds = isinstance(loop.target, ast.Name) and called(loop.iter) == "range"
    is_hand = isinstance(loop.iter, ast.Name) or _is_reading(loop.iter)
    step, tests = loop.body[0], list[ast.expr]()
    while is_hand and isinstance(step, ast.If) and len(step.body) == 1 and not step.orelse:
        tests.append(step.test)
        step = step.body[0]
    match start, step:
        case ast.List([]), ast.Expr(ast.Call(ast.Attribute(ast.Name(own), "append"), [item], [])):
            if own == name and (is_rounds or is_hand) and not isinstance(item, ast.Starred):
                return each(item, *tests)
        case ast.Call(maker, [], []), ast.AugAssign(
            ast.Subscript(ast.Name(own), item), ast.Add(), ast.Constant(int(1))
        ) if called(start) == "collections.Counter":
            if own == name and (is_rounds or is_hand) and not isinstance(item, ast.Slice):
                return ast.Call(maker, [each(item, *tests)], [])
        case ast.Constant(int(0)), _ if is_hand and (gain := _gain(name, [step])):
            return call_of("sum", each(gain, *tests))
    return None


def _gain(name: str, body: list[ast.stmt]) -> ast.expr | None:
    """What some statements add to a variable, if that is all that they do."""
    match body:
        case []:
            return ast.Constant(0)
        case [ast.AugAssign(ast.Name(own), ast.Add(), gain)] if own == name:
            return gain
        case [ast.If(test, then, otherwise)]:
            yes, no = _gain(name, then), _gain(name, otherwise)
            return yes and no and ast.IfExp(test, yes, no)
    return None


def _is_reading(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "attr", "") in _READING


def _may_see(node: ast.AST, name: str, called: Called) -> bool:
    if isinstance(node, ast.Call):
        return (called(node) is None and not _is_reading(node)) or called(node) == "next"
    return isinstance(node, ast.NamedExpr | ast.Lambda) or getattr(node, "id", None) == name


def _is_read_later(own: str, loop: ast.For, node: ast.AST) -> bool:
    """Whether a node might read the value that a loop leaves in one of its variables."""
    parts: list[ast.AST]
    match node:
        case ast.Name(name, ast.Load()) | ast.AugAssign(ast.Name(name)) if name == own:
            return True
        case ast.Global(names) | ast.Nonlocal(names):
            return own in names
        case ast.For(target, items, body, rest) if own in bound_names(target):
            inside = all_nodes(*body)
            functions = [x for x in inside if isinstance(x, ast.Lambda | ast.FunctionDef)]
            parts = [items, *rest, *(body if loop in inside else functions)]
        case ast.ListComp(_, clauses) | ast.GeneratorExp(_, clauses) if any(
            own in bound_names(clause.target) for clause in clauses
        ):
            parts = [clauses[0].iter]
        case _:
            parts = children(node)
    return any(_is_read_later(own, loop, part) for part in parts)
