"""The fold of the log's events. The result is the same whatever order they arrive in."""

from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from datetime import date, timedelta
from typing import TypeVar, cast

from quizapp.progress.events import (
    Answer,
    Event,
    MockEnd,
    MockStart,
    Plan,
    Preference,
    SetSwitch,
    Spot,
    Study,
    Suspension,
    Undo,
)
from quizapp.study.attempt import MOCK_MODE, Attempt
from quizapp.study.schedule import Card, replay

E = TypeVar("E", bound=Event)

# Flying west can put yesterday's answers a day ahead. More than that is a wrong clock.
_LEEWAY = timedelta(days=1)


class History:
    def __init__(self) -> None:
        self.attempts: list[Attempt] = []
        self.by_problem: dict[str, list[Attempt]] = {}
        self._others: defaultdict[type[Event], list[Event]] = defaultdict(list)
        self._undone: set[str] = set()
        self._cards: dict[str, Card | None] = {}

    def add(self, events: Iterable[Event]) -> None:
        undone = set()
        for event in events:
            if isinstance(event, Undo):
                undone.add(event.target)
            elif event.id in self._undone:
                continue
            elif not isinstance(event, Answer):
                insort(self._others[type(event)], event, key=lambda each: (each.at, each.id))
            elif event.rating is not None:
                self.add_attempt(Attempt.of(event))
        if undone:
            self._withdraw(undone)

    def add_attempt(self, attempt: Attempt) -> None:
        if attempt.mode == MOCK_MODE and (twin := self._in_same_sitting(attempt)):
            # Two copies, or two machines, resumed one mock. Only the first answer counts.
            if twin < attempt:
                return
            self._remove(twin)
        insort(self.attempts, attempt)
        insort(self.by_problem.setdefault(attempt.problem, []), attempt)
        self._cards.pop(attempt.problem, None)

    def _in_same_sitting(self, attempt: Attempt) -> Attempt | None:
        others = self.by_problem.get(attempt.problem, ())
        return next((other for other in others if other.sitting == attempt.sitting), None)

    def _remove(self, attempt: Attempt) -> None:
        self.attempts.remove(attempt)
        self.by_problem[attempt.problem].remove(attempt)
        self._cards.pop(attempt.problem, None)
        if not self.by_problem[attempt.problem]:
            del self.by_problem[attempt.problem]

    def _withdraw(self, ids: set[str]) -> None:
        self._undone |= ids
        for attempt in [attempt for attempt in self.attempts if attempt.id in ids]:
            self._remove(attempt)
        for events in self._others.values():
            events[:] = [event for event in events if event.id not in ids]

    def events(self, kind: type[E]) -> list[E]:
        """The events of this type, oldest first. Answers are in `attempts` instead."""
        return cast(list[E], self._others.get(kind, []))

    def card(self, problem: str, today: date) -> Card | None:
        """None for a problem that is still new."""
        attempts = self.by_problem.get(problem)
        if not attempts:
            return None
        if problem not in self._cards:
            self._cards[problem] = replay(attempts)
        card = self._cards[problem]
        if card and card.last_seen > today and card.last_seen > today + _LEEWAY:
            # An answer from the future must not keep its problem away until then.
            return replay(attempt for attempt in attempts if attempt.day <= today + _LEEWAY)
        return card

    def on_day(self, day: date) -> list[Attempt]:
        found = []
        for attempt in reversed(self.attempts):
            if attempt.day < day - _LEEWAY:
                break
            if attempt.day == day:
                found.append(attempt)
        return found[::-1]

    def until(self, day: date) -> list[Attempt]:
        """The attempts up to the end of `day`."""
        end = len(self.attempts)
        while end and self.attempts[end - 1].day > day:
            end -= 1
        return self.attempts[:end]

    def met(self) -> set[str]:
        """The problems that the learner has seen in any way."""
        shown: list[Study | Spot] = [*self.events(Study), *self.events(Spot)]
        return {event.problem for event in shown}.union(self.by_problem)

    def streak(self, today: date) -> int:
        """Days in a row with an answer. Today need not have one yet."""
        days = {attempt.day for attempt in self.attempts}
        last = today if today in days else today - timedelta(days=1)
        length = 0
        while last - timedelta(days=length) in days:
            length += 1
        return length

    @property
    def plan(self) -> Plan | None:
        return next(reversed(self.events(Plan)), None)

    @property
    def unfinished_mock(self) -> MockStart | None:
        ended = {end.sitting for end in self.events(MockEnd)}
        return next(
            (start for start in self.events(MockStart)[::-1] if start.id not in ended), None
        )

    @property
    def suspended(self) -> set[str]:
        latest = self._latest(Suspension, lambda event: event.problem)
        return {event.problem for event in latest if event.suspended}

    @property
    def sets_off(self) -> set[str]:
        latest = self._latest(SetSwitch, lambda event: event.set)
        return {event.set for event in latest if not event.enabled}

    @property
    def preferences(self) -> dict[str, str]:
        return {event.name: event.value for event in self.events(Preference)}

    def _latest(self, kind: type[E], subject: Callable[[E], Hashable]) -> Iterable[E]:
        return {subject(event): event for event in self.events(kind)}.values()
