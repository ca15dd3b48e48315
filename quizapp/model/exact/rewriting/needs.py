"""Finds which values of each whole-number variable the rest of a model can tell apart."""

from collections import Counter, defaultdict
from math import ceil, floor, inf, lcm
from typing import Any, NamedTuple

from quizapp.model.exact import outcomes
from quizapp.model.exact.instructions import OUTCOMES, Code, Instruction, Sample, Set
from quizapp.model.exact.linear import add_terms, is_whole
from quizapp.model.exact.queries import COMPARISONS
from quizapp.model.language import listed
from quizapp.model.traversal import children, constants
from quizapp.model.tree import Call, Const, Each, Expr, IfElse, Let, Scalar, Var

# A running extreme may be kept as a list of at most one, which `min` or `max` then reads.
EXTREMES = ("$min", "$max", "min of two", "max of two")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_MOST_READINGS = 4  # of one assignment, after which its need is taken to grow without limit


class Need(NamedTuple):
    """Values from `top` up are alike if they differ by a multiple of `period`.

    If there are `turns`, values are only compared with those, and so are alike between them.
    """

    top: float
    period: int = 1
    turns: frozenset[int] | None = None

    def also(self, other: "Need") -> "Need":
        turns = None if self.turns is None or other.turns is None else self.turns | other.turns
        return Need(max(self.top, other.top), lcm(self.period, other.period), turns)


EXACT, _UNREAD = Need(inf), Need(-inf, 1, frozenset())


class Needs:
    """Works back from the tests. The difference of the two variables in `pair` is not counted."""

    def __init__(self, steps: Code, pair: tuple[str, ...] = ()) -> None:
        self.pair, self.reads_gap = pair, False
        self.of: dict[str, Need] = defaultdict(lambda: _UNREAD, dict.fromkeys(OUTCOMES, EXACT))
        self._least: dict[str, float] = {}
        self._writes: dict[str, Code] = defaultdict(list)
        for step in steps:
            for name in step.written:
                self._writes[name].append(step)
        self._waiting = {id(step): step for step in steps if step.reads}
        readings = Counter[int]()
        while self._waiting:
            key, step = self._waiting.popitem()
            if type(step) is not Set:
                self._read(step.expressions, EXACT)
                continue
            readings[key] += 1
            self._read(step.value, EXACT if readings[key] > _MOST_READINGS else self.of[step.name])
            if step.name in pair:  # their difference must come out the same
                self._read(increase(step) or step.value, EXACT)

    def _read(self, node: Any, need: Need) -> None:
        if type(node) is Var:
            old = self.of[node.name]
            new = old.also(need) if node.type.scalar <= Scalar.INT else EXACT
            if old.top < inf and new != old:
                self.of[node.name] = new
                self._waiting |= {id(x): x for x in self._writes[node.name] if x.reads}
        elif type(node) is Call:
            for arg, own in zip(node.args, self._of_arguments(node, need), strict=False):
                self._read(arg, own)
        elif type(node) is IfElse:
            self._read(node.condition, EXACT)
            self._read(node.then, need)
            self._read(node.otherwise, need)
        elif type(node) is not Const:
            if type(node) is Let or type(node) is Each:
                self._least[node.name] = -inf
            for child in children(node):
                self._read(child, EXACT)

    def _of_arguments(self, node: Call, need: Need) -> list[Need]:
        """What is needed of each, for this much of the result."""
        symbol, args, (top, period, _) = node.function, node.args, need
        if (symbol in EXTREMES or symbol in ("min", "max")) and period == 1:
            return [need] * len(args)
        if len(args) != 2:
            return [EXACT] * len(args)
        left, right = args
        bound: Any = right.value if type(right) is Const else None
        if symbol == "count" and type(left) is Const and left.type.scalar <= Scalar.INT:
            return [EXACT, Need(max(listed(left.value), default=0) + 1)]
        if symbol in COMPARISONS and not node.type.is_list:
            if type(left) is Const:
                symbol, bound, left = _MIRRORED.get(symbol, symbol), left.value, right
            if bound is not None and is_whole(left) and type(bound) is not float:
                turns = {ceil(bound)} if symbol not in ("<=", ">") else set()
                turns |= {floor(bound) + 1} if symbol not in (">=", "<") else set()
                return [Need(max(turns), 1, frozenset(turns))] * 2
        if not (is_whole(left) and is_whole(right)):
            return [EXACT, EXACT]
        if self.pair and (symbol == "-" or symbol in COMPARISONS) and self._is_gap(*args):
            self.reads_gap = True
            return []
        if symbol == "%" and bound and bound > 0:
            return [Need(-inf, bound)]
        if symbol == "//" and bound and bound > 0:
            return [Need(top * bound, period * bound if period > 1 else 1)]
        if top < inf and symbol in ("+", "-", "*"):
            if top == -inf:
                return [Need(top, period)] * 2
            if symbol == "+":
                return [Need(top - self.least(other), period) for other in (right, left)]
            if symbol == "-" and bound is not None:
                return [Need(top + bound, period)]
            if symbol == "*" and min(map(self.least, args)) >= 0:
                return [Need(max(top, 1), period)] * 2
        return [EXACT, EXACT]

    def _is_gap(self, left: Expr, right: Expr) -> bool:
        factors, others = dict[str, int](), list[Expr]()
        add_terms(left, 1, factors, others)
        add_terms(right, -1, factors, others)
        return not others and factors.keys() == {*self.pair} and not sum(factors.values())

    def least(self, node: Any) -> float:
        """A bound that a whole number is never below."""
        match node:
            case Const(value=int(value)):
                return value
            case _ if node.type.scalar is Scalar.BOOL:
                return 0
            case Var(name):
                return self._least_held(name)
            case IfElse(_, a, b) | Call("min of two", (a, b)):
                return min(self.least(a), self.least(b))
            case Call("max of two", args):
                return max(map(self.least, args))
            case Call("+", args):
                return sum(map(self.least, args))
            case Call("-", (a, Const(value=int(less)))):
                return self.least(a) - less
            case Call("*", (a, b)) if (low := min(self.least(a), self.least(b))) >= 0:
                return low * low
        return -inf

    def _least_held(self, name: str) -> float:
        """By induction: the least that it starts at, if no update can take it lower."""
        if name not in self._least:
            self._least[name], writes = -inf, self._writes[name]
            starts = [self._least_set(step) for step in writes if name not in step.reads]
            self._least[name], known = (start := min(starts, default=-inf)), {*self._least} - {name}
            if any(self._least_set(step) < start for step in writes if name in step.reads):
                self._least |= dict.fromkeys(self._least.keys() - known, -inf)
        return self._least[name]

    def _least_set(self, step: Instruction) -> float:
        if type(step) is Set:
            return self.least(step.value)
        if type(step) is Sample and step.law is outcomes.one:
            match constants(step.args[:1]), step.args[1]:
                case ("die",), _:
                    return 1
                case ("flip" | "binomial",), _:
                    return 0
                case ("randint",), low:
                    return self.least(low)
                case ("choice",), Const(value=items):
                    return int(min(listed(items), default=0) // 1)
        return -inf


def increase(step: Instruction) -> Expr | None:
    """What an assignment adds to its own whole-number variable."""
    if type(step) is Set and type(value := step.value) is Call and value.function == "+":
        own, term = value.args
        if type(own) is Var and own.name == step.name and is_whole(value):
            return term
    return None
