"""A mock interview. All of its state is in the log, so an interrupted one can be resumed."""

from collections import Counter
from random import Random

from quizapp.bank.faults import BankError, ProblemError
from quizapp.bank.variant import Variant, draw, draw_follow_up
from quizapp.progress.events import MockEnd, MockStart
from quizapp.study.attempt import MOCK_MODE, Attempt
from quizapp.study.clock import minutes_and_seconds
from quizapp.study.history import History
from quizapp.study.learner import Learner
from quizapp.study.roles import ROLES
from quizapp.study.sittings.in_parts import question_for
from quizapp.study.sittings.mock_questions import choose_questions
from quizapp.study.sittings.mock_scores import attempts_of, scores
from quizapp.study.sittings.question import Question, Result
from quizapp.study.sittings.rules import Action, Rules
from quizapp.study.sittings.sitting import Sitting, Summary
from quizapp.text.english import counted
from quizapp.verdict import Verdict

DEFAULT_MINUTES = 30


class Mock(Sitting):
    rules = Rules(
        actions=(Action.SKIP, Action.PAUSE, Action.FLAG, Action.SUSPEND, Action.FINISH),
        feedback=False,
        retries=False,
        skip_is_miss=True,
        countdown=True,
        resumed_by="quizapp mock",
    )

    def __init__(self, learner: Learner, start: MockStart) -> None:
        super().__init__(learner)
        self.start = start
        self._variants = _variants(learner, start)
        self.length = len(self._variants)
        self._done = self._attempts()  # before the current question

    @classmethod
    def begin(
        cls, learner: Learner, minutes: int | None, role: str | None, seed: int | None = None
    ) -> "Mock":
        """Start a new one, ending any that is unfinished."""
        minutes = minutes or DEFAULT_MINUTES
        random = Random(seed)
        entries = choose_questions(learner.history, learner.available(), minutes, role, random)
        if not entries:
            raise BankError("There is no problem to ask: they are suspended or switched off.")
        if abandoned := cls.unfinished(learner):
            abandoned.finish()
        start = MockStart(
            at=learner.now(),
            minutes=minutes,
            role=role,
            problems=tuple(entry.id for entry in entries),
            seed=random.getrandbits(32),
        )
        learner.record(start)
        return cls(learner, start)

    @classmethod
    def unfinished(cls, learner: Learner) -> "Mock | None":
        learner.catch_up()
        start = learner.history.unfinished_mock
        return cls(learner, start) if start else None

    @property
    def position(self) -> int:
        return len(self._done)

    @property
    def seconds_left(self) -> float:
        used = sum(attempt.seconds for attempt in self._done)
        running = self.asking.stopwatch.seconds if self.asking else 0
        return max(0, self.start.minutes * 60 - used - running)

    @property
    def results(self) -> list[Result]:
        """Read from the log, since some may have been given before it was resumed."""
        return [
            Result.from_log(self.learner, self._variants[answer.problem], answer)
            for answer in self.learner.answers(self._attempts())
            if answer.problem in self._variants
        ]

    def heading(self) -> str:
        assert isinstance(self.turn, Question)
        previous = self._variants.get(self._done[-1].problem) if self._done else None
        follows = previous is not None and previous.problem.entry.follow_up == self.turn.entry.id
        return f"Mock · question {self.position + 1} of {self.length}" + " · follow-up" * follows

    def summary(self) -> Summary:
        """The score, the pace, and how earlier mocks went."""
        attempts = self._attempts()
        verdicts = Counter(attempt.verdict for attempt in attempts)
        others = {each.word.lower(): verdicts[each] for each in (Verdict.CLOSE, Verdict.GAVE_UP)}
        others["not reached"] = self.length - len(attempts)
        score = [f"{verdicts[Verdict.CORRECT]} of {self.length} correct"]
        score += [f"{count} {what}" for what, count in others.items() if count > 0]
        took = minutes_and_seconds(sum(attempt.seconds for attempt in attempts))
        par = minutes_and_seconds(sum(attempt.par_seconds for attempt in attempts))
        earlier = [s for id, s in scores(self.learner.history).items() if id != self.start.id]
        lines = [
            ", ".join(score) + ".",
            f"{counted(len(attempts), 'question')} in {took}, against a par of {par}.",
            *([f"Earlier: {each}" for each in earlier[:-4:-1]] or ["This was your first mock."]),
        ]
        return Summary("Debrief", lines, self.results)

    def finish(self) -> None:
        super().finish()
        self.learner.catch_up()
        if not self._has_ended():
            self.learner.record(MockEnd(at=self.learner.now(), sitting=self.start.id))

    def _choose_turn(self) -> Question | None:
        if isinstance(self.turn, Question) and self.turn.was_answered_elsewhere:
            self._notices.append("That was already answered in another window. That answer stands.")
        self.learner.catch_up()
        self._done = self._attempts()
        done = {attempt.problem for attempt in self._done}
        waiting = [variant for problem, variant in self._variants.items() if problem not in done]
        if not waiting or not self.seconds_left or self._has_ended():
            return None
        return question_for(
            self.learner, waiting[0], MOCK_MODE, self.start.id, self.rules, MOCK_MODE
        )

    def _has_ended(self) -> bool:
        """Another running copy may have ended it."""
        return any(end.sitting == self.start.id for end in self.learner.history.events(MockEnd))

    def _attempts(self) -> list[Attempt]:
        return attempts_of(self.learner.history, self.start)


def planned_role(history: History) -> str | None:
    return history.plan.role if history.plan and history.plan.role in ROLES else None


def _variants(learner: Learner, start: MockStart) -> dict[str, Variant]:
    """The mock's variants, skipping problems that have been removed or broken since it began."""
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
