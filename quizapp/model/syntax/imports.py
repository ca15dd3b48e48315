"""Replaces each imported name, such as `random.randint`, by the built-in that it stands for."""

import ast
import math
from functools import cache
from operator import attrgetter
from typing import Any

from quizapp.model.errors import ModelError
from quizapp.model.syntax.modules import MODULES
from quizapp.model.syntax.nodes import Builtin, Census, Transformer, load, store
from quizapp.text.english import closest, series

_CONSTANTS = {"math.pi": math.pi, "math.e": math.e, "math.tau": math.tau, "math.inf": math.inf}


def may_import(census: Census) -> bool:
    """Whether `Imports` could change anything."""
    if ast.Import in census or ast.ImportFrom in census:
        return True
    return any(name.id == "Counter" or name.id in MODULES for name in census.of(ast.Name))


class Imports(Transformer):
    """An import anywhere in a model holds for all of it."""

    def __init__(self, census: Census) -> None:
        self.bound = census.bound_names
        self.defined = {function.name for function in census.of(ast.FunctionDef)}
        # `math.sqrt` is plain enough without its import.
        self.modules = {name: name for name in MODULES if name not in self.bound}
        self.members = {"Counter": "collections.Counter"}
        imports: list[ast.stmt] = [*census.of(ast.Import), *census.of(ast.ImportFrom)]
        for node in sorted(imports, key=attrgetter("lineno")):
            match node:
                case ast.Import(names=names):
                    for alias in names:
                        self.modules[alias.asname or alias.name] = _module(alias.name, node.lineno)
                case ast.ImportFrom(module=name, names=names):
                    source = _module(name or ".", node.lineno)
                    for alias in names:
                        for member in MODULES[source] if alias.name == "*" else [alias.name]:
                            full = _member(source, member, node.lineno)
                            self.members[alias.asname or member] = full

    def visit_Import(self, node: ast.Import) -> ast.AST:
        return ast.copy_location(ast.Pass(), node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.AST]:
        """A constant that the model also assigns, such as `e`, starts at its imported value."""
        steps: list[ast.AST] = [ast.Pass()]
        for name, full in self.members.items():
            if node.module == "math" and full in _CONSTANTS and name in self.bound:
                steps.append(ast.Assign([store(name)], ast.Constant(_CONSTANTS[full])))
        return [ast.copy_location(step, node) for step in steps]

    def full_name(self, node: ast.expr, *, called: bool) -> str | None:
        match node:
            case ast.Attribute(value=ast.Name(id=name), attr=member) if name in self.modules:
                return _member(self.modules[name], member, node.lineno)
            case ast.Name(id=name) if name not in (self.defined if called else self.bound):
                return None if isinstance(node, Builtin) else self.members.get(name)
        return None

    def visit_Call(self, node: ast.Call) -> ast.AST:
        full = self.full_name(node.func, called=True)
        if full is None:
            return self.generic_visit(node)
        node.func = ast.copy_location(Builtin(full, ast.Load()), node)
        self.generic_visit(node)
        if not _forms(full):
            return node
        for form in _forms(full):
            if (args := _arguments(form.args, node)) is not None:
                filled: ast.expr = _filled(form.body, args)
                return ast.copy_location(filled, node)
        usages = [f"{full}({ast.unparse(form.args)})" for form in _forms(full)]
        raise ModelError(f"write {series(usages, 'or')}", node.lineno)

    def visit_Attribute(self, node: ast.expr) -> ast.AST:
        full = self.full_name(node, called=False)
        if full is None:
            return self.generic_visit(node)
        if full in _CONSTANTS:
            return ast.copy_location(ast.Constant(_CONSTANTS[full]), node)
        if not _forms(full):
            return ast.copy_location(Builtin(full, ast.Load()), node)
        form = _forms(full)[0]
        own: dict[str, ast.expr] = {
            arg.arg: load(arg.arg) for arg in (*form.args.args, *form.args.kwonlyargs)
        }
        return ast.copy_location(ast.Lambda(_filled(form.args, {}), _filled(form.body, own)), node)

    visit_Name = visit_Attribute


def _module(name: str, line: int) -> str:
    if name not in MODULES:
        instead = ": draws such as normal(size=n) are built in" if name.startswith("numpy") else ""
        raise ModelError(f"a model can import only {series(MODULES)}{instead}", line)
    return name


def _member(module: str, name: str, line: int) -> str:
    if name not in MODULES[module]:
        close = closest(name, MODULES[module])
        hint = f": did you mean {module}.{close}?" if close else ""
        raise ModelError(f"a model cannot use {module}.{name}{hint}", line)
    return f"{module}.{name}"


@cache
def _forms(full_name: str) -> list[ast.Lambda]:
    module, _, member = full_name.partition(".")
    parsed = [ast.parse(text, mode="eval").body for text in MODULES[module][member]]
    return [form for form in parsed if isinstance(form, ast.Lambda)]


def _arguments(signature: ast.arguments, call: ast.Call) -> dict[str, ast.expr] | None:
    """The expression for each parameter, or None if the call does not fit."""
    names = [arg.arg for arg in signature.args]
    every = {*names, *(arg.arg for arg in signature.kwonlyargs)}
    given = dict(zip(names, call.args, strict=False))
    if len(call.args) > len(names) or any(isinstance(arg, ast.Starred) for arg in call.args):
        return None
    for keyword in call.keywords:
        if keyword.arg is None or keyword.arg not in every - given.keys():
            return None
        given[keyword.arg] = keyword.value
    defaults = [
        *zip(reversed(signature.args), reversed(signature.defaults), strict=False),
        *zip(signature.kwonlyargs, signature.kw_defaults, strict=True),
    ]
    for arg, default in defaults:
        if default is not None:
            given.setdefault(arg.arg, _filled(default, {}))
    return given if given.keys() == every else None


def _filled(template: Any, args: dict[str, ast.expr]) -> Any:
    """A copy of part of a form, with its arguments put in and without its own line numbers."""
    match template:
        case ast.Name(id=name):
            return args[name]
        case ast.Attribute(attr=constant):
            return ast.Constant(_CONSTANTS[f"math.{constant}"])
        case ast.Call(ast.Name(id=name), given, named):
            return ast.Call(Builtin(name, ast.Load()), _filled(given, args), _filled(named, args))
        case ast.AST():
            return type(template)(*[_filled(value, args) for _, value in ast.iter_fields(template)])
        case list():
            return [_filled(item, args) for item in template]
    return template
