"""What an answer is marked against."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from quizapp.solver.numbers import Number

_TOLERANCE = re.compile(r"\s*((?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:[eE][-+]?\d{1,2})?)\s*(%?)\s*")


@dataclass(frozen=True)
class Tolerance:
    """How far from the key an answer may be: a share of the key, or a fixed amount."""

    amount: Fraction
    relative: bool

    @classmethod
    def parse(cls, text: str) -> "Tolerance":
        """Read `2%` or `0.01`. Raises ValueError for anything else."""
        match = _TOLERANCE.fullmatch(text)
        if not match or not Fraction(match[1]):
            raise ValueError(f"a tolerance is a positive number such as 0.01 or 2%, not {text!r}")
        relative = bool(match[2])
        return cls(Fraction(match[1]) / (100 if relative else 1), relative)

    def around(self, key: Number) -> Fraction:
        """The distance allowed on either side of `key`."""
        return self.amount * abs(Fraction(key)) if self.relative else self.amount

    def __str__(self) -> str:
        shown = self.amount * 100 if self.relative else self.amount
        return f"{Decimal(shown.numerator) / shown.denominator:f}{'%' if self.relative else ''}"


@dataclass(frozen=True)
class Trap:
    """A tempting wrong answer. Its `name` is the same in every variant of the problem."""

    value: Number
    why: str
    name: str
    is_named: bool = True  # if not, `name` is made from `why`, only to count repeats


@dataclass(frozen=True)
class Key:
    """The right answer to one variant. `kind` is number, probability or count."""

    value: Number
    kind: str
    tolerance: Tolerance | None = None
    traps: tuple[Trap, ...] = ()
    unit: str = ""  # what the value is measured in, such as `minutes` or `users per arm`
    question: str = ""  # so that an answer's words can be checked against it
