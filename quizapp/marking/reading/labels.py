"""Decide whether the words after a value are a unit or noun, or something that cannot be read.

Nouns cannot be listed, since any story may bring its own, but the words that change a value can.
So a label must hold none of those, nor a misspelling of one, and must also look like a noun
phrase. The second test stops the unknown word that the first has missed. Units, rates and
directions pass here, and are applied to the value in `conversion.py`.
"""

import re
from difflib import get_close_matches
from itertools import takewhile

from quizapp.marking.reading.asked import Asked
from quizapp.marking.reading.characters import LETTER
from quizapp.marking.reading.directions import ANY_DIRECTION
from quizapp.marking.reading.units import PREPOSITIONS, RATE_WORDS, UNITS, noun_of, unit_named
from quizapp.marking.reading.unreadable import NO_ODDS, ONE_VALUE, Unreadable, shorten
from quizapp.marking.reading.vocabulary import ALSO_WORDS, PARTS, PHRASES, VALUE_TOKENS

MAX_WORDS = 12


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_HEDGES = _words("""or nor either not no never between least most over under above below beyond
    within max maximum min minimum tops upwards onwards maybe perhaps possibly sometimes unless
    except but if actually instead versus vs pm le leq ge geq neq lt gt sorry oops""")
_ODDS = _words("odds against favour favor evens")
_OPERATIONS = _words("""plus minus negative negated add added subtract subtracted multiplied divided
    squared cubed double doubled twice triple tripled thrice halved raised rooted inverse inverted
    reciprocal reciprocals complement factorials choose mod modulo recurring repeating repeated
    gross score fold kilo mega giga milli micro nano ppm ppb permil magnitude sqrts pis is isn
    infinity infty inf googol myriad alpha beta gamma delta epsilon theta lambda mu rho tau""")
_OFTEN_MISSPELT = _words("""hundred hundredths thousand thousandths million billion trillion percent
    squared factorial minutes seconds""")
_PLURAL = re.compile(r"(?!yes$|[hw]as$|its$).+[^sui]s|.+(?:men|ae)|(?:taxi|ski|menu|[cgt]pu)s")
_NUMBER_SHAPE = re.compile(
    r".*(?:illi?on|teenth|tieth|illionth|illiard)s?|(?:twen|thir|for|fif|six|seven|eigh|nine)ty.+"
    r"|(?:kilo|mega|giga|milli|micro|nano|centi).{3,}"
)
# Phrases that make the number a multiple of something else.
_MULTIPLE = re.compile(
    r"\btimes (?!as |per |an? |in |on |each|total)\w"
    r"|^of (?:the |its )?(?:mean|variance|average|answer|value|that|this|it)$"
)
# Words that can end a noun phrase without looking plural.
_NOUNS = _words("""people children men women dice teeth mice geese sheep fish deer staff data
    oxen cattle aircraft offspring police personnel bacteria criteria alumni cacti strata ppl yuan
    each apiece total overall altogether combined together average expected exactly approx
    approximately roughly ish needed required left remaining long old chance probability prob
    likely likelihood confidence power accuracy precision recall payoff payout price value rate
    wait waiting time correlation variance red blue green black white correct sigma sd se std basis
    point pt sq mph kph relative absolute net margin error difference change effect extra further
    away apart positive taken made used played drawn rolled thrown flipped tossed seen σ""")
_NAMED_BY_LETTER = _words("group arm variant player team box urn door coin die class a °")

_WORD = re.compile(rf"{LETTER}+|[°¢×]")
_UNIT = rf"(?:{LETTER}++(?:'s|[²³]|\^[23](?![\d.])|(?<=[mt])[23](?![\d.a-z]))?|[°¢])"
_COUNT = r"(?:(?<=per )|(?<=every )|(?<=[a-z]/))\d[\d,]{0,15}(?![\d.])"
_PHRASE = rf"(?:[/-]?{_UNIT}|×)(?:[ ,./-]*+(?:{_UNIT}|{_COUNT}))*+"
_LABEL = re.compile(rf"{_PHRASE}(?: *\({_PHRASE}\))?|\( *{_PHRASE} *\)")
# Phrases whose words would be refused one at a time.
_UNDERSTOOD = re.compile(
    rf"(?:\btimes )?{ANY_DIRECTION.pattern}| and$|^-?(?:x|fold)\b|^×|\bp\.p\b"
    r"|(?<=per )(?:\d[\d,]* ?)?(?:k|hundred|thousand|million)\b|\ball told\b|\bper cent\b"
)


