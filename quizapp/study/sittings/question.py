"""One asking of a problem's variant, from its appearance to its logged result."""

from dataclasses import dataclass
from datetime import date

from quizapp.bank.answers.parts import PartsKey
from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.progress.events import Answer, Undo
from quizapp.study.clock import Stopwatch
from quizapp.study.learner import Learner
from quizapp.study.rating import absence_seconds, rate
from quizapp.study.sittings.asking import Asking
from quizapp.study.sittings.parts import InOrder, Outcome
from quizapp.study.sittings.rules import Action, Rules
from quizapp.verdict import Verdict


@dataclass(frozen=True)
class Result:
    variant: Variant
    answer: Answer
    judgement: Judgement | None  # None after giving up
    next_review: date | None
    parts: tuple[Outcome, ...] = ()  # or steps, if the variant has no parts

    @classmethod
    def from_log(cls, learner: Learner, variant: Variant, answer: Answer) -> "Result":
        parts = tuple(map(Outcome.from_log, variant.parts, answer.parts))
        if answer.verdict == Verdict.GAVE_UP:
            judgement = None
        elif isinstance(variant.key, PartsKey) and len(parts) == len(variant.parts):
            judgement = variant.key.combined([part.judgement for part in parts])
        else:
            judgement = variant.key.mark(answer.typed)
        return cls(variant, answer, judgement, learner.next_review(answer.problem), parts)

    @property
    def verdict(self) -> Verdict:
        return Verdict(self.answer.verdict)

    @property
    def is_correct(self) -> bool:
        return self.verdict is Verdict.CORRECT


class Question(Asking):
    """Its answer is logged as an `Answer`, and so counts for the schedule and for skills."""

    counts = True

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
        self.asked = variant  # or the part of it that is in hand
        self.parts: InOrder | None = None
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
        super().__init__(_with_note(variant), variant.key.input, stopwatch, par)

    @property
    def is_open(self) -> bool:
        return self.result is None

    @property
    def parts_answered(self) -> int:
        return len(self.parts.outcomes) if self.parts else 0

    @property
    def can_undo(self) -> bool:
        """Giving up is no typo."""
        return bool(self.result and self.result.judgement)

    @property
    def hints_offered(self) -> tuple[str, ...]:
        """A part with no hints of its own has the problem's."""
        return self.asked.hints or self.variant.hints

    @property
    def hints_left(self) -> int:
        allowed = self.hints_offered if Action.HINT in self._rules.actions else ()
        return len(allowed) - len(self.hints)

    def take_hint(self) -> str | None:
        if not self.hints_left:
            return None
        self.stopwatch.touch()
        self.hints.append(self.hints_offered[len(self.hints)])
        return self.hints[-1]

    def submit(self, typed: str) -> Judgement:
        judgement = self.asked.key.mark(typed, already_close=self._was_close)
        if judgement.verdict is Verdict.CLOSE and self._rules.retries:
            self._log_retry(typed, judgement)
            self._was_close = True
        elif judgement.verdict is not Verdict.UNREADABLE:
            self._conclude(typed, judgement)
        return judgement

    def give_up(self) -> None:
        self._conclude("", None)

    def abandon(self) -> None:
        """Give up whatever is left of it."""
        self.give_up()

    def undo(self) -> None:
        """Withdraw the result, so that a mistyped answer can be given again."""
        assert self.result
        self._learner.record(Undo(at=self._learner.now(), target=self.result.answer.id))
        self.withdrawn, self.result = self.result.answer.typed, None
        self.resume()

    def _ask(self, part: Variant) -> None:
        self.asked, self.text, self.input = part, _with_note(part), part.key.input
        self.hints, self.notes, self.withdrawn = [], "", ""
        self.revealed, self._was_close = None, False
        self.resume()

    @property
    def _hints_taken(self) -> int:
        return len(self.hints)

    def _log_retry(self, typed: str, judgement: Judgement) -> None:
        self._learner.record(self._event(typed, judgement, is_final=False))

    @property
    def _outcomes(self) -> tuple[Outcome, ...]:
        return tuple(self.parts.outcomes) if self.parts else ()

    def _conclude(self, typed: str, judgement: Judgement | None) -> None:
        self._log_result(typed, judgement)

    def _log_result(self, typed: str, judgement: Judgement | None) -> None:
        learner = self._learner
        if self._rules.resumable and (earlier := self._answer_from_another_copy()):
            self.result = Result.from_log(learner, self.variant, earlier)
            self.was_answered_elsewhere = True
        else:
            answer = self._event(typed, judgement, is_final=True)
            learner.record(answer)
            next_review = learner.next_review(self.entry.id)
            self.result = Result(self.variant, answer, judgement, next_review, self._outcomes)
        self.stopwatch.pause()

    def _answer_from_another_copy(self) -> Answer | None:
        """Two running copies can resume the same sitting, and both show this question."""
        self._learner.catch_up()
        attempts = self._learner.history.by_problem.get(self.entry.id, ())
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
        rating = rate(verdict, helped=self._hints_taken > 0 or is_partial, pace=pace)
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
            key=variant.key.as_logged,
            headline=variant.headline,
            typed=typed,
            verdict=verdict,
            mistake=judgement.mistake if judgement else None,
            explanation=variant.key.what_went_wrong(judgement) if judgement else None,
            hints=self._hints_taken,
            seconds=round(self.stopwatch.seconds, 1),
            rating=int(rating) if is_final else None,
            mode=self._mode,
            sitting=self._sitting,
            notes=self.notes,
        )


def _with_note(variant: Variant) -> str:
    return "\n\n".join(filter(None, [variant.question, variant.key.note]))
