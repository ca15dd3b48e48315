"""The words round a value: a lead-in before it, and a unit or noun after it.

Nouns cannot be listed, since any story may bring its own, but the words that change a value can.
So a label must hold none of those, nor a misspelling of one, and must also look like a noun
phrase. The second test stops the unknown word that the first has missed.
"""

import re
from difflib import get_close_matches
from itertools import takewhile

from quizapp.marking.reading.characters import LETTER, SUBSCRIPTS
from quizapp.marking.reading.unreadable import NO_ODDS, ONE_VALUE, Unreadable, shorten
from quizapp.marking.reading.vocabulary import PHRASES, SMALL_UNITS, VALUE_TOKENS

MAX_WORDS = 12


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_HEDGES = _words("""or nor either not no never between least most less fewer more greater than over
    under above below beyond within max maximum min minimum tops up upwards onwards maybe perhaps
    possibly sometimes unless except but if wait actually instead versus vs pm le leq ge geq neq lt
    gt sorry oops short""")
_ODDS = _words("odds against favour favor evens")
_OPERATIONS = _words("""plus minus negative negated add added subtract subtracted multiplied divided
    squared cubed double doubled twice triple tripled thrice halved raised rooted inverse inverted
    reciprocal reciprocals complement factorials choose mod modulo recurring repeating repeated
    gross score fold kilo mega giga milli micro nano ppm ppb permil magnitude sqrts pis loss owed
    down is isn infinity infty inf googol myriad alpha beta gamma delta epsilon theta lambda mu rho
    tau""")
_OFTEN_MISSPELT = _words("""hundred hundredths thousand thousandths million billion trillion percent
    squared factorial""")
_PLURAL = re.compile(r"(?!yes$|[hw]as$|its$).+[^sui]s|.+(?:men|ae)|(?:taxi|ski|menu|[cgt]pu)s")
_NUMBER_SHAPE = re.compile(
    r".*(?:illi?on|teenth|tieth|illionth|illiard)s?|(?:twen|thir|for|fif|six|seven|eigh|nine)ty.+"
)
# Phrases that make the number a multiple of something else.
_MULTIPLE = re.compile(
    r"\btimes (?!as |per |an? |in |on |each|total|larger|bigger|higher|longer|wider)\w"
    r"|^of (?:the |its )?(?:mean|variance|average|answer|value|that|this|it)$"
)

_PREPOSITIONS = _words("per a an each every in on of for at to with from by until before after as")
# Words that can end a noun phrase without looking plural.
_NOUNS = _words("""people children men women dice feet teeth mice geese sheep fish deer staff data
    oxen cattle aircraft offspring police personnel bacteria criteria alumni cacti strata ppl pence
    yen yuan euro dollar pound cent each apiece total overall altogether average expected exactly
    approx approximately roughly ish needed required left remaining long old chance probability prob
    likely likelihood confidence power accuracy precision recall lift profit gain payoff increase
    correlation variance red blue green black white correct bit nat sigma sd se std percentage pp bp
    bps ms sec min hr yr hour minute second day week month year mm cm km kg mg lb lbs oz ft ml mph
    kph sq deg rad kb mb gb tb s h m g l ° ¢ σ""")
_ALSO_UNITS = _words("m mm min square squares")
_NAMED_BY_LETTER = _words("group arm variant player team box urn door coin die class a °")

_WORD = re.compile(rf"{LETTER}+|[°¢]")
_UNIT = rf"(?:{LETTER}++(?:'s|[²³]|\^[23](?![\d.]))?|[°¢])"
_PHRASE = rf"/?{_UNIT}(?:[ ,./-]*+{_UNIT})*+"
_LABEL = re.compile(rf"{_PHRASE}(?: *\({_PHRASE}\))?|\( *{_PHRASE} *\)")

_BRACKETS = r"[(\[{](?:[^()\[\]{}]|[(\[{][^()\[\]{}]*+[)\]}])*+[)\]}]"
_SYMBOL = (
    rf"(?:{LETTER}|[πφ])\d*+|_\d*+|\^[2*]|\*(?= *=)"
    rf"|[ '²\u0300-\u036f{SUBSCRIPTS}]|-(?=[a-z])|{_BRACKETS}"
)
_NAME = re.compile(rf" *+(?=[^(\[])(?P<name>(?:{_SYMBOL})+?)(?:==?|:=?|(?=[≈~])|(?<= )(?:is|are) )")
_OPENING = re.compile(
    r" *+(?:=|(?:so|it'?s|that'?s|i think|i get|i got|i'd say|answer|ans|probability|exactly)"
    r"(?![a-z])(?! *+(?:[=:(]|is |of )))"
)
_NUMERIC_PAIR = re.compile(r"[cp] *[(\[][^a-z]*,[^a-z]*")


