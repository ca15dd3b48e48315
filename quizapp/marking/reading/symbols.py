"""Find a formula's letters in typed text, so that `np(1-p)` and `n ln n` come apart correctly."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from quizapp.marking.reading.characters import LETTER, SUBSCRIPTS
from quizapp.marking.reading.unreadable import Unreadable, shorten
from quizapp.marking.reading.vocabulary import PHRASES
from quizapp.text.english import series

# Stands for each character of a symbol, so that nothing else takes it for a word or an operator.
MASK = "\ue000"

_GREEK = {
    "α": "alpha",
    "β": "beta",
    "γ": "gamma",
    "δ": "delta",
    "ε": "epsilon eps varepsilon",
    "θ": "theta",
    "λ": "lambda lam lambda_",
    "μ": "mu µ",
    "ρ": "rho",
    "σ": "sigma",
    "τ": "tau",
}
_TO_SUBSCRIPT = str.maketrans("0123456789", SUBSCRIPTS)
_WORD = re.compile(f"{LETTER}{{1,100}}")  # a longer run is split in stretches, to limit recursion
_FUNCTIONS = [
    spelling
    for spelling, (kind, _) in PHRASES.items()
    if kind in {"FUNCTION", "CONSTANT", "STACKED"} and spelling.isalpha() and spelling != "e"
]
# What may run together with symbols: nlnn, ne^-1, nCk, nH_n.
_JOINABLE = re.compile(
    "|".join(sorted(_FUNCTIONS, key=len, reverse=True)) + r"|choose|e|[cph](?=[a-z\d_(₀-ₙ])"
)


class Found(NamedTuple):
    name: str
    end: int


def find_symbols(text: str, typed: str, names: Collection[str]) -> dict[int, Found]:
    """Each use of one of `names` in tidied text, by where it starts."""
    if not names:
        return {}
    spellings = sorted(
        ((spelling, name) for name in names for spelling in _spellings(name)),
        key=lambda pair: -len(pair[0]),
    )

    @cache
    def split(start: int, stop: int) -> tuple[tuple[int, Found], ...] | None:
        """The symbols in a run of letters, or None if some of it is neither symbol nor function."""
        if start >= stop:
            return ()
        options: list[tuple[int, str | None]] = [
            (start + len(spelling), name) for spelling, name in _at(start, text, typed, spellings)
        ]
        if joined := _JOINABLE.match(text, start):
            # A function's name comes before the letters that spell it, unless it is a symbol.
            is_longest = all(end < joined.end() for end, _ in options)
            options.insert(0 if is_longest else len(options), (joined.end(), None))
        for end, name in options:
            if (rest := split(end, stop)) is not None:
                return ((start, Found(name, end)), *rest) if name else rest
        return None

    found: dict[int, Found] = {}
    for word in _WORD.finditer(text):
        is_keyword = len(word[0]) > 3 and word[0] in PHRASES and word[0] not in dict(spellings)
        if not is_keyword and not any(use.end > word.start() for use in found.values()):
            found.update(split(*word.span()) or ())
    return found


def masked(text: str, found: dict[int, Found]) -> str:
    for start, (_, end) in found.items():
        text = text[:start] + MASK * (end - start) + text[end:]
    return text


def undeclared(word: str, symbols: Collection[str], position: int) -> Unreadable:
    """The error for a letter with no meaning. It names the q of `nq`, but a longer word whole."""
    unknown = [letter for letter in word if letter not in symbols]
    name = unknown[0] if len(word) <= 3 and 0 < len(unknown) < len(word) else word
    advice = f"Write your answer in terms of {series(symbols)}." if symbols else "Give a number."
    return Unreadable(f"“{shorten(name)}” has no meaning here. {advice}", position)


def _spellings(name: str) -> set[str]:
    """`lam` is also λ and lambda, and `x1` is also x_1, x_{1} and x₁."""
    parts = re.fullmatch(r"(.+?)(?:_?(\d+)|_([^_]+))?", name.lower())
    assert parts
    stem, subscript = parts[1], parts[2] or parts[3]
    aliases = ([letter, *words.split()] for letter, words in _GREEK.items())
    stems = next((group for group in aliases if stem in group), [stem])
    if not subscript:
        return set(stems)
    endings = [f"_{subscript}", f"_{{{subscript}}}"]
    endings += [subscript, subscript.translate(_TO_SUBSCRIPT)] if parts[2] else []
    return {stem + ending for stem in stems for ending in endings}


def _at(
    start: int, text: str, typed: str, spellings: list[tuple[str, str]]
) -> list[tuple[str, str]]:
    """The symbols spelt at `start`. Capitals matter only where they tell two things apart."""
    here = [(spelling, name) for spelling, name in spellings if text.startswith(spelling, start)]
    same_case = [pair for pair in here if pair[1][0].isupper() == typed[start].isupper()]
    is_notation = typed[start] == "C" or (
        typed[start] in "HP" and re.match(r"[_₀-ₙ]|\([^()]*,", text[start + 1 :])
    )
    return same_case or ([] if is_notation else here)
