"""An answer as a tree that is parsed once and evaluated at many points, within a work limit."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count, pairwise

from quizapp.marking.reading.operations import function_named
from quizapp.solver.budget import Budget, spend
from quizapp.solver.library.domains import integer, whole
from quizapp.solver.numbers import FormulaError, Number, divide, subtract, to_float

# For all the readings of one answer, at all its points. A step is about a microsecond.
MAX_STEPS = 30_000

_OPERATION_STEPS = 3  # beyond what the solver charges for the arithmetic itself
_IRRATIONAL_STEPS = 9
_SERIES_STEPS = 20
_TERMS_TO_JUDGE_BY = 8  # how many terms of an infinite series show that it is geometric, or done
_NEGLIGIBLE = 1e-17

Point = Mapping[str, Number]


@dataclass(frozen=True, slots=True)
class Letter:
    name: str


@dataclass(frozen=True, slots=True)
class Operation:
    name: str
    operands: tuple["Expression", ...]
    known: Number | None = field(default=None, compare=False)  # its value, if it has no letters


@dataclass(frozen=True, slots=True)
class Series:
    """The sum (+) or product (*) of `term`, as `index` runs from `first` to `last` or for ever."""

    sign: str
    index: str
    first: "Expression"
    last: "Expression | None"
    term: "Expression"


Expression = Number | Letter | Operation | Series

_HARMONIC = Series("+", "k", 1, Letter("n"), Operation("/", (1, Letter("k"))))


def operation(name: str, *operands: Expression) -> Operation:
    return Operation(name, operands)


def constant(expression: Expression) -> Number | None:
    """The value, if it is already known."""
    if isinstance(expression, Operation):
        return expression.known
    return None if isinstance(expression, Letter | Series) else expression


def letters_in(expression: Expression | None) -> frozenset[str]:
    """The free letters, which leaves out the index of a series."""
    match expression:
        case Letter(name):
            return frozenset({name})
        case Operation(_, operands, None):
            return frozenset().union(*map(letters_in, operands))
        case Series(_, index, first, last, term):
            return letters_in(first) | letters_in(last) | (letters_in(term) - {index})
    return frozenset()


class Calculator:
    """Evaluates expressions. Work done under its `budget` raises TooLarge after MAX_STEPS."""

    def __init__(self) -> None:
        self.budget = Budget(MAX_STEPS)
        # Partial sums, so that a series to n = 60 goes on from where n = 59 stopped.
        self._partials: dict[object, list[Number]] = {}

    def value(self, expression: Expression, point: Point) -> Number:
        # This runs once a step, and `match` on classes would double its time.
        if isinstance(expression, Operation):
            if expression.known is not None:
                return expression.known
            operands = [self.value(operand, point) for operand in expression.operands]
            return self._apply(expression.name, *operands)
        if isinstance(expression, Letter):
            return point[expression.name]
        return self._series(expression, point) if isinstance(expression, Series) else expression

    def _apply(self, name: str, *operands: Number) -> Number:
        if name == "H":
            return self._series(_HARMONIC, {"n": whole(operands[0], "n")})
        result = function_named(name)(*operands)
        spend(_IRRATIONAL_STEPS if isinstance(result, float) else _OPERATION_STEPS)
        return result

    def _series(self, series: Series, point: Point) -> Number:
        first = integer(self.value(series.first, point), "a limit of a series")
        if series.last is None:
            return self._infinite(series, first, point)
        length = max(integer(self.value(series.last, point), "a limit of a series") - first + 1, 0)
        others = sorted(letters_in(series.term) - {series.index})
        key = (series, first, *(point[name] for name in others))
        partials = self._partials.setdefault(key, [int(series.sign == "*")])
        spend(_SERIES_STEPS)
        while len(partials) <= length:
            term = self.value(series.term, {**point, series.index: first + len(partials) - 1})
            partials.append(self._apply(series.sign, partials[-1], term))
        return partials[length]

    def _infinite(self, series: Series, first: int, point: Point) -> Number:
        """A geometric series exactly, and any other by adding terms until they no longer count."""
        if series.sign == "*":
            raise FormulaError("a product needs its last term")
        terms: list[Number] = []
        total, negligible = 0.0, 0
        indexes = count(first)
        while negligible < _TERMS_TO_JUDGE_BY:
            terms.append(self.value(series.term, {**point, series.index: next(indexes)}))
            if len(terms) == _TERMS_TO_JUDGE_BY and (ratio := _common_ratio(terms)) is not None:
                if not -1 < ratio < 1:
                    raise FormulaError("the series does not converge")
                return divide(terms[0], subtract(1, ratio))
            term = float(to_float(terms[-1]))
            total += term
            negligible = negligible + 1 if abs(term) < _NEGLIGIBLE * abs(total) else 0
            spend(_OPERATION_STEPS)
        return total


def _common_ratio(terms: list[Number]) -> Number | None:
    if not all(terms):
        return None
    ratios = {divide(after, before) for before, after in pairwise(terms)}
    return ratios.pop() if len(ratios) == 1 else None
