"""Words that give a value its sign, such as `lower` and `a loss of`."""

import re

_DOWN = """lower less fewer smaller shorter cheaper earlier sooner poorer down downwards? deficit
    los(?:s|ses|t|e|es|ing) decreas(?:e|es|ed) drop(?:s|ped)? fall(?:s|en)? fell declin(?:e|es|ed)
    reduc(?:e|es|ed|tion) shrinks? shortfall debt in_the_red out_of_pocket worse_off
    below_(?:the_)?(?:mean|average)"""
_UP = """higher more greater larger bigger longer later richer up profits? surplus (?:up)?lift
    gain(?:s|ed)? won wins? winnings? increas(?:e|es|ed) ris(?:e|es|en) rose grow(?:s|th)?
    in_the_black better_off above_(?:the_)?(?:mean|average)"""
# Which way these point depends on the story, so they pass only if the question uses them.
_UNCLEAR = """better worse faster slower quicker early late ahead behind short off backwards?
    sav(?:e|es|ed|ings?) paid pay spent costs? owed? deducted forfeited improvement discount too
    at_(?:best|worst) (?:to|for)_the_(?:house|casino|bank|dealer|opponent)"""
# A question that asks for one of these wants a number whose sign matters.
_SIGNED = """effect change minus bias slope coefficient worth payouts? payoffs? returns? revenue
    takings earn(?:ings)? exceeds? edge correlation covariance z"""


def _pattern(words: str) -> re.Pattern[str]:
    alternatives = sorted(words.split(), key=lambda word: "_" not in word)  # phrases first
    return re.compile(rf"\b(?:{'|'.join(alternatives).replace('_', ' ')})\b")


DOWN, UP, SIGNED = _pattern(_DOWN), _pattern(_UP), _pattern(_SIGNED)
ANY_DIRECTION = _pattern(f"{_DOWN} {_UP} {_UNCLEAR}")
_NOT_A_DIRECTION = re.compile(
    r"\blower (?:end|bound|limit|quartile|tail)|\bup to\b|\bless the\b|\b\w+ than [\\$]*\d"
)


def direction_words(text: str) -> list[str]:
    return ANY_DIRECTION.findall(_NOT_A_DIRECTION.sub("", text))


def sign_of(word: str) -> int:
    """1 for up, -1 for down, and 0 for a word that could mean either."""
    return -1 if DOWN.fullmatch(word) else 1 if UP.fullmatch(word) else 0
