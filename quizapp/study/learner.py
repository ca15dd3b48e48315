"""One person's problems and progress, kept in step with the log on disk."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Self

from msgspec.structs import replace

from quizapp.bank.cache import Cache
from quizapp.bank.catalog import Catalog
from quizapp.bank.entry import Entry
from quizapp.meter import metered
from quizapp.progress.events import Answer, Event, Flag, Plan, Preference, SetSwitch, Suspension
from quizapp.progress.log import Log, Position
from quizapp.study.attempt import Attempt
from quizapp.study.clock import Clock, local_now, study_day
from quizapp.study.curriculum import Curriculum
from quizapp.study.history import History
from quizapp.study.schedule import Schedule
from quizapp.study.track import Track

if TYPE_CHECKING:
    from quizapp.bank.variant import Variant

_DRAWS_FOR_NEW_NUMBERS = 20
_FEW_EVENTS = 50  # are quicker to take in than to cache, so the start leaves that for the end


class Learner:
    def __init__(
        self, folder: Path, clock: Clock = local_now, catalog: Catalog | None = None
    ) -> None:
        self.folder = folder
        self.now = clock
        self._cache = Cache.named("history", folder)
        self._uncached = 0
        self._backed_up_to: Position | None = None
        self.position: Position | None
        self.history: History
        self.position, self.history = self._cache.read() or (None, History())
        self.catalog = catalog or Catalog.installed(folder)
        self.log = Log(folder)
        try:
            self.catch_up()
            if self._uncached >= _FEW_EVENTS:
                self._save_cache()
        except BaseException:
            self.log.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        self.log.close()
        if not error:  # such as Ctrl+C, which can leave the history half changed
            self._save_cache()

    @property
    def today(self) -> date:
        return study_day(self.now())

    def record(self, event: Event) -> None:
        """Save the event, which is on the disk when this returns, and add it to the history."""
        self.log.append(event)
        self.catch_up()

    def decide(self, event: Plan | Suspension | SetSwitch | Preference) -> None:
        """Record a choice that replaces earlier ones, even if the clock has since gone back."""
        for earlier in self.history.events(type(event))[-1:]:
            event = replace(event, at=max(event.at, earlier.at + timedelta(milliseconds=1)))
        self.record(event)

    def suspend(self, problem: str, suspended: bool = True) -> None:
        self.decide(Suspension(at=self.now(), problem=problem, suspended=suspended))

    def flag(self, problem: str, params: dict[str, str], note: str) -> None:
        self.record(Flag(at=self.now(), problem=problem, params=params, note=note.strip()))

    def catch_up(self) -> None:
        """Add to the history any events saved since the last call, by this copy or another."""
        if self.position and not self.log.holds(self.position):
            self.position, self.history = None, History()
            self._set_topics()
        self.history.add(self._unread())

    def _unread(self) -> Iterator[Event]:
        for position, event in self.log.events(self.position):
            self.position = position
            self._uncached += 1
            yield event

    def _save_cache(self) -> None:
        if self._uncached:
            schedule, answered = self.schedule(), self.history.by_problem
            for problem in metered("Scheduling", answered, few=_FEW_EVENTS):
                schedule.card(problem)  # so that the next start has nothing to replay
            self.history.first_sights()
            self._cache.write((self.position, self.history))
            self._uncached = 0

    def back_up(self) -> None:
        """Check the whole log, and bring its backup up to date. A thread may call this."""
        position = self.position
        if position != self._backed_up_to:
            self.log.back_up(self.now().date())
            self._backed_up_to = position

    def reload_problems(self) -> None:
        self.catalog = Catalog.installed(self.folder)

    @property
    def catalog(self) -> Catalog:
        return self._catalog

    @catalog.setter
    def catalog(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.curriculum = Curriculum(catalog.entries.values(), catalog.topics)
        self._set_topics()

    def _set_topics(self) -> None:
        if self.history.set_topics({id: each.topic for id, each in self.catalog.entries.items()}):
            self._uncached = _FEW_EVENTS

    def available(self) -> list[Entry]:
        """The problems that may be asked: not drafts, not suspended, and in a set switched on."""
        suspended, sets_off = self.history.suspended, self.history.sets_off
        return [
            entry
            for entry in self.catalog.entries.values()
            if entry.id not in suspended and entry.set not in sets_off and not entry.is_draft
        ]

    def new_variant(self, problem_id: str, random: Random, *seen: "Variant") -> "Variant":
        """Draw other numbers than those last answered or `seen`, and if possible another key."""
        from quizapp.bank.variant import draw

        problem = self.catalog.problem(problem_id)
        answers = self.answers(self.history.by_problem.get(problem_id, ())[-1:])
        earlier = [(answer.params, answer.key) for answer in answers]
        earlier += [(variant.written, variant.key.as_logged) for variant in seen]

        def novelty(variant: "Variant") -> tuple[bool, bool]:
            return (
                all(variant.written != params for params, _ in earlier),
                all(variant.key.as_logged != key for _, key in earlier),
            )

        drawn = []
        for _ in range(_DRAWS_FOR_NEW_NUMBERS if problem.space.parameters else 1):
            drawn.append(draw(problem, random.getrandbits(32)))
            if all(novelty(drawn[-1])):
                break
        return max(drawn, key=novelty)

    def on_track(self, role: str | None = None) -> list[Entry]:
        """For today's practice: those available, less the topics that the plan leaves out."""
        available, left_out = self.available(), self.track(role).left_out
        return [entry for entry in available if entry.topic not in left_out] or available

    def track(self, role: str | None = None) -> Track:
        """The plan's, with `role` in place of its roles if that is given."""
        return Track.of(self.history.plan, self.curriculum, role)

    def schedule(self) -> Schedule:
        return Schedule(self.history, self.curriculum, self.today)

    def next_review(self, problem: str) -> date | None:
        """Of the problem or, once it is solved, of its family."""
        return self.schedule().next_review(problem, self.history.suspended)

    def answers(self, attempts: Iterable[Attempt]) -> list[Answer]:
        """The attempts in full, with the question as asked and what was typed."""
        events = self.log.get(attempt.id for attempt in attempts)
        return [event for event in events if isinstance(event, Answer)]
