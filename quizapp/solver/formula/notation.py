"""A formula printed as mathematics, such as n Hₙ or 1 − (5/6)^n, with some names as letters."""

import ast
import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial, reduce

from quizapp.solver.formula import typesetting as write
from quizapp.solver.formula.closed_forms import CLOSED_FORMS
from quizapp.solver.formula.compiler import Compiler
from quizapp.solver.formula.formula import Formula
from quizapp.solver.formula.syntax import Source
from quizapp.solver.formula.typesetting import Piece
from quizapp.solver.library.functions import CONSTANTS, FUNCTIONS
from quizapp.solver.numbers import Budget, FormulaError, Value

MAX_LENGTH = 300
_MOST_TERMS = 4  # of a sum that is written out term by term
_SPARE_LETTERS = "kjimrst"

_OPERATORS: dict[type[ast.operator], Callable[[Piece, Piece], Piece]] = {
    ast.Add: write.plus,
    ast.Sub: write.minus,
    ast.Mult: write.times,
    ast.Div: write.over,
    ast.Pow: write.raised,
    ast.FloorDiv: lambda a, b: write.enclosed("⌊⌋", write.over(a, b)),
}
_SERIES = {"sum": ("Σ", write.plus, 0), "prod": ("Π", write.times, 1)}
_LOGS = {2: "log₂", 10: "log₁₀"}


def _log(x: Piece, base: Piece) -> Piece:
    if base.number in _LOGS:
        return write.called(_LOGS[int(base.number)], x)
    return write.over(write.called("ln", x), write.called("ln", base))


# By a function's name and its number of arguments.
_SIGNS: dict[tuple[str, int], Callable[..., Piece]] = {
    ("comb", 2): partial(write.called, "C"),
    ("perm", 2): partial(write.called, "P"),
    ("perm", 1): write.factorial,
    ("factorial", 1): write.factorial,
    ("harmonic", 1): write.harmonic,
    ("sqrt", 1): write.root,
    ("exp", 1): partial(write.raised, Piece("e")),
    ("log", 2): _log,
    ("Phi", 1): partial(write.called, "Φ"),
    ("floor", 1): partial(write.enclosed, "⌊⌋"),
    ("ceil", 1): partial(write.enclosed, "⌈⌉"),
    **{(name, 1): partial(write.called, name) for name in ("abs", "ln", "sin", "cos", "tan")},
    **{(f"a{name}", 1): partial(write.called, f"arc{name}") for name in ("sin", "cos", "tan")},
    **{(name, n): partial(write.called, name) for name in ("min", "max") for n in (2, 3)},
}


class NoNotation(FormulaError):
    """A part of the formula cannot be printed. `function` is its name, or else its text."""

    def __init__(self, function: str) -> None:
        super().__init__(f"`{function}` has no usual notation in mathematics")
        self.function: str = function


def as_mathematics(
    formula: Formula, values: Mapping[str, Value], definitions: Mapping[str, Formula] | None = None
) -> str:
    """Raises NoNotation. `definitions` are expanded, `values` put in, and other names kept.

    A definition may use those before it. Whatever comes to a short number is shown as that.
    """
    definitions = definitions or {}
    known = {name: value for name, value in values.items() if name not in definitions}
    used = formula.variables.union(*(each.variables for each in definitions.values()))
    printer = _Printer(formula.source, known, {}, used - values.keys() - definitions.keys())
    for name, definition in definitions.items():
        inner, tree = replace(printer, source=definition.source), definition.source.tree
        printer = printer.with_name(name, inner.value(tree), partial(inner.piece, tree))
    return printer.piece(formula.source.tree).text


def _is_short(x: int | Fraction, node: ast.expr) -> bool:
    """Whether the number reads better than the node that it is the value of."""
    if x.denominator == 1:
        return -10_000 < x < 10_000
    text = write.number(max(x, -x)).text
    if "/" not in text:
        return len(text) <= 6
    # 1.96/3 is not 49/75 to anyone.
    constants = (part.value for part in ast.walk(node) if isinstance(part, ast.Constant))
    return len(text) <= 5 and (x.denominator < 10 or float not in map(type, constants))


@cache
def _closed_form(name: str) -> Source:
    return Source(CLOSED_FORMS[name])


