"""How a mock went, read from the log. Spoken answers are scored apart from marked ones."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizapp.bank.answers.kinds import facts_of
from quizapp.progress.events import Answer, MockEnd, MockStart, PartRecord
from quizapp.study.attempt import Attempt
from quizapp.study.clock import study_day
from quizapp.study.history import History
from quizapp.study.learner import Learner
from quizapp.text.english import short_date
from quizapp.verdict import Verdict

HINT_COST = "A hint costs half of that question's mark."


class Score(NamedTuple):
    """Each part of a problem counts as a question."""

    marked: list[Answer | PartRecord]
    spoken: list[Answer | PartRecord]
    not_reached: int

    @classmethod
    def of(cls, answers: Sequence[Answer], length: int) -> "Score":
        score = cls([], [], length - len(answers))
        for answer in answers:
            for each in answer.parts or (answer,):
                (score.spoken if facts_of(each.kind).is_self_marked else score.marked).append(each)
        return score

    @property
    def out_of(self) -> int:
        return len(self.marked) + self.not_reached

    @property
    def share(self) -> float:
        marks = (0.5 if each.hints else 1 for each in self.marked if _is_correct(each))
        return sum(marks) / max(1, self.out_of)

    def lines(self) -> Iterator[str]:
        verdicts = [each.verdict for each in self.marked]
        others = {
            "with a hint": sum(_is_correct(each) and each.hints > 0 for each in self.marked),
            **{
                each.word.lower(): verdicts.count(each) for each in (Verdict.CLOSE, Verdict.GAVE_UP)
            },
            "not reached": self.not_reached,
        }
        if self.out_of or not self.spoken:
            counts = [f"{verdicts.count(Verdict.CORRECT)} of {self.out_of} correct"]
            counts += [f"{count} {what}" for what, count in others.items() if count > 0]
            yield f"{', '.join(counts)}. Score {self.share:.0%}."
        if self.spoken:
            yield f"Spoken, by your own marking: {self._spoken()}."

    def __str__(self) -> str:
        parts = [f"{self.share:.0%}"] * bool(self.out_of)
        return ", ".join(parts + [f"spoken {self._spoken()}"] * bool(self.spoken))

    def _spoken(self) -> str:
        return f"{sum(map(_is_correct, self.spoken))} of {len(self.spoken)}"


def earlier_mocks(learner: Learner, most: int, besides: str = "") -> list[str]:
    """A line for each of the latest finished mocks that had an answer, the newest first."""
    history, lines = learner.history, []
    ended = {end.sitting for end in history.events(MockEnd)} - {besides}
    for start in reversed(history.events(MockStart)):
        if start.id in ended and (attempts := list(attempts_of(history, start).values())):
            score = Score.of(learner.answers(attempts), len(start.problems))
            lines.append(
                f"{short_date(study_day(start.at))}, {start.minutes} min, "
                f"{start.role or 'any role'}: {score}{hardest_solved(attempts)}"
            )
        if len(lines) == most:
            break
    return lines


def hardest_solved(attempts: Sequence[Attempt]) -> str:
    """A clause naming the hardest level solved, since a mock adapts to the learner."""
    solved = [attempt.difficulty for attempt in attempts if attempt.is_unaided]
    return f", up to difficulty {max(solved)}" if solved else ""


def attempts_of(history: History, start: MockStart) -> dict[int, Attempt]:
    """A mock's attempts, by the number of their slot. Of two in one slot, the first counts."""
    found = {}
    for number, problems in enumerate(start.slots):
        attempts = (each for problem in problems for each in history.by_problem.get(problem, ()))
        if mine := [attempt for attempt in attempts if attempt.sitting == start.id]:
            found[number] = min(mine)
    return found


def _is_correct(answer: Answer | PartRecord) -> bool:
    return answer.verdict == Verdict.CORRECT
