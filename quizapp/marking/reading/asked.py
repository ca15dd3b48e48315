"""What a question asks for, as far as that bears on reading an answer. It never holds the key."""

import re
from dataclasses import dataclass
from functools import cached_property

from quizapp.marking.reading.directions import SIGNED, direction_words, sign_of
from quizapp.marking.reading.units import (
    PROPORTION,
    RATE_WORDS,
    UNITS,
    Measure,
    Unit,
    noun_of,
    read_measure,
    unit_named,
    words_of,
)

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n\s*\n")
_INSTRUCTION = re.compile(r"(?:estimate|find|give|compute|calculate|work out|answer|state)\b")
_QUESTION_WORD = re.compile(r"\b(?:what|how)\b")
_CONDITION = re.compile(r",|\b(?:if|when|given|after|before|until|unless|assuming|so that)\b")
_MATHS = re.compile(r"(?<!\\)\$[^\s\d$][^$]*\$")
_ASKS_FOR_UNIT = re.compile(
    r"\b(?:how many|number of|in|nearest)(?: more| fewer| further| whole)? "
    r"(?!degrees of freedom)((?:² )?(\S+)(?: ²)?)"
)
_ASKS_FOR_RATE = re.compile(r"\bper (?:\d\S* )?(?:² )?\S+(?: ²)?|\beach (?:arm|group|variant)\b")
_ASKS_FOR_PROPORTION = re.compile(r"\bas a (?:fraction|proportion|decimal)\b")
_COUNT = re.compile(r"\d.*|two|three|four|five|six|seven|eight|nine|ten|twenty|hundred|both")


@dataclass(frozen=True)
class Asked:
    kind: str = "number"
    unit: str = ""
    question: str = ""
    symbols: tuple[str, ...] = ()

    @cached_property
    def request(self) -> str:
        """The sentences that do the asking, in lower case and from `what` or `how` onwards."""
        sentences = [" ".join(part.split()) for part in _SENTENCE_END.split(self._text.strip())]
        asking = [each for each in sentences if each.endswith("?") or _INSTRUCTION.match(each)]
        first, *rest = asking or sentences[-1:]
        word = _QUESTION_WORD.search(first)
        return " ".join([first[word.start() if word else 0 :], *rest])

    @cached_property
    def request_words(self) -> list[str]:
        return words_of(f"{self.request} {self.unit.lower()}")

    @cached_property
    def words(self) -> list[str]:
        return words_of(f"{self._text} {self.unit.lower()}")

    @cached_property
    def measure(self) -> Measure:
        """The declared unit, or else what the request says of it."""
        request = " ".join(words_of(self.request))
        if self.unit:
            # The story says whether pounds are money, and whether points are percentage points.
            mentioned = {unit.dimension for unit in _units_in(words_of(self._text))} - {"time"}
            declared = read_measure(words_of(self.unit.lower()), mentioned)
            return declared._replace(unit=PROPORTION) if self.kind == "probability" else declared
        per = read_measure(" ".join(_ASKS_FOR_RATE.findall(request)).split()).per
        if self.kind == "probability" or _ASKS_FOR_PROPORTION.search(request):
            return Measure(PROPORTION, per=per)
        for phrase, word in _ASKS_FOR_UNIT.findall(request):
            if word in UNITS and word != "second":
                return read_measure(phrase.split())._replace(per=per)
        return Measure(per=per)

    @cached_property
    def dimensions(self) -> frozenset[str]:
        """Those of the units that an answer is expected to use."""
        units = [self.measure.unit, *(per.unit for per in self.measure.per)]
        return frozenset(unit.dimension for unit in units if unit and unit != PROPORTION)

    @cached_property
    def units_mentioned(self) -> frozenset[Unit]:
        return _units_in(self.words)

    @cached_property
    def units_requested(self) -> frozenset[Unit]:
        return _units_in(self.request_words)

    @cached_property
    def direction(self) -> int | None:
        """Which way is positive: 1 for a gain, -1 for a loss, 0 if it is not said, None if both."""
        clause = _CONDITION.split(self.request.partition("?")[0])[0]
        words = direction_words(self.unit.lower()) or direction_words(clause)
        signs = {sign_of(word) for word in words}
        if not signs:
            return 1 if SIGNED.search(clause) else 0
        return signs.pop() if signs in ({1}, {-1}) else None

    def counts_several(self, noun: str) -> bool:
        """Whether the story has a stated number of these, as in `you play 10 games`."""
        return any(
            word.endswith("s")
            and noun_of(word) == noun
            and any(map(_COUNT.fullmatch, self.words[max(index - 2, 0) : index]))
            for index, word in enumerate(self.words)
        )

    @cached_property
    def _text(self) -> str:
        return _MATHS.sub(lambda maths: maths[0].strip("$"), self.question).lower()


def _units_in(words: list[str]) -> frozenset[Unit]:
    """A short name counts only after a number, and `second` only where it is not an ordinal."""
    found = set()
    for before, word in zip(["", *words], words, strict=False):
        needs_count = (len(word) <= 3 and word.isalpha() and word != "day") or word == "second"
        if (
            not needs_count
            or before[:1].isdecimal()
            or before in {"per", "in", "each", "every", "/"}
        ):
            found.add(unit_named(RATE_WORDS.get(word, word)))
    return frozenset(unit for unit in found if unit)
