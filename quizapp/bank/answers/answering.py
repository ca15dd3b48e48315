"""Mark what was typed for a variant of any kind."""

import re
from fractions import Fraction

from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement, judge
from quizapp.verdict import Verdict

# The share of its points that a spoken answer must cover.
PASS_MARK = Fraction(2, 3)


def mark(variant: Variant, typed: str, *, already_close: bool = False) -> Judgement:
    if variant.key:
        return judge(typed, variant.key, already_close=already_close)
    return _mark_choice(variant, typed) if variant.options else _mark_points(variant, typed)


def _mark_choice(variant: Variant, typed: str) -> Judgement:
    said = typed.strip().strip("().").strip().casefold().removeprefix("option ")
    by_letter = [option for option in variant.options if said == option.letter.casefold()]
    by_text = [option for option in variant.options if said == option.text.strip("().").casefold()]
    for option in by_letter or by_text:
        if option.right:
            return Judgement(Verdict.CORRECT, option.letter, None, option.why, None)
        return Judgement(
            Verdict.WRONG, option.letter, None, option.why, option.name, is_named=option.is_named
        )
    return _unreadable(f"Give one letter, from A to {variant.options[-1].letter}.")


def _mark_points(variant: Variant, typed: str) -> Judgement:
    numbers = [str(number) for number in range(1, len(variant.points) + 1)]
    said = re.split(r"[\s,;]+", typed.strip(" \t,;.").lower())
    ticked = {"all": numbers, "none": [], "0": []}.get(" ".join(said), said)
    if not set(ticked) <= set(numbers):
        return _unreadable("Give the numbers of the points you covered, `all` or `none`.")
    covered = [number for number in numbers if number in ticked]
    share = Fraction(len(covered), len(numbers))
    verdict = Verdict.CORRECT if share >= PASS_MARK else Verdict.WRONG
    message = f"You covered {len(covered)} of {len(numbers)} points."
    return Judgement(verdict, " ".join(covered) or "none", share, message, None)


def _unreadable(message: str) -> Judgement:
    return Judgement(Verdict.UNREADABLE, None, None, message, None)
