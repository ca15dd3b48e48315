"""A formula that knows its place in a problem, so that its faults can be traced to a line."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from quizapp.bank.faults import Place, ProblemError, UnknownName
from quizapp.solver.formula.formula import Formula
from quizapp.solver.numbers import FormulaError, Value

# Cached, since most formulas, such as `answer` and `1/2`, are written many times in a bank.
compiled = lru_cache(maxsize=1024)(Formula)


class Expression:
    def __init__(self, text: str, place: Place, known: Collection[str], offset: int = 0) -> None:
        self.place = place
        self.offset = offset
        try:
            self.formula = compiled(text)
        except FormulaError as error:
            raise self.fault(str(error), "Write it as in Python, such as 1 - (5/6)^n.") from None
        try:
            self.formula.check_names(known)
        except FormulaError as error:
            remedy = "A name comes from `params`, `cases` or an earlier line of `let`."
            raise UnknownName(place, str(error), remedy, offset) from None
        self.names = self.formula.variables

    def evaluate(self, scope: Mapping[str, Value]) -> Value:
        try:
            return self.formula.evaluate(scope)
        except FormulaError as error:
            remedy = "Mend the formula, or rule that draw out in `where`."
            raise self.fault(str(error), remedy) from None

    def holds(self, scope: Mapping[str, Value]) -> bool:
        value = self.evaluate(scope)
        if not isinstance(value, bool):
            raise self.fault("this should be true or false", "Write a comparison, such as a < b.")
        return value

    def fault(self, message: str, remedy: str = "") -> ProblemError:
        return ProblemError(self.place, message, remedy, self.offset)
