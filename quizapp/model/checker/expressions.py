"""Turns an expression's syntax into a typed tree."""

import ast
import math
from contextlib import suppress
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from quizapp.model.checker import calls, idioms
from quizapp.model.checker.calls import call, if_else, plain, single, whole_constant
from quizapp.model.checker.generators import comprehension, generator_of, many_draws
from quizapp.model.checker.inlining import Steps, inlined, worked_through
from quizapp.model.checker.keyed import table_of, tally_of
from quizapp.model.checker.loops import span_of, stride_of
from quizapp.model.checker.reader import Reader, as_node
from quizapp.model.checker.scope import (
    INT,
    Checked,
    NeedsConstant,
    NotTyped,
    Scope,
    Table,
    Tally,
    Unset,
    Unusable,
    constant,
    constant_items,
    extent,
    is_numeric,
    list_type,
)
from quizapp.model.errors import ModelError
from quizapp.model.language import CONSTANTS, DRAWS
from quizapp.model.syntax.nodes import SYMBOLS, Builtin, Caret
from quizapp.model.traversal import free_names, walk
from quizapp.model.tree import (
    Call,
    Const,
    Draw,
    Each,
    Expr,
    Origin,
    Range,
    Scalar,
    Slice,
    Var,
    Yield,
)

_LONG_SLIDE = 8  # rounds


