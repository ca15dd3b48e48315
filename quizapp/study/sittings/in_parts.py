"""A problem in parts: each is marked and saved in turn, and the whole is scheduled as one."""

from abc import abstractmethod

from msgspec.structs import replace

from quizapp.bank.answers.parts import SEPARATOR, PartsKey
from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.progress.events import Answer, Event, PartAnswer, Undo
from quizapp.study.learner import Learner
from quizapp.study.sittings.parts import InOrder, Outcome
from quizapp.study.sittings.question import Question
from quizapp.study.sittings.rules import Rules


class QuestionInOrder(Question):
    """Asks smaller questions in turn under one stem, and saves each as it is answered."""

    parts: InOrder

    def __init__(
        self,
        learner: Learner,
        variant: Variant,
        mode: str,
        sitting: str,
        rules: Rules,
        reason: str = "",
    ) -> None:
        super().__init__(learner, variant, mode, sitting, rules, reason)
        self._logged: tuple[Event, ...] = ()
        self._set_out_parts()
        self._ask(self.parts.current)

    @abstractmethod
    def _set_out_parts(self) -> None:
        """Set `parts`, with the outcomes of any that are already answered."""

    @abstractmethod
    def _event_of(self, number: int, outcome: Outcome) -> Event: ...

    @abstractmethod
    def _conclude_whole(self) -> None: ...

    @property
    def can_undo(self) -> bool:
        """Giving up is no typo, and only one part is withdrawn at a time."""
        outcomes = self.parts.outcomes
        is_mending = self.is_open and bool(self.withdrawn)
        return bool(outcomes) and outcomes[-1].judgement is not None and not is_mending

    def undo(self) -> None:
        """Withdraw the latest part, and the result if that was the last."""
        if self.result:
            super().undo()
        self._learner.record(Undo(at=self._learner.now(), target=self._logged[-1].id))
        self._logged = self._logged[:-1]
        record = self.parts.outcomes.pop().record
        self._ask(self.parts.current)
        self.hints = list(self.hints_offered[: record.hints])
        self.withdrawn = record.typed
        if self.asked.task.facts.is_self_marked:
            self.reveal(record.notes)

    def abandon(self) -> None:
        while self.is_open:
            self.give_up()

    def _conclude(self, typed: str, judgement: Judgement | None) -> None:
        self.stopwatch.touch()
        number, learner = self.parts.number, self._learner
        outcome = self.parts.settle(
            typed,
            judgement,
            hints=len(self.hints),
            seconds=self.stopwatch.seconds,
            notes=self.notes,
        )
        event = self._event_of(number, outcome)
        learner.record(event)
        self._logged += (event,)
        if self.parts.is_done:
            self._conclude_whole()
        else:
            self._ask(self.parts.current)

    @property
    def _hints_taken(self) -> int:
        return sum(outcome.record.hints for outcome in self.parts.outcomes)

    def _log_retry(self, typed: str, judgement: Judgement) -> None:
        """An `Answer` is about the whole problem, so a part's first, close try is not one."""


class QuestionInParts(QuestionInOrder):
    def _set_out_parts(self) -> None:
        self.parts = InOrder(self.variant.question, self.variant.parts)
        self._take_up_saved_parts()

    def _event_of(self, number: int, outcome: Outcome) -> PartAnswer:
        return PartAnswer(
            at=self._learner.now(),
            problem=self.entry.id,
            sitting=self._sitting,
            number=number,
            part=outcome.record,
            seed=None if self._rules.resumable else self.variant.seed,
        )

    def _conclude_whole(self) -> None:
        key, outcomes = self.variant.key, self.parts.outcomes
        assert isinstance(key, PartsKey)
        judgements = [outcome.judgement for outcome in outcomes]
        typed = f"{SEPARATOR} ".join(outcome.record.typed for outcome in outcomes)
        if any(judgements):
            self._log_result(typed, key.combined(judgements))
        else:
            self._log_result("", None)

    def _event(self, typed: str, judgement: Judgement | None, *, is_final: bool) -> Answer:
        outcomes = self.parts.outcomes
        mistaken = (each.judgement for each in outcomes if each.judgement and each.record.mistake)
        return replace(
            super()._event(typed, judgement, is_final=is_final),
            parts=tuple(outcome.record for outcome in outcomes),
            credit=float(self.variant.key.credit(judgement)) if judgement else 0,
            explanation=next((each.message for each in mistaken), None),
            notes="",
        )

    def _saved_parts(self) -> list[PartAnswer]:
        """A mock has only its own, where practice goes on from any earlier sitting."""
        history, problem = self._learner.history, self.entry.id
        if self._rules.resumable:
            events = history.events(PartAnswer)
            return [e for e in events if (e.sitting, e.problem) == (self._sitting, problem)]
        return [e for e in history.unfinished_parts(problem) if e.seed == self.variant.seed]

    def _take_up_saved_parts(self) -> None:
        """The first answer to a part counts, unless its key has since been edited."""
        saved = {(event.number, event.part.key): event for event in reversed(self._saved_parts())}
        # The last part is asked again if it was saved and the result was not.
        for number, variant in enumerate(self.parts.variants[:-1], 1):
            if not (event := saved.get((number, variant.key.as_logged))):
                break
            self._logged += (event,)
            self.parts.outcomes.append(Outcome.from_log(variant, event.part))
        self.stopwatch.add(self.parts.seconds)


def question_for(
    learner: Learner, variant: Variant, mode: str, sitting: str, rules: Rules, reason: str = ""
) -> Question:
    kind = QuestionInParts if variant.parts else Question
    return kind(learner, variant, mode, sitting, rules, reason)
