"""A lesson with its numbers drawn, and its quick questions."""

from random import Random

from quizapp.bank.lessons import Lesson
from quizapp.bank.variant import Variant, draw
from quizapp.marking.judge import Judgement
from quizapp.progress.events import LessonRead
from quizapp.study.learner import Learner
from quizapp.verdict import Verdict


class QuickQuestion:
    """One asking of it. It is marked, and never logged or scheduled."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.judgement: Judgement | None = None  # the final one
        self._was_close = False

    def submit(self, typed: str) -> Judgement:
        """After an unreadable answer, or a first close one, it is asked again."""
        judgement = self.variant.key.mark(typed, already_close=self._was_close)
        if judgement.verdict is Verdict.CLOSE:
            self._was_close = True
        elif judgement.verdict is not Verdict.UNREADABLE:
            self.judgement = judgement
        return judgement

    def give_up(self) -> None:
        self.judgement = Judgement(Verdict.GAVE_UP, None, None)


class Teaching:
    """One reading of a lesson, alone or as a turn in a sitting."""

    def __init__(self, lesson: Lesson, random: Random) -> None:
        self.topic = lesson.topic
        self.sections = lesson.sections(random)
        self._problems = lesson.questions
        self._random = random
        self.draw_questions()

    def draw_questions(self) -> None:
        self.questions = [
            QuickQuestion(draw(problem, self._random.getrandbits(32))) for problem in self._problems
        ]


def teach(learner: Learner, topic: str, random: Random) -> Teaching:
    """It is logged as read, so that the coach does not offer it again before a first question."""
    learner.record(LessonRead(at=learner.now(), topic=topic))
    return Teaching(learner.catalog.lesson(topic), random)
