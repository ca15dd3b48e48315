"""Symbolic execution: reads code once, for all the ways that its dice and cards can fall."""

import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import cache, partial
from itertools import accumulate, count, pairwise
from typing import Any

from quizapp.model import tree
from quizapp.model.exact.budget import check_value
from quizapp.model.exact.evaluation import checked_index, sliced, whole
from quizapp.model.exact.queries import is_dealt, is_iid, is_random
from quizapp.model.exact.symbolic.hands import Hands, Slot
from quizapp.model.exact.symbolic.lists import Copies, Item, Items, Lists
from quizapp.model.exact.symbolic.terms import Symbolic, Term, Unsupported
from quizapp.model.exact.urns import Urn
from quizapp.model.language import DRAWS, FUNCTIONS
from quizapp.model.tree import Call, Const, Draw, Expr, Part, Range, Scalar, Var

Scope = dict[str, Item | Items]

_TESTS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ENDLESS = ("geometric", "poisson")


class Reading:
    """Reads expressions. It raises Unsupported, or FormulaError if any trial might have a fault."""

    def __init__(self, hands: Hands) -> None:
        self.algebra = algebra = hands.algebra
        self.lists = Lists(hands)
        self.guard: Symbolic = 1  # whether a trial gets to what is being read
        self.is_faulty: Symbolic = 0  # whether it takes the `min` or `max` of nothing
        self._serials = count()
        self._dice: dict[tuple[Any, ...], Urn] = {}
        self._operators: dict[str, Callable[..., Symbolic]] = {
            **{name: partial(algebra.compare, test) for name, test in _TESTS.items()},
            "+": algebra.add,
            "-": algebra.subtract,
            "*": algebra.multiply,
            "not": algebra.negation,
            "min of two": partial(algebra.extreme, min),
            "max of two": partial(algebra.extreme, max),
        }

    def value(self, node: Expr, scope: Scope) -> Any:
        """An item, or a list of them."""
        self.algebra.budget.spend(1 + (node.type.length or 0) / 20)
        if node.type.scalar > Scalar.RATIONAL:
            raise Unsupported
        match node:
            case Var() if node.name in scope:
                return scope[node.name]
            case Const(value):
                return [*value] if isinstance(value, tuple) else value
            case Call(_, args):
                return self._call(node, [self.value(arg, scope) for arg in args])
            case Draw() if node.distribution in DRAWS:
                slots = self._drawn(node, [self._known(arg, scope) for arg in node.args])
                return slots if node.type.is_list else slots[0]
            case tree.Generator(parts):
                return [*self._yielded(parts, scope, 1)]
            case tree.ListOf(items):
                return [self.value(item, scope) for item in items]
            case tree.Let(name, value, body):
                return self.value(body, {**scope, name: self.value(value, scope)})
            case tree.IfElse(condition, then, otherwise):
                if type(flag := self.flag(condition, scope)) is not Term:
                    return self.value(then if flag else otherwise, scope)
                with self._only_if(flag):
                    first = self.value(then, scope)
                with self._only_if(self.algebra.negation(flag)):
                    return self.either(flag, first, self.value(otherwise, scope))
            case tree.Index(items, index):
                return self._item(self.ordered(items, scope), self.single(index, scope))
            case tree.Slice(items, start, step, tree.Type(length=int(length))):
                first = self._known(start, scope)
                return sliced(self.ordered(items, scope), first, step, length)
        raise Unsupported

    def single(self, node: Expr, scope: Scope) -> Symbolic:
        return self.lists.single(self.value(node, scope))

    def flag(self, node: Expr, scope: Scope) -> Symbolic:
        return self.algebra.truth(self.single(node, scope))

    def ordered(self, over: Expr | Range, scope: Scope) -> Any:
        """The items of a list or a range, each in its place."""
        if not isinstance(over, Range):
            return _in_order(self.value(over, scope))
        start, stop = (whole(self._known(end, scope)) for end in (over.start, over.stop))
        self.algebra.budget.spend(abs(stop - start) // abs(over.step))
        return [*range(start, stop, over.step)]

    def either(self, flag: Symbolic, then: Any, otherwise: Any) -> Any:
        if then is otherwise:
            return then
        if type(then) is not list and type(otherwise) is not list:
            return self.algebra.choose(flag, self.lists.single(then), self.lists.single(otherwise))
        if type(then) is not type(otherwise) or len(_in_order(then)) != len(_in_order(otherwise)):
            raise Unsupported
        return [*map(partial(self.either, flag), then, otherwise)]

    @contextmanager
    def _only_if(self, flag: Symbolic) -> Iterator[None]:
        outer, self.guard = self.guard, self.algebra.choose(self.guard, flag, 0)
        yield
        self.guard = outer

    def _known(self, node: Expr, scope: Scope) -> Any:
        """A number or a tuple of them, which must be the same in every trial."""
        value = self.value(node, scope)
        if not _is_known(items := value if type(value) is list else [value]):
            raise Unsupported
        return tuple(items) if items is value else value

    def _drawn(self, draw: Draw, args: list[Any]) -> list[Slot]:
        name, size, budget = draw.distribution, draw.type.length, self.algebra.budget
        if is_dealt(draw) and size:
            urn = Urn.drawn(budget, name, args, size)
        elif (is_iid(draw) or size is None) and DRAWS[name].discrete and name not in _ENDLESS:
            if (name, *args) not in self._dice:
                self._dice[name, *args] = Urn.drawn(budget, name, args, 1)
            urn = self._dice[name, *args]
        else:
            raise Unsupported
        return [Slot(urn, next(self._serials)) for _ in range(size or 1)]

    def _item(self, items: Items, index: Symbolic) -> Item:
        if type(index) is not Term:
            return items[checked_index(items, index)]
        if not _is_known(items):
            raise Unsupported
        return self.algebra.apply(lambda place: items[checked_index(items, place)], index)

    def _yielded(self, parts: Sequence[Part], scope: Scope, times: Symbolic) -> Iterator[Item]:
        algebra = self.algebra
        for part in parts:
            if isinstance(part, tree.Yield):
                item = self.value(part.value, scope)
                yield item if times == 1 else Copies(self.lists.single(item), times)
                continue
            if isinstance(part, tree.When):
                rounds = [(scope, self.flag(part.condition, scope))]
            elif isinstance(part.over, Range) or is_random(part.parts):  # each copy draws afresh
                rounds = [({**scope, part.name: x}, 1) for x in self.ordered(part.over, scope)]
            else:
                entries = self.lists.unordered(self.value(part.over, scope))
                rounds = [({**scope, part.name: x}, copies) for x, copies in entries]
            for inner, copies in rounds:
                if copies == 1:
                    yield from self._yielded(part.parts, inner, times)
                elif copies != 0:
                    with self._only_if(algebra.truth(copies)):
                        yield from self._yielded(part.parts, inner, algebra.multiply(times, copies))

    def _call(self, node: Call, args: list[Any]) -> Any:
        name, lists, single = node.function, self.lists, self.lists.single
        if name not in FUNCTIONS or not FUNCTIONS[name].elementwise:
            return self._of_list(name, node.args[0].type.length or 0, *args)
        operate = self._operators.get(name) or partial(self._tabulated, name)
        columns = [arg for arg in args if type(arg) is list]
        if not columns:
            return operate(*map(single, args))
        if columns[1:]:
            size = len(columns[0])
            rows = zip(
                *[_in_order(x) if type(x) is list else [x] * size for x in args], strict=True
            )
            return [operate(*map(single, row)) for row in rows]
        results = []
        for item, times in lists.unordered(columns[0]):
            value = operate(*[item if type(arg) is list else single(arg) for arg in args])
            results.append(value if times == 1 else Copies(value, times))
        return results

    def _tabulated(self, name: str, *args: Symbolic) -> Symbolic:
        """Any function, if at most one of its arguments is unknown."""
        unknown = [arg for arg in args if type(arg) is Term]
        if unknown[1:]:
            raise Unsupported

        def meaning(x: Any) -> Any:
            value = FUNCTIONS[name].meaning(*[x if type(arg) is Term else arg for arg in args])
            check_value(value)
            return value

        return self.algebra.apply(cache(meaning), unknown[0]) if unknown else meaning(None)

    def _of_list(self, name: str, size: int, items: Any, other: Any = None, *_: Any) -> Any:
        algebra, lists = self.algebra, self.lists
        match name:
            case "count":
                return lists.count(items, lists.single(other))
            case "sum":
                return lists.total(items)
            case "len":
                return lists.length(items)
            case "distinct":
                return lists.distinct(items)
            case "any":
                return lists.has(items, True)
            case "all":
                return algebra.negation(lists.has(items, False))
            case "min" | "max":
                if not size:
                    is_empty = algebra.choose(self.guard, algebra.negation(lists.length(items)), 0)
                    self.is_faulty = algebra.extreme(max, is_empty, self.is_faulty)
                return lists.extreme(min if name == "min" else max, items)
            case "join":
                return items + other
            case "sorted" if size:
                return lists.sorted(items, size)
            case "mean" if size:
                return algebra.multiply(Fraction(1, size), lists.total(items))
            case "median" if size:
                middle = lists.sorted(items, size)[(size - 1) // 2 : size // 2 + 1]
                return algebra.multiply(Fraction(1, len(middle)), lists.total(middle))
            case "cumsum":
                return [*accumulate(map(lists.single, items), algebra.add)]
            case "diff" if size:
                return [algebra.subtract(b, a) for a, b in pairwise(map(lists.single, items))]
        raise Unsupported


def _in_order(items: Items) -> Items:
    if Copies in map(type, items):
        raise Unsupported
    return items


def _is_known(items: Items) -> bool:
    return {*map(type, items)} <= {bool, int, Fraction}
