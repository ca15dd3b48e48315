"""Keeps a running total, count or extreme for each use of a random list, and never the list."""

from collections import Counter
from collections.abc import Container
from itertools import compress
from typing import Any

from msgspec.structs import replace

from quizapp.model import tree
from quizapp.model.checker.scope import constant
from quizapp.model.exact.queries import (
    EMPTY,
    ONE,
    ZERO,
    apply,
    cannot_fail,
    has_fixed_faces,
    in_order,
    is_dealt,
    is_iid,
    is_random,
    mentions,
    replaced,
    single,
    window,
)
from quizapp.model.exact.rewriting.lazy import is_named
from quizapp.model.language import FUNCTIONS
from quizapp.model.traversal import free_names, substituted
from quizapp.model.tree import (
    Assign,
    Block,
    Call,
    Const,
    Each,
    Expr,
    Generator,
    IfElse,
    Scalar,
    Statement,
    Type,
    Var,
    When,
    Yield,
)

_RUNNING = ("sum", "mean", "count", "any", "all", "min", "max")

# A part that is read alone is held from then on, so more are better drawn as they are read.
_MOST_PARTS = 3


def summarised(assign: Assign, rest: Block) -> Block | None:
    """The assignment and what follows it, if the list and fixed parts of it are only summarised."""
    name, items, line = assign.name, assign.value, assign.line
    item = Var(f"${name} item", Type(items.type.scalar))
    results: dict[Expr, Expr] = {}
    starts: list[Statement] = []
    steps: list[tuple[Container[int], Statement]] = []  # with the places that each is for

    def summary(node: Any) -> Expr | None:
        call = _as_summary(node, name)
        if not (call and (found := _for_one_item(call.args[0], name, item))):
            return None
        if call not in results:
            running, (term, places) = f"${name} {len(results)}", found
            start, value, results[call] = _running(call, running, term)
            starts.append(Assign(running, start, line))
            steps.append((places, Assign(running, value, line)))
        return results[call]

    if mentions(rest := substituted(rest, summary), name):
        return None
    # The items are alike, so all those with the same steps can be drawn in one loop.
    sizes = Counter(
        tuple([place in places for places, _ in steps]) for place in range(items.type.length or 0)
    )
    if len(sizes) > (_MOST_PARTS if is_iid(items) and has_fixed_faces(items) else 1):
        return None
    for are_taken, size in sizes.items():
        part = replace(items, type=Type(item.type.scalar, size))
        body = tuple(compress([step for _, step in steps], are_taken))
        # In order, the cards that are left are known from the last one.
        starts.append(tree.For(item.name, in_order(part) if is_dealt(part) else part, body, line))
    return *starts, *rest


def _as_summary(node: Any, name: str) -> Call | None:
    """A total of some of the items counts as a sum of them all, and one item as that of a slice."""
    match node:
        case Call("sum" | "len", (Generator((Each(_, _, (When(test, (Yield(x),)),)) as each,)),)):
            term = x if node.function == "sum" else ONE
            each = replace(each, parts=(Yield(IfElse(test, term, ZERO, node.type)),))
            return apply("sum", Generator((each,), node.type)) if _is_plain(x) else None
        case Call(function, (_, *others)) if function in _RUNNING:
            return node if all(type(arg) is Const for arg in others) else None
        case tree.Index(items, Const(int(place))) if is_named(items, name) and cannot_fail(node):
            start = constant(place % (items.type.length or 1))
            return apply("sum", tree.Slice(items, start, 1, Type(node.type.scalar, 1)))
    return None


def _is_plain(value: Expr) -> bool:
    return cannot_fail(value) and not is_random(value)


def _for_one_item(node: Expr, name: str, item: Var) -> tuple[Expr, range] | None:
    """What an expression makes of each item of a list, if it needs nothing else, and of which."""
    base, places = window(node)
    if is_named(base, name):
        return item, places
    match node:
        case Call() if FUNCTIONS[node.function].elementwise and cannot_fail(node):
            lists = [arg for arg in node.args if type(arg) is not Const or arg.type.is_list]
            found = {arg: part for arg in lists if (part := _for_one_item(arg, name, item))}
            spans = {places for _, places in found.values()}
            if len(spans) == 1 and found.keys() == {*lists}:
                args = tuple([found[arg][0] if arg in found else arg for arg in node.args])
                return single(replace(node, args=args)), spans.pop()
        case Generator(parts=(Each(own, Var() | tree.Slice() as over, (Yield(value),)),)):
            base, places = window(over)
            fixed = free_names(value) <= {own} and _is_plain(value)
            if is_named(base, name) and fixed:
                return replaced(value, own, item), places
    return None


def _running(call: Call, name: str, term: Expr) -> tuple[Expr, Expr, Expr]:
    """A summary's start, its next value, and its result."""
    function = call.function
    if function in ("min", "max"):
        best = Var(name, Type(term.type.scalar, 1))
        return EMPTY, apply(f"${function}", best, term, length=1), replace(call, args=(best,))
    if function in ("any", "all"):
        so_far = Var(name, call.type)
        holds = apply("!=", term, ZERO, scalar=Scalar.BOOL)
        step = apply("max of two" if function == "any" else "min of two", so_far, holds)
        return constant(function == "all"), step, so_far
    if function == "count":
        term = apply("==", term, call.args[1], scalar=Scalar.BOOL)
    total = Var(name, Type(max(Scalar.INT, term.type.scalar)))
    size = constant(call.args[0].type.length or 0)
    result = apply("/", total, size, scalar=call.type.scalar) if function == "mean" else total
    return ZERO, apply("+", total, term), result
