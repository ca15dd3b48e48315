"""One asking of a variant, from its appearance to its logged result."""

from dataclasses import dataclass
from datetime import date

from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.progress.events import Answer, Undo
from quizapp.study.clock import Stopwatch
from quizapp.study.learner import Learner
from quizapp.study.rating import patience, rate
from quizapp.verdict import Verdict


@dataclass(frozen=True)
class Result:
    variant: Variant
    answer: Answer
    judgement: Judgement | None  # None after giving up
    next_review: date | None

    @property
    def is_correct(self) -> bool:
        return self.answer.verdict == Verdict.CORRECT


class Question:
    """In a mock the clock never waits, and a close answer stands."""

    def __init__(self, learner: Learner, variant: Variant, mode: str, sitting: str) -> None:
        self.variant = variant
        self.entry = variant.problem.entry
        self.hints: list[str] = []
        self.result: Result | None = None
        self._learner = learner
        self._mode = mode
        self.is_mock = mode == "mock"
        self._sitting = sitting
        self._was_close = False
        self._was_undone = False
        par = self.entry.par_seconds
        self.stopwatch = (
            Stopwatch(learner.now) if self.is_mock else Stopwatch(learner.now, patience(par), par)
        )

    @property
    def hints_left(self) -> int:
        return 0 if self.is_mock else len(self.variant.hints) - len(self.hints)

    def take_hint(self) -> str | None:
        if not self.hints_left:
            return None
        self.stopwatch.touch()
        self.hints.append(self.variant.hints[len(self.hints)])
        return self.hints[-1]

    def submit(self, typed: str) -> Judgement:
        """Sets `result`, unless the answer is unreadable, or close and to be asked again."""
        judgement = self.variant.key.mark(typed, already_close=self._was_close)
        if judgement.verdict == Verdict.CLOSE and not self.is_mock:
            self._learner.record(self._event(typed, judgement, is_final=False))
            self._was_close = True
        elif judgement.verdict != Verdict.UNREADABLE:
            self._settle(typed, judgement)
        return judgement

    def give_up(self) -> Result:
        return self._settle("", None)

    def undo(self) -> None:
        """Withdraw the result, so that a mistyped answer can be given again."""
        assert self.result
        self._learner.record(Undo(at=self._learner.now(), target=self.result.answer.id))
        self.result = None
        self._was_undone = True
        self.stopwatch.resume()

    def _settle(self, typed: str, judgement: Judgement | None) -> Result:
        answer = self._event(typed, judgement, is_final=True)
        self._learner.record(answer)
        self.stopwatch.pause()
        next_review = self._learner.next_review(self.entry.id)
        self.result = Result(self.variant, answer, judgement, next_review)
        return self.result

    def _event(self, typed: str, judgement: Judgement | None, *, is_final: bool) -> Answer:
        self.stopwatch.touch()
        entry, variant = self.entry, self.variant
        verdict = judgement.verdict if judgement else Verdict.GAVE_UP
        left_points_out = bool(judgement and 0 < variant.key.credit(judgement) < 1)
        # A quick choice may be a guess, and a quick retyping follows a sight of the key.
        is_timed = entry.facts.is_timed and not (self.stopwatch.was_away or self._was_undone)
        pace = self.stopwatch.seconds / entry.par_seconds if is_timed else None
        rating = rate(verdict, helped=bool(self.hints) or left_points_out, pace=pace)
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
