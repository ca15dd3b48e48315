"""What every kind of expression needs in order to read those within it."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import count
from typing import Any

from quizapp.model.checker.calls import plain, single
from quizapp.model.checker.scope import (
    Checked,
    Coded,
    NeedsConstant,
    NotTyped,
    Scope,
    Table,
    Tally,
    carried,
    carrying,
    constant_items,
)
from quizapp.model.checker.subset import Subset
from quizapp.model.checker.words import Codebook
from quizapp.model.errors import ModelError
from quizapp.model.language import DRAWS
from quizapp.model.limits import MAX_NODES
from quizapp.model.syntax.nodes import Builtin, all_nodes
from quizapp.model.tree import (
    Const,
    Expr,
    Let,
    Range,
    Type,
    Var,
)
from quizapp.solver.numbers import FormulaError, Value

_RESTATED = frozenset({Coded, Tally, Table})


class Reader(ABC):
    def __init__(self, subset: Subset) -> None:
        self.functions, self.tallies = subset.functions, subset.tallies
        self.calling: list[ast.FunctionDef] = []
        self.globals: Scope = {}  # what an inlined function sees
        self.book = Codebook()
        self.is_translated = False  # as `Program.is_translated`
        self._serial = count()
        self._work = 0
        # Variables of the enclosing loops that would be constants if those were unrolled.
        self._rolled: list[tuple[str, Sequence[Value] | None]] = []

    @cached_property
    def drawing(self) -> set[str]:
        """The draws, and the functions that make one."""
        return DRAWS.keys() | {
            name
            for name, function in self.functions.items()
            if any(getattr(node, "id", "") in DRAWS for node in all_nodes(function))
        }

    def built_in(self, node: ast.expr) -> str | None:
        """The name of the built-in function that `node` calls."""
        match node:
            case ast.Call(func=ast.Name(id=name) as function):
                return name if isinstance(function, Builtin) or name not in self.functions else None
        return None

    def temporary(self, type_: Type) -> Var:
        return Var(f"${next(self._serial)}", type_)

    @contextmanager
    def rolled(self, name: str, over: Expr | Range) -> Iterator[None]:
        self._rolled.append((name, constant_items(over)))
        try:
            yield
        finally:
            self._rolled.pop()

    def spend(self, work: int = 1) -> None:
        self._work += work
        if self._work > MAX_NODES:
            raise NotTyped("unrolled, the model is too long")

    def check(self, node: ast.expr, scope: Scope) -> Expr:
        return as_node(self.value(node, scope))

    def value(self, node: ast.expr, scope: Scope) -> Checked:
        try:
            checked = self._check(node, scope)
            self.spend(1 + (checked.type.length or 0) // 20 if isinstance(checked, Const) else 1)
        except ModelError as error:
            error.line = error.line or node.lineno
            raise
        except FormulaError as error:
            raise ModelError(str(error), node.lineno) from None
        if type(checked) in _RESTATED:
            self.is_translated = True
            self.spend(10 + len(self.book.numbers) // 20)  # it may be looked up for every code
        return checked

    def values(self, nodes: list[ast.expr], scope: Scope) -> list[Checked]:
        return [self.value(node, scope) for node in nodes]

    def condition(self, node: ast.expr, scope: Scope) -> Expr:
        return single(self.check(node, scope), "a condition")

    def sharing(self, value: Checked, use: Callable[[Any], Checked]) -> Checked:
        """`use(value)`, evaluating `value` once however often it is mentioned."""
        if isinstance(value, Table) or isinstance(inner := carried(value), Const | Var):
            return use(value)
        held = self.temporary(plain(inner).type)
        result = use(carrying(value, held))
        body = plain(carried(result))
        return carrying(result, Let(held.name, inner, body, body.type))

    @abstractmethod
    def called(self, name: str, args: list[Expr], keywords: dict[str, Expr]) -> Expr:
        """A built-in function or a draw, of numbers."""

    @abstractmethod
    def _check(self, node: ast.expr, scope: Scope) -> Checked: ...


def as_node(value: Checked) -> Expr:
    if isinstance(value, (Coded, Tally, Table)):
        raise NeedsConstant("only a number or a list of numbers will do here")
    return value
