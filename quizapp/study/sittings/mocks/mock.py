"""A mock interview. All of its state is in the log, so an interrupted one can be resumed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from quizapp.bank.entry import Entry
from quizapp.bank.faults import BankError, ProblemError
from quizapp.bank.variant import Variant, draw, draw_follow_up
from quizapp.progress.events import MockEnd, MockStart
from quizapp.study.attempt import MOCK_MODE, Attempt
from quizapp.study.clock import minutes_and_seconds
from quizapp.study.coach.level import EASIEST, HARDEST, Level
from quizapp.study.coach.picking import prefer
from quizapp.study.history import History
from quizapp.study.learner import Learner
from quizapp.study.roles import ROLES
from quizapp.study.sittings.in_parts import question_for
from quizapp.study.sittings.mocks.advice import things_to_work_on
from quizapp.study.sittings.mocks.questions import Planner
from quizapp.study.sittings.mocks.scores import (
    Score,
    attempts_of,
    earlier_mocks,
    hardest_solved,
)
from quizapp.study.sittings.practice import Practice, Request
from quizapp.study.sittings.question import Question, Result
from quizapp.study.sittings.rules import Action, Rules
from quizapp.study.sittings.sitting import Sitting, Summary, WorkOn
from quizapp.study.skill.mastery import Mastery
from quizapp.text.english import counted

DEFAULT_MINUTES = 30
LEVELS = range(3, 5)  # that a mock is planned for, whatever the learner's own


class Setup(NamedTuple):
    """What the learner asked for. By default, the plan's role and topics."""

    minutes: int | None = None
    role: str | None = None
    seed: int | None = None
    entries: Sequence[Entry] | None = None
    calculator: bool = True


