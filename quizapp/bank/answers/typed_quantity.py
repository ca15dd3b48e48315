"""A formula in symbols that is written as a learner would type it, such as `n(n+1)/2`."""

from collections.abc import Mapping
from contextlib import suppress

from quizapp.bank.faults import Place, ProblemError
from quizapp.bank.values import Quantity, as_number
from quizapp.marking.reading.reader import Unreadable, read_formula
from quizapp.solver.numbers import FormulaError, Number, Value
from quizapp.solver.tolerance import same_number


class TypedQuantity(Quantity):
    def __init__(self, text: str, place: Place, symbols: tuple[str, ...], unit: str) -> None:
        """Raises Unreadable."""
        self._text, self._place, self._unit = text.strip(), place, unit
        self.expression = None
        self.names = frozenset(symbols)
        self.echo = read_formula(self._text, symbols, unit).echo

    def evaluate(self, scope: Mapping[str, Value]) -> Number:
        point = {name: as_number(scope[name], self._place) for name in self.names}
        # It is read afresh, since all the evaluations of one reading share a limit on work.
        formula = read_formula(self._text, self.names, self._unit)
        try:
            value = formula.at(point)
        except (FormulaError, Unreadable) as error:
            remedy = "Mend the formula, or rule that draw out in `where`."
            raise ProblemError(self._place, str(error), remedy) from None
        for ambiguity, other in formula.others():
            with suppress(FormulaError, Unreadable):
                if not same_number(other.at(point), value):
                    raise ProblemError(self._place, "this has two readings", ambiguity.advice)
        return value
