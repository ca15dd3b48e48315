"""What to ask next."""

from collections.abc import Collection, Sequence
from datetime import datetime
from enum import StrEnum
from random import Random
from typing import NamedTuple

from quizapp.bank.entry import Entry
from quizapp.study.agenda import agenda
from quizapp.study.clock import study_day
from quizapp.study.history import History

RETRY_GAP = 3  # questions between a miss and its return


class Reason(StrEnum):
    REVIEW = "review"
    NEW = "new"
    RETRY = "retry"
    EXTRA = "another go"
    TEACH = "worked example"


class Step(NamedTuple):
    entry: Entry
    reason: Reason


class Coach:
    """Chooses for one sitting, among `entries`."""

    def __init__(self, entries: Sequence[Entry], random: Random, *, weak: bool = False) -> None:
        self._entries = {entry.id: entry for entry in entries}
        self._random = random
        self._weak = weak

    def next(
        self,
        history: History,
        now: datetime,
        *,
        skipped: Collection[str] = (),
        seconds_left: float | None = None,
        wrapping_up: bool = False,
    ) -> Step | None:
        """While `wrapping_up`, only the misses that have yet to return are offered."""
        today = study_day(now)
        entries = [entry for entry in self._entries.values() if entry.id not in skipped]
        done = history.on_day(today)
        asked = [attempt.problem for attempt in done]
        retries = [
            (len(done) - 1 - index, self._entries[attempt.problem])
            for index, attempt in enumerate(done)
            if attempt.missed
            and asked.count(attempt.problem) == 1
            and attempt.problem in self._entries
            and attempt.problem not in skipped
        ]
        for gap, entry in retries:
            if gap >= RETRY_GAP or wrapping_up:
                return Step(entry, Reason.RETRY)
        if wrapping_up or not entries:
            return None
        if due := agenda(history, entries, today).due:
            return Step(due[0], Reason.REVIEW)
        if new := [entry for entry in entries if entry.id not in history.by_problem]:
            return Step(self._random.choice(new), Reason.NEW)
        return Step(min(entries, key=lambda entry: history.by_problem[entry.id][-1]), Reason.EXTRA)
