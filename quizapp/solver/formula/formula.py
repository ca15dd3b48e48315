"""Formulas: Python expressions, worked out exactly and never passed to `eval`."""

from collections.abc import Collection, Mapping

from quizapp.solver.formula.compiler import Compiler, Scope
from quizapp.solver.formula.names import unknown_name
from quizapp.solver.formula.syntax import Source, too_deep
from quizapp.solver.library.calls import checked_value
from quizapp.solver.library.functions import CONSTANTS
from quizapp.solver.numbers import Budget, FormulaError, Value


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
        self.variables = frozenset(compiler.variables)
        """The free names that are read as values, constants included."""
        self.names = self.variables | compiler.functions
        """All the free names, functions included."""

    def __repr__(self) -> str:
        return f"Formula({self.text!r})"

    def __reduce__(self) -> tuple[type["Formula"], tuple[str]]:
        return Formula, (self.text,)  # closures cannot be pickled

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
                return checked_value(self._code(scope))
        except RecursionError:
            raise FormulaError("lists are nested too deeply") from None
