"""Amounts of money, as they are shown."""

from fractions import Fraction


def amount(value: Fraction | float) -> str:
    """To the hundredth, without trailing zeros: `1,250`, `10.5` or `−0.33`."""
    text = f"{float(round(Fraction(value), 2)):,.2f}".rstrip("0").rstrip(".")
    return text.replace("-", "−")


def signed(value: Fraction | float) -> str:
    return "+" * (round(Fraction(value), 2) > 0) + amount(value)
