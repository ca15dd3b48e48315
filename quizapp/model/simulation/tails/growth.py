"""A quick bound on the reach that `analysis` would find, where loops only add to the outcome.

The analysis follows a loop round by round, which takes longer than 20,000 short trials. This takes
every assignment to happen, and as often as the analysis could run it. It heeds only one kind of
condition, in which it may be tighter: under `while x < 4`, x passes 4 by one round's terms at most.
"""

from collections import defaultdict

from quizapp.model.checker.scope import constant_items
from quizapp.model.program import Program
from quizapp.model.simulation.estimate import Interval
from quizapp.model.simulation.tails.analysis import MOST_ROUNDS, fixed_extent
from quizapp.model.simulation.tails.extent import EVERYTHING, HUGE, hull, times
from quizapp.model.traversal import free_names
from quizapp.model.tree import (
    Assign,
    Block,
    Call,
    Const,
    Expr,
    For,
    If,
    IfElse,
    Index,
    Return,
    Scalar,
    SetItem,
    Unrolled,
    Var,
    While,
)

_MOST_VARIABLES = 8  # that are followed, so that a long chain of them cannot fill the stack


def reach_bounds(program: Program) -> list[Interval]:
    """For each value that the program returns, an interval that holds its reach."""
    growth = _Growth()
    growth.collect(program.body, 1, {})
    for node in program.nodes[Call]:
        # The analysis may move a variable as far as a constant that it is compared with.
        for name, _, bound in _guards(node):
            growth.values[name].append(bound)
    return [hull(map(growth.bound, column)) for column in zip(*growth.returned, strict=True)]


def _guards(condition: Expr) -> list[tuple[str, bool, Const]]:
    """Where it holds: each variable that a constant bounds, whether from above, and by what."""
    if type(condition) is IfElse and type(otherwise := condition.otherwise) is Const:
        return [] if otherwise.value else _guards(condition.condition) + _guards(condition.then)
    if type(condition) is Call and condition.function in ("<", "<=", ">", ">="):
        (left, right), is_less = condition.args, condition.function[0] == "<"
        if type(left) is Var and type(right) is Const:
            return [(left.name, is_less, right)]
        if type(left) is Const and type(right) is Var:
            return [(right.name, not is_less, left)]
    return []


class _Growth:
    def __init__(self) -> None:
        self.returned: list[tuple[Expr, ...]] = []
        # For each variable: what it is set to; and each term added to it, with its sign, and the
        # number of times that it can lower the variable and can raise it.
        self.values: dict[str, list[Expr]] = defaultdict(list)
        self._terms: dict[str, list[tuple[Expr, int, float, float]]] = defaultdict(list)
        self._bounds: dict[str, Interval] = {}

    def collect(self, block: Block, rounds: float, checks: dict[tuple[str, bool], float]) -> None:
        """Of so many `rounds`, `checks` counts those that begin by bounding a variable's side."""
        for node in block:
            match node:
                case Assign(name, Call("+" | "-" as sign, (Var(old), term))) if old == name:
                    down, up = [rounds / checks.get((name, side), 1) for side in (False, True)]
                    self._terms[name].append((term, 1 if sign == "+" else -1, down, up))
                case Assign(name, Call("min of two" | "max of two", (Var(old), new))) if (
                    old == name
                ):
                    self.values[name].append(new)
                case Assign() | SetItem():
                    self.values[node.name].append(node.value)
                case If():
                    self.collect(node.then + node.otherwise, rounds, checks)
                case Unrolled():
                    for body in node.rounds:
                        self.collect(body, rounds, checks)
                case While():
                    inner = rounds * MOST_ROUNDS
                    checked = {(name, side): inner for name, side, _ in _guards(node.condition)}
                    self.collect(node.body, inner, checks | checked)
                case For():
                    self._bounds[node.name] = EVERYTHING
                    items = constant_items(node.over)
                    most = MOST_ROUNDS if items is None else len(items[:MOST_ROUNDS]) + 1
                    self.collect(node.body, rounds * most, checks)
                case Return():
                    self.returned.append(node.values)

    def bound(self, node: Expr) -> Interval:
        if node.type.scalar is Scalar.BOOL:
            return 0, 1
        match node:
            case Var():
                return self._of_variable(node.name)
            case Const() if type(node.value) is int and abs(node.value) < HUGE:
                return node.value, node.value
            case _ if not free_names(node):
                return fixed_extent(node).reach
            case Index():
                return self.bound(node.items)
            case IfElse(_, a, b) | Call("min of two" | "max of two", (a, b)):
                return hull((self.bound(a), self.bound(b)))
            case Call("+" | "-" as sign, (a, b)):
                return _plus(self.bound(a), self.bound(b), 1 if sign == "+" else -1)
            case Call("sum", (items,)) if length := items.type.length:
                return times(self.bound(items), (0, length))
            case Call("*", (a, b)):
                return times(self.bound(a), self.bound(b))
        return EVERYTHING

    def _of_variable(self, name: str) -> Interval:
        if name not in self._bounds:
            self._bounds[name] = EVERYTHING  # as it stays, if it feeds on itself in any other way
            if len(self._bounds) <= _MOST_VARIABLES:
                bound = hull([(0, 0), *map(self.bound, self.values[name])])
                for term, sign, down, up in self._terms[name]:
                    low, high = _plus((0, 0), self.bound(term), sign)
                    bound = _plus(bound, (min(low, 0) * down, max(high, 0) * up), 1)
                self._bounds[name] = bound
        return self._bounds[name]


def _plus(a: Interval, b: Interval, sign: int) -> Interval:
    low, high = (a[0] + b[0], a[1] + b[1]) if sign > 0 else (a[0] - b[1], a[1] - b[0])
    return (low, high) if low > -HUGE and high < HUGE else EVERYTHING
