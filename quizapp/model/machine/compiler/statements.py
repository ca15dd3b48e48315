"""Compiles statements and functions. `compile_model` is the way in."""

import ast
from collections import deque
from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from typing import Any

from quizapp.model.errors import NO_RETURN, ModelError
from quizapp.model.language import CONSTANTS, DRAWS
from quizapp.model.machine.compiler import operands
from quizapp.model.machine.compiler.assembly import (
    Assembly,
    Label,
    Operand,
    fixed,
    temporary,
)
from quizapp.model.machine.compiler.calls import Calls
from quizapp.model.machine.compiler.expressions import NONE, subscript_parts
from quizapp.model.machine.compiler.operands import chosen, mapped, operated
from quizapp.model.machine.compiler.survey import Mark, Marks, Survey
from quizapp.model.machine.runtime.choices import POSITION, Policy
from quizapp.model.machine.runtime.execution import Code, Frame, Function, Returned, Routine
from quizapp.model.machine.runtime.library import from_parameter
from quizapp.model.machine.runtime.values import DICTS, LISTS, NUMBERS, Varying
from quizapp.model.syntax.nodes import SYMBOLS, Builtin, own_nodes
from quizapp.model.syntax.source import Model
from quizapp.solver.numbers import Budget, FormulaError, Value

_MUTABLE = LISTS | DICTS | {set, deque}


def compile_model(
    model: Model,
    constants: Mapping[str, Value],
    marks: Marks | None = None,
    policy: Policy | None = None,
) -> Code:
    """Raises ModelError. Sites are numbered alike whatever the `marks`.

    With a `policy`, `decide` looks its choice up. Without one, the trial stops there.
    """
    known = {name: value for name, value in CONSTANTS.items() if name not in model.assigned}
    known |= {name: value for name, value in constants.items() if name in model.mentioned}
    survey, body = Survey(model, known, marks, policy), model.syntax.body
    shared = [name for node in survey.nodes if isinstance(node, ast.Global) for name in node.names]
    names = dict.fromkeys([*_variables(own := own_nodes(body)), *shared])
    # Each trial gets its own copy of a list, and may change a parameter.
    copied = {name: x for name, x in known.items() if name in names or type(x) is tuple}
    copied |= {POSITION: 0} if policy else {}
    out = Assembly(Routine("the model"), None, names | copied)
    with Budget():
        for name, value in copied.items():
            out.assign(out.scopes[0][name], mapped(from_parameter, fixed(value)))
        Statements(survey, out).block(body)
    out.emit(lambda *_: _no_return, goes_on=False)
    out.finish()
    numbers: list[Any] = [getattr(node, "value", None) for node in survey.nodes] + list(
        known.values()
    )
    return Code(
        out.routine,
        decisions=tuple(survey.decisions.values()),
        draws=frozenset(survey.called & DRAWS.keys()),
        returns_flags=survey.returns_flags(own),
        largest_number=max((abs(int(x)) for x in numbers if type(x) in (int, Fraction)), default=0),
        may_be_endless=survey.may_be_endless,
        is_restartable=not survey.stores_iterators,
        reading_has_effects="collections.defaultdict" in survey.called,
        observes_types=survey.observes_types,
        marks=tuple(survey.offered),
    )


def _no_return(_: Frame) -> None:
    raise FormulaError(NO_RETURN)


def _variables(nodes: list[ast.AST]) -> list[str]:
    """The names that a routine's own nodes assign, but for those of its comprehensions."""
    inner = {n for c in nodes if isinstance(c, ast.comprehension) for n in ast.walk(c.target)}
    names = []
    for node in nodes:
        if type(node) is ast.FunctionDef:
            names.append(node.name)
        elif type(node) is ast.Name and type(node.ctx) is ast.Store and node not in inner:
            names.append(node.id)
    return names


