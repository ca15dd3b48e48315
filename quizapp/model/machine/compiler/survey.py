"""What the compiler needs to know about a whole model before it starts, found from the syntax."""

import ast
from collections.abc import Callable, Mapping
from enum import Enum, auto
from itertools import count
from typing import Any

from quizapp.model.language import DRAWS
from quizapp.model.machine.runtime import library
from quizapp.model.machine.runtime.choices import DECIDE, Decision, Policy
from quizapp.model.machine.runtime.methods import METHODS
from quizapp.model.syntax.nodes import (
    Builtin,
    Caret,
    Census,
    all_nodes,
    bound_names,
    children,
    own_nodes,
)
from quizapp.model.syntax.source import Model
from quizapp.solver.numbers import Value

# The built-ins at which the machine stops.
STOPPING = frozenset({*DRAWS, "given", DECIDE})
_COMMUTING = {"add", "discard", "remove", "update"}
_SIMPLE = (
    *(ast.Constant, ast.Name, ast.Load, ast.List, ast.Tuple),
    *(ast.BinOp, ast.UnaryOp, ast.Add, ast.Sub, ast.USub, ast.Div),
)
_GIVES_FLAG = {"any", "all", "bool", "flip", "math.isclose", "startswith", "endswith"}


class Mark(Enum):
    """A place where the exact solver may put a stand-in for the value."""

    TOTAL = auto()  # a variable has been added to
    GROWING = auto()  # an empty list, dict or string has been made
    SAME_DRAWS = auto()  # a comprehension repeats one draw, and might make them all at once


# Given a mark and its site, a number: what to do to each value there, if anything.
Marks = Callable[[Mark, int], Callable[[Any], Any] | None]


