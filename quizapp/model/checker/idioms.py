"""Calls, methods and comparisons that take or give words, tuples, sets, Counters or dicts."""

import ast
from itertools import product
from math import prod
from typing import Any

from quizapp.model.checker import calls
from quizapp.model.checker.generators import comprehension, generator_of
from quizapp.model.checker.keyed import as_list, faces_of, looked_up, tally_of, viewed
from quizapp.model.checker.reader import Reader
from quizapp.model.checker.scope import (
    Checked,
    Coded,
    Fields,
    NeedsConstant,
    NotTyped,
    Scope,
    Table,
    Tally,
    carried,
    constant,
    is_numeric,
)
from quizapp.model.checker.words import spelled
from quizapp.model.language import listed
from quizapp.model.syntax.nodes import load, store
from quizapp.model.traversal import constants, walk
from quizapp.model.tree import Call, Const, Draw, Each, Expr, Index, Node, Slice, Type, Yield

MAKERS = frozenset({"set", "collections.Counter", "itertools.product"})
_ORDER_FREE = ("sum", "min", "max", "any", "all", "len", "distinct", "prod", "mean")
_FAULTLESS = frozenset({"count", "distinct", "not", "abs", "+", "-", "*", *calls.COMPARISONS})
_LARGEST_PRODUCT = 1_000  # a loop over one is unrolled


def called(
    checker: Reader, name: str, args: list[Any], keywords: dict[str, Expr], scope: Scope
) -> Checked:
    book = checker.book
    match name, args:
        case "choice" | "sample" | "shuffle", [items, *rest] if all(map(is_numeric, rest)):
            return book.moved(
                lambda xs: checker.called(name, [xs, *rest], keywords), spelled(items)
            )
        case _ if keywords:
            pass
        case "set" | "collections.Counter", [items]:
            return tally_of(book, "keys" if name == "set" else "Counter", items, scope)
        case "itertools.product", _:
            return _product([*map(as_list, args)])
        case "count", [items, item]:
            return book.counted(items, item)
        case "len", [Tally(view, items)] if view != "any order":
            return calls.call("distinct", carried(items))
        case _, [Tally() as tally] if name in _ORDER_FREE:
            return _summary(checker, name, tally)
        case "list", [Tally("values") as tally]:
            return tally
        case "len" | "distinct", [Coded(codes)]:
            return checker.called(name, [codes], {})
        case "list" | "reversed", [Coded() as items]:
            return book.moved(lambda codes: checker.called(name, [codes], {}), items)
        case "list" | "len" | "sum" | "min" | "max", [items]:
            args = [as_list(items)]
    if not all(type(arg) is Const or is_numeric(arg) for arg in args):
        raise NeedsConstant(f"{name}() takes numbers")
    return checker.called(name, args, keywords)


def method(checker: Reader, name: str, values: list[Checked], scope: Scope) -> Checked:
    """`values` are its owner and then its arguments."""
    match name, values:
        case "count", [Tally("values") as tally, item] if is_numeric(item):
            return calls.call("count", carried(_listed(checker, tally)), item)
        case "count", [items, item]:
            return checker.book.counted(items, item)
        case ("[]", [owner, key]) | ("get", [owner, key, _]):
            missing, faces = values[2] if name == "get" else None, faces_of(key, scope)
            return checker.sharing(key, lambda k: looked_up(checker.book, owner, k, missing, faces))
        case _, [owner]:
            return viewed(owner, name)
    raise NotTyped("the typed tree has no such method")


def compared(checker: Reader, symbol: str, left: Checked, right: Checked) -> Expr:
    if symbol == "in" and isinstance(right, Tally):
        right = right.items if right.view in ("Counter", "keys") else _listed(checker, right)
    elif symbol == "in" and isinstance(right, Table):
        right = right.keys
    return calls.numeric(carried(checker.book.compared(symbol, left, right)))


def _summary(checker: Reader, name: str, tally: Tally) -> Expr:
    if name == "max" and tally.view == "values":
        # Neither a face that does not show nor one that is counted twice changes the largest.
        def largest(items: Expr) -> Expr:
            face = checker.temporary(Type(items.type.scalar))
            faces = constant(tally.faces) if tally.faces and items.type.length else items
            each = Each(face.name, faces, (Yield(calls.call("count", items, face)),))
            return calls.call("max", generator_of((each,)))

        return carried(checker.sharing(carried(tally), largest))
    items = _listed(checker, tally)
    if not (is_numeric(items) or name in ("len", "distinct")):
        raise NotTyped(f"{name}() takes numbers")
    if name in ("any", "all") and any(map(_may_fault, walk(carried(items)))):
        raise NotTyped("the order of a set or Counter may decide whether a fault is met")
    return calls.call(name, carried(items))


def _may_fault(node: Node) -> bool:
    if isinstance(node, Call):
        return node.function not in _FAULTLESS
    if isinstance(node, Draw):
        return constants(node.args) is None
    return isinstance(node, Index | Slice)


def _listed(checker: Reader, tally: Tally) -> Checked:
    """Its items, in an order that may not be Python's."""
    if tally.view == "any order":
        return tally.items
    each = ast.comprehension(store("$face"), load("$tally"), [], 0)
    node = ast.fix_missing_locations(ast.GeneratorExp(load("$face"), [each]))
    made: Any = comprehension(checker, node, {"$tally": tally})
    return _listed(checker, made)


def _product(lists: list[Checked]) -> Const:
    known = [listed(each.value) for each in lists if isinstance(each, Const) and each.type.is_list]
    if len(known) < len(lists) or prod(map(len, known)) > _LARGEST_PRODUCT:
        raise NeedsConstant("only a product of short constant lists is written out")
    return constant(tuple(map(Fields, product(*known))))
