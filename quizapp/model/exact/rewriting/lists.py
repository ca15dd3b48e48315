"""Rewrites a program so that it holds as little of each random list as its uses need."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from quizapp.model import tree
from quizapp.model.checker.scope import constant
from quizapp.model.exact.budget import REWRITE_STEPS, Allowance
from quizapp.model.exact.queries import (
    EMPTY,
    ZERO,
    Reveal,
    apply,
    cannot_fail,
    has_fixed_faces,
    in_order,
    is_iid,
    is_random,
    mentions,
    shortened,
    single,
    size,
    statements,
    times_read,
)
from quizapp.model.exact.rewriting.counts import counts_only, extremes_only
from quizapp.model.exact.rewriting.decks import mapped_deck, merge_cards, merged_deck
from quizapp.model.exact.rewriting.lazy import dealt_lazily, is_named
from quizapp.model.exact.rewriting.orders import reads_in_any_order, sort_symmetric_lists
from quizapp.model.exact.rewriting.tallies import tallies_as_counts
from quizapp.model.language import FUNCTIONS
from quizapp.model.traversal import free_names, rebuilt, substituted, walk
from quizapp.model.tree import Assign, Block, Call, Const, Expr, Scalar, Statement, Type, Var

_RUNNING = ("sum", "mean", "count", "any", "all", "min", "max")


def simplify_lists(body: Block, budget: Allowance) -> Block:
    tried: set[str] = set()
    body = _each_simplified(body, tried, budget)
    if (counted := tallies_as_counts(body, budget)) is not body:
        body = _each_simplified(counted, tried, budget)
    return merge_cards(sort_symmetric_lists(body, budget), budget)


def _each_simplified(body: Block, tried: set[str], budget: Allowance) -> Block:
    # Moving one list to where it is read can make a random list of the next assignment.
    while name := next((name for name in _set_once(body) if name not in tried), None):
        budget.spend(REWRITE_STEPS * size(body))
        body = _simplified(body, name, body, budget)
        tried.add(name)
    return body


def _set_once(body: Block) -> Iterator[str]:
    """The variables that hold one random list and nothing else."""
    writes: dict[str, list[Statement]] = {}
    for node in statements(body):
        if isinstance(node, (Assign, tree.SetItem, tree.For)):
            writes.setdefault(node.name, []).append(node)
    for name, (first, *others) in writes.items():
        is_list = isinstance(first, Assign) and first.value.type.length
        if is_list and not others and is_random(first):
            yield name


def _simplified(node: Any, name: str, program: Block, budget: Allowance) -> Any:
    """A statement or block, with the assignment to `name` and its uses rewritten."""
    if type(node) is tuple:
        for place, first in enumerate(node):
            if isinstance(first, Assign) and first.name == name:
                rest = node[place + 1 :]
                if mentions(rest, name) != mentions(program, name):
                    return node
                return node[:place] + _rewritten(first, rest, budget)
    elif not isinstance(node, (tree.If, tree.While, tree.For, tree.Unrolled)):
        return node
    return rebuilt(node, lambda child: _simplified(child, name, program, budget))


def _rewritten(assign: Assign, rest: Block, budget: Allowance) -> Block:
    name, value = assign.name, shortened(mapped_deck(assign.value, budget))
    if times_read(rest, name) <= 1 and _can_wait(value):
        moved: Block = substituted(rest, lambda node: value if is_named(node, name) else None)
        return moved
    assign = replace(assign, value=(value := merged_deck(value, name, rest, budget)))
    draw = value if has_fixed_faces(value) else None
    if found := (
        (draw and extremes_only(assign, draw, rest, budget))
        or ((draw or is_iid(value)) and _summarised(assign, rest))
        or (draw and counts_only(assign, draw, rest, budget))
    ):
        return found
    is_sorted = isinstance(value, Call) and value.function == "sorted"
    if not is_sorted and reads_in_any_order(rest, name):
        return replace(assign, value=in_order(value)), *rest
    return dealt_lazily(assign, rest, budget) or (assign, *rest)


def _can_wait(value: Expr) -> bool:
    """Whether it means the same if worked out later. The counts of a lazy list never change."""
    lazy = [node.args[0] for node in walk(value) if isinstance(node, Reveal)]
    return free_names(value) <= free_names(tuple(lazy)) and cannot_fail(value)


def _summarised(assign: Assign, rest: Block) -> Block | None:
    """Keeps a running total, count or extreme for each use, if there is no other kind of use."""
    line, items = assign.line, assign.value
    item = Var(f"${assign.name} item", Type(items.type.scalar))
    results: dict[Expr, Expr] = {}
    starts: list[Statement] = []
    steps: list[Statement] = []

    def summary(node: Any) -> Expr | None:
        if not (isinstance(node, Call) and node.function in _RUNNING):
            return None
        term = _for_one_item(node.args[0], assign.name, item)
        if term is None or not all(isinstance(arg, Const) for arg in node.args[1:]):
            return None
        if node not in results:
            running = f"${assign.name} {len(results)}"
            start, step, results[node] = _running(node, running, term)
            starts.append(Assign(running, start, line))
            steps.append(Assign(running, step, line))
        return results[node]

    rest = substituted(rest, summary)
    if mentions(rest, assign.name):
        return None
    over = items if is_iid(items) else in_order(items)
    return *starts, tree.For(item.name, over, tuple(steps), line), *rest


def _for_one_item(node: Expr, name: str, item: Var) -> Expr | None:
    """What an expression makes of each item of a list, if it needs nothing else."""
    match node:
        case Var() if node.name == name:
            return item
        case Call() if FUNCTIONS[node.function].elementwise and cannot_fail(node):
            args = [
                arg
                if isinstance(arg, Const) and not arg.type.is_list
                else _for_one_item(arg, name, item)
                for arg in node.args
            ]
            return None if None in args else single(replace(node, args=tuple(filter(None, args))))
        case tree.Generator(parts=(tree.Each(own, Var(over), (tree.Yield(value),)),)):
            fixed = free_names(value) <= {own} and cannot_fail(value) and not is_random(value)
            if over == name and fixed:
                return tree.Let(own, item, value, value.type)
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
