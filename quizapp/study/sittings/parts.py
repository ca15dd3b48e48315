"""Questions asked in order under one stem, such as the parts of a problem."""

from collections.abc import Sequence
from typing import NamedTuple

from quizapp.bank.variant import Variant
from quizapp.marking.judge import Judgement
from quizapp.progress.events import PartRecord
from quizapp.verdict import Verdict


class Outcome(NamedTuple):
    """How one part went."""

    variant: Variant
    record: PartRecord
    judgement: Judgement | None  # None after giving up

    @classmethod
    def from_log(cls, variant: Variant, record: PartRecord) -> "Outcome":
        if record.verdict == Verdict.GAVE_UP:
            return cls(variant, record, None)
        # An answer that was logged as wrong may have been a second close one.
        was_wrong = record.verdict == Verdict.WRONG
        return cls(variant, record, variant.key.mark(record.typed, already_close=was_wrong))

    @property
    def verdict(self) -> Verdict:
        return Verdict(self.record.verdict)

    @property
    def topic(self) -> str | None:
        """Whose lesson it needs."""
        return self.variant.task.topic or self.variant.problem.entry.topic


class InOrder:
    """Which question is being asked, and how the earlier ones went. It logs nothing."""

    def __init__(self, stem: str, variants: Sequence[Variant], noun: str = "Part") -> None:
        self.stem = stem
        self.variants = variants
        self.noun = noun
        self.outcomes: list[Outcome] = []

    @property
    def is_done(self) -> bool:
        return len(self.outcomes) == len(self.variants)

    @property
    def number(self) -> int:
        """Of the question in hand, from 1. It stays at the last once all are done."""
        return min(len(self.outcomes) + 1, len(self.variants))

    @property
    def current(self) -> Variant:
        return self.variants[self.number - 1]

    def settle(
        self, typed: str, judgement: Judgement | None, *, hints: int, seconds: float, notes: str
    ) -> Outcome:
        """`seconds` is the time on the whole so far, of which this keeps its own share."""
        variant = self.current
        record = PartRecord(
            typed=typed,
            verdict=judgement.verdict if judgement else Verdict.GAVE_UP,
            key=variant.key.as_logged,
            mistake=judgement.mistake if judgement else None,
            hints=hints,
            seconds=max(0, round(seconds - self.seconds, 1)),
            notes=notes,
            kind=variant.task.kind,
        )
        self.outcomes.append(Outcome(variant, record, judgement))
        return self.outcomes[-1]

    @property
    def seconds(self) -> float:
        return sum(outcome.record.seconds for outcome in self.outcomes)
