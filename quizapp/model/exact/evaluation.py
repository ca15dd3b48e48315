"""Turns an expression without draws into a function of a state, and estimates its cost."""

import operator
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, TypeGuard, assert_never

from quizapp.model.errors import SLICE_RUNS_OFF, not_set, outside_list
from quizapp.model.exact.budget import Allowance, check_value, too_long
from quizapp.model.exact.instructions import Names
from quizapp.model.exact.outcomes import pool_of
from quizapp.model.exact.queries import COMPARISONS
from quizapp.model.language import BUILT_IN, FUNCTIONS
from quizapp.model.traversal import children, constants
from quizapp.model.tree import (
    Call,
    Const,
    Draw,
    Each,
    Expr,
    Generator,
    IfElse,
    Index,
    Let,
    ListOf,
    Part,
    Range,
    Scalar,
    Slice,
    Var,
    When,
    Yield,
)
from quizapp.solver.display import format_number
from quizapp.solver.numbers import Budget, FormulaError, TooManyDigits

State = tuple[Any, ...]
Layout = tuple[str, ...]  # the name of each place in a state; of two alike, the later counts
Reader = Callable[[State], Any]


def place_of(name: str, layout: Layout) -> int:
    return len(layout) - 1 - layout[::-1].index(name)


def whole(x: Any, role: str = "an end of a range") -> int:
    if x % 1:
        raise FormulaError(f"{role} must be a whole number, but is {format_number(x)}")
    return int(x)


def checked_index(items: Sequence[Any], index: Any) -> int:
    place = whole(index, "an index")
    if not -len(items) <= place < len(items):
        raise FormulaError(outside_list(place, len(items)))
    return place % len(items)


def _with_item(items: State, index: Any, value: Any) -> State:
    place = checked_index(items, index)
    return (*items[:place], value, *items[place + 1 :])


def _slice(items: State, start: Any, step: int, length: int) -> State:
    first = whole(start, "an end of a slice")
    taken = items[first::step][:length] if first >= -len(items) else ()
    if len(taken) < length or (step > 0 > first and first + (length - 1) * step >= -1):
        raise FormulaError(SLICE_RUNS_OFF)
    return taken


def _times(a: int, b: int) -> int:
    product = a * b
    if not -1_000_000_000 < product < 1_000_000_000:
        check_value(product)
    return product


def _over(a: int, b: int) -> int | Fraction:
    if not b:
        raise FormulaError("division by zero")
    return Fraction(a, b) if a % b else a // b


