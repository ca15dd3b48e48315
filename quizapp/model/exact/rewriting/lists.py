"""Rewrites a program so that it holds as little of each random list as its uses need."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from quizapp.model import tree
from quizapp.model.exact.budget import REWRITE_STEPS, Allowance
from quizapp.model.exact.queries import (
    Reveal,
    cannot_fail,
    has_fixed_faces,
    in_order,
    is_dealt,
    is_iid,
    is_random,
    mentions,
    replaced,
    shortened,
    size,
    statements,
    times_read,
)
from quizapp.model.exact.rewriting.counts import counts_only, extremes_only
from quizapp.model.exact.rewriting.decks import mapped_deck, merge_cards, merged_deck
from quizapp.model.exact.rewriting.lazy import dealt_lazily
from quizapp.model.exact.rewriting.orders import reads_in_any_order, sort_symmetric_lists
from quizapp.model.exact.rewriting.summaries import summarised, with_slices_inlined
from quizapp.model.exact.rewriting.tallies import tallies_as_counts
from quizapp.model.traversal import free_names, rebuilt, walk
from quizapp.model.tree import Assign, Block, Call, Expr, Statement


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
                if is_dealt(first.value) and mentions(rest, name) > 1:
                    rest = with_slices_inlined(name, rest, program)
                return node[:place] + _rewritten(first, rest, budget)
    elif not isinstance(node, (tree.If, tree.While, tree.For, tree.Unrolled)):
        return node
    return rebuilt(node, lambda child: _simplified(child, name, program, budget))


def _rewritten(assign: Assign, rest: Block, budget: Allowance) -> Block:
    name, value = assign.name, shortened(mapped_deck(assign.value, budget))
    if times_read(rest, name) <= 1 and _can_wait(value):
        moved: Block = replaced(rest, name, value)
        return moved
    assign = replace(assign, value=(value := merged_deck(value, name, rest, budget)))
    draw = value if has_fixed_faces(value) else None
    if found := (
        (draw and extremes_only(assign, draw, rest, budget))
        or ((draw or is_iid(value)) and summarised(assign, rest, budget))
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
