"""A sentence about a deal, such as `The first die shows {{a}}.` Hearing it fixes its quantities."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from random import Random

from quizapp.bank.games.deal import Deal
from quizapp.solver.display import format_number
from quizapp.text.english import series

Values = tuple[Fraction, ...]  # one for each of a clue's quantities

_SLOT = re.compile(r"\{\{([^{}]*)\}\}")
# A word as an outcome of `"heads" if first else "tails"`, and not one that is being compared.
_WORD = re.compile(r"""(^|\belse\s*)(?:"([^"]*)"|'([^']*)')(?=\s*if\b|$)""")
_FIRST_WORD = 10**15  # the solver gives numbers, so words are numbered from here


class Clue:
    def __init__(self, template: str) -> None:
        pieces = _SLOT.split(template)
        self._texts = pieces[::2]
        self._words: list[str] = []
        self.quantities = [_WORD.sub(self._number_word, each.strip()) for each in pieces[1::2]]

    @property
    def has_stray_braces(self) -> bool:
        return any("{" in text or "}" in text for text in self._texts)

    def draw(self, deal: Deal, random: Random) -> Values:
        values = []
        for quantity in self.quantities:
            values.append(deal.draw(quantity, random))
            deal = deal.given(quantity, values[-1])
        return tuple(values)

    def distribution(self, deal: Deal, start: Values = ()) -> Iterator[tuple[Values, Fraction]]:
        """Each thing that it could say, with its chance given that it begins with `start`."""
        if len(start) == len(self.quantities):
            yield start, Fraction(1)
            return
        chances = self.heard(deal, start).distribution(self.quantities[len(start)])
        for value, chance in chances.items():
            for values, share in self.distribution(deal, (*start, value)):
                yield values, chance * share

    def heard(self, deal: Deal, values: Values) -> Deal:
        """The deal as it is known to someone who has heard the clue."""
        for quantity, value in zip(self.quantities, values, strict=False):
            deal = deal.given(quantity, value)
        return deal

    def say(self, *alternatives: Values) -> str:
        """With several alternatives, as in `The die shows 5 or 6.`"""
        slots = [self._any_of(values) for values in zip(*alternatives, strict=True)]
        return "".join(text + slot for text, slot in zip(self._texts, [*slots, ""], strict=True))

    def _any_of(self, values: Iterable[Fraction]) -> str:
        distinct = sorted(set(values))
        low, high = distinct[0], distinct[-1]
        is_run = high < _FIRST_WORD and distinct == [low + at for at in range(len(distinct))]
        if is_run and len(distinct) > 3:
            return f"{self._say(low)} to {self._say(high)}"
        return series(map(self._say, distinct), "or")

    def _say(self, value: Fraction) -> str:
        at = value - _FIRST_WORD
        return self._words[int(at)] if 0 <= at < len(self._words) else format_number(value)

    def _number_word(self, found: re.Match[str]) -> str:
        word = found[2] or found[3] or ""
        if word not in self._words:
            self._words.append(word)
        return f"{found[1]} {_FIRST_WORD + self._words.index(word)} "
