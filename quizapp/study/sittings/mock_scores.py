"""How past mocks went, read from the history."""

from datetime import date
from typing import NamedTuple

from quizapp.progress.events import MockEnd, MockStart
from quizapp.study.attempt import Attempt
from quizapp.study.clock import study_day
from quizapp.study.history import History
from quizapp.text.english import short_date
from quizapp.verdict import Verdict


class Score(NamedTuple):
    day: date
    minutes: int
    role: str | None
    correct: int
    questions: int
    pace: float  # time taken as a share of par

    def __str__(self) -> str:
        return (
            f"{short_date(self.day)}, {self.minutes} min, {self.role or 'any role'}: "
            f"{self.correct} of {self.questions} ({self.correct / self.questions:.0%}) "
            f"at {self.pace:.0%} of par time"
        )


def scores(history: History) -> dict[str, Score]:
    """The score of each finished mock that had an answer, by the mock's id, oldest first."""
    ended = {end.sitting for end in history.events(MockEnd)}
    return {
        start.id: Score(
            study_day(start.at),
            start.minutes,
            start.role,
            sum(attempt.verdict == Verdict.CORRECT for attempt in attempts),
            len(start.problems),
            sum(a.seconds for a in attempts) / sum(a.par_seconds for a in attempts),
        )
        for start in history.events(MockStart)
        if start.id in ended and (attempts := attempts_of(history, start))
    }


def attempts_of(history: History, start: MockStart) -> list[Attempt]:
    """A mock's attempts, in the order of its questions."""
    attempts = (a for problem in start.problems for a in history.by_problem.get(problem, ()))
    return [attempt for attempt in attempts if attempt.sitting == start.id]
