"""Parameters that a question leaves as letters, and formulas shown as mathematics."""

from collections.abc import Mapping
from itertools import islice, product

from quizapp.bank.expression import Expression
from quizapp.bank.faults import Place, ProblemError, UnknownName
from quizapp.bank.parameters import ParameterSpace, Params, identity
from quizapp.bank.values import is_number
from quizapp.solver.formula.notation import NoNotation, as_mathematics
from quizapp.solver.numbers import Value
from quizapp.text.english import did_you_mean

# With fewer values of a symbol, a wrong formula can easily match at them all.
FEWEST_VALUES = 5
MAX_SYMBOLS = 6

_SMALLEST_POINTS = 20  # so that a counter-example is one that can be checked by hand
_SMALLEST_TRIED = 2_000


class Letters:
    """The symbols of one question. There may be none."""

    def __init__(self, space: ParameterSpace, symbols: tuple[str, ...] = ()) -> None:
        self.symbols = symbols
        self.dependent = set(symbols)  # the symbols, and the names worked out from them
        self._space = space
        self._definitions: dict[str, Expression] = {}
        for name, expression in space.lets.items():
            self.define(name, expression)

    def define(self, name: str, expression: Expression) -> None:
        self._definitions[name] = expression
        if self.dependent & expression.names:
            self.dependent.add(name)

    def in_text(self, expression: Expression, scope: Mapping[str, Value]) -> str | None:
        """A template in letters, or None if it is a word or does not depend on a symbol."""
        if self.dependent.isdisjoint(expression.names):
            return None
        if isinstance(expression.evaluate(scope), str):
            return None
        return self.as_mathematics(expression, scope)

    def as_mathematics(self, expression: Expression, scope: Mapping[str, Value]) -> str:
        # An irrational value is better shown by its definition than by its digits.
        expanded = {
            name: definition.formula
            for name, definition in self._definitions.items()
            if name in self.dependent or isinstance(scope.get(name), float)
        }
        hidden = {*expanded, *self.symbols}
        values = {name: value for name, value in scope.items() if name not in hidden}
        try:
            return as_mathematics(expression.formula, values, expanded)
        except NoNotation as error:
            cause = f"`{error.function}` cannot be shown as mathematics"
            remedy = "Write it out with arithmetic, comb, factorial, harmonic, sum or prod."
            raise expression.fault(cause, remedy) from None

    def points(self, params: Params, most: int) -> list[Params]:
        """Draws that differ from `params` only in the symbols: the smallest, then a spread."""
        space = self._space
        held = {name: param for name, param in params.items() if name not in self.symbols}
        side = round(_SMALLEST_TRIED ** (1 / len(self.symbols)))
        scales = [space.axis_of(symbol).smallest(side) for symbol in self.symbols]
        grid = sorted(product(*(range(len(scale)) for scale in scales)), key=sum)
        rising = (
            params
            | {
                name: p
                for scale, at in zip(scales, ranks, strict=True)
                for name, p in scale[at].items()
            }
            for ranks in grid
        )
        smallest = islice(filter(space.allows, rising), _SMALLEST_POINTS)
        spread = (params | drawn for drawn in space.sample(most, held))
        return list({identity(point): point for point in (*smallest, *spread)}.values())[:most]


def read_symbols(written: list[str], space: ParameterSpace, place: Place) -> tuple[str, ...]:
    symbols = tuple(dict.fromkeys(name.strip() for name in written))
    if len(symbols) > MAX_SYMBOLS:
        raise ProblemError(place, f"a question has at most {MAX_SYMBOLS} symbols", "Fix some.")
    for name in symbols:
        if name not in space.names:
            remedy = f"Give its range in `params`, such as `{name}: 1..12`."
            cause = f"the symbol `{name}` is not a parameter"
            raise UnknownName(place, cause, did_you_mean(name, space.parameters) or remedy)
        axes = [axis for axis in space.axes if axis.names == (name,)]
        if not (axes and is_number(axes[0][0][name].value)):
            cause = f"the symbol `{name}` must be a number in `params`"
            raise UnknownName(place, cause, "A value of `let` or `cases` cannot vary by itself.")
    return symbols


def check_enough_values(symbols: tuple[str, ...], points: list[Params], place: Place) -> None:
    for symbol in symbols:
        count = len({point[symbol].value for point in points})
        if count < FEWEST_VALUES:
            cause = f"`{symbol}` has too few values ({count}) to tell formulas apart"
            remedy = f"Give it {FEWEST_VALUES} or more that satisfy `where`. A dozen is better."
            raise ProblemError(place, cause, remedy)
