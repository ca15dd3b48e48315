"""A sitting of practice: the coach's choices, one after another, until it is time to stop."""

from collections.abc import Sequence
from datetime import timedelta
from math import ceil
from random import Random
from typing import NamedTuple

from quizapp.bank.entry import Entry
from quizapp.bank.faults import ProblemError
from quizapp.bank.variant import Variant, draw
from quizapp.progress.events import Study, new_id
from quizapp.study.clock import Stopwatch, minutes_and_seconds
from quizapp.study.coach.agenda import agenda
from quizapp.study.coach.coach import Coach, Reason, Step
from quizapp.study.learner import Learner
from quizapp.study.sittings.fresh import fresh_variant
from quizapp.study.sittings.question import Question, Result
from quizapp.text.english import counted

# Without a time limit, a sitting holds the reviews that are due, within these bounds.
FEWEST_QUESTIONS = 10
MOST_QUESTIONS = 20
ABSENCE_SECONDS = 20 * 60


class Request(NamedTuple):
    """What the learner asked for. By default, today's practice."""

    entries: Sequence[Entry] | None = None
    weak: bool = False
    minutes: float | None = None
    seed: int | None = None


class Turn(NamedTuple):
    variant: Variant
    reason: Reason
    question: Question | None  # None when the variant is to be read, worked


class Practice:
    def __init__(self, learner: Learner, request: Request) -> None:
        self.learner = learner
        self.request = request
        self.faults: list[str] = []  # problems that could not be drawn
        self._turns: list[Turn] = []
        self._skipped: set[str] = set()
        self._id = new_id()
        self._random = Random(request.seed)
        self._stopwatch = Stopwatch(learner.now, ABSENCE_SECONDS)

        learner.catch_up()
        entries = learner.available() if request.entries is None else request.entries
        self._coach = Coach(entries, self._random, weak=request.weak)
        today = agenda(learner.history, entries, learner.today)
        planned = today.minutes_left if request.entries is None else None
        self.minutes = request.minutes or planned or None
        self.length = min(max(FEWEST_QUESTIONS, len(today.due)), MOST_QUESTIONS, len(entries))

    @property
    def results(self) -> list[Result]:
        questions = (turn.question for turn in self._turns if turn.question)
        return [question.result for question in questions if question.result]

    @property
    def position(self) -> int:
        """How many of the sitting's `length` questions have been answered. Retries are extra."""
        return sum(
            bool(turn.question and turn.question.result)
            for turn in self._turns
            if turn.reason != Reason.RETRY
        )

    @property
    def seconds_left(self) -> float | None:
        return self.minutes and max(0, self.minutes * 60 - self._stopwatch.seconds)

    def next(self) -> Turn | None:
        """A question left without a result counts as skipped, and is not asked again."""
        for turn in self._turns[-1:]:
            if turn.question and not turn.question.result:
                self._skipped.add(turn.question.entry.id)
        self._stopwatch.touch()
        while step := self._next_step():
            try:
                self._turns.append(self._turn(step))
            except ProblemError as error:
                self._skipped.add(step.entry.id)
                self.faults.append(f"{step.entry.id} was left out: {error}")
            else:
                return self._turns[-1]
        return None

    def heading(self, turn: Turn) -> str:
        if turn.reason == Reason.RETRY:
            return "Second try, with new numbers" if turn.variant.params else "Second try"
        left = self.seconds_left
        extent = f" of {self.length}" if left is None else f" · {ceil(left / 60)} min left"
        return f"Question {self.position + 1}{extent} · {turn.reason}"

    def summary(self) -> list[str]:
        """The score, then what lies ahead."""
        results, learner = self.results, self.learner
        right = sum(result.is_correct for result in results)
        took = minutes_and_seconds(sum(result.answer.seconds for result in results))
        par = minutes_and_seconds(sum(result.answer.par_seconds for result in results))
        today, tomorrow = (
            len(agenda(learner.history, learner.available(), learner.today + timedelta(days)).due)
            for days in (0, 1)
        )
        ahead = f"{counted(tomorrow, 'review')} due tomorrow."
        return [
            f"{right} of {len(results)} correct, in {took} against a par of {par}.",
            f"{counted(today, 'review')} still due today." if today else ahead,
        ]

    def pause(self) -> None:
        for stopwatch in self._stopwatches():
            stopwatch.pause()

    def resume(self) -> None:
        for stopwatch in self._stopwatches():
            stopwatch.resume()

    def _stopwatches(self) -> list[Stopwatch]:
        questions = [turn.question for turn in self._turns[-1:] if turn.question]
        return [self._stopwatch, *(each.stopwatch for each in questions if not each.result)]

    def _next_step(self) -> Step | None:
        if self.seconds_left == 0:
            return None
        return self._coach.next(
            self.learner.history,
            self.learner.now(),
            skipped=self._skipped | self.learner.history.suspended - self._asked_for_by_name(),
            seconds_left=self.seconds_left,
            wrapping_up=not self.minutes and self.position >= self.length,
        )

    def _asked_for_by_name(self) -> set[str]:
        """A suspended problem can still be practised on its own."""
        entries = self.request.entries or ()
        return {entries[0].id} if len(entries) == 1 and not self._turns else set()

    def _turn(self, step: Step) -> Turn:
        problem_id = step.entry.id
        seen = [turn.variant for turn in self._turns if turn.variant.problem.entry.id == problem_id]
        if self.request.seed is not None and not seen:
            variant = draw(self.learner.catalog.problem(problem_id), self.request.seed)
        else:
            variant = fresh_variant(self.learner, problem_id, self._random, *seen[-1:])
        if step.reason == Reason.TEACH:
            self.learner.record(Study(at=self.learner.now(), problem=problem_id))
            return Turn(variant, step.reason, None)
        mode = "weak" if self.request.weak else "practice"
        return Turn(variant, step.reason, Question(self.learner, variant, mode, self._id))
