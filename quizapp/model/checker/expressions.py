"""Turns an expression's syntax into a typed tree."""

import ast
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from itertools import count
from typing import Any

from quizapp.model.checker import calls
from quizapp.model.checker.calls import call, plain, single, whole_constant
from quizapp.model.checker.generators import comprehension, generator_of, many_draws
from quizapp.model.checker.scope import (
    INT,
    NeedsConstant,
    NotTyped,
    Scope,
    Unset,
    Unusable,
    constant,
    constant_items,
    either_type,
    extent,
    list_type,
)
from quizapp.model.errors import ModelError
from quizapp.model.language import CONSTANTS, DRAWS, listed
from quizapp.model.limits import MAX_NODES
from quizapp.model.syntax.nodes import SYMBOLS, Builtin, Caret
from quizapp.model.traversal import free_names, walk
from quizapp.model.tree import (
    Call,
    Const,
    Draw,
    Each,
    Expr,
    IfElse,
    Index,
    Let,
    Range,
    Scalar,
    Slice,
    Type,
    Var,
    Yield,
)
from quizapp.solver.numbers import FormulaError


class Expressions:
    def __init__(self, functions: dict[str, ast.FunctionDef]) -> None:
        self._functions = functions
        self._calling: list[ast.FunctionDef] = []
        self.globals: Scope = {}  # what an inlined function sees
        self._serial = count()
        self._work = 0
        # Variables of the enclosing loops that would be constants if those were unrolled.
        self._rolled: list[str] = []

    def temporary(self, type_: Type) -> Var:
        return Var(f"${next(self._serial)}", type_)

    @contextmanager
    def rolled(self, name: str, over: Expr | Range) -> Iterator[None]:
        self._rolled.append(name if constant_items(over) is not None else "")
        try:
            yield
        finally:
            self._rolled.pop()

    def spend(self, work: int = 1) -> None:
        self._work += work
        if self._work > MAX_NODES:
            raise NotTyped("unrolled, the model is too long")

    def check(self, node: ast.expr, scope: Scope) -> Expr:
        try:
            checked = self._check(node, scope)
            self.spend(1 + (checked.type.length or 0) // 20 if isinstance(checked, Const) else 1)
        except ModelError as error:
            error.line = error.line or node.lineno
            raise
        except FormulaError as error:
            raise ModelError(str(error), node.lineno) from None
        return checked

    def condition(self, node: ast.expr, scope: Scope) -> Expr:
        return single(self.check(node, scope), "a condition")

    def _check(self, node: ast.expr, scope: Scope) -> Expr:
        match node:
            case ast.Name(id=name):
                return look_up(name, scope)
            case ast.BinOp(left=left, op=op, right=right):
                sides = self.check(left, scope), self.check(right, scope)
                return arithmetic(op, *sides, written=(left, right))
            case ast.Constant(value=float(number)) if math.isfinite(number):
                return constant(
                    {math.pi: CONSTANTS["pi"], math.e: CONSTANTS["e"]}.get(number, number)
                )
            case ast.Constant(value=int() | Fraction() | str() as value):
                return constant(value)
            case ast.List(elts=items) | ast.Tuple(elts=items):
                return calls.list_of([self.check(item, scope) for item in items])
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return call("not", self.condition(operand, scope))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                return call(SYMBOLS[type(sign)], constant(0), self.check(operand, scope))
            case ast.BoolOp(op=op, values=values):
                return self._logical(isinstance(op, ast.And), values, scope)
            case ast.Compare(left=left, ops=ops, comparators=others):
                return self._chain(self.check(left, scope), ops, others, scope)
            case ast.IfExp(test=test, body=then, orelse=otherwise):
                condition = self.condition(test, scope)
                if isinstance(condition, Const):
                    return self.check(then if condition.value else otherwise, scope)
                return _if_else(condition, self.check(then, scope), self.check(otherwise, scope))
            case ast.Subscript(value=items, slice=ast.Slice() as window):
                return self._slice(self.check(items, scope), window, scope)
            case ast.Subscript(value=items, slice=index):
                return item_at(self.check(items, scope), self.check(index, scope))
            case ast.ListComp() | ast.GeneratorExp():
                return comprehension(self, node, scope)
            case ast.Call(func=ast.Name(id="range")):
                return self._range_list(self.iterable(node, scope))
            case ast.Call(func=ast.Name(id=name)):
                return self._call(name, node, scope)
            case ast.Call(func=ast.Attribute(items, "count"), args=[item], keywords=[]):
                return call("count", self.check(items, scope), self.check(item, scope))
            case _:
                raise NotTyped("the typed tree has no such expression")

    def sharing(self, value: Expr, use: Callable[[Expr], Expr]) -> Expr:
        """`use(value)`, evaluating `value` once however often it is mentioned."""
        if isinstance(value, Const | Var):
            return use(value)
        held = self.temporary(plain(value).type)
        body = use(held)
        return Let(held.name, value, plain(body), body.type)

    def _logical(self, is_and: bool, nodes: list[ast.expr], scope: Scope) -> Expr:
        operands = []
        for node in nodes:
            operand = self.condition(node, scope)
            settles = isinstance(operand, Const) and bool(operand.value) != is_and
            if settles or node is nodes[-1] or not isinstance(operand, Const):
                operands.append(operand)
            if settles:
                break
        return self._joined(is_and, operands)

    def _joined(self, is_and: bool, operands: list[Expr]) -> Expr:
        if len(operands) == 1:
            return operands[0]
        # Halving keeps the tree shallow however long the chain is.
        half = len(operands) // 2
        first, rest = self._joined(is_and, operands[:half]), self._joined(is_and, operands[half:])
        if is_and:
            return _if_else(first, rest, constant(False))
        if first.type.scalar is Scalar.BOOL:
            return _if_else(first, constant(True), rest)
        return self.sharing(first, lambda held: _if_else(held, held, rest))

    def _chain(
        self, left: Expr, ops: list[ast.cmpop], others: list[ast.expr], scope: Scope
    ) -> Expr:
        symbol, right = SYMBOLS[type(ops[0])], self.check(others[0], scope)
        if len(ops) == 1:
            return _compare(symbol, left, right)
        if len(ops) > 20:
            raise ModelError("a chain may have at most 20 comparisons: join them with `and`")

        def rest(held: Expr) -> Expr:
            first = _compare(symbol, left, held)
            if isinstance(first, Const) and not first.type.is_list and not first.value:
                return first
            later = self._chain(held, ops[1:], others[1:], scope)
            if first.type.is_list or later.type.is_list:
                return call("min of two", first, later)
            return later if isinstance(first, Const) else _if_else(first, later, constant(False))

        return self.sharing(right, rest)

    def _slice(self, items: Expr, window: ast.Slice, scope: Scope) -> Expr:
        if plain(items).type.length is None:
            raise ModelError("only a list can be sliced")
        start, stop, step = (
            single(self.check(end, scope), "an end of a slice") if end else None
            for end in (window.lower, window.upper, window.step)
        )
        stride = _stride(step)
        if start and stop and stride > 0 and not free_names((start, stop)) & {*self._rolled}:
            width = _gap(start, stop)
            if not isinstance(start, Const) and width is not None and width > 0:
                type_ = list_type(items.type.scalar, math.ceil(width / stride), items.type.origin)
                return Slice(items, start, stride, type_)
        if any(end and not isinstance(end, Const) for end in (start, stop)):
            raise NeedsConstant("a slice's length differs between trials")
        first, last = (
            whole_constant(end, "an end of a slice") if end else None for end in (start, stop)
        )
        return calls.pick(items, range(items.type.length or 0)[first:last:stride])

    def iterable(self, node: ast.expr, scope: Scope) -> Expr | Range:
        """What a loop runs over."""
        match node:
            case ast.Call(func=ast.Name(id="range"), args=args, keywords=keywords):
                if keywords or not 1 <= len(args) <= 3:
                    raise ModelError("write range(stop), or range(start, stop) with any step")
                ends = [single(self.check(arg, scope), "an end of a range") for arg in args]
                start, stop = (
                    constant(whole_constant(end, "an end of a range"))
                    if isinstance(end, Const)
                    else end
                    for end in (ends[:2] if len(ends) > 1 else [constant(0), *ends])
                )
                return Range(start, stop, _stride(ends[2] if len(ends) == 3 else None))
        items = self.check(node, scope)
        if not items.type.is_list:
            raise ModelError("a loop runs over a range or a list: write range(n)")
        return items if isinstance(items, Const) else plain(items)

    def _range_list(self, span: Expr | Range) -> Expr:
        if isinstance(known := constant_items(span), range):
            list_type(Scalar.INT, extent(known))
            return constant(tuple(known))
        item = self.temporary(INT)
        return generator_of((Each(item.name, span, (Yield(item),)),))

    def _inlined(self, function: ast.FunctionDef, node: ast.Call, scope: Scope) -> Expr:
        names = [arg.arg for arg in function.args.args]
        match [step for step in function.body if not isinstance(step, ast.Pass)]:
            case [ast.Return(value=ast.expr() as result)] if (
                len(names) == len(node.args)
                and not (node.keywords or function.args.kwonlyargs or function.args.posonlyargs)
                and function not in self._calling
            ):
                pass
            case _:
                raise NotTyped("a function is more than one expression")
        args = [self.check(arg, scope) for arg in node.args]

        def body(*held: Any) -> Expr:
            if len(held) < len(args):
                return self.sharing(args[len(held)], lambda arg: body(*held, arg))
            self._calling.append(function)
            try:
                return self.check(result, self.globals | dict(zip(names, held, strict=True)))
            finally:
                self._calling.pop()

        return body()

    def _call(self, name: str, node: ast.Call, scope: Scope) -> Expr:
        if name in self._functions and not isinstance(node.func, Builtin):
            return self._inlined(self._functions[name], node, scope)
        args = [self.check(arg, scope) for arg in node.args]
        keywords = {str(keyword.arg): self.check(keyword.value, scope) for keyword in node.keywords}
        if name not in DRAWS:
            return calls.call_by_name(name, args, keywords)
        size = keywords.pop("size", None)
        args = calls.arrange(name, DRAWS[name].parameters, args, keywords)
        if size is None or isinstance(size, Const):
            return calls.draw(name, args, calls.size_of(size, "size") if size else None)
        return many_draws(self, name, args, single(size, "size"))


def arithmetic(op: ast.operator, left: Expr, right: Expr, written: tuple[ast.expr, ...]) -> Expr:
    if isinstance(op, Caret):
        is_bit = not isinstance(left, Const) or left.value in (0, 1)
        if left.type.scalar is Scalar.BOOL or (right.type.scalar is Scalar.BOOL and is_bit):
            raise NotTyped("^ could be exclusive or")
    is_decimal = Fraction in [type(getattr(x, "value", None)) for x in written]
    return calls.operate(SYMBOLS[type(op)], left, right, is_decimal=is_decimal)


def look_up(name: str, scope: Scope) -> Expr:
    found = scope.get(name)
    if found is None:
        raise Unset(f"`{name}` has no value")
    if isinstance(found, Unusable):
        raise NeedsConstant(f"`{name}` differs in shape between trials")
    return found


def item_at(items: Expr, index: Expr) -> Expr:
    if not items.type.is_list:
        raise ModelError("only a list can be indexed")
    single(index, "an index")
    if isinstance(index, Const):
        place, length = whole_constant(index, "an index"), items.type.length or 0
        index = constant(place)
        if isinstance(items, Const) and -length <= place < length:
            return constant(listed(items.value)[place], items.type.origin)
    return Index(plain(items), index, Type(items.type.scalar))


def _stride(step: Expr | None) -> int:
    stride = 1 if step is None else whole_constant(step, "a step")
    if stride == 0:
        raise ModelError("a step cannot be 0")
    return stride


def _if_else(condition: Expr, then: Expr, otherwise: Expr) -> Expr:
    a, b = plain(then).type, plain(otherwise).type
    if a.length != b.length:
        raise NeedsConstant("a list's length differs between trials")
    return IfElse(condition, then, otherwise, either_type(a, b))


def _compare(symbol: str, left: Expr, right: Expr) -> Expr:
    if symbol in ("is", "is not") or (symbol == "in" and left.type.is_list):
        raise NotTyped("only numbers and words are compared")
    if symbol == "not in":
        return call("not", _compare("in", left, right))
    if symbol == "in" and not right.type.is_list:
        raise ModelError("`in` needs a list on its right")
    words = Scalar.OTHER in (left.type.scalar, right.type.scalar)
    if words and isinstance(left, Const) and isinstance(right, Const):
        if symbol == "in":
            return constant(left.value in listed(right.value))
        if symbol in ("==", "!=") and not left.type.is_list and not right.type.is_list:
            return constant((left.value == right.value) == (symbol == "=="))
    if symbol == "in":
        return call(">", call("count", right, left), constant(0))
    return calls.comparison(symbol, left, right)


def _gap(start: Expr, stop: Expr) -> int | None:
    """stop − start, where that is plainly the same whole number in every trial."""
    terms = _terms(stop, 1, _terms(start, -1, {}))
    gap = terms.pop(None, 0)
    drawn = any(isinstance(node, Draw) for node in walk((start, stop)))
    return None if drawn or gap % 1 or any(terms.values()) else int(gap)


def _terms(value: Expr, factor: Any, terms: dict[Expr | None, Any]) -> dict[Expr | None, Any]:
    match value:
        case Const(value=number):
            terms[None] = terms.get(None, 0) + factor * number
        case Call(function="+" | "-" as sign, args=(a, b)):
            _terms(b, factor if sign == "+" else -factor, _terms(a, factor, terms))
        case Call("*", (Const(value=number), a)) | Call("*", (a, Const(value=number))):
            _terms(a, factor * number, terms)
        case _:
            terms[value] = terms.get(value, 0) + factor
    return terms
