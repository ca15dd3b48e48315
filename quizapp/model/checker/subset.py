"""Finds the models for which the typed tree means what Python does, and inlines their functions.

The tree copies a list when it is assigned and reads a generator at once, which Python does not.
"""

import ast
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

from quizapp.model.checker.scope import NotTyped
from quizapp.model.syntax.nodes import Builtin, Census, all_nodes, bound_names, children, store
from quizapp.model.syntax.source import Model

IN_STEP = ("enumerate", "zip", "itertools.pairwise")
_LAZY = ("reversed", "itertools.product", *IN_STEP)


@dataclass(frozen=True)
class Subset:
    body: list[ast.stmt]
    functions: dict[str, ast.FunctionDef]  # to be inlined where they are called
    tallies: bool  # whether it may make a set, a Counter or a dict

    @cached_property
    def shared(self) -> frozenset[str]:
        """The variables whose list, if they hold one, something else may see change."""
        nodes = all_nodes(*self.body, *self.functions.values())
        return frozenset(name for node in nodes for name in _shared_by(node, self.functions))


@lru_cache(maxsize=16)  # a problem's model is bound once for each variant
def subset_of(model: Model) -> Subset:
    """Raises NotTyped."""
    module = model.syntax
    functions = {node.name: node for node in module.body if isinstance(node, ast.FunctionDef)}
    if _reads_an_iterator_later(model.census, functions):
        raise NotTyped("an iterator is read later")
    body = [node for node in module.body if not isinstance(node, ast.FunctionDef)]
    if functions:
        body = _with_last_call_inlined(body, functions)
        variables = {name for node in (*body, *functions.values()) for name in _variables(node)}
        defined = len(model.census.of(ast.FunctionDef))
        if variables & functions.keys() or defined > len(functions) + (
            body[-1] is not module.body[-1]
        ):
            raise NotTyped("a function's name is used twice")
    census = model.census
    tallies = not census.keys().isdisjoint([ast.Set, ast.SetComp, ast.Dict]) or any(
        getattr(call.func, "id", "") in ("set", "collections.Counter")
        for call in census.of(ast.Call)
    )
    return Subset(body, functions, tallies)


def _reads_an_iterator_later(census: Census, functions: dict[str, ast.FunctionDef]) -> bool:
    calls = census.of(ast.Call)
    iterators = {call for call in calls if getattr(call.func, "id", "") in _LAZY}.union(
        census.of(ast.GeneratorExp)
    )
    if not iterators:
        return False
    readers: list[ast.AST] = [call for call in calls if not _keeps_arguments(call, functions)]
    # `shared` has the lists that a `for` reads through one of these and also changes.
    loops = [loop.iter for loop in census.of(ast.For)]
    iterators -= {
        x for x in loops if isinstance(x, ast.Call) and getattr(x.func, "id", "") != "reversed"
    }
    return bool(iterators.difference(*map(children, [*readers, *census.of(ast.comprehension)])))


def is_new(value: ast.expr, functions: dict[str, ast.FunctionDef]) -> bool:
    """Whether a list that this gives has no name yet."""
    match value:
        case ast.Call(func=function):
            return isinstance(function, Builtin) or getattr(function, "id", "") not in functions
        case ast.Subscript(slice=index):
            return isinstance(index, ast.Slice)
    return not isinstance(value, ast.Name | ast.IfExp | ast.BoolOp)


def _keeps_arguments(call: ast.Call, functions: dict[str, ast.FunctionDef]) -> bool:
    return getattr(call.func, "attr", "") == "append" or not is_new(call, functions)


def changed_in(loop: ast.For) -> set[str]:
    """The variables whose list, if they hold one, it may change in place."""
    names = set()
    for node in all_nodes(loop):
        match node:
            case (
                ast.AugAssign(ast.Name(name))
                | ast.Attribute(ast.Name(name), "append")
                | ast.Subscript(ast.Name(name), _, ast.Store())
            ):
                names.add(name)
    return names


def _variables(node: ast.AST) -> set[str]:
    return bound_names(node) - {getattr(node, "name", None)}


def _with_last_call_inlined(
    body: list[ast.stmt], functions: dict[str, ast.FunctionDef]
) -> list[ast.stmt]:
    """A model that ends `return trial()` becomes the body of `trial`, which leaves `functions`."""
    match body[-1]:
        case ast.Return(value=ast.Call(ast.Name(id=name), args, [])) if name in functions:
            function = functions[name]
        case _:
            return body
    names = [arg.arg for arg in function.args.args]
    defaults = function.args.defaults[len(function.args.defaults) - len(names) + len(args) :]
    uses = Counter(
        node.id
        for root in (*body, *functions.values())
        for node in ast.walk(root)
        if isinstance(node, ast.Name)
    )
    # Its variables become the model's, so no other function may be reading one of the same name.
    read_by_others = {
        node.id
        for other in functions.values()
        if other is not function
        for node in ast.walk(other)
        if isinstance(node, ast.Name) and node.id not in bound_names(other)
    }
    if (
        uses[name] > 1
        or function.args.kwonlyargs
        or function.args.posonlyargs
        or len(args) + len(defaults) != len(names)
        or not all(isinstance(default, ast.Constant) for default in defaults)
        or _variables(function) & read_by_others
    ):
        return body
    del functions[name]
    start = ast.Assign([ast.Tuple([*map(store, names)])], ast.Tuple([*args, *defaults]))
    return [
        *body[:-1],
        ast.fix_missing_locations(ast.copy_location(start, body[-1])),
        *function.body,
    ]


def _shared_by(node: ast.AST, functions: dict[str, ast.FunctionDef]) -> set[str]:
    """The variables that this node may give a second name, or that it may be looping over."""

    def bound(target: ast.expr, value: ast.expr | None) -> set[str]:
        match target, value:
            case ast.Tuple(elts=names), ast.Tuple(elts=items) if len(names) == len(items):
                return set().union(*map(bound, names, items))
            case ast.Name(), ast.expr() as new if is_new(new, functions):
                return set()
        return bound_names(target)

    match node:
        case ast.Assign(targets=targets, value=value):
            names = set().union(
                *(bound(target, None if targets[1:] else value) for target in targets)
            )
            return names | _names([value])
        case ast.For(target=target, iter=items):
            is_in_step = getattr(getattr(items, "func", None), "id", "") in IN_STEP
            read = _names(all_nodes(items) if is_in_step else [items])
            return bound_names(target) | (read and read & changed_in(node))
        case ast.Call(args=args) if _keeps_arguments(node, functions):
            return _names(args)
        case (
            ast.IfExp()
            | ast.BoolOp()
            | ast.List()
            | ast.Tuple()
            | ast.ListComp()
            | ast.GeneratorExp()
            | ast.Return()
        ):
            return _names(list(ast.iter_child_nodes(node)))
    return set()


def _names(nodes: list[ast.expr] | list[ast.AST]) -> set[str]:
    return {
        node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
    }