# What `lowering` needs besides the functions of the language.
_HELPERS: dict[str, Callable[..., Any]] = {
    "$whole": whole,
    "$rounds": lambda start, stop, step: max(0, -((start - whole(stop)) // step)),
    "$with item": _with_item,
    "$rest": lambda items: items[1:],
    "$pool": pool_of,
    "$append": lambda items, x, times=1: items + (x,) * times,
    "$insert": lambda items, x: tuple(sorted((*items, x))),
    "$include": lambda items, x: items if x in items else tuple(sorted((*items, x))),
    "$min": lambda best, x: best if best and best[0] <= x else (x,),
    "$max": lambda best, x: best if best and best[0] >= x else (x,),
    "$round down": lambda x, levels: levels[max(bisect(levels, x) - 1, 0)],
    "$wrap": lambda x, limit, period: x if x < limit else limit + (x - limit) % period,
}

# No float ever enters a state, so these need none of the language's care over rounding.
_PLAIN: dict[str, Callable[..., Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "abs": abs,
    "min of two": min,
    "max of two": max,
    "count": tuple.count,
    "distinct": lambda items: len(set(items)),
}
_PLAIN_IF_WHOLE: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": _times,
    "/": _over,
    "sum": sum,
}
_PLAIN_IF_DIVISIBLE: dict[str, Callable[..., Any]] = {"//": operator.floordiv, "%": operator.mod}


def _paid_for(name: str, allowance: Allowance) -> Callable[..., Any]:
    """A function of formulas, worked out once for any arguments and charged what it spent."""

    @cache
    def meaning(*args: Any) -> Any:
        with Budget() as budget:
            value = FUNCTIONS[name].meaning(*args)
        allowance.spend(budget.spent)
        return value

    return meaning


def _meaning(call: Call, allowance: Allowance) -> Callable[..., Any]:
    """What a call does to single values, or to its list if it is not elementwise."""
    name = call.function
    if name in _HELPERS or name in _PLAIN:
        return _HELPERS.get(name) or _PLAIN[name]
    if all(arg.type.scalar <= Scalar.INT for arg in call.args):
        if name in _PLAIN_IF_WHOLE:
            return _PLAIN_IF_WHOLE[name]
        match call.args[-1]:
            case Const(value=int(divisor)) if divisor and name in _PLAIN_IF_DIVISIBLE:
                return _PLAIN_IF_DIVISIBLE[name]
    meaning = FUNCTIONS[name].meaning if name in BUILT_IN else _paid_for(name, allowance)
    if not FUNCTIONS[name].may_grow:
        return meaning

    def checked(*args: Any) -> Any:
        try:
            value = meaning(*args)
        except TooManyDigits:
            raise too_long() from None
        check_value(value)
        return value

    return checked


def cost(node: Any) -> float:
    """The steps that it takes to work out a node. The rounds of a generator pay as they go."""
    kind = type(node)
    if kind is Const or kind is Var:
        return 0.05
    if kind is Each:
        return 1 + cost(node.over)
    inner: float = sum(map(cost, children(node)))
    if kind is not Call:
        return inner if kind is tuple else inner + 0.15
    longest: int = max(node.type.length or 0, *(arg.type.length or 0 for arg in node.args))
    each = 0.15
    if max(node.type.scalar, *(arg.type.scalar for arg in node.args)) > Scalar.INT:
        each = 1 if node.function in COMPARISONS else 3
    elif node.function in FUNCTIONS:
        each = FUNCTIONS[node.function].exact_cost
    return inner + each * (1 + longest * (0.3 if each < 1 else 1))


class Evaluator:
    def __init__(self, budget: Allowance, maybe_unset: Names) -> None:
        self.budget = budget
        self.maybe_unset = maybe_unset

    def reader(self, node: Expr, layout: Layout) -> Reader:
        match node:
            case Var():
                return self._variable(node.name, layout)
            case Const(value=value):
                check_value(value)
                return lambda _: value
            case Call():
                return self._call(node, layout)
            case Index():
                return self._index(node, layout)
            case IfElse():
                test = self.reader(node.condition, layout)
                then, other = self.reader(node.then, layout), self.reader(node.otherwise, layout)
                return lambda state: then(state) if test(state) else other(state)
            case ListOf():
                return self.together(node.items, layout)
            case Slice(step=step):
                items, start = self.reader(node.items, layout), self.reader(node.start, layout)
                length = node.type.length or 0
                return lambda state: _slice(items(state), start(state), step, length)
            case Let():
                held = self.reader(node.value, layout)
                body = self.reader(node.body, (*layout, node.name))
                return lambda state: body((*state, held(state)))
            case Generator():
                values = self._parts(node.parts, layout)
                return lambda state: tuple(values(state))
            case Draw():
                raise AssertionError("lowering lifts every draw out of its expression")
            case _:
                assert_never(node)

    def together(self, nodes: Sequence[Expr], layout: Layout) -> Reader:
        """Reads several expressions into a tuple."""
        if (fixed := constants(nodes)) is not None:
            check_value(fixed)
            return lambda _: fixed
        readers = [self.reader(node, layout) for node in nodes]
        if len(readers) == 1:
            only = readers[0]
            return lambda state: (only(state),)
        if len(readers) == 2:
            first, second = readers
            return lambda state: (first(state), second(state))
        return lambda state: tuple([read(state) for read in readers])

    def _is_set(self, node: Expr) -> TypeGuard[Var]:
        return isinstance(node, Var) and node.name not in self.maybe_unset

    def _variable(self, name: str, layout: Layout) -> Reader:
        place = place_of(name, layout)
        if name not in self.maybe_unset:
            return operator.itemgetter(place)

        def read(state: State) -> Any:
            if state[place] is None:
                raise FormulaError(not_set(name))
            return state[place]

        return read

    def _index(self, node: Index, layout: Layout) -> Reader:
        items, index = self.reader(node.items, layout), self.reader(node.index, layout)

        def read(state: State) -> Any:
            try:
                return items(state)[index(state)]
            except (IndexError, TypeError):
                return items(state)[checked_index(items(state), index(state))]

        return read

    def _call(self, node: Call, layout: Layout) -> Reader:
        meaning, args = _meaning(node, self.budget), node.args
        if node.function in ("any", "all") and isinstance(args[0], Generator):
            lazily = self._parts(args[0].parts, layout)
            return lambda state: meaning(lazily(state))
        function = FUNCTIONS.get(node.function)
        if function and function.elementwise and node.type.is_list:
            return self._spread(meaning, node, layout)
        if len(args) > 2:
            every = self.together(args, layout)
            return lambda state: meaning(*every(state))
        left = self.reader(args[0], layout)
        if len(args) == 1:
            return lambda state: meaning(left(state))
        right = self.reader(args[1], layout)
        places = [place_of(arg.name, layout) for arg in args if self._is_set(arg)]
        if len(places) == 2:
            i, j = places
            return lambda state: meaning(state[i], state[j])
        if isinstance(args[1], Const):
            fixed = args[1].value
            if places:
                (i,) = places
                return lambda state: meaning(state[i], fixed)
            return lambda state: meaning(left(state), fixed)
        return lambda state: meaning(left(state), right(state))

    def _spread(self, meaning: Callable[..., Any], node: Call, layout: Layout) -> Reader:
        every, length = self.together(node.args, layout), node.type.length or 0

        def read(state: State) -> State:
            columns = [arg if type(arg) is tuple else (arg,) * length for arg in every(state)]
            return tuple(map(meaning, *columns))

        return read

    def _parts(self, parts: Sequence[Part], layout: Layout) -> Callable[[State], Iterable[Any]]:
        sources = [self._part(part, layout) for part in parts]
        if len(sources) == 1:
            return sources[0]
        return lambda state: (value for source in sources for value in source(state))

    def _part(self, part: Part, layout: Layout) -> Callable[[State], Iterable[Any]]:
        if isinstance(part, Yield):
            return self.together([part.value], layout)
        if isinstance(part, When):
            test, chosen = self.reader(part.condition, layout), self._parts(part.parts, layout)
            return lambda state: chosen(state) if test(state) else ()
        over, price = self._looped_over(part.over, layout), 0.2 + cost(part.parts)
        inner, spend = self._parts(part.parts, (*layout, part.name)), self.budget.spend

        def each(state: State) -> Iterator[Any]:
            items = over(state)
            spend(len(items[: self.budget.steps * 5]) * price)
            for item in items:
                yield from inner((*state, item))

        return each

    def _looped_over(self, over: Expr | Range, layout: Layout) -> Reader:
        if not isinstance(over, Range):
            return self.reader(over, layout)
        start, stop = self.reader(over.start, layout), self.reader(over.stop, layout)
        return lambda state: range(whole(start(state)), whole(stop(state)), over.step)
