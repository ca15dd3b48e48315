"""What is said around an open question: its clock, its hints and the ways to leave."""

from enum import Enum, auto
from typing import NamedTuple

from quizapp.study.clock import minutes_and_seconds
from quizapp.study.sittings.in_parts import QuestionInParts
from quizapp.study.sittings.question import Question
from quizapp.study.sittings.sitting import Sitting
from quizapp.views.parts import so_far
from quizapp.views.results import timing
from quizapp.views.solutions import paragraphs

LAST_SECONDS = 120  # of a countdown, which are shown as a warning
NO_FEEDBACK = "Verdicts come at the end."


class Urgency(Enum):
    NO_COUNTDOWN = auto()
    AMPLE = auto()
    SHORT = auto()
    TIME_UP = auto()


class ClockFace(NamedTuple):
    text: str
    urgency: Urgency


def clock_face(sitting: Sitting) -> ClockFace:
    """The sitting's countdown if it has one, or else the time spent on the open question."""
    left, asking = sitting.seconds_left, sitting.asking
    if not sitting.rules.countdown:
        text = timing(asking.stopwatch.seconds, asking.par_seconds) if asking else ""
        return ClockFace(text, Urgency.NO_COUNTDOWN)
    if not left:
        # As in a real interview, the answer in hand may still be given.
        return ClockFace("Time is up: answer or skip", Urgency.TIME_UP)
    urgency = Urgency.SHORT if left < LAST_SECONDS else Urgency.AMPLE
    return ClockFace(f"{minutes_and_seconds(left)} left", urgency)


def paused(sitting: Sitting) -> str:
    """With what stopping would do to a problem that is partly answered."""
    saved = "The clock is stopped, and your answers are saved."
    if not (question := sitting.midway) or not question.counts:
        return saved
    if not isinstance(question, QuestionInParts):
        return f"{saved} If you stop now, this problem is not scored, and starts afresh next time."
    goes_on = f"this problem goes on from part {question.parts.number} next time"
    if sitting.rules.resumable:
        return f"{saved} If you quit, {goes_on}. Finishing gives up the rest of it."
    return f"{saved} If you stop now, {goes_on}, and is scored after its last part."


def question_text(sitting: Sitting, question: Question) -> str:
    """Markdown, without the input's options."""
    return paragraphs(*question_pieces(sitting, question))


def question_pieces(sitting: Sitting, question: Question) -> list[str]:
    if question.parts:
        return so_far(question.parts, with_verdicts=sitting.rules.feedback)
    return [question.text]


def hints_taken(question: Question) -> list[str]:
    """The hints shown so far, each as Markdown."""
    total = len(question.hints_offered)
    return [f"**Hint {at} of {total}.** {hint}" for at, hint in enumerate(question.hints, 1)]
