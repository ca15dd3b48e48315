"""Turns an expression without draws into a function that works it out for many states at once.

Each variable is a column with a value for each state, so most operators are one call of `map`.
"""

import operator
from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import chain, compress, count, islice, repeat
from typing import Any

from quizapp.model.errors import SLICE_RUNS_OFF, not_set, outside_list
from quizapp.model.exact.budget import Allowance, check_value, too_long
from quizapp.model.exact.instructions import Names
from quizapp.model.exact.outcomes import pool_of
from quizapp.model.exact.queries import COMPARISONS
from quizapp.model.language import BUILT_IN, FUNCTIONS
from quizapp.model.tree import (
    Call,
    Const,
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

Items = tuple[Any, ...]
Columns = dict[str, Sequence[Any]]  # none is ever changed in place
# From the columns and the number of rows, a value for each row.
Reader = Callable[[Columns, int], Iterable[Any]]
Picker = Callable[[Sequence[Any]], Sequence[Any]]

_ROUND_STEPS = 1  # of a search, besides those for each row


def picker(rows: Sequence[int]) -> Picker:
    """Takes these rows of any column."""
    return operator.itemgetter(*rows) if len(rows) > 1 else lambda items: [items[i] for i in rows]


def repeater(counts: Sequence[int]) -> Picker:
    """Takes each row of any column so many times."""
    return picker([*chain.from_iterable(map(repeat, range(len(counts)), counts))])


class _Rows(dict[str, Sequence[Any]]):
    """Some rows of other columns, each of which is copied only if it is read."""

    def __init__(self, whole: Columns, pick: Picker) -> None:
        self.whole, self.pick = whole, pick

    def __missing__(self, name: str) -> Sequence[Any]:
        column = self[name] = self.pick(self.whole[name])
        return column


def whole(x: Any, role: str = "an end of a range") -> int:
    if x % 1:
        raise FormulaError(f"{role} must be a whole number, but is {format_number(x)}")
    return int(x)


def checked_index(items: Sequence[Any], index: Any) -> int:
    place = whole(index, "an index")
    if not -len(items) <= place < len(items):
        raise FormulaError(outside_list(place, len(items)))
    return place % len(items)


def _with_item(items: Items, index: Any, value: Any) -> Items:
    place = checked_index(items, index)
    return (*items[:place], value, *items[place + 1 :])


def sliced(items: Items, start: Any, step: int, length: int) -> Items:
    first = whole(start, "an end of a slice")
    taken = items[first::step][:length] if first >= -len(items) else ()
    if len(taken) < length or (step > 0 > first and first + (length - 1) * step >= -1):
        raise FormulaError(SLICE_RUNS_OFF)
    return taken


def _from_start(start: int) -> int:
    if start < 0:
        raise FormulaError("a slice that counts from the end is not read item by item")
    return start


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
    "$from start": _from_start,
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


def _meaning(call: Call, allowance: Allowance, *, is_whole: bool) -> Callable[..., Any]:
    """What a call does to single values, or to its list if it is not elementwise."""
    name = call.function
    if name in _HELPERS or name in _PLAIN:
        return _HELPERS.get(name) or _PLAIN[name]
    if is_whole:
        if name in _PLAIN_IF_WHOLE:
            return _PLAIN_IF_WHOLE[name]
        if name in _PLAIN_IF_DIVISIBLE and type(divisor := call.args[1]) is Const and divisor.value:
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


def _always(value: object) -> Reader:
    return lambda _, rows: repeat(value, rows)


class Evaluator:
    def __init__(self, budget: Allowance, maybe_unset: Names) -> None:
        self.budget = budget
        self.maybe_unset = maybe_unset
        self._price = 0.0  # the steps for one row, of the readers made so far

    def priced(self, make: Callable[[Any], Reader], node: Any) -> tuple[Reader, float]:
        """A reader, and its steps for each row. The rounds of a generator pay as they go."""
        outer, self._price = self._price, 0
        read = make(node)
        price, self._price = self._price, outer
        return read, price

    def paying(self, node: Expr) -> Reader:
        read, price = self.priced(self.reader, node)

        def pay_and_read(columns: Columns, rows: int) -> Iterable[Any]:
            self.budget.spend(1 + rows * price)
            return read(columns, rows)

        return pay_and_read

    def reader(self, node: Expr) -> Reader:
        return _READERS[type(node)](self, node)

    def together(self, nodes: Sequence[Expr]) -> Reader:
        """Reads several expressions into a tuple."""
        readers = [*map(self.reader, nodes)]
        self._price += 0.03 * len(nodes)
        if not readers:
            return _always(())
        return lambda columns, rows: zip(*[read(columns, rows) for read in readers], strict=False)

    def _constant(self, node: Const) -> Reader:
        check_value(node.value)
        return _always(node.value)

    def _variable(self, node: Var) -> Reader:
        name = node.name
        if name not in self.maybe_unset:
            return lambda columns, _: columns[name]

        def read(columns: Columns, _: int) -> Iterable[Any]:
            if None in columns[name]:
                raise FormulaError(not_set(name))
            return columns[name]

        return read

    def _call(self, node: Call) -> Reader:
        name, args, length = node.function, node.args, node.type.length or 0
        if name in ("any", "all") and type(args[0]) is Generator:
            found = self._search(args[0].parts, wanted=name == "any")
            return found if name == "any" else _mapped(operator.not_, [found])
        is_whole, longest = True, length
        for arg in args:
            is_whole &= arg.type.scalar <= _INT
            longest = max(longest, arg.type.length) if arg.type.length else longest
        function, meaning = FUNCTIONS.get(name), _meaning(node, self.budget, is_whole=is_whole)
        if is_whole and node.type.scalar <= _INT:
            each = function.exact_cost if function else 0.3
        else:
            each = 1 if name in COMPARISONS else 3
        self._price += each + longest * (0.045 if each < 1 else each)
        if function and function.elementwise and node.type.is_list:
            meaning = _spread(meaning, length)
        return _mapped(meaning, [*map(self.reader, args)])

    def _index(self, node: Index) -> Reader:
        items, index = self.reader(node.items), self.reader(node.index)
        self._price += 0.15

        def read(columns: Columns, rows: int) -> Iterable[Any]:
            lists, places = [*items(columns, rows)], [*index(columns, rows)]
            try:
                return [*map(operator.getitem, lists, places)]
            except (IndexError, TypeError):
                return map(operator.getitem, lists, map(checked_index, lists, places))

        return read

    def _slice(self, node: Slice) -> Reader:
        step, length = node.step, node.type.length or 0
        self._price += 0.5 + length / 100
        readers = [self.reader(node.items), self.reader(node.start)]
        return _mapped(lambda items, start: sliced(items, start, step, length), readers)

    def _if_else(self, node: IfElse) -> Reader:
        self._price += 0.25
        return _either(*map(self.reader, (node.condition, node.then, node.otherwise)))

    def _let(self, node: Let) -> Reader:
        held, body = self.reader(node.value), self.reader(node.body)

        def read(columns: Columns, rows: int) -> Iterable[Any]:
            inner = _Rows(columns, lambda column: column)
            inner[node.name] = [*held(columns, rows)]
            return body(inner, rows)

        return read

    def _parts(self, parts: Sequence[Part]) -> Reader:
        """Reads the values that they yield into a tuple."""
        if all(type(part) is Yield for part in parts):
            return self.together([part.value for part in parts if type(part) is Yield])
        sources = [*map(self._part, parts)]
        return _mapped(lambda *values: tuple(chain(*values)), sources) if parts[1:] else sources[0]

    def _part(self, part: Part) -> Reader:
        if isinstance(part, Yield):
            return self.together([part.value])
        self._price += 1
        if isinstance(part, When):
            return _either(self.reader(part.condition), self._parts(part.parts), _always(()))
        over, (inner, price) = self.looped_over(part.over), self.priced(self._parts, part.parts)

        def each(columns: Columns, rows: int) -> Iterable[Any]:
            lists = [*over(columns, rows)]
            counts = [*map(len, lists)]
            self.budget.spend((total := sum(counts)) * (0.2 + price))
            every = _Rows(columns, repeater(counts))
            every[part.name] = [*chain.from_iterable(lists)]
            values = iter(inner(every, total))
            return [tuple(chain.from_iterable(islice(values, k))) for k in counts]

        return each

    def _search(self, parts: Sequence[Part], *, wanted: bool) -> Reader:
        """Whether they yield a true value, or a false one. Nothing is worked out after that."""
        self._price += 0.25 * len(parts)
        match parts:
            case [Yield(value)]:
                return _mapped(operator.truth if wanted else operator.not_, [self.reader(value)])
            case [When(condition, inner)]:
                return _either(self.reader(condition), self._search(inner, wanted=wanted), _FALSE)
            case [Each() as each]:
                return self._search_each(each, wanted=wanted)
            case []:
                return _FALSE
        half = len(parts) // 2  # which keeps the readers shallow
        first, rest = (self._search(some, wanted=wanted) for some in (parts[:half], parts[half:]))
        return _either(first, _TRUE, rest)

    def _search_each(self, each: Each, *, wanted: bool) -> Reader:
        over = self.looped_over(each.over)
        inner, price = self.priced(lambda parts: self._search(parts, wanted=wanted), each.parts)

        def read(columns: Columns, rows: int) -> Iterable[Any]:
            lists, found, left = [*over(columns, rows)], [False] * rows, [*range(rows)]
            for place in count():
                if not (left := [i for i in left if not found[i] and place < len(lists[i])]):
                    break
                self.budget.spend(_ROUND_STEPS + len(left) * price)
                some = _Rows(columns, picker(left))
                some[each.name] = [lists[i][place] for i in left]
                for i in compress(left, inner(some, len(left))):
                    found[i] = True
            return found

        return read

    def looped_over(self, over: Expr | Range) -> Reader:
        if not isinstance(over, Range):
            return self.reader(over)
        # No more rounds could be paid for, and `len` fails on a long enough range.
        step, most = over.step, 10 * self.budget.steps
        ends = [self.reader(over.start), self.reader(over.stop)]
        return _mapped(lambda start, stop: range(whole(start), whole(stop), step)[:most], ends)


_INT = Scalar.INT
_FALSE, _TRUE = _always(False), _always(True)
# Lowering lifts every draw out of its expression.
_READERS: dict[type, Callable[[Evaluator, Any], Reader]] = {
    Const: Evaluator._constant,
    Var: Evaluator._variable,
    Call: Evaluator._call,
    Index: Evaluator._index,
    Slice: Evaluator._slice,
    IfElse: Evaluator._if_else,
    Let: Evaluator._let,
    ListOf: lambda self, node: self.together(node.items),
    Generator: lambda self, node: self._parts(node.parts),
}


def _mapped(function: Callable[..., Any], readers: Sequence[Reader]) -> Reader:
    if len(readers) == 2:
        left, right = readers
        return lambda columns, rows: map(function, left(columns, rows), right(columns, rows))
    return lambda columns, rows: map(function, *[read(columns, rows) for read in readers])


def _spread(meaning: Callable[..., Any], length: int) -> Callable[..., Items]:
    return lambda *args: tuple(
        map(meaning, *[arg if type(arg) is tuple else (arg,) * length for arg in args])
    )


def _either(test: Reader, then: Reader, otherwise: Reader) -> Reader:
    """Each side is worked out only for its own rows, as the others might meet a fault there."""

    def read(columns: Columns, rows: int) -> Iterable[Any]:
        fails = [*map(operator.not_, test(columns, rows))]
        if (failures := sum(fails)) in (0, rows):
            return (otherwise if failures else then)(columns, rows)
        yes = _Rows(columns, lambda column: [*compress(column, map(operator.not_, fails))])
        no = _Rows(columns, lambda column: [*compress(column, fails)])
        sides = iter(then(yes, rows - failures)), iter(otherwise(no, failures))
        return map(next, map(sides.__getitem__, fails))

    return read
