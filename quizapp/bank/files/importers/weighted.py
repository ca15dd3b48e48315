"""Moodle's kinds of question, whose answers each earn a percentage. GIFT and XML share them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal, InvalidOperation
from typing import NamedTuple

from quizapp.bank.files.importers.item import Choice, Item, Skipped

_FULL = 99.9
_NUMBER = re.compile(r"[-+]?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:[eE][-+]?\d{1,2})?")


class Weighted(NamedTuple):
    text: str
    percent: float
    feedback: str = ""
    tolerance: str = "0"


def percent_in(text: str) -> float:
    return float(text) if _NUMBER.fullmatch(text := text.strip().replace(",", ".")) else 0


def category_tags(path: str) -> tuple[str, ...]:
    names = (name.replace("//", "/").strip() for name in re.split("(?<!/)/(?!/)", path))
    return tuple(name for name in names if not re.fullmatch(r"\$\w+\$|top|Default for .*|", name))


def multiple_choice(item: Item, answers: Sequence[Weighted], *, is_multiple: bool) -> Item:
    """Where one option is to be picked, part marks do not make it right."""
    choices = tuple(
        Choice(each.text, each.percent > (0 if is_multiple else _FULL), each.feedback)
        for each in answers
    )
    return replace(item, choices=choices, is_multiple=is_multiple)


def true_or_false(item: Item, is_true: bool, if_right: str, if_wrong: str) -> Item:
    choices = (
        Choice(text, value == is_true, if_right if value == is_true else if_wrong)
        for text, value in (("True", True), ("False", False))
    )
    return replace(item, choices=tuple(choices))


def short_answer(item: Item, answers: Sequence[Weighted]) -> Item:
    right = [each for each in answers if each.percent > _FULL and each.text.strip("\\*")]
    answer = ", or ".join(dict.fromkeys(each.text for each in right))
    return _explained(replace(item, answer=answer), right[0].feedback if right else "")


def numerical(item: Item, answers: Sequence[Weighted]) -> Item | Skipped:
    answers = [each for each in answers if each.text.strip() not in ("*", "")]
    try:
        ranges = [(each, _decimal(each.text), abs(_decimal(each.tolerance))) for each in answers]
    except InvalidOperation:
        return Skipped(item.line, "its numerical answer is not a number")
    right = [found for found in ranges if found[0].percent > _FULL]
    if not right:
        return item
    best, key, tolerance = max(right, key=lambda found: found[2])
    apart = [found for found in ranges if abs(found[1] - key) > tolerance]
    if any(each.percent > _FULL and own != tolerance for each, _, own in apart):
        # A problem has one tolerance, so the learner compares these themselves.
        listed = (f"{value:f}" + f" ± {own:f}" * bool(own) for _, value, own in right)
        return replace(item, answer=", or ".join(listed))
    others = tuple(
        Choice(f"{value:f}", each.percent > _FULL, each.feedback)
        for each, value, _ in apart
        if each.percent > _FULL or (each.feedback and abs(value - key) > 2 * tolerance)
    )
    item = replace(item, answer=f"{key:f}", tolerance=f"{tolerance:f}", other_numbers=others)
    return _explained(item, best.feedback)


def span(text: str) -> tuple[str, str]:
    """The middle and the tolerance of `5`, `5:0.1` or `4.9..5.1`."""
    low, dots, high = text.partition("..")
    if dots and _NUMBER.fullmatch(low.strip()) and _NUMBER.fullmatch(high.strip()):
        return f"{(Decimal(low) + Decimal(high)) / 2:f}", f"{(Decimal(high) - Decimal(low)) / 2:f}"
    middle, _, tolerance = text.partition(":")
    return middle.strip(), tolerance.strip() or "0"


def matching(item: Item, pairs: Sequence[tuple[str, str]]) -> Item:
    """A card. Its answers are offered in alphabetical order, which gives no match away."""
    asked = [(" ".join(left.split()), " ".join(right.split())) for left, right in pairs]
    lefts = "\n".join(f"- {left}" for left, _ in asked if left)
    offered = " · ".join(sorted({right for _, right in asked}, key=str.casefold))
    return replace(
        item,
        question=f"{item.question}\n\n{lefts}\n\nMatch each with one of: {offered}".strip(),
        answer="\n".join(f"- {left} → {right}" for left, right in asked if left),
    )


def _explained(item: Item, feedback: str) -> Item:
    return replace(item, solution=f"{feedback}\n\n{item.solution}".strip())


def _decimal(text: str) -> Decimal:
    """Moodle takes a comma for the decimal point too."""
    text = text.strip().replace(",", ".") or "0"
    if not _NUMBER.fullmatch(text):
        raise InvalidOperation
    return Decimal(text)
