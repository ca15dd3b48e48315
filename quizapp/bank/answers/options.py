"""The options of a choice or a selection: reading them, and shuffling those that may move."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from quizapp.bank.answers.inputs import Item
from quizapp.bank.drawing import Drawing
from quizapp.bank.expression import Expression
from quizapp.bank.faults import Place, ProblemError
from quizapp.bank.spec_reader import SpecReader
from quizapp.bank.template import Template, without_templates

LETTERS = "ABCDEFGHI"

_TRUTHS = {"true": "True", "yes": "True", "false": "False", "no": "False"}

_QUANTIFIER = r"\b(?:all|none|both|neither|any|each|either|some|one|two) (?:of )?"
_BY_POSITION = re.compile(
    rf"{_QUANTIFIER}(?:the )?(?:(?:options|answers|choices|statements) )?"
    r"(?:above|below|preceding|previous|following)\b(?! [\w{$])"
    rf"|{_QUANTIFIER}the (?:above|below)\b",
    re.IGNORECASE,
)
_ALL_THE_OTHERS = re.compile(
    rf"\W*{_QUANTIFIER}(?:these|those|them|the (?:others|rest|other \w+|options|answers))"
    r"(?: options| answers)?(?: (?:is|are) \w+)?\W*",
    re.IGNORECASE,
)
_JOINING_WORDS = re.compile(
    r"\b(?:both|and|or|only|just|neither|nor|either|but|not|is|are|all|none|of|correct|true|right"
    r"|false|wrong|options?|answers?|choices?)\b",
    re.IGNORECASE,
)
_NAMED_OPTIONS = re.compile(
    r"\b(?i:options?|answers?|choices?) (\(?[A-I]\b\)?(?:(?:,|,? and|,? or) \(?[A-I]\b\)?)*)"
)


class Option(NamedTuple):
    letter: str
    text: str
    why: str
    right: bool
    name: str | None  # under which picking it wrongly is counted
    is_named: bool

    @property
    def item(self) -> Item:
        return Item(self.letter, self.text)

    @property
    def explained(self) -> str:
        return f"{self.letter}. {self.text}\n\n{self.why}".strip()


class _OptionRule(NamedTuple):
    text: Template
    why: Template | None
    right: Expression
    name: str | None
    is_named: bool


class OptionRules:
    def __init__(self, reader: SpecReader) -> None:
        def read(option: Mapping[str, Any], place: Place) -> _OptionRule:
            why = option["why"]
            return _OptionRule(
                reader.asked(option["text"], (*place, "text")),
                reader.told(why, (*place, "why")) if why else None,
                Expression(_right(option), (*place, "right"), reader.space.names),
                option["name"] or (why and without_templates(why)),
                bool(option["name"]),
            )

        self.place = (*reader.place, "options")
        if len(reader.spec["options"]) == 1:
            reader.refuse("options", "a choice needs two options or more", "Add another.")
        self._rules = reader.each("options", read)
        self._groups = _shuffled_together(reader.spec["options"])

    def draw(self, drawing: Drawing) -> tuple[Option, ...]:
        options = tuple(
            Option(
                letter,
                drawing.fill(rule.text),
                drawing.teach(rule.why),
                rule.right.holds(drawing.scope),
                rule.name,
                rule.is_named,
            )
            for letter, rule in zip(LETTERS, self._shuffled(drawing.random), strict=False)
        )
        if len({option.text for option in options}) < len(options):
            raise ProblemError(self.place, "two options read the same", "Make them differ.")
        return options

    def _shuffled(self, random: Random) -> list[_OptionRule]:
        rules = list(self._rules)
        for group in self._groups:
            for here, there in zip(group, random.sample(group, len(group)), strict=True):
                rules[here] = self._rules[there]
        return rules


def marks_any_right(options: Sequence[Mapping[str, Any]]) -> bool:
    return any(_right(option) != "False" for option in options)


def _right(option: Mapping[str, Any]) -> str:
    written: str = option["right"]
    return _TRUTHS.get(written.strip().lower(), written)


def _shuffled_together(options: Sequence[Mapping[str, Any]]) -> list[list[int]]:
    """Groups of positions whose options may swap places.

    Letters are never rewritten to follow their options: in a question about an A/B test or about
    events, "Both A and B" does not mean the options. Holding them still is right either way.
    """
    fixed = set()
    for index, option in enumerate(options):
        named = _letters_named(option)
        fixed |= {LETTERS.index(letter) for letter in named}
        if named or option["fixed"] or _ALL_THE_OTHERS.fullmatch(option["text"]):
            fixed.add(index)
    groups, barriers = defaultdict(list), 0
    for index, option in enumerate(options):
        if _BY_POSITION.search(option["text"]):
            barriers += 1  # nothing may cross it, or "the above" would change its meaning
        elif index not in fixed:
            groups[barriers].append(index)
    return list(groups.values())


def _letters_named(option: Mapping[str, Any]) -> set[str]:
    """The letters in "Both A and B", or in "unlike option C"."""
    words = re.findall(r"\w+", _JOINING_WORDS.sub(" ", option["text"]).upper())
    if words and set(words) <= set(LETTERS):
        return set(words)
    phrases = _NAMED_OPTIONS.findall(f"{option['text']}\n{option['why'] or ''}")
    return set(re.findall(r"\b[A-I]\b", " ".join(phrases)))
