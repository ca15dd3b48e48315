"""What comes next in tidied text. The lexer uses these to settle what a sign or word means."""

import re

from quizapp.marking.reading.numerals import VULGAR
from quizapp.marking.reading.symbols import MASK
from quizapp.marking.reading.vocabulary import ALSO_WORDS, PHRASES, VALUE_TOKENS

PHRASE = re.compile(
    "|".join(
        re.escape(spelling) + ("(?![a-z])" if "a" <= spelling[-1] <= "z" else "")
        for spelling in sorted(PHRASES, key=len, reverse=True)
    )
)
HARMONIC = re.compile(rf"h(?:(?P<subscript>_|(?={MASK}))|(?P<small>[₀-₉]+|ₙ)|(?=\())")

_PUNCTUATION = re.compile(r"[(\[{,;}\])]")
_SPACE = re.compile(" *")
_VALUE = re.compile(rf"[-+]? *(?:\.?\d|[{VULGAR}{MASK}∑∏]|sum|prod)|{HARMONIC.pattern}")


def after_spaces(text: str, position: int) -> int:
    match = _SPACE.match(text, position)
    return match.end() if match else position


def starts_operand(text: str, position: int) -> bool:
    while match := PHRASE.match(text, position := after_spaces(text, position)):
        kind = PHRASES[match[0]][0]
        if match[0] in ALSO_WORDS:
            return bracket_follows(text, match.end())
        if kind in VALUE_TOKENS:
            return kind != "SCALE" or len(match[0]) > 3
        if kind in {"OPEN", "ELLIPSIS"} or (kind == "CHOOSE" and holds_pair(text, match.end())):
            return True
        if kind not in {"ARTICLE", "ROUGHLY", "MINUS"}:
            break
        position = match.end()
    return bool(_VALUE.match(text, position))


def bracket_follows(text: str, position: int) -> bool:
    return text.startswith(("(", "[", "{"), after_spaces(text, position))


def holds_pair(text: str, position: int) -> bool:
    """Whether brackets open here, with a comma directly inside them."""
    if not text.startswith(("(", "["), after_spaces(text, position)):
        return False
    depth = 0
    for sign in _PUNCTUATION.findall(text, position):
        depth += (sign in "([{") - (sign in ")]}")
        if depth == 0 or (depth == 1 and sign in ",;"):
            return depth == 1
    return False
