"""The signs that arrive in pasted text, and what a keyboard would have typed for each.

Formulas, models and typed answers all read this one table.
"""

import re

SUPERSCRIPT_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
SUBSCRIPT_DIGITS = "₀₁₂₃₄₅₆₇₈₉"
FROM_SCRIPTS = str.maketrans(SUPERSCRIPT_DIGITS + "⁺⁻" + SUBSCRIPT_DIGITS, "0123456789+-0123456789")

PASTED_FOR = {
    "-": "−–—‐‑‒﹣",
    "*": "×·⋅∙•∗✕",
    "/": "÷∕⁄",
    "^": "ˆ",
    "<=": "≤⩽",
    ">=": "≥⩾",
    "!=": "≠",
    " ": "\xa0\u2009\u202f\u200b\ufeff",
}
TYPED_FOR = {pasted: typed for typed, signs in PASTED_FOR.items() for pasted in signs}

# A power of a superscript, as in 2³^2, is left alone: as 2^(3)^2 it would group the wrong way.
_PASTED = re.compile(
    rf"(?P<exponent>[⁺⁻]?[{SUPERSCRIPT_DIGITS}]++(?!\s*(?:[\^ˆ]|\*\*)))|[{''.join(TYPED_FOR)}]"
)
_HYPHEN_AS_MINUS = re.compile(r"(?<![\w)-])-(?= ?\.?\d)")


def as_typed(code: str) -> str:
    """The code with each pasted sign replaced by its keyboard form: `3² × 2` is `3**(2) * 2`."""

    def typed(found: re.Match[str]) -> str:
        sign = found[0]
        return f"**({sign.translate(FROM_SCRIPTS)})" if found["exponent"] else TYPED_FOR[sign]

    return code if code.isascii() else _PASTED.sub(typed, code)


def with_minus_signs(shown: str) -> str:
    """Numbers as they are printed: `-2` is `−2`, while `1e-9` and `3-1` keep their hyphens."""
    return _HYPHEN_AS_MINUS.sub("−", shown)
