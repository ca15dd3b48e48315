"""A model's text, parsed and held to the syntax of the language."""

import ast
import re
import textwrap
import warnings
from contextlib import nullcontext
from decimal import Decimal
from fractions import Fraction

from quizapp.model.errors import EXCLUSIVE_OR, ModelError
from quizapp.model.language import CONSTANTS
from quizapp.model.limits import MAX_SOURCE
from quizapp.model.reports import GOALS, REPORTS
from quizapp.model.syntax.imports import Imports, may_import
from quizapp.model.syntax.nodes import Census, all_nodes
from quizapp.model.syntax.rules import check_returns, checked_nodes
from quizapp.model.syntax.sugar import Sugar, mark_carets, needs_rewriting
from quizapp.text.signs import as_typed

_SETTINGS = {"report": REPORTS, "goal": GOALS}  # the first value of each is its default
_SETTING = re.compile(r"#+\s*(report|goal)\s*[:=]([^#]*)", re.IGNORECASE)
_ONE_PLAYER = "; games for two players cannot be solved"
_TEXT_OR_CODE = re.compile(
    r"""(?P<comment>#.*)|("{3}|'{3})(?s:.*?)\2|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
    r"""|(?P<code>[^#"']+)"""
)
_WARNED = re.compile(r"\\|[\d.][^\W\d]")  # Python's parser warns only of an escape, or of `1if`

# Python calls each of these just "invalid syntax".
_SLIPS = {
    r"\blambda\b(?![\w\s,]*:)": "`lambda` is a reserved word: use another name, such as `rate`",
    r"\d%\s*([),:\]]|$)": "% gives a remainder: write a percentage as a decimal, such as 0.05",
    r"^\s*```": "remove the ``` lines around the model",
}


class Model:
    """A model whose syntax is sound. `report` and `goal` override such lines in the source."""

    def __init__(self, source: str, report: str | None = None, goal: str | None = None) -> None:
        if len(source) > MAX_SOURCE:
            raise ModelError(f"a model may have at most {MAX_SOURCE:,} characters")
        self.source = source
        self.suffix = ""  # such as `[0]`, where `syntax` applies that to what `source` returns
        written = source.replace("\r\n", "\n").replace("\r", "\n")
        self.report = _setting("report", report, written)
        self._text = text = _as_python(written)
        self.syntax = _parse(text)
        census = Census(nodes := checked_nodes(self.syntax))
        check_returns(self.syntax, census, self.report)
        _make_decimals_exact(census.of(ast.Constant), text)
        if ast.UAdd in census:
            mark_carets(census)
            census = Census(nodes := all_nodes(self.syntax))
        if needs_rewriting(census):  # most models do not, and a bank has hundreds
            if may_import(census):
                Imports(census).visit(self.syntax)
            Sugar(self.syntax).visit(self.syntax)
            census = Census(nodes := all_nodes(ast.fix_missing_locations(self.syntax)))
        self.nodes, self.census = nodes, census
        called = {call.func for call in census.of(ast.Call)}
        self.assigned = frozenset(census.bound_names)
        self.mentioned = frozenset([name.id for name in census.of(ast.Name) if name not in called])
        own = {function.name for function in census.of(ast.FunctionDef)}
        self.calls_decide = "decide" in {getattr(function, "id", "") for function in called} - own
        # In a model that does not decide, `# goal: reach 20` is an ordinary comment.
        self.goal = _setting("goal", goal, written if self.calls_decide else "")
        # The parameters that the model needs.
        self.names = self.mentioned - self.assigned - CONSTANTS.keys()

    def as_written(self, node: ast.expr) -> str:
        text = ast.get_source_segment(self._text, node) or ""
        return " ".join(text.replace("**+", "^").split())

    def line_overwriting(self, name: str) -> int | None:
        """The line that sets `name` before anything has read it, so that a parameter is lost."""
        for statement in self.syntax.body:
            words = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
            if uses := {type(word.ctx) for word in words if word.id == name}:
                is_lost = isinstance(statement, ast.Assign) and uses == {ast.Store}
                return statement.lineno if is_lost else None
        return None


def _make_decimals_exact(constants: list[ast.Constant], text: str) -> None:
    """From how each was written, since 0.1 is one tenth and not the float nearest to it."""
    lines = text.encode().split(b"\n")
    for node in constants:
        if type(node.value) is float:
            written = lines[node.lineno - 1][node.col_offset : node.end_col_offset]
            node.value = _decimal(written.decode(errors="replace"), node.lineno)  # type: ignore[assignment]


def _decimal(text: str, line: int) -> Fraction:
    try:
        if len(text) <= 400 and abs(int(text.lower().partition("e")[2] or 0)) <= 300:
            return Fraction(*Decimal(text).as_integer_ratio())  # thrice as fast as from the text
    except (ValueError, ArithmeticError):
        raise ModelError("move this decimal out of the f-string", line) from None
    raise ModelError("a number may have at most 400 digits and an exponent of 300", line)


def _as_python(text: str) -> str:
    def plain(found: re.Match[str]) -> str:
        if found["code"]:
            code = as_typed(found[0])
            if "^=" in code:
                line = text.count("\n", 0, found.start()) + code.count("\n", 0, code.index("^="))
                raise ModelError(EXCLUSIVE_OR, line + 1)
            # Replaced before parsing, so that ^ binds as tightly as **. The + marks it for `sugar`.
            return code.replace("^", "**+")
        # Comments go, as they need not be indented with the code.
        return "" if found["comment"] else found[0]

    is_plain = text.isascii() and "#" not in text and "^" not in text
    return textwrap.dedent(text if is_plain else _TEXT_OR_CODE.sub(plain, text))


def _setting(key: str, given: str | None, text: str) -> str:
    """The value that was given, or else that of a `# key:` comment, or else the default."""
    if given is not None:
        return _allowed(key, given)
    chosen = None
    for found in _TEXT_OR_CODE.finditer(text) if "#" in text else ():
        comment = _SETTING.match(found[0])
        if comment and comment[1].lower() == key:
            line = text.count("\n", 0, found.start()) + 1
            value = _allowed(key, comment[2], line)
            if chosen not in (None, value):
                advice = _ONE_PLAYER if key == "goal" else ""
                raise ModelError(f"the {key} is already `{chosen}`: keep just one{advice}", line)
            chosen = value
    return chosen or _SETTINGS[key][0]


def _allowed(key: str, written: str, line: int | None = None) -> str:
    value = written.strip().lower()
    if value not in _SETTINGS[key]:
        advice = _ONE_PLAYER if key == "goal" and "min" in value and "max" in value else ""
        allowed = ", ".join(_SETTINGS[key])
        raise ModelError(f"the {key} `{value}` is not one of {allowed}{advice}", line)
    return value


def _parse(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore") if _WARNED.search(text) else nullcontext():
            return ast.parse(text)
    except SyntaxError as error:
        advice = (hint for slip, hint in _SLIPS.items() if re.search(slip, error.text or ""))
        raise ModelError(next(advice, error.msg.partition("; consider")[0]), error.lineno) from None
    except (RecursionError, MemoryError):
        raise ModelError("the model is nested too deeply: split it into steps") from None
    except ValueError:
        raise ModelError("the model holds characters that are not text") from None
