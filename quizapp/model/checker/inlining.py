"""Reads a function's body, or a few assignments and then a value, as one expression."""

import ast

from quizapp.model.checker.calls import if_else
from quizapp.model.checker.generators import comprehension
from quizapp.model.checker.loops import loop_over, unpacked
from quizapp.model.checker.reader import Reader
from quizapp.model.checker.scope import Checked, NotTyped, Scope, Unusable
from quizapp.model.checker.subset import is_new
from quizapp.model.syntax.nodes import Builtin, Census, all_nodes, bound_names
from quizapp.model.tree import Const

_MOST_STEPS = 20  # each makes the tree deeper


class Steps(ast.expr):
    """The value that some statements return."""

    _fields = ("body",)
    body: list[ast.stmt]


def inlined(checker: Reader, function: ast.FunctionDef, node: ast.Call, scope: Scope) -> Checked:
    names, signature = [arg.arg for arg in function.args.args], function.args
    is_plain = not (node.keywords or signature.kwonlyargs or signature.posonlyargs)
    if not is_plain or len(names) != len(node.args) or function in checker.calling:
        raise NotTyped("a function is recursive, or its arguments are not all given in order")
    args = checker.values(node.args, scope)
    outside = checker.globals | dict.fromkeys(bound_names(function), Unusable())

    def body(*held: Checked) -> Checked:
        if len(held) < len(args):
            return checker.sharing(args[len(held)], lambda arg: body(*held, arg))
        checker.calling.append(function)
        try:
            inside = outside | dict(zip(names, held, strict=True))
            return worked_through(checker, function.body, inside)
        finally:
            checker.calling.pop()

    return body()


def filled(checker: Reader, node: ast.For, name: str, item: ast.expr, scope: Scope) -> Checked:
    """What a loop appends to `name`, as a comprehension. Its variables are lost from `scope`."""
    loop, own = loop_over(checker, node.iter, scope), Census(all_nodes(node))
    if loop.shows or ast.Return in own or name in own.bound_names:
        raise NotTyped("a loop does more than fill a list")
    # No round may read what another has set, and nor may a later line.
    scope.update(dict.fromkeys(own.bound_names, Unusable()))
    checker.globals, checker.is_translated = {**scope, name: Unusable()}, True
    steps = ast.copy_location(Steps(), item)
    steps.body = [*node.body[:-1], ast.Return(item)]
    each = ast.ListComp(steps, [ast.comprehension(node.target, node.iter, [], 0)])
    return comprehension(checker, each, checker.globals, loop)


def worked_through(checker: Reader, steps: list[ast.stmt], scope: Scope) -> Checked:
    steps = [step for step in steps if not isinstance(step, ast.Pass)]
    checker.is_translated |= len(steps) > 1
    match steps if len(steps) <= _MOST_STEPS else []:
        case [ast.Return(ast.expr() as result), *_]:
            return checker.value(result, scope)
        # A list that is sorted or shuffled as soon as it is made.
        case [
            ast.Assign([ast.Name(name)] as targets, new),
            ast.Assign(
                [ast.Subscript(ast.Name(same), ast.Slice(None, None, None))],
                ast.Call(Builtin("sorted" | "shuffle"), [ast.Name(again)]) as arranged,
            ),
            *rest,
        ] if name == same == again and is_new(new, checker.functions):
            first = ast.Assign(targets, new), ast.Assign(targets, arranged)
            return worked_through(checker, [*first, *rest], scope)
        case [ast.Assign([target], value), *rest]:

            def then(held: Checked) -> Checked:
                return worked_through(
                    checker, rest, scope | dict(unpacked(checker.book, target, held))
                )

            return checker.sharing(checker.value(value, scope), then)
        case [ast.If(test, [*_, ast.Return()] as early, otherwise), *rest]:
            condition, later = checker.condition(test, scope), [*otherwise, *rest]
            if isinstance(condition, Const):
                return worked_through(checker, early if condition.value else later, scope)
            branches = [worked_through(checker, branch, scope) for branch in (early, later)]
            return checker.book.moved(lambda a, b: if_else(condition, a, b), *branches)
    raise NotTyped("these statements are more than one expression")
