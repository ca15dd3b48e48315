"""A turn in which a question's pattern is named, and the question is not solved."""

from quizapp.bank.answers.form import unreadable
from quizapp.bank.answers.inputs import Item, PickOne
from quizapp.bank.tags import PATTERNS, as_tag
from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.progress.events import Spot
from quizapp.study.clock import Stopwatch
from quizapp.study.learner import Learner
from quizapp.study.sittings.asking import Asking
from quizapp.verdict import Verdict

CHOICES = PickOne(tuple(Item(str(number), name) for number, name in enumerate(PATTERNS, 1)))


class Naming(Asking):
    """It is logged as a `Spot`, which the schedule and the skill estimates ignore."""

    def __init__(self, learner: Learner, variant: Variant) -> None:
        super().__init__(variant.question, CHOICES, Stopwatch(learner.now))
        self.variant = variant
        self.judgement: Judgement | None = None
        self._learner = learner

    @property
    def is_open(self) -> bool:
        return self.judgement is None

    def submit(self, typed: str) -> Judgement:
        """Any pattern that solves the problem is right."""
        named = dict(CHOICES.items).get(typed, as_tag(typed))
        if named not in PATTERNS:
            return unreadable(f"Give a pattern's name, or its number from 1 to {len(PATTERNS)}.")
        entry = self.variant.problem.entry
        self._learner.record(
            Spot(
                at=self._learner.now(),
                problem=entry.id,
                patterns=entry.patterns,
                named=named,
                seconds=round(self.stopwatch.seconds, 1),
            )
        )
        self.stopwatch.pause()
        verdict = Verdict.CORRECT if named in entry.patterns else Verdict.WRONG
        self.judgement = Judgement(verdict, named, None)
        return self.judgement
