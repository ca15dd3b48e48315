"""The two kinds of node that a model's syntax has beyond Python's, and ways to build others."""

import ast
from collections.abc import Iterable
from typing import Any, TypeVar

Kind = TypeVar("Kind", bound=ast.AST)


class Builtin(ast.Name):
    """The name of a built-in function, which no variable of the model can hide."""


class Caret(ast.Pow):
    """A power written with ^, which in Python is exclusive or."""


class Transformer(ast.NodeTransformer):
    """Leaves out the nodes that have nothing within them, which are most."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        is_leaf = type(node) is ast.Name or type(node) is ast.Constant or not node._fields
        return node if is_leaf else super().generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node


class Census(dict[type[ast.AST], list[Any]]):
    """Nodes by their exact class, so that a question about one kind need not read them all."""

    def __init__(self, nodes: Iterable[ast.AST]) -> None:
        for node in nodes:
            self.setdefault(type(node), []).append(node)

    def of(self, kind: type[Kind]) -> list[Kind]:
        return self.get(kind, [])

    @property
    def bound_names(self) -> set[str]:
        """Every name that is assigned, defined or a parameter, in any scope."""
        return {
            *[name.id for name in self.of(ast.Name) if type(name.ctx) is ast.Store],
            *[function.name for function in self.of(ast.FunctionDef)],
            *[parameter.arg for parameter in self.of(ast.arg)],
        }


SYMBOLS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    Caret: "**",
    ast.UAdd: "+",
    ast.USub: "-",
    ast.Not: "not",
    ast.Invert: "~",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
}


def call_of(name: str, *args: ast.expr, **keywords: ast.expr) -> ast.Call:
    named = [ast.keyword(key, value) for key, value in keywords.items()]
    return ast.Call(Builtin(name, ast.Load()), list(args), named)


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def store(name: str) -> ast.Name:
    return ast.Name(name, ast.Store())


def children(node: ast.AST) -> list[ast.AST]:
    """As `ast.iter_child_nodes`, which is twice as slow, but without `Load` and `Store`."""
    found: list[ast.AST] = []
    for field in node._fields:
        value = getattr(node, field, None)
        if type(value) is list:
            for item in value:
                if isinstance(item, ast.AST):
                    found.append(item)
        elif field != "ctx" and isinstance(value, ast.AST):
            found.append(value)
    return found


def all_nodes(*roots: ast.AST) -> list[ast.AST]:
    nodes = list(roots)
    for node in nodes:
        if type(node) is not ast.Name and type(node) is not ast.Constant:
            nodes += children(node)
    return nodes


def bound_names(root: ast.AST) -> set[str]:
    return Census(all_nodes(root)).bound_names


def own_nodes(body: list[ast.stmt]) -> list[ast.AST]:
    """The nodes of a function or of the whole model, without the bodies of functions within it."""
    nodes: list[ast.AST] = list(body)
    for node in nodes:
        if not isinstance(node, ast.FunctionDef | ast.Lambda):
            nodes += children(node)
    return nodes
