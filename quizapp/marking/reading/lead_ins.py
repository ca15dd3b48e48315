"""The words before a value: `p =`, `the answer is`, `a loss of`, `±`."""

import re
from collections.abc import Collection

from quizapp.marking.reading.asked import Asked
from quizapp.marking.reading.characters import LETTER, SUBSCRIPTS
from quizapp.marking.reading.directions import ANY_DIRECTION
from quizapp.marking.reading.labels import is_value_word, unknown_word
from quizapp.marking.reading.vocabulary import PHRASES

PLUS_OR_MINUS = r"±|\+ ?/ ?-|\+-|(?<![a-z])(?:pm|plus or minus|plus/minus)(?![a-z])"

_BRACKETS = r"[(\[{](?:[^()\[\]{}]|[(\[{][^()\[\]{}]*+[)\]}])*+[)\]}]"
_SYMBOL = (
    rf"(?:{LETTER}|[πφ])\d*+|_\d*+|\^[2*]|\*(?= *=)"
    rf"|[ '²\u0300-\u036f{SUBSCRIPTS}]|-(?=[a-z])|{_BRACKETS}"
)
_NAME = re.compile(rf" *+(?=[^(\[])(?P<name>(?:{_SYMBOL})+?)(?:==?|:=?|(?=[≈~])|(?<= )(?:is|are) )")
_OPENING = re.compile(
    r" *+(?:=|(?:so|it'?s|that'?s|i think|i get|i got|i'd say|answer|ans|probability|exactly)"
    r"(?![a-z])(?! *+(?:[=:(]|is |of ))"
    rf"|{PLUS_OR_MINUS}|[x×](?= ?\d[\d.]*$))"
)
_QUANTITY = rf"{ANY_DIRECTION.pattern}|factor|total|average|mean|margin|error|chance|probability"
_ADJECTIVE = r"(?:(?:net|expected|average|relative|absolute) )"
_SUBJECT = r"(?:i|you|we|it|they|s?he)(?:'d|'ll|'s| would| will| should)?(?: expects? to)? "
_VERB = rf"(?:(?:goes|go) )?{ANY_DIRECTION.pattern}(?: by)?|takes?|needs?|expects?|worth"
_CLAUSE = re.compile(
    rf" *+(?:(?:by )?(?:an? |the )?{_ADJECTIVE}?(?:{_QUANTITY}) of"
    rf"|(?:{_SUBJECT})?(?:{_VERB})|by|on average,?|positive) (?=.*\S)"
)
_NUMERIC_PAIR = re.compile(r"[cp] *[(\[][^a-z]*,[^a-z]*")
# A name with one of these is the name of something else: `the complement is 0.3`.
_OTHER_QUANTITY = re.compile(
    r"\b(?:complement|reciprocal|inverse|twice|double|half|square|negative|odds|bound|not)\b"
)


def read_lead_in(text: str, typed: str, asked: Asked) -> tuple[str, int]:
    """The words that start the line, outside any brackets, and the position after them."""
    position = 0
    while True:
        match = _NAME.match(text, position)
        if not (match and _is_name(match, typed[match.start("name")], asked.symbols)):
            match = _OPENING.match(text, position) or _CLAUSE.match(text, position)
        if not match:
            break
        position = match.end()
    words = re.sub(_BRACKETS, lambda brackets: " " * len(brackets[0]), text[:position])
    for word in _OTHER_QUANTITY.finditer(words):
        if word[0] not in asked.question.lower():
            raise unknown_word(word[0], word.start())
    return " ".join(re.sub(PLUS_OR_MINUS, "±", words).split()), position


def _is_name(match: re.Match[str], initial: str, symbols: Collection[str]) -> bool:
    """Whether the left of an equals sign names the answer. `C(5,2)` and `ln2` are values."""
    name = match["name"]
    words = re.findall(rf"{LETTER}+|[πφ_{SUBSCRIPTS}]", re.sub(_BRACKETS, " ", name))
    if not words or words[0] in {"not", "at"} or words[-1] in {"not", "least", "most", "than"}:
        return False
    if initial == "E" and words == ["e"]:
        return True
    if match.end() == match.end("name") and initial in symbols and words[1:2] != ["_"]:
        return False  # the exact form of `n H_n ≈ n ln n`
    if words[0] != "log" and ("_" in words or words[-1] in SUBSCRIPTS):
        return True
    if _NUMERIC_PAIR.fullmatch(name):
        return False
    unknown = any(word not in PHRASES and word not in "_" + SUBSCRIPTS for word in words)
    is_call = words[0] in PHRASES and name.startswith(f"{words[0]}(") and len(words[0]) > 1
    return unknown or not (is_call or any(is_value_word(w) and w not in "kmb" for w in words))
