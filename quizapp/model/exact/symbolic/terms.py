"""Expressions in the counts of faces, simplified as they are built and never built twice.

Fixing one count leaves a residual expression in the others. Hands with the same residual need not
be told apart, as in a decision diagram, so each rule here exists to make more residuals equal.
"""

import operator
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import chain, repeat
from typing import Any

from quizapp.model.exact.budget import Allowance, check_value

Symbolic = Any  # a Term, or the int or Fraction that it has come to
Level = tuple[Any, int]  # the order of a count: by its face, and then by its hand
Make = Callable[..., Symbolic]

_STEPS_PER_TERM = 4
_STEPS_PER_CASE = 2
_LONGEST_TABLE = 20_000


class Unsupported(Exception):
    """The code cannot be written as a term."""


class Term:
    """`make(*args)`, which lies from `low` to `high`. `level` names the first count in it."""

    __slots__ = ("args", "cases", "high", "is_whole", "level", "low", "make")

    def __init__(
        self, make: Make, args: tuple[Any, ...], level: Level, low: Any, high: Any, is_whole: bool
    ) -> None:
        self.make, self.args, self.level = make, args, level
        self.low, self.high, self.is_whole = low, high, is_whole
        self.cases: Sequence[Symbolic] | None = None


def bounds(x: Symbolic) -> tuple[Any, Any]:
    return (x.low, x.high) if type(x) is Term else (x, x)


def is_whole(x: Symbolic) -> bool:
    return x.is_whole if type(x) is Term else type(x) is not Fraction


def values_of(x: Symbolic) -> Sequence[Any]:
    """All that it might come to."""
    if type(x) is not Term:
        return (x,)
    if not x.is_whole or x.high - x.low > _LONGEST_TABLE:
        raise Unsupported
    return range(int(x.low), int(x.high) + 1)


