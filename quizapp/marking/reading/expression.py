"""An answer as a tree that is parsed once and evaluated at many points, within a work limit."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count, pairwise

from quizapp.marking.reading.operations import function_named
from quizapp.solver.library.domains import integer, whole
from quizapp.solver.numbers import FormulaError, Number, divide, subtract, to_float

MAX_STEPS = 15_000  # for series and formulas. A step is one operation on small whole numbers

_FRACTION_STEPS = 3
_IRRATIONAL_STEPS = 8
_COMB_STEPS = 16  # a large binomial coefficient is much the slowest step for its length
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


class TooMuchWork(FormulaError):
    def __init__(self) -> None:
        super().__init__("it takes too many steps. Give a closed form")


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
    """Evaluates expressions. All its work counts towards MAX_STEPS, and then raises TooMuchWork."""

    def __init__(self) -> None:
        self.steps = 0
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
        if self.steps > MAX_STEPS:
            raise TooMuchWork
        if name == "H":
            return self._series(_HARMONIC, {"n": whole(operands[0], "n")})
        self.steps += 1 + _cost(operands[0])
        result = function_named(name)(*operands)
        self.steps += _cost(result) * (_COMB_STEPS if name == "C" and result > 1e99 else 1)
        return result

    def _series(self, series: Series, point: Point) -> Number:
        first = integer(self.value(series.first, point), "a limit of a series")
        if series.last is None:
            return self._infinite(series, first, point)
        length = max(integer(self.value(series.last, point), "a limit of a series") - first + 1, 0)
        others = sorted(letters_in(series.term) - {series.index})
        key = (series, first, *(point[name] for name in others))
        partials = self._partials.setdefault(key, [int(series.sign == "*")])
        self.steps += _FRACTION_STEPS * 2
        if self.steps + length - len(partials) > MAX_STEPS:
            raise TooMuchWork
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
            self.steps += _FRACTION_STEPS
            if self.steps > MAX_STEPS:
                raise TooMuchWork
        return total


def _common_ratio(terms: list[Number]) -> Number | None:
    if not all(terms):
        return None
    ratios = {divide(after, before) for before, after in pairwise(terms)}
    return ratios.pop() if len(ratios) == 1 else None


def _cost(value: Number) -> int:
    """The steps that making or reading a value takes, beyond the first."""
    if isinstance(value, float):
        return _IRRATIONAL_STEPS
    if isinstance(value, int):
        bits = value.bit_length()
        return (bits >> 9) + (bits * bits >> 21)
    bits = value.numerator.bit_length() + value.denominator.bit_length()
    return 1 + (bits >> 9) + (bits * bits >> 21)
