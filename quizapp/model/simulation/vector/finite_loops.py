"""Finds the `while` loops whose rounds draw only a few coins and dice, and so can be tabulated."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple, TypeGuard

import numpy as np

from quizapp.model.language import DRAWS
from quizapp.model.simulation.vector.values import Exact, from_constant
from quizapp.model.traversal import by_type, constants
from quizapp.model.tree import (
    Assign,
    Block,
    Break,
    Call,
    Const,
    Draw,
    Expr,
    For,
    Generator,
    If,
    Node,
    Return,
    Scalar,
    SetItem,
    Type,
    Unrolled,
    Var,
    While,
)
from quizapp.solver.numbers import FormulaError, Number

ENTRY = "$entry"  # a variable that tells the lanes apart while a round is tabulated
_MOST_OUTCOMES = 256  # of all the draws in one round
_SIDES = Exact(np.array([[0], [1]], np.int8), 0, 1)


class FiniteDraw(NamedTuple):
    values: Exact
    chances: list[float]


class FiniteLoop(NamedTuple):
    round: Block  # the condition and the body
    draws: dict[str, FiniteDraw]  # by the names of the variables that stand in for them
    outcomes: int  # of all of those
    # Variables that the loop only adds to or returns, and the others that it uses or sets.
    counters: list[str]
    state: list[str]
    positive: set[str]  # the counters that it also compares with 0, so that they must be above it


class _Comparison(NamedTuple):
    call: Call
    compared: Expr
    bound: int | Fraction


def stand_in(draw: Draw) -> str:
    """The variable which, if it is set, holds what the draw gives in the present round."""
    return f"$draw{id(draw)}"


def finite_loop(loop: While, live: frozenset[str], after: frozenset[str]) -> FiniteLoop | None:
    """`live` and `after` name the variables that may be read from its top on, and after it."""
    nodes = by_type((loop.condition, loop.body))
    # No draw may be made twice in a round.
    if nodes[While] or nodes[For] or nodes[Unrolled] or by_type(tuple(nodes[Generator]))[Draw]:
        return None
    uses = [node.name for node in (*nodes[Var], *nodes[Assign], *nodes[SetItem])]
    comparisons = list(filter(None, map(_comparison, nodes[Call])))
    draws, outcomes = {}, 1
    for node in nodes[Draw]:
        if node.distribution == "uniform":
            own = {name: uses.count(name) for name in {*uses} - live - after}
            draw = _in_pieces(node, _cuts(node, nodes[Assign], comparisons, own))
        else:
            draw = _finite(node)
        if draw is None:
            return None
        draws[stand_in(node)] = draw
        outcomes *= len(draw.chances)
    if not 1 < outcomes <= _MOST_OUTCOMES or len(draws) < len(nodes[Draw]):
        return None
    counters, positive = _counters(loop, nodes, uses, comparisons)
    stop = If(Call("not", (loop.condition,), Type(Scalar.BOOL)), (Break(loop.line),), (), loop.line)
    state = sorted(live.intersection(uses).difference(counters))
    return FiniteLoop((stop, *loop.body), draws, outcomes, counters, state, positive)


def _counters(
    loop: While, nodes: dict[type, list[Any]], uses: list[str], comparisons: list[_Comparison]
) -> tuple[list[str], set[str]]:
    """The counters, and those that are compared with 0, as in `while steps == 0 or ...`.

    That is allowed where the counter only rises, as it is settled once the counter is positive.
    """
    added = [node.name for node in nodes[Assign] if _adds(node)]
    rising = {node.name for node in loop.body if _counts_up(node) and added.count(node.name) == 1}
    in_returns = by_type(tuple(nodes[Return]))
    signs = [
        x.name
        for call, x, bound in comparisons
        if bound == 0 and type(x) is Var and x.name in rising and call not in in_returns[Call]
    ]
    allowed = [*added, *added, *signs, *[node.name for node in in_returns[Var]]]
    counters = sorted([name for name in {*added} if uses.count(name) == allowed.count(name)])
    return counters, {*signs}.intersection(counters)


def _comparison(node: Call) -> _Comparison | None:
    if node.function in ("<", "<=", ">", ">=", "==", "!="):
        for compared, bound in node.args, node.args[::-1]:
            if type(bound) is Const and isinstance(bound.value, (int, Fraction)):
                return _Comparison(node, compared, bound.value)
    return None


def _counts_up(node: Node) -> TypeGuard[Assign]:
    match node:
        case Assign(name, Call("+", (Var(old), Const(int(step))))):
            return name == old and step > 0
    return False


def _cuts(
    draw: Draw, assignments: list[Assign], comparisons: list[_Comparison], own: dict[str, int]
) -> list[int | Fraction]:
    """The constants that a draw is compared with, if that is its only use.

    `own` counts the mentions of each variable that nothing outside one round reads.
    """
    for node in assignments:
        if node.value is draw:
            name = node.name
            cuts = [bound for _, x, bound in comparisons if type(x) is Var and x.name == name]
            return cuts if own.get(name) == len(cuts) + 1 else []
    return [bound for _, x, bound in comparisons if x is draw]


def _in_pieces(node: Draw, cuts: list[int | Fraction]) -> FiniteDraw | None:
    """A uniform draw as the pieces between its cuts, each of which its midpoint stands for."""
    ends: Any = constants(node.args)
    if not (cuts and ends) or node.type.is_list:
        return None
    if not all(isinstance(end, int | Fraction) for end in ends) or ends[0] >= ends[1]:
        return None
    pieces = list(pairwise(sorted({*ends, *(cut for cut in cuts if ends[0] < cut < ends[1])})))
    middles = tuple(Fraction(low + high, 2) for low, high in pieces)
    return _weighted(middles, [high - low for low, high in pieces])


def _weighted(values: tuple[Number, ...], weights: Sequence[Any] = ()) -> FiniteDraw | None:
    """Without weights, the values are equally likely."""
    if not 0 < len(values) <= _MOST_OUTCOMES:
        return None
    exact, weights = from_constant(values, careful=True), weights or [1] * len(values)
    total = sum(weights)
    return FiniteDraw(exact, [float(x / total) for x in weights]) if type(exact) is Exact else None


def _adds(node: Assign) -> bool:
    match node.value:
        case Call("+" | "-", (Var(name), _), Type(length=None)):
            return name == node.name
    return False


def _finite(node: Draw) -> FiniteDraw | None:
    args: Any = constants(node.args)
    if args is None or node.type.is_list or not DRAWS[node.distribution].discrete:
        return None
    try:
        DRAWS[node.distribution].check(node.distribution, args)
    except FormulaError:
        return None
    match node.distribution:
        case "flip":
            return FiniteDraw(_SIDES, [float(1 - args[0]), float(args[0])])
        case "choice":
            return _weighted(*args)
        case "die" | "randint":
            low, high = map(int, (1, *args)[-2:])
            return _weighted(tuple(range(low, high + 1)[: _MOST_OUTCOMES + 1]))
    return None