class Algebra:
    """Makes terms. A sum, `max` or `min` keeps its constant outermost, where `split` finds it."""

    def __init__(self, budget: Allowance) -> None:
        self.budget = budget
        self._terms: dict[tuple[Make, tuple[Any, ...]], Term] = {}

    def term(self, make: Make, args: tuple[Any, ...], low: Any, high: Any, whole: bool) -> Symbolic:
        if low == high:
            return low
        if (term := self._terms.get((make, args))) is None:
            level = min([arg.level for arg in args if type(arg) is Term])
            self.budget.spend(_STEPS_PER_TERM)
            term = self._terms[make, args] = Term(make, args, level, low, high, whole)
        return term

    @staticmethod
    def count(level: Level, most: int) -> Term:
        count = Term(int, (), level, 0, most, True)
        count.cases = range(most + 1)
        return count

    def readers(self) -> Counter[Any]:
        """How many terms have each thing as an argument."""
        return Counter(chain.from_iterable([args for _, args in self._terms]))

    def is_operation(self, term: Term) -> bool:
        """Whether it depends on its arguments alone, unlike a count or an order statistic."""
        return getattr(term.make, "__self__", None) is self

    def cases(self, x: Symbolic, level: Level) -> Sequence[Symbolic]:
        """What is left of it if the count at `level` is 0, 1 and so on. The last case repeats."""
        if type(x) is not Term or x.level != level:
            return (x,)
        if x.cases is None:
            cases = x.cases = list(map(x.make, *self.columns(x.args, level)))
            self.budget.spend(_STEPS_PER_CASE * len(cases))
            while cases[1:] and cases[-1] == cases[-2]:
                cases.pop()
        return x.cases

    def columns(self, xs: Iterable[Symbolic], level: Level) -> list[Iterable[Symbolic]]:
        """The cases of each, made equally long."""
        columns = [self.cases(x, level) for x in xs]
        width = max(map(len, columns))
        return [c if len(c) == width else chain(c, repeat(c[-1], width - len(c))) for c in columns]

    def fold(self, make: Make, xs: Iterable[Symbolic], start: Symbolic) -> Symbolic:
        """The earliest counts go outermost, so that fixing one leaves the rest as it is."""
        terms = []
        for x in xs:
            if type(x) is Term:
                terms.append(x)
            else:
                start = make(start, x)
        terms.sort(key=operator.attrgetter("level"), reverse=True)
        return make(start, reduce(lambda rest, x: make(x, rest), terms)) if terms else start

    def total(self, xs: Iterable[Symbolic]) -> Symbolic:
        return self.fold(self.add, xs, 0)

    def split(self, x: Symbolic) -> tuple[Any, Symbolic]:
        """A constant, and what is added to it."""
        if type(x) is not Term:
            return x, 0
        return x.args if x.make == self.add and type(x.args[0]) is not Term else (0, x)

    def add(self, a: Symbolic, b: Symbolic) -> Symbolic:
        if type(b) is not Term:
            if type(a) is not Term:
                return a + b
            a, b = b, a
        constant, b = self.split(b)
        if type(a) is Term:
            more, a = self.split(a)
            whole = a.is_whole and b.is_whole
            a, b = more, self.term(self.add, (a, b), a.low + b.low, a.high + b.high, whole)
        if not (constant := constant + a):
            return b
        whole = b.is_whole and is_whole(constant)
        return self.term(self.add, (constant, b), constant + b.low, constant + b.high, whole)

    def subtract(self, a: Symbolic, b: Symbolic) -> Symbolic:
        return self.add(a, self.multiply(-1, b))

    def multiply(self, a: Symbolic, b: Symbolic) -> Symbolic:
        if type(b) is not Term:
            if type(a) is not Term:
                check_value(product := a * b)
                return product
            a, b = b, a
        if type(a) is not Term:
            if a == 0 or a == 1:
                return b if a else 0
            constant, rest = self.split(b)
            if constant:
                return self.add(a * constant, self.multiply(a, rest))
        corners = [x * y for x in bounds(a) for y in (b.low, b.high)]
        check_value(ends := (min(corners), max(corners)))
        return self.term(self.multiply, (a, b), *ends, is_whole(a) and b.is_whole)

    def extreme(self, pick: Callable[..., Any], a: Symbolic, b: Symbolic) -> Symbolic:
        """`pick` is `min` or `max`."""
        (a_low, a_high), (b_low, b_high) = bounds(a), bounds(b)
        if a_low >= b_high or b_low >= a_high or a is b:
            return a if (a_low >= b_high) == (pick is max) else b
        if type(b) is not Term:
            a, b = b, a
        for one, other in (a, b), (b, a):
            if self._has_limit(one) and one.args[0] is pick:
                _, limit, rest = one.args
                if type(other) is Term:
                    return self.extreme(pick, limit, self.extreme(pick, rest, other))
                return self.extreme(pick, pick(limit, other), rest)
        low, high = pick(a_low, b_low), pick(a_high, b_high)
        return self.term(self.extreme, (pick, a, b), low, high, is_whole(a) and b.is_whole)

    def _has_limit(self, x: Symbolic) -> bool:
        """Whether it is the `min` or `max` of a constant and a term."""
        return type(x) is Term and x.make == self.extreme and type(x.args[1]) is not Term

    def compare(self, test: Callable[[Any, Any], bool], x: Symbolic, edge: Symbolic) -> Symbolic:
        if type(edge) is Term:
            x, edge = self.subtract(x, edge), 0
        if type(x) is not Term:
            return test(x, edge)
        constant, x = self.split(x)
        edge -= constant
        if test is operator.eq or test is operator.ne:
            if not x.low <= edge <= x.high:
                return test(x.low, edge)
        elif (answer := test(x.low, edge)) == test(x.high, edge):
            return answer
        if self._has_limit(x) and x.args[1] != edge:  # a limit that settles nothing is forgotten
            return self.compare(test, x.args[2], edge)
        return self.term(self.compare, (test, x, edge), 0, 1, True)

    def truth(self, x: Symbolic) -> Symbolic:
        is_flag = type(x) is Term and x.is_whole and x.low == 0 and x.high == 1
        return x if is_flag else self.compare(operator.ne, x, 0)

    def negation(self, x: Symbolic) -> Symbolic:
        return self.compare(operator.eq, x, 0)

    def choose(self, flag: Symbolic, then: Symbolic, otherwise: Symbolic) -> Symbolic:
        if type(flag) is not Term or then == otherwise:
            return then if flag else otherwise
        if otherwise == 0 and (then is flag or flag.args == (operator.ne, then, 0)):
            return then
        ends, whole = (*bounds(then), *bounds(otherwise)), is_whole(then) and is_whole(otherwise)
        return self.term(self.choose, (flag, then, otherwise), min(ends), max(ends), whole)

    def apply(self, function: Callable[[Any], Any], x: Symbolic) -> Symbolic:
        """Any function of one whole number. It is tried on every value, so any fault shows now."""
        if type(x) is not Term:
            return function(x)
        if known := self._terms.get((self.apply, (function, x))):
            return known
        self.budget.spend(len(values := values_of(x)) / 4)
        results = [*map(function, values)]
        whole = Fraction not in map(type, results)
        return self.term(self.apply, (function, x), min(results), max(results), whole)

    def together(self, is_kept: Symbolic, *xs: Symbolic) -> Symbolic:
        """Comes to a tuple. The rest does not matter in a trial that is not kept."""
        if is_kept == 0:
            return (False,) * (1 + len(xs))
        args = is_kept, *xs
        return self.term(self.together, args, 0, 1, False) if Term in map(type, args) else args