def skip_lead_in(text: str, typed: str) -> int:
    """The position after any `p =`, `P(A|B) =` or `the answer is` that starts the line."""
    position = 0
    while True:
        match = _NAME.match(text, position)
        if not (match and _is_name(match["name"], typed[match.start("name")])):
            match = _OPENING.match(text, position)
        if not match:
            return position
        position = match.end()


def _is_name(name: str, initial: str) -> bool:
    """Whether the left of an equals sign names the answer. `C(5,2)` and `ln2` are values."""
    words = re.findall(rf"{LETTER}+|[πφ_{SUBSCRIPTS}]", re.sub(_BRACKETS, " ", name))
    if not words or words[0] in {"not", "at"} or words[-1] in {"not", "least", "most", "than"}:
        return False
    if initial == "E" and words == ["e"]:
        return True
    if words[0] != "log" and ("_" in words or words[-1] in SUBSCRIPTS):
        return True
    if _NUMERIC_PAIR.fullmatch(name):
        return False
    unknown = any(word not in PHRASES and word not in "_" + SUBSCRIPTS for word in words)
    return unknown or not any(_is_value(word) and word not in "kmb" for word in words)


def scan_label(text: str, start: int, *, after_one: bool) -> tuple[str, int] | None:
    """The first word of the label at `start` and where the label ends, if there are words there.

    Raises Unreadable unless the words leave the value as it is. Only after the number one can a
    noun that is not listed be singular.
    """
    if not (label := _LABEL.match(text, start)):
        return None
    found = list(_WORD.finditer(text, start, label.end()))
    words = [match[0] for match in found]
    if len(words) > MAX_WORDS:
        raise Unreadable("That is too many words. Give just the value.", start)
    for index, match in enumerate(found):
        is_unit = match[0] in _ALSO_UNITS and (index == 0 or match[0] != "min")
        counts_extra = index == 0 and match[0] == "more" and len(words) > 1
        is_name = index > 0 and words[index - 1] in _NAMED_BY_LETTER and match[0] in set("abc")
        if not (is_unit or counts_extra or is_name) and _changes_value(match[0]):
            raise unknown_word(match[0], match.start())
    if _MULTIPLE.search(" ".join(words)) or words[-1] in _PREPOSITIONS - {"each", "a"}:
        raise unknown_word(" ".join(words), start)
    head = list(takewhile(lambda word: word not in _PREPOSITIONS, words))
    is_noun_phrase = (after_one or any(map(_is_noun, head))) if head else words != ["a"]
    if not is_noun_phrase:
        raise unknown_word(words[0], found[0].start())
    return words[0], label.end()


def unknown_word(word: str, position: int) -> Unreadable:
    """The error for a word that cannot be read where it stands."""
    if word in _ODDS:
        return Unreadable(NO_ODDS, position)
    advice = (
        ONE_VALUE
        if word in _HEDGES or word == "to"
        else "Use numbers, + - * / ^ !, C(n, k), sqrt, ln, exp or Phi; a unit may come last."
    )
    return Unreadable(f"“{shorten(word)}” cannot be read here. {advice}", position)


def _is_value(word: str) -> bool:
    return word in PHRASES and PHRASES[word][0] in VALUE_TOKENS


def _is_noun(word: str) -> bool:
    return bool(_PLURAL.fullmatch(word)) or word in _NOUNS or word in SMALL_UNITS


def _changes_value(word: str) -> bool:
    if word in _HEDGES or word in _ODDS or word in _OPERATIONS or _is_value(word):
        return True
    if word in _NOUNS:
        return False
    if len(word) == 1:
        return word != "a"  # a variable
    lookalikes = [known for known in _OFTEN_MISSPELT if abs(len(known) - len(word)) <= 1]
    return bool(_NUMBER_SHAPE.fullmatch(word) or get_close_matches(word, lookalikes, cutoff=0.84))
