"""The part of Python's syntax that a model may use, and what to write instead of the rest."""

import ast

from quizapp.model.errors import ModelError
from quizapp.model.limits import MAX_DEPTH
from quizapp.model.reports import PAIRED_REPORTS
from quizapp.model.syntax.nodes import SYMBOLS, Census, children, own_nodes

_ALLOWED = {
    *(ast.Module, ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete, ast.If, ast.While, ast.For),
    *(ast.Break, ast.Continue, ast.Return, ast.Pass, ast.Expr, ast.Import, ast.ImportFrom),
    *(ast.alias, ast.FunctionDef, ast.Lambda, ast.arguments, ast.arg, ast.Global, ast.Nonlocal),
    *(ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.IfExp, ast.Compare, ast.NamedExpr, ast.Constant),
    *(ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.comprehension, ast.Name),
    *(ast.Call, ast.keyword, ast.Starred, ast.Attribute, ast.Subscript, ast.Slice),
    *(ast.List, ast.Tuple, ast.Set, ast.Dict, ast.JoinedStr, ast.FormattedValue),
    *(ast.And, ast.Or, *SYMBOLS),
}
# Those that are allowed in any form, so that `_fault` need not look at them.
_NEVER_AT_FAULT = _ALLOWED - {
    *(ast.Constant, ast.Call, ast.Break, ast.Continue, ast.comprehension, ast.FunctionDef),
    *(ast.arguments, ast.keyword, ast.Dict, ast.FormattedValue, ast.Expr),
}
# Most nodes: names, operators, and constants, which go by the type of their value.
_SOUND_LEAVES = {ast.Name, ast.And, ast.Or, *SYMBOLS, int, float, bool, str}
_INSTEAD: dict[tuple[type[ast.AST], ...], str] = {
    (ast.Assert,): "write given(condition) to discard a trial",
    (ast.MatMult,): "write sum(array(xs) * ys) instead of @",
    (ast.ClassDef,): "a model has no classes: use a dict or a tuple",
    (ast.Try, ast.Raise): "a model has no exceptions: test with `if`",
    (ast.Yield, ast.YieldFrom): "a model has no `yield`: return a list",
    (ast.Match,): "write if and elif instead of `match`",
}
_ONE_TRIAL = (
    "A model is one trial, and quizapp repeats it and takes the mean: keep just the body of the "
    "loop, and `return` that trial's outcome instead of counting or printing"
)
_MANY_TRIALS = 1_000


def checked_nodes(module: ast.Module) -> list[ast.AST]:
    """All its nodes. Raises ModelError at the first that a model may not have."""
    nodes: list[ast.AST] = [module]

    def check(node: ast.AST, line: int, depth: int, in_loop: bool) -> None:
        kind = type(node)
        line = getattr(node, "lineno", line)
        if depth > MAX_DEPTH:
            raise ModelError(
                f"this is nested more than {MAX_DEPTH} deep: split it into steps", line
            )
        if kind not in _NEVER_AT_FAULT and (fault := _fault(node, in_loop)):
            raise ModelError(fault, line)
        body = node.body if type(node) is ast.For or type(node) is ast.While else ()
        in_loop = in_loop and kind is not ast.FunctionDef
        for child in children(node):
            nodes.append(child)
            if type(child.value if type(child) is ast.Constant else child) not in _SOUND_LEAVES:
                check(child, line, depth + 1, in_loop or child in body)

    check(module, 1, 0, False)
    return nodes


