"""The fold of the log's events. The result is the same whatever order they arrive in."""

from bisect import bisect_right, insort
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import islice
from typing import Any, NamedTuple, TypeVar, cast

from quizapp.progress.events import (
    Answer,
    Event,
    MockEnd,
    MockStart,
    PartAnswer,
    Plan,
    Preference,
    SetSwitch,
    Spot,
    SprintAnswer,
    Study,
    Suspension,
    Undo,
)
from quizapp.study.attempt import MOCK_MODE, Attempt
from quizapp.study.attempt_list import Attempts, Store
from quizapp.study.cards import Card, replay
from quizapp.study.curriculum import Unit
from quizapp.study.drills.tally import Tally

E = TypeVar("E", bound=Event)
Tags = tuple[tuple[str, ...], str | None, str | None]  # the patterns, archetype and topic

# Flying west can put yesterday's answers a day ahead. More than that is a wrong clock.
_LEEWAY = timedelta(days=1)
# A problem not seen for this long counts as seen for the first time.
FORGOTTEN = timedelta(days=30)


class _Coverage(NamedTuple):
    store: Store
    first_sights: Attempts
    first_sights_by_topic: dict[str | None, Attempts]
    answers: Counter[str | None]  # by topic
    right_answers: Counter[str | None]

    def add(self, number: int, previous: Attempt | None) -> None:
        attempt = self.store[number]
        if previous is None or attempt.day - previous.day >= FORGOTTEN:
            self.first_sights.add(number)
            self.first_sights_by_topic.setdefault(attempt.topic, Attempts(self.store)).add(number)
        self.answers[attempt.topic] += 1
        self.right_answers[attempt.topic] += not attempt.missed

    def remove_latest(self, attempt: Attempt) -> None:
        if self.first_sights[-1:] == [attempt]:
            self.first_sights.remove(attempt)
            self.first_sights_by_topic[attempt.topic].remove(attempt)
        self.answers[attempt.topic] -= 1
        self.right_answers[attempt.topic] -= not attempt.missed


