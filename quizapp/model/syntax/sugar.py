"""Rewrites Python's shorthand in terms of a smaller core, so that no built-in calls a function."""

import ast
from copy import deepcopy
from fractions import Fraction
from itertools import count

from quizapp.model.errors import EXCLUSIVE_OR, ModelError
from quizapp.model.syntax.filling import as_comprehensions
from quizapp.model.syntax.nodes import Builtin, Caret, Census, bound_names, call_of, load, store

_EMPTY = {"int": 0, "float": Fraction(0), "str": "", "bool": False}
_REWRITTEN = {
    *(ast.Import, ast.ImportFrom, ast.Attribute, ast.FunctionDef, ast.AnnAssign, ast.Lambda),
    *(ast.JoinedStr, ast.SetComp),
}
_REWRITTEN_CALLS = {"map", "filter", "set", "Counter"}


def needs_rewriting(census: Census) -> bool:
    """Whether there may be something for `Sugar` or `Imports`."""
    return (
        not _REWRITTEN.isdisjoint(census)
        or not _REWRITTEN_CALLS.isdisjoint([name.id for name in census.of(ast.Name)])
        or ast.Tuple in [type(loop.target) for loop in census.of(ast.For)]
        or ast.Constant in [type(statement.value) for statement in census.of(ast.Expr)]
        or "key" in [keyword.arg for keyword in census.of(ast.keyword)]
    )


def mark_carets(census: Census) -> None:
    """`source` writes ^ as **+ so that it binds as tightly as a power."""
    for node in census.of(ast.BinOp):
        match node:
            case ast.BinOp(op=ast.Pow(), right=ast.UnaryOp(ast.UAdd(), right)):
                if type(node.left) is ast.Name and type(right) is ast.Constant and right.value == 1:
                    raise ModelError(EXCLUSIVE_OR, node.lineno)
                node.op, node.right = Caret(), right


class Sugar(ast.NodeTransformer):
    def __init__(self, module: ast.Module) -> None:
        self.module = module
        self.bound = bound_names(module)
        self.serial = count()

    def visit(self, node: ast.AST) -> ast.AST:
        if type(node) is ast.Name or type(node) is ast.Constant or not node._fields:
            return node
        node = self.generic_visit(node)
        if isinstance(node, ast.Module | ast.FunctionDef):
            as_comprehensions(node.body, self.module, self.called)
        try:
            rewritten = self.statement(node) if isinstance(node, ast.stmt) else self.value(node)
        except ModelError as error:
            error.line = getattr(node, "lineno", None)
            raise
        return node if rewritten is None else ast.copy_location(rewritten, node)

    def called(self, node: ast.AST) -> str | None:
        """The name of the built-in that this node calls."""
        match node:
            case ast.Call(func=ast.Name(id=name) as function):
                return name if isinstance(function, Builtin) or name not in self.bound else None
        return None

    def statement(self, node: ast.stmt) -> ast.stmt | None:
        match node:
            case ast.FunctionDef():
                node.returns = None
            case ast.AnnAssign(target=target, value=value):
                return ast.Assign([target], value) if value else ast.Pass()
            case ast.Expr(value=ast.Constant()):  # a docstring
                return ast.Pass()
            case ast.Expr(value=ast.Call(func=Builtin(id="random.seed"))):
                return ast.Pass()
            case ast.Expr(value=ast.Call(func=Builtin(id="random.shuffle"), args=[items])):
                return _refill(items, call_of("shuffle", items))
            case ast.Expr(value=ast.Call(func=ast.Attribute(items, "sort"), args=[]) as call):
                ordered = ast.Call(Builtin("sorted", ast.Load()), [items], call.keywords)
                return _refill(items, self.value(ordered) or ordered)
        return None

    def value(self, node: ast.AST) -> ast.expr | None:
        match node:
            case ast.arg():
                node.annotation = None
            case ast.JoinedStr(values=parts):
                join = ast.Attribute(ast.Constant(""), "join", ast.Load())
                return ast.Call(join, [ast.List(parts, ast.Load())], [])
            case ast.FormattedValue(value=value):
                return call_of("str", value)
            case ast.Call():
                return self.call(self.called(node), node)
        return None

    def call(self, name: str | None, node: ast.Call) -> ast.expr | None:
        keywords = {str(keyword.arg): keyword.value for keyword in node.keywords}
        match name, node.args:
            case "map", [function, items]:
                _, result, clause = self.each(function, items)
                return ast.GeneratorExp(result, [clause])
            case "filter", [function, items]:
                item, result, clause = self.each(function, items)
                clause.ifs.append(result)
                return ast.GeneratorExp(item, [clause])
            case "sorted" | "min" | "max" | "itertools.groupby", [first, *more] if (
                "key" in keywords
            ):
                items = ast.Tuple(node.args, ast.Load()) if more else first
                item, key, clause = self.each(keywords.pop("key"), items)
                pair = ast.Tuple([key, item], ast.Load())
                return call_of(f"{name} by key", ast.ListComp(pair, [clause]), **keywords)
            case "collections.defaultdict", [factory, *_]:
                node.args[0] = self.default_of(factory)
            case "len", [ast.Call(args=[items]) as inner] if self.called(inner) == "set":
                return call_of("distinct", items)
            case "len", [ast.SetComp(elt=item, generators=clauses)]:
                return call_of("distinct", ast.ListComp(item, clauses))
        return None

    def each(
        self, function: ast.expr, items: ast.expr
    ) -> tuple[ast.expr, ast.expr, ast.comprehension]:
        """An item, the function's result for it, and the clause that loops over the items."""
        name = f"$item{next(self.serial)}"
        result: ast.expr = load(name)
        match function:
            case ast.Lambda(ast.arguments([], [ast.arg(name)], None, []), result):
                pass
            case ast.Name() | ast.Attribute() if not _has_call(function):
                result = ast.Call(function, [result], [])
            case _ if not (isinstance(function, ast.Constant) and function.value is None):
                raise ModelError("first assign this function to a name")
        return load(name), result, ast.comprehension(store(name), items, [], 0)

    def default_of(self, factory: ast.expr) -> ast.expr:
        """The value that a defaultdict copies for each missing key."""
        match factory:
            case ast.Name(id=name) if name in _EMPTY:
                return ast.Constant(_EMPTY[name])  # type: ignore[arg-type]
            case ast.Name(id="list" | "set" | "dict" | "collections.Counter" as name):
                return call_of(name)
            case ast.Lambda(body=value) if all(
                isinstance(word, Builtin) and word.id.startswith("collections.")
                for word in ast.walk(value)
                if isinstance(word, ast.Name)
            ):
                return value
        raise ModelError("defaultdict takes int, float, list, set, dict or `lambda: a constant`")


def _has_call(node: ast.expr) -> bool:
    return any(isinstance(inner, ast.Call) for inner in ast.walk(node))


def _refill(items: ast.expr, value: ast.expr) -> ast.stmt:
    """`items[:] = value`, where `value` mentions `items` too."""
    if _has_call(items):
        raise ModelError("first assign this list to a name")
    return ast.Assign([ast.Subscript(deepcopy(items), ast.Slice(), ast.Store())], value)