class Statements(Calls):
    def __init__(self, survey: Survey, out: Assembly) -> None:
        super().__init__(survey, out)
        self.loops: list[tuple[Label, Label]] = []  # where `break` and `continue` go
        # In a function whose calls of itself can be jumps: its start, and the slot that holds
        # what the skipped frames would have added to the result.
        self.tail: tuple[Label, int] | None = None

    def block(self, body: list[ast.stmt]) -> None:
        for node in body:
            self.out.line = node.lineno
            self.out.cost += 1
            try:
                self.statement(node)
            except ModelError as error:
                error.line = error.line or node.lineno
                raise

    def statement(self, node: ast.stmt) -> None:
        out = self.out
        match node:
            case ast.Assign(targets=targets, value=value):
                self.assignment(targets, value)
            case ast.AugAssign():
                self.augmented(node)
            case ast.Expr(value=ast.Call(func=ast.Name(id="shuffle")) as call) if (
                self.survey.builtin_called(call)
            ):
                raise ModelError(
                    "write xs = shuffle(xs), or random.shuffle(xs) to change xs itself"
                )
            case ast.Expr(value=value):
                self.hold(self.value(value))
            case ast.If(test=test, body=then, orelse=otherwise):
                skip, end = Label(), Label()
                out.jump_if(self.value(test), False, skip)
                self.block(then)
                if otherwise:
                    out.jump(end)
                out.place(skip)
                self.block(otherwise)
                out.place(end)
            case ast.While() | ast.For():
                self.loop_statement(node)
            case ast.Break():
                out.jump(self.loops[-1][0])
            case ast.Continue():
                out.jump(self.loops[-1][1])
            case ast.Return(value=value):
                self.return_statement(value or ast.Constant(None))
            case ast.FunctionDef(name=name):
                self.store(ast.Name(name), self.function(node))
            case ast.Delete(targets=targets):
                for target in targets:
                    self.delete(target)
            case ast.Pass() | ast.Global() | ast.Nonlocal():
                pass
            case _:
                raise ModelError("a model cannot use this part of Python")

    def assignment(self, targets: list[ast.expr], node: ast.expr) -> None:
        match targets, node:
            case [ast.Tuple(elts=names)], ast.Tuple(elts=items) if len(names) == len(
                items
            ) and not any(isinstance(part, ast.Starred) for part in (*names, *items)):
                values = [
                    self.hold(self.assigned(*pair)) for pair in zip(names, items, strict=True)
                ]
                for name, value in zip(names, values, strict=True):
                    self.store(name, value)
            case [ast.Subscript(items, ast.Slice(None, None, None))], ast.Call(
                Builtin(id="shuffle")
            ):
                self.hold(operated("refill", *self.values([items, node])))
            case [target], _:
                self.store(target, self.assigned(target, node))
            case _:
                value = self.hold(self.value(node))
                for target in targets:
                    self.store(target, value)

    def assigned(self, target: ast.expr, node: ast.expr) -> Operand:
        value = self.value(node)
        match target, node:
            case ast.Name(), ast.Constant(value=""):
                return self.marked(Mark.GROWING, value)
            case ast.Name(id=name), ast.BinOp(ast.Name(id=own), ast.Add() | ast.Sub()) if (
                own == name and name not in self.survey.shown
            ):
                return self.marked(Mark.TOTAL, value)
        return value

    def augmented(self, node: ast.AugAssign) -> None:
        symbol, target = SYMBOLS[type(node.op)], node.target

        def updated(old: Operand) -> Operand:
            if self.survey.has_effects(node.value) or not isinstance(target, ast.Name):
                old = self.hold(old)
            change = self.value(node.value)
            anew = operated(symbol, old, change)
            if symbol in ("<<", ">>"):
                return anew
            before, slot, replaced = old.read, old.slot, anew.read
            changed = operated(f"in place {symbol}", old, change).read
            return Operand(
                lambda frame: (
                    replaced(frame)
                    if type(x := frame[slot] if slot else before(frame)) is int
                    or not _is_mutable(x)
                    else changed(frame)
                ),
                anew.slots,
            )

        if isinstance(target, ast.Subscript):
            kind, parts = subscript_parts(target.slice)
            place = [self.hold(self.value(part)) for part in (target.value, *parts)]
            self.hold(operated(f"{kind}=", *place, self.hold(updated(operated(kind, *place)))))
        else:
            value = updated(self.value(target))
            is_total = symbol in "+-" and getattr(target, "id", "") not in self.survey.shown
            self.store(target, self.marked(Mark.TOTAL, value) if is_total else value)

    def delete(self, target: ast.expr) -> None:
        if not isinstance(target, ast.Subscript):
            raise ModelError("`del` can only remove items, as in del xs[i]")
        kind, parts = subscript_parts(target.slice)
        place = self.values([target.value, *parts])
        self.hold(
            operated("del []", *place) if kind == "[]" else operated("[:]=", *place, fixed(()))
        )

    def loop_statement(self, node: ast.While | ast.For) -> None:
        out, after, again = self.out, Label(), Label()

        def body(item: Operand | None) -> None:
            if item and isinstance(node, ast.For):
                self.store(node.target, item)
            self.loops.append((after, again))
            self.block(node.body)
            self.loops.pop()
            out.place(again)

        if isinstance(node, ast.For):
            is_range = self.survey.builtin_called(node.iter) == "range"
            self.loop(node.iter, body, any_order=not is_range and self.survey.ignores_order(node))
        else:
            top, ended, cost = out.place(Label()), Label(), out.cost
            out.jump_if(self.value(node.test), False, ended)
            body(None)
            out.line = node.lineno
            out.jump(top, 2 + out.cost - cost)
            out.place(ended)
        self.block(node.orelse)
        out.place(after)

    def return_statement(self, node: ast.expr) -> None:
        out = self.out
        if self.tail and isinstance(node, ast.IfExp):
            out.jump_if(self.value(node.test), False, otherwise := Label())
            self.return_statement(node.body)
            out.place(otherwise)
            self.return_statement(node.orelse)
            return
        value = self.tail_call(node) or self.value(node)
        if self.tail:
            owed = temporary(self.tail[1])
            value = chosen(operated("is None", owed), value, operated("+", owed, value))
        result = mapped(Returned, value)
        # A function's variables outlive it if a closure may.
        out.emit(lambda *_: result.read, value.slots, goes_on=False, reads_captured=bool(out.outer))

    def tail_call(self, node: ast.expr) -> Operand | None:
        """Makes `return x + f(...)` within `f` a jump, so that the exact solver sees a loop.

        Gives the value to return instead where `x` turns out not to be a number.
        """
        term: ast.expr | None
        match node:
            case ast.BinOp(term, ast.Add(), ast.Call() as call) if self.calls_itself(call):
                pass
            case ast.BinOp(ast.Call() as call, ast.Add(), ast.Constant() | ast.Name() as term) if (
                self.calls_itself(call) and getattr(term, "id", None) in (None, *self.out.scopes[0])
            ):
                pass
            case ast.Call() as call if self.calls_itself(call):
                term = None
            case _:
                return None
        assert self.tail
        out, (start, slot), ordinary = self.out, self.tail, Label()
        addend = term and self.hold(self.value(term))
        if addend:
            out.jump_if(mapped(_is_number, addend), False, ordinary)
            owed = temporary(slot)
            total = chosen(operated("is None", owed), addend, operated("+", owed, addend))
            out.assign(slot, self.marked(Mark.TOTAL, total))
        args = [self.hold(self.value(arg)) for arg in call.args]
        for name, arg in zip(out.routine.parameters, args, strict=True):
            self.store(ast.Name(name), arg)
        out.jump(start, 5 + out.cost)
        out.place(ordinary)
        if not addend:
            return NONE
        is_first = isinstance(node, ast.BinOp) and node.left is term
        return operated("+", *[addend, self.value(call)][:: 1 if is_first else -1])

    def calls_itself(self, call: ast.Call) -> bool:
        routine = self.out.routine
        return (
            self.tail is not None
            and getattr(call.func, "id", None) == routine.name
            and len(call.args) == routine.positional == len(routine.parameters)
            and not (call.keywords or any(isinstance(arg, ast.Starred) for arg in call.args))
        )

    def function(self, node: ast.Lambda | ast.FunctionDef) -> Operand:
        signature, name = node.args, getattr(node, "name", "lambda")
        positional = [arg.arg for arg in (*signature.posonlyargs, *signature.args)]
        names = (*positional, *(arg.arg for arg in signature.kwonlyargs))
        defaults = dict(zip(positional[::-1], signature.defaults[::-1], strict=False))
        defaults |= {
            a.arg: x for a, x in zip(signature.kwonlyargs, signature.kw_defaults, strict=True) if x
        }
        if isinstance(node, ast.Lambda) and any(map(self.survey.has_effects, defaults.values())):
            raise ModelError("first assign this lambda's default to a name")
        values = operands.listed(self.values(list(defaults.values())))
        body: list[ast.stmt] = (
            node.body
            if isinstance(node, ast.FunctionDef)
            else [ast.Return(node.body, lineno=node.lineno)]
        )
        nodes = own_nodes(body)
        outside = [x for x in nodes if isinstance(x, ast.Global | ast.Nonlocal)]
        own = [word for word in _variables(nodes) if not any(word in x.names for x in outside)]
        out = Assembly(
            Routine(name, names, len(positional)), self.out, dict.fromkeys([*names, *own])
        )
        out.globals = {word for x in outside if isinstance(x, ast.Global) for word in x.names}
        inner = Statements(self.survey, out)
        if self.is_plainly_recursive(name, nodes):
            out.assign(slot := out.new_slot(), NONE)
            inner.tail = out.place(Label()), slot
        inner.block(body)
        inner.return_statement(ast.Constant(None))
        out.finish()
        make = partial(Function, out.routine)
        return Operand(
            lambda frame: make(frame, dict(zip(defaults, values.read(frame), strict=True))),
            values.slots,
        )

    def is_plainly_recursive(self, name: str, nodes: list[ast.AST]) -> bool:
        """Whether the function calls a name that only it can have, and makes no closures."""
        bindings = sum(
            name in (getattr(node, "name", None), getattr(node, "arg", None))
            or (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
            for node in self.survey.nodes
        )
        return (
            bindings == 1
            and any(isinstance(node, ast.Name) and node.id == name for node in nodes)
            and not any(isinstance(node, ast.FunctionDef | ast.Lambda) for node in nodes)
        )


def _is_mutable(value: Any) -> bool:
    return type(value) in _MUTABLE or getattr(value, "is_mutable", False)


def _is_number(value: Any) -> bool:
    return type(value) in NUMBERS or (isinstance(value, Varying) and value.is_number)
