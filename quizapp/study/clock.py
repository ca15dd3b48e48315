"""Time as a learner lives it: days that turn at 04:00, and a stopwatch that notices absence."""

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
    """A silence longer than `patience` seconds is an absence, and counts as only `stand_in`."""

    def __init__(self, clock: Clock, patience: float = inf, stand_in: float = 0) -> None:
        self.was_away = False
        self._clock = clock
        self._patience = patience
        self._stand_in = stand_in
        self._counted = 0.0
        self._last_sign: datetime | None = clock()  # None while paused

    @property
    def seconds(self) -> float:
        return self._counted + self._silence()

    def touch(self) -> None:
        """The learner did something."""
        silence = self._silence()
        self.was_away |= silence > self._patience
        self._counted += self._stand_in if silence > self._patience else silence
        self._last_sign = self._last_sign and self._clock()

    def pause(self) -> None:
        self.touch()
        self._last_sign = None

    def resume(self) -> None:
        self._last_sign = self._last_sign or self._clock()

    def _silence(self) -> float:
        if self._last_sign is None:
            return 0
        return max(0, self._clock().timestamp() - self._last_sign.timestamp())


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def day_in_words(day: date, today: date) -> str:
    days = (day - today).days
    if days <= 1:
        return "tomorrow" if days == 1 else "today"
    return f"{day:%a} {day.day} {day:%b}, in {days} days"