class Survey:
    def __init__(
        self,
        model: Model,
        constants: Mapping[str, Value],
        marks: Marks | None,
        policy: Policy | None,
    ) -> None:
        self.model = model
        self.constants = constants
        self.marks = marks
        self.policy = policy
        self.decisions: dict[tuple[int, int], Decision] = {}  # by line and column
        self.sites = count()
        self.offered: list[tuple[Mark, int]] = []
        self.nodes = model.nodes
        inner = [node for node in self.nodes if type(node) not in (ast.Name, ast.Constant)]
        self.functions = {name for node in inner for name in _may_name_functions(node)}
        builtins = {node: name for node in inner if (name := self.builtin_called(node))}
        self.called = set(builtins.values())
        self.observes_types = bool({"str", "bin"} & self.called) or any(
            isinstance(node, Caret) for node in inner
        )
        self.used_at_once = {id(child) for node in inner for child in self._used_up_by(node)}
        self.used_at_once -= {id(late) for node in inner for late in self._read_too_early(node)}
        self.stores_iterators = any(
            name in library.MAKES_ITERATOR and id(node) not in self.used_at_once
            for node, name in builtins.items()
        ) or bool({"itertools.groupby", "itertools.groupby by key"} & self.called)
        # Variables that a player is shown, so that they cannot be left out of the state.
        self.shown = {name for node in inner for name in _shown_by(node)}
        self._effects: dict[int, bool] = {}

    def offer(self, mark: Mark) -> tuple[int, Callable[[Any], Any] | None]:
        """A new site, and what the exact solver wants done to each value there."""
        self.offered.append((mark, site := next(self.sites)))
        return site, self.marks(mark, site) if self.marks else None

    @property
    def may_be_endless(self) -> bool:
        functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        return (
            any(isinstance(node, ast.While) for node in self.nodes)
            or bool({"itertools.count", "itertools.cycle", "itertools.repeat"} & self.called)
            or any(getattr(node, "id", "") == f.name for f in functions for node in ast.walk(f))
        )

    def builtin_called(self, node: ast.AST) -> str | None:
        """A variable called `count` or `die` hides the built-in only if it may hold a function."""
        match node:
            case ast.Call(func=Builtin(id=name)):
                return name
            case ast.Call(func=ast.Name(id=name)) if name not in self.functions:
                return name if name in library.NAMES or name in STOPPING else None
        return None

    def _used_up_by(self, node: ast.AST) -> list[ast.expr]:
        """The children that, if they are iterators, this node reads there and then."""
        match node:
            case ast.For(iter=items) | ast.comprehension(iter=items) | ast.Starred(value=items):
                return [items]
            case ast.Assign(targets=[ast.Tuple() | ast.List()], value=items):
                return [items]
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=others):
                return others
            case ast.Call(func=ast.Attribute(attr=name), args=args):
                return args if name not in METHODS or METHODS[name].inspects is None else []
            case ast.Call(args=args) if self.builtin_called(node):
                return args
        return []

    def _read_too_early(self, node: ast.AST) -> list[ast.AST]:
        """Generators within `zip` and the like, which Python reads later than the machine."""
        match node:
            case ast.For(iter=items):
                late = self._wrapped(items)
                changed = _changed_in(node) if late else set()
            case ast.Call() if id(node) not in self.used_at_once:
                late = self._wrapped(node)
                changed = set(self.model.assigned)
            case _:
                return []
        functions = [n for n in self.nodes if late and isinstance(n, ast.FunctionDef | ast.Lambda)]
        changed |= {name for f in functions for name in _changed_in(f)}
        return [x for x in late if changed & _read_in(x, functions)]

    def _wrapped(self, node: ast.AST) -> list[ast.AST]:
        args = node.args if self.builtin_called(node) in library.MAKES_ITERATOR else []  # type: ignore[attr-defined]
        return [x for a in args for x in ([a] if type(a) is ast.GeneratorExp else self._wrapped(a))]

    def has_effects(self, node: ast.AST) -> bool:
        """Whether it may draw, call a function of the model or change something."""
        if type(node) is ast.Name or type(node) is ast.Constant:
            return False
        if id(node) not in self._effects:
            inner = () if isinstance(node, ast.Lambda) else children(node)
            self._effects[id(node)] = self._is_effect(node) or any(map(self.has_effects, inner))
        return self._effects[id(node)]

    def _is_effect(self, node: ast.AST) -> bool:
        match node:
            case ast.Call(func=ast.Attribute(attr=name)):
                return name in METHODS and METHODS[name].mutates
            case ast.Call():
                builtin = self.builtin_called(node)
                return builtin is None or builtin in STOPPING or builtin == "next"
        return isinstance(node, ast.NamedExpr)

    def repeats_one_call(self, clauses: list[ast.comprehension], element: ast.expr) -> bool:
        """Whether a comprehension makes the same call, of simple values, each time."""
        match clauses, element:
            case [ast.comprehension(ast.Name(id=own), rounds, ifs)], ast.Call(_, args, []):
                parts = [part for arg in args for part in ast.walk(arg)]
                return (
                    (self.builtin_called(rounds) == "range" or type(rounds) is ast.Name)
                    and not any(map(self.has_effects, (rounds, *ifs)))
                    and all(isinstance(x, _SIMPLE) and getattr(x, "id", "") != own for x in parts)
                )
        return False

    def ignores_order(self, loop: ast.For) -> bool:
        """Whether the loop's rounds plainly commute, so that it may take a set in any order."""
        inside = own_nodes([loop])
        within = set(inside)
        # Another loop may use the same name for its own items.
        loops = [
            n.target
            for n in self.nodes
            if isinstance(n, ast.For | ast.comprehension) and n not in within
        ]
        totals = {
            n.target.id
            for n in inside
            if isinstance(n, ast.AugAssign) and isinstance(n.target, ast.Name)
        }
        assigned = Census(inside).bound_names.difference(totals, *map(bound_names, loops))
        for node in self.nodes:
            is_read = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
            if is_read and getattr(node, "id", "") in (totals if node in within else assigned):
                return False
        results = {
            ast.dump(n.value) if isinstance(n.value, ast.Constant) else None
            for n in inside
            if isinstance(n, ast.Return)
        }
        methods = {n.attr for n in inside if isinstance(n, ast.Attribute) and n.attr in METHODS}
        return (
            None not in results
            and len(results) < 2
            and not any(map(self._extends_a_sequence, inside))
            and not any(isinstance(node, ast.Break) for node in inside)
            and all(not METHODS[name].mutates or name in _COMMUTING for name in methods)
        )

    def _extends_a_sequence(self, node: ast.AST) -> bool:
        return isinstance(node, ast.AugAssign) and (
            isinstance(node.value, ast.List | ast.Tuple | ast.ListComp)
            or getattr(getattr(node.value, "func", None), "attr", "") == "join"
            or any(self.builtin_called(x) in ("str", "chr", "bin") for x in ast.walk(node.value))
        )

    def returns_flags(self, nodes: list[ast.AST], assumed: frozenset[str] = frozenset()) -> bool:
        """Whether a routine that has these nodes of its own is sure to return 0 or 1."""
        returns = (node for node in nodes if isinstance(node, ast.Return))
        return all(self._is_flag(node.value, assumed) for node in returns)

    def _is_flag(self, node: ast.AST | None, assumed: frozenset[str]) -> bool:
        """Whether it is sure to be 0 or 1, if the `assumed` variables and functions are."""
        match node:
            case ast.Compare() | ast.UnaryOp(op=ast.Not()) | ast.Constant(value=0 | 1):
                return True
            case ast.BoolOp(values=values):
                return all(self._is_flag(value, assumed) for value in values)
            case ast.IfExp(body=then, orelse=otherwise):
                return self._is_flag(then, assumed) and self._is_flag(otherwise, assumed)
            case ast.Call(func=ast.Attribute(attr=name)):
                return name in _GIVES_FLAG
            case ast.Call() if builtin := self.builtin_called(node):
                return builtin in _GIVES_FLAG or (
                    builtin == "int" and self._is_flag(next(iter(node.args), None), assumed)
                )
            case ast.Name(id=name) | ast.Call(func=ast.Name(id=name)):
                return name in assumed or (
                    len(assumed) < 4 and self._holds_flags(name, assumed | {name})
                )
        return False

    def _holds_flags(self, name: str, assumed: frozenset[str]) -> bool:
        bindings = flags = 0
        for node in self.nodes:
            match node:
                case ast.Name(id=own, ctx=ast.Store()) | ast.arg(arg=own) if own == name:
                    bindings += 1
                case ast.Assign(targets=[ast.Name(id=own)], value=value) if own == name:
                    flags += self._is_flag(value, assumed)
                case ast.FunctionDef(name=own, body=body) if own == name:
                    bindings, flags = (
                        bindings + 1,
                        flags + self.returns_flags(own_nodes(body), assumed),
                    )
        return 0 < bindings == flags and name not in self.constants


