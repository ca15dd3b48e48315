"""Units of measure, and the reading of a phrase such as `dollars per m²` or `users a day`."""

import re
from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple

from quizapp.marking.reading.characters import LETTER
from quizapp.marking.reading.vocabulary import MAGNITUDES
from quizapp.solver.library.elementary import log
from quizapp.solver.numbers import PI, Number, divide


class Unit(NamedTuple):
    dimension: str  # only units of one dimension can be converted
    size: Number
    name: str


# Dimension -> spellings -> size. The first spelling is the name, and (s) marks a plural.
# Months are apart from days, and each currency is apart, as no fixed rate joins them.
_SIZES: dict[str, dict[str, str | Number]] = {
    "time": {
        "nanosecond(s) ns": "1e-9",
        "microsecond(s) µs μs": "1e-6",
        "millisecond(s) ms msec(s) millis": "1e-3",
        "second(s) s sec(s)": "1",
        "minute(s) min(s)": "60",
        "hour(s) h hr(s)": "3600",
        "day(s)": "86400",
        "week(s) wk(s)": "604800",
        "fortnight(s)": "1209600",
    },
    "calendar": {
        "month(s) mo mth(s)": "1",
        "year(s) yr(s) annum": "12",
        "decade(s)": "120",
        "centuries century": "1200",
    },
    "length": {
        "millimetre(s) millimeter(s) mm": "0.001",
        "centimetre(s) centimeter(s) cm": "0.01",
        "metre(s) meter(s) m": "1",
        "kilometre(s) kilometer(s) km(s)": "1000",
        "inches inch": "0.0254",
        "feet foot ft": "0.3048",
        "yard(s) yd(s)": "0.9144",
        "mile(s) mi": "1609.344",
    },
    "dollars": {
        "dollar(s) buck(s) $ usd": "1",
        "cent(s) ¢ pennies penny": "0.01",
        "nickel(s)": "0.05",
        "dime(s)": "0.1",
    },
    "pounds": {"pound(s) quid £ gbp": "1", "pence pennies penny": "0.01"},
    "euros": {"euro(s) € eur": "1", "cent(s)": "0.01"},
    "yen": {"yen ¥": "1"},
    "rupees": {"rupee(s) ₹": "1"},
    "mass": {
        "milligram(s) mg": "0.001",
        "gram(s) gramme(s) g": "1",
        "kilogram(s) kilo(s) kg(s)": "1000",
        "tonne(s)": "1e6",
        "ounce(s) oz": "28.349523125",
        "pound(s) lb(s)": "453.59237",
    },
    "volume": {"millilitre(s) milliliter(s) ml": "0.001", "litre(s) liter(s) l": "1"},
    "gallons": {"gallon(s)": "1"},
    "information": {"bit(s)": "1", "nat(s)": divide(1, log(2)), "byte(s)": "8"},
    "kilobytes": {"kilobyte(s) kb": "1"},
    "megabytes": {"megabyte(s) mb": "1"},
    "gigabytes": {"gigabyte(s) gb": "1"},
    "terabytes": {"terabyte(s) tb": "1"},
    "angle": {"degree(s) deg °": "1", "radian(s) rad": divide(180, PI)},
    "share": {"pp ppt(s)": "0.01", "bps bp": "0.0001", "percent percentage %": "0.01"},
}
# These are too short or too common to be units, unless the question's unit is of their dimension.
_ONLY_WHERE_EXPECTED = {
    "m": "minutes",
    "d": "days",
    "w": "weeks",
    "y": "years",
    "c": "cents",
    "p": "pence",
    **dict.fromkeys(["point", "points", "pt", "pts"], "pp"),
}
_NAMES = {"pp": "percentage points", "bps": "basis points"}


def _table() -> dict[str, list[Unit]]:
    units: dict[str, list[Unit]] = {}
    for dimension, sizes in _SIZES.items():
        for spellings, size in sizes.items():
            name = spellings.split()[0].replace("(s)", "s")
            value = Fraction(size) if isinstance(size, str) else size
            for word in {
                *spellings.replace("(s)", "s").split(),
                *spellings.replace("(s)", "").split(),
            }:
                units.setdefault(word, []).append(Unit(dimension, value, _NAMES.get(name, name)))
    return units


UNITS = _table()
PROPORTION = Unit("share", 1, "a proportion")
POINTS, PERCENT = UNITS["pp"][0], UNITS["%"][0]

