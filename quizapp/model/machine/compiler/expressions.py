"""Compiles expressions. Each draw, call or change within one becomes an instruction of its own."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from quizapp.model.errors import MissingParameter, ModelError
from quizapp.model.machine.compiler import operands
from quizapp.model.machine.compiler.assembly import (
    NO_SLOTS,
    Assembly,
    Label,
    Operand,
    Slots,
    Writer,
    fixed,
    temporary,
    variable,
    variable_writer,
)
from quizapp.model.machine.compiler.operands import applied, chosen, mapped, operated
from quizapp.model.machine.compiler.survey import STOPPING, Mark, Survey
from quizapp.model.machine.runtime import library
from quizapp.model.machine.runtime.execution import Frame
from quizapp.model.machine.runtime.operators import OPERATORS
from quizapp.model.syntax.nodes import SYMBOLS, Caret
from quizapp.text.english import closest

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
NONE = fixed(None)


class Expressions(ABC):
    def __init__(self, survey: Survey, out: Assembly) -> None:
        self.survey = survey
        self.out = out

    @abstractmethod
    def comprehension(self, node: Comprehension) -> Operand: ...

    @abstractmethod
    def call(self, node: ast.Call) -> Operand: ...

    @abstractmethod
    def function(self, node: ast.Lambda | ast.FunctionDef) -> Operand: ...

    def value(self, node: ast.expr) -> Operand:
        """Emits the expression's effects, and gives what is left to work out afterwards."""
        self.out.cost += 1
        match node:
            case ast.Constant(value=value):
                return fixed(value)
            case ast.Name(id=name):
                return self.name(name)
            case ast.List(elts=[]):
                return self.marked(Mark.GROWING, operands.listed([]))
            case ast.Tuple(elts=items) if not any(isinstance(x, ast.Starred) for x in items):
                return operands.tupled(self.values(items))
            case ast.Tuple(elts=items):
                return mapped(tuple, self.display(items))
            case ast.List(elts=items):
                return self.display(items)
            case ast.Set(elts=items):
                return applied(library.builtin_named("set"), [self.display(items)])
            case ast.Dict(keys=keys, values=values):
                parts = self.values(
                    [x for pair in zip(keys, values, strict=True) for x in pair if x]
                )
                pairs = [operands.tupled(parts[i : i + 2]) for i in range(0, len(parts), 2)]
                made = applied(library.builtin_named("dict"), [operands.listed(pairs)])
                return made if pairs else self.marked(Mark.GROWING, made)
            case ast.UnaryOp(op=ast.Not() | ast.Invert() as sign, operand=operand):
                return operated(SYMBOLS[type(sign)], self.value(operand))
            case ast.UnaryOp(op=sign, operand=operand):
                return operated(SYMBOLS[type(sign)], fixed(0), self.value(operand))
            case ast.BinOp(left=left, op=op, right=right):
                symbol = "^" if isinstance(op, Caret) else SYMBOLS[type(op)]
                return operated(symbol, *self.values([left, right]))
            case ast.BoolOp(op=op, values=values):
                return self.logical(isinstance(op, ast.And), values)
            case ast.Compare():
                return self.comparison(node)
            case ast.IfExp():
                return self.conditional(node)
            case ast.Subscript(value=items, slice=index):
                symbol, ends = subscript_parts(index)
                return operated(symbol, *self.values([items, *ends]))
            case ast.NamedExpr(target=target, value=value):
                self.store(target, held := self.hold(self.value(value)))
                return held
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                return self.comprehension(node)
            case ast.Call():
                return self.call(node)
            case ast.Lambda():
                return self.function(node)
            case ast.Attribute(attr=name):
                raise ModelError(f"a model has methods but no attributes: write .{name}()")
            case _:
                raise ModelError("a model cannot use this part of Python here")

    def name(self, name: str) -> Operand:
        if found := self.out.find(name):
            return variable(name, *found)
        if name in self.survey.constants:
            return fixed(library.from_parameter(self.survey.constants[name]))
        if name in ("true", "false", "none"):
            raise ModelError(f"write {name.title()}, with a capital")
        if name in STOPPING or name in library.PYTHON_NAMES:
            raise ModelError(f"`{name}` has no value: to call the function, write {name}()")
        if close := closest(name, self.survey.model.assigned):
            raise ModelError(f"`{name}` has no value here: did you mean `{close}`?")
        raise MissingParameter(name)

    def marked(self, mark: Mark, value: Operand) -> Operand:
        _, change = self.survey.offer(mark)
        return mapped(change, value) if change else value

    def hold(self, value: Operand) -> Operand:
        """Works it out now, for use after other effects."""
        if value.constant:
            return value
        self.out.assign(slot := self.out.new_slot(), value)
        return temporary(slot)

    def values(self, nodes: Sequence[ast.expr]) -> list[Operand]:
        """Operands from left to right. Those before an effect are worked out before it."""
        last = max((i for i, node in enumerate(nodes) if self.survey.has_effects(node)), default=0)
        if any(self.survey.builtin_called(node) in library.MAKES_ITERATOR for node in nodes[:last]):
            self.survey.stores_iterators = True
        return [
            self.hold(self.value(node)) if place < last else self.value(node)
            for place, node in enumerate(nodes)
        ]

    def display(self, items: list[ast.expr]) -> Operand:
        if not any(isinstance(item, ast.Starred) for item in items):
            return operands.listed(self.values(items))
        parts = [
            x.value if isinstance(x, ast.Starred) else ast.Tuple([x], ast.Load()) for x in items
        ]
        return operated("splice", *self.values(parts))

    def logical(self, is_and: bool, nodes: list[ast.expr]) -> Operand:
        if len(nodes) == 1:
            return self.value(nodes[0])
        # Halving keeps the closures shallow however long the chain is.
        first, rest = self.logical(is_and, nodes[: len(nodes) // 2]), nodes[len(nodes) // 2 :]
        if not any(map(self.survey.has_effects, rest)):
            later = self.logical(is_and, rest)
            return chosen(first, later, None) if is_and else chosen(first, None, later)
        slot, end = self.out.new_slot(), Label()
        self.out.assign(slot, first)
        self.out.jump_if(temporary(slot), not is_and, end)
        self.out.assign(slot, self.logical(is_and, rest))
        self.out.place(end)
        return temporary(slot)

    def conditional(self, node: ast.IfExp) -> Operand:
        test, out = self.value(node.test), self.out
        if not (self.survey.has_effects(node.body) or self.survey.has_effects(node.orelse)):
            return chosen(test, self.value(node.body), self.value(node.orelse))
        slot, otherwise, end = out.new_slot(), Label(), Label()
        out.jump_if(test, False, otherwise)
        out.assign(slot, self.value(node.body))
        out.jump(end)
        out.place(otherwise)
        out.assign(slot, self.value(node.orelse))
        out.place(end)
        return temporary(slot)

    def comparison(self, node: ast.Compare, prefix: str = "") -> Operand:
        """With the prefix "each ", lists are compared item by item."""
        terms, out = [node.left, *node.comparators], self.out
        if len(node.ops) > 20:
            raise ModelError("a chain may have at most 20 comparisons: join them with `and`")
        if len(terms) == 2 or not any(map(self.survey.has_effects, terms[1:])):
            values = self.values(terms)
            tests = map(partial(_compared, prefix), node.ops, values, values[1:])
            result, *earlier = reversed(list(tests))
            for test in earlier:
                result = operated("*", test, result) if prefix else chosen(test, result, None)
            return result
        slot, end, left = out.new_slot(), Label(), self.hold(self.value(node.left))
        for op, term in zip(node.ops, node.comparators, strict=True):
            out.assign(slot, _compared(prefix, op, left, left := self.hold(self.value(term))))
            out.jump_if(temporary(slot), False, end)
        out.place(end)
        return temporary(slot)

    def store(self, target: ast.expr, value: Operand) -> None:
        """Emits an assignment. Each instruction changes nothing until it is sure to finish."""
        match target:
            case ast.Name(id=name):
                hops, slot = self.out.find(name) or (0, 0)
                if not slot:
                    raise ModelError(f"there is no `{name}` outside this function")
                if hops:
                    self.out.write(variable_writer(hops, slot), NO_SLOTS, value)
                else:
                    self.out.assign(slot, value)
            case ast.Subscript(value=items, slice=index):
                value = self.hold(value) if self.survey.has_effects(target) else value
                symbol, ends = subscript_parts(index)
                self.hold(operated(f"{symbol}=", *self.values([items, *ends]), value))
            case ast.Tuple(elts=parts) | ast.List(elts=parts):
                held = self.hold(operated("unpack", value, *map(fixed, _shape(parts))))
                for place, part in enumerate(parts):
                    self.store(_unstarred(part), operated("[]", held, fixed(place)))
            case _:
                raise ModelError("only a name or an item can be assigned")

    def pattern(self, target: ast.expr) -> tuple[Writer, Slots]:
        """How to assign to a comprehension's own names, and their slots."""
        match target:
            case ast.Name(id=name):
                slot = self.out.scopes[-1][name]
                return variable_writer(0, slot), frozenset({slot})
            case ast.Tuple(elts=parts) | ast.List(elts=parts):
                inner = [self.pattern(_unstarred(part)) for part in parts]
                writers, shape, unpack = [w for w, _ in inner], _shape(parts), OPERATORS["unpack"]

                def write(frame: Frame, value: Any) -> None:
                    fits = type(value) is tuple and shape == (len(value), None)
                    items = value if fits else unpack(value, *shape)
                    for place, writer in enumerate(writers):
                        writer(frame, items[place])

                own = NO_SLOTS.union(*(slots for _, slots in inner))
                if len(parts) != 2 or not all(type(part) is ast.Name for part in parts):
                    return write, own
                (first,), (second,) = (slots for _, slots in inner)

                def write_pair(frame: Frame, value: Any) -> None:
                    if type(value) is tuple and len(value) == 2:
                        frame[first], frame[second] = value
                    else:
                        write(frame, value)

                return write_pair, own
            case _:
                raise ModelError("a comprehension can assign only to names")


def subscript_parts(index: ast.expr) -> tuple[str, list[ast.expr]]:
    if not isinstance(index, ast.Slice):
        return "[]", [index]
    return "[:]", [end or ast.Constant(None) for end in (index.lower, index.upper, index.step)]


def _shape(parts: list[ast.expr]) -> tuple[int, int | None]:
    stars = [place for place, part in enumerate(parts) if isinstance(part, ast.Starred)]
    if len(stars) > 1:
        raise ModelError("only one name can have a *")
    return len(parts), stars[0] if stars else None


def _unstarred(part: ast.expr) -> ast.expr:
    return part.value if isinstance(part, ast.Starred) else part


def _compared(prefix: str, op: ast.cmpop, left: Operand, right: Operand) -> Operand:
    match op:
        case ast.In() | ast.NotIn():
            found = operated("in", right, left)
        case ast.Is() | ast.IsNot() if right.constant == (None,):
            found = operated("is None", left)
        case ast.Is() | ast.IsNot():
            raise ModelError("`is` can only test for None: write == or != instead")
        case _:
            return operated(prefix + SYMBOLS[type(op)], left, right)
    return operated("not", found) if isinstance(op, ast.NotIn | ast.IsNot) else found
