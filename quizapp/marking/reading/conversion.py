"""Apply the words round a value to it, so that it is in the terms that the question asks for.

Each word that changes the value is either converted or refused. None is dropped.
"""

import re
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from quizapp.marking import precision
from quizapp.marking.reading import terms
from quizapp.marking.reading.ambiguity import Ambiguity, Conventions
from quizapp.marking.reading.asked import Asked
from quizapp.marking.reading.contradictions import FACTOR, TOTAL, contradicts
from quizapp.marking.reading.directions import direction_words, sign_of
from quizapp.marking.reading.terms import Binding, Term
from quizapp.marking.reading.units import (
    PERCENT,
    POINTS,
    PROPORTION,
    UNITS,
    Measure,
    Per,
    Unit,
    noun_of,
    read_measure,
    unit_named,
    words_of,
)
from quizapp.marking.reading.unreadable import Unreadable, shorten
from quizapp.solver.numbers import Number, divide, multiply, power

_MARGIN = re.compile(
    r"margin|error|interval|width|within|deviation|detect|critical|±|plus or minus"
)
# The other arm as the subject reverses the comparison: `2 pp lower in control`.
_REVERSED = re.compile(r"(?<!than )(?<!than the )(?<!than in )\b(?:control|baseline)\b|than treat")
_SMALL_CHANGE = {"cents", "pence", "percentage points", "basis points"}


class Wording(NamedTuple):
    """The text round a value, in lower case."""

    lead_in: str = ""
    label: str = ""
    currency: str = ""  # its sign or code
    position: int = 0  # of the label, for errors


def convert(term: Term, wording: Wording, asked: Asked, conventions: Conventions) -> Term:
    """`term` in the unit and direction asked for. Raises Unreadable if they do not match."""
    if not (any(wording) or term.percent or term.share or term.magnified):
        return term
    return _Conversion(term, wording, asked, conventions).result()


