"""The values that formulas work with, and the faults that they can meet."""

from fractions import Fraction
from typing import Self

Number = int | Fraction | float
Value = Number | bool | str | tuple["Value", ...]

MAX_DIGITS = 10_000


class FormulaError(ValueError):
    """A formula cannot be read or has no value. The message is fit for a user."""

    function: str | None = None

    def within(self, function: str) -> Self:
        """This fault, with a message that names the innermost function it arose in."""
        if self.function is None:
            self.function, self.args = function, (f"{function}: {self}",)
        return self


class TooLarge(FormulaError):
    """There may be a value, but working it out would pass a limit on size or work."""


class TooManyDigits(TooLarge):
    def __init__(self, message: str = f"a step has more than {MAX_DIGITS:,} digits") -> None:
        super().__init__(message)


class FloatOverflow(TooLarge):
    def __init__(
        self, message: str = "a step that is not rational is too large (over 1e308)"
    ) -> None:
        super().__init__(message)


def as_number(value: object) -> Number:
    """Return the value if it is a number, counting True as 1."""
    if isinstance(value, int):
        return int(value)
    if isinstance(value, (float, Fraction)):
        return value
    found = f"the word {value[:40]!r}" if isinstance(value, str) else "a list"
    raise FormulaError(f"expected a number but found {found}")
