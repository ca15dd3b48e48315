"""A quick bound on the reach that `analysis` would find, where loops only add to the outcome.

The analysis follows a loop round by round, which takes longer than 20,000 short trials. This takes
every assignment to happen, whatever the conditions, and as often as the analysis could run it.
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
    """For each value that the program returns, an interval that holds its extent's reach."""
    growth = _Growth()
    growth.collect(program.body, 1)
    for node in program.nodes:
        # The analysis may move a variable as far as a constant that it is compared with.
        if type(node) is Call and node.function in ("<", "<=", ">", ">="):
            for compared, bound in node.args, node.args[::-1]:
                if type(compared) is Var and type(bound) is Const:
                    growth.values[compared.name].append(bound)
    return [hull(map(growth.bound, column)) for column in zip(*growth.returned, strict=True)]


class _Growth:
    def __init__(self) -> None:
        self.returned: list[tuple[Expr, ...]] = []
        # For each variable: what it is set to, and what is added to it, times a signed count.
        self.values: dict[str, list[Expr]] = defaultdict(list)
        self._terms: dict[str, list[tuple[Expr, float]]] = defaultdict(list)
        self._bounds: dict[str, Interval] = {}

    def collect(self, block: Block, rounds: float) -> None:
        for node in block:
            match node:
                case Assign(name, Call("+" | "-" as sign, (Var(old), term))) if old == name:
                    self._terms[name].append((term, rounds if sign == "+" else -rounds))
                case Assign(name, Call("min of two" | "max of two", (Var(old), new))) if (
                    old == name
                ):
                    self.values[name].append(new)
                case Assign() | SetItem():
                    self.values[node.name].append(node.value)
                case If():
                    self.collect(node.then + node.otherwise, rounds)
                case Unrolled():
                    for body in node.rounds:
                        self.collect(body, rounds)
                case While():
                    self.collect(node.body, rounds * MOST_ROUNDS)
                case For():
                    self._bounds[node.name] = EVERYTHING
                    items = constant_items(node.over)
                    most = MOST_ROUNDS if items is None else len(items[:MOST_ROUNDS]) + 1
                    self.collect(node.body, rounds * most)
                case Return():
                    self.returned.append(node.values)

    def bound(self, node: Expr) -> Interval:
        if node.type.scalar is Scalar.BOOL:
            return 0, 1
        match node:
            case Var():
                return self._of_variable(node.name)
            case _ if not free_names(node):
                return fixed_extent(node).reach
            case Index():
                return self.bound(node.items)
            case IfElse(_, a, b) | Call("min of two" | "max of two", (a, b)):
                return hull((self.bound(a), self.bound(b)))
            case Call("+" | "-" as sign, (a, b)):
                return _plus(self.bound(a), self.bound(b), 1 if sign == "+" else -1)
            case Call("*", (a, b)):
                return times(self.bound(a), self.bound(b))
        return EVERYTHING

    def _of_variable(self, name: str) -> Interval:
        if name not in self._bounds:
            self._bounds[name] = EVERYTHING  # as it stays, if it feeds on itself in any other way
            if len(self._bounds) <= _MOST_VARIABLES:
                bound = hull([(0, 0), *map(self.bound, self.values[name])])
                for term, count in self._terms[name]:
                    bound = _plus(bound, hull([(0, 0), self.bound(term)]), count)
                self._bounds[name] = bound
        return self._bounds[name]


def _plus(a: Interval, b: Interval, count: float) -> Interval:
    """a + count × b."""
    low, high = times(b, (count, count))
    low, high = a[0] + low, a[1] + high
    return (low, high) if low > -HUGE and high < HUGE else EVERYTHING
