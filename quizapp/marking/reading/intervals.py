"""Read an interval: `[48.04, 51.96]`, `48.04 to 51.96` or `50 ± 1.96`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from quizapp.marking.precision import exact
from quizapp.marking.reading.asked import Asked
from quizapp.marking.reading.characters import LETTER, mask_brackets, tidy
from quizapp.marking.reading.directions import direction_words, sign_of
from quizapp.marking.reading.expression import Calculator
from quizapp.marking.reading.lead_ins import PLUS_OR_MINUS, read_lead_in
from quizapp.marking.reading.reader import Reading, check_length, read_as_asked
from quizapp.marking.reading.unreadable import Unreadable
from quizapp.solver.display import format_decimal
from quizapp.solver.numbers import FormulaError, Number, add, magnitude, subtract

_FORMS = "Give an interval, such as [48.04, 51.96], 48.04 to 51.96 or 50 ± 1.96."
_MOST_SPLITS = 4

_TITLE = re.compile(
    r" *(?:(?:the |an? )?(?:[\d.]+ *% *)?(?:(?:confidence|credible|prediction) )?(?:interval|ci)"
    r"(?![a-z]) *(?:is |[=:≈])?|[a-zα-ω]+ *(?:∈|in (?= *[(\[])))?"
)
_OPENING = re.compile(r" *(?:(?:about|roughly|approx|approximately|[≈~]) *)?(?:from |between )?")
_BRACKETED = re.compile(r" *[(\[{](#*)[)\]}]([^-+*/^±,;=\d(]*(?:(?<=per )\d[\d,]*[a-z ]*)?)")
_LESS = r"(?:<=?|≤|leq?|lt)"
_MARGIN = re.compile(PLUS_OR_MINUS)
# In order of preference, since a comma or a dash may belong to a number.
_SEPARATORS = [
    _MARGIN,
    re.compile(rf"{_LESS} *{LETTER}+ *{_LESS}|;|\.\.+|…|(?<![a-z])(?:to|and)(?![a-z])|, "),
    re.compile(","),
    re.compile(r"(?<=[\d%a-z)]) ?--?"),
]
_SUFFIX = re.compile(r"(?<=[\d)}]) *(?:[%a-zµ°¢][^\d()]*(?:(?<=per )\d[\d,]*[a-z ]*)?)$")
_SCALE = re.compile(r"(?i) *(?:%|k|m|bn?|thousand|million|billion|percent)(?![a-z])")

Span = tuple[int, int]


@dataclass(frozen=True)
class TypedInterval:
    """`first` and `second` are the two ends or, if `has_margin`, the centre and the margin."""

    first: Reading
    second: Reading
    has_margin: bool
    low: Number
    high: Number

    @property
    def echo(self) -> str:
        ends = f"[{format_decimal(self.low, 6)}, {format_decimal(self.high, 6)}]".replace("-", "−")
        first, second = self.first.written, self.second.written
        written = f"{first} ± {second}" if self.has_margin else f"[{first}, {second}]"
        unit = f" {self.second.unit}" if self.second.unit else ""
        return written if written == ends else f"{written} = {ends}{unit}"


class _Split(NamedTuple):
    first: Span
    second: Span
    has_margin: bool
    after: Span  # the words after a closing bracket


def read_interval(typed: str, kind: str, unit: str = "", question: str = "") -> TypedInterval:
    """Raises Unreadable. Of two forms, as in `50 ± 2 = [48, 52]`, the first is marked."""
    check_length(typed)
    asked, text, calculator = Asked(kind, unit, question), tidy(typed), Calculator()
    title = _TITLE.match(text)
    start = title.end() if title else 0
    lead_in, length = read_lead_in(text[start:], typed[start:], asked)
    if "±" in lead_in or any(
        sign_of(word) != (asked.direction or 1) for word in direction_words(lead_in)
    ):
        raise Unreadable(_FORMS, start)
    start += length
    masked = mask_brackets(text, start, len(text))
    if len(masked) < len(text):
        raise Unreadable(f"That bracket was never opened. {_FORMS}", len(masked))
    sides = [side.span() for side in re.compile(r"(?:<=|[^=≈])+").finditer(masked, start)]
    if not 1 <= len(sides) <= 2:
        raise Unreadable(_FORMS, start)
    try:
        first, *others = (_read_side(typed, text, side, asked, calculator) for side in sides)
    except FormulaError as error:
        raise Unreadable(f"That cannot be worked out: {error}.", start) from None
    for other in others:
        gaps = (exact(other.low) - exact(first.low), exact(other.high) - exact(first.high))
        if 20 * max(map(abs, gaps)) > exact(first.high) - exact(first.low):
            raise Unreadable("Those are two intervals. Give just the one you mean.", sides[1][0])
    return first


def _read_side(
    typed: str, text: str, span: Span, asked: Asked, calculator: Calculator
) -> TypedInterval:
    errors = []
    for splits in _splits(text, span):
        found = []
        for split in splits[:_MOST_SPLITS]:
            try:
                found.append(_read_split(typed, text, split, asked, calculator))
            except Unreadable as error:
                errors.append(error)
        if len(found) == 1:
            return found[0]
        if found:
            raise Unreadable("That can be split in two ways. Put “to” between the ends.", span[0])
        if splits and splits[0].has_margin:
            break
    raise errors[0] if errors else Unreadable(_FORMS, span[0])


def _splits(text: str, span: Span) -> Iterator[list[_Split]]:
    """The ways to cut the text in two, for each kind of separator in turn."""
    opening = _OPENING.match(text, *span)
    start, stop = opening.end() if opening else span[0], span[1]
    masked, after = mask_brackets(text, start, stop), (stop, stop)
    if bracketed := _BRACKETED.fullmatch(masked, start):
        (start, stop), after = bracketed.span(1), bracketed.span(2)
        masked = mask_brackets(text, start, stop)
    for separator in _SEPARATORS:
        yield [
            _Split((start, found.start()), (found.end(), stop), separator is _MARGIN, after)
            for found in separator.finditer(masked, start)
            # The comma of 1,200 is a separator only inside brackets, as in [100,200].
            if found[0] != "," or bracketed or not re.match(r"\d{3}$", masked[found.end() :])
        ]


def _read_split(
    typed: str, text: str, split: _Split, asked: Asked, calculator: Calculator
) -> TypedInterval:
    def part(span: Span, suffix: str) -> Reading:
        try:
            return read_as_asked(typed[slice(*span)].rstrip(" \\") + suffix, asked, calculator)
        except Unreadable as error:
            position = min(span[0] + (error.position or 0), span[1])
            raise Unreadable(error.message, position) from None

    # What follows one part is true of both: `48 to 52 minutes`, `50% ± 2`, `[48, 52]%`.
    after = typed[slice(*split.after)]
    first_suffix, second_suffix = (_suffix(typed, text, span) for span in split[:2])
    first_borrows = "" if first_suffix else second_suffix
    second_borrows = "" if second_suffix else first_suffix
    if _SCALE.fullmatch(first_suffix) and not _SCALE.match(second_suffix):
        first_borrows = second_suffix if "%" not in first_suffix else ""
    if split.has_margin:
        # The margin of 1.2 million ± 5000 has its own size.
        first_borrows = _without_magnitude(first_borrows)
        second_borrows = _without_magnitude(second_borrows)
        wants_share = asked.kind == "probability" or "share" in asked.dimensions
        if "%" in second_suffix and "%" not in first_suffix and not wants_share:
            raise Unreadable("Give the margin in the same units as the centre.", split.second[0])
        if "%" in second_suffix and not first_suffix and _is_proportion(text, split.first, asked):
            first_borrows = ""  # 0.52 ± 2%

    first = part(split.first, first_borrows + after)
    second = part(split.second, second_borrows + after)
    # For a probability, [0.5, 3.2] and 52 ± 0.8 are in percent throughout.
    if first.implied_percent and not (second.implied_percent or second.percent):
        second = part(split.second, "%")
    elif second.implied_percent and not (first.implied_percent or first.percent):
        first = part(split.first, "%")
    if split.has_margin:
        margin = magnitude(second.value)
        ends = subtract(first.value, margin), add(first.value, margin)
        return TypedInterval(first, second, True, *ends)
    if second.value < first.value:
        if text[split.first[1] : split.second[0]].strip() in {"-", "--"}:
            raise Unreadable(_FORMS, split.first[0])
        first, second = second, first
    return TypedInterval(first, second, False, first.value, second.value)


def _is_proportion(text: str, span: Span, asked: Asked) -> bool:
    return asked.kind == "probability" and text[slice(*span)].strip().startswith(("0.", "."))


def _suffix(typed: str, text: str, span: Span) -> str:
    """The scale, percent sign or unit that ends one part."""
    found = _SUFFIX.search(text[: span[1]].rstrip(), span[0])
    is_value = found and re.match(r" *(?:e|pi|sqrt|ln|log)\b", found[0])
    return typed[slice(*found.span())] if found and not is_value else ""


def _without_magnitude(suffix: str) -> str:
    scale = _SCALE.match(suffix)
    is_magnitude = scale and scale[0].strip().lower() not in {"%", "percent", "m"}
    return suffix[scale.end() :] if scale and is_magnitude else suffix
