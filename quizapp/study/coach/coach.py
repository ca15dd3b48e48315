"""What to ask next."""

from collections import Counter, deque
from collections.abc import Collection, Iterator, Sequence
from copy import copy
from datetime import date, datetime
from enum import StrEnum
from math import inf
from random import Random
from typing import NamedTuple

from quizapp.bank.entry import Entry
from quizapp.progress.events import LessonRead
from quizapp.study.attempt import Attempt
from quizapp.study.clock import study_day
from quizapp.study.coach.agenda import agenda
from quizapp.study.coach.picking import Picker, of_other_themes, prefer, theme
from quizapp.study.coach.remedies import (
    MISSES_BEFORE_TEACHING,
    easier_relative,
    misses_in_a_row,
    needs_steps,
    needs_teaching,
)
from quizapp.study.curriculum import Curriculum
from quizapp.study.history import History
from quizapp.study.plan import is_winding_down
from quizapp.study.schedule import Schedule
from quizapp.study.skill.mastery import Mastery
from quizapp.study.time_spent import seconds_needed
from quizapp.study.track import Track

RETRY_GAP = 3  # questions between a miss and its return
# A lesson comes before a topic's first question for a learner whose level in it is below this,
NEEDS_LESSON = 1.5
# but not before this many answers, since the first sitting should start with questions.
ANSWERS_BEFORE_LESSONS = 3


class Reason(StrEnum):
    REVIEW = "review"
    NEW = "new"
    RETRY = "retry"
    EXTRA = "another go"
    UNFINISHED = "unfinished"
    STEPS = "steps"
    LESSON = "lesson"
    EXAMPLE = "worked example"
    RELATIVE = "easier relative"


class Pick(NamedTuple):
    """A problem to ask or to show worked, or for `Reason.LESSON` the one whose topic to teach."""

    entry: Entry
    reason: Reason


