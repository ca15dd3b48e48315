"""A model's text, parsed and held to the syntax of the language."""

import ast
import re
import textwrap
import warnings

from quizapp.model.errors import ModelError
from quizapp.model.language import CONSTANTS
from quizapp.model.limits import MAX_DEPTH, MAX_SOURCE
from quizapp.model.reports import PAIRED_REPORTS, REPORTS
from quizapp.text.signs import as_typed

_REPORT = re.compile(r"#+\s*report\s*[:=]([^#]*)", re.IGNORECASE)
_TEXT_OR_CODE = re.compile(
    r"""(?P<comment>#.*)|("{3}|'{3})(?s:.*?)\2|"[^"\n]*"|'[^'\n]*'|(?P<code>[^#"']+)"""
)

_ALLOWED = (
    *(ast.Module, ast.Assign, ast.AugAssign, ast.If, ast.While, ast.For, ast.Break, ast.Continue),
    *(ast.Return, ast.Pass, ast.Expr, ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.IfExp, ast.Compare),
    *(ast.ListComp, ast.GeneratorExp, ast.comprehension, ast.Call, ast.keyword, ast.Constant),
    *(ast.Subscript, ast.Slice, ast.Name, ast.List, ast.Tuple, ast.Load, ast.Store, ast.And),
    *(ast.Or, ast.Not, ast.UAdd, ast.USub, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv),
    *(ast.Mod, ast.Pow, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
)
_ADVICE: dict[tuple[type[ast.AST], ...], str] = {
    (ast.Import, ast.ImportFrom): "a model imports nothing: draws such as die() are built in",
    (ast.FunctionDef, ast.Lambda): "a model defines no functions: write the steps out in place",
    (ast.Attribute,): "a model has no methods or modules: write die(), sum(xs) or xs[i] = v",
    (ast.Dict, ast.DictComp): "a model has no dictionaries: index a list such as zeros(n)",
    (ast.Set, ast.SetComp): "a model has no sets: use a list, and distinct(xs) to count values",
    (ast.Assert,): "write given(condition) to discard a trial",
    (ast.Is, ast.IsNot): "write == or != instead of `is`",
    (ast.BitAnd, ast.BitOr, ast.Invert): "write and, or, not; for lists, multiply or add them",
    (ast.LShift, ast.RShift): "multiply or divide by a power of 2 instead of shifting",
    (ast.MatMult,): "write sum(xs * ys) instead of @",
    (ast.NamedExpr,): "assign on a line of its own instead of using :=",
    (ast.Starred,): "write join(a, b) or a slice instead of *",
    (ast.AnnAssign,): "write name = value, without a type",
}
# Python calls each of these just "invalid syntax".
_SLIPS = {
    r"\blambda\b": "`lambda` is a reserved word: use another name, such as `rate`",
    r"\d%\s*([),:\]]|$)": "% gives a remainder: write a percentage as a decimal, such as 0.05",
    r"^\s*```": "remove the ``` lines around the model",
}


class Model:
    """A model whose syntax is sound. `report` overrides any `# report:` line in the source."""

    def __init__(self, source: str, report: str | None = None) -> None:
        if len(source) > MAX_SOURCE:
            raise ModelError(f"a model may have at most {MAX_SOURCE:,} characters")
        self.source = source
        text = source.replace("\r\n", "\n").replace("\r", "\n")
        self.report = _written_report(text) if report is None else _report(report)
        text = _as_python(text)
        self.syntax = _parse(text)
        self._lines = text.encode().split(b"\n")
        _check(self.syntax, line=1, depth=0, in_loop=False)
        nodes = list(ast.walk(self.syntax))
        _check_returns([node for node in nodes if isinstance(node, ast.Return)], self.report)
        called = {node.func for node in nodes if isinstance(node, ast.Call)}
        names = [node for node in nodes if isinstance(node, ast.Name) and node not in called]
        self.assigned = frozenset(name.id for name in names if isinstance(name.ctx, ast.Store))
        self.mentioned = frozenset(name.id for name in names)
        self.names = self.mentioned - self.assigned - CONSTANTS.keys()

    def line_overwriting(self, name: str) -> int | None:
        """The line that sets `name` before anything has read it, so that a parameter is lost."""
        for statement in self.syntax.body:
            words = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
            if uses := {type(word.ctx) for word in words if word.id == name}:
                is_lost = isinstance(statement, ast.Assign) and uses == {ast.Store}
                return statement.lineno if is_lost else None
        return None

    def spelling(self, number: ast.Constant) -> str:
        """A number as it was written, since 0.1 is one tenth and not the float nearest to it."""
        return self._lines[number.lineno - 1][number.col_offset : number.end_col_offset].decode()


def _as_python(text: str) -> str:
    def plain(found: re.Match[str]) -> str:
        if found["code"]:
            # Replaced before parsing, so that ^ binds as tightly as ** does.
            return as_typed(found[0]).replace("^", "**")
        # Comments go, as they need not be indented with the code.
        return "" if found["comment"] else found[0]

    return textwrap.dedent(_TEXT_OR_CODE.sub(plain, text))


def _written_report(text: str) -> str:
    chosen = None
    for found in _TEXT_OR_CODE.finditer(text):
        if comment := _REPORT.match(found[0]):
            line = text.count("\n", 0, found.start()) + 1
            report = _report(comment[1], line)
            if chosen not in (None, report):
                raise ModelError(f"the report is already `{chosen}`: keep just one", line)
            chosen = report
    return chosen or "mean"


def _report(name: str, line: int | None = None) -> str:
    report = name.strip().lower()
    if report not in REPORTS:
        raise ModelError(f"the report `{report}` is not one of {', '.join(REPORTS)}", line)
    return report


def _parse(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except SyntaxError as error:
        advice = (hint for slip, hint in _SLIPS.items() if re.search(slip, error.text or ""))
        raise ModelError(next(advice, error.msg.partition("; consider")[0]), error.lineno) from None
    except (RecursionError, MemoryError):
        raise ModelError("the model is nested too deeply: split it into steps") from None
    except ValueError:
        raise ModelError("the model holds characters that are not text") from None


def _check(node: ast.AST, line: int, depth: int, in_loop: bool) -> None:
    line = getattr(node, "lineno", line)
    if depth > MAX_DEPTH:
        raise ModelError(f"this is nested more than {MAX_DEPTH} deep: split it into steps", line)
    if fault := _fault(node, in_loop):
        raise ModelError(fault, line)
    for child in ast.iter_child_nodes(node):
        _check(child, line, depth + 1, in_loop or isinstance(node, ast.For | ast.While))


def _fault(node: ast.AST, in_loop: bool) -> str | None:
    if not isinstance(node, _ALLOWED):
        advice = (text for kinds, text in _ADVICE.items() if isinstance(node, kinds))
        return next(advice, "a model has only assignments, if, while, for, given and return")
    match node:
        case ast.Break() | ast.Continue() if not in_loop:
            return "break and continue belong inside a loop"
        case ast.For(orelse=[_, *_]) | ast.While(orelse=[_, *_]):
            return "a loop has no else: set a flag before break, and test it afterwards"
        case ast.For(target=target) | ast.comprehension(target=target):
            if not isinstance(target, ast.Name):
                return "a loop takes one name: write `for i in range(len(xs))` and index the lists"
        case ast.comprehension(is_async=1):
            return "leave out `async`"
        case ast.Expr(value=ast.Call(func=ast.Name(id="given"), args=args, keywords=keywords)):
            if len(args) != 1 or keywords:
                return "given takes one condition: join several with `and`"
        case ast.Expr(value=ast.Call(func=ast.Attribute())):
            return "lists have no methods: start with zeros(n) and write xs[i] = v"
        case ast.Expr(value=ast.Constant(value=str())):
            pass  # a docstring
        case ast.Expr():
            return "this value is not used: assign it, as in xs = shuffle(xs), or return it"
        case ast.Return(value=None):
            return "return needs a value"
        case ast.Constant(value=value) if not isinstance(value, int | float | str):
            return f"a model has numbers, True and False, but not {value!r}"
        case ast.Call(func=function) if not isinstance(function, ast.Name | ast.Attribute):
            return "only a function can be called: is a * missing?"
        case ast.keyword(arg=None):
            return "write each argument out instead of using **"
        case ast.Subscript(ctx=ast.Store(), value=items, slice=index):
            if not isinstance(items, ast.Name) or isinstance(index, ast.Slice):
                return "assign one item of a flat list at a time, as in xs[i] = v"
    return None


def _check_returns(returns: list[ast.Return], report: str) -> None:
    if not returns:
        raise ModelError("the model never returns: end it with `return` and the trial's outcome")
    for node in returns:
        count = len(node.value.elts) if isinstance(node.value, ast.Tuple) else 1
        if report in PAIRED_REPORTS and count != 2:
            raise ModelError(f"the report `{report}` needs two values: return x, y", node.lineno)
        if report not in PAIRED_REPORTS and count != 1:
            raise ModelError(
                f"the report `{report}` needs one value; for two, report one of "
                + ", ".join(PAIRED_REPORTS),
                node.lineno,
            )
