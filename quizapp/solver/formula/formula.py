"""Formulas: Python expressions, worked out exactly and never passed to `eval`."""

from collections.abc import Collection, Mapping

from quizapp.solver.formula.compiler import Compiler, Scope
from quizapp.solver.formula.names import unknown_name
from quizapp.solver.formula.syntax import Source, too_deep
from quizapp.solver.library.function import checked_value
from quizapp.solver.library.functions import CONSTANTS
from quizapp.solver.numbers import Budget, FormulaError, Number, Value, checked


class Formula:
    """An expression, checked and compiled once, to be evaluated for many variants."""

    def __init__(self, text: str) -> None:
        source = Source(text)
        compiler = Compiler(source)
        try:
            self._code = compiler.compile(source.tree, {})
        except RecursionError:
            raise too_deep() from None
        self.text = text
        self.source = source
        self.variables = frozenset(compiler.variables)
        """The free names that are read as values, constants included."""

    def __repr__(self) -> str:
        return f"Formula({self.text!r})"

    def check_names(self, given: Collection[str]) -> None:
        """Raise FormulaError if any branch reads a name that is neither given nor a constant."""
        for name in sorted(self.variables):
            if name not in given and name not in CONSTANTS:
                raise unknown_name(name, given)

    def evaluate(self, names: Mapping[str, Value]) -> Value:
        """The formula's value. A name given here shadows a constant or an uncalled function."""
        scope: Scope = {}
        scope.update(names.items())
        try:
            with Budget():
                return checked_value(self._code(scope), _showable)
        except RecursionError:
            raise FormulaError("lists are nested too deeply") from None


def _showable(x: Number) -> Number:
    """A step may be as near 0 as it likes, but a result must fit in the limit on digits."""
    x.as_integer_ratio()
    return checked(x)