def scan_label(text: str, start: int, asked: Asked, *, after_one: bool) -> int | None:
    """Where the label at `start` ends, if there are words there.

    Raises Unreadable at a word that would change the value in a way that is not understood. Only
    after the number one can a noun that is not listed be singular.
    """
    if not (label := _LABEL.match(text, start)):
        return None
    if len(_WORD.findall(label[0])) > MAX_WORDS:
        raise Unreadable("That is too many words. Give just the value.", start)
    rest = _UNDERSTOOD.sub(lambda phrase: " " * len(phrase[0]), label[0])
    found = list(_WORD.finditer(rest))
    words = [match[0] for match in found]
    for index, match in enumerate(found):
        if not _is_harmless(words, index, asked) and _changes_value(match[0]):
            raise unknown_word(match[0], start + match.start())
    is_unfinished = label[0].split()[-1] in PREPOSITIONS - {"each", "a"} or label[0] == "a"
    if _MULTIPLE.search(" ".join(words)) or is_unfinished:
        raise unknown_word(" ".join(_WORD.findall(label[0])), start)

    head = list(takewhile(lambda word: word not in PREPOSITIONS, words))
    nouns = [index for index, word in enumerate(head) if _is_noun(word, asked)]
    if head and not nouns and not after_one:
        raise unknown_word(head[0], start + found[0].start())
    # An unknown word after the noun may be doing what `lower` or `owed` does.
    for index in range(nouns[-1] + 1 if nouns else 1, len(head)):
        if head[index] not in asked.words and not _is_harmless(words, index, asked):
            raise unknown_word(head[index], start + found[index].start())
    return label.end()


def unknown_word(word: str, position: int) -> Unreadable:
    """The error for a word that cannot be read where it stands."""
    if word in _ODDS:
        return Unreadable(NO_ODDS, position)
    advice = (
        ONE_VALUE
        if word in _HEDGES or word in {"to", "more", "less", "fewer", "greater"}
        else "Use numbers, + - * / ^ !, C(n, k), sqrt, ln, exp or Phi; a unit may come last."
    )
    return Unreadable(f"“{shorten(word)}” cannot be read here. {advice}", position)


def is_value_word(word: str) -> bool:
    return word in PHRASES and PHRASES[word][0] in VALUE_TOKENS and word not in ALSO_WORDS


def _is_harmless(words: list[str], index: int, asked: Asked) -> bool:
    """Whether a word that could change the value is, in this place, a unit or a name."""
    word, before = words[index], words[index - 1] if index else ""
    if word == "min":
        return before in {"", "per", "a"} or (index == 1 and noun_of(before) == before)
    if word in {"squared", "cubed"}:
        return before in UNITS or "variance" in asked.request or "²" in asked.request_words
    if word in PARTS:
        return word in asked.unit.lower().split()
    if word in {"a", "b", "c"} and before in _NAMED_BY_LETTER:
        return True
    return word in {"square", "squares"} or unit_named(word, asked.dimensions) is not None


def _is_noun(word: str, asked: Asked) -> bool:
    if _PLURAL.fullmatch(word) or word in _NOUNS or word in RATE_WORDS:
        return True
    declared = map(noun_of, asked.unit.lower().split())
    return unit_named(word, asked.dimensions) is not None or noun_of(word) in declared


def _changes_value(word: str) -> bool:
    if word in _HEDGES or word in _ODDS or word in _OPERATIONS or is_value_word(word):
        return True
    if word in _NOUNS:
        return False
    if len(word) == 1:
        return word != "a"  # a variable
    lookalikes = [known for known in _OFTEN_MISSPELT if abs(len(known) - len(word)) <= 1]
    return bool(_NUMBER_SHAPE.fullmatch(word) or get_close_matches(word, lookalikes, cutoff=0.84))