class Expressions(Reader):
    def _check(self, node: ast.expr, scope: Scope) -> Checked:
        match node:
            # The commonest come first, and without patterns within them, which are slow.
            case ast.Name():
                return look_up(node.id, scope)
            case ast.Constant() if isinstance(node.value, (int, Fraction, str)):
                return constant(node.value)
            case ast.Call() if isinstance(node.func, ast.Name) and node.func.id != "range":
                return self._call(node.func.id, node, scope)
            case ast.BinOp():
                a, b = self.value(node.left, scope), self.value(node.right, scope)
                if is_numeric(a) and is_numeric(b):
                    return arithmetic(node.op, a, b, written=(node.left, node.right))
                return self.book.operated(SYMBOLS[type(node.op)], a, b)
            case ast.Compare():
                return self._chain(self.value(node.left, scope), node.ops, node.comparators, scope)
            case ast.Constant(value=float(number)) if math.isfinite(number):
                return constant(
                    {math.pi: CONSTANTS["pi"], math.e: CONSTANTS["e"]}.get(number, number)
                )
            case ast.List(elts=items) | ast.Tuple(elts=items):
                made = self.book.list_of(self.values(items, scope))
                if isinstance(node, ast.Tuple) and isinstance(made, Const):
                    return replace(made, type=replace(made.type, origin=Origin.TUPLE))
                return made
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return call("not", self.condition(operand, scope))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                return call(SYMBOLS[type(sign)], constant(0), self.check(operand, scope))
            case ast.BoolOp(op=op, values=values):
                return self._logical(isinstance(op, ast.And), values, scope)
            case ast.IfExp(test=test, body=then, orelse=otherwise):
                condition = self.condition(test, scope)
                if isinstance(condition, Const):
                    return self.value(then if condition.value else otherwise, scope)
                branches = self.value(then, scope), self.value(otherwise, scope)
                return self.book.moved(lambda a, b: if_else(condition, a, b), *branches)
            case ast.Subscript(value=items, slice=ast.Slice() as window):
                whole = self.value(items, scope)
                if isinstance(whole, Const):
                    with suppress(NeedsConstant):
                        return self._slice(whole, window, scope)
                return self.book.moved(lambda codes: self._slice(codes, window, scope), whole)
            case ast.Subscript(value=items, slice=index):
                if isinstance(owner := self.value(items, scope), Tally | Table):
                    return idioms.method(self, "[]", [owner, self.value(index, scope)], scope)
                return self.book.item_at(owner, self.check(index, scope))
            case ast.ListComp() | ast.GeneratorExp():
                return comprehension(self, node, scope)
            case ast.Call(func=ast.Name(id="range")):
                return self._range_list(span_of(self, node, scope))
            case ast.Call(func=ast.Attribute(items, method), args=args, keywords=[]):
                return idioms.method(self, method, self.values([items, *args], scope), scope)
            case ast.Set(elts=items):
                return tally_of(
                    self.book, "keys", self.book.list_of(self.values(items, scope)), scope
                )
            case ast.SetComp():
                return tally_of(self.book, "keys", comprehension(self, node, scope), scope)
            case ast.Dict(keys, items):
                return table_of(self.values([*filter(None, keys), *items], scope))
            case Steps(body=steps):
                return worked_through(self, steps, scope)
            case _:
                raise NotTyped("the typed tree has no such expression")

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
            return if_else(first, rest, constant(False))
        if first.type.scalar is Scalar.BOOL:
            return if_else(first, constant(True), rest)
        return as_node(self.sharing(first, lambda held: if_else(held, held, rest)))

    def _chain(
        self, left: Checked, ops: list[ast.cmpop], others: list[ast.expr], scope: Scope
    ) -> Expr:
        symbol, right = SYMBOLS[type(ops[0])], self.value(others[0], scope)
        if len(ops) == 1:
            return self._compare(symbol, left, right)
        if len(ops) > 20:
            raise ModelError("a chain may have at most 20 comparisons: join them with `and`")

        def rest(held: Checked) -> Expr:
            first = self._compare(symbol, left, held)
            if isinstance(first, Const) and not first.type.is_list and not first.value:
                return first
            later = self._chain(held, ops[1:], others[1:], scope)
            if first.type.is_list or later.type.is_list:
                return call("min of two", first, later)
            return later if isinstance(first, Const) else if_else(first, later, constant(False))

        return as_node(self.sharing(right, rest))

    def _compare(self, symbol: str, left: Checked, right: Checked) -> Expr:
        if symbol == "not in":
            return call("not", self._compare("in", left, right))
        if not (is_numeric(left) and is_numeric(right)):
            return idioms.compared(self, symbol, left, right)
        if symbol in ("is", "is not") or (symbol == "in" and left.type.is_list):
            raise NotTyped("only numbers and words are compared")
        if symbol != "in":
            return calls.comparison(symbol, left, right)
        if not right.type.is_list:
            raise ModelError("`in` needs a list on its right")
        return call(">", call("count", right, left), constant(0))

    def _slice(self, items: Expr, window: ast.Slice, scope: Scope) -> Expr:
        if (items if isinstance(items, Const) else plain(items)).type.length is None:
            raise ModelError("only a list can be sliced")
        start, stop, step = (
            single(self.check(end, scope), "an end of a slice") if end else None
            for end in (window.lower, window.upper, window.step)
        )
        stride = stride_of(step)
        if start and stop and stride > 0 and not isinstance(start, Const):
            width = _gap(start, stop) or 0
            if width > 0 and self._stays_rolled(start, (items.type.length or 0) - width):
                type_ = list_type(items.type.scalar, math.ceil(width / stride), items.type.origin)
                return Slice(plain(items), start, stride, type_)
        if any(end and not isinstance(end, Const) for end in (start, stop)):
            raise NeedsConstant("a slice's length differs between trials")
        first, last = (
            whole_constant(end, "an end of a slice") if end else None for end in (start, stop)
        )
        return calls.pick(items, range(items.type.length or 0)[first:last:stride])

    def _stays_rolled(self, start: Expr, last_start: int) -> bool:
        """Python cuts short a slice that runs off a list, so a loop over constants is written out.

        That is needless where a window slides a long way, and stays inside the list.
        """
        for name, values in self._rolled:
            if values is not None and name in free_names(start):
                offset = _gap(Var(name, INT), start)
                if offset is None or type(values) is not range or values.step != 1:
                    return False
                first, last = values.start + offset, values.stop - 1 + offset
                if first < 0 or last > last_start or last - first < _LONG_SLIDE:
                    return False
        return True

    def _range_list(self, span: Range) -> Expr:
        if isinstance(known := constant_items(span), range):
            list_type(Scalar.INT, extent(known))
            return constant(tuple(known))
        item = self.temporary(INT)
        return generator_of((Each(item.name, span, (Yield(item),)),))

    def _call(self, name: str, node: ast.Call, scope: Scope) -> Checked:
        if name in self.functions and not isinstance(node.func, Builtin):
            return inlined(self, self.functions[name], node, scope)
        args: list[Any] = self.values(node.args, scope)
        keywords = {str(keyword.arg): self.check(keyword.value, scope) for keyword in node.keywords}
        if name in idioms.MAKERS or not all(map(is_numeric, args)):
            return idioms.called(self, name, args, keywords, scope)
        return self.called(name, args, keywords)

    def called(self, name: str, args: list[Expr], keywords: dict[str, Expr]) -> Expr:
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


def look_up(name: str, scope: Scope) -> Checked:
    found = scope.get(name)
    if found is None:
        raise Unset(f"`{name}` has no value")
    if isinstance(found, Unusable):
        raise NeedsConstant(f"`{name}` differs in shape between trials")
    return found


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
