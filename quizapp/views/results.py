"""The one wording of each result. The app lays a `Feedback` out, and plain lines print it."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, assert_never

from quizapp.bank.answers.form import Section
from quizapp.bank.answers.inputs import Reveal
from quizapp.bank.tags import PATTERNS
from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.study.clock import minutes_and_seconds
from quizapp.study.sittings.naming import Naming
from quizapp.study.sittings.question import Question, Result
from quizapp.text.english import day_in_words, series
from quizapp.verdict import Verdict
from quizapp.views.solutions import explanation, solution


class Feedback(NamedTuple):
    """What is said of one answer. A part that does not apply is empty."""

    verdict: Verdict
    said: str  # what the learner gave, if that needs repeating
    why: str  # Markdown: the named mistake, or what else there is to say of this answer
    score: str = ""  # of a self-marked answer
    key: str = ""
    solution: Sequence[Section] = ()
    timing: str = ""
    next_review: str = ""


def feedback_on(turn: Question | Naming, today: date) -> Feedback:
    """For a turn that has been answered."""
    match turn:
        case Question():
            assert turn.result
            return feedback_on_result(turn.result, today)
        case Naming():
            assert turn.judgement
            return _feedback_on_naming(turn.variant, turn.judgement)
        case _:
            assert_never(turn)


def feedback_on_result(result: Result, today: date) -> Feedback:
    key, judgement, answer = result.variant.key, result.judgement, result.answer
    said = why = score = ""
    if judgement and isinstance(key.input, Reveal):
        score = judgement.message
    elif judgement:
        said = "" if result.is_correct else answer.typed
        why = "" if key.covers(judgement) else explanation(judgement)
    due = result.next_review
    return Feedback(
        verdict=result.verdict,
        said=said,
        why=why,
        score=score,
        key=key.in_brief,
        solution=solution(result.variant),
        timing=timing(answer.seconds, answer.par_seconds),
        next_review=f"Next review {day_in_words(due, today)}" if due else "",
    )


def timing(seconds: float, par_seconds: float | None) -> str:
    par = f" (par {minutes_and_seconds(par_seconds)})" if par_seconds else ""
    return minutes_and_seconds(seconds) + par


def _feedback_on_naming(variant: Variant, judgement: Judgement) -> Feedback:
    first, *others = variant.problem.entry.patterns
    also = f" It also yields to {series(others)}." if others else ""
    cue = f"\n\n**The cue.** {variant.cue}" if variant.cue else ""
    why = f"**{first.capitalize()}.** {PATTERNS[first]}.{also}{cue}"
    return Feedback(judgement.verdict, judgement.read_as or "", why)
