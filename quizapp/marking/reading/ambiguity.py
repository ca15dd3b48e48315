"""Text with two readings, and the choice between them."""

from dataclasses import dataclass, field
from enum import Enum


class Ambiguity(Enum):
    """A way in which text can have a second reading. The value says how to remove it."""

    COMMA = "Use a point for decimals, and leave out thousands separators."
    POINT = "A point is read as a decimal point, so leave out thousands separators."
    MIXED = "Write a mixed number with +, and leave spaces out of long numbers."
    EXPONENT = "Write * before the constant e, or use 10^ for a power of ten."
    RECURRING = "Write * for a product, or a fraction for a recurring decimal."
    DIVISOR = "Put brackets round the whole of what you divide by."
    ARGUMENT = "Put brackets round the whole of what the function applies to."
    POWER = "Put brackets round the whole of the power."
    SCALED_FRACTION = "Put brackets round the part that the word or percent sign applies to."
    BASE_TEN = "Write ln, log2 or log10 to say which logarithm you mean."
    BASE_TWO = "Say which logarithm you mean: ln, log2 or log10."
    DENSITY = "Write Phi, with a capital, for the normal CDF, and write the density out."
    ASIDE = "Write * for a product, or = between two forms of one value."
    UNIT = "Give a plain number, in the units that the question asks for."
    DIRECTION = "Give a plain number, with a minus sign if it is negative."
    PERCENT_UNIT = "Give a plain number with no percent sign, in the units asked for."

    @property
    def advice(self) -> str:
        return f"That can be read in two ways. {self.value}"


@dataclass
class Conventions:
    """One pass over a line: where to take the second reading, and where there was one."""

    unusual: frozenset[Ambiguity] = frozenset()
    met: dict[Ambiguity, int] = field(default_factory=dict)

    def other(self, ambiguity: Ambiguity, position: int) -> bool:
        """Note an ambiguity, and say whether this pass takes its second reading."""
        self.met.setdefault(ambiguity, position)
        return ambiguity in self.unusual
