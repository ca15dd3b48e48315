"""One asking of a lesson's quick question. It is marked, and never logged or scheduled."""

from random import Random

from quizapp.bank.lessons import Lesson
from quizapp.bank.variant import Variant, draw
from quizapp.marking.judge import Judgement
from quizapp.verdict import Verdict


class QuickQuestion:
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


def quick_questions(lesson: Lesson, random: Random) -> list[QuickQuestion]:
    return [QuickQuestion(draw(problem, random.getrandbits(32))) for problem in lesson.questions]
