"""A mock interview. All of its state is in the log, so an interrupted one can be resumed."""

from collections import Counter
from datetime import date
from random import Random
from typing import NamedTuple

from quizapp.bank.faults import BankError, ProblemError
from quizapp.bank.variant import Variant, draw, draw_follow_up
from quizapp.progress.events import MockEnd, MockStart
from quizapp.study.attempt import Attempt
from quizapp.study.clock import minutes_and_seconds, study_day
from quizapp.study.history import History
from quizapp.study.learner import Learner
from quizapp.study.roles import ROLES
from quizapp.study.sittings.mock_questions import set_paper
from quizapp.study.sittings.question import Question, Result
from quizapp.text.english import counted
from quizapp.verdict import Verdict

DEFAULT_MINUTES = 30


class Score(NamedTuple):
    day: date
    minutes: int
    role: str | None
    correct: int
    questions: int
    pace: float  # time taken as a share of par

    def __str__(self) -> str:
        return (
            f"{self.day.day} {self.day:%b}, {self.minutes} min, {self.role or 'any role'}: "
            f"{self.correct} of {self.questions} ({self.correct / self.questions:.0%}) "
            f"at {self.pace:.0%} of par time"
        )


class Mock:
    def __init__(self, learner: Learner, start: MockStart) -> None:
        self.learner = learner
        self.start = start
        self._variants = _variants(learner, start)
        self.length = len(self._variants)
        self._question: Question | None = None
        self._taken_before = self._attempts()

    @classmethod
    def begin(
        cls, learner: Learner, minutes: int | None, role: str | None, seed: int | None = None
    ) -> "Mock":
        minutes = minutes or DEFAULT_MINUTES
        random = Random(seed)
        paper = set_paper(learner.history, learner.available(), minutes, role, random)
        if not paper:
            raise BankError("There is no problem to ask: they are suspended or switched off.")
        if abandoned := cls.unfinished(learner):
            abandoned.finish()
        problems = tuple(entry.id for entry in paper)
        start = MockStart(
            at=learner.now(),
            minutes=minutes,
            role=role,
            problems=problems,
            seed=random.getrandbits(32),
        )
        learner.record(start)
        return cls(learner, start)

    @classmethod
    def unfinished(cls, learner: Learner) -> "Mock | None":
        start = learner.history.unfinished_mock
        return cls(learner, start) if start else None

    @property
    def answered(self) -> int:
        return len(self._taken_before) + bool(self._question and self._question.result)

    @property
    def seconds_left(self) -> float:
        used = sum(attempt.seconds for attempt in self._taken_before)
        running = self._question.stopwatch.seconds if self._question else 0
        return max(0, self.start.minutes * 60 - used - running)

    def next(self) -> Question | None:
        self._question, self._taken_before = None, self._attempts()
        done = {attempt.problem for attempt in self._taken_before}
        waiting = [variant for problem, variant in self._variants.items() if problem not in done]
        if waiting and self.seconds_left > 0:
            self._question = Question(self.learner, waiting[0], "mock", self.start.id)
        return self._question

    def heading(self, question: Question) -> str:
        earlier = [self._variants.get(attempt.problem) for attempt in self._taken_before[-1:]]
        follows = any(v and v.problem.entry.follow_up == question.entry.id for v in earlier)
        return f"Mock · question {self.answered + 1} of {self.length}" + " · follow-up" * follows

    def finish(self) -> None:
        self.learner.record(MockEnd(at=self.learner.now(), sitting=self.start.id))

    def results(self) -> list[Result]:
        results = []
        for answer in self.learner.answers(self._attempts()):
            if variant := self._variants.get(answer.problem):
                judgement = (
                    None if answer.verdict == Verdict.GAVE_UP else variant.key.mark(answer.typed)
                )
                next_review = self.learner.next_review(answer.problem)
                results.append(Result(variant, answer, judgement, next_review))
        return results

    def debrief(self) -> list[str]:
        """The score, then the pace, the named mistakes and how earlier mocks went."""
        attempts = self._attempts()
        verdicts = Counter(attempt.verdict for attempt in attempts)
        others = {
            "close": verdicts["close"],
            "skipped": verdicts[Verdict.GAVE_UP],
            "not reached": self.length - len(attempts),
        }
        score = [f"{verdicts['correct']} of {self.length} correct"]
        score += [f"{count} {what}" for what, count in others.items() if count > 0]
        took = minutes_and_seconds(sum(attempt.seconds for attempt in attempts))
        par = minutes_and_seconds(sum(attempt.par_seconds for attempt in attempts))
        earlier = [s for id, s in scores(self.learner.history).items() if id != self.start.id]
        return [
            ", ".join(score) + ".",
            f"{counted(len(attempts), 'question')} in {took}, against a par of {par}.",
            *([f"Earlier: {each}" for each in earlier[:-4:-1]] or ["This was your first mock."]),
        ]

    def _attempts(self) -> list[Attempt]:
        return _attempts_of(self.learner.history, self.start)


def planned_role(history: History) -> str | None:
    return history.plan.role if history.plan and history.plan.role in ROLES else None


def scores(history: History) -> dict[str, Score]:
    """Of each finished mock that had an answer, by its id, oldest first."""
    ended = {end.sitting for end in history.events(MockEnd)}
    return {
        start.id: Score(
            study_day(start.at),
            start.minutes,
            start.role,
            sum(attempt.verdict == "correct" for attempt in attempts),
            len(start.problems),
            sum(a.seconds for a in attempts) / sum(a.par_seconds for a in attempts),
        )
        for start in history.events(MockStart)
        if start.id in ended and (attempts := _attempts_of(history, start))
    }


def _attempts_of(history: History, start: MockStart) -> list[Attempt]:
    attempts = (a for problem in start.problems for a in history.by_problem.get(problem, ()))
    return [attempt for attempt in attempts if attempt.sitting == start.id]


def _variants(learner: Learner, start: MockStart) -> dict[str, Variant]:
    """Less any problem that has been removed or broken since the mock began."""
    variants: dict[str, Variant] = {}
    last: Variant | None = None
    for problem_id in start.problems:
        if problem_id not in learner.catalog.entries:
            continue
        problem = learner.catalog.problem(problem_id)
        try:
            if last and last.problem.entry.follow_up == problem_id:
                last = draw_follow_up(problem, start.seed, last.params)
            else:
                last = draw(problem, start.seed)
        except ProblemError:
            continue
        variants[problem_id] = last
    return variants
