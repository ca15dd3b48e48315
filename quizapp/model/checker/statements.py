"""Turns a model's statements into the typed tree."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from quizapp.model.checker import calls
from quizapp.model.checker.calls import item_at
from quizapp.model.checker.expressions import Expressions, arithmetic, look_up
from quizapp.model.checker.inlining import filled
from quizapp.model.checker.keyed import note_faces
from quizapp.model.checker.loops import Loop, fields, loop_over
from quizapp.model.checker.reader import as_node
from quizapp.model.checker.scope import (
    Checked,
    NeedsConstant,
    NotTyped,
    Scope,
    Table,
    Unset,
    Unusable,
    carried,
    carrying,
    constant,
    constant_items,
    is_numeric,
    item_type,
    merge,
    numbered_values,
    rounds_of,
)
from quizapp.model.checker.subset import subset_of
from quizapp.model.errors import ModelError
from quizapp.model.language import CONSTANTS
from quizapp.model.reports import PAIRED_REPORTS
from quizapp.model.syntax.source import Model
from quizapp.model.tree import (
    Assign,
    Block,
    Break,
    Call,
    Const,
    Continue,
    Expr,
    For,
    Given,
    If,
    IfElse,
    Let,
    Range,
    Return,
    Scalar,
    SetItem,
    Statement,
    Unrolled,
    Var,
    While,
)
from quizapp.solver.numbers import Budget, FormulaError, Value


def typed_body(model: Model, constants: Mapping[str, Value]) -> tuple[Block, bool]:
    """The tree, and `Program.is_translated`. Raises ModelError where it cannot hold the model."""
    statements = _Statements(model)
    scope: Scope = {
        name: constant(value)
        for name, value in {**CONSTANTS, **constants}.items()
        if name in model.mentioned and (name in constants or name not in model.assigned)
    }
    body: list[Statement] = []
    # A parameter that the model changes is a variable that starts at the parameter's value.
    for name in [name for name in scope if name in model.assigned]:
        statements.set(name, look_up(name, scope), 1, scope, body)
    with Budget():
        statements.block(statements.subset.body, scope, body)
    return tuple(body), statements.expressions.is_translated


# A loop as checked, the scope in which it goes round again, and the scope after it.
_Reading = tuple[Statement, Scope | None, Scope | None]


@dataclass
class _Exits:
    """What is known at each `break` and `continue` of one loop."""

    breaks: list[Scope | None] = field(default_factory=list)
    continues: list[Scope | None] = field(default_factory=list)


class _Statements:
    """Each method adds to `out`, and gives the scope afterwards, or None if no trial gets there."""

    def __init__(self, model: Model) -> None:
        self.subset = subset_of(model)
        self.expressions = Expressions(self.subset)
        self.book = self.expressions.book
        self.outcomes = 2 if model.report in PAIRED_REPORTS else 1
        self.loops: list[_Exits] = []
        # While above 0, a loop is being read just to learn which variables it sets.
        self.scouting = 0

    def block(self, nodes: list[ast.stmt], scope: Scope, out: list[Statement]) -> Scope | None:
        after: Scope | None = dict(scope)
        for node in nodes:
            if after is None:
                break
            try:
                self.expressions.spend()
                after = self.statement(node, after, out)
            except ModelError as error:
                error.line = error.line or node.lineno
                if not (self.scouting and isinstance(error, Unset)):
                    raise
            except FormulaError as error:
                raise ModelError(str(error), node.lineno) from None
        return after

    def statement(self, node: ast.stmt, scope: Scope, out: list[Statement]) -> Scope | None:
        check, line = self.expressions.check, node.lineno
        self.expressions.globals = scope
        match node:
            case ast.Assign(targets=targets, value=value):
                self.assignment(targets, value, scope, out)
            case ast.AugAssign():
                self.augmented(node, scope, out)
            case ast.If():
                return self.branch(node, scope, out)
            case ast.While(orelse=[]):
                return self.while_loop(node, scope, out)
            case ast.For(
                body=[*_, ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append"), [item], []))],
                orelse=[],
            ):
                if getattr(self.changing(name, scope), "value", None) != ():
                    raise NotTyped("only an empty list can be filled")
                self.refill(
                    name, filled(self.expressions, node, name, item, scope), line, scope, out
                )
            case ast.For(orelse=[]):
                return self.for_loop(node, scope, out)
            case ast.Break():
                self.loops[-1].breaks.append(scope)
                out.append(Break(line))
                return None
            case ast.Continue():
                self.loops[-1].continues.append(scope)
                out.append(Continue(line))
                return None
            case ast.Return(value=ast.expr() as value):
                nodes = value.elts if isinstance(value, ast.Tuple) else [value]
                if len(nodes) != self.outcomes:
                    raise NotTyped("the outcomes are not written out")
                values = [calls.single(check(x, scope), "the outcome") for x in nodes]
                out.append(Return(tuple([self.lifted(x, line, out) for x in values]), line))
                return None
            case ast.Expr(value=ast.Call(func=ast.Name(id="given"), args=[condition])):
                kept = self.expressions.condition(condition, scope)
                out.append(Given(self.lifted(kept, line, out), line))
            case ast.Pass():
                pass
            case _:
                raise NotTyped("the typed tree has no such statement")
        return scope

    def set(self, name: str, value: Checked, line: int, scope: Scope, out: list[Statement]) -> None:
        scope[name] = value
        if isinstance(value, Const) and not is_numeric(value) and numbered_values(value):
            value = self.book.coded(value)  # in case this path meets one where it differs
        elif isinstance(value, Const | Table):
            if not is_numeric(value):
                return
        else:
            scope[name] = carrying(value, Var(name, calls.plain(carried(value)).type))
        out.append(Assign(name, self.lifted(carried(value), line, out), line))
        if self.subset.tallies:
            note_faces(name, value, scope)

    def lifted(self, value: Any, line: int, out: list[Statement]) -> Any:
        """Assigns first the lists that `value` is sure to hold, for the exact solver to rewrite."""
        if not self.expressions.is_translated:
            return value
        match value:
            case Let(name, items, body) if items.type.is_list and name != calls.TILED:
                out.append(Assign(name, self.lifted(items, line, out), line))
                return self.lifted(body, line, out)
            case IfElse(condition):
                return replace(value, condition=self.lifted(condition, line, out))
            case Call(_, args):
                return replace(value, args=tuple([self.lifted(arg, line, out) for arg in args]))
        return value

    def hold(self, value: Checked, line: int, out: list[Statement]) -> Any:
        """Evaluates `value` now, for use after other variables have changed."""
        if isinstance(value, Const | Table):
            return value
        held = self.expressions.temporary(calls.plain(carried(value)).type)
        out.append(Assign(held.name, carried(value), line))
        return carrying(value, held)

    def assignment(
        self, targets: list[ast.expr], node: ast.expr, scope: Scope, out: list[Statement]
    ) -> None:
        check, line = self.expressions.value, node.lineno
        match targets, node:
            case [ast.Tuple(elts=names)], ast.Tuple(elts=items) if len(names) == len(items):
                values = [self.hold(check(item, scope), line, out) for item in items]
                for name, value in zip(names, values, strict=True):
                    self.store(name, value, scope, out)
            case [target], _:
                self.store(target, check(node, scope), scope, out)
            case _:
                value = self.hold(check(node, scope), line, out)
                for target in targets:
                    self.store(target, value, scope, out)

    def store(self, target: ast.expr, value: Checked, scope: Scope, out: list[Statement]) -> None:
        line = target.lineno
        match target:
            case ast.Name(id=name):
                self.set(name, value, line, scope, out)
            case ast.Subscript(ast.Name(id=name), ast.Slice(None, None, None)):
                items, new = self.changing(name, scope), carried(value)
                if not items.type.length or value.type.length is None:
                    raise NotTyped("only a list can be refilled")
                new = replace(new, type=replace(new.type, origin=items.type.origin))
                self.refill(name, carrying(value, new), line, scope, out)
            case ast.Subscript(value=ast.Name(id=name), slice=index):
                self.changing(name, scope)
                place = self.expressions.check(index, scope)
                _set_item(name, place, as_node(value), line, scope, out)
            case ast.Tuple(elts=names) | ast.List(elts=names):
                parts = fields(self.book, self.hold(value, line, out), len(names))
                for each, part in zip(names, parts, strict=True):
                    self.store(each, part, scope, out)
            case _:
                raise NotTyped("the typed tree has no such target")

    def refill(
        self, name: str, new: Checked, line: int, scope: Scope, out: list[Statement]
    ) -> None:
        """Drops a constant that is never read, as the exact solver prefers a list set just once."""
        match scope[name], out[-1:]:
            case Const(), [Assign(last, Const())] if last == name:
                out.pop()
        self.set(name, new, line, scope, out)

    def changing(self, name: str, scope: Scope) -> Checked:
        """The value of a variable that is about to change in place."""
        value = look_up(name, scope)
        if value.type.is_list and name in self.subset.shared:
            raise NotTyped("a list that changes may have a second name")
        return value

    def augmented(self, node: ast.AugAssign, scope: Scope, out: list[Statement]) -> None:
        check, line, written = self.expressions.check, node.lineno, (node.value,)
        match node.target:
            case ast.Name(id=name):
                old = as_node(self.changing(name, scope))
                self.set(
                    name,
                    arithmetic(node.op, old, check(node.value, scope), written),
                    line,
                    scope,
                    out,
                )
            case ast.Subscript(value=ast.Name(id=name), slice=place):
                index = check(place, scope)
                if not isinstance(index, Var):
                    index = self.hold(index, line, out)
                old = item_at(as_node(self.changing(name, scope)), index)
                value = arithmetic(node.op, old, check(node.value, scope), written)
                _set_item(name, index, value, line, scope, out)
            case _:
                raise NotTyped("the typed tree has no such target")

    def branch(self, node: ast.If, scope: Scope, out: list[Statement]) -> Scope | None:
        condition = self.expressions.condition(node.test, scope)
        if isinstance(condition, Const):
            return self.block(node.body if condition.value else node.orelse, scope, out)
        then: list[Statement] = []
        otherwise: list[Statement] = []
        ends = self.block(node.body, scope, then), self.block(node.orelse, scope, otherwise)
        out.append(
            If(self.lifted(condition, node.lineno, out), tuple(then), tuple(otherwise), node.lineno)
        )
        return merge(*ends)

    def round(
        self, nodes: list[ast.stmt], scope: Scope, out: list[Statement]
    ) -> tuple[Scope | None, Scope | None]:
        """The scopes in which one round of a loop goes on to the next, and breaks out."""
        self.loops.append(exits := _Exits())
        try:
            return merge(self.block(nodes, scope, out), *exits.continues), merge(*exits.breaks)
        finally:
            self.loops.pop()

    def loop(
        self, read: Callable[[Scope], _Reading], top: Scope, out: list[Statement]
    ) -> Scope | None:
        """Reads a loop again and again, until what is known at its top stops changing."""
        while True:
            try:
                statement, again, after = read(top)
            except Unset:
                # A later line may set the name for the next round.
                self.scouting += 1
                try:
                    again = read(top)[1]
                finally:
                    self.scouting -= 1
                if merge(top, again) == top:
                    raise
            else:
                if merge(top, again) == top:
                    out.append(statement)
                    return after
            top = merge(top, again) or top

    def while_loop(self, node: ast.While, scope: Scope, out: list[Statement]) -> Scope | None:
        def read(top: Scope) -> _Reading:
            self.expressions.globals = top
            condition = self.expressions.condition(node.test, top)
            known = bool(condition.value) if isinstance(condition, Const) else None
            body: list[Statement] = []
            again, broken = (None, None) if known is False else self.round(node.body, top, body)
            after = merge(broken, None if known else top)
            return While(condition, tuple(body), node.lineno), again, after

        return self.loop(read, scope, out)

    def for_loop(self, node: ast.For, scope: Scope, out: list[Statement]) -> Scope | None:
        loop, line = loop_over(self.expressions, node.iter, scope, node), node.lineno
        if loop.shows:
            raise NotTyped("the order of a set or Counter may matter")
        out += [Assign(name, value, line) for name, value in loop.held]
        over, rounds = loop.over, rounds_of(loop.over)
        own = node.target.id if isinstance(node.target, ast.Name) and not loop.item else None
        counter = Var(own, item_type(over)) if own else self.expressions.temporary(item_type(over))

        def read(top: Scope) -> _Reading:
            body: list[Statement] = []
            inside = {**top, own: counter} if own else dict(top)
            if self.subset.tallies:
                note_faces(counter.name, over, inside)
            for name, item in () if own else loop.names(self.book, node.target, counter):
                self.set(name, item, line, inside, body)
            with self.expressions.rolled(counter.name, over):
                again, broken = self.round(node.body, inside, body)
            after = merge(broken, again if rounds else top)
            return For(counter.name, over, tuple(body), line), again, after

        try:
            if rounds != 0 and item_type(over).scalar < Scalar.OTHER:
                rolled: list[Statement] = []
                after = self.loop(read, scope, rolled)
                if rounds is None or not _changes_a_length(scope, after):
                    out.extend(rolled)
                    return after
        except NeedsConstant:
            if rounds is None:
                raise
        return self.unrolled(node, loop, scope, out)

    def unrolled(
        self, node: ast.For, loop: Loop, scope: Scope, out: list[Statement]
    ) -> Scope | None:
        over, rounds, line = loop.over, rounds_of(loop.over) or 0, node.lineno
        self.expressions.spend(rounds)
        if isinstance(over, Range):
            items: list[Expr] = [constant(item) for item in constant_items(over) or ()]
        else:
            held = self.hold(over, line, out)
            items = [item_at(held, constant(place)) for place in range(rounds)]
        bodies, exits = [], []
        again: Scope | None = scope
        for item in items:
            if again is None:
                break
            body: list[Statement] = []
            inside = dict(again)
            for name, value in loop.names(self.book, node.target, item):
                self.set(name, value, line, inside, body)
            again, broken = self.round(node.body, inside, body)
            bodies.append(tuple(body))
            exits.append(broken)
        out.append(Unrolled(tuple(bodies), line))
        return merge(again, *exits)


def _changes_a_length(before: Scope, after: Scope | None) -> bool:
    """Whether a loop changes the length of a list that it was given."""
    return any(
        isinstance(entry, Unusable) and not isinstance(before.get(name, entry), Unusable)
        for name, entry in (after or {}).items()
    )


def _set_item(
    name: str, index: Expr, value: Expr, line: int, scope: Scope, out: list[Statement]
) -> None:
    items = calls.plain(as_node(look_up(name, scope)))
    item_at(items, index)
    calls.single(value, "an item of a list")
    scope[name] = Var(name, replace(items.type, scalar=max(items.type.scalar, value.type.scalar)))
    note_faces(name, None, scope)
    out.append(SetItem(name, index, value, line))