class Coach:
    """Chooses for one sitting, among `entries`. An easier relative may be any `available`."""

    def __init__(
        self,
        curriculum: Curriculum,
        entries: Sequence[Entry],
        random: Random,
        available: Sequence[Entry] | None = None,
    ) -> None:
        self._curriculum = curriculum
        self._entries = entries
        self._available = available or entries
        self._random = random
        self._mastery = Mastery()
        self._lengths = sorted(set(map(seconds_needed, entries)))
        self._picks: list[Pick] = []
        self._due: tuple[date, list[Entry]] = (date.min, [])
        self.promised: deque[Pick] = deque()  # what must come next, as after a lesson

    def next(
        self,
        history: History,
        now: datetime,
        *,
        skipped: Collection[str] = (),
        seconds_left: float | None = None,
        wrapping_up: bool = False,
    ) -> Pick | None:
        """While `wrapping_up`, only what a miss calls for is offered."""
        schedule = Schedule(history, self._curriculum, study_day(now))
        if self.promised:
            pick: Pick | None = self.promised.popleft()
        else:
            pick = self._remedy(history, self._picks[-1].entry, now) if self._picks else None
        if pick is None:
            choose = self._last_retry if wrapping_up else self._choose
            pick = choose(schedule, self._on_offer(skipped, seconds_left))
            # A miss in a mock, or just before quitting, has had no remedy yet.
            pick = pick and (self._remedy(history, pick.entry, now) or pick)
        if pick:
            self._picks.append(pick)
        return pick

    def preparing(self, history: History, today: date) -> Iterator[None]:
        """In short steps, what the first choice of a new problem would stop to work out."""
        is_reviewing = self._reviews(Schedule(history, self._curriculum, today))
        if not is_reviewing and self._mastery.must_start_afresh(history, today):
            yield from Mastery.fitting(history, today)

    def fork(self) -> "Coach":
        """A copy whose choices leave this one as it was, apart from their shared `random`."""
        fork = copy(self)
        fork._picks, fork.promised = self._picks.copy(), self.promised.copy()
        return fork

    def lengths_ruled_out(self, seconds_left: float | None) -> int:
        """How many lengths of problem no longer fit: all that the time left changes."""
        return 0 if seconds_left is None else sum(each > seconds_left for each in self._lengths)

    def _on_offer(self, skipped: Collection[str], seconds_left: float | None) -> Sequence[Entry]:
        entries = self._entries
        if skipped:
            entries = [entry for entry in entries if entry.id not in skipped]
        if seconds_left is not None and self.lengths_ruled_out(seconds_left):
            fitting = [entry for entry in entries if seconds_needed(entry) <= seconds_left]
            return fitting if fitting or self._picks else entries  # at least one question
        return entries

    def _choose(self, schedule: Schedule, entries: Sequence[Entry]) -> Pick | None:
        history, today = schedule.history, schedule.today
        last = self._last(history, today)
        entries, last_theme = _of_other_families(entries, last), last and theme(last)
        answered, waits = history.by_problem, _waiting_misses(history, today)
        offered = {entry.id: entry for entry in entries}
        resting = {pick.entry.id for pick in self._picks[-RETRY_GAP:]} | waits.keys()

        ripe = [offered[p] for p, wait in waits.items() if wait >= RETRY_GAP and p in offered]
        ripe.sort(key=lambda entry: -waits[entry.id])
        due = [e for e in self._reviews(schedule) if e.id in offered and e.id not in resting]
        if pressing := [*ripe, *due]:
            entry = of_other_themes(pressing, last_theme)[0]
            return Pick(entry, Reason.RETRY if entry.id in waits else Reason.REVIEW)

        seen = [entry for entry in entries if entry.id in answered]
        unseen = [entry for entry in entries if entry.id not in answered]
        if seen and is_winding_down(history, today):
            if siblings := [entry for entry in unseen if schedule.card(entry.id)]:
                return self._new(schedule, siblings, last_theme)._replace(reason=Reason.REVIEW)
        elif unseen:
            return self._new(schedule, unseen, last_theme)

        if not seen:
            return None
        entry = _shakiest(schedule, prefer(seen, lambda e: e.id not in resting), last_theme)
        return Pick(entry, Reason.RETRY if entry.id in waits else Reason.EXTRA)

    def _reviews(self, schedule: Schedule) -> list[Entry]:
        """Today's, less those done. They are listed once, since no answer adds one to today."""
        if self._due[0] != schedule.today:
            self._due = schedule.today, agenda(schedule, self._entries).due
        done = {attempt.problem for attempt in schedule.history.on_day(schedule.today)}
        return [entry for entry in self._due[1] if entry.id not in done]

    def _new(self, schedule: Schedule, unseen: Sequence[Entry], last_theme: str | None) -> Pick:
        history, today = schedule.history, schedule.today
        self._mastery.catch_up(history, today)
        track = Track.of(history.plan, self._curriculum)
        picker = Picker(schedule, track, self._mastery, self._random)
        entry = picker.pick(unseen, last_theme)
        if self._is_untaught(history, entry) and self._would_struggle(history, picker, entry):
            self.promised.append(Pick(entry, Reason.NEW))
            return Pick(entry, Reason.LESSON)
        return Pick(entry, Reason.NEW)

    def _is_untaught(self, history: History, entry: Entry) -> bool:
        return (
            self._has_lesson(entry)
            and entry.topic not in history.topics_met()
            and all(each.topic != entry.topic for each in history.events(LessonRead))
        )

    def _would_struggle(self, history: History, picker: Picker, entry: Entry) -> bool:
        if len(history.attempts) < ANSWERS_BEFORE_LESSONS:
            return False
        return picker.level.ideal(entry) < NEEDS_LESSON

    def _has_lesson(self, entry: Entry) -> bool:
        topic = self._curriculum.topics.get(entry.topic or "")
        return topic is not None and topic.has_lesson

    def _last(self, history: History, today: date) -> Entry | Attempt | None:
        """The question just seen, in this sitting or else earlier today."""
        return self._picks[-1].entry if self._picks else next(reversed(history.on_day(today)), None)

    def _last_retry(self, schedule: Schedule, entries: Sequence[Entry]) -> Pick | None:
        waits = _waiting_misses(schedule.history, schedule.today)
        if not (missed := [entry for entry in entries if entry.id in waits]):
            return None
        apart = _of_other_families(missed, self._last(schedule.history, schedule.today))
        return Pick(max(apart, key=lambda entry: waits[entry.id]), Reason.RETRY)

    def _remedy(self, history: History, entry: Entry, now: datetime) -> Pick | None:
        """What repeated misses of this problem call for, if it was not just offered."""
        offered = {pick.reason for pick in self._picks if pick.entry.id == entry.id}
        if Reason.STEPS not in offered and needs_steps(history, entry):
            return Pick(entry, Reason.STEPS)
        was_just_taught = self._picks[-1:] in ([(entry, Reason.LESSON)], [(entry, Reason.EXAMPLE)])
        if not was_just_taught and needs_teaching(history, entry, now.timestamp()):
            return self._teach(history, entry)
        return None

    def _teach(self, history: History, entry: Entry) -> Pick:
        """The lesson and a worked example take turns, and an easier relative follows either."""
        easier = easier_relative(entry, self._available, history, self._curriculum, self._random)
        if easier:
            self.promised.append(Pick(easier, Reason.RELATIVE))
        is_odd_round = misses_in_a_row(history, entry.id) // MISSES_BEFORE_TEACHING % 2
        return Pick(
            entry, Reason.LESSON if is_odd_round and self._has_lesson(entry) else Reason.EXAMPLE
        )


def _of_other_families(entries: Sequence[Entry], last: Entry | Attempt | None) -> Sequence[Entry]:
    family = last and last.family
    return (family and [entry for entry in entries if entry.family != family]) or entries


def _waiting_misses(history: History, today: date) -> dict[str, int]:
    """Today's misses that have yet to return, each with the number of questions since."""
    done = history.on_day(today)
    misses = Counter(attempt.problem for attempt in done if attempt.missed)
    latest = {attempt.problem: at for at, attempt in enumerate(done)}
    return {
        problem: len(done) - 1 - at
        for problem, at in latest.items()
        if done[at].missed and misses[problem] == 1
    }


def _shakiest(schedule: Schedule, seen: Sequence[Entry], last_theme: str | None) -> Entry:
    """The most faded, but nothing is asked again today until all the others have been."""
    history, today = schedule.history, schedule.today
    asked = Counter(attempt.problem for attempt in history.on_day(today))
    fewest = min(asked.get(entry.id, 0) for entry in seen)
    seen = [entry for entry in seen if asked.get(entry.id, 0) == fewest]

    def need(entry: Entry) -> tuple[float, float]:
        card = schedule.card(entry.id)
        return card.fadedness(today) if card else inf, -history.by_problem[entry.id][-1].time

    return max(of_other_themes(seen, last_theme), key=need)