@dataclass(frozen=True)
class _Printer:
    source: Source
    values: Mapping[str, Value]
    pieces: Mapping[str, Callable[[], Piece]]  # how names are written; only those in use are
    letters: frozenset[str]  # taken, so that no series may run over them

    def with_name(self, name: str, value: Value | None, piece: Callable[[], Piece]) -> "_Printer":
        values = {key: known for key, known in self.values.items() if key != name}
        values |= {} if value is None else {name: value}
        return replace(self, values=values, pieces={**self.pieces, name: cache(piece)})

    def value(self, node: ast.expr) -> Value | None:
        """None if it depends on a letter, or cannot be worked out."""
        compiler = Compiler(self.source)
        code = compiler.compile(node, {})
        if compiler.variables <= self.values.keys() | (CONSTANTS.keys() - self.pieces.keys()):
            with suppress(FormulaError), Budget():
                found: Value = code(dict(self.values.items()))
                return found
        return None

    def piece(self, node: ast.expr) -> Piece:
        value = self.value(node)
        if not isinstance(value, int | Fraction):
            return self._written_out(node)
        if not _is_short(value, node):
            with suppress(NoNotation):
                return self._written_out(node)
        return self._fitting(write.number(value + 0), node)

    def _written_out(self, node: ast.expr) -> Piece:
        return self._fitting(self._translate(node), node)

    def _fitting(self, piece: Piece, node: ast.expr) -> Piece:
        if len(piece.text) > MAX_LENGTH:
            raise self._refusal(node)
        return piece

    def _refusal(self, node: ast.expr) -> NoNotation:
        return NoNotation(self.source.spelling(node)[:40])

    def _translate(self, node: ast.expr) -> Piece:
        match node:
            case ast.Name():
                name = self.source.spelling(node)
                if name in self.pieces:
                    return self.pieces[name]()
                if name not in self.values:
                    return Piece("π" if name == "pi" else name)
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)](self.piece(left), self.piece(right))
            case ast.UnaryOp(ast.USub(), operand):
                return write.minus(write.number(0), self.piece(operand))
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.piece(operand)
            case ast.IfExp(test, then, otherwise) if (holds := self.value(test)) is not None:
                return self.piece(then if holds else otherwise)
            case ast.Call(ast.Name(name), [ast.GeneratorExp() | ast.ListComp() as loop]):
                if name in _SERIES and len(loop.generators) == 1:
                    return self._series(name, loop.elt, loop.generators[0])
                raise NoNotation(name)
            case ast.Call(ast.Name(name), args, keywords):
                if not keywords and (sign := _SIGNS.get((name, len(args)))):
                    return sign(*map(self.piece, args))
                return self._in_closed_form(name, node)
        raise self._refusal(node)

    def _in_closed_form(self, name: str, call: ast.Call) -> Piece:
        if name not in CLOSED_FORMS:
            raise NoNotation(name)
        source, signature = _closed_form(name), inspect.signature(FUNCTIONS[name].meaning)
        try:
            given = signature.bind(*call.args, **{str(k.arg): k.value for k in call.keywords})
        except TypeError:
            raise NoNotation(name) from None
        read = {node.id for node in ast.walk(source.tree) if isinstance(node, ast.Name)}
        if not given.arguments.keys() <= read:  # an optional argument that the form leaves out
            raise NoNotation(name)
        defaults = {key: parameter.default for key, parameter in signature.parameters.items()}
        inner = _Printer(source, defaults, {}, self.letters)
        for key, argument in given.arguments.items():
            inner = inner.with_name(key, self.value(argument), partial(self.piece, argument))
        return inner.piece(source.tree)

    def _series(self, name: str, term: ast.expr, loop: ast.comprehension) -> Piece:
        sign, combine, empty = _SERIES[name]
        if loop.ifs or not isinstance(loop.target, ast.Name):
            raise NoNotation(name)
        index, items = self.source.spelling(loop.target), self.value(loop.iter)
        if isinstance(items, tuple) and len(items) <= _MOST_TERMS:
            pieces = {key: piece for key, piece in self.pieces.items() if key != index}
            rounds = (replace(self, values={**self.values, index: x}, pieces=pieces) for x in items)
            return reduce(combine, (each.piece(term) for each in rounds), write.number(empty))
        match loop.iter:
            case ast.Call(ast.Name("range"), [*start, stop], []) if len(start) <= 1:
                first = self.piece(start[0]) if start else write.number(0)
                last = write.minus(self.piece(stop), write.number(1))
            case _:
                raise NoNotation(name)
        spare = (letter for letter in (index, *_SPARE_LETTERS) if letter not in self.letters)
        if (letter := next(spare, None)) is None:
            raise NoNotation(name)
        inner = replace(self, letters=self.letters | {letter})
        body = inner.with_name(index, None, partial(Piece, letter)).piece(term)
        return write.series(sign, letter, first, last, body)