# Nouns that one question may use for the same thing.
_SYNONYMS = (
    "arm group variant variation bucket side cell condition branch",
    "game round play bet turn go trial attempt try",
    "user customer person people visitor head capita player subscriber",
)
_SAME_AS = {word: group.split()[0] for group in _SYNONYMS for word in group.split()}
_REWRITES = {
    r"(?:percent(?:age)?|%)[ -]*(?:points?|pts?)\b|\bp\.p\b": "pp",
    r"\bbasis[ -]points?": "bps",
    r"\bper[ -]cent\b": "percent",
    r"\bmph\b": "miles per hour",
    r"\bkp?h\b|\bkmh\b": "km per hour",
    r"²|\^\{?2\}?|(?<=[mt])2\b|\bsquared?\b|\bsq\b": " ² ",
    r"³|\^\{?3\}?|(?<=[mt])3\b|\bcubed\b|\bcubic\b": " ³ ",
    r"\bapiece\b": "each",
}
RATE_WORDS = {
    "hourly": "hour",
    "daily": "day",
    "weekly": "week",
    "monthly": "month",
    **dict.fromkeys(["yearly", "annual", "annually"], "year"),
}
_PREPOSITIONS = """per a an each every in on of for at to with from by until before after as than
    across among"""
PREPOSITIONS = frozenset(_PREPOSITIONS.split())
_WORD = re.compile(rf"{LETTER}+|\d[\d,]*|[/²³°¢$£€¥₹%]")


class Per(NamedTuple):
    """What a figure is for each of: `per hour`, `per arm`, `per 1000 customers`."""

    count_of: Fraction
    unit: Unit | None
    power: int
    noun: str  # singular, and the same for synonyms. It is empty for a bare `each`


class Measure(NamedTuple):
    unit: Unit | None = None
    power: int = 1
    scale: int = 1  # 1000 for `thousands of dollars`
    per: tuple[Per, ...] = ()


def words_of(text: str) -> list[str]:
    """The words of lower-case text, with one spelling for units that have several words."""
    if not text.strip():
        return []
    for pattern, plain in _REWRITES.items():
        text = re.sub(pattern, plain, text)
    return _WORD.findall(text)


def unit_named(word: str, expected: Collection[str] = ()) -> Unit | None:
    """The unit that `word` names. Where it could be several, one of an `expected` dimension."""
    usual = UNITS.get(word, [])
    candidates = usual + UNITS.get(_ONLY_WHERE_EXPECTED.get(word, ""), [])
    fitting = [unit for unit in candidates if unit.dimension in expected]
    return next(iter(fitting or usual), None)


def noun_of(word: str) -> str:
    singular = re.sub(r"(?<=[sx])es$|(?<=[cs]h)es$|(?<!s)s$", "", re.sub("ies$", "y", word))
    return _SAME_AS.get(singular, singular)


def read_measure(words: list[str], expected: Collection[str] = ()) -> Measure:
    """What a phrase says of the unit and the rate. Any other words are passed over."""
    phrases: list[list[str]] = [[]]
    rates = [[RATE_WORDS[word]] for word in words if word in RATE_WORDS]
    for word, following in zip(words, [*words[1:], ""], strict=False):
        is_rate = following in UNITS or following in _SAME_AS or following == "²"
        if word in {"per", "/", "each", "every"} or (word in {"a", "an"} and is_rate):
            phrases.append([])
        else:
            phrases[-1].append(word)
    scale, unit, power, _ = _read_phrase(phrases[0], expected)
    per = (Per(*_read_phrase(phrase, expected)) for phrase in phrases[1:] + rates)
    return Measure(unit, power, int(scale), tuple(per))


def _read_phrase(
    words: list[str], expected: Collection[str]
) -> tuple[Fraction, Unit | None, int, str]:
    """The count, unit, power and noun of `1000 square metres` or `thousand customers`."""
    count, unit, power, noun = Fraction(1), None, 1, ""
    for index, word in enumerate(words):
        magnitude = MAGNITUDES.get(word.removesuffix("s"), 1000 if word == "k" else None)
        if magnitude or (word[0].isdecimal() and len(word) < 20):
            count *= magnitude or int(word.replace(",", "")) or 1
        elif word in "²³":
            power = 2 if word == "²" else 3
        elif word in PREPOSITIONS:
            if unit or noun or (index and count == 1) or word not in {"in", "of"}:
                break
        elif unit is None and (named := unit_named(word, expected)):
            unit = named
        elif unit and word.endswith("s") and not words[index - 1].endswith("s") and not noun:
            # In `dollar bills` the unit only describes what is counted.
            unit, noun = (None, noun_of(word)) if len(words[index - 1]) > 3 else (unit, noun)
        else:
            noun = noun_of(word)
    return count, unit, power, "" if unit else noun
