"""Turns a summary over all pairs of a list's items into one over the counts of its faces."""

from contextlib import suppress
from itertools import combinations, combinations_with_replacement, product
from math import comb
from typing import Any

from quizapp.model.checker.scope import INT, constant
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.queries import ZERO, apply, listing
from quizapp.model.exact.rewriting.places import Rounds, Unknown
from quizapp.model.exact.rewriting.summands import Summands
from quizapp.model.exact.urns import Urn
from quizapp.model.traversal import substituted, walk
from quizapp.model.tree import (
    Assign,
    Block,
    Call,
    Draw,
    Expr,
    Generator,
    Index,
    Var,
)

_MOST_FACES = 400
_MOST_PAIRS = 400  # of faces that add anything


def pairs_as_counts(assign: Assign, draw: Draw, rest: Block, budget: Allowance) -> Block:
    items = Var(assign.name, draw.type)

    def counted(node: Any) -> Expr | None:
        match node:
            case Call("sum" | "len" | "any" | "all", (Generator(parts),)):
                with suppress(Unknown):
                    if sum([type(part) is Index for part in walk(parts)]) > 1:
                        return _by_counts(node, items, draw, budget)
        return None

    rewritten: Block = substituted(rest, counted)
    return rewritten


def _by_counts(call: Call, items: Var, draw: Draw, budget: Allowance) -> Expr:
    values, function = call.args[0], call.function
    if function == "all" and values.type.ragged:
        raise Unknown
    summands = Summands(items, budget).of_list(values, are_counted=function == "len")
    taken = sorted([(*sorted(places),) for each in summands for places in each.places])
    if len(terms := {each.term for each in summands}) != 1 or len(taken) < 2:
        raise Unknown
    if taken != [*combinations(range(draw.type.length or 0), 2)]:
        raise Unknown
    if len(faces := Urn.of(budget, draw).faces) > _MOST_FACES:
        raise Unknown
    hands = [*product(faces, repeat=2)]
    found = Rounds(budget, {items.name: hands}, len(hands)).values(terms.pop())
    worth = {
        hand: not value if function == "all" else value
        for hand, value in zip(hands, found, strict=True)
    }
    adding = [hand for hand in combinations_with_replacement(faces, 2) if worth[hand]]
    if len(adding) > _MOST_PAIRS or any(worth[a, b] != worth[b, a] for a, b in hands):
        raise Unknown
    pairs = [_pairs(items, *hand) for hand in adding]
    if function in ("sum", "len"):
        pairs = [apply("*", constant(worth[x]), n) for x, n in zip(adding, pairs, strict=True)]
    listed = listing([ZERO, *pairs])
    summary = Call("sum" if function in ("sum", "len") else "any", (listed,), call.type)
    return Call("not", (summary,), call.type) if function == "all" else summary


def _pairs(items: Var, a: Any, b: Any) -> Expr:
    """How many pairs of items show these two faces."""
    first, second = (Call("count", (items, constant(face)), INT) for face in (a, b))
    if a != b:
        return apply("*", first, second)
    size = items.type.length or 0
    return Index(constant(tuple([comb(n, 2) for n in range(size + 1)])), first, INT)
