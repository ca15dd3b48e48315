"""What to ask next."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import date, datetime
from enum import StrEnum
from random import Random
from typing import NamedTuple

from quizapp.bank.entry import Entry
from quizapp.progress.events import Study
from quizapp.study.attempt import Attempt
from quizapp.study.clock import study_day
from quizapp.study.coach.agenda import due_reviews, seconds_needed
from quizapp.study.coach.picking import Picker, of_other_themes, prefer, theme
from quizapp.study.history import History
from quizapp.study.plan import current_plan, is_winding_down
from quizapp.study.schedule import fadedness
from quizapp.study.skill.mastery import SUBJECTS, Mastery

RETRY_GAP = 3  # questions between a miss and its return
MISSES_BEFORE_TEACHING = 3
DRILLED = 2  # tags in a drill of weak spots, when none stands out


class Reason(StrEnum):
    REVIEW = "review"
    NEW = "new"
    RETRY = "retry"
    EXTRA = "another go"
    TEACH = "worked example"
    RELATIVE = "easier relative"


class Step(NamedTuple):
    entry: Entry
    reason: Reason


class Coach:
    """Chooses for one sitting, among `entries`."""

    def __init__(self, entries: Sequence[Entry], random: Random, *, weak: bool = False) -> None:
        self._entries = entries
        self._random = random
        self._weak = weak
        self._mastery = Mastery()
        self._picker = Picker(self._mastery, random)
        self._longest = max(map(seconds_needed, entries), default=0)
        self._steps: list[Step] = []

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
        if self._weak and not self._steps:
            self._entries = self._weak_spots(history, today)
        entries = self._entries
        if is_winding_down(history, today):
            entries = prefer(entries, lambda entry: entry.id in history.by_problem)
        if skipped:
            entries = [entry for entry in entries if entry.id not in skipped]
        if seconds_left is not None and seconds_left < self._longest:
            fitting = [entry for entry in entries if seconds_needed(entry) <= seconds_left]
            entries = fitting if fitting or self._steps else entries  # at least one question

        if wrapping_up:
            step = self._last_retry(history, entries, now)
        else:
            step = self._relative(history, entries, now) or self._choose(history, entries, today)
            if step and self._needs_teaching(history, step.entry, now):
                step = Step(step.entry, Reason.TEACH)
        if step:
            self._steps.append(step)
        return step

    def _choose(self, history: History, entries: Sequence[Entry], today: date) -> Step | None:
        last = self._last(history, today)
        entries, last_theme = _of_other_families(entries, last), last and theme(last)
        answered = history.by_problem
        waits = _waiting_misses(history, today)
        resting = {step.entry.id for step in self._steps[-RETRY_GAP:]} | waits.keys()
        seen = [entry for entry in entries if entry.id in answered]
        ripe = [entry for entry in seen if waits.get(entry.id, 0) >= RETRY_GAP]
        ripe.sort(key=lambda entry: -waits[entry.id])
        due = due_reviews(history, (entry for entry in seen if entry.id not in resting), today)
        if pressing := [*ripe, *due]:
            entry = of_other_themes(pressing, last_theme)[0]
            return Step(entry, Reason.RETRY if entry.id in waits else Reason.REVIEW)

        if unseen := [entry for entry in entries if entry.id not in answered]:
            self._mastery.catch_up(history, today)
            plan = current_plan(history, today)
            entry = self._picker.pick(unseen, history, plan.role if plan else None, last_theme)
            return Step(entry, Reason.NEW)
        if not seen:
            return None
        entry = _shakiest(history, prefer(seen, lambda e: e.id not in resting), today, last_theme)
        return Step(entry, Reason.RETRY if entry.id in waits else Reason.EXTRA)

    def _last(self, history: History, today: date) -> Entry | Attempt | None:
        """The question just seen, in this sitting or else earlier today."""
        return self._steps[-1].entry if self._steps else next(reversed(history.on_day(today)), None)

    def _last_retry(self, history: History, entries: Sequence[Entry], now: datetime) -> Step | None:
        """One that needs teaching waits for the next sitting, where its relative can follow."""
        today = study_day(now)
        waits = _waiting_misses(history, today)
        missed = [e for e in entries if e.id in waits and not self._needs_teaching(history, e, now)]
        if not missed:
            return None
        apart = _of_other_families(missed, self._last(history, today))
        return Step(max(apart, key=lambda entry: waits[entry.id]), Reason.RETRY)

    def _needs_teaching(self, history: History, entry: Entry, now: datetime) -> bool:
        latest = history.by_problem.get(entry.id, [])[-MISSES_BEFORE_TEACHING:]
        if sum(attempt.missed for attempt in latest) < MISSES_BEFORE_TEACHING:
            return False
        return (
            latest[-1].time <= now.timestamp()  # or no lesson could ever come after it
            and Step(entry, Reason.TEACH) not in self._steps
            and not any(
                study.problem == entry.id and study.at.timestamp() >= latest[0].time
                for study in history.events(Study)
            )
        )

    def _relative(self, history: History, entries: Sequence[Entry], now: datetime) -> Step | None:
        """After a worked example, a problem like it but easier."""
        if not self._steps or self._steps[-1].reason != Reason.TEACH:
            return None
        taught, today = self._steps[-1].entry, study_day(now)
        ruled_out = {taught.id, *(attempt.problem for attempt in history.on_day(today))}
        easier = [
            entry
            for entry in entries
            if entry.difficulty < max(2, taught.difficulty)
            and entry.id not in ruled_out
            and not self._needs_teaching(history, entry, now)
        ]
        for relatives in _relatives(taught, easier):
            if relatives:
                unseen = prefer(relatives, lambda entry: entry.id not in history.by_problem)
                return Step(self._random.choice(unseen), Reason.RELATIVE)
        return None

    def _weak_spots(self, history: History, today: date) -> Sequence[Entry]:
        """The problems of the weakest subjects, or failing those of the weakest topics."""
        mastery, entries = self._mastery, self._entries
        mastery.catch_up(history, today)
        offered = {tag for entry in entries for tag in (*entry.patterns, entry.archetype)}
        tried = [tag for tag in SUBJECTS if tag in offered and mastery.skill(tag).evidence]
        lowest = sorted(tried, key=mastery.skill)[:DRILLED]
        if tags := offered.intersection(mastery.weakest()) or set(lowest):
            return [entry for entry in entries if tags & {*entry.patterns, entry.archetype}]
        skills = mastery.topics(history, sorted({entry.topic for entry in entries if entry.topic}))
        topics = sorted((name for name in skills if skills[name].evidence), key=skills.__getitem__)
        return prefer(entries, lambda entry: entry.topic in topics[:DRILLED])


def _of_other_families(entries: Sequence[Entry], last: Entry | Attempt | None) -> Sequence[Entry]:
    family = last and last.family
    return (family and [entry for entry in entries if entry.family != family]) or entries


def _waiting_misses(history: History, today: date) -> dict[str, int]:
    """Today's misses that have yet to return, each with the number of questions since."""
    done = history.on_day(today)
    misses = Counter(attempt.problem for attempt in done if attempt.missed)
    taught = {study.problem for study in history.events(Study) if study_day(study.at) == today}
    latest = {attempt.problem: at for at, attempt in enumerate(done)}
    return {
        problem: len(done) - 1 - at
        for problem, at in latest.items()
        if done[at].missed and misses[problem] == 1 and problem not in taught
    }


def _shakiest(
    history: History, seen: Sequence[Entry], today: date, last_theme: str | None
) -> Entry:
    """The most faded, but nothing is asked again today until all the others have been."""
    asked = Counter(attempt.problem for attempt in history.on_day(today))
    fewest = min(asked.get(entry.id, 0) for entry in seen)
    seen = [entry for entry in seen if asked.get(entry.id, 0) == fewest]
    seen = of_other_themes(seen, last_theme)
    return max(seen, key=lambda entry: fadedness(history.card(entry.id, today), today))


def _relatives(problem: Entry, entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    """The closest kind first."""
    yield [entry for entry in entries if problem.family and entry.family == problem.family]
    for pattern in problem.patterns:
        yield [entry for entry in entries if pattern in entry.patterns]
    yield [entry for entry in entries if problem.topic and entry.topic == problem.topic]
