"""A float that remembers how it was made, so that more digits can be worked out on demand."""

from fractions import Fraction
from typing import Any, Literal

from quizapp.solver.values import MAX_DIGITS, Number, TooManyDigits

# Each has a rule in `balls`, and most have a faster one in `estimates`.
Operation = Literal[
    "pi",
    "+",
    "*",
    "/",
    "^",
    "exp",
    "log",
    "log1p",
    "sin",
    "cos",
    "atan",
    "log_gamma",
    "normal_density",
    "normal_tail",
    "normal_tail_inverse",
    "gamma_lower",
    "gamma_upper",
    "gamma_inverse",
    "beta_lower",
    "beta_inverse",
]

_LEAST_EXPONENT = -MAX_DIGITS * 10 // 3  # of 2


class Computable(float):
    """`operation(*arguments)`, rounded. It is never zero, and its sign and 12 digits are right.

    Only the functions of `numbers` keep the recipe. Python's own operators give a plain float,
    which is all that a model's continuous draws give too.
    """

    __slots__ = ("arguments", "ball", "error", "operation", "precision", "square", "tiny")

    error: float  # a bound, relative to the value
    operation: Operation
    arguments: tuple[Number, ...]
    square: int | Fraction | None  # of a square root, so that sqrt(2)^2 is exactly 2
    # The mantissa and power of 2 of a value too near 0 for a float, which holds just its sign.
    tiny: tuple[int, int] | None
    ball: Any  # the most precise enclosure so far, made with `precision` bits
    precision: int

    def __new__(
        cls,
        value: float,
        error: float,
        operation: Operation,
        arguments: tuple[Number, ...],
        square: int | Fraction | None = None,
        tiny: tuple[int, int] | None = None,
    ) -> "Computable":
        number = float.__new__(cls, value)
        number.error, number.operation, number.arguments = error, operation, arguments
        number.square, number.tiny, number.precision = square, tiny, 0
        return number

    def __reduce__(self) -> tuple[type["Computable"], tuple[Any, ...]]:
        recipe = self.operation, self.arguments
        return Computable, (float(self), self.error, *recipe, self.square, self.tiny)

    def __neg__(self) -> "Computable":
        opposite, (offset, rest) = self._times_minus_one(), self.split()
        if offset and type(rest) is Computable:
            opposite.operation, opposite.arguments = "+", (-offset, rest._times_minus_one())
        return opposite

    def _times_minus_one(self) -> "Computable":
        tiny = self.tiny and (-self.tiny[0], self.tiny[1])
        return Computable(-float(self), self.error, "*", (-1, self), self.square, tiny)

    def __abs__(self) -> "Computable":
        return -self if self < 0 else self

    def split(self) -> tuple[Number, Number]:
        """Its rational term, or else 0, and the rest: Phi(9) is 1 and -1.1e-19."""
        if self.operation == "+" and not isinstance(self.arguments[0], float):
            return self.arguments[0], self.arguments[1]
        return 0, self

    def as_integer_ratio(self) -> tuple[int, int]:
        """What `Fraction(x)` reads. Raises TooManyDigits for a number too near 0 to write out."""
        if not self.tiny:
            return float.as_integer_ratio(self)
        mantissa, exponent = self.tiny
        if exponent + mantissa.bit_length() < _LEAST_EXPONENT:
            raise TooManyDigits(f"the result is so near 0 that it has over {MAX_DIGITS:,} digits")
        return mantissa, 1 << -exponent
