"""A problem's derivation, asked one small step at a time. The last step ends on its key."""

from quizapp.progress.events import StepAnswer
from quizapp.study.sittings.in_parts import QuestionInOrder
from quizapp.study.sittings.parts import InOrder, Outcome
from quizapp.study.sittings.question import Question, Result


class QuestionInSteps(QuestionInOrder):
    """After a miss it only teaches, and no answer is logged but those to its steps."""

    counts = False
    _hints_before = 0  # taken on the question that it took over

    def _set_out_parts(self) -> None:
        self.parts = InOrder(self.variant.question, self.variant.steps, noun="Step")

    @classmethod
    def taking_over(cls, question: Question) -> "QuestionInSteps":
        """In place of an open question it counts as help, and after a result it only teaches."""
        steps = cls(
            question._learner,
            question.variant,
            question._mode,
            question._sitting,
            question._rules,
            question.reason,
        )
        if question.is_open:
            steps.counts, steps.stopwatch = True, question.stopwatch
            steps._hints_before = len(question.hints)
        return steps

    @property
    def can_undo(self) -> bool:
        return super().can_undo and (self.counts or self.is_open)

    @property
    def hints_offered(self) -> tuple[str, ...]:
        """The problem's own hints would run ahead of its steps."""
        return self.asked.hints

    def _event_of(self, number: int, outcome: Outcome) -> StepAnswer:
        return StepAnswer(
            at=self._learner.now(),
            problem=self.entry.id,
            sitting=self._sitting,
            number=number,
            step=outcome.record,
            topic=outcome.topic,
        )

    def _conclude_whole(self) -> None:
        last = self.parts.outcomes[-1]
        if self.counts:
            self._log_result(last.record.typed, last.judgement)
        else:
            unlogged = self._event(last.record.typed, last.judgement, is_final=False)
            self.result = Result(self.variant, unlogged, last.judgement, None, self._outcomes)
            self.stopwatch.pause()

    @property
    def _hints_taken(self) -> int:
        return self._hints_before + 1 + super()._hints_taken