def _fault(node: ast.AST, in_loop: bool) -> str | None:
    if type(node) not in _ALLOWED:
        advice = (text for kinds, text in _INSTEAD.items() if isinstance(node, kinds))
        return next(advice, "a model cannot use this part of Python")
    match node:
        case ast.Constant(value=value):
            if isinstance(value, bytes | complex):
                return f"a model has real numbers and text, but not {value!r}"
        case ast.Call(func=ast.Name(id=name)):
            if name == "given" and (len(node.args) != 1 or node.keywords):
                return "given takes one condition: join several with `and`"
        case ast.Break() | ast.Continue() if not in_loop:
            return "break and continue belong inside a loop"
        case ast.comprehension(is_async=1):
            return "leave out `async`"
        case ast.FunctionDef(decorator_list=[_, *_]):
            return "a model's functions take no decorators"
        case ast.arguments() if node.vararg or node.kwarg:
            return "name each parameter instead of using * or **"
        case ast.keyword(arg=None):
            return "write each argument out instead of using **"
        case ast.Dict(keys=keys) if None in keys:
            return "write a | b instead of using ** to merge dicts"
        case ast.FormattedValue() if node.format_spec or node.conversion != -1:
            return "an f-string may hold only plain values, as in f'{rank}{suit}'"
        case ast.Call(func=ast.Constant() | ast.BinOp()):
            return "only a function can be called: is a * missing?"
        case ast.Expr(value=ast.Compare() | ast.BinOp() | ast.Name() | ast.Subscript()):
            return "this value is not used: assign it or return it"
    return None


def check_returns(module: ast.Module, census: Census, report: str) -> None:
    """A model returns one trial's outcome: one value, or two for a paired report."""
    own = Census(own_nodes(module.body)) if ast.FunctionDef in census else census
    returns = own.of(ast.Return)
    # With `return` and no import, a mean of many draws is a fair thing for one trial to work out.
    is_script = report == "mean" and (ast.Import in census or ast.ImportFrom in census)
    if (is_script or not returns) and (line := _loop_of_trials(census, bool(returns))):
        raise ModelError(f"this looks like a loop of trials. {_ONE_TRIAL}", line)
    if not returns:
        functions = [node.name for node in module.body if isinstance(node, ast.FunctionDef)]
        example = f", as in `return {functions[-1]}()`" if functions else ""
        raise ModelError(
            f"the model never returns: end it with `return` and one trial's outcome{example}"
        )
    for node in returns:
        if node.value is None:
            raise ModelError("return needs a value", node.lineno)
        count = len(node.value.elts) if isinstance(node.value, ast.Tuple) else None
        if report not in PAIRED_REPORTS and count not in (None, 1):
            raise ModelError(
                f"the report `{report}` needs one value; for two, report one of "
                + ", ".join(PAIRED_REPORTS),
                node.lineno,
            )
        is_pair = count == 2 or isinstance(node.value, ast.Call | ast.Name | ast.IfExp)
        if report in PAIRED_REPORTS and not is_pair:
            raise ModelError(f"the report `{report}` needs two values: return x, y", node.lineno)


def _loop_of_trials(census: Census, has_return: bool) -> int | None:
    """The line of a long counted loop, in a script that prints or that divides by its count."""
    naming: list[ast.AST] = [*census.of(ast.arguments), *census.of(ast.Assign)]
    numbers = {name: value for node in naming for name, value in _named_numbers(node)}

    def size(node: ast.expr) -> int:
        match node:
            case ast.Constant(value=int() | float() as value):
                return int(min(value, 1e18))
            case ast.Name(id=name) if name in numbers and not isinstance(numbers[name], ast.Name):
                return size(numbers[name])
            case ast.BinOp(ast.Constant(value=10), ast.Pow(), power):
                return int(10 ** min(size(power), 18))
            case ast.UnaryOp(ast.UAdd(), value) | ast.Call(ast.Name(id="int"), [value]):
                return size(value) if isinstance(value, ast.Constant) else 0
        return 0

    divisors = [node.right for node in census.of(ast.BinOp) if type(node.op) is ast.Div]
    loops = []
    for node in census.of(ast.Call):
        match node:
            case ast.Call(func=ast.Name(id="range"), args=[stop]):
                loops.append((size(stop), node.lineno, stop))
    for rounds, line, stop in sorted(loops, key=lambda loop: -loop[0]):
        if not has_return and (rounds >= _MANY_TRIALS or ast.dump(stop) in map(ast.dump, divisors)):
            return line
        if rounds >= 10 * _MANY_TRIALS and rounds in map(size, divisors):
            return line
    return None


def _named_numbers(node: ast.AST) -> list[tuple[str, ast.expr]]:
    match node:
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            return [(name, value)]
        case ast.arguments(args=args, defaults=defaults):
            return [
                (arg.arg, value) for arg, value in zip(args[::-1], defaults[::-1], strict=False)
            ]
    return []
