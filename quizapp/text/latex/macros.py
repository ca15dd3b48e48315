"""How a LaTeX macro binds to what is written next to it."""

from quizapp.text.latex import symbols

TWO_ARGUMENTS = symbols.FRACTIONS | symbols.BINOMIALS
ONE_ARGUMENT = {"sqrt", *symbols.ACCENTS, *symbols.TEXT, *symbols.UPRIGHT, *symbols.FONTS}


def is_factor(name: str) -> bool:
    r"""Whether a value beside it multiplies it or is its operand, as with `\pi` or `\log`."""
    if name in TWO_ARGUMENTS or name in symbols.FUNCTIONS or name in ("sqrt", "left"):
        return True
    return (symbols.symbol(name) or "").isalpha()
