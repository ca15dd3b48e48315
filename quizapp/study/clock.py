"""Study days, which turn at 04:00, and a stopwatch that leaves out absences."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from math import inf

Clock = Callable[[], datetime]

DAY_TURNS = timedelta(hours=4)


def local_now() -> datetime:
    return datetime.now().astimezone()


def study_day(at: datetime) -> date:
    """By the wall clock where `at` was taken, so travel never moves an old answer's day."""
    return (at.replace(tzinfo=None) - DAY_TURNS).date()


class Stopwatch:
    """A silence longer than `absence` seconds counts as only `stand_in` seconds."""

    def __init__(self, clock: Clock, absence: float = inf, stand_in: float = 0) -> None:
        self.was_away = False
        self._clock = clock
        self._absence = absence
        self._stand_in = stand_in
        self._counted = 0.0
        self._last_touch: datetime | None = clock()  # None while paused

    @property
    def seconds(self) -> float:
        return self._counted + self._silence()

    def touch(self) -> None:
        """Note that the learner did something, which ends a silence."""
        silence = self._silence()
        self.was_away |= silence > self._absence
        self._counted += self._stand_in if silence > self._absence else silence
        self._last_touch = self._last_touch and self._clock()

    def add(self, seconds: float) -> None:
        """Count time that was spent before it was started."""
        self._counted += seconds

    def pause(self) -> None:
        self.touch()
        self._last_touch = None

    def resume(self) -> None:
        self._last_touch = self._last_touch or self._clock()

    def _silence(self) -> float:
        if self._last_touch is None:
            return 0
        return max(0, self._clock().timestamp() - self._last_touch.timestamp())


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
