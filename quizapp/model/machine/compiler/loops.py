"""Compiles `for` loops and comprehensions."""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from quizapp.model.errors import ModelError
from quizapp.model.machine.compiler import operands
from quizapp.model.machine.compiler.assembly import (
    Label,
    Operand,
    Slots,
    fixed,
    slots_of,
    temporary,
)
from quizapp.model.machine.compiler.expressions import Comprehension, Expressions
from quizapp.model.machine.compiler.operands import applied, mapped, operated
from quizapp.model.machine.compiler.survey import Mark
from quizapp.model.machine.runtime.execution import Frame, Op
from quizapp.model.machine.runtime.iteration import cursor_over, items_of
from quizapp.model.machine.runtime.library import builtin_named
from quizapp.model.machine.runtime.methods import METHODS
from quizapp.model.machine.runtime.unordered import split_order
from quizapp.model.machine.runtime.values import SEQUENCES, Undecided, Varying, sized
from quizapp.solver.numbers import spend

# The values that a comprehension yields, given the items of its first clause.
_Stream = Callable[[Frame, Any], Iterator[Any]]
# The built-ins that are compiled together with a generator, so that they can stop early.
FOLDS = ("sum", "any", "all", "next")
_LISTED = SEQUENCES | {range, str}


class Mapper(NamedTuple):
    """A comprehension with no effects, for a hand that is yet to be drawn to try on its faces."""

    stream: _Stream
    frame: Frame
    slots: Slots  # those that it reads
    is_simple: bool  # whether it has just one `for`

    def __call__(self, items: Any) -> list[Any]:
        return [*self.stream(self.frame, items)]


class Loops(Expressions):
    def loop(
        self, items: ast.expr, visit: Callable[[Operand], None], *, any_order: bool = False
    ) -> None:
        """Emits `visit`'s instructions, to be run for each item."""
        if isinstance(items, ast.GeneratorExp):
            self.each(items.generators, items.elt, visit, any_order=any_order)
            return
        out, source = self.out, self.value(items)
        cursor, item, end = out.new_slot(), out.new_slot(), Label()
        out.assign(
            cursor, mapped(cursor_over, operated("any order", source) if any_order else source)
        )

        def build(following: int, target: int) -> Op:
            def op(frame: Frame) -> int:
                iterator = frame[cursor]
                try:
                    frame[item] = iterator.source[iterator.position]
                except IndexError:
                    return target
                iterator.position += 1
                return following

            return op

        top, line, cost = out.place(Label()), out.line, out.cost
        out.emit(build, frozenset({cursor}), frozenset({item}), target=end)
        visit(temporary(item))
        out.line = line
        out.jump(top, 4 + out.cost - cost)
        out.place(end)

    @contextmanager
    def own_names(self, clause: ast.comprehension) -> Iterator[None]:
        names = [node.id for node in ast.walk(clause.target) if isinstance(node, ast.Name)]
        self.out.scopes.append({name: self.out.new_slot() for name in names})
        yield
        self.out.scopes.pop()

    def each(
        self,
        clauses: list[ast.comprehension],
        element: ast.expr,
        visit: Callable[[Operand], None],
        *,
        any_order: bool = False,
    ) -> None:
        """Emits a comprehension as loops. `visit` does not see the comprehension's own names."""
        out, depth = self.out, len(self.out.scopes)

        def nest(place: int) -> None:
            if place == len(clauses):
                value = self.value(element)
                inner, out.scopes = out.scopes, out.scopes[:depth]
                visit(value)
                out.scopes = inner
                return

            def body(item: Operand) -> None:
                skip = Label()
                with self.own_names(clauses[place]):
                    self.store(clauses[place].target, item)
                    for test in clauses[place].ifs:
                        out.jump_if(self.value(test), False, skip)
                    nest(place + 1)
                out.place(skip)

            self.loop(clauses[place].iter, body, any_order=any_order)

        nest(0)

    def stream(
        self, clauses: list[ast.comprehension], element: ast.expr
    ) -> tuple[Operand, Operand]:
        """For a comprehension with no effects after its first list: that list, and a `_Stream`."""
        clause, source, cost = clauses[0], self.value(clauses[0].iter), self.out.cost
        with self.own_names(clause):
            write, own = self.pattern(clause.target)
            tests = [self.value(test) for test in clause.ifs]
            inner = self.stream(clauses[1:], element) if clauses[1:] else (self.value(element),)
        cost, checks = 2 + self.out.cost - cost, [test.read for test in tests]
        read, nested = (
            inner[0].read,
            inner[-1].constant[0] if inner[1:] and inner[-1].constant else None,
        )

        def run(frame: Frame, items: Any) -> Iterator[Any]:
            items = items_of(items)
            spend(cost * len(items))
            for item in items:
                write(frame, item)
                for check in checks:
                    if not check(frame):
                        break
                else:
                    if nested:
                        yield from nested(frame, read(frame))
                    else:
                        yield read(frame)

        return source, Operand(lambda _: run, slots_of([*tests, *inner]) - own, (run,))

    def is_pure(self, clauses: list[ast.comprehension], element: ast.expr) -> bool:
        first, *later = clauses
        lazy = [first.iter] if isinstance(first.iter, ast.GeneratorExp) else []
        return not any(map(self.survey.has_effects, [element, *first.ifs, *later, *lazy]))

    def comprehension(self, node: Comprehension) -> Operand:
        if isinstance(node, ast.GeneratorExp) and id(node) not in self.survey.used_at_once:
            raise ModelError(
                "a generator, map() or filter() must go straight into a loop or a built-in "
                "function: to keep its items, put list() round it"
            )
        if len(node.generators) > 20:
            raise ModelError("a comprehension may have at most 20 of `for`")
        is_dict = isinstance(node, ast.DictComp)
        element = ast.Tuple([node.key, node.value]) if isinstance(node, ast.DictComp) else node.elt
        items = self.collected(node.generators, element)
        if is_dict or isinstance(node, ast.SetComp):
            return applied(builtin_named("dict" if is_dict else "set"), [items])
        return items

    def collected(self, clauses: list[ast.comprehension], element: ast.expr) -> Operand:
        if not self.is_pure(clauses, element):
            empty, first = self.marked(Mark.GROWING, operands.listed([])), clauses[0].iter
            may_be_set = isinstance(first, ast.Name | ast.Set | ast.SetComp | ast.BinOp | ast.Call)
            may_be_set &= self.survey.builtin_called(
                first
            ) != "range" and not self.survey.has_effects(first)
            if may_be_set:
                empty = mapped(_empty_like, operands.listed([self.value(first), empty]))
            items = self.hold(empty)

            def append(item: Operand) -> None:
                self.hold(applied(METHODS["append"], [items, item]))

            self.each(clauses, element, append, any_order=may_be_set and not clauses[1:])
            return items
        return _pure(*self.stream(clauses, element), not clauses[1:], _listed, lambda x: x)

    def fold(
        self, name: str, node: ast.GeneratorExp | ast.ListComp, default: Operand | None
    ) -> Operand:
        """One of the `FOLDS`, of a generator. `default` is the second argument of next()."""
        clauses, element, out = node.generators, node.elt, self.out
        if name == "sum" and (last := clauses[-1]).ifs:
            # Adding 0 instead of skipping lets trials that run in step stay together.
            element = ast.IfExp(ast.BoolOp(ast.And(), last.ifs), element, ast.Constant(0))
            clauses = [*clauses[:-1], ast.comprehension(last.target, last.iter, [], 0)]
        if name != "next" and self.is_pure(clauses, element):
            if name == "sum":
                return applied(builtin_named(name), [self.collected(clauses, element)])
            search = partial(_search, name == "any", of_list := builtin_named(name))
            return _pure(*self.stream(clauses, element), not clauses[1:], search, of_list)
        slot, end = out.new_slot(), Label()
        result = temporary(slot)

        def visit(item: Operand) -> None:
            if name == "sum":
                out.assign(slot, self.marked(Mark.TOTAL, operated("+", result, item)))
            elif name == "next":
                out.assign(slot, item)
                out.jump(end)
            else:
                out.jump_if(item, name == "any", end)

        out.assign(slot, fixed({"sum": 0, "any": True, "all": False}.get(name)))
        self.each(clauses, element, visit, any_order=name != "next")
        if name == "next":
            out.assign(
                slot, default or applied(builtin_named(name), [mapped(cursor_over, fixed(()))])
            )
        elif name != "sum":
            out.assign(slot, fixed(name == "all"))
        out.place(end)
        return result


