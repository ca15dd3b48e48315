"""Rewrites a program so that it holds as little of each random list as its uses need."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from quizapp.model import tree
from quizapp.model.exact.budget import REWRITE_STEPS, Allowance
from quizapp.model.exact.queries import (
    Reveal,
    cannot_fail,
    has_fixed_faces,
    in_order,
    is_iid,
    is_random,
    mentions,
    replaced,
    shortened,
    size,
    statements,
    times_read,
)
from quizapp.model.exact.rewriting.compounds import LawOf, scores_as_dice
from quizapp.model.exact.rewriting.counts import counts_only, extremes_only
from quizapp.model.exact.rewriting.decks import mapped_deck, merge_cards, merged_deck
from quizapp.model.exact.rewriting.lazy import dealt_lazily, is_named
from quizapp.model.exact.rewriting.orders import reads_in_any_order, sort_symmetric_lists
from quizapp.model.exact.rewriting.pairs import pairs_as_counts
from quizapp.model.exact.rewriting.parts import drawn_apart
from quizapp.model.exact.rewriting.stretches import solved_by_face
from quizapp.model.exact.rewriting.summaries import summarised
from quizapp.model.exact.rewriting.tallies import tallies_as_counts
from quizapp.model.exact.rewriting.variables import renamed_apart, without_copies
from quizapp.model.exact.rewriting.windows import in_a_window
from quizapp.model.traversal import free_names, rebuilt, walk
from quizapp.model.tree import Assign, Block, Call, Expr, Scalar

_FEW_COUNTS = 2  # which are kept as running totals


def simplify_lists(body: Block, law_of: LawOf, budget: Allowance) -> Block:
    tried: set[str] = set()
    body = without_copies(body)
    for name, times in Counter([assign.name for assign in _random_lists(body)]).items():
        if times > 1:
            budget.spend(REWRITE_STEPS * size(body))
            body = renamed_apart(body, name)
    body = _each_simplified(body, tried, law_of, budget)
    if (counted := tallies_as_counts(body, budget)) is not body:
        body = _each_simplified(counted, tried, law_of, budget)
    return merge_cards(sort_symmetric_lists(_drawn_late(without_copies(body)), budget), budget)


def _drawn_late(body: Block) -> Block:
    """Moves each of several totals to its one use, so that they are not all held at once."""
    totals = [node for node in body if type(node) is Assign and _is_total(node.value)]
    for node in totals[1:] if totals[2:] else ():
        rest = body[(place := body.index(node)) + 1 :]
        is_changed = any(getattr(x, "name", None) == node.name for x in statements(rest))
        if not is_changed and times_read(rest, node.name) == 1:
            body = body[:place] + replaced(rest, node.name, node.value)
    return body


def _is_total(value: Expr) -> bool:
    return type(value) is Call and not value.type.is_list and is_random(value) and _can_wait(value)


def _each_simplified(body: Block, tried: set[str], law_of: LawOf, budget: Allowance) -> Block:
    # Moving one list to where it is read can make a random list of the next assignment.
    while assign := next((x for x in _random_lists(body) if x.name not in tried), None):
        budget.spend(REWRITE_STEPS * size(body))
        body = _in_its_block(body, assign, partial(_rewritten, body, law_of, budget))
        tried.add(assign.name)
    return body


def _random_lists(body: Block) -> Iterator[Assign]:
    for node in statements(body):
        if type(node) is not Assign or node.value.type.scalar >= Scalar.REAL:
            continue
        if node.value.type.length and is_random(node.value):
            yield node


def _in_its_block(
    node: Any, assign: Assign, change: Callable[[Block, Assign, Block], Block]
) -> Any:
    """A statement or block, in which the block that holds an assignment is changed."""
    if type(node) is tuple:
        for place, statement in enumerate(node):
            if statement is assign:
                return change(node[:place], assign, node[place + 1 :])
    elif not isinstance(node, (tree.If, tree.While, tree.For, tree.Unrolled)):
        return node
    return rebuilt(node, lambda child: _in_its_block(child, assign, change))


def _rewritten(
    program: Block, law_of: LawOf, budget: Allowance, before: Block, assign: Assign, rest: Block
) -> Block:
    """The first way that suits, from the quickest to the most general."""

    def by_face(first: Assign) -> Block | None:
        return solved_by_face(before, (first, *rest), program, budget)

    name, value = assign.name, _mapped(assign.value, budget)
    writes = [node for node in statements(program) if getattr(node, "name", None) == name]
    if writes[1:] or mentions(rest, name) != mentions(program, name):
        return by_face(assign) or (*before, assign, *rest)
    if times_read(rest, name) <= 1 and _can_wait(value):
        moved = scores_as_dice(replaced(rest, name, value), law_of, budget)
        return (_sorts_unlike_draws(moved, budget) and by_face(assign)) or before + moved
    assign = replace(assign, value=(value := merged_deck(value, name, rest, budget)))
    if draw := value if has_fixed_faces(value) else None:
        rest = pairs_as_counts(assign, draw, rest, budget)
        if found := (
            drawn_apart(assign, draw, rest)
            or extremes_only(assign, draw, rest, budget)
            or in_a_window(assign, draw, rest, budget)
            or dealt_lazily(assign, draw, rest)
        ):
            return before + found
    is_streamed = is_iid(value) and not (draw and _suits_faces(rest, name))
    if is_streamed and (found := summarised(assign, rest)):
        return before + found
    if found := by_face(assign):
        return found
    if draw and (found := counts_only(assign, draw, rest, budget) or summarised(assign, rest)):
        return before + found
    is_sorted = isinstance(value, Call) and value.function == "sorted"
    if not is_sorted and reads_in_any_order(rest, name):
        assign = replace(assign, value=in_order(value))
    return *before, assign, *rest


def _mapped(value: Expr, budget: Allowance) -> Expr:
    if type(value) is Call and value.function == "sorted":
        return replace(value, args=(_mapped(value.args[0], budget),))
    return shortened(mapped_deck(value, budget))


def _suits_faces(block: Block, name: str) -> bool:
    """Whether many faces of a list are counted, or its highest or lowest read and not its total."""
    calls = {x for x in walk(block) if type(x) is Call and is_named(x.args[0], name)}
    read = Counter([call.function for call in calls])
    is_extreme = read["min"] + read["max"] and not read["sum"] + read["mean"]
    return bool(is_extreme) or read["count"] > _FEW_COUNTS


def _sorts_unlike_draws(block: Block, budget: Allowance) -> bool:
    return any(
        type(node) is Call
        and node.function in ("sorted", "median")
        and not has_fixed_faces(_mapped(node.args[0], budget))
        and is_random(node)
        for node in walk(block)
    )


def _can_wait(value: Expr) -> bool:
    """Whether it means the same if worked out later. The counts of a lazy list never change."""
    lazy = [node.args[:1] for node in walk(value) if isinstance(node, Reveal)]
    return free_names(value) <= free_names(tuple(lazy)) and cannot_fail(value)
