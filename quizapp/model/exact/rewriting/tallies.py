"""Turns a loop that throws balls into bins into one list of draws, and a count for each bin."""

from typing import Any

from msgspec.structs import replace

from quizapp.model.checker.scope import INT, constant, constant_items, extent
from quizapp.model.exact.budget import REWRITE_STEPS, Allowance
from quizapp.model.exact.queries import ONE, ZERO, has_fixed_faces, mentions, shortened, size
from quizapp.model.exact.rewriting.decks import mapped_draw
from quizapp.model.limits import MAX_LIST
from quizapp.model.traversal import constants, free_names, substituted, walk
from quizapp.model.tree import (
    Assign,
    Block,
    Call,
    Const,
    Draw,
    Each,
    Expr,
    For,
    Generator,
    Index,
    Let,
    Range,
    SetItem,
    Type,
    Var,
    Yield,
)

_BALL, _BIN = "$ball", "$bin"


def tallies_as_counts(body: Block, budget: Allowance) -> Block:
    """For `bins = zeros(6)` and then a loop that does only `bins[die() - 1] += 1`, or the like."""
    for place, loop in enumerate(body):
        match loop:
            case For(body=(*_, SetItem(name, Var() as index, Call("+", (Index(old, same), one))))):
                if one != ONE or same != index or getattr(old, "name", None) != name:
                    continue
            case _:
                continue
        budget.spend(REWRITE_STEPS * size(body))
        start = _emptied_at(body[:place], name)
        others = body[:place] + body[place + 1 :]
        if start is not None and (balls := _balls(loop, index, others, budget)):
            length = old.type.length or 0
            if set((constants(balls.args) or ())[0]) <= set(range(length)):
                held = Var(f"${name} balls {place}", balls.type)
                count = Call("count", (held, Var(f"{_BIN} {place}", INT)), INT)
                bins = Each(f"{_BIN} {place}", Range(ZERO, constant(length), 1), (Yield(count),))
                counted = Assign(name, Generator((bins,), replace(INT, length=length)), loop.line)
                between, drawn = body[start + 1 : place], Assign(held.name, balls, loop.line)
                # The block keeps its length, so later places still hold.
                body = *body[:start], *between, drawn, counted, *body[place + 1 :]
    return body


def _emptied_at(before: Block, name: str) -> int | None:
    """The place at which a list is set to zeros, if nothing after it concerns the list."""
    for place in reversed(range(len(before))):
        match before[place]:
            case Assign(own, Const(tuple() as start)) if own == name:
                return None if any(start) else place
            case other if any(getattr(node, "name", None) == name for node in walk(other)):
                return None
    return None


def _balls(loop: For, index: Expr, others: Block, budget: Allowance) -> Draw | None:
    """The list of the bins that the rounds pick, if each depends on one draw and nothing else."""
    for step in reversed(loop.body[:-1]):
        if not isinstance(step, Assign) or mentions(others, step.name):
            return None
        if step.name != loop.name and mentions(step.value, step.name):
            return None
        index = Let(step.name, step.value, index, index.type)
    parts = walk(index)
    if mentions(others, loop.name) or any(isinstance(part, Generator) for part in parts):
        return None
    draws, rounds = [part for part in parts if isinstance(part, Draw)], constant_items(loop.over)
    if not draws and not isinstance(loop.over, Range) and free_names(index) <= {loop.name}:
        return mapped_draw(shortened(loop.over), loop.name, index, budget)
    if len(draws) != 1 or draws[0].type.is_list or rounds is None or free_names(index):
        return None
    (draw,) = draws
    thrown: Any = replace(draw, type=Type(draw.type.scalar, extent(rounds)))
    if extent(rounds) > MAX_LIST or not has_fixed_faces(thrown):
        return None
    index = substituted(index, lambda node: Var(_BALL, draw.type) if node is draw else None)
    return mapped_draw(thrown, _BALL, index, budget)