def _empty_like(source_and_empty: list[Any]) -> Any:
    """The list for a comprehension to fill, which has no order if its source is such a set."""
    source, empty = source_and_empty
    made = split_order(source)[1]([])
    return made if getattr(made, "sites", None) == frozenset() else empty


def _pure(
    source: Operand, stream: Operand, is_simple: bool, use: Callable[..., Any], of_list: Any
) -> Operand:
    """`use` of a comprehension's values, or else `of_list` of a stand-in for them."""

    def read(frame: Frame) -> Any:
        items, run = source.read(frame), stream.read(frame)
        if hasattr(items, "comprehended"):  # a hand that is yet to be drawn
            return of_list(items.comprehended(Mapper(run, frame, stream.slots, is_simple)))
        contents, in_that_order = split_order(items)
        try:
            return use(run(frame, contents), in_that_order)
        except Undecided as stop:
            if not (hasattr(stop, "tabulated") and is_simple and type(items) in _LISTED):
                raise
            return of_list(stop.tabulated(Mapper(run, frame, stream.slots, True), items))

    return Operand(read, source.slots | stream.slots)


def _listed(items: Iterator[Any], in_that_order: Callable[[Any], Any]) -> Any:
    return in_that_order(sized(list(items)))


def _search(wanted: bool, of_list: Callable[[Any], Any], items: Iterator[Any], _: Any) -> Any:
    """any() or all(), which stop at the first item that settles the answer."""
    for item in items:
        if isinstance(item, Varying):
            ways = [lambda: wanted, lambda: of_list(list(items))]
            return item.either(*(ways if wanted else ways[::-1]))
        if bool(item) is wanted:
            return wanted
    return not wanted