class _Conversion:
    def __init__(self, term: Term, wording: Wording, asked: Asked, conventions: Conventions):
        self.term, self.wording, self.asked = term, wording, asked
        self.conventions = conventions
        self.wanted = asked.measure
        self.text = " ".join(words_of(f"{wording.lead_in} {wording.label}"))
        self.given = self._read_given()

    def result(self) -> Term:
        wording, asked = self.wording, self.asked
        if contradicts(self.text, wording.label, self.given, asked):
            raise self._refusal()
        if "±" in wording.lead_in and asked.direction and not _MARGIN.search(asked.request):
            raise Unreadable("The sign matters here. Give one value, with its sign.", 0)
        factor = multiply(multiply(self._unit_factor(), self._rate_factor()), self._sign())
        factor = divide(factor, self._scale())
        term = self.term
        if factor == 1:
            return term
        is_rate = term.share and factor != -1  # 18 per 1000 is rounded, as 18 would be
        if term.last_digit is None and term.is_constant and (is_rate or term.decimal):
            term = replace(term, last_digit=precision.last_digit_of(precision.exact(term.value)))
        lead_in = self.wording.lead_in if direction_words(self.wording.lead_in) else ""
        value = (
            term.text if term.literal or not self.wording.label else term.within(Binding.PRODUCT)
        )
        text = " ".join(filter(None, [lead_in, self.wording.currency + value, self.wording.label]))
        term = terms.rescaled(term, factor, shorten(text, 80))
        return replace(term, decimal=term.decimal or is_rate, converted=True)

    def _read_given(self) -> Measure:
        expected = self.asked.dimensions
        words = words_of(self.wording.label)
        # The unit of `half an hour` and `1/12 of an hour` is not a rate.
        is_part = not self.term.decimal and self.term.is_constant and 0 < self.term.value < 1
        if words[:2] in (["of", "a"], ["of", "an"]):
            words = words[2:]
        elif is_part and words[:1] in (["a"], ["an"]) and not self.wanted.per:
            is_unit = (unit := unit_named(words[-1])) and unit.dimension in expected
            words = words[1:] if is_unit else words
        given = read_measure(words, expected)
        # In a lead-in, s and m are names. Only `hours = 2` and `cost per day = 2` give units.
        named = [w for w in words_of(self.wording.lead_in) if w not in UNITS or len(w) > 2]
        plurals = [unit_named(word, expected) for word in named if word.endswith("s")]
        unit = given.unit or next(filter(None, plurals), None)
        if self.term.percent:
            unit = POINTS if unit == POINTS else PERCENT
        unit = unit or unit_named(self.wording.currency.strip(), expected)
        return given._replace(unit=unit, per=given.per + read_measure(named, expected).per)

    def _unit_factor(self) -> Number:
        given, wanted = self.given.unit, self.wanted.unit
        if given is None:
            return 1
        if self.term.percent:
            return self._percent_factor(wanted)
        if wanted is None:
            return self._factor_from_story(given)
        if wanted == PROPORTION and self.wording.currency and not self.wording.label:
            return 1  # more likely half of a pair of LaTeX delimiters
        # A variance is often given in plain units, but cm cannot be converted to m².
        same_power = self.given.power == self.wanted.power
        if given.dimension != wanted.dimension or not (
            same_power or (self.given.power == 1 and given == wanted)
        ):
            raise self._refusal()
        return power(divide(given.size, wanted.size), self.wanted.power)

    def _percent_factor(self, wanted: Unit | None) -> Number:
        """The percent sign has already made the value a proportion."""
        if self.asked.kind == "probability" or wanted == PROPORTION:
            return 1
        if wanted and wanted.dimension == "share":
            # In 100 × (5% − 2%), the conversion may have been done by hand.
            by_hand = not self.term.literal and self._second_reading(Ambiguity.PERCENT_UNIT)
            return 1 if by_hand else divide(1, wanted.size)
        if self.wanted.per and self.wanted.per[0].count_of > 1:
            return 1
        if wanted and self.term.literal:
            raise self._refusal()
        return 100 if self._second_reading(Ambiguity.PERCENT_UNIT) else 1

    def _factor_from_story(self, given: Unit) -> Number:
        """No unit is asked for, so the answer should be in one that the story uses."""
        asked = self.asked
        if asked.unit or given.dimension in asked.dimensions:
            raise self._refusal()  # days for a count of faults, or hours for a rate per hour
        kin = {unit for unit in asked.units_mentioned if _are_kin(unit, given)}
        if given in kin and (len(kin) == 1 or given.name not in _SMALL_CHANGE):
            return 1
        if not kin or given.dimension == "share" or given in kin:
            is_small = given.name in _SMALL_CHANGE
            return given.size if is_small and self._second_reading(Ambiguity.UNIT) else 1
        (used, *others) = kin
        if others or used.dimension != given.dimension:
            raise self._refusal()
        if self._second_reading(Ambiguity.UNIT):
            return 1
        return power(divide(given.size, used.size), self.given.power)

    def _rate_factor(self) -> Number:
        counted = [per.count_of for per in self.wanted.per if per.count_of > 1 and not per.unit]
        if counted and (self.term.share or self.term.percent):
            return counted[0]
        factor: Number = 1
        for per in self.given.per:
            if match := next((each for each in self.wanted.per if _match(per, each)), None):
                factor = multiply(factor, divide(_amount(match), _amount(per)))
            elif self._fits_story(per):
                factor = divide(factor, per.count_of)
            else:
                raise self._refusal()
        return factor

    def _fits_story(self, per: Per) -> bool:
        """Whether a rate that was not asked for leaves the value as it is: `$3.50 per game`."""
        asked = self.asked
        if per.unit:
            return self._fits_time_or_space(per.unit)
        if self.wanted.per or (per.noun in {"", "arm"} and TOTAL.search(asked.request)):
            return False
        is_asked = any(noun_of(word) == word == per.noun for word in asked.request_words)
        is_one_of_several = (per.noun == "arm" and asked.unit) or asked.counts_several(per.noun)
        return is_asked or not is_one_of_several

    def _fits_time_or_space(self, unit: Unit) -> bool:
        """`700 a week` fits a question about one week, and no other span."""
        asked = self.asked
        if self.wanted.per and unit.dimension in asked.dimensions:
            return False
        spans = {each for each in asked.units_requested if _are_kin(each, unit)}
        if not (spans or asked.unit or self.wanted.per):
            spans = {each for each in asked.units_mentioned if _are_kin(each, unit)} or {unit}
        covers_several = TOTAL.search(asked.request) or unit.name in asked.request_words
        return spans == {unit} and not (covers_several and asked.counts_several(noun_of(unit.name)))

    def _scale(self) -> int:
        """A figure in thousands is typed as 5, but also as 5 thousand or $5000."""
        if self.wanted.scale == 1 or not (self.term.magnified or self.given.unit):
            return 1
        is_plain = not self.term.magnified and self._second_reading(Ambiguity.UNIT)
        return 1 if is_plain else self.wanted.scale

    def _sign(self) -> int:
        asked = self.asked
        words = direction_words(self.text)
        repeated = {noun_of(word) for word in direction_words(" ".join(asked.request_words))}
        if asked.direction is None or asked.kind != "number":
            words = [word for word in words if noun_of(word) not in repeated]
        signs = {sign_of(word) for word in words if sign_of(word) or noun_of(word) not in repeated}
        if not signs:
            return 1
        sign = signs.pop()
        is_bare = self.text in {"more", "less", "fewer"} and not self.term.percent
        if signs or not sign or (is_bare and not asked.direction) or _REVERSED.search(self.text):
            raise self._unclear_direction(words[0])
        if sign == (1 if asked.direction is None else asked.direction or 1):
            return 1
        if asked.kind == "probability" and not asked.direction and "of" in self.text.split():
            return 1  # a 25% chance of losing
        if asked.direction is None or asked.kind != "number" or FACTOR.search(self.wording.label):
            raise self._unclear_direction(words[0])
        if sign < 0 and self.term.is_constant and self.term.value < 0:
            return 1  # a loss of -5 only says it twice
        return 1 if asked.direction != 1 and self._second_reading(Ambiguity.DIRECTION) else -1

    def _second_reading(self, ambiguity: Ambiguity) -> bool:
        return self.conventions.other(ambiguity, self.wording.position)

    def _refusal(self) -> Unreadable:
        wording, wanted = self.wording, self.wanted.unit
        said = wording.label or wording.lead_in or wording.currency.strip() or "%"
        unit = self.asked.unit or (wanted.name if wanted else "")
        advice = f"Answer in {unit}." if unit else "Give a plain number, in the terms it asks for."
        advice = f"Give {unit}." if wanted == PROPORTION and not self.asked.unit else advice
        return Unreadable(
            f"“{shorten(said)}” does not fit the question. {advice}", wording.position
        )

    def _unclear_direction(self, word: str) -> Unreadable:
        message = f"“{word}” may change the value. {Ambiguity.DIRECTION.value}"
        return Unreadable(message, self.wording.position)


_KIN = ({"time", "calendar"}, {"dollars", "pounds", "euros", "yen", "rupees"})


def _are_kin(a: Unit, b: Unit) -> bool:
    """Whether two units measure the same thing, even if they cannot be converted."""
    dimensions = {a.dimension, b.dimension}
    return len(dimensions) == 1 or any(dimensions <= group for group in _KIN)


def _match(given: Per, wanted: Per) -> bool:
    if given.unit and wanted.unit:
        return (given.unit.dimension, given.power) == (wanted.unit.dimension, wanted.power)
    return not (given.unit or wanted.unit) and (
        given.noun == wanted.noun or not (given.noun and wanted.noun)
    )


def _amount(per: Per) -> Number:
    return multiply(per.count_of, power(per.unit.size, per.power) if per.unit else Fraction(1))