def _changed_in(root: ast.AST) -> set[str]:
    """The names that it assigns or changes in place, but for a function's own."""
    nodes, shared = all_nodes(root), ast.Global | ast.Nonlocal
    parts = [
        node.value
        for node in nodes
        if (isinstance(node, ast.Subscript) and type(node.ctx) is not ast.Load)
        or (isinstance(node, ast.Attribute) and node.attr in METHODS and METHODS[node.attr].mutates)
    ]
    names = {node.id for node in all_nodes(*parts) if isinstance(node, ast.Name)}
    names.update(*[node.names for node in nodes if isinstance(node, shared)])
    if isinstance(root, ast.For):
        names.update(*map(bound_names, [root.target, *root.body]))
    return names


def _read_in(generator: ast.AST, functions: list[Any]) -> set[str]:
    """The outer names that it reads, itself or through any of the model's functions."""
    names = {node.id for node in all_nodes(generator) if isinstance(node, ast.Name)}
    if any(getattr(function, "name", "") in names for function in functions):
        for function in functions:
            words = {node.id for node in all_nodes(function) if isinstance(node, ast.Name)}
            names |= words - bound_names(function)
    return names - bound_names(generator)


def _shown_by(node: ast.AST) -> list[str]:
    if type(node) is ast.keyword and node.arg == "seen" and isinstance(node.value, ast.List):
        return [item.id for item in node.value.elts if isinstance(item, ast.Name)]
    return []


def _may_name_functions(node: ast.AST) -> list[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.arg(arg=name):
            return [name]
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda() | ast.Name()):
            return [name]
    return []
