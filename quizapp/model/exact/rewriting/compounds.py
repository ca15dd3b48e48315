"""Treats a list of independent scores, such as `[die() + die() for _ in range(9)]`, as dice.

The law of one score is solved first, so that every short cut for dice then applies.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeGuard

from quizapp.model.checker.scope import constant
from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import Allowance, NotExact
from quizapp.model.exact.outcomes import Chances
from quizapp.model.exact.queries import is_iid, is_random, single
from quizapp.model.language import FUNCTIONS
from quizapp.model.traversal import free_names, rebuilt, walk
from quizapp.model.tree import (
    Assign,
    Block,
    Call,
    Const,
    Draw,
    Each,
    Expr,
    Generator,
    Let,
    Range,
    Return,
    Scalar,
    Yield,
)

LawOf = Callable[[Block, Allowance], Chances]  # of what a program returns

_SHARE = 0.1  # of the budget, for one score
_ADDED_UP = ("sum", "mean", "any", "all")


def scores_as_dice(body: Block, law_of: LawOf, budget: Allowance) -> Block:
    """Rewrites each such list, but for those that are as quickly added up item by item."""

    def rewritten(node: Any, is_streamed: bool = False) -> Any:
        if _may_be_scores(node) and (score := _score(node)):
            has_list = any(type(part) is Let and part.value.type.is_list for part in walk(score))
            if has_list or not is_streamed:
                return _as_dice(score, node, law_of, budget)
        if type(node) is Call and node.function in _ADDED_UP:
            return rebuilt(node, lambda args: rebuilt(args, lambda arg: rewritten(arg, True)))
        return rebuilt(node, rewritten)

    return rewritten(body) if any(map(_may_be_scores, walk(body))) else body


def _may_be_scores(node: object) -> TypeGuard[Generator | Call]:
    return isinstance(node, (Generator, Call)) and bool(node.type.length)


def _score(items: Expr) -> Expr | None:
    """What each item of the list is, if they are alike and independent, and need nothing else."""
    match items:
        case Generator((Each(name, over, (Yield(score),)),)) if items.type.length:
            if not isinstance(over, Range | Const):
                if not (item := _score(over)):
                    return None
                score = Let(name, item, score, score.type)
            is_closed = is_random(score) and not free_names(score)
            return score if is_closed and score.type.scalar < Scalar.REAL else None
        case Call(function, args) if function in FUNCTIONS and FUNCTIONS[function].elementwise:
            parts = [x if type(x) is Const and not x.type.is_list else _score(x) for x in args]
            if all(parts) and items.type.scalar < Scalar.REAL:
                return Call(function, tuple(filter(None, parts)), single(items).type)
        case Draw() if is_iid(items) and not free_names(items) and not is_random(items.args):
            drawn: Expr = single(items)
            return drawn
    return None


def _as_dice(score: Expr, items: Expr, law_of: LawOf, budget: Allowance) -> Expr:
    steps = []
    while type(score) is Let:
        steps.append(Assign(score.name, score.value, 0))
        score = score.body
    # A fault is left to be found by a trial that reaches it.
    with suppress(NotExact, ModelError), budget.holding_back(int(budget.left * (1 - _SHARE))):
        faces, ways = zip(*law_of((*steps, Return((score,), 0)), budget), strict=True)
        return Draw("choice", (constant(faces), constant(ways)), items.type)
    return items