class Mock(Sitting):
    rules = Rules(
        actions=(
            Action.HINT,
            Action.SKIP,
            Action.PAUSE,
            Action.FLAG,
            Action.SUSPEND,
            Action.FINISH,
        ),
        feedback=False,
        retries=False,
        skip_is_miss=True,
        countdown=True,
        resumed_by="quizapp mock",
    )

    def __init__(self, learner: Learner, start: MockStart) -> None:
        super().__init__(learner)
        self.start = start
        # Problems may have been removed since it began.
        entries = learner.catalog.entries
        slots = ([entries[id] for id in slot if id in entries] for slot in start.slots)
        self._slots = {number: slot for number, slot in enumerate(slots) if slot}
        self._drawn: dict[str, Variant] = {}
        self._done = self._attempts()  # before the current question
        self.length = len(self._slots.keys() | self._done.keys())

    @classmethod
    def begin(cls, learner: Learner, setup: Setup) -> "Mock":
        """Start a new one, ending any that is unfinished."""
        minutes, random, history = (
            setup.minutes or DEFAULT_MINUTES,
            Random(setup.seed),
            learner.history,
        )
        entries = [e for e in setup.entries or learner.on_track(setup.role) if not e.is_draft]
        if not entries:
            raise BankError("There is no problem to ask: they are suspended or switched off.")
        level = round(Level(history, Mastery.of(history, learner.today)).rating)
        level = min(max(level, LEVELS[0]), LEVELS[-1])
        slots = Planner(history, entries, minutes, random).plan(setup.role, level)
        if abandoned := cls.unfinished(learner):
            abandoned.finish()
        start = MockStart(
            at=learner.now(),
            minutes=minutes,
            role=setup.role,
            problems=tuple(slot[0].id for slot in slots),
            alternatives=tuple(tuple(entry.id for entry in slot[1:]) for slot in slots),
            seed=random.getrandbits(32),
            calculator=setup.calculator,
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
        used = sum(attempt.seconds for attempt in self._done.values())
        running = self.asking.stopwatch.seconds if self.asking else 0
        return max(0, self.start.minutes * 60 - used - running)

    @property
    def results(self) -> list[Result]:
        """Read from the log, since some may have been given before it was resumed."""
        attempts = list(self._attempts().values())
        variants = {variant.problem.entry.id: variant for variant in self._variants(attempts)}
        return [
            Result.from_log(self.learner, variants[answer.problem], answer)
            for answer in self.learner.answers(attempts)
            if answer.problem in variants
        ]

    def heading(self) -> str:
        assert isinstance(self.turn, Question)
        follows = self._follow_up() == self.turn.entry.id
        return f"Mock · question {self.position + 1} of {self.length}" + " · follow-up" * follows

    def summary(self) -> Summary:
        """The score, the pace, how earlier mocks went, and what to work on."""
        learner, attempts, results = self.learner, list(self._attempts().values()), self.results
        took = minutes_and_seconds(sum(attempt.seconds for attempt in attempts))
        par = minutes_and_seconds(sum(attempt.par_seconds for attempt in attempts))
        earlier = [f"Earlier: {line}" for line in earlier_mocks(learner, 2, self.start.id)]
        lines = [
            *Score.of(learner.answers(attempts), self.length).lines(),
            f"{counted(len(attempts), 'problem')} in {took}, against a par of {par}"
            f"{hardest_solved(attempts)}.",
            *(earlier or ["This was your first mock."]),
        ]
        return Summary("Debrief", lines, results, work_on=self._work_on(results))

    def finish(self) -> None:
        """The parts that have been answered still count, with the rest given up."""
        if question := self.midway:
            question.abandon()
        super().finish()
        self.learner.catch_up()
        if not self._has_ended():
            self.learner.record(MockEnd(at=self.learner.now(), sitting=self.start.id))

    def _choose_turn(self) -> Question | None:
        if isinstance(self.turn, Question) and self.turn.was_answered_elsewhere:
            self._notices.append("That was already answered in another window. That answer stands.")
        self.learner.catch_up()
        self._done = self._attempts()
        for number, slot in list(self._slots.items()):
            if number in self._done or not self.seconds_left or self._has_ended():
                continue
            while slot:
                entry = self._best_of(slot)
                if variant := self._draw(entry.id, self._variants(self._done.values())):
                    return question_for(
                        self.learner, variant, MOCK_MODE, self.start.id, self.rules, MOCK_MODE
                    )
                slot.remove(entry)
        return None

    def _best_of(self, slot: Sequence[Entry]) -> Entry:
        """The slot's problem to ask. It depends only on the log, so resumed copies agree."""
        attempts = list(self._done.values())
        if not attempts or (slot[0].id == self._follow_up() and not attempts[-1].missed):
            return slot[0]
        level = attempts[0].difficulty
        for attempt in attempts:
            if attempt.missed:
                level = max(min(level, attempt.difficulty) - 1, EASIEST)
            elif attempt.is_unaided:
                level = min(level + 1, HARDEST)
        left = self.start.minutes * 60 - sum(attempt.seconds for attempt in attempts)
        fitting = prefer(slot, lambda entry: entry.par_seconds <= left)
        return min(fitting, key=lambda entry: abs(entry.difficulty - level))

    def _follow_up(self) -> str | None:
        """The ID of the follow-up to the problem last answered, if it has one."""
        entries = [self.learner.catalog.entries.get(each.problem) for each in self._done.values()]
        return entries[-1].follow_up if entries and entries[-1] else None

    def _variants(self, attempts: Iterable[Attempt]) -> list[Variant]:
        """The variants that were asked, skipping problems since removed or broken."""
        variants: list[Variant] = []
        for attempt in attempts:
            variants += filter(None, [self._draw(attempt.problem, variants)])
        return variants

    def _draw(self, problem_id: str, earlier: Sequence[Variant]) -> Variant | None:
        catalog, seed = self.learner.catalog, self.start.seed
        if problem_id not in self._drawn and problem_id in catalog.entries:
            problem = catalog.problem(problem_id)
            with suppress(ProblemError):
                if earlier and earlier[-1].problem.entry.follow_up == problem_id:
                    variant = draw_follow_up(problem, seed, earlier[-1].params)
                else:
                    variant = draw(problem, seed)
                is_allowed = self.start.calculator
                self._drawn[problem_id] = variant if is_allowed else variant.without_calculator()
        return self._drawn.get(problem_id)

    def _work_on(self, results: Sequence[Result]) -> WorkOn | None:
        advice = things_to_work_on(self.learner, results)
        entries = [e for e in self.learner.available() if any(each.covers(e) for each in advice)]
        if not entries:
            return None
        # Filters of different kinds narrow each other, so the command keeps to the first kind.
        options = [each.option for each in advice]
        options = [each for each in options if each.split()[0] == options[0].split()[0]]
        return WorkOn(
            [f"{each.subject}: {each.reason}" for each in advice],
            " ".join(["quizapp practice", *options]),
            partial(Practice, self.learner, Request(entries)),
        )

    def _has_ended(self) -> bool:
        """Another running copy may have ended it."""
        return any(end.sitting == self.start.id for end in self.learner.history.events(MockEnd))

    def _attempts(self) -> dict[int, Attempt]:
        return attempts_of(self.learner.history, self.start)


def planned_role(history: History) -> str | None:
    return history.plan.role if history.plan and history.plan.role in ROLES else None
