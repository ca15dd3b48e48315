"""Finds the `while` loops whose rounds draw only a few coins and dice, and so can be tabulated."""

import math
from collections import Counter
from typing import Any, NamedTuple

from quizapp.model.language import DRAWS
from quizapp.model.simulation.vector.values import Exact, from_constant
from quizapp.model.traversal import constants, substituted, walk
from quizapp.model.tree import (
    Assign,
    Block,
    Break,
    Call,
    Draw,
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


class FiniteDraw(NamedTuple):
    values: tuple[Number, ...]
    weights: tuple[Number, ...]


class FiniteLoop(NamedTuple):
    round: Block  # the condition and the body, with a variable in place of each draw
    draws: dict[str, FiniteDraw]  # by the names of those variables
    # Variables that the loop only adds to or returns, and the others that it uses or sets.
    counters: list[str]
    state: list[str]


def finite_loop(loop: While, live: frozenset[str]) -> FiniteLoop | None:
    """`live` names the variables that may be read from the top of the loop on."""
    nodes = list(walk((loop.condition, loop.body)))
    found = {id(node): _finite(node) for node in nodes if type(node) is Draw}
    draws = {f"$draw{key}": draw for key, draw in found.items() if draw}
    if (
        len(draws) < len(found)
        or not 1 < math.prod(len(draw.values) for draw in draws.values()) <= _MOST_OUTCOMES
        or any(map(_repeats, nodes))
        or sum(type(node) is Draw for node in nodes) > len(found)
    ):
        return None
    stop = If(Call("not", (loop.condition,), Type(Scalar.BOOL)), (Break(loop.line),), (), loop.line)
    round_ = substituted(
        (stop, *loop.body), lambda x: Var(f"$draw{id(x)}", x.type) if type(x) is Draw else None
    )
    uses = Counter(node.name for node in nodes if isinstance(node, Var | Assign | SetItem))
    added = Counter(node.name for node in nodes if type(node) is Assign and _adds(node))
    returned = Counter(
        inner.name
        for node in nodes
        if type(node) is Return
        for inner in walk(node)
        if type(inner) is Var
    )
    counters = sorted(name for name in added if uses[name] == 2 * added[name] + returned[name])
    return FiniteLoop(round_, draws, counters, sorted(live.intersection(uses).difference(counters)))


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
