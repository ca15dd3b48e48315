"""Finds the `while` loops whose rounds draw only a few coins and dice, and so can be tabulated."""

import math
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple, TypeGuard

from msgspec.structs import replace

from quizapp.model.checker.scope import constant
from quizapp.model.language import DRAWS
from quizapp.model.simulation.vector.values import Exact, from_constant
from quizapp.model.traversal import constants, substituted, walk
from quizapp.model.tree import (
    Assign,
    Block,
    Break,
    Call,
    Const,
    Draw,
    Expr,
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
_ONE = constant(1)


class FiniteDraw(NamedTuple):
    values: tuple[Number, ...]
    weights: tuple[Number, ...]


class FiniteLoop(NamedTuple):
    round: Block  # the condition and the body, with a variable in place of each draw
    draws: dict[str, FiniteDraw]  # by the names of those variables
    # Variables that the loop only adds to or returns, and the others that it uses or sets.
    counters: list[str]
    state: list[str]
    positive: set[str]  # the counters that `round` takes to be above 0


class _Comparison(NamedTuple):
    call: Call
    compared: Expr
    bound: int | Fraction


def finite_loop(loop: While, live: frozenset[str], after: frozenset[str]) -> FiniteLoop | None:
    """`live` and `after` name the variables that may be read from its top on, and after it."""
    nodes = list(walk((loop.condition, loop.body)))
    uses = Counter(node.name for node in nodes if isinstance(node, Var | Assign | SetItem))
    comparisons = list(filter(None, map(_comparison, nodes)))
    own = {name: count for name, count in uses.items() if name not in live and name not in after}
    found = {
        id(node): _finite(node) or _in_pieces(node, _cuts(node, nodes, comparisons, own))
        for node in nodes
        if type(node) is Draw
    }
    draws = {f"$draw{key}": draw for key, draw in found.items() if draw}
    if (
        len(draws) < len(found)
        or not 1 < math.prod(len(draw.values) for draw in draws.values()) <= _MOST_OUTCOMES
        or any(map(_repeats, nodes))
        or sum(type(node) is Draw for node in nodes) > len(found)
    ):
        return None
    counters, signs = _counters(loop, nodes, uses)

    def in_round(node: Node) -> Node | None:
        if type(node) is Call and id(node) in signs:
            return replace(node, args=tuple(_ONE if type(x) is Var else x for x in node.args))
        return Var(f"$draw{id(node)}", node.type) if type(node) is Draw else None

    stop = If(Call("not", (loop.condition,), Type(Scalar.BOOL)), (Break(loop.line),), (), loop.line)
    round_ = substituted((stop, *loop.body), in_round)
    state = sorted(live.intersection(uses).difference(counters))
    return FiniteLoop(round_, draws, counters, state, set(signs.values()))


def _counters(
    loop: While, nodes: list[Node], uses: Counter[str]
) -> tuple[list[str], dict[int, str]]:
    """The counters, and by `id` the comparisons of any with 0, as in `while steps == 0 or ...`.

    Those are allowed where the counter only rises, as they are settled once it is positive.
    """
    added = Counter(node.name for node in nodes if type(node) is Assign and _adds(node))
    rising = {node.name for node in loop.body if _counts_up(node) and added[node.name] == 1}
    in_returns = walk(tuple(node for node in nodes if type(node) is Return))
    signs = [
        (id(call), x.name)
        for call, x, bound in filter(None, map(_comparison, nodes))
        if bound == 0 and type(x) is Var and x.name in rising and call not in in_returns
    ]
    reads = Counter(node.name for node in in_returns if type(node) is Var)
    reads.update(name for _, name in signs)
    counters = sorted(name for name in added if uses[name] == 2 * added[name] + reads[name])
    return counters, {key: name for key, name in signs if name in counters}


def _comparison(node: Node) -> _Comparison | None:
    if type(node) is Call and node.function in ("<", "<=", ">", ">=", "==", "!="):
        for compared, bound in node.args, node.args[::-1]:
            if type(bound) is Const and isinstance(bound.value, int | Fraction):
                return _Comparison(node, compared, bound.value)
    return None


def _counts_up(node: Node) -> TypeGuard[Assign]:
    match node:
        case Assign(name, Call("+", (Var(old), Const(int(step))))):
            return name == old and step > 0
    return False


def _cuts(
    draw: Draw, nodes: list[Node], comparisons: list[_Comparison], own: dict[str, int]
) -> list[int | Fraction]:
    """The constants that a draw is compared with, if that is its only use.

    `own` counts the mentions of each variable that nothing outside one round reads.
    """
    for node in nodes:
        if type(node) is Assign and node.value is draw:
            name = node.name
            cuts = [bound for _, x, bound in comparisons if type(x) is Var and x.name == name]
            return cuts if own.get(name) == len(cuts) + 1 else []
    return [bound for _, x, bound in comparisons if x is draw]


def _in_pieces(node: Draw, cuts: list[int | Fraction]) -> FiniteDraw | None:
    """A uniform draw as the pieces between its cuts, each of which its midpoint stands for."""
    ends: Any = constants(node.args)
    if not (cuts and ends and node.distribution == "uniform") or node.type.is_list:
        return None
    if not all(isinstance(end, int | Fraction) for end in ends) or ends[0] >= ends[1]:
        return None
    pieces = list(pairwise(sorted({*ends, *(cut for cut in cuts if ends[0] < cut < ends[1])})))
    middles = tuple(Fraction(low + high, 2) for low, high in pieces)
    is_exact = type(from_constant(middles, careful=True)) is Exact
    return FiniteDraw(middles, tuple(high - low for low, high in pieces)) if is_exact else None


def _repeats(node: Node) -> bool:
    """Whether it could make one draw several times in a round."""
    if type(node) is Generator:
        return any(type(inner) is Draw for inner in walk(node))
    return type(node) is While or type(node) is Unrolled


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
            return FiniteDraw((0, 1), (1 - args[0], args[0]))
        case "choice" if args[0] and type(from_constant(args[0], careful=True)) is Exact:
            return FiniteDraw(args[0], args[1] if args[1:] else (1,) * len(args[0]))
        case "die" | "randint":
            low, high = map(int, (1, *args)[-2:])
            if high - low < _MOST_OUTCOMES:
                return FiniteDraw(tuple(range(low, high + 1)), (1,) * (high - low + 1))
    return None