class History:
    def __init__(self) -> None:
        self._clear_attempts()
        self.sprint_tallies: dict[str, dict[str, Tally]] = {}  # by sprint, then by kind of sum
        self.met_in_sprints: set[str] = set()
        self._others: defaultdict[type[Event], list[Event]] = defaultdict(list)
        self._undone: set[str] = set()
        self._topics: Mapping[str, str | None] = {}
        # The rest is derived, and kept because replaying it is slow.
        self._cards: dict[Unit, Card | None] = {}
        self._changed: set[str] = set()  # problems whose cards are out of date

    def _clear_attempts(self) -> None:
        self._store = Store()
        self.attempts = Attempts(self._store)
        self.by_problem: dict[str, Attempts] = {}
        self.answers_by_day: Counter[date] = Counter()
        self.answers_by_tags: Counter[Tags] = Counter()
        self._coverage: _Coverage | None = None
        self.fits: dict[date, Any] = {}  # kept for `Mastery`, until their evidence changes

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"fits": {}}

    def add(self, events: Iterable[Event]) -> None:
        undone = set()
        try:
            for event in events:
                if isinstance(event, Undo):
                    undone.add(event.target)
                elif event.id not in self._undone:
                    self._add(event)
        finally:  # the log may fail midway, and is then read on from there
            if undone:
                self._withdraw(undone)

    def _add(self, event: Event) -> None:
        if isinstance(event, SprintAnswer):
            self._add_sprint_answer(event)
        elif not isinstance(event, Answer):
            insort(self._others[type(event)], event, key=lambda each: (each.at, each.id))
            if isinstance(event, Study | Spot):
                self.fits = {}
        elif event.rating is not None:
            self.add_attempt(Attempt.of(event))

    def add_attempt(self, attempt: Attempt) -> None:
        if attempt.mode == MOCK_MODE and (twin := self._in_same_sitting(attempt)):
            # Two copies, or two machines, resumed one mock. Only the first answer counts.
            if twin < attempt:
                return
            self._remove(twin)
        if (topic := self._topics.get(attempt.problem, attempt.topic)) != attempt.topic:
            attempt = attempt._replace(topic=topic)
        self.attempts.add(number := self._store.add(attempt))
        same_problem = self.by_problem.setdefault(attempt.problem, Attempts(self._store))
        same_problem.add(number)
        self._count(attempt, 1)
        if self._coverage and self.attempts[-1] is attempt:
            self._coverage.add(number, same_problem[-2] if len(same_problem) > 1 else None)
        else:
            self._coverage = None

    def _count(self, attempt: Attempt, change: int) -> None:
        self.answers_by_day[attempt.day] += change
        self.answers_by_tags[attempt.patterns, attempt.archetype, attempt.topic] += change
        self._changed.add(attempt.problem)
        self.fits = {}

    def _add_sprint_answer(self, answer: SprintAnswer) -> None:
        tallies = self.sprint_tallies.setdefault(answer.sprint, {})
        tallies[answer.kind] = Tally.total([tallies.get(answer.kind, Tally()), Tally.of(answer)])
        if answer.problem:
            self.met_in_sprints.add(answer.problem)

    def set_topics(self, topics: Mapping[str, str | None]) -> bool:
        """Count each problem's answers under its present topic. Returns whether any moved."""
        if topics == self._topics:
            return False
        self._topics, attempts = topics, self.attempts
        if all(topics.get(each.problem, each.topic) == each.topic for each in attempts):
            return False
        self._clear_attempts()
        for attempt in attempts:
            self.add_attempt(attempt)
        return True

    def _in_same_sitting(self, attempt: Attempt) -> Attempt | None:
        others = self.by_problem.get(attempt.problem, ())
        return next((other for other in others if other.sitting == attempt.sitting), None)

    def _remove(self, attempt: Attempt) -> None:
        if self._coverage and self.attempts[-1] is attempt:
            self._coverage.remove_latest(attempt)
        else:
            self._coverage = None
        self.attempts.remove(attempt)
        self.by_problem[attempt.problem].remove(attempt)
        self._count(attempt, -1)
        if not self.by_problem[attempt.problem]:
            del self.by_problem[attempt.problem]

    def _withdraw(self, ids: set[str]) -> None:
        self._undone |= ids
        self.fits, others = {}, set()
        for events in self._others.values():
            others |= ids.intersection(event.id for event in events)
            events[:] = [event for event in events if event.id not in ids]
        # An undo is nearly always of the latest answer, so the search stops once all are found.
        found = (attempt for attempt in reversed(self.attempts) if attempt.id in ids)
        for attempt in list(islice(found, len(ids - others))):
            self._remove(attempt)

    def events(self, kind: type[E]) -> list[E]:
        """The events of this type, oldest first. Answers are in `attempts` instead."""
        return cast(list[E], self._others.get(kind, []))

    def card(self, unit: Unit, today: date) -> Card | None:
        """None while none of its problems has been answered."""
        if changed := self._changed:
            self._cards = {u: c for u, c in self._cards.items() if changed.isdisjoint(u.problems)}
            self._changed = set()
        if unit not in self._cards:
            self._cards[unit] = self._replay(unit, date.max)
        card = self._cards[unit]
        if card and card.last_seen > today and card.last_seen > today + _LEEWAY:
            # An answer from the future must not keep its problem away until then.
            return self._replay(unit, today + _LEEWAY)
        return card

    def _replay(self, unit: Unit, until: date) -> Card | None:
        attempts = [a for p in unit.problems for a in self.by_problem.get(p, ()) if a.day <= until]
        return replay(sorted(attempts), is_family=unit.is_family) if attempts else None

    def first_sights(self) -> Attempts:
        """The attempts at problems never seen before, or long forgotten. Oldest first."""
        return self._covered().first_sights

    def first_sights_in(self, topic: str) -> Sequence[Attempt]:
        return self._covered().first_sights_by_topic.get(topic, [])

    def topics_met(self) -> set[str | None]:
        return set(+self._covered().answers)

    def topics_solved(self) -> set[str | None]:
        """Those with at least one right answer."""
        return set(+self._covered().right_answers)

    def _covered(self) -> _Coverage:
        if self._coverage is None:
            self._coverage = _Coverage(self._store, Attempts(self._store), {}, Counter(), Counter())
            latest: dict[str, Attempt] = {}
            for number, attempt in self.attempts.numbered():
                self._coverage.add(number, latest.get(attempt.problem))
                latest[attempt.problem] = attempt
        return self._coverage

    def on_day(self, day: date) -> list[Attempt]:
        found = []
        for attempt in reversed(self.attempts):
            if attempt.day < day - _LEEWAY:
                break
            if attempt.day == day:
                found.append(attempt)
        return found[::-1]

    def until(self, day: date) -> Attempts:
        """The attempts up to the end of `day`."""
        end = len(self.attempts)
        while end and self.attempts[end - 1].day > day:
            end -= 1
        return self.attempts[:end]

    def met(self) -> set[str]:
        """The problems that the learner has seen in any way."""
        shown: list[Study | Spot] = [*self.events(Study), *self.events(Spot)]
        return {event.problem for event in shown}.union(self.by_problem, self.met_in_sprints)

    def streak(self, today: date) -> int:
        """Days in a row with an answer. Today need not have one yet."""
        days = +self.answers_by_day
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

    def unfinished_parts(self, problem: str) -> list[PartAnswer]:
        """Its parts answered in practice since it last had a result, oldest first."""
        parts = self._parts_since(self.by_problem.get(problem, []))
        return [part for part in parts if part.problem == problem]

    @property
    def stopped_in(self) -> str | None:
        """The problem that was left between parts, if no other has been answered since."""
        return next((part.problem for part in reversed(self._parts_since(self.attempts))), None)

    def _parts_since(self, attempts: Sequence[Attempt]) -> list[PartAnswer]:
        parts, since = self.events(PartAnswer), attempts[-1].time if attempts else 0
        first = bisect_right(parts, since, key=lambda part: part.at.timestamp())
        return [part for part in parts[first:] if part.seed is not None]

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
