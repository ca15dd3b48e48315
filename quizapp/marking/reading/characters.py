"""One spelling for each character. Every step keeps the length, so positions stay true."""

import re
import unicodedata

from quizapp.text import signs

LETTER = "[a-zà-öø-ÿα-ορ-υχ-ωµ]"  # without π and φ, which are values
SUPERSCRIPTS = signs.SUPERSCRIPT_DIGITS + "⁺⁻"
SUBSCRIPTS = signs.SUBSCRIPT_DIGITS
FROM_SCRIPTS = signs.FROM_SCRIPTS

_LOOKALIKES = {
    **{pasted: typed for typed in "-^" for pasted in signs.PASTED_FOR[typed]},
    **dict.fromkeys("’‘′", "'"),
    "∶": ":",
    "Σ": "∑",  # in lower case these would be σ and π
    "Π": "∏",
}
_UNUSUAL = re.compile(r"[^ -~]")
_TEXT_COMMAND = re.compile(r"(\\(?:text[a-z]*|math[a-z]+|operatorname|mbox) *\{)([^{}]*)\}")
_DECORATION = re.compile(
    r"""\\(?:left|right|bigg?[lr]?|boxed|displaystyle|limits|q?quad)(?![a-z])
    | \\[;:!()\[\]\ ] | (?<![0-9])\\, | \\,(?![0-9]) | \\(?=[a-z%$]) | \{\}
    | (?<![a-z])(?:math|np|numpy)\.(?=[a-z])
    | [$£€¥₹`"“”] | (?<![a-z])(?:usd|gbp|eur|us(?=\$))(?![a-z])""",
    re.VERBOSE,
)
_BRACKET_OR_RUN = re.compile(r"[^()\[\]{}]+|.")
_ENDLESS = re.compile(r"[^+*×·]*+[+*×·].*(?:\.\.|…)[ ?]*")  # the dots belong to a series


def tidy(typed: str) -> str:
    """`typed` in lower case, with typesetting, currency signs and the final stop blanked out."""
    text = _UNUSUAL.sub(lambda match: _plain(match[0]), typed).lower()
    text = _TEXT_COMMAND.sub(lambda match: f"{' ' * len(match[1])}{match[2]} ", text)
    text = _DECORATION.sub(lambda match: " " * len(match[0]), text)
    return text.rstrip(" ,;?" if _ENDLESS.fullmatch(text) else " .,;…?")


def mask_brackets(text: str, start: int, stop: int) -> str:
    """`text` with `#` for all that is inside brackets after `start`.

    It ends at `stop`, or at a bracket that was opened before `start`.
    """
    kept, depth = [text[:start]], 0
    for piece in _BRACKET_OR_RUN.findall(text, start, stop):
        depth -= piece in (")", "]", "}")
        if depth < 0:
            break
        kept.append("#" * len(piece) if depth else piece)
        depth += piece in ("(", "[", "{")
    return "".join(kept)


def _plain(character: str) -> str:
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if character.isspace() or unicodedata.category(character) == "Cf":
        return " "
    if character.isdecimal():
        return str(int(character))
    if unicodedata.decomposition(character).startswith(("<wide>", "<font>")):
        character = unicodedata.normalize("NFKC", character)
    lower = character.lower()
    return character if len(lower) == 1 else "\N{REPLACEMENT CHARACTER}"
