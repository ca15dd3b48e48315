"""Find the index, limits and term of a sum or product, in any of the ways one is written."""

import re
from itertools import islice
from typing import NamedTuple

from quizapp.marking.reading.characters import mask_brackets

Span = tuple[int, int]

_MOST_SUMS = 20  # more would not fit the limit on tokens
_LONGEST_LINE = 2000  # only a number of thousands of digits makes a longer one
_WORD = re.compile(r"(?<![a-z])(?:sum(?:mation)?|prod(?:uct)?)(?![a-z])|[∑∏]")

# These are matched against text in which everything inside brackets is masked.
_GROUP = r"[(\[{]#*[)\]}]"
_PIECES = {
    "INDEX": r"(?<![a-z])(?P<index>[a-z]{1,12})(?![a-z])",
    "IS": r"(?:=|in |from )",
    "TO": r"(?:\.{2,3}|…|(?<![a-z])(?:to|l?dots)(?![a-z])|[,:])",
    "LOW": r"(?P<low>[^,:]+?)",
    "HIGH": r"(?P<high>[^,]+?)",
    "TERM": r"(?P<term>[^,]+?)",
    "FOR": r"(?:,|(?<![a-z])(?:for|from|over|with))",
    "SCRIPT": rf"(?P<high>{_GROUP}|\d+|[a-z]{{3,}}|oo|[a-z∞])",
    "LIMITS": rf"(?P<limits>{_GROUP})",
}


def _patterns(*shapes: str) -> list[re.Pattern[str]]:
    """Spaces are optional between the pieces of a shape."""
    spelt = (" *+".join(_PIECES.get(piece, piece) for piece in shape.split()) for shape in shapes)
    return [re.compile(f" *+{pattern}") for pattern in spelt]


# The term follows these: _{k=1}^n, (k=1..n), from k=1 to n of.
_BEFORE_TERM = _patterns(
    r"_ LIMITS \^ SCRIPT",
    r"\^ SCRIPT _ LIMITS",
    r"_? INDEX = (?P<low>\w+) \^ SCRIPT",
    r"_? LIMITS (?:of(?![a-z]))?",
    r"(?:from|for|over)? INDEX IS LOW TO HIGH (?:(?<![a-z])of(?![a-z])|[,:])",
    r"(?:from|for|over)? INDEX IS LOW TO (?P<high>[^\x20]+)",
)
# These hold the term: 1/k for k in 1..n, or 1/k, k, 1, n.
_WITH_TERM = _patterns(
    rf"(?:of\x20)? TERM FOR INDEX in range (?P<range>{_GROUP}) $",
    r"(?:of\x20)? TERM FOR INDEX IS LOW TO HIGH $",
    r"TERM , INDEX , LOW , HIGH $",
    r"TERM , LIMITS $",
    r"INDEX (?:=|,) LOW TO HIGH , TERM $",
)
_LIMITS = _patterns(
    r"INDEX (?:=|,|in|from) LOW TO HIGH $",
    r"LOW (?:<=|≤|leq?) INDEX (?:<=|≤|leq?) HIGH $",
    r"INDEX = LOW $",
)
_RANGE = re.compile(r"(?:(?P<low>[^,]+),)?(?P<high>[^,]+?)(?P<plus_one>\+ *1 *)?")
_INFINITY = re.compile(r"[({ +]*(?:∞|inf|infty|infinity|oo)[)} ]*")


class Sigma(NamedTuple):
    """Where the parts of one sum or product lie in the text."""

    sign: str  # + or *
    letter: Span  # of its index
    low: Span | None  # None for range(n), which starts at 0
    high: Span | None  # None for infinity
    stops_short: bool  # `high` is left out, as it is by range()
    term: Span | None  # None where the term is the product that follows `end`
    end: int


def find_sigmas(text: str) -> dict[int, Sigma]:
    """Every sum and product in tidied text, by where it starts."""
    if len(text) > _LONGEST_LINE:
        return {}
    words = islice(_WORD.finditer(text), _MOST_SUMS)
    found = {word.start(): _sigma(text, word) for word in words}
    return {start: sigma for start, sigma in found.items() if sigma}


def _sigma(text: str, word: re.Match[str]) -> Sigma | None:
    sign = "*" if word[0][0] in "p∏" else "+"
    start = word.end()
    rest = mask_brackets(text, start, len(text))
    if call := re.compile(rf" *({_GROUP})").match(rest, start):
        inside = _inside(call.span(1))
        if parts := _first_match(_WITH_TERM, text, inside):
            return _assemble(sign, text, parts, call.end())
    for patterns in (_BEFORE_TERM, _WITH_TERM):
        if parts := _first_match(patterns, text, (start, len(rest))):
            return _assemble(sign, text, parts, parts["all"][1])
    return None


def _first_match(patterns: list[re.Pattern[str]], text: str, span: Span) -> dict[str, Span]:
    """The spans of the named parts, in the first pattern that supplies an index and a limit."""
    masked = mask_brackets(text, *span)
    for pattern in patterns:
        if not (match := pattern.match(masked, span[0])):
            continue
        parts = {name: match.span(name) for name in match.groupdict()}
        if "limits" in parts:
            parts = _first_match(_LIMITS, text, _inside(parts["limits"])) | parts
        if "index" in parts and (patterns is _LIMITS or parts.keys() & {"high", "range"}):
            return parts | {"all": match.span()}
    return {}


def _assemble(sign: str, text: str, parts: dict[str, Span], end: int) -> Sigma | None:
    index, term = parts["index"], parts.get("term")
    if "range" not in parts:
        is_endless = _INFINITY.fullmatch(text, *parts["high"])
        high = None if is_endless else parts["high"]
        return Sigma(sign, index, parts["low"], high, False, term, end)
    start, stop = _inside(parts["range"])
    if not (limits := _RANGE.fullmatch(mask_brackets(text, start, stop), start)):
        return None
    low = limits.span("low") if limits["low"] else None
    return Sigma(sign, index, low, limits.span("high"), not limits["plus_one"], term, end)


def _inside(brackets: Span) -> Span:
    return brackets[0] + 1, brackets[1] - 1
