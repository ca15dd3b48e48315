"""The one wording of each result. The app lays a `Feedback` out, and plain lines print it."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, assert_never

from quizapp.bank.answers.form import Section
from quizapp.bank.answers.inputs import Reveal
from quizapp.bank.answers.kinds import facts_of
from quizapp.bank.tags import PATTERNS
from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.progress.events import Answer
from quizapp.study.clock import minutes_and_seconds
from quizapp.study.sittings.naming import Naming
from quizapp.study.sittings.question import Question, Result
from quizapp.text.english import day_in_words, series
from quizapp.text.markdown.escaping import as_text
from quizapp.verdict import Verdict
from quizapp.views.parts import logged_parts, marked_parts
from quizapp.views.solutions import explanation


class Feedback(NamedTuple):
    """What is said of one answer. A part that does not apply is empty."""

    verdict: Verdict
    said: str  # what the learner gave, if that needs repeating
    why: str  # Markdown: the named mistake, or what else there is to say of this answer
    score: str = ""  # of a self-marked answer, or one in parts
    key: str = ""
    solution: Sequence[Section] = ()
    timing: str = ""
    next_review: str = ""


def feedback_on(turn: Question | Naming, today: date) -> Feedback:
    """The feedback on a turn that has been answered."""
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
    if result.parts and not result.variant.parts:
        right = sum(step.verdict is Verdict.CORRECT for step in result.parts)
        score = f"{right} of {len(result.parts)} steps right."
    elif judgement and result.parts:
        score = judgement.message.partition("\n")[0]
    elif judgement and isinstance(key.input, Reveal):
        score = judgement.message
    elif judgement:
        said = "" if result.is_correct else answer.typed
        why = "" if key.covers(judgement) else explanation(judgement)
    notes = [("Your notes", as_text(answer.notes))] if answer.notes else []
    marked = marked_parts(result.parts) or key.sections_after(judgement)
    due = result.next_review
    return Feedback(
        verdict=result.verdict,
        said=said,
        why=why,
        score=score,
        key=key.in_brief,
        solution=[*notes, *marked, *result.variant.teaching],
        timing=timing(answer.seconds, answer.par_seconds),
        next_review=f"Next review {day_in_words(due, today)}" if due else "",
    )


def feedback_from_log(answer: Answer) -> Feedback:
    """Feedback built from the log alone, since the problem may have changed or gone."""
    is_self_marked = facts_of(answer.kind).is_self_marked
    is_one_line = not (is_self_marked or answer.parts)
    sections = {
        "The question": answer.question,
        "Your notes": as_text(answer.notes),
        "The answer": answer.key if is_self_marked else logged_parts(answer.parts),
        "What was left out" if is_self_marked else "The mistake": answer.explanation,
        "In 30 seconds": answer.headline,
    }
    return Feedback(
        verdict=Verdict(answer.verdict),
        said=answer.typed if is_one_line else "",
        why="",
        key=answer.key if is_one_line else "",
        solution=[(heading, text) for heading, text in sections.items() if text],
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
