"""One asking of a problem's variant, from its appearance to its logged result."""

from dataclasses import dataclass
from datetime import date

from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.progress.events import Answer, Undo
from quizapp.study.clock import Stopwatch
from quizapp.study.learner import Learner
from quizapp.study.rating import absence_seconds, rate
from quizapp.study.sittings.asking import Asking
from quizapp.study.sittings.rules import Action, Rules
from quizapp.verdict import Verdict


@dataclass(frozen=True)
class Result:
    variant: Variant
    answer: Answer
    judgement: Judgement | None  # None after giving up
    next_review: date | None

    @classmethod
    def from_log(cls, learner: Learner, variant: Variant, answer: Answer) -> "Result":
        judgement = None if answer.verdict == Verdict.GAVE_UP else variant.key.mark(answer.typed)
        return cls(variant, answer, judgement, learner.next_review(answer.problem))

    @property
    def verdict(self) -> Verdict:
        return Verdict(self.answer.verdict)

    @property
    def is_correct(self) -> bool:
        return self.verdict is Verdict.CORRECT


class Question(Asking):
    """Its answer is logged as an `Answer`, and so counts for the schedule and for skills."""

    def __init__(
        self,
        learner: Learner,
        variant: Variant,
        mode: str,
        sitting: str,
        rules: Rules = Rules(),  # noqa: B008
        reason: str = "",
    ) -> None:
        self.variant = variant
        self.entry = variant.problem.entry
        self.reason = reason  # why it was chosen
        self.hints: list[str] = []
        self.result: Result | None = None
        self.withdrawn = ""  # the answer that was undone, for the learner to mend
        self.was_answered_elsewhere = False
        self._learner = learner
        self._mode = mode
        self._sitting = sitting
        self._rules = rules
        self._was_close = False
        par = self.entry.par_seconds
        stopwatch = (
            Stopwatch(learner.now)
            if rules.countdown
            else Stopwatch(learner.now, absence_seconds(par), par)
        )
        text = "\n\n".join(filter(None, [variant.question, variant.key.note]))
        super().__init__(text, variant.key.input, stopwatch, par)

    @property
    def is_open(self) -> bool:
        return self.result is None

    @property
    def hints_left(self) -> int:
        allowed = self.variant.hints if Action.HINT in self._rules.actions else ()
        return len(allowed) - len(self.hints)

    def take_hint(self) -> str | None:
        if not self.hints_left:
            return None
        self.stopwatch.touch()
        self.hints.append(self.variant.hints[len(self.hints)])
        return self.hints[-1]

    def submit(self, typed: str) -> Judgement:
        judgement = self.variant.key.mark(typed, already_close=self._was_close)
        if judgement.verdict is Verdict.CLOSE and self._rules.retries:
            self._learner.record(self._event(typed, judgement, is_final=False))
            self._was_close = True
        elif judgement.verdict is not Verdict.UNREADABLE:
            self._settle(typed, judgement)
        return judgement

    def give_up(self) -> None:
        self._settle("", None)

    def undo(self) -> None:
        """Withdraw the result, so that a mistyped answer can be given again."""
        assert self.result
        self._learner.record(Undo(at=self._learner.now(), target=self.result.answer.id))
        self.withdrawn, self.result = self.result.answer.typed, None
        self.resume()

    def _settle(self, typed: str, judgement: Judgement | None) -> None:
        learner = self._learner
        if self._rules.resumable and (earlier := self._answer_from_another_copy()):
            self.result = Result.from_log(learner, self.variant, earlier)
            self.was_answered_elsewhere = True
        else:
            answer = self._event(typed, judgement, is_final=True)
            learner.record(answer)
            next_review = learner.next_review(self.entry.id)
            self.result = Result(self.variant, answer, judgement, next_review)
        self.stopwatch.pause()

    def _answer_from_another_copy(self) -> Answer | None:
        """Two running copies can resume the same sitting, and both show this question."""
        self._learner.catch_up()
        attempts = self._learner.history.by_problem.get(self.entry.id, [])
        same_sitting = [attempt for attempt in attempts if attempt.sitting == self._sitting]
        return next(iter(self._learner.answers(same_sitting)), None)

    def _event(self, typed: str, judgement: Judgement | None, *, is_final: bool) -> Answer:
        self.stopwatch.touch()
        entry, variant = self.entry, self.variant
        verdict = judgement.verdict if judgement else Verdict.GAVE_UP
        is_partial = bool(judgement and 0 < variant.key.credit(judgement) < 1)
        # After an undo the key has been seen, so a quick answer shows nothing.
        is_timed = entry.facts.is_timed and not (self.stopwatch.was_away or self.withdrawn)
        pace = self.stopwatch.seconds / entry.par_seconds if is_timed else None
        rating = rate(verdict, helped=bool(self.hints) or is_partial, pace=pace)
        return Answer(
            at=self._learner.now(),
            problem=entry.id,
            title=entry.title,
            kind=entry.kind,
            archetype=entry.archetype,
            patterns=entry.patterns,
            topic=entry.topic,
            family=entry.family,
            difficulty=entry.difficulty,
            par_seconds=entry.par_seconds,
            params=variant.written,
            question=variant.as_asked,
            key=variant.answer,
            headline=variant.headline,
            typed=typed,
            verdict=verdict,
            mistake=judgement.mistake if judgement else None,
            explanation=judgement.message if judgement and judgement.mistake else None,
            hints=len(self.hints),
            seconds=round(self.stopwatch.seconds, 1),
            rating=int(rating) if is_final else None,
            mode=self._mode,
            sitting=self._sitting,
        )
